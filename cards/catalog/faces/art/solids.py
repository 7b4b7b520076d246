"""Every model is made of one kind of solid: a cross-section swept along a path. x is forward, y is up."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, hypot, pi, sin, tau
from typing import NamedTuple

from cards.catalog.faces.art.palettes import Colour

Point = tuple[float, float, float]
FORWARD: Point = (1, 0, 0)
UP: Point = (0, 1, 0)
SIDEWAYS: Point = (0, 0, 1)
CENTRE: Point = (0, 0, 0)


class Skin(NamedTuple):
    colour: Colour
    stripes: Colour | None = None
    windows: float = 0
    """The share of its panels that show a light."""
    patchiness: float = 0.1
    seams: bool = True
    glows: bool = False


class Solid(NamedTuple):
    rings: list[list[Point]]
    skin: Skin


Model = list[Solid]


def _cross(a: Point, b: Point) -> Point:
    x, y, z = a[1] * b[2] - a[2] * b[1], a[2] * b[0] - a[0] * b[2], a[0] * b[1] - a[1] * b[0]
    length = hypot(x, y, z) or 1
    return x / length, y / length, z / length


def between(start: Point, end: Point, share: float) -> Point:
    x, y, z = (a + (b - a) * share for a, b in zip(start, end, strict=True))
    return x, y, z


def around(angle: float, radius: float, height: float = 0) -> Point:
    return radius * cos(angle), height, radius * sin(angle)


def sweep(
    path: Sequence[Point], radii: Sequence[float], skin: Skin, sides: int = 6, flat: float = 1, up: Point = UP
) -> Solid:
    """`flat` squashes the section along `up`, which must not run along the path."""
    section = [
        (cos(tau * (side + 0.5) / sides), flat * sin(tau * (side + 0.5) / sides)) for side in range(sides)
    ]
    rings = []
    for index, ((x, y, z), radius) in enumerate(zip(path, radii, strict=True)):
        before, after = path[max(index - 1, 0)], path[min(index + 1, len(path) - 1)]
        heading = (after[0] - before[0], after[1] - before[1], after[2] - before[2])
        ux, uy, uz = across = _cross(heading, up)
        vx, vy, vz = _cross(across, heading)
        rings.append(
            [
                (
                    x + radius * (a * ux + b * vx),
                    y + radius * (a * uy + b * vy),
                    z + radius * (a * uz + b * vz),
                )
                for a, b in section
            ]
        )
    return Solid(rings, skin)


def rod(
    start: Point, end: Point, radii: Sequence[float], skin: Skin, sides: int = 6, flat: float = 1
) -> Solid:
    """A straight solid whose radii are evenly spaced."""
    path = [between(start, end, step / (len(radii) - 1)) for step in range(len(radii))]
    upright = abs(end[1] - start[1]) > 1.5 * abs(end[2] - start[2]) + 0.3 * abs(end[0] - start[0])
    return sweep(path, radii, skin, sides, flat, SIDEWAYS if upright else UP)


def taper(start: float, end: float, steps: int = 4) -> list[float]:
    return [start + (end - start) * step / steps for step in range(steps + 1)]


def refined(radii: Sequence[float], scale: float = 1) -> list[float]:
    """Twice the panels. Facets are sorted by depth, and small ones sort truly."""
    return [scale * r for a, b in pairwise(radii) for r in (a, (a + b) / 2)] + [scale * radii[-1]]


def ball(centre: Point, radius: float, skin: Skin, sides: int = 10, tall: float = 1) -> Solid:
    x, y, z = centre
    angles = [pi * step / (sides // 2 + 1) for step in range(sides // 2 + 2)]
    path = [(x, y - radius * tall * cos(angle), z) for angle in angles]
    return sweep(path, [radius * sin(angle) for angle in angles], skin, sides, up=SIDEWAYS)


def hoop(
    radius: float, thickness: float, height: float, skin: Skin, flat: float = 1, arc: float = tau
) -> Solid:
    steps = max(round(arc * 4), 2)
    path = [around(arc * (step / steps - 0.5), radius, height) for step in range(steps + 1)]
    return sweep(path, [thickness] * len(path), skin, 3 if skin.glows else 6, flat)


def paired(*solids: Solid) -> Model:
    """The solids, and their mirror images on the other side."""
    return [
        *solids,
        *(Solid([[(x, y, -z) for x, y, z in ring[::-1]] for ring in rings], skin) for rings, skin in solids),
    ]


def upended(model: Model) -> Model:
    """What pointed up now points forward."""
    return [Solid([[(y, -x, z) for x, y, z in ring] for ring in rings], skin) for rings, skin in model]
