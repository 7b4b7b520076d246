"""Chooses type sizes by measuring text in the face's own fonts. Lengths are millimetres, as in face.css."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from pathlib import Path
from typing import NamedTuple

from PIL import ImageFont

import fi_site
from cards.catalog.faces.markup import Line, Run

FONT_FOLDER = Path(fi_site.__file__).parent / "static" / "fonts"
SIZES = (42, 38, 35, 32, 30, 28, 26, 24, 22, 20, 18, 16, 14, 12, 10)
"""The classes `size-N` of face.css, in tenths of a millimetre."""
SMALLEST_LEGIBLE = 18  # 5.1 points
LINE_HEIGHT = 1.2
PARAGRAPH_GAP = 0.35
ICON_WIDTH = 1.15
# Browsers and WeasyPrint kern and round a little differently, so these are short of the real boxes.
TEXT_WIDTH, NAME_WIDTH, NAME_HEIGHT, PIPS_WIDTH = 52.5, 52.5, 6.8, 46
LAYOUTS = {"roomy": (25.5, 26), "wordy": (39.5, 22), "dense": (55.7, SMALLEST_LEGIBLE)}
"""For each, the height of its text and its smallest size. The art gives way before the text gets small."""
_WORDS = re.compile(r"[ \t]+|[^ \t]+")
_FRENCH_SPACE = re.compile("(?<=«) | (?=[:;!?»])")
"""As people type it. A row must not break there."""


class TextFit(NamedTuple):
    layout: str
    size: int
    lines: list[Line]


@cache
def _font(name: str) -> ImageFont.FreeTypeFont:
    return ImageFont.truetype(FONT_FOLDER / f"{name}.woff2", 1000, layout_engine=ImageFont.Layout.BASIC)


def is_in_our_fonts(text: str) -> bool:
    """They cover the Western European languages. The rest is left to the fonts of the machine."""
    return all(character <= "ÿ" or character in "Œœ‘’“”•–—…€−™" for character in text)


@lru_cache(maxsize=4096)
def _advance(character: str, font: str) -> float:
    if is_in_our_fonts(character):
        return _font(font).getlength(character) / 1000
    return 1.3  # Some other font will draw it: allow for the widest.


def _words(line: Line, font: str | None = None) -> list[float]:
    """The width in ems of each stretch between spaces."""
    widths = [0.0]
    for run in line:
        if run.is_icon:
            widths[-1] += ICON_WIDTH
            continue
        style = font or ("barlow-700" if run.bold else "barlow-400-italic" if run.italic else "barlow-400")
        for word in _WORDS.findall(run.text):
            if word[0] in " \t":
                widths.append(0)
            else:
                widths[-1] += sum(_advance(character, style) for character in word)
    return [width for width in widths if width]


def _rows(words: list[float], width: float, space: float = 0.26) -> int:
    rows, used = 0, width
    for word in words:
        if used + space + word <= width:
            used += space + word
        else:
            # A word longer than a row is broken, and wastes up to a letter on each.
            broken, used = divmod(word, width - 1) if word > width else (0, word)
            rows += 1 + int(broken)
    return rows


def _height(paragraphs: list[list[float]], size: int) -> float:
    rows = sum(_rows(words, TEXT_WIDTH * 10 / size) for words in paragraphs)
    return (rows * LINE_HEIGHT + (len(paragraphs) - 1) * PARAGRAPH_GAP) * size / 10


def text_height(lines: list[Line], size: int) -> float:
    return _height([_words(line) for line in lines], size)


def _fits(lines: list[Line], smallest: int | None = None) -> Iterator[TextFit]:
    paragraphs = [_words(line) for line in lines]
    for layout, (height, floor) in LAYOUTS.items():
        floor = smallest if smallest and layout == "dense" else floor
        for size in SIZES:
            if floor <= size <= 35 and _height(paragraphs, size) <= height:
                yield TextFit(layout, size, lines)


def fit_text(lines: list[Line]) -> TextFit:
    """The roomiest setting that holds every word. The last resort runs the lines together, and goes tiny."""
    lines = [
        [run._replace(text=_FRENCH_SPACE.sub("\xa0", run.text)) for run in line]
        for line in lines
        if any(run.text.strip() for run in line)
    ]
    if fit := next(_fits(lines), None):
        return fit
    joined = [[run for line in lines for run in (Run(" • "), *line)][1:]]
    return next(_fits(joined, SIZES[-1]), TextFit("dense", SIZES[-1], joined))


def fit_name(name: str) -> int:
    words = _words([Run(name)], "oxanium-700")
    for size in SIZES:
        if _rows(words, NAME_WIDTH * 10 / size, space=0.28) * 1.05 * size / 10 <= NAME_HEIGHT:
            return size
    return SIZES[-1]


def fit_pips(marks: list[str]) -> int:
    """The size at which a cost and an income share the top of the card."""
    width = sum(ICON_WIDTH if len(mark) == 1 else 0.6 * len(mark) for mark in marks)
    return next((size for size in SIZES if width * size / 10 <= PIPS_WIDTH), SIZES[-1])
