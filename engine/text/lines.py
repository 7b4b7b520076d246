"""Cuts printed text into lines of rules, leaving out markup, flavour and reminder text."""

import html
import re
from collections.abc import Iterator
from dataclasses import dataclass

_BREAK = re.compile(r"<br\s*/?>|\r\n?", re.IGNORECASE)
_TAG = re.compile(r"(</?(?:b|i|strong|em)>)", re.IGNORECASE)
_ITALICS = {"<i>": True, "<em>": True, "</i>": False, "</em>": False}
_REMINDER = re.compile(r"\([^()]*\)")
_OLD_LINE_END = re.compile(r"\.\s+|\s[-–—]\s")
_LIST_OF_MODES = re.compile(
    r"(?<=\bchoose (?:one|two))\s[-–—]\s(?=(?:(?!\s[-–—]\s|\.\s).)*[,;] or )", re.IGNORECASE
)
"""This dash opens a list on one line, as a colon would."""
_CONTENT = re.compile(r"[^\s.\"“”«»'‘’]")


@dataclass(frozen=True, slots=True)
class Line:
    printed: str
    """The line as a player reads it: no tags, but reminder text included."""
    rules: str
    """The same characters in the same places, with reminder text blanked out."""
    shares_paragraph: bool
    """It follows another line after only a full stop or a dash."""


def rules_lines(text: str) -> list[Line]:
    return [line for paragraph in _paragraphs(text) for line in _sentences(paragraph)]


def _paragraphs(text: str) -> Iterator[str]:
    """Each paragraph without its tags, unless all of it is in italics."""
    italic = False
    paragraphs = _BREAK.sub("\n", text).split("\n")
    for number, paragraph in enumerate(paragraphs):
        plain = upright = ""
        for piece in _TAG.split(paragraph):
            if _TAG.fullmatch(piece):
                italic = _ITALICS.get(piece.lower(), italic)
            else:
                plain += piece
                upright += "" if italic else piece
        if _CONTENT.search(upright):
            yield html.unescape(plain)
        # Italics that are never closed must not swallow the rules below them.
        italic = italic and any("</i>" in later.lower() for later in paragraphs[number + 1 :])


def _sentences(paragraph: str) -> Iterator[Line]:
    rules, found = paragraph, 1
    while found:
        rules, found = _REMINDER.subn(lambda reminder: "\0" * len(reminder[0]), rules)
    start = 0
    stops = [
        stop.span() for stop in _OLD_LINE_END.finditer(rules) if not _LIST_OF_MODES.match(rules, stop.start())
    ]
    for end, following in [*stops, (len(rules), 0)]:
        printed = paragraph[start:end].strip()
        first = paragraph.index(printed, start)
        line = Line(printed, rules[first : first + len(printed)].replace("\0", " "), start > 0)
        if _CONTENT.search(line.rules):
            yield line
        start = following
