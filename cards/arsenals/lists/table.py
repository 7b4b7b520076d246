"""Lists from spreadsheets: CSV files and pasted cells, under a header."""

import re
from itertools import chain
from typing import NamedTuple

from django.utils.translation import (
    gettext,
    gettext_noop,
)

from cards.arsenals.lists.headings import (
    SECTIONS,
    Heading,
    heading_in,
    is_footer,
    loose_heading_in,
    mentions_reserves,
    section_marked,
)
from cards.arsenals.lists.lookup import Lookup
from cards.arsenals.lists.rows import Row, Sheet, Spelling, Verdict
from cards.arsenals.lists.spellings import LONGEST_LINE, count_in, likeliest, named, spellings_of
from cards.catalog.files.tables import Header, possible_headers, records, unescaped
from cards.catalog.folding import fold
from cards.catalog.wording import in_quotes
from engine.language import all_of
from fi_site.errors import Refused

_HEADERS = {
    "name": "name|names|card|cards|card name|cardname|nom|carte|cartes|nom de la carte|title|titre",
    "count": "count|qty|quantity|quantite|qte|copies|amount|nombre|nb|exemplaires|main|mainboard"
    "|number of copies|main count|main qty|main deck|maindeck|in deck|in arsenal",
    "reserves": "reserve|reserves|sideboard|side|sb",
    "release": "release|set|edition|extension",
    "section": "section|board|zone",
    "included": "include|included|in|use|used|active|play|playing",
}
_COLUMNS = {header: column for column, headers in _HEADERS.items() for header in headers.split("|")}
_CARD_NUMBERS = {"cost", "cout", "income", "revenus", "weapons", "armes", "durability", "durabilite", "id"}
_FRENCH_NAMES = {"nom", "carte", "cartes", "nom de la carte", "titre"}  # English: titles that are read
_NONE = {"-", "--", "none"}
_YES, _NO = (
    {"yes", "y", "true", "oui", "vrai", "x", "✓", "✔"},
    {"", "no", "n", "false", "non", "faux", *_NONE},
)
_SIDE_BY_SIDE = gettext_noop(
    "Put lists that stand side by side under one another, with a row that says Reserves above those."
)
_COUNTED = re.compile(r"\d\s?[x×]?\s")
_NOT_A_HEADER = re.compile(r'[\s"]*(\d|//|# \w)')
"""A count or a comment, even if a word such as "card" follows a comma in it."""


class _Record(NamedTuple):
    row: Row
    cells: list[str]
    header: Header


def _column(title: str) -> str | None:
    if heading_in(title) is Heading.MAYBE:
        return "maybe"
    return _COLUMNS.get(title, "reserves" if mentions_reserves(title) else None)


def find_header(lines: list[str]) -> Header | None:
    for header in possible_headers(lines, _column):
        names_columns = "name" in header.columns and sum(map(bool, header.titles)) > 1
        if names_columns and not _NOT_A_HEADER.match(lines[header.line - 1]):
            return header
    return None


def read_table(lines: list[str], header: Header, lookup: Lookup) -> Sheet:
    above = [
        Row(number, line.strip(), Verdict.TITLE) for number, line in enumerate(lines[: header.line - 1], 1)
    ]
    above = [row for row in above if row.text.strip(' \t,;"')]
    body = _body(lines, header)
    spellings = {each.row.number: lookup.afford(_spellings(each)) for each in body}
    spellings |= {row.number: spellings_of(row.text) for row in above}
    neighbours = {each.row.number: lookup.afford(_neighbours(each)) for each in body}
    lookup.expect(chain(*spellings.values(), *neighbours.values()))

    section = Heading.MAIN
    for row in above:
        _read_above(row, spellings[row.number], lookup)
        heading = (loose_heading_in if row.verdict is Verdict.TITLE else heading_in)(row.text)
        if heading in SECTIONS:
            section = heading
            row.set_aside(Verdict.HEADING)
    for record in body:
        row, filled = record.row, [cell for cell in record.cells if cell]
        if row.verdict is Verdict.HEADING:
            continue
        spelling = lookup.settle(row, spellings[row.number])
        if lookup.settle(other := Row(0, ""), neighbours[row.number]) and other.card != row.card:
            raise Refused(
                gettext("Line {number} holds two cards. {advice}").format(
                    number=row.number, advice=gettext(_SIDE_BY_SIDE)
                )
            )
        if len(filled) == 1 and (heading := (heading_in if spelling else loose_heading_in)(filled[0])):
            section = section if heading is Heading.GROUP else heading
            row.set_aside(Verdict.HEADING)
        elif not spelling and (is_footer(" ".join(filled)) or filled[0].startswith(("# ", "//"))):
            row.set_aside(Verdict.COMMENT)
        else:
            _read_record(record, spelling, section, lookup)
    title = next((row.text.strip('#/ \t,;"') for row in above if row.verdict is Verdict.TITLE), "")
    heading_row = Row(header.line, lines[header.line - 1].strip(), Verdict.HEADING)
    return Sheet([*above, heading_row, *(record.row for record in body)], title)


def _body(lines: list[str], header: Header) -> list[_Record]:
    """A second table under the first may have columns of its own."""
    tables: list[tuple[Header, list[_Record]]] = [(header, [])]
    for line, text, cells in records(lines, header):
        row, other = Row(line, text), Header.of(line, header.separator, cells, _column)
        if header.is_repeated_by(cells) or {"name", "count"} <= set(other.columns):
            row.set_aside(Verdict.HEADING)
            tables.append((header := other, []))
        tables[-1][1].append(_Record(row, cells, header))
    for header, table in tables:
        rows = [record.cells for record in table if record.row.verdict is not Verdict.HEADING]
        _check_is_one_list(header, rows)
        _check_counts_are_found(header, rows)
    return [record for _, table in tables for record in table]


def _read_above(row: Row, spellings: list[Spelling], lookup: Lookup) -> None:
    """What stands above the header is a title, unless it looks like a card."""
    is_card = lookup.settle(row, spellings) is not None
    if not is_card and is_footer(row.text):
        row.set_aside(Verdict.COMMENT)
        return
    lookup.suggest(row, likeliest(row.text, spellings).name)
    if is_card or row.is_typo or row.counts_a_card or _COUNTED.match(row.text):
        row.set_aside(Verdict.UNREAD, gettext("This looks like a card, but is above the table's header."))
    else:
        row.set_aside(Verdict.TITLE)


def _read_record(source: _Record, spelling: Spelling | None, section: Heading, lookup: Lookup) -> None:
    row, cells, header = source
    record = header.by_column(cells)
    # Any other column, such as Category or Location, may say that the card is not in the main arsenal.
    others = (cell for column, cell in zip(header.columns, cells, strict=False) if cell and not column)
    marked = next(filter(None, map(section_marked, others)), None)
    if fold(record.get("maybe", "")) in _YES or fold(record.get("included", "yes")) in _NO:
        marked = Heading.MAYBE
    try:
        if any(cells[len(header.titles) :]):
            raise ValueError(gettext("This row has more cells than the header. Put quotes around the name."))
        if not record["name"]:
            raise ValueError(gettext("This row has no name."))
        row.main, row.reserves = _counts(record, spelling.copies if spelling else None, section, marked)
    except ValueError as fault:
        row.set_aside(Verdict.UNREAD, str(fault))
        return
    if not (row.main or row.reserves):
        row.set_aside(Verdict.SKIPPED, gettext("No copies."))
    elif not spelling:
        lookup.suggest(row, record["name"])


def _counts(
    record: dict[str, str], in_name: int | None, section: Heading, marked: Heading | None
) -> tuple[int, int]:
    """A Reserves column holds either a number of further copies, or a yes that moves the whole row."""
    reserves = fold(record.get("reserves", ""))
    further = 0 if reserves in _YES | _NO else _count(reserves)
    if "count" not in record:
        is_elsewhere = further or count_in(record.get("maybe", ""))
        copies = in_name if in_name is not None else 0 if is_elsewhere else 1
    elif fold(record["count"]) in _NONE or (
        not record["count"] and (further or fold(record.get("maybe", "")) not in _NO)
    ):
        copies = 0
    else:
        copies = _count(record["count"])
    if place := record.get("section"):
        heading = heading_in(place)
        if heading is None:
            raise ValueError(gettext("“{place}” is neither Main nor Reserves.").format(place=place))
        section = heading
    section = marked or section
    if section is Heading.MAYBE:
        return 0, 0
    return (0, copies + further) if section is Heading.RESERVES or reserves in _YES else (copies, further)


def _count(cell: str) -> int:
    count = count_in(cell)
    if count is None:
        raise ValueError(
            gettext("“{cell}” is not a number of copies.").format(cell=cell)
            if cell
            else gettext("This row has no count.")
        )
    return count


def _spellings(source: _Record) -> list[Spelling]:
    record = source.header.by_column(source.cells)
    name, release = record["name"][:LONGEST_LINE], unescaped(record.get("release", ""))
    exact = [Spelling(each, None, release) for each in (unescaped(name), name)]
    return [*exact, *(named(name) if "count" in record else spellings_of(name))]


def _neighbours(source: _Record) -> list[Spelling]:
    """The cells that may hold a second list's card: under a title for names, or beside a number."""
    columns, cells = source.header.columns, source.cells
    numbers = {place for place, cell in enumerate(cells[: len(columns)]) if count_in(cell) is not None}
    numbers -= {columns.index("count")} if "count" in columns else set()
    return [
        Spelling(cell)
        for place, (column, cell) in enumerate(zip(columns, cells, strict=False))
        if cell and place != columns.index("name")
        if column == "name" or (not column and numbers & {place - 1, place + 1})
    ]


def _check_is_one_list(header: Header, rows: list[list[str]]) -> None:
    """Beside a name may stand its translation, but no second list."""
    for column in ("name", "count"):
        places = [place for place, each in enumerate(header.columns) if each == column]
        languages = {fold(header.titles[place]) in _FRENCH_NAMES for place in places}
        differ = any(len({"".join(cells[place : place + 1]) for place in places}) > 1 for cells in rows)
        if differ and len(places) > len(languages):
            message = (
                gettext("Line {line} has several columns of names: {titles}. {advice} Or else keep only one.")
                if column == "name"
                else gettext(
                    "Line {line} has several columns of counts: {titles}. {advice} Or else keep only one."
                )
            )
            titles = all_of(in_quotes(header.titles[place]) for place in places)
            raise Refused(message.format(line=header.line, titles=titles, advice=gettext(_SIDE_BY_SIDE)))


def _check_counts_are_found(header: Header, rows: list[list[str]]) -> None:
    """Reading one copy of each card would be a silent guess while an unknown column holds numbers."""
    if "count" in header.columns:
        return
    for place, (title, column) in enumerate(zip(header.titles, header.columns, strict=True)):
        values = [cells[place] for cells in rows if place < len(cells) and fold(cells[place]) not in _NO]
        numbers = sum(count_in(value) is not None for value in values)
        if (
            column in (None, "included")
            and fold(title) not in _CARD_NUMBERS
            and values
            and 2 * numbers >= len(values)
        ):
            raise Refused(
                gettext(
                    "Column {place} (“{title}”) holds numbers, but no column is called Count. Call it Count "
                    "if those are the copies, or else delete it."
                ).format(place=place + 1, title=title)
            )
