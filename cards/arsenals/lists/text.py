"""Lists with one card to a line, as people type them and other tools export them."""

import re
from dataclasses import dataclass
from itertools import chain, dropwhile, pairwise

from django.utils.translation import (
    gettext,
    gettext_noop,
)

from cards.arsenals.lists.headings import (
    SECTIONS,
    Heading,
    heading_in,
    is_blank,
    is_footer,
    is_rule,
    loose_heading_in,
    may_be_heading,
    own_heading,
    section_marked,
)
from cards.arsenals.lists.lookup import Lookup, names_release
from cards.arsenals.lists.rows import Row, Sheet, Spelling, Verdict
from cards.arsenals.lists.spellings import likeliest, spellings_of, stray_count
from cards.arsenals.models import CARD_LIMIT
from engine.formats import Format

_SIDEBOARD_PREFIX = re.compile(r"SB:\s*(?=\S)", re.IGNORECASE)
_LABEL = re.compile(r"([^:]{1,60}):\s*(?=\S)")
_MARK = re.compile(r"(?:[(\[]|\s#|\s//)([^][()#]*)")
_DOUBTFUL_HEADING = gettext_noop(
    "Are the cards below in the arsenal? Write Main, Reserves or Maybeboard here."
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
    marked: Heading | None
    """The section of this line alone."""
    spellings: list[Spelling]
    count: int | None = None
    heading: Heading | None = None
    label: Heading | None = None
    """A heading on the same line as a card, which is then spelled as in `after_label`."""
    after_label: str = ""

    @property
    def is_entry(self) -> bool:
        return self.row.verdict in (Verdict.CARD, Verdict.UNREAD)

    def doubt(self) -> None:
        self.count = 0
        self.row.set_aside(Verdict.UNREAD, gettext(_DOUBTFUL_HEADING))

    @property
    def copies(self) -> int:
        return 1 if self.count is None else self.count


def read_text(texts: list[str], lookup: Lookup) -> Sheet:
    lines = _split(texts, lookup)
    labelled = [lookup.afford(spellings_of(line.after_label)) for line in lines if line.label]
    lookup.expect(chain(*(line.spellings for line in lines), *labelled))
    for line in lines:
        _classify(line, lookup)
    _find_own_headings(lines)
    _doubt_comments(lines)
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
        marked = Heading.RESERVES if prefix else None
        lines.append(line := _Line(Row(number, text), body, block, marked, lookup.afford(spellings_of(body))))
        if (label := _LABEL.match(body)) and not body.startswith(("#", "//")):
            line.label, line.after_label = loose_heading_in(label[1]), body[label.end() :]
    return lines


def _classify(line: _Line, lookup: Lookup) -> None:
    row = line.row
    spelling = lookup.settle(row, line.spellings)
    heading = heading_in(line.body)
    # A card may be called "Reserves". Such a line is that card only if it starts with a count.
    if spelling and not (heading and not line.body[0].isdigit()):
        line.count = spelling.copies
        _read_marks(line, spelling)
    elif is_footer(line.body) or is_rule(line.body):
        row.set_aside(Verdict.COMMENT)
    elif heading:
        line.heading = heading
        row.set_aside(Verdict.HEADING)
    elif line.body.startswith(("#", "//")):
        heading = loose_heading_in(line.body)
        line.heading = heading if heading in SECTIONS else None
        row.set_aside(Verdict.HEADING if line.heading else Verdict.COMMENT)
    elif line.label and _is_label_and_card(line, lookup):
        line.heading, line.label = line.label, None
        line.body, line.spellings = line.after_label, spellings_of(line.after_label)
        _classify(line, lookup)
    else:
        guess = likeliest(line.body, line.spellings)
        line.count = guess.copies
        lookup.suggest(row, guess.name)
        if guess.copies is None and row.suggestions and stray_count(row.suggestions[0]) is None:
            line.count = stray_count(line.body)


def _read_marks(line: _Line, spelling: Spelling) -> None:
    """`(reserves)`, `[Sideboard]` or `#side` after a card, unless that is its release."""
    assert line.row.card
    for mark in _MARK.findall(line.body):
        is_release = mark.strip() == spelling.release and names_release(spelling, line.row.card)
        if not is_release and mark not in spelling.name and (section := section_marked(mark)):
            line.marked, line.row.remark = section, ""


def _is_label_and_card(line: _Line, lookup: Lookup) -> bool:
    """`Actions: 2 Name`. But `Deck: Name` is a title, even if a card has that name."""
    spellings = spellings_of(line.after_label)
    spelling = lookup.settle(Row(0, ""), spellings)
    if _NAME.fullmatch(line.body):
        return spelling is not None and spelling.copies is not None
    return spelling is not None or likeliest(line.after_label, spellings).copies is not None


def _find_own_headings(lines: list[_Line]) -> None:
    """`Removal:` is a heading. So is `Removal (6)` if six cards follow; otherwise it is an unknown card."""
    cards_have_tallies = any(line.row.card and _TALLY.search(line.body) for line in lines)
    own, copies_below = set(), 0
    for below, line in pairwise(reversed(lines)):
        is_entry = below.is_entry and below.row.number not in own
        copies_below = copies_below + below.copies if is_entry else 0
        if line.row.verdict is Verdict.UNREAD and copies_below and not line.body[0].isdigit():
            tally = None if cards_have_tallies or line.row.suggestions else _TALLY.search(line.body)
            is_heading = line.body.endswith(":") or (tally and int(tally[1]) == copies_below)
            if is_heading and not line.row.counts_a_card:
                own.add(line.row.number)
    is_first, last = True, None
    for line in lines:
        if line.row.number in own:
            line.heading = own_heading(line.body, is_first, follows_group=last is Heading.GROUP)
            if line.heading:
                line.row.set_aside(Verdict.HEADING)
            else:
                line.doubt()
        is_first, last = is_first and not line.row.card, line.heading or last


def _doubt_comments(lines: list[_Line]) -> None:
    is_first = True
    for line, below in pairwise(lines):
        is_comment = line.row.verdict is Verdict.COMMENT and line.body.startswith(("#", "//"))
        if is_comment and below.row.card and may_be_heading(line.body, is_first):
            line.doubt()
        is_first = is_first and not line.row.card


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
        if line.row.mention and not set_apart:
            may_be_title = False
        if (stated and not line.heading) or may_be_title:
            line.row.set_aside(Verdict.TITLE)
            titles.append(stated[1] if stated else text)
    return titles[0] if titles else ""


def _may_be_title(line: _Line) -> bool:
    """A title's number may be a year, or the size in `My fleet (30)`."""
    if line.row.verdict is not Verdict.UNREAD or line.row.is_typo or line.row.counts_a_card:
        return False
    is_size = line.copies >= Format.PREPARED.minimum and bool(_TALLY.search(line.body))
    return line.count is None or line.count > CARD_LIMIT or is_size


def _place(lines: list[_Line]) -> None:
    """Shares the copies out between the main arsenal and the reserves."""
    # Unread words above the first card must not push the whole list into the reserves.
    entries = dropwhile(lambda line: not (line.row.card or line.row.is_typo or line.row.counts_a_card), lines)
    blocks = sorted({line.block for line in entries if line.is_entry})
    doubt = gettext(_DOUBTFUL_HEADING)
    marked = any(
        line.marked or line.heading not in (None, Heading.ABOUT) or line.row.remark == doubt for line in lines
    )
    second_block = blocks[1] if len(blocks) == 2 and not marked else None
    # "Sideboard: 1 Name" heads the lines below it, unless each of the reserves says so for itself.
    labelled = [line for line in lines if line.heading is Heading.RESERVES and line.is_entry]
    for line in labelled if len(labelled) > 1 else ():
        line.marked, line.heading = line.heading, None
    section = Heading.MAIN
    for line in lines:
        row = line.row
        if line.heading in SECTIONS:
            section = line.heading
        if not line.is_entry:
            continue
        if (line.marked or section) is Heading.MAYBE:
            row.set_aside(Verdict.SKIPPED, gettext("In neither the main arsenal nor the reserves."))
        elif row.card and not line.copies:
            row.set_aside(Verdict.SKIPPED, gettext("No copies."))
        elif (line.marked or section) is Heading.RESERVES:
            row.reserves = line.copies
        elif line.block == second_block:
            row.reserves = line.copies
            row.remark = row.remark or gettext("The second of two blocks is read as the reserves.")
        else:
            row.main = line.copies
