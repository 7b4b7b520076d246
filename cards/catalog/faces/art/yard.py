"""The materials and fittings that ships and stations share."""

from math import tau
from random import Random

from cards.catalog.faces.art.palettes import PALETTES, dim
from cards.catalog.faces.art.solids import Model, Point, Skin, Solid, ball, between, rod, sweep, taper

_SECTIONS = {"terran": 8, "invader": 4, "organic": 10, "pirate": 6, "neutral": 12}


class Yard:
    def __init__(self, faction: str, rng: Random) -> None:
        palette = PALETTES[faction]
        hull, accent, self.glow = (
            rng.choice(palette.hulls),
            rng.choice(palette.accents),
            rng.choice(palette.glows),
        )
        self.faction, self.rng, self.sides = faction, rng, _SECTIONS[faction]
        patchiness = 0.32 if faction == "pirate" else 0.1
        seams = faction != "organic"
        self.hull = Skin(hull, accent, 0.16 if seams else 0.05, patchiness, seams)
        self.plain = Skin(hull, None, 0, patchiness, seams)
        self.trim = Skin(accent, None, 0, patchiness, seams)
        self.dark = Skin(dim(hull, 0.42), None, 0.1, patchiness, seams)
        self.light = Skin(self.glow, glows=True)

    def engine(self, at: Point, radius: float, length: float) -> Model:
        x, y, z = at
        flame = [radius * share for share in (0.75, 0.8, 0.55, 0.3, 0.12, 0)]
        return [
            rod(
                at,
                (x + length, y, z),
                [radius * share for share in (1, 0.8, 1.1, 1.1, 1.1, 0.6)],
                self.hull,
                8,
            ),
            rod(at, (x - 0.25 - radius * 4, y, z), flame, self.light),
        ]

    def turret(self, at: Point, size: float) -> Model:
        x, y, z = at
        barrels = [
            rod(
                (x, y + size * 0.5, z + side),
                (x + size * 3, y + size, z + side),
                taper(size / 5, size / 7, 2),
                self.dark,
                4,
            )
            for side in (-size / 3, size / 3)
        ]
        return [rod(at, (x, y + size, z), [size, size, size * 0.6], self.trim), *barrels]

    def mast(self, at: Point, height: float) -> Model:
        top = (at[0], at[1] + height, at[2])
        return [rod(at, top, taper(0.014, 0.004, 2), self.plain, 4), ball(top, 0.014, self.light, 4)]

    def wing(
        self, root: Point, tip: Point, chord: float, tip_chord: float, skin: Skin | None = None
    ) -> Solid:
        """Its sections run fore and aft, however far it is swept."""
        upright = abs(tip[1] - root[1]) > abs(tip[2] - root[2])
        blade = rod(
            (0, *root[1:]),
            (0, *tip[1:]),
            taper(chord, tip_chord, 5),
            skin or self.hull,
            6,
            0.1 if upright else 0.13,
        )
        shifts = taper(root[0], tip[0], 5)
        rings = [
            [(x + shift, y, z) for x, y, z in ring] for ring, shift in zip(blade.rings, shifts, strict=True)
        ]
        return Solid(rings, blade.skin)

    def limb(self, root: Point, bend: Point, tip: Point, radius: float, skin: Skin, flat: float = 1) -> Solid:
        """A horn or tentacle that curves towards `bend`."""
        path = [
            between(between(root, bend, share), between(bend, tip, share), share) for share in taper(0, 1, 8)
        ]
        upright = abs(tip[1] - root[1]) > abs(tip[0] - root[0]) + abs(tip[2] - root[2])
        return sweep(
            path, taper(radius, radius / 12, 8), skin, 6, flat, (0.3, 0, 1) if upright else (0, 1, 0)
        )

    def rock(self, at: Point, radius: float, sides: int = 10) -> Solid:
        stone = ball(at, radius, Skin((138, 124, 116), patchiness=0.2, seams=False), sides, tall=0.8)
        rings = [[between(at, point, self.rng.uniform(0.82, 1.14)) for point in ring] for ring in stone.rings]
        return Solid(rings, stone.skin)

    def angles(self, count: int) -> list[float]:
        start = self.rng.uniform(0, tau)
        return [start + tau * step / count for step in range(count)]
