"""Structures, built and grown, about a unit and a half tall."""

from collections.abc import Callable

from cards.catalog.faces.art.solids import Model, around, ball, hoop, paired, refined, rod, taper, upended
from cards.catalog.faces.art.yard import Yard


def _footing(yard: Yard, height: float) -> Model:
    """A deck on a floating rock, a keel or roots."""
    vary = yard.rng.uniform
    if yard.faction == "organic":
        roots = [
            yard.limb(
                around(a, 0.15, height + 0.1),
                around(a, 0.95, height + 0.1),
                around(a, vary(0.5, 1), height - 0.5),
                0.09,
                yard.hull,
            )
            for a in yard.angles(7)
        ]
        return [yard.rock((0, height - 0.25, 0), 0.5), *roots]
    sides = 6 if yard.faction == "invader" else 12
    deck = rod(
        (0, height - 0.14, 0), (0, height, 0), [0.5, 0.74, 0.78, 0.72], yard.hull._replace(windows=0.5), sides
    )
    model = [deck, rod((0, height, 0), (0, height + 0.03, 0), taper(0.72, 0.05), yard.dark, sides)]
    if yard.faction == "pirate" or yard.rng.random() < 0.3:
        model.append(yard.rock((0, height - 0.48, 0), 0.55))
    else:
        model.append(
            rod((0, height - 0.7, 0), (0, height - 0.14, 0), [0.02, 0.08, 0.16, 0.22, 0.45], yard.dark, sides)
        )
    for angle in yard.angles(4):
        if yard.faction in ("invader", "pirate"):
            tip = around(angle, 0.8, height + vary(0.35, 0.55))
            model.append(
                yard.limb(
                    around(angle, 0.7, height - 0.05), around(angle, 1.05, height), tip, 0.08, yard.trim
                )
            )
        else:
            model += yard.mast(around(angle, 0.68, height), vary(0.1, 0.25))
    return model


def wheel(yard: Yard) -> Model:
    vary = yard.rng.uniform
    core = refined([0.02, 0.08, 0.1, 0.24, 0.26, 0.12, 0.17, 0.04])
    model = [
        rod((0, -0.7, 0), (0, 0.6, 0), core, yard.hull, max(yard.sides, 6)),
        *yard.mast((0, 0.6, 0), 0.2),
    ]
    for radius, height in [(vary(0.85, 1), -0.05), (vary(0.45, 0.6), yard.rng.choice([-0.38, 0.3]))]:
        model.append(hoop(radius, radius * 0.1, height, yard.hull._replace(windows=0.5), vary(0.7, 1.3)))
        for angle in yard.angles(yard.rng.randint(3, 5)):
            model.append(
                rod(
                    around(angle, 0.12, height),
                    around(angle, radius * 0.92, height),
                    taper(0.03, 0.03),
                    yard.dark,
                    4,
                )
            )
            model.append(
                rod(
                    around(angle, radius, height - 0.14),
                    around(angle, radius, height + 0.16),
                    [0.03, 0.09, 0.09, 0.03],
                    yard.trim,
                )
            )
    return model


def citadel(yard: Yard) -> Model:
    vary = yard.rng.uniform
    model = _footing(yard, -0.25)
    towers = [(0, 0, 1.05, 0.17)] + [
        (angle, vary(0.3, 0.5), vary(0.25, 0.7), vary(0.08, 0.13)) for angle in yard.angles(6)
    ]
    outline = [1.2, 1, 0.7, 0.4, 0] if yard.faction == "invader" else [1.1, 1, 1, 0.7, 0.9, 0.3]
    for angle, distance, height, radius in towers:
        top = around(angle, distance, height - 0.25)
        skin = yard.hull._replace(windows=0.55)
        model += [
            rod(around(angle, distance, -0.23), top, refined(outline, radius), skin, min(yard.sides, 6)),
            ball(top, 0.025, yard.light, 4),
        ]
    return model


def battery(yard: Yard) -> Model:
    rise, length = yard.rng.uniform(0.4, 0.7), yard.rng.uniform(0.85, 1.1)
    barrel = refined([0.09, 0.09, 0.06, 0.05, 0.045, 0.07])
    return [
        *_footing(yard, -0.25),
        rod((0, -0.23, 0), (0, 0, 0), [0.4, 0.36, 0.22, 0.22], yard.plain, 10),
        rod((-0.4, 0.02, 0), (0.3, 0.22, 0), refined([0.18, 0.32, 0.32, 0.2]), yard.hull, 8, 0.7),
        *paired(
            rod((0.2, 0.2, 0.12), (length, rise, 0.12), barrel, yard.hull, 8),
            ball((length + 0.03, rise + 0.01, 0.12), 0.05, yard.light, 6),
        ),
        *yard.mast((-0.25, 0.2, 0.1), 0.35),
    ]


def refinery(yard: Yard) -> Model:
    vary = yard.rng.uniform
    model = [*_footing(yard, -0.2), rod((0, -0.18, 0), (0, 0.5, 0), taper(0.07, 0.07), yard.light)]
    model += [hoop(0.15, 0.035, height, yard.dark) for height in (0.05, 0.25, 0.45)]
    for index, angle in enumerate(yard.angles(6)):
        if index % 2:
            model.append(ball(around(angle, 0.46, 0), vary(0.17, 0.22), yard.hull, 12))
        else:
            height = vary(0.3, 0.6)
            model.append(
                rod(
                    around(angle, 0.45, -0.18),
                    around(angle, 0.45, height),
                    refined([0.13, 0.12, 0.06, 0.055]),
                    yard.hull,
                    8,
                )
            )
            model.append(
                rod(
                    around(angle, 0.45, height),
                    around(angle, 0.45, height + 0.2),
                    [0.03, 0.04, 0],
                    yard.light,
                )
            )
    return model


def relay(yard: Yard) -> Model:
    panel = yard.plain._replace(colour=(48, 84, 170), patchiness=0.3)
    model = [
        rod((-0.6, -0.3, 0), (0.2, 0.1, 0), refined([0.06, 0.17, 0.17, 0.2, 0.08]), yard.hull, 8),
        rod((0.2, 0.1, 0), (0.42, 0.21, 0), [0.06, 0.28, 0.42, 0.52], yard.plain, 16),
        rod((0.42, 0.21, 0), (0.43, 0.215, 0), taper(0.52, 0.02), yard.hull, 16),
        rod((0.45, 0.22, 0), (0.85, 0.42, 0), taper(0.03, 0.01), yard.dark),
        ball((0.85, 0.42, 0), 0.05, yard.light, 6),
    ]
    for x in (-0.45, -0.12):
        model += paired(
            rod((x, x / 2, 0.18), (x, x / 2, yard.rng.uniform(1, 1.25)), taper(0.15, 0.15, 7), panel, 6, 0.06)
        )
    return model


def gate(yard: Yard) -> Model:
    model = [
        hoop(0.62, 0.1, 0, yard.hull, 1.4),
        hoop(0.5, 0.02, 0, yard.light),
        ball((0, 0, 0), 0.1, yard.light),
    ]
    model += [hoop(radius, 0.005, depth, yard.light) for radius, depth in ((0.38, -0.1), (0.25, -0.2))]
    for angle in yard.angles(yard.rng.randint(3, 7)):
        model.append(
            yard.limb(
                around(angle, 0.66, -0.15), around(angle, 1, 0), around(angle, 0.72, 0.6), 0.11, yard.trim
            )
        )
    return upended(model)


def grove(yard: Yard) -> Model:
    vary = yard.rng.uniform
    model = [
        *_footing(yard, -0.3),
        rod((0, -0.3, 0), (0, 0.25, 0), refined([0.26, 0.15, 0.12, 0.1]), yard.hull, 10),
    ]
    for angle in yard.angles(9):
        tip = around(angle, vary(0.25, 0.9), vary(0.3, 0.75))
        model.append(
            yard.limb((0, vary(-0.1, 0.2), 0), around(angle, vary(0.4, 0.8), 0.15), tip, 0.08, yard.plain)
        )
        model.append(ball(tip, vary(0.04, 0.09), yard.rng.choice([yard.light, yard.light, yard.trim]), 8))
    return model


def toadstools(yard: Yard) -> Model:
    vary = yard.rng.uniform
    model = _footing(yard, -0.3)
    for angle, distance, size in [(0, 0, 1)] + [
        (angle, vary(0.45, 0.7), vary(0.35, 0.6)) for angle in yard.angles(4)
    ]:
        x, y, z = top = around(angle, distance, size * 0.75 - 0.25)
        model.append(
            rod(around(angle, distance / 2, -0.3), top, refined([0.15, 0.09, 0.08], size), yard.plain, 8)
        )
        model.append(rod((x, y - 0.025, z), top, [size * 0.3, size * 0.45], yard.light, 12))
        model.append(
            rod(
                top,
                (x, y + size * 0.26, z),
                refined([0.47, 0.42, 0.28, 0.02], size),
                yard.trim._replace(windows=0.2),
                12,
            )
        )
    return model


def blossom(yard: Yard) -> Model:
    model = [*_footing(yard, -0.3), ball((0, 0.2, 0), 0.22, yard.light, 12, tall=1.3)]
    for spread, height, skin in ((0.3, 0.75, yard.hull), (0.95, yard.rng.uniform(0.1, 0.45), yard.trim)):
        for angle in yard.angles(6):
            model.append(
                yard.limb(
                    around(angle, 0.12, -0.2),
                    around(angle, 0.75, -0.05),
                    around(angle, spread, height),
                    0.15,
                    skin,
                    0.5,
                )
            )
    return model


BUILT: dict[str, Callable[[Yard], Model]] = {
    "wheel": wheel,
    "citadel": citadel,
    "battery": battery,
    "refinery": refinery,
    "relay": relay,
    "gate": gate,
}


def station(yard: Yard, build: str) -> Model:
    if yard.faction == "organic" and build != "gate":
        return yard.rng.choice([grove, toadstools, blossom])(yard)
    return BUILT[build](yard)
