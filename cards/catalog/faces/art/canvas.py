"""Draws lit solids and lights over a sky."""

from collections.abc import Sequence
from functools import cache, lru_cache
from itertools import pairwise
from math import cos, hypot, sin
from operator import itemgetter
from random import Random
from typing import NamedTuple

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cards.catalog.faces.art.palettes import WHITE, Colour, dim, mix
from cards.catalog.faces.art.solids import Model, Point, Skin

Spot = tuple[float, float]
"""A place in the picture. The origin is its centre, y runs down, and the unit is half its width."""
HAZE = 4
"""The glow is drawn this many times smaller than the picture, where blurring it is cheap."""
_VISIBLE = [0] * 2 + [255] * 254
_Facet = tuple[float, list[Spot], Colour, Skin]


class Pose(NamedTuple):
    at: Spot
    scale: float
    yaw: float
    pitch: float
    roll: float = 0

    def project(self, points: Sequence[Point]) -> list[Point]:
        """Each point's spot, and how near to the viewer it is."""
        (left, top), scale, yaw, pitch, roll = self
        cy, sy, cp, sp, cr, sr = cos(yaw), sin(yaw), cos(pitch), sin(pitch), cos(roll), sin(roll)
        seen = []
        for x, y, z in points:
            x, z = x * cy - z * sy, x * sy + z * cy
            y, z = y * cp - z * sp, y * sp + z * cp
            zoom = scale * 4.5 / (4.5 - z)
            seen.append((left + (x * cr - y * sr) * zoom, top - (x * sr + y * cr) * zoom, z * scale))
        return seen

    def spot(self, point: Point) -> Spot:
        return self.project([point])[0][:2]


@cache
def _halo() -> Image.Image:
    return Image.radial_gradient("L").point(lambda distance: 255 * max(1 - distance / 180, 0) ** 2.4)


@lru_cache(maxsize=256)
def _halo_of(reach: int) -> Image.Image:
    return _halo().resize((2 * reach, 2 * reach), Image.Resampling.BILINEAR, reducing_gap=2)


def doubled(image: Image.Image) -> Image.Image:
    """Repeats each pixel: far quicker than blending them, and as good for what has no edges."""
    return image.resize((2 * image.width, 2 * image.height), Image.Resampling.NEAREST)


def _panels(rings: list[list[Point]], skin: Skin) -> list[tuple[Sequence[Point], Colour]]:
    """A solid's two ends, and the four-sided panels between each ring and the next."""
    panels: list[tuple[Sequence[Point], Colour]] = [(rings[0][::-1], skin.colour), (rings[-1], skin.colour)]
    for row, (near, far) in enumerate(pairwise(rings)):
        colour = skin.stripes if skin.stripes and row % 4 == 2 else skin.colour
        panels += [
            ((near[side - 1], near[side], far[side], far[side - 1]), colour) for side in range(len(near))
        ]
    return panels


class Canvas:
    def __init__(self, sky: Image.Image, rng: Random, sun: Spot, ambient: Colour, glow: Colour) -> None:
        self.rng, self.sun, self.ambient, self.glow = rng, sun, ambient, glow
        self._picture = doubled(sky)  # Halved at the end, which smooths every edge.
        self._haze = Image.new("RGB", (sky.width // HAZE, sky.height // HAZE))
        self._pen = ImageDraw.Draw(self._picture)
        self._haze_pen = ImageDraw.Draw(self._haze)
        self._flares: list[tuple[Spot, float, Colour]] = []

    @staticmethod
    def _pixels(spots: Sequence[Spot], image: Image.Image) -> list[Spot]:
        width, height = image.size
        half_width, half_height = width / 2, height / 2
        return [(half_width + x * half_width, half_height + y * half_width) for x, y in spots]

    def model(self, model: Model, pose: Pose, fog: float = 0) -> None:
        in_pixels = pose._replace(
            at=self._pixels([pose.at], self._picture)[0], scale=pose.scale * self._picture.width / 2
        )
        facets: list[_Facet] = []
        for rings, skin in model:
            for corners, colour in _panels([in_pixels.project(ring) for ring in rings], skin):
                count = len(corners)
                a, b, c, d = (
                    corners[0],
                    corners[count // 4 or 1],
                    corners[count // 2],
                    corners[3 * count // 4],
                )
                ux, uy, vx, vy = c[0] - a[0], c[1] - a[1], d[0] - b[0], d[1] - b[1]
                nz = ux * vy - uy * vx
                if nz <= 0:  # It faces away.
                    continue
                uz, vz = c[2] - a[2], d[2] - b[2]
                shade = (
                    colour
                    if skin.glows
                    else self._lit(colour, (uy * vz - uz * vy, uz * vx - ux * vz, nz), skin.patchiness, fog)
                )
                facets.append((a[2] + b[2] + c[2] + d[2], [corner[:2] for corner in corners], shade, skin))
        facets.sort(key=itemgetter(0))
        for _, pixels, colour, skin in facets:
            self._paint(pixels, colour, skin)

    def _lit(self, colour: Colour, normal: Point, patchiness: float, fog: float) -> Colour:
        """Warm sunlight with a glint, and the nebula's colour on the shadowed rim."""
        length = hypot(*normal)
        facing = (normal[0] * self.sun[0] + normal[1] * self.sun[1]) / length
        sunlight = max(facing * 0.86 + normal[2] * 0.5 / length, 0)
        tone = (0.16 + 1.05 * sunlight**1.15) * (1 + patchiness * (2 * self.rng.random() - 1.2)) * (1 - fog)
        glint = 60 * sunlight**12 * (1 - fog)
        sky = 0.1 + 0.75 * max(-facing, 0) ** 3 + fog * 0.5
        return (
            int(colour[0] * tone + glint + self.ambient[0] * sky),
            int(colour[1] * tone * 0.97 + glint + self.ambient[1] * sky),
            int(colour[2] * tone * 0.93 + glint + self.ambient[2] * sky + 8),
        )

    def _paint(self, corners: list[Spot], colour: Colour, skin: Skin) -> None:
        if skin.glows:
            self._pen.polygon(corners, mix(colour, WHITE, 0.55))
            self._haze_pen.polygon([(x / (2 * HAZE), y / (2 * HAZE)) for x, y in corners], colour)
            return
        seam = (colour[0] * 5 // 8, colour[1] * 5 // 8, colour[2] * 5 // 8) if skin.seams else None
        self._pen.polygon(corners, colour, seam)
        if len(corners) == 4 and self.rng.random() < skin.windows:
            (ax, ay), (bx, by), (cx, cy), (dx, dy) = corners
            x, y, along_x, along_y = (
                (ax + bx) / 2,
                (ay + by) / 2,
                (cx + dx - ax - bx) / 2,
                (cy + dy - ay - by) / 2,
            )
            for share in (0.2, 0.45, 0.7):
                window = [(x + along_x * end, y + along_y * end) for end in (share, share + 0.14)]
                self._pen.line(window, mix(self.glow, WHITE, 0.45), 4)

    def streak(self, spots: Sequence[Spot], width: float, colour: Colour) -> None:
        """A line of light with a white-hot core."""
        pixels = width * self._picture.width / 2
        line = self._pixels(spots, self._picture)
        self._pen.line(line, colour, max(round(pixels), 2))
        self._pen.line(line, mix(colour, WHITE, 0.85), round(pixels / 2))
        self._haze_pen.line(
            self._pixels(spots, self._haze), dim(colour, min(0.4 + width * 50, 1)), round(pixels / 4) + 1
        )

    def ray(self, start: Spot, end: Spot, width: float, colour: Colour) -> None:
        """Light that is `width` wide at its start, and thins to nothing."""
        length = hypot(end[0] - start[0], end[1] - start[1]) or 1
        dx, dy = (start[1] - end[1]) * width / length / 2, (end[0] - start[0]) * width / length / 2
        for share, tint in ((1, colour), (0.5, mix(colour, WHITE, 0.85))):
            spots = [
                (start[0] + dx * share, start[1] + dy * share),
                (start[0] - dx * share, start[1] - dy * share),
                end,
            ]
            self._pen.polygon(self._pixels(spots, self._picture), tint)
        self._haze_pen.line(self._pixels([start, end], self._haze), dim(colour, 0.6))

    def flare(self, spot: Spot, radius: float, colour: Colour) -> None:
        self._flares.append((spot, radius, colour))

    def finish(self) -> Image.Image:
        picture = self._picture.reduce(2)
        near = self._haze.filter(ImageFilter.BoxBlur(2))
        far = doubled(near.reduce(2).filter(ImageFilter.GaussianBlur(3.4)))
        bloom = ImageChops.add(near, far, scale=1.1)
        for spot, radius, colour in self._flares:
            shine(bloom, self._pixels([spot], bloom)[0], radius * bloom.width / 2, colour)
        # Most glows light a small part of the picture, and only that part is worked on.
        if lit := bloom.convert("L").point(_VISIBLE).getbbox():
            left, top, right, bottom = (edge * HAZE for edge in lit)
            glow = bloom.resize(((right - left) // 2, (bottom - top) // 2), Image.Resampling.BILINEAR, lit)
            picture.paste(
                ImageChops.screen(picture.crop((left, top, right, bottom)), doubled(glow)), (left, top)
            )
        return picture


def shine(image: Image.Image, centre: Spot, radius: float, colour: Colour) -> None:
    """A soft light with a white heart, in pixels."""
    for share, tint in ((1, colour), (0.45, WHITE)):
        reach = max(round(radius * share), 2)
        image.paste(tint, (round(centre[0]) - reach, round(centre[1]) - reach), _halo_of(reach))
