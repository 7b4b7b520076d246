"""The first sheet of an order and its totals, from the layout and faces that the PDF will use."""

from dataclasses import dataclass
from itertools import chain, islice, repeat

from django.utils.safestring import SafeString, mark_safe

from cards.catalog.faces.html import on_screen
from cards.proxies import stamps
from cards.proxies.extras import extras_for
from cards.proxies.orders import Order
from cards.proxies.sheets.layout import CARD, Layout, Place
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
        (items, list(extras_for(label or order.title, items, options)))
        for label, items in order.by_label().items()
    ]
    sizes = [sum(item.copies for item in items) + len(extras) for items, extras in groups]
    items, extras = next((group for group, size in zip(groups, sizes, strict=True) if size), ([], []))
    copies = chain.from_iterable(repeat(item.revision, item.copies) for item in items)
    faces = [
        stamps.face_stamp(revision, options, on_screen) for revision in islice(copies, len(layout.places))
    ]

    slots = []
    for stamp, place in zip([*faces, *extras], layout.places, strict=False):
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
    sheets = sum(map(layout.sheets_for, sizes))
    return Preview(layout, slots, order.size, sum(sizes) - order.size, sheets, stamps.remarks(order), refusal)
