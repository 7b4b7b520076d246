"""The lines of a list that are not cards, in English and French."""

# English: words that are looked for in a list, in both languages.

import re
from enum import Enum, auto

from rapidfuzz import fuzz

from cards.catalog.folding import fold


class Heading(Enum):
    MAIN = auto()
    RESERVES = auto()
    MAYBE = auto()
    """Cards that are being thought about, and are in neither."""
    GROUP = auto()
    """A type, a faction or a lone column's header, which leaves the section as it is."""
    ABOUT = auto()


SECTIONS = (Heading.MAIN, Heading.RESERVES, Heading.MAYBE)

_TYPE = "ships?|vaisseaux?|structures?|actions?|reactions?|add-?ons?"
_FACTION = "terrans?|terriens?|invaders?|envahisseurs?|organics?|organiques?|pirates?|neutrals?|neutres?"
_WORDS = {
    Heading.MAIN: r"deck ?(?:list)?|(?:\d+ )?main ?(?:board|deck|arsenal)?|arsenal|(?:arsenal )?principal"
    "|pool|picks",
    Heading.RESERVES: r"(?:\d+ )?(?:reserves?|side ?(?:board|deck)?|sb)",
    Heading.MAYBE: "maybe ?(?:board|later|list)?|considering|consider|under consideration|cuts?|removed"
    "|dropped|wish ?list|peut-etre|plus tard|retirees?"
    "|not (?:in (?:the )?(?:deck|arsenal)|included|used)|unused",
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
_RESERVES_WORD = re.compile(r"\b(?:reserves?|side ?board)\b")
_RESERVES_FIRST = re.compile(rf"(?:(?:my|the|our|mes|ma|les?|la) )?{_RESERVES_WORD.pattern}")
_NONE = re.compile(r"\b(?:no|none|not|without|sans|pas|aucune?)\b")
_QUALIFIER = re.compile(
    r" ?[(\[].*| - .*|: \D.*| (?:vs|versus|against|contre|for|pour|options|plan|ideas)\b.*"
)
_ROLE = re.compile(
    rf"\b(?:{_TYPE}|{_FACTION}|removal|ramp|draw|economy|income|resources?|threats?|finishers?|attackers?"
    r"|blockers?|defen[cs]e|offen[cs]e|support|utility|burn|combo|core|early|mid|late|cheap|big|small"
    r"|cost|drops?)\b"
)
_ASIDE = re.compile(
    r"\b(?:maybe|later|cuts?|out|removed?|old|wish\w*|consider\w*|test\w*|try|ideas?|extras?|spares?|bench"
    r"|swaps?|vs|versus|against|contre|option\w*|alternat\w+|possible|candidates?|buy|missing|not"
    r"|upgrades?|backups?)\b"
)
_TYPO_LIKENESS = 80
_FRAME = ' #/=*_-~[]():;,.?!"<>'


def heading_in(text: str) -> Heading | None:
    """Also finds one that is underlined, counted or in a comment: `== Ships (12) ==`, `// Sideboard`."""
    words = fold(text[:80]).strip(_FRAME)
    return next((heading for heading, pattern in _HEADINGS.items() if pattern.fullmatch(words)), None)


def loose_heading_in(text: str) -> Heading | None:
    """For a line that is no card: `# Reserves (against pirates)`, `Resreves:`."""
    words = _QUALIFIER.sub("", fold(text[:200]).lstrip(_FRAME)).strip(_FRAME)
    heading = heading_in(words)
    if (
        heading is None
        and max(fuzz.ratio(words, each) for each in ("reserves", "sideboard")) >= _TYPO_LIKENESS
    ):
        heading = Heading.RESERVES
    return None if heading is Heading.RESERVES and _NONE.search(fold(text)) else heading


def own_heading(text: str, is_first: bool, follows_group: bool) -> Heading | None:
    """What a heading in the writer's own words does, or None if its cards may not be the main arsenal's."""
    words = fold(text)
    if heading := loose_heading_in(text):
        return heading
    if _starts_with_reserves(text):
        return None if is_first else Heading.RESERVES
    if mentions_reserves(text):
        return Heading.GROUP if is_first and _NONE.search(words) else None
    if _ASIDE.search(words):
        return Heading.GROUP if is_first and len(words.split()) > 3 else None
    return Heading.GROUP if is_first or follows_group or _ROLE.search(words) else None


def section_marked(marks: str) -> Heading | None:
    """Where a card's categories put it, if not in Main: `Ramp,Sideboard`, `Maybeboard{noDeck}`."""
    headings = {heading_in(mark) for mark in re.split(r"[,;{]", marks[:200])}
    if Heading.RESERVES in headings:
        return Heading.RESERVES
    return Heading.MAYBE if Heading.MAYBE in headings or "{nodeck}" in marks.lower() else None


def may_be_heading(comment: str, is_first: bool) -> bool:
    """Whether a comment may take the cards below it out of the main arsenal: `// Cards I cut`."""
    words = fold(comment[:200]).strip(_FRAME)
    sets_aside = (mentions_reserves(words) and not _NONE.search(words)) or _ASIDE.search(words)
    return _starts_with_reserves(words) or bool(sets_aside and not is_first and len(words.split()) <= 4)


def _starts_with_reserves(text: str) -> bool:
    words = fold(text[:200]).lstrip(_FRAME)
    return bool(_RESERVES_FIRST.match(words) and not _NONE.search(words))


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
