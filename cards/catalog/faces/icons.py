"""Resource, type and stat icons. Each has an outline of its own, so none depends on its colour."""

from functools import cache
from typing import NamedTuple

from django.utils.html import format_html
from django.utils.safestring import SafeString, mark_safe
from django.utils.translation import get_language

from cards.catalog.data import field_name
from engine.resources import NAMES
from engine.terms import term

TYPE_LETTERS = {"ship": "S", "structure": "B", "action": "A", "reaction": "R", "add-on": "add-on"}


class Icon(NamedTuple):
    label: str
    colour: str
    outline: str
    detail: str = ""
    """Drawn in white over the outline. Both are SVG paths in a square of 20."""


ICONS = {
    "T": Icon(
        NAMES["T"],
        "#e8690b",
        "M10 0C13 5 17.3 8.5 17.3 12.7a7.3 7.3 0 0 1-14.6 0C2.7 8.5 7 5 10 0z",
        "M5 12.5h2a3.3 3.3 0 0 0 3.2 3.2v2A5.3 5.3 0 0 1 5 12.5z",
    ),
    "I": Icon(
        NAMES["I"],
        "#96602f",
        "M3 3h2V.5h2.2V3h1.7V.5h2.2V3h1.7V.5H15V3h2v2h2.5v2.2H17v1.7h2.5v2.2H17v1.7h2.5V15H17v2h-2"
        "v2.5h-2.2V17h-1.7v2.5H8.9V17H7.2v2.5H5V17H3v-2H.5v-2.2H3v-1.7H.5V8.9H3V7.2H.5V5H3z",
        "M6.5 6.5h7v7h-7zM8.5 8.5v3h3v-3z",
    ),
    "O": Icon(
        NAMES["O"],
        "#259b45",
        "M19 1c.8 11-3 18.5-14 16.5L2.5 20 .5 18 2.7 15.3C.5 4 8 .5 19 1z",
        "M4.5 14.5 15 5 6 16z",
    ),
    "P": Icon(
        NAMES["P"],
        "#667280",
        "M5 1.3h10L20 10l-5 8.7H5L0 10z",
        "M10 6a4 4 0 0 1 0 8 4 4 0 0 1 0-8z",
    ),
    "X": Icon(
        NAMES["X"],
        "#8e4ee0",
        "M10 .7a9.3 9.3 0 0 1 0 18.6A9.3 9.3 0 0 1 10 .7z",
        "M10 3.5 11.9 8.1 16.5 10 11.9 11.9 10 16.5 8.1 11.9 3.5 10 8.1 8.1z",
    ),
    "S": Icon("ship", "", "M10 0l3.5 9L19 15v4l-6-2.5L10 20l-3-3.5L1 19v-4l5.5-6z"),
    "B": Icon("structure", "", "M1 19V9h4V5h3.5V0h3v5H15v4h4v10h-6.5v-6h-5v6z"),
    "A": Icon("action", "", "M13 0 2.5 11.5h6L7 20 17.5 8h-6z"),
    "R": Icon("reaction", "", "M8 0v4h3.5a7.5 7.5 0 0 1 0 15H4v-4h7.5a3.5 3.5 0 0 0 0-7H8v4L.5 6z"),
    "add-on": Icon("add-on", "", "M7.5 1h5v6.5H19v5h-6.5V19h-5v-6.5H1v-5h6.5z"),
    "weapons": Icon(
        "weapons",
        "white",
        "M10 2a8 8 0 0 1 0 16 8 8 0 0 1 0-16zm0 2.2a5.8 5.8 0 0 0 0 11.6 5.8 5.8 0 0 0 0-11.6z"
        "M9 0h2v7.5H9zM9 12.5h2V20H9zM0 9h7.5v2H0zM12.5 9H20v2h-7.5z",
    ),
    "durability": Icon("durability", "white", "M10 0l8.5 3v6c0 5.5-3.5 9-8.5 11C5 18 1.5 14.5 1.5 9V3z"),
}
MAX_REPEATED = 10


def icon(key: str) -> SafeString:
    return _icon(key, get_language())


@cache
def _icon(key: str, language: str) -> SafeString:
    label, colour, outline, detail = ICONS[key]
    return format_html(
        '<svg class="icon" viewBox="0 0 20 20" role="img" aria-label="{}"><path fill="{}" d="{}"/>{}</svg>',
        field_name(label) if key in ("weapons", "durability") else term(label).lower(),
        colour or "currentColor",
        outline,
        format_html('<path fill="#fff" d="{}"/>', detail) if detail else "",
    )


def resource_marks(letters: str) -> list[str]:
    """A cost as single letters; a longer one than fits a card is counted, as in `12×`, `T`."""
    if len(letters) <= MAX_REPEATED:
        return list(letters)
    return [mark for letter in dict.fromkeys(letters) for mark in (f"{letters.count(letter)}×", letter)]


def resources_html(letters: str) -> SafeString:
    marks = (icon(mark) if mark in NAMES else format_html("{}", mark) for mark in resource_marks(letters))
    return mark_safe("".join(marks))


def in_black(html: SafeString) -> SafeString:
    """The same markup with its icons in black ink."""
    black: str = html
    for each in ICONS.values():
        black = black.replace(f'<path fill="{each.colour}"', '<path fill="#000"')
    return mark_safe(black)
