"""Lists with one card to a line, as people type them and other tools export them."""

import re
from dataclasses import dataclass
from itertools import takewhile

from cards.arsenals.lists.headings import Heading, heading_in, is_blank, is_footer, is_rule
from cards.arsenals.lists.lookup import Lookup
from cards.arsenals.lists.rows import Row, Sheet, Spelling, Verdict
from cards.arsenals.lists.spellings import likeliest, spellings_of

_SIDEBOARD_PREFIX = re.compile(r"SB:\s*(?=\S)", re.IGNORECASE)
_NUMBERING = re.compile(r"(\d{1,4})[.)]\s+")
_NAME = re.compile(r"(?:name|nom|title|titre|deck|arsenal)\s*:\s*(.+)", re.IGNORECASE)
_TALLY = re.compile(r"\(\d+(?: cards?| cartes?)?\):?$")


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
    lines = _split(texts)
    lookup.expect(spelling for line in lines for spelling in line.spellings)
    for line in lines:
        _classify(line, lookup)
    _find_own_headings(lines)
    title = _find_title(lines)
    _place(lines)
    return Sheet([line.row for line in lines], title)


def _split(texts: list[str]) -> list[_Line]:
    lines, block, rank = [], 0, 0
    for number, text in enumerate(texts, start=1):
        if is_blank(text):
            block += 1
            continue
        body = text = text.strip()
        if prefix := _SIDEBOARD_PREFIX.match(body):
            body = body[prefix.end() :]
        # "3. Name" is the third line of a numbered list only if it follows the second.
        if (numbering := _NUMBERING.match(body)) and int(numbering[1]) in (1, rank + 1):
            rank, body = int(numbering[1]), body[numbering.end() :]
        lines.append(_Line(Row(number, text), body, block, bool(prefix), spellings_of(body)))
    return lines


def _classify(line: _Line, lookup: Lookup) -> None:
    row = line.row
    spelling = lookup.settle(row, line.spellings)
    heading = heading_in(line.body)
    # A card may be called "Reserves". Such a line is that card only if it starts with a count.
    if spelling and not (heading and not line.body[0].isdigit()):
        line.count = spelling.count
    elif is_footer(line.body) or is_rule(line.body):
        row.set_aside(Verdict.COMMENT)
    elif heading:
        line.heading = heading
        row.set_aside(Verdict.HEADING)
    elif line.body.startswith(("#", "//")):
        row.set_aside(Verdict.COMMENT)
    else:
        guess = likeliest(line.body)
        line.count = guess.count
        lookup.suggest(row, guess.name)


def _find_own_headings(lines: list[_Line]) -> None:
    """`Removal:` is a heading. So is `Removal (6)` if six cards follow; otherwise it is an unknown card."""
    for index in reversed(range(len(lines))):
        line = lines[index]
        if line.row.verdict is not Verdict.UNREAD or line.body[0].isdigit():
            continue
        tally = _TALLY.search(line.body)
        if not (tally or line.body.endswith(":")):
            continue
        block = lines[min(index + 1, len(lines) - 1)].block
        below = list(takewhile(lambda each: each.is_entry and each.block == block, lines[index + 1 :]))  # noqa: B023
        if below and (line.body.endswith(":") or _adds_up(line, below)):
            line.heading = Heading.GROUP
            line.row.set_aside(Verdict.HEADING)


def _adds_up(heading: _Line, below: list[_Line]) -> bool:
    written_alike = any(_TALLY.search(line.body) and line.row.card for line in below)
    stated = int(re.findall(r"\d+", heading.body)[-1][:9])
    return not written_alike and not heading.row.suggestions and stated == sum(line.copies for line in below)


def _find_title(lines: list[_Line]) -> str:
    """Marks what stands above the cards as the title, unless it may be a card that is spelled wrongly."""
    top = list(takewhile(lambda line: line.row.verdict is not Verdict.CARD, lines))
    cards = [line for line in lines if line.row.verdict is Verdict.CARD]
    counted = bool(cards) and all(line.count is not None for line in cards)
    titles = []
    for index, line in enumerate(top):
        text = line.body.strip('#/=*" \t,;')
        after = lines[index + 1] if index + 1 < len(lines) else line
        set_apart = after.block != line.block or after.heading is not None or is_rule(after.body)
        if index and top[index - 1].heading is Heading.ABOUT and text.lower().startswith("name "):
            text = text[5:]
        elif (named := _NAME.fullmatch(text)) and not line.heading:
            text = named[1]
        elif line.row.verdict is not Verdict.UNREAD or line.count is not None or line.row.suggestions:
            continue
        elif any(above.heading for above in top[:index]) or not (cards and (counted or set_apart)):
            continue
        line.row.set_aside(Verdict.TITLE)
        titles.append(text.strip())
    return titles[0] if titles else ""


def _place(lines: list[_Line]) -> None:
    """Shares the copies out between the main arsenal and the reserves."""
    blocks = sorted({line.block for line in lines if line.is_entry})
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
