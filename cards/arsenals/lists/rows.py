"""What the readers of each shape have in common."""

import re
from dataclasses import dataclass, field
from enum import StrEnum
from typing import NamedTuple
from zlib import crc32

from django.utils.translation import (
    gettext,
    pgettext,
)
from rapidfuzz import fuzz

from cards.catalog.folding import fold
from cards.catalog.models import Card

TYPO_LIKENESS = 85
_SMALL_NUMBER = re.compile(r"(?<!\w)[x×]?\d{1,2}[x×]?(?!\w)")


class Spelling(NamedTuple):
    """One way to understand a line, which holds if a card has that name."""

    name: str
    copies: int | None = None
    release: str = ""


class Verdict(StrEnum):
    CARD = "card"
    UNREAD = "unread"
    TITLE = "title"
    HEADING = "heading"
    COMMENT = "comment"
    SKIPPED = "skipped"

    @property
    def label(self) -> str:
        return {
            Verdict.CARD: gettext("Card"),
            Verdict.UNREAD: pgettext("line", "Unread"),
            Verdict.TITLE: gettext("Title"),
            Verdict.HEADING: gettext("Heading"),
            Verdict.COMMENT: gettext("Comment"),
            Verdict.SKIPPED: pgettext("line", "Skipped"),
        }[self]


@dataclass(slots=True)
class Row:
    """A line of a list and what was made of it."""

    number: int
    text: str
    verdict: Verdict = Verdict.UNREAD
    card: Card | None = None
    main: int = 0
    reserves: int = 0
    name: str = ""
    """The part of the text that was taken for a name."""
    remark: str = ""
    suggestions: list[str] = field(default_factory=list)
    mention: str = ""
    """A card's name that stands among other words."""
    accepted: str = ""
    """The suggestion that the user took."""

    @property
    def offers(self) -> dict[str, str]:
        """The suggestions, by a key that lapses if the line is changed or moved."""
        line = f"{self.number} {self.text}"
        return {f"{crc32(ascii((line, name)).encode()):x}": name for name in self.suggestions}

    @property
    def is_typo(self) -> bool:
        """So near to a card's name that it must not pass for a title."""
        return any(fuzz.ratio(fold(self.name), fold(name)) >= TYPO_LIKENESS for name in self.suggestions)

    @property
    def counts_a_card(self) -> bool:
        """Such as a line copied from a chat, which must not pass for a title either."""
        return bool(self.mention and _SMALL_NUMBER.search(fold(self.text).replace(fold(self.mention), "")))

    def set_aside(self, verdict: Verdict, remark: str = "") -> None:
        self.verdict, self.remark = verdict, remark
        self.card, self.main, self.reserves, self.suggestions = None, 0, 0, []


@dataclass(slots=True)
class Sheet:
    """A whole list, line by line."""

    rows: list[Row]
    title: str = ""
    notes: str = ""
    format: str = ""
