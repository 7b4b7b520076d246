"""The first sheet of an order and its totals, from the layout and faces that the PDF will use."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import repeat

from django.utils.safestring import SafeString, mark_safe

from cards.catalog.faces.html import on_screen
from cards.proxies import stamps
from cards.proxies.extras import extras_for
from cards.proxies.orders import Order
from cards.proxies.sheets.layout import CARD, Layout, Place
from cards.proxies.sheets.press import Stamp
from fi_site.errors import Refused


@dataclass(frozen=True)
class Slot:
    html: SafeString
    place: Place
    bleed: tuple[float, float, float, float] | None
    """Left, top, width and height."""
    bleed_colour: str


@dataclass(frozen=True)
class Preview:
    layout: Layout
    slots: list[Slot]
    cards: int
    extras: int
    sheets: int
    remarks: list[str]
    refusal: str

    @property
    def pages(self) -> int:
        return self.sheets * (1 if self.layout.backs == "none" else 2)


def preview_of(order: Order) -> Preview:
    options, layout = order.options, order.options.layout
    groups = [
        (items, extras_for(label or order.title, items, options)) for label, items in order.by_label().items()
    ]
    size = order.size + sum(len(extras) for _, extras in groups)

    def in_order() -> Iterator[Stamp]:
        for items, extras in groups:
            for item in items:
                if item.copies:
                    yield from repeat(stamps.face_stamp(item.revision, options, on_screen), item.copies)
            yield from extras

    slots = []
    for stamp, place in zip(in_order(), layout.places, strict=False):
        width, height = (side + 2 * layout.bleed for side in place.extent(CARD))
        box = (place.x - width / 2, place.y - height / 2, width, height)
        slots.append(
            Slot(
                mark_safe(stamp.html),
                place,
                box if stamp.bleed else None,
                "#" + bytes(stamp.bleed or ()).hex(),
            )
        )
    try:
        order.check()
        refusal = ""
    except Refused as error:
        refusal = str(error)
    sheets = layout.sheets_for(size)
    return Preview(layout, slots, order.size, size - order.size, sheets, stamps.remarks(order), refusal)
