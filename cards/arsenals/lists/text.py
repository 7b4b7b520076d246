"""Lists with one card to a line, as people type them and other tools export them."""

import re
from dataclasses import dataclass
from itertools import dropwhile, pairwise

from cards.arsenals.lists.headings import Heading, heading_in, is_blank, is_footer, is_rule, mentions_reserves
from cards.arsenals.lists.lookup import Lookup
from cards.arsenals.lists.rows import Row, Sheet, Spelling, Verdict
from cards.arsenals.lists.spellings import likeliest, spellings_of, stray_count
from cards.arsenals.models import CARD_LIMIT
from engine.formats import Format

_SIDEBOARD_PREFIX = re.compile(
    r"SB:\s*(?=\S)|(?:side(?:board)?|r[eé]serves?)\s?:\s*(?=\d+\s?[x×]?\s+(?!cards?\b|cartes?\b)\w)",
    re.IGNORECASE,
)
_NUMBERING = re.compile(r"(\d{1,4})[.)]\s+")
_NAME = re.compile(
    r"(?:(?:deck |arsenal )?name|(?:deck|arsenal)(?!\W*\d)|nom|title|titre)\s*:\s*(.+)", re.IGNORECASE
)
_ABOUT_NAME = re.compile(r"name (.+)", re.IGNORECASE)
_TALLY = re.compile(r"\((\d{1,4})(?: cards?| cartes?)?\)$")


@dataclass(slots=True)
class _Line:
    row: Row
    body: str
    block: int
    """Blank lines part a list into blocks."""
    prefixed: bool
    spellings: list[Spelling]
    count: int | None = None
    heading: Heading | None = None

    @property
    def is_entry(self) -> bool:
        return self.row.verdict in (Verdict.CARD, Verdict.UNREAD)

    @property
    def copies(self) -> int:
        return 1 if self.count is None else self.count


def read_text(texts: list[str], lookup: Lookup) -> Sheet:
    lines = _split(texts, lookup)
    lookup.expect(spelling for line in lines for spelling in line.spellings)
    for line in lines:
        _classify(line, lookup)
    _find_own_headings(lines)
    title = _find_title(lines)
    _place(lines)
    return Sheet([line.row for line in lines], title)


def _split(texts: list[str], lookup: Lookup) -> list[_Line]:
    lines, block, rank = [], 0, 0
    for number, text in enumerate(texts, start=1):
        if is_blank(text):
            block += 1
            continue
        body = text = text.strip().strip("\u200b\ufeff")
        if prefix := _SIDEBOARD_PREFIX.match(body):
            body = body[prefix.end() :]
        # "3. Name" is the third line of a numbered list only if it follows the second.
        if (numbering := _NUMBERING.match(body)) and int(numbering[1]) in (1, rank + 1):
            rank, body = int(numbering[1]), body[numbering.end() :]
        lines.append(_Line(Row(number, text), body, block, bool(prefix), lookup.afford(spellings_of(body))))
    return lines


def _classify(line: _Line, lookup: Lookup) -> None:
    row = line.row
    spelling = lookup.settle(row, line.spellings)
    heading = heading_in(line.body)
    # A card may be called "Reserves". Such a line is that card only if it starts with a count.
    if spelling and not (heading and not line.body[0].isdigit()):
        line.count = spelling.copies
        if row.remark and heading_in(spelling.release) is Heading.RESERVES:
            line.prefixed, row.remark = True, ""
    elif is_footer(line.body) or is_rule(line.body):
        row.set_aside(Verdict.COMMENT)
    elif heading:
        line.heading = heading
        row.set_aside(Verdict.HEADING)
    elif line.body.startswith(("#", "//")):
        row.set_aside(Verdict.COMMENT)
    else:
        guess = likeliest(line.body, line.spellings)
        line.count = guess.copies
        lookup.suggest(row, guess.name)
        if guess.copies is None and row.suggestions and stray_count(row.suggestions[0]) is None:
            line.count = stray_count(line.body)


def _find_own_headings(lines: list[_Line]) -> None:
    """`Removal:` is a heading. So is `Removal (6)` if six cards follow; otherwise it is an unknown card."""
    cards_have_tallies = any(line.row.card and _TALLY.search(line.body) for line in lines)
    copies_below = 0
    for below, line in pairwise(reversed(lines)):
        copies_below = copies_below + below.copies if below.is_entry else 0
        if line.row.verdict is Verdict.UNREAD and copies_below and not line.body[0].isdigit():
            tally = None if cards_have_tallies or line.row.suggestions else _TALLY.search(line.body)
            if line.body.endswith(":") or (tally and int(tally[1]) == copies_below):
                line.heading = Heading.RESERVES if mentions_reserves(line.body) else Heading.GROUP
                line.row.set_aside(Verdict.HEADING)


def _find_title(lines: list[_Line]) -> str:
    """Marks what stands above the cards as the title, unless it may be a card that is spelled wrongly."""
    cards = [line for line in lines if line.row.verdict is Verdict.CARD]
    others_are_counted = all(line.count is not None for line in cards)
    titles, section = [], None
    for line, below in pairwise(lines):
        if line.row.verdict is Verdict.CARD:
            break
        section = line.heading or section
        text = line.body.strip('#/=*" \t,;')
        stated = (_ABOUT_NAME if section is Heading.ABOUT else _NAME).fullmatch(text)
        set_apart = below.block != line.block or below.heading is not None or is_rule(below.body)
        signs = others_are_counted + set_apart - bool(line.row.suggestions)
        may_be_title = cards and not section and signs > 0 and _may_be_title(line)
        if (stated and not line.heading) or may_be_title:
            line.row.set_aside(Verdict.TITLE)
            titles.append(stated[1] if stated else text)
    return titles[0] if titles else ""


def _may_be_title(line: _Line) -> bool:
    """A title's number may be a year, or the size in `My fleet (30)`."""
    if line.row.verdict is not Verdict.UNREAD or line.row.is_typo:
        return False
    is_size = line.copies >= Format.PREPARED.minimum and bool(_TALLY.search(line.body))
    return line.count is None or line.count > CARD_LIMIT or is_size


def _place(lines: list[_Line]) -> None:
    """Shares the copies out between the main arsenal and the reserves."""
    # Unread words above the first card must not push the whole list into the reserves.
    entries = dropwhile(lambda line: not (line.row.card or line.row.is_typo), lines)
    blocks = sorted({line.block for line in entries if line.is_entry})
    marked = any(line.prefixed or line.heading not in (None, Heading.ABOUT) for line in lines)
    second_block = blocks[1] if len(blocks) == 2 and not marked else None
    section = Heading.MAIN
    for line in lines:
        row = line.row
        if line.heading in (Heading.MAIN, Heading.RESERVES, Heading.MAYBE):
            section = line.heading
        if not line.is_entry:
            continue
        if section is Heading.MAYBE:
            row.set_aside(Verdict.SKIPPED, "Only being considered.")
        elif row.card and not line.copies:
            row.set_aside(Verdict.SKIPPED, "No copies.")
        elif line.prefixed or section is Heading.RESERVES:
            row.reserves = line.copies
        elif line.block == second_block:
            row.reserves = line.copies
            row.remark = row.remark or "The second of two blocks is read as the reserves."
        else:
            row.main = line.copies
