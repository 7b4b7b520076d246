"""Nebulae, stars and planets."""

from functools import cache
from math import atan2, cos, degrees, radians, sin, sqrt
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from cards.catalog.faces.art.canvas import Spot, doubled, shine
from cards.catalog.faces.art.palettes import WHITE, Colour, dim, mix

Size = tuple[int, int]
_SMOOTH = Image.Resampling.BICUBIC
_QUICK = Image.Resampling.BILINEAR
_SPACE: Colour = (4, 5, 14)
_GLOBE = 160
_WINDOWS = 4
_SCATTERED = [min(50 + level * 13 // 10, 255) for level in range(256)]
_MIRRORS = (Image.Transpose.FLIP_LEFT_RIGHT, Image.Transpose.FLIP_TOP_BOTTOM, Image.Transpose.ROTATE_180)


@cache
def _clouds(cells: Size, octaves: int) -> Image.Image:
    """Random grids, each twice as fine and a little fainter than the last."""
    rng = Random(octaves)
    clouds = Image.frombytes("L", cells, rng.randbytes(cells[0] * cells[1]))
    for octave in range(1, octaves):
        cells = (cells[0] * 2, cells[1] * 2)
        detail = Image.frombytes("L", cells, rng.randbytes(cells[0] * cells[1]))
        clouds = Image.blend(clouds.resize(cells, _SMOOTH), detail, 0.42 * 0.66**octave)
    return clouds


def _noise(rng: Random, size: Size, cells: Size, octaves: int) -> Image.Image:
    """A window of so many cells, somewhere on clouds that are drawn once for all pictures."""
    clouds = _clouds((cells[0] * _WINDOWS, cells[1] * _WINDOWS), octaves)
    width, height = clouds.width // _WINDOWS, clouds.height // _WINDOWS
    left, top = rng.randrange(clouds.width - width), rng.randrange(clouds.height - height)
    window = clouds.crop((left, top, left + width, top + height))
    return window.transpose(rng.choice(_MIRRORS)).resize(size, _QUICK)


def _tinted(grey: Image.Image, *stops: Colour) -> Image.Image:
    """Stretches the greys over a gradient."""
    ramp = Image.frombytes("RGB", (len(stops), 1), bytes(channel for stop in stops for channel in stop))
    ramp = ramp.resize((256, 1), _QUICK, box=(0.5, 0, len(stops) - 0.5, 1))
    used = [level for level, count in enumerate(grey.histogram()) if count]
    darkest, span = used[0], used[-1] - used[0] or 1
    indexed = grey.point([(level - darkest) * 255 // span for level in range(256)])
    indexed.putpalette(ramp.tobytes())
    return indexed.convert("RGB")


@cache
def _clearing(size: Size) -> Image.Image:
    """Darkens the middle of the sky, so that the subject stands out."""
    return Image.radial_gradient("L").point(lambda distance: 160 - distance * 0.85).resize(size)


def nebula(rng: Random, size: Size, main: Colour, second: Colour, sun: Spot) -> Image.Image:
    half = (size[0] // 2, size[1] // 2)
    gas = _noise(rng, half, (4, 3), 7)
    sky = _tinted(
        gas, _SPACE, mix(_SPACE, main, 0.1), dim(main, 0.36), dim(main, 0.8), mix(main, WHITE, 0.45)
    )
    veil = _tinted(_noise(rng, half, (3, 3), 6), _SPACE, _SPACE, dim(second, 0.2), dim(second, 0.7))
    sky = ImageChops.screen(sky, veil)
    sky.paste((0, 0, 0), mask=_clearing(half))
    shine(
        sky,
        (half[0] * (0.5 + sun[0] * 0.55), half[1] * (0.5 + sun[1] * 0.6)),
        half[0] * 0.4,
        mix(main, WHITE, 0.4),
    )
    sky = doubled(sky)
    pen = ImageDraw.Draw(sky, "RGBA")
    for _ in range(240):
        pen.point(
            (rng.random() * size[0], rng.random() * size[1]),
            (255, 255, 255, int(50 + 205 * rng.random() ** 2)),
        )
    for _ in range(9):
        x, y, reach = rng.randrange(size[0]), rng.randrange(size[1]), 4 + 14 * rng.random() ** 3
        shine(sky, (x, y), reach, mix(second, WHITE, 0.6))
        pen.line(
            [(x - reach, y), (x + reach, y), (x, y), (x, y - reach), (x, y + reach)], (255, 255, 255, 70)
        )
    return sky


@cache
def _daylight() -> Image.Image:
    """How bright a globe is when the sun is to its right."""
    steps = [2 * (step + 0.5) / _GLOBE - 1 for step in range(_GLOBE)]
    light = (0.9 * x + 0.42 * sqrt(max(1 - x * x - y * y, 0)) for y in steps for x in steps)
    return Image.frombytes(
        "L", (_GLOBE, _GLOBE), bytes(int(14 + 241 * min(max(level, 0), 1)) for level in light)
    )


@cache
def _disc() -> Image.Image:
    disc = Image.new("L", (1800, 1800))
    ImageDraw.Draw(disc).ellipse((0, 0, 1799, 1799), 255)
    return disc.reduce(3)


@cache
def _atmosphere() -> Image.Image:
    """A band of light at five sixths of its radius, which is the globe's edge."""
    falloff = Image.radial_gradient("L").point(
        lambda distance: 255 * (0.92 ** (151 - distance) if distance < 151 else 0.8 ** (distance - 151))
    )
    return falloff.filter(ImageFilter.BoxBlur(1))


def planet(
    sky: Image.Image, rng: Random, at: Spot, radius: float, land: Colour, sea: Colour, sun: Spot
) -> None:
    unit = sky.width / 2
    x, y, reach = round(unit + at[0] * unit), round(sky.height / 2 + at[1] * unit), round(radius * unit)
    detail = (min(2 * reach, _GLOBE * 2),) * 2
    banded = rng.random() < 0.5
    ground = _noise(rng, detail, (2, 12) if banded else (5, 5), 5 if banded else 7)
    ground = _tinted(ground.rotate(rng.uniform(-30, 30), fillcolor=128), dim(sea, 0.5), sea, land, WHITE)
    daylight = _daylight().rotate(degrees(atan2(-sun[1], sun[0])), fillcolor=90)
    globe = Image.composite(ground, Image.new("RGB", detail), daylight.resize(detail, _QUICK))
    ringed = banded and radius < 0.45
    rings = _rings(rng, reach) if ringed else None
    if rings:
        corner = (x - rings[0].width // 2, y - rings[0].height // 2)
        sky.paste(mix(land, WHITE, 0.4), corner, rings[0])
    _stamp(sky, globe, (x, y), reach, _disc())
    air = ImageChops.multiply(
        _atmosphere(), daylight.point(_SCATTERED).resize((256, 256), Image.Resampling.NEAREST)
    )
    _stamp(sky, mix(sea, WHITE, 0.5), (x, y), round(reach * 1.2), air)
    if rings:
        sky.paste(mix(land, WHITE, 0.4), corner, rings[1])


def _stamp(
    sky: Image.Image, paint: Image.Image | Colour, centre: Size, reach: int, mask: Image.Image
) -> None:
    """Scales only the part that is in view, since a horizon is mostly outside it."""
    x, y = centre[0] - reach, centre[1] - reach
    left, top, right, bottom = (
        max(x, 0),
        max(y, 0),
        min(x + 2 * reach, sky.width),
        min(y + 2 * reach, sky.height),
    )

    width, height = right - left, bottom - top

    def visible(image: Image.Image, coarseness: int = 1) -> Image.Image:
        a, b, c, d = (edge * image.width / (2 * reach) for edge in (left - x, top - y, right - x, bottom - y))
        return image.resize((-(-width // coarseness), -(-height // coarseness)), _QUICK, box=(a, b, c, d))

    if isinstance(paint, Image.Image):
        # Its edge comes from the mask, so half the detail will do where it is enlarged anyway.
        paint = (
            doubled(visible(paint, 2)).crop((0, 0, width, height)) if reach > paint.width else visible(paint)
        )
    sky.paste(paint, (left, top), visible(mask))


def _rings(rng: Random, reach: int) -> tuple[Image.Image, Image.Image]:
    """Masks for a planet's rings: the far half and the near half."""
    side = 4 * reach
    bands = [rng.randrange(30, 190) for _ in range(14)]
    rings = Image.radial_gradient("L").point(
        lambda distance: bands[(distance - 120) // 4] if 120 <= distance < 176 else 0
    )
    rings = rings.resize((side, reach), _QUICK)
    halves, tilt = [], rng.uniform(-28, 28)
    height = int(abs(complex(side * sin(radians(tilt)), reach * cos(radians(tilt))))) + 2
    for top, bottom in ((0, reach // 2), (reach // 2, reach)):
        half = Image.new("L", (side, height))
        half.paste(rings.crop((0, top, side, bottom)), (0, (height - reach) // 2 + top))
        halves.append(half.rotate(tilt, _QUICK))
    return halves[0], halves[1]
