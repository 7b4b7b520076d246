"""An order as sheets of paper."""

from pathlib import Path
from typing import BinaryIO

from django.utils.translation import override

from cards.catalog.faces.html import Locate
from cards.proxies import stamps
from cards.proxies.extras import extras_for
from cards.proxies.orders import Order
from cards.proxies.sheets.imposing import Pile, impose, write_pdf


def piles_of(order: Order, where: Locate = stamps.locate) -> list[Pile]:
    piles = []
    for label, items in order.by_label().items():
        faces = [
            stamp
            for item in items
            if item.copies
            for stamp in [stamps.face_stamp(item.revision, order.options, where)] * item.copies
        ]
        piles.append(Pile([*faces, *extras_for(label or order.title, items, order.options)], label))
    return piles


def write_sheets(target: Path | BinaryIO, order: Order) -> int:
    """Returns the number of pages."""
    layout = order.options.layout
    with override(order.options.language):
        pages = impose(piles_of(order), layout, stamps.back_stamp(order.options))
    write_pdf(target, pages, stamps.press(), layout, order.title)
    return len(pages)
