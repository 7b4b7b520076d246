"""A list as a picture whose names can be read in a chat, where it shows at a third of its size."""

from math import ceil

from django.utils.translation import gettext, ngettext
from PIL import Image, ImageDraw

from cards.proxies.orders import Item, Order
from cards.proxies.pictures import BACKGROUND, BADGE, MUTED, TEXT, byline, card_count, font, png, shortened
from engine.cards import CardType
from engine.terms import type_in_plural

MOST_LINES = 60
WIDTH, LEAST_HEIGHT = 1200, 630
_MARGIN, _HEADER, _LINE = 32, 150, 54
_COLUMN = (WIDTH - 3 * _MARGIN) // 2
_BAND = "#2a334d"
_FACTIONS = {"terran": "#ff9c42", "invader": "#c8966a", "organic": "#6fd06f", "neutral": "#bd8cff"}

Line = str | tuple[int, Item]
"""A heading, or a card with its copies."""


def lines_of(order: Order) -> list[Line]:
    items = sorted(order.items, key=lambda item: (len(item.revision.cost), item.revision.shown_name))
    parts = [
        (
            type_in_plural(kind),
            [(item.main, item) for item in items if item.main and item.revision.type == kind],
        )
        for kind in CardType
    ]
    parts.append((gettext("Reserves"), [(item.reserves, item) for item in items if item.reserves]))
    lines: list[Line] = []
    for name, cards in parts:
        if cards:
            lines += [f"{name} · {sum(copies for copies, _ in cards)}", *cards]
    if len(lines) > MOST_LINES:
        left_out = sum(line[0] for line in lines[MOST_LINES - 1 :] if not isinstance(line, str))
        lines[MOST_LINES - 1 :] = [
            ngettext("…and {count} more card", "…and {count} more cards", left_out).format(count=left_out)
        ]
    return lines


def listing_png(order: Order) -> bytes:
    lines = lines_of(order)
    rows = ceil(len(lines) / 2)
    if rows and isinstance(lines[rows - 1], str):
        rows += 1  # A heading stays with its first card.
    picture = Image.new("RGB", (WIDTH, max(_HEADER + rows * _LINE + _MARGIN, LEAST_HEIGHT)), BACKGROUND)
    pen = ImageDraw.Draw(picture)
    title, plain, bold = font("oxanium-700", 60), font("barlow-400", 32), font("barlow-700", 38)
    pen.text((_MARGIN, 28), shortened(order.title, title, WIDTH - 2 * _MARGIN), TEXT, title)
    size = sum(item.main for item in order.items)
    pen.text((_MARGIN, 90), byline(card_count(size)), MUTED, plain)
    for position, line in enumerate(lines):
        left, top = _MARGIN + position // rows * (_COLUMN + _MARGIN), _HEADER + position % rows * _LINE
        middle = top + _LINE // 2 - 3
        if isinstance(line, str):
            pen.text((left, middle), line, MUTED, plain, anchor="lm")
            continue
        copies, card = line[0], line[1].revision
        pen.rounded_rectangle((left, top, left + _COLUMN, top + _LINE - 6), 8, _BAND)
        pen.text((left + 30, middle), str(copies), BADGE, bold, anchor="mm")
        pen.text((left + _COLUMN - 12, middle), card.cost, MUTED, plain, anchor="rm")
        name = shortened(card.shown_name, bold, _COLUMN - 84 - plain.getlength(card.cost))
        pen.text((left + 62, middle), name, _FACTIONS.get(card.faction, TEXT), bold, anchor="lm")
    return png(picture)
