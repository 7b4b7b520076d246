"""The lines of a list that are not cards, in English and French."""

import re
from enum import Enum, auto

from cards.catalog.folding import fold


class Heading(Enum):
    MAIN = auto()
    RESERVES = auto()
    MAYBE = auto()
    """Cards that are being thought about, and are in neither."""
    GROUP = auto()
    """A type, a faction or a lone column's header, which leaves the section as it is."""
    ABOUT = auto()


_TYPE = "ships?|vaisseaux?|structures?|actions?|reactions?"
_FACTION = "terrans?|terriens?|invaders?|envahisseurs?|organics?|organiques?|pirates?|neutrals?|neutres?"
_WORDS = {
    Heading.MAIN: r"deck ?(?:list)?|(?:\d+ )?main ?(?:board|deck|arsenal)?|arsenal|(?:arsenal )?principal"
    "|pool|picks",
    Heading.RESERVES: r"(?:\d+ )?(?:reserves?|side ?(?:board|deck)?|sb)",
    Heading.MAYBE: "maybe(?:board)?|considering",
    Heading.GROUP: rf"(?:\d+ )?(?:{_TYPE})(?:(?: and | et |\W+)(?:{_TYPE}))?|{_FACTION}|other|autres"
    "|cards?|cartes?|(?:card )?names?|nom",
    Heading.ABOUT: "about",
}
_HEADINGS = {
    heading: re.compile(rf"(?:{words})(?: cards)?(?:\W+\d+(?: cards?| cartes?)?)?")
    for heading, words in _WORDS.items()
}
_FOOTER = re.compile(
    r"\d+ (?:cards?|cartes?|influence spent|agenda points?)(?: total| in total| au total)?(?: ?\(.*\))?\W*"
    r"|(?:grand |sub)?total(?: cards| cartes)?\b[\W\d]*(?:cards?|cartes?)?\W*"
    r"|cards up to .+|deck built on .+|sep=.?|```\w*|https?://\S+"
)
_RESERVES_WORD = re.compile(r"\b(?:reserves?|sideboard)\b")
_FRAME = ' #/=*_-~[]():;,."<>'


def heading_in(text: str) -> Heading | None:
    """Also finds one that is underlined, counted or in a comment: `== Ships (12) ==`, `// Sideboard`."""
    words = fold(text[:80]).strip(_FRAME)
    return next((heading for heading, pattern in _HEADINGS.items() if pattern.fullmatch(words)), None)


def mentions_reserves(text: str) -> bool:
    return _RESERVES_WORD.search(fold(text)) is not None


def is_footer(text: str) -> bool:
    return _FOOTER.fullmatch(fold(text[:200]).strip(' ,;"')) is not None


def is_rule(text: str) -> bool:
    """A line drawn across the page."""
    return not text.strip(" \t-=_*~—–─|:`")


def is_blank(text: str) -> bool:
    """Spreadsheets save an empty row as its separators."""
    return not any(fold(character) for character in text if character not in ',;"')
