"""An order as a saved object for Tabletop Simulator, and the sheets of faces that it points to."""

# English: the keys and the kinds of object are the game's own.

from collections.abc import Callable, Iterator
from dataclasses import replace
from typing import Any

from django.utils.translation import gettext
from PIL import Image

from cards.catalog.faces.images import encode_jpeg
from cards.catalog.faces.markup import plain_text
from cards.catalog.models import Revision
from cards.proxies import stamps
from cards.proxies.orders import Order
from cards.proxies.pictures import height_at, pictures_of
from cards.proxies.sheets.press import Stamp

COLUMNS, ROWS = 10, 7
_SLOTS = COLUMNS * ROWS
_CARD_WIDTH = 408
BACK = 0
"""The number of the back's image. Sheets of faces count from 1."""


def _sheets(order: Order) -> list[list[Revision]]:
    revisions = order.revisions
    return [revisions[start : start + _SLOTS] for start in range(0, len(revisions), _SLOTS)]


def _grid(cards: int) -> tuple[int, int]:
    """The game wants at least two columns and two rows."""
    return max(min(cards, COLUMNS), 2), max(-(-cards // COLUMNS), 2)


def _image(faces: list[Stamp], columns: int, rows: int) -> bytes:
    height = height_at(_CARD_WIDTH)
    sheet = Image.new("RGB", (columns * _CARD_WIDTH, rows * height))
    for slot, picture in pictures_of(faces, _CARD_WIDTH):
        sheet.paste(picture, (slot % columns * _CARD_WIDTH, slot // columns * height))
    return encode_jpeg(sheet, quality=88)


def images(order: Order) -> Iterator[bytes]:
    """The back, then each sheet."""
    yield _image([stamps.back_stamp(order.options)], 1, 1)
    for sheet in _sheets(order):
        yield _image([stamps.face_stamp(revision, order.options) for revision in sheet], *_grid(len(sheet)))


def _piles(order: Order) -> Iterator[tuple[str, list[Revision]]]:
    for label, items in order.by_label().items():
        main = [
            replace(item, copies=min(item.copies, item.main) if item.reserves else item.copies)
            for item in items
        ]
        name = label or order.title
        yield name, [item.revision for item in main for _ in range(item.copies)]
        rest = zip(items, main, strict=True)
        yield (
            gettext("{name} (reserves)").format(name=name),
            [item.revision for item, kept in rest for _ in range(item.copies - kept.copies)],
        )


def saved_object(order: Order, image_url: Callable[[int], str]) -> dict[str, Any]:
    decks = {}
    card_ids: dict[Revision, int] = {}
    for number, sheet in enumerate(_sheets(order), start=1):
        columns, rows = _grid(len(sheet))
        decks[str(number)] = {
            "FaceURL": image_url(number),
            "BackURL": image_url(BACK),
            "NumWidth": columns,
            "NumHeight": rows,
            "BackIsHidden": True,
            "UniqueBack": False,
        }
        card_ids |= {revision: number * 100 + slot for slot, revision in enumerate(sheet)}

    objects: list[dict[str, Any]] = []
    for name, pile in _piles(order):
        place = {"posX": 3 * len(objects), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180}
        transform = place | {"scaleX": 1, "scaleY": 1, "scaleZ": 1}
        cards = [
            {
                "Name": "Card",
                "CardID": card_ids[revision],
                "Nickname": revision.name_in(order.options.language),
                "Description": plain_text(revision.text_in(order.options.language)),
                "Transform": transform,
            }
            for revision in pile
        ]
        if len(cards) == 1:  # The game has no deck of one card.
            objects.append(cards[0] | {"CustomDeck": decks})
        elif cards:
            objects.append(
                {
                    "Name": "DeckCustom",
                    "Nickname": name,
                    "Transform": transform,
                    "DeckIDs": [card_ids[revision] for revision in pile],
                    "CustomDeck": decks,
                    "ContainedObjects": cards,
                }
            )
    return {"ObjectStates": objects}
