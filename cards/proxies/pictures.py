"""Cards as pictures for screens."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from io import BytesIO
from math import ceil, sqrt

from django.utils.translation import gettext, ngettext
from PIL import Image, ImageDraw, ImageFont

from cards.catalog.faces.fitting import FONT_FOLDER
from cards.catalog.models import Revision
from cards.proxies import stamps
from cards.proxies.orders import Item, Options, Order
from cards.proxies.sheets.layout import CARD
from cards.proxies.sheets.press import STAMP_CACHE, Stamp
from cards.proxies.sheets.raster import rasterise

CARD_WIDTH = 744
"""300 dots per inch."""
BACKGROUND, TEXT, MUTED, BADGE = "#1a2032", "#ffffff", "#aab3c8", "#ffd25e"
_WIDEST = 6000


def height_at(width: int) -> int:
    return round(width * CARD[1] / CARD[0])


def pictures_of(faces: Sequence[Stamp], width: int) -> Iterator[tuple[int, Image.Image]]:
    """Each face's position in the list, and its picture."""
    positions = defaultdict(list)
    for position, face in enumerate(faces):
        positions[face].append(position)
    for face, picture in rasterise(stamps.press(), faces, width):
        sized = picture.crop((0, 0, width, height_at(width)))
        yield from ((position, sized) for position in positions[face])


def png(image: Image.Image) -> bytes:
    encoded = BytesIO()
    image.save(encoded, "PNG", compress_level=3)
    return encoded.getvalue()


def font(name: str, size: int) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FOLDER / f"{name}.woff2", size)


def shortened(text: str, face: ImageFont.FreeTypeFont, width: float) -> str:
    text = " ".join(text.split())
    while len(text) > 1 and face.getlength(text) > width:
        text = text[:-2] + "…"
    return text


def card_count(count: int) -> str:
    return ngettext("{count} card", "{count} cards", count).format(count=count)


def byline(summary: str) -> str:
    return f"{summary} · " + gettext("Shipyard, an unofficial tool for Future Invaders")


def _in_reserve(count: int) -> str:
    return gettext("{count} in reserve").format(count=count)


def _corners(width: int) -> Image.Image:
    mask = Image.new("L", (width * 2, height_at(width) * 2))
    ImageDraw.Draw(mask).rounded_rectangle((0, 0, mask.width - 1, mask.height - 1), width * 0.095, 255)
    return mask.reduce(2)


def card_png(revision: Revision, language: str) -> bytes:
    face = stamps.face_stamp(revision, Options(language=language))

    def draw() -> bytes:
        [(_, picture)] = pictures_of([face], CARD_WIDTH)
        picture.putalpha(_corners(CARD_WIDTH))
        return png(picture)

    return STAMP_CACHE.get_or_make(f"png:{stamps.press().key(face)}", draw)


def list_png(order: Order) -> bytes:
    """Each distinct card once with its count."""
    items = sorted(
        (item for item in order.items if item.copies), key=lambda item: (item.label, not item.main)
    )
    faces = [stamps.face_stamp(item.revision, order.options) for item in items]
    counts = [_count(item) for item in items]
    reserves = sum(map(_reserves, items))
    summary = byline(card_count(order.size - reserves) + (f" + {_in_reserve(reserves)}" if reserves else ""))
    key = repr((order.title, summary, counts, [stamps.press().key(face) for face in faces]))
    return STAMP_CACHE.get_or_make(key, lambda: png(_poster(order.title, summary, faces, counts)))


def _reserves(item: Item) -> int:
    return item.reserves if item.copies == item.main + item.reserves else 0


def _count(item: Item) -> str:
    reserves = _reserves(item)
    main = item.copies - reserves
    counts = [f"× {main}"] * bool(main) + [_in_reserve(reserves)] * bool(reserves)
    return " + ".join(counts) + (f" · {item.label[:14]}" if item.label else "")


def _poster(title: str, summary: str, faces: list[Stamp], counts: list[str]) -> Image.Image:
    rows = max(round(sqrt(len(faces) / 2.9)), 1)
    columns = max(ceil(len(faces) / rows), 4)
    width = min(300, _WIDEST // columns)
    gap, header = width // 16, 120
    across, down = width + gap, height_at(width) + width // 6
    poster = Image.new("RGB", (columns * across + 3 * gap, header + rows * down + gap), BACKGROUND)
    pen = ImageDraw.Draw(poster)
    heading, plain, badge = (
        font(name, size)
        for name, size in (("oxanium-700", 50), ("barlow-400", 28), ("barlow-700", width // 11))
    )
    pen.text((2 * gap, 20), shortened(title, heading, poster.width - 4 * gap), TEXT, heading)
    pen.text((2 * gap, 70), summary, MUTED, plain)
    corners = _corners(width)
    for position, picture in pictures_of(faces, width):
        x, y = 2 * gap + position % columns * across, header + position // columns * down
        poster.paste(picture, (x, y), corners)
        pen.text(
            (x + width / 2, y + picture.height + width / 14), counts[position], BADGE, badge, anchor="mm"
        )
    return poster
