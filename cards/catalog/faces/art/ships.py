"""Ships and creatures, about two units long and heading along x."""

from collections.abc import Callable
from math import cos, pi, sin

from cards.catalog.faces.art.solids import (
    CENTRE,
    SIDEWAYS,
    Model,
    around,
    ball,
    hoop,
    paired,
    refined,
    rod,
    sweep,
    taper,
    upended,
)
from cards.catalog.faces.art.yard import Yard


def fighter(yard: Yard) -> Model:
    vary = yard.rng.uniform
    girth, span, rake, droop = vary(0.15, 0.21), vary(0.65, 0.95), vary(-0.85, 0.15), vary(-0.2, 0.15)
    body = refined([0.7, 1, 1, 0.85, 0.65, 0.4, 0.06], girth)
    model = [
        rod((-0.7, 0, 0), (1, 0, 0), body, yard.hull, yard.sides, 0.7),
        rod((0.05, girth * 0.55, 0), (0.55, girth * 0.35, 0), [0.02, 0.07, 0.075, 0.05, 0.01], yard.light),
    ]
    for height in yard.rng.choice([[droop], [droop], [-0.25, 0.25]]):
        model += paired(
            yard.wing((-0.25, 0, girth * 0.8), (rake, height, span), vary(0.3, 0.45), 0.1),
            rod(
                (rake - 0.15, height, span),
                (rake + 0.55, height, span),
                [0.02, 0.04, 0.035, 0.014, 0.012],
                yard.dark,
            ),
        )
    model += paired(yard.wing((-0.45, girth * 0.5, 0.1), (-0.8, vary(0.35, 0.5), 0.22), 0.2, 0.06, yard.trim))
    return model + paired(*yard.engine((-0.8, 0.03, girth + 0.05), vary(0.08, 0.11), 0.7))


def warship(yard: Yard) -> Model:
    vary = yard.rng.uniform
    girth = vary(0.2, 0.3)
    outline = yard.rng.choice(
        [
            [0.9, 1.2, 1.1, 0.95, 0.8, 0.6, 0.4, 0.12],
            [0.8, 1, 1, 0.7, 0.7, 0.75, 1.1, 0.6],
            [0.7, 1, 1, 1, 0.9, 0.9, 0.7, 0.3],
        ]
    )
    bridge = vary(-0.6, -0.3)
    model = [
        rod((-0.9, 0, 0), (1.1, 0, 0), refined(outline, girth), yard.hull, max(yard.sides, 6), 0.55),
        rod(
            (-0.8, girth * 0.55, 0),
            (0.1, girth * 0.5, 0),
            refined([0.1, 0.15, 0.14, 0.07]),
            yard.dark,
            6,
            0.6,
        ),
        rod((bridge, girth * 0.7, 0), (bridge - 0.05, 0.38, 0), [0.13, 0.1, 0.08, 0.07], yard.hull, 4),
        rod(
            (bridge - 0.05, 0.4, -0.16),
            (bridge - 0.05, 0.4, 0.16),
            [0.04, 0.07, 0.07, 0.04],
            yard.hull._replace(windows=1),
        ),
        yard.wing((-0.3, -0.08, 0), (-0.6, -vary(0.3, 0.45), 0), 0.25, 0.08, yard.trim),
        *yard.mast((bridge - 0.05, 0.44, 0.05), 0.2),
        *yard.engine((-1, 0, 0), 0.1, 0.2),
    ]
    for place in (0.2, 0.5, 0.75)[: yard.rng.randint(2, 3)]:
        model += yard.turret((place, girth * 0.5 * outline[round((place + 0.9) * 3.5)], 0), 0.065)
    reach = girth + vary(0.12, 0.3)
    model += paired(yard.wing((-0.4, 0, girth * 0.8), (-0.55, -0.05, reach), 0.3, 0.2, yard.plain))
    return model + paired(*yard.engine((-0.95, -0.05, reach), vary(0.08, 0.12), vary(0.7, 1.2)))


def hauler(yard: Yard) -> Model:
    model = [
        rod((-0.8, 0, 0), (0.7, 0, 0), taper(0.07, 0.07, 8), yard.dark, 4),
        rod((0.55, 0, 0), (1.1, -0.03, 0), refined([0.13, 0.24, 0.22, 0.08]), yard.hull, yard.sides, 0.75),
        rod((0.85, 0.13, -0.09), (0.85, 0.13, 0.09), [0.03, 0.04, 0.03], yard.light),
        rod((-0.95, 0, 0), (-0.6, 0, 0), [0.2, 0.27, 0.27, 0.15], yard.hull, 8, 0.8),
        *yard.mast((0.68, 0.15, 0), 0.25),
        *paired(
            *yard.engine((-1.05, 0, 0.27), 0.1, 0.45),
            yard.wing((-0.75, 0.15, 0.08), (-0.95, 0.5, 0.2), 0.15, 0.07),
        ),
    ]
    tanks = yard.rng.random() < 0.45
    for x in (-0.38, -0.01, 0.36):
        for y, z in (
            ((0, -0.19), (0, 0.19)) if tanks else ((-0.11, -0.14), (-0.11, 0.14), (0.12, -0.14), (0.12, 0.14))
        ):
            skin = yard.rng.choice([yard.trim, yard.trim, yard.plain, yard.hull])
            crate = rod((x - 0.16, y, z), (x + 0.16, y, z), taper(0.16, 0.16, 3), skin, 4, 0.85)
            model.append(ball((x, y, z), 0.18, skin) if tanks else crate)
    return model


def saucer(yard: Yard) -> Model:
    radius = yard.rng.uniform(0.6, 0.75)
    outline = [radius * share for share in (0.2, 0.5, 0.75, 1, 0.8, 0.6, 0.35)]
    model = [
        rod((0, -0.15, 0), (0, 0.15, 0), outline, yard.hull._replace(windows=0.3), 16),
        ball((0, 0.16, 0), 0.15, yard.light, tall=0.7),
        hoop(radius, 0.014, 0, yard.light),
        rod((0, -0.15, 0), (0, -0.55, 0), taper(0.14, 0, 3), yard.dark),
    ]
    for angle in (0.45, 2.3)[: yard.rng.randint(1, 2)]:
        tip = around(angle * 0.5 if angle < 1 else 2.75, 1.2, -0.05)
        model += paired(
            yard.limb(around(angle + 0.5, radius * 0.9), around(angle + 0.2, 1.25), tip, 0.17, yard.hull, 0.4)
        )
    return model


def crescent(yard: Yard) -> Model:
    vary = yard.rng.uniform
    model = [
        rod((-0.8, 0, 0), (vary(0.4, 0.9), 0, 0), refined([0.04, 0.2, 0.28, 0.2, 0.1, 0]), yard.hull, 6, 0.7),
        ball((-0.1, 0.17, 0), 0.09, yard.light),
        yard.wing((-0.4, 0.1, 0), (-0.95, vary(0.4, 0.65), 0), 0.22, 0.01, yard.trim),
        rod((-0.78, 0, 0), (-1.5, 0, 0), taper(0.06, 0), yard.light),
    ]
    for rise in yard.rng.choice([[-0.1], [-0.3, 0.25], [0.15, -0.2]]):
        span, reach = vary(0.8, 1.3), vary(0.6, 1.15)
        tip = (reach, rise, vary(0.2, 0.6))
        model += paired(
            yard.limb((-0.35, 0, 0.12), (-0.45, rise, span), tip, 0.26, yard.hull, 0.28),
            ball(tip, 0.03, yard.light, 4),
        )
    return model


def trident(yard: Yard) -> Model:
    vary = yard.rng.uniform
    model = [
        rod((0, -0.95, 0), (0, 0.35, 0), refined([0.08, 0.24, 0.3, 0.2, 0.22, 0.08]), yard.hull, 6),
        ball((0, 0.5, 0), 0.11, yard.light),
        rod((0, -0.95, 0), (0, -1.55, 0), taper(0.07, 0), yard.light),
        hoop(0.42, 0.05, -0.55, yard.trim, flat=2),
        hoop(0.42, 0.014, -0.42, yard.light),
    ]
    bow, reach = vary(0.55, 0.8), vary(0.9, 1.2)
    for angle in yard.angles(yard.rng.randint(3, 5)):
        model.append(
            yard.limb(
                around(angle, 0.18, -0.3),
                around(angle, bow, 0.1),
                around(angle, 0.16, reach),
                0.13,
                yard.hull,
            )
        )
    return upended(model)


def spiked(build: Callable[[Yard], Model]) -> Callable[[Yard], Model]:
    """A pirate's refit: rams, ragged sails, and an engine that was somebody else's."""

    def refit(yard: Yard) -> Model:
        vary = yard.rng.uniform
        model = build(yard) + yard.engine((-0.85, 0.22, vary(-0.25, 0.25)), 0.07, 0.5)
        model += paired(
            yard.limb((0.35, -0.04, 0.1), (0.7, -0.1, vary(0.3, 0.55)), (1.25, 0, 0.16), 0.075, yard.plain)
        )
        for x in (-0.15, 0.12, 0.38)[: yard.rng.randint(1, 3)]:
            model.append(yard.wing((x, 0.1, 0), (x - 0.3, vary(0.5, 0.62) - x / 2, 0), 0.15, 0.01, yard.trim))
        return model

    return refit


def leviathan(yard: Yard, girth: float = 0.3, sway: float = 0.1, span: float = 0.75) -> Model:
    vary = yard.rng.uniform
    phase, girth = vary(0, 2 * pi), girth * vary(0.85, 1.15)
    shares = taper(0, 1, 20)
    spine = [
        (2.2 * s - 1.2, sway * sin(s * 7 + phase) * (1.1 - s), sway * cos(s * 6 + phase) * (1 - s))
        for s in shares
    ]
    radii = [girth * max(sin(pi * s**1.7), 0) ** 0.7 + 0.015 for s in shares]
    model = [sweep(spine, radii, yard.hull, 12, 0.8)]
    for (x, y, z), radius in list(zip(spine, radii, strict=True))[4:17:2]:
        model.append(
            rod(
                (x, y + radius * 0.7, z),
                (x - 0.16, y + radius * 1.25 + 0.08, z),
                [0.055, 0.03, 0],
                yard.trim,
                5,
            )
        )
        model += [
            ball((x, y + radius * 0.25, z + side * radius), 0.022, yard.light, 4) for side in (-0.97, 0.97)
        ]
    x, y, _ = spine[18]
    return model + paired(
        ball((x, y + radii[18] * 0.4, radii[18] * 0.85), 0.045, yard.light, 6),
        yard.limb(
            (0.35, y, girth * 0.6),
            (0.4, vary(0, 0.4), span),
            (-0.45, vary(-0.3, 0.2), span * 1.15),
            span * 0.36,
            yard.hull,
            0.16,
        ),
        yard.limb(spine[2], (-1.05, spine[0][1], 0.3), (-1.4, spine[0][1] + 0.1, 0.35), 0.11, yard.trim, 0.2),
        yard.limb(
            (x, y - 0.06, 0.1), (1.1, y - 0.2, 0.35), (vary(1.1, 1.3), y - 0.05, 0.08), 0.05, yard.trim
        ),
    )


def serpent(yard: Yard) -> Model:
    return leviathan(yard, girth=0.17, sway=0.36, span=0.4)


def ray(yard: Yard) -> Model:
    return leviathan(yard, girth=0.17, sway=0.14, span=1.05)


def medusa(yard: Yard) -> Model:
    vary = yard.rng.uniform
    radius = vary(0.36, 0.48)
    bell = refined([0.75, 1, 0.98, 0.9, 0.74, 0.5, 0.04], radius)
    model = [
        rod((0, 0.2, 0), (0, vary(0.75, 1.05), 0), bell, yard.hull, 14),
        hoop(radius * 0.85, 0.02, 0.2, yard.light),
    ]
    for angle in yard.angles(8):
        tip = around(angle + vary(-0.8, 0.8), vary(0.2, 0.65), vary(-1.3, -0.8))
        skin = yard.rng.choice([yard.trim, yard.plain])
        model.append(
            yard.limb(
                around(angle, radius * 0.6, 0.22), around(angle, vary(-0.1, 0.8), -0.35), tip, 0.06, skin
            )
        )
        model += [ball(tip, 0.025, yard.light, 4), ball(around(angle, radius, 0.42), 0.035, yard.light, 4)]
    return upended(model)


def beetle(yard: Yard) -> Model:
    vary = yard.rng.uniform
    model = [
        rod((-1, -0.12, 0), CENTRE, refined([0, 0.2, 0.3, 0.31, 0.24, 0.08]), yard.hull, 10, 0.85),
        ball((0.15, 0.03, 0), 0.22, yard.plain),
        ball((0.48, 0, 0), 0.16, yard.trim),
        *paired(
            ball((0.56, 0.07, 0.11), 0.055, yard.light, 6),
            yard.limb(
                (0.55, -0.04, 0.08), (0.9, -0.05, vary(0.3, 0.5)), (1.15, -0.08, 0.05), 0.07, yard.plain
            ),
            yard.limb(
                (0.15, 0.18, 0.1), (0.05, 0.55, 0.5), (-0.7, vary(0.4, 0.7), 0.85), 0.2, yard.trim, 0.1
            ),
        ),
    ]
    for x in (-0.05, 0.12, 0.28):
        model += paired(
            yard.limb((x, -0.05, 0.15), (x * 2, 0.05, 0.65), (x * 4 - 0.3, -0.5, 0.55), 0.045, yard.plain)
        )
    return model


def nautilus(yard: Yard) -> Model:
    vary = yard.rng.uniform
    turns = taper(-9, 0, 30)
    sizes = [0.42 * 1.19**turn for turn in turns]
    coil = [
        (size * sin(turn) - 0.25, 0.15 - size * cos(turn), 0) for turn, size in zip(turns, sizes, strict=True)
    ]
    model = [
        sweep(coil, [size * 0.66 for size in sizes], yard.hull, 10, 0.85, SIDEWAYS),
        rod((-0.25, -0.27, 0), (0.25, -0.25, 0), [0.22, 0.23, 0.2, 0.12], yard.trim, 10),
        *paired(ball((0.02, -0.2, 0.2), 0.06, yard.light, 6)),
    ]
    for _ in range(7):
        tip = (vary(0.7, 1.15), vary(-0.5, 0.3), vary(-0.4, 0.4))
        bend = (0.6, vary(-0.6, 0.1), vary(-0.3, 0.3))
        model += [yard.limb((0.18, -0.25, 0), bend, tip, 0.06, yard.plain), ball(tip, 0.02, yard.light, 4)]
    return model


FLEETS: dict[str, dict[str, list[Callable[[Yard], Model]]]] = {
    "terran": {"light": [fighter], "heavy": [warship], "cargo": [hauler]},
    "invader": {"light": [crescent], "heavy": [trident, saucer], "cargo": [saucer, trident]},
    "organic": {"light": [beetle, ray, serpent], "heavy": [leviathan, serpent], "cargo": [medusa, nautilus]},
    "pirate": {"light": [spiked(fighter)], "heavy": [spiked(warship)], "cargo": [spiked(hauler)]},
    "neutral": {"light": [fighter], "heavy": [warship, saucer], "cargo": [hauler]},
}


def ship(yard: Yard, build: str = "") -> Model:
    fleet = FLEETS[yard.faction]
    return yard.rng.choice(fleet[build or yard.rng.choice(list(fleet))])(yard)
