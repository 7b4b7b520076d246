"""What happens in a picture: one function for each motif."""

from collections.abc import Callable
from functools import partial
from math import atan2, pi, tau

from cards.catalog.faces.art import effects
from cards.catalog.faces.art.canvas import Canvas, Pose
from cards.catalog.faces.art.effects import FIRE, towards
from cards.catalog.faces.art.ships import FLEETS, ship
from cards.catalog.faces.art.solids import Model, ball, hoop, rod
from cards.catalog.faces.art.stations import BUILT, station
from cards.catalog.faces.art.yard import Yard

Scene = Callable[[Canvas, Yard], None]


def _flying(yard: Yard, x: float, y: float, scale: float) -> Pose:
    """Heading right and towards the viewer. Half of all pictures are mirrored afterwards."""
    vary = yard.rng.uniform
    return Pose((x, y), scale, vary(0.3, 0.85), vary(0.3, 0.65), vary(-0.1, 0.4))


def _foe(yard: Yard) -> Yard:
    return Yard(
        yard.rng.choice([name for name in ("terran", "invader", "pirate") if name != yard.faction]), yard.rng
    )


def _asteroids(canvas: Canvas, yard: Yard, count: int) -> None:
    vary = yard.rng.uniform
    for _ in range(count):
        pose = Pose((vary(-1, 1), vary(-0.6, 0.6)), vary(0.015, 0.075), vary(0, tau), vary(0, tau))
        canvas.model([yard.rock((0, 0, 0), 1, 6)], pose, fog=0.3)


def _escorts(canvas: Canvas, yard: Yard, model: Model, pose: Pose, count: int) -> None:
    for spot in yard.rng.sample([(-0.68, 0.4), (0.62, -0.25), (-0.15, -0.42), (0.75, 0.42)], count):
        canvas.model(model, pose._replace(at=spot, scale=yard.rng.uniform(0.1, 0.17)), fog=0.35)


def flight(build: str, canvas: Canvas, yard: Yard) -> None:
    model, pose = ship(yard, build), _flying(yard, 0.03, 0.04, yard.rng.uniform(0.66, 0.78))
    if yard.rng.random() < 0.35:
        _asteroids(canvas, yard, 9)
    elif build == "light":
        _escorts(canvas, yard, model, pose, yard.rng.randint(1, 2))
    canvas.model(model, pose)
    if build != "cargo" and yard.faction != "organic" and yard.rng.random() < 0.45:
        for side in (-0.12, 0.12):
            canvas.ray(pose.spot((2.3, 0, side)), pose.spot((1.1, 0, side)), 0.022, yard.glow)


def outpost(build: str, canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    if yard.rng.random() < 0.5:
        _asteroids(canvas, yard, 7)
    pose = Pose(
        (vary(-0.12, 0.12), 0.04), vary(0.6, 0.68), vary(0.45, 0.95), vary(0.22, 0.42), vary(-0.16, 0.16)
    )
    canvas.model(station(yard, build), pose)


def beam(canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    source, target = (-0.58, vary(-0.2, 0.35)), (0.42, vary(-0.15, 0.2))
    aim = atan2(source[1] - target[1], target[0] - source[0])
    foe, gunner = _foe(yard), Pose(source, 0.32, 0, 0.6, aim)
    canvas.model(ship(foe, "heavy"), Pose(target, 0.42, vary(2, 2.5), 0.5, vary(-0.5, 0.5)))
    canvas.model(ship(yard, "heavy"), gunner)
    canvas.streak([gunner.spot((1, 0, 0)), target], 0.035, yard.glow)
    canvas.flare(gunner.spot((1, 0, 0)), 0.2, yard.glow)
    effects.wreckage(canvas, target, 0.35, foe.plain)
    effects.blast(canvas, target, 0.3)


def barrage(canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    pose, angle = _flying(yard, 0.05, 0.12, 0.56), vary(-2.7, -2)
    canvas.model(ship(_foe(yard), "heavy"), pose)
    for _ in range(12):
        head = (vary(-0.8, 0.9), vary(-0.4, 0.5))
        canvas.ray(head, towards(head, angle, vary(0.4, 1)), vary(0.008, 0.026), yard.glow)
        canvas.flare(head, 0.07, yard.glow)
    for place in (-0.6, 0.1, 0.7):
        effects.blast(canvas, pose.spot((place, 0.1, vary(-0.1, 0.1))), vary(0.1, 0.22))


def explosion(canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    at = (vary(-0.2, 0.2), vary(-0.05, 0.1))
    effects.ripples(canvas, Pose(at, 0.7, 0, vary(0.2, 0.45), vary(-0.4, 0.4)), [1.15, 1.05, 0.7], yard.glow)
    effects.blast(canvas, at, 0.5, yard.rng.choice([FIRE, yard.glow]))
    effects.wreckage(canvas, at, 0.55, yard.plain)
    effects.wreckage(canvas, at, 0.8, yard.trim)


def jump(canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    origin = (vary(-0.65, -0.4), vary(-0.25, -0.05))
    for _ in range(70):
        angle, distance = vary(0, tau), vary(0.25, 1.6)
        canvas.ray(
            towards(origin, angle, distance),
            towards(origin, angle, distance * 0.55),
            distance * 0.007,
            yard.glow,
        )
    canvas.flare(origin, 0.5, yard.glow)
    model = ship(yard, "light")
    for spot, scale in (((0.35, -0.28), 0.2), ((-0.35, 0.33), 0.24), ((0.35, 0.2), 0.42)):
        canvas.model(model, Pose(spot, scale, 0.75, 0.45))


def treasure(canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    _asteroids(canvas, yard, 8)
    model = [yard.rock((0, -0.35, 0), 0.5)]
    crystal = yard.plain._replace(colour=yard.glow, patchiness=0.3)
    for index, angle in enumerate(yard.angles(9)):
        x, z = towards((0, 0), angle, vary(0.3, 0.75) if index else 0)
        tip, girth = (x, vary(0.2, 0.55) if index else 0.8, z), vary(0.08, 0.13) if index else 0.17
        model.append(rod((x / 3, -0.15, z / 3), tip, [girth * 0.7, girth * 0.9, girth, girth, 0], crystal, 5))
    pose = Pose((vary(-0.2, 0.2), 0.1), 0.66, 0, 0.25, vary(-0.3, 0.3))
    canvas.model(model, pose)
    for solid in model[1::2]:
        canvas.flare(pose.spot(solid.rings[-1][0]), 0.13, yard.glow)


def mending(canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    pose = _flying(yard, 0, 0.05, 0.55)
    canvas.model(ship(yard), pose)
    for angle in yard.angles(4):
        drone, weld = towards((0, 0.03), angle, 0.62), pose.spot((vary(-0.7, 0.7), 0.08, 0))
        drone = (drone[0] * 1.2, drone[1] * 0.7)
        canvas.ray(weld, drone, 0.016, yard.glow)
        canvas.model(
            [ball((0, 0, 0), 0.6, yard.hull, 8), hoop(1, 0.1, 0, yard.light)],
            Pose(drone, 0.07, 0, 0.4, angle),
        )
        effects.blast(canvas, weld, 0.08, yard.glow)


def shield(canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    pose = Pose((-0.25, 0.06), 0.5, vary(0.45, 0.7), vary(0.15, 0.4), vary(0, 0.3))
    canvas.model(ship(yard), pose)
    effects.barrier(canvas, pose, yard.glow)
    for height in (-0.3, 0.25):
        hit = pose.spot((1.38, height, vary(-0.3, 0.1)))
        canvas.streak([hit, (1.1, height * -1.2 - 0.25)], 0.016, FIRE)
        effects.blast(canvas, hit, 0.13)


def signal(canvas: Canvas, yard: Yard) -> None:
    pose = _flying(yard, yard.rng.uniform(-0.2, 0.1), 0.04, 0.42)
    waves = Pose(pose.at, 0.6, 0, yard.rng.uniform(0.35, 0.6), pose.roll)
    radii = [0.85, 1.1, 1.35, 1.6]
    effects.ripples(canvas, waves, radii, yard.glow, (pi, tau))
    canvas.model(ship(yard), pose)
    effects.ripples(canvas, waves, radii, yard.glow, (0, pi))


def storm(canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    pose = _flying(yard, 0, 0.1, 0.52)
    canvas.model(ship(_foe(yard)), pose)
    for place in (-0.6, 0, 0.7):
        struck = pose.spot((place, 0.1, 0))
        effects.lightning(
            canvas, (place * 1.4 + vary(-0.3, 0.3), yard.rng.choice([-0.7, -0.7, 0.7])), struck, yard.glow
        )
        canvas.flare(struck, 0.22, yard.glow)


def rift(canvas: Canvas, yard: Yard) -> None:
    vary = yard.rng.uniform
    effects.vortex(canvas, Pose((0.25, -0.02), 0.75, 0, vary(0.5, 1), vary(-0.6, 0.6)), yard.glow)
    canvas.model(ship(yard), Pose((-0.45, 0.22), 0.34, -0.45, 0.55, 0.15))


SCENES: dict[str, Scene] = {
    **{build: partial(flight, build) for build in FLEETS["terran"]},
    **{build: partial(outpost, build) for build in BUILT},
    **{
        scene.__name__: scene
        for scene in (beam, barrage, explosion, jump, treasure, mending, shield, signal, storm, rift)
    },
}
