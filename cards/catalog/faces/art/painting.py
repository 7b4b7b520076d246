from math import cos, sin
from random import Random

from PIL import Image

from cards.catalog.faces.art import sky
from cards.catalog.faces.art.canvas import Canvas, Pose
from cards.catalog.faces.art.palettes import PALETTES, WHITE, mix
from cards.catalog.faces.art.scenes import SCENES
from cards.catalog.faces.art.ships import ship
from cards.catalog.faces.art.subjects import BACK, Subject
from cards.catalog.faces.art.yard import Yard
from cards.catalog.faces.diskcache import DiskCache
from cards.catalog.faces.images import encode_jpeg

EDITION = 3
"""Part of every picture's address: raise it when the drawing changes, as browsers keep them for good."""
SIZE = (696, 440)
"""The face's window at 300 dots per inch."""
BACK_SIZE = (696, 992)
ART_CACHE = DiskCache("art", max_bytes=200 * 2**20, max_days=180)


def art_jpeg(subject: Subject) -> bytes:
    return ART_CACHE.get_or_make(f"{EDITION}:{subject}", lambda: encode_jpeg(paint(subject), 86, "4:2:0"))


def paint(subject: Subject) -> Image.Image:
    if subject == BACK:
        return _paint_back()
    rng = Random(subject.seed)
    main, second = rng.sample(PALETTES[subject.faction].skies, 2)
    angle = rng.uniform(-1.8, -0.6)
    sun = (cos(angle), sin(angle))
    picture = sky.nebula(rng, SIZE, main, second, sun)
    side = rng.choice([-1, 1])
    horizon = ((side * rng.uniform(0.2, 0.7), rng.uniform(1.1, 1.3)), rng.uniform(1, 1.15))
    neighbour = ((side * rng.uniform(0.5, 0.8), rng.uniform(-0.3, 0.35)), rng.uniform(0.18, 0.55))
    if place := rng.choice([horizon, neighbour, neighbour, None]):
        sky.planet(picture, rng, *place, mix(main, WHITE, 0.35), second, sun)
    yard = Yard(subject.faction, rng)
    canvas = Canvas(picture, rng, sun, main, yard.glow)
    SCENES[subject.motif](canvas, yard)
    picture = canvas.finish()
    return picture.transpose(Image.Transpose.FLIP_LEFT_RIGHT) if rng.random() < 0.5 else picture


def _paint_back() -> Image.Image:
    rng, sun = Random(4), (0.6, -0.8)
    picture = sky.nebula(rng, BACK_SIZE, (40, 60, 170), (130, 40, 170), (3, -3))
    sky.planet(picture, rng, (0, 1.95), 1.45, (40, 70, 140), (20, 50, 130), sun)
    yard = Yard("invader", rng)
    canvas = Canvas(picture, rng, sun, (90, 80, 220), yard.glow)
    for spot, scale in (((-0.6, -0.2), 0.22), ((0.62, 0.42), 0.22), ((0, 0.12), 0.6)):
        canvas.model(ship(yard, "light"), Pose(spot, scale, 1.1, 0.6))
    return canvas.finish()
