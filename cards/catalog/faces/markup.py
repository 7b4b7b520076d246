"""Card text is untrusted: only bold, italics, line breaks and icons are read as markup."""

import html
import re
from itertools import groupby
from typing import NamedTuple

from django.utils.html import escape
from django.utils.safestring import SafeString, mark_safe

from cards.catalog.faces.icons import icon

_MARKUP = re.compile(r"(</?[bi]>|<br\s{0,3}/?>|\r?\n|\[[TIOPXSBAR]\])", re.IGNORECASE | re.ASCII)
_LONGEST_PRICE = 10
"""So many icons stay on one row. More might not fit it."""


class Run(NamedTuple):
    text: str
    bold: bool = False
    italic: bool = False
    is_icon: bool = False


Line = list[Run]


def parse(text: str) -> list[Line]:
    lines: list[Line] = [[]]
    active = {"b": False, "i": False}
    for position, piece in enumerate(_MARKUP.split(text.strip())):
        tag = piece.lower().strip("</>")
        if position % 2 == 0:
            if piece:
                lines[-1].append(Run(html.unescape(piece), active["b"], active["i"]))
        elif piece[0] == "[":
            lines[-1].append(Run(piece[1].upper(), is_icon=True))
        elif tag in active:
            active[tag] = piece[1] != "/"
        else:
            lines.append([])
    return lines


def _run_html(run: Run) -> str:
    if run.is_icon:
        return icon(run.text)
    text: str = escape(run.text)
    if run.italic:
        text = f"<i>{text}</i>"
    return f"<b>{text}</b>" if run.bold else text


def line_html(line: Line) -> SafeString:
    parts = []
    for is_icon, group in groupby(line, key=lambda run: run.is_icon):
        runs = list(map(_run_html, group))
        is_price = is_icon and 1 < len(runs) <= _LONGEST_PRICE
        parts += ['<span class="icon-run">', *runs, "</span>"] if is_price else runs
    return mark_safe("".join(parts))


def text_html(text: str) -> SafeString:
    return mark_safe("<br>".join(map(line_html, parse(text))))


def plain_text(text: str) -> str:
    return "\n".join(
        "".join(f"[{run.text}]" if run.is_icon else run.text for run in line) for line in parse(text)
    )
