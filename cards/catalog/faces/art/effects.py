"""Fire, shields and other things made of light."""

from math import cos, sin, tau

from cards.catalog.faces.art.canvas import Canvas, Pose, Spot
from cards.catalog.faces.art.palettes import Colour, dim, mix
from cards.catalog.faces.art.solids import Skin, around, rod, taper

FIRE: Colour = (255, 140, 40)


def towards(spot: Spot, angle: float, distance: float) -> Spot:
    return spot[0] + distance * cos(angle), spot[1] + distance * sin(angle)


def blast(canvas: Canvas, at: Spot, size: float, colour: Colour = FIRE) -> None:
    vary = canvas.rng.uniform
    for _ in range(int(12 + size * 70)):
        angle, start = vary(0, tau), size * vary(0, 1) ** 2
        canvas.ray(
            towards(at, angle, start),
            towards(at, angle, start + size * vary(0.15, 0.8)),
            vary(0.003, 0.011),
            colour,
        )
    for _ in range(4):
        canvas.flare(towards(at, vary(0, tau), size * vary(0.1, 0.3)), size * vary(0.4, 0.8), colour)
    canvas.flare(at, size * 1.6, colour)


def wreckage(canvas: Canvas, at: Spot, size: float, skin: Skin) -> None:
    vary = canvas.rng.uniform
    for _ in range(14):
        shard = rod((-1, 0, 0), (1, 0, 0), [vary(0.1, 0.6), vary(0.3, 0.9), 0.1], skin, 4, 0.3)
        spot = towards(at, vary(0, tau), size * vary(0.4, 1.3))
        canvas.model([shard], Pose(spot, vary(0.012, 0.04), vary(0, tau), vary(0, tau), vary(0, tau)))


def ripples(
    canvas: Canvas, pose: Pose, radii: list[float], colour: Colour, arc: tuple[float, float] = (0, tau)
) -> None:
    for index, radius in enumerate(radii):
        spots = [pose.spot(around(angle, radius)) for angle in taper(*arc, 48)]
        canvas.streak(spots, 0.012 / (index + 1), colour)


def lightning(canvas: Canvas, start: Spot, end: Spot, colour: Colour, width: float = 0.011) -> None:
    vary = canvas.rng.uniform
    spots = [start, end]
    for _ in range(5):
        for index in range(len(spots) - 1, 0, -1):
            (ax, ay), (bx, by), kink = spots[index - 1], spots[index], vary(-0.24, 0.24)
            spots.insert(index, ((ax + bx) / 2 + (by - ay) * kink, (ay + by) / 2 - (bx - ax) * kink))
    canvas.streak(spots, width, colour)
    if width > 0.005:
        for fork in canvas.rng.sample(spots, 3):
            lightning(canvas, fork, towards(fork, vary(0, tau), 0.22), colour, 0.004)


def vortex(canvas: Canvas, pose: Pose, colour: Colour) -> None:
    vary = canvas.rng.uniform
    for _ in range(64):
        angle, radius, length = vary(0, tau), vary(0.14, 1.15), vary(0.6, 1.8)
        spots = [pose.spot(around(angle + turn, radius * (1 - turn * 0.16))) for turn in taper(0, length, 12)]
        canvas.streak(
            spots, vary(0.002, 0.007) / (radius + 0.4), dim(mix(colour, canvas.ambient, radius * 0.7), 0.95)
        )
    canvas.flare(pose.at, pose.scale * 0.75, colour)


def barrier(canvas: Canvas, pose: Pose, colour: Colour) -> None:
    """A dome of hexagons ahead of whatever has this pose."""
    cell = 0.135
    for column in range(-4, 5):
        for row in range(-4, 5):
            centre = (column * cell * 1.5, (row + column % 2 / 2) * cell * 1.732)
            distance = abs(complex(*centre))
            if distance < canvas.rng.uniform(0.6, 0.95):
                corners = [towards(centre, angle, cell * 0.9) for angle in taper(0, tau, 6)]
                dome = [pose.spot((1.45 - 0.6 * (a * a + b * b), a, b)) for a, b in corners]
                canvas.streak(dome, 0.008 * (1 - distance), colour)
