"""Lists from spreadsheets: CSV files and pasted cells, under a header."""

import csv
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from cards.arsenals.lists.headings import Heading, heading_in, is_footer, mentions_reserves
from cards.arsenals.lists.lookup import Lookup
from cards.arsenals.lists.rows import Row, Sheet, Spelling, Verdict
from cards.arsenals.lists.spellings import LONGEST_LINE, count_in, likeliest, named, spellings_of
from cards.catalog.folding import fold
from fi_site.errors import Refused

FORMULA_STARTS = ("=", "+", "-", "@", "'")
"""An exported cell that starts so gets an apostrophe in front, which keeps it text in a spreadsheet."""

_HEADERS = {
    "name": "name|names|card|cards|card name|cardname|nom|carte|cartes|nom de la carte|title|titre",
    "count": "count|qty|quantity|quantite|qte|copies|amount|nombre|nb|exemplaires|main|mainboard"
    "|number of copies|main count|main qty",
    "reserves": "reserve|reserves|sideboard|side|sb",
    "release": "release|set|edition|extension",
    "section": "section|board|zone",
    "location": "location|where",
}
_COLUMNS = {header: column for column, headers in _HEADERS.items() for header in headers.split("|")}
_CARD_NUMBERS = {"cost", "cout", "income", "revenus", "weapons", "armes", "durability", "durabilite", "id"}
_YES, _NO = {"yes", "y", "true", "oui", "vrai", "x"}, {"", "no", "n", "false", "non", "faux", "-"}
_HEADER_DEPTH = 30
_COUNTED = re.compile(r"\d\s?[x×]?\s")
_NOT_A_HEADER = re.compile(r'[\s"]*(\d|//|# )')
"""A count or a comment, even if a word such as "card" follows a comma in it."""


@dataclass(frozen=True)
class Header:
    index: int
    separator: str
    titles: list[str]

    @cached_property
    def columns(self) -> dict[str, int]:
        places = [(_column(title), place) for place, title in enumerate(self.titles)]
        return {column: place for column, place in reversed(places) if column}


def _column(title: str) -> str | None:
    return _COLUMNS.get(title, "reserves" if mentions_reserves(title) else None)


def find_header(lines: list[str]) -> Header | None:
    for index, line in enumerate(lines[:_HEADER_DEPTH]):
        if _NOT_A_HEADER.match(line):
            continue
        headers = [
            Header(index, separator, [_title(cell) for cell in _cells(line[: 4 * LONGEST_LINE], separator)])
            for separator in "\t;,|"
            if separator in line
        ]
        for header in headers:
            if "name" in header.columns and sum(map(bool, header.titles)) > 1:
                return header
    return None


def read_table(lines: list[str], header: Header, lookup: Lookup) -> Sheet:
    above = [Row(number, line.strip(), Verdict.TITLE) for number, line in enumerate(lines[: header.index], 1)]
    above = [row for row in above if row.text.strip(' \t,;"')]
    records = list(_records(lines, header))
    _check_is_one_list(header)
    _check_counts_are_found(header, records)
    spellings = {
        row.number: lookup.afford(_spellings(_by_column(header, cells), header)) for row, cells in records
    }
    spellings |= {row.number: spellings_of(row.text) for row in above}
    lookup.expect(spelling for each in spellings.values() for spelling in each)

    section = Heading.MAIN
    for row in above:
        if heading_in(row.text) is Heading.RESERVES:
            section = Heading.RESERVES
            row.set_aside(Verdict.HEADING)
        else:
            _read_above(row, spellings[row.number], lookup)
    for row, cells in records:
        filled = [cell for cell in cells if cell]
        spelling = lookup.settle(row, spellings[row.number])
        if [_title(cell) for cell in cells] == header.titles:
            row.set_aside(Verdict.HEADING)
        elif len(filled) == 1 and (heading := heading_in(filled[0])):
            section = section if heading is Heading.GROUP else heading
            row.set_aside(Verdict.HEADING)
        elif not spelling and (is_footer(" ".join(filled)) or filled[0].startswith(("# ", "//"))):
            row.set_aside(Verdict.COMMENT)
        else:
            _read_record(row, cells, header, spelling, section, lookup)
    title = next((row.text.strip('#/ \t,;"') for row in above if row.verdict is Verdict.TITLE), "")
    heading_row = Row(header.index + 1, lines[header.index].strip(), Verdict.HEADING)
    return Sheet([*above, heading_row, *(row for row, _ in records)], title)


def _read_above(row: Row, spellings: list[Spelling], lookup: Lookup) -> None:
    """What stands above the header is a title, unless it looks like a card."""
    is_card = lookup.settle(row, spellings) is not None
    if not is_card and is_footer(row.text):
        row.set_aside(Verdict.COMMENT)
        return
    lookup.suggest(row, likeliest(row.text, spellings).name)
    if is_card or row.is_typo or _COUNTED.match(row.text):
        row.set_aside(Verdict.UNREAD, "This looks like a card, but is above the table's header.")
    else:
        row.set_aside(Verdict.TITLE)


def _read_record(
    row: Row, cells: list[str], header: Header, spelling: Spelling | None, section: Heading, lookup: Lookup
) -> None:
    record = _by_column(header, cells)
    try:
        if any(cells[len(header.titles) :]):
            raise ValueError("This row has more cells than the header. Put quotes around the name.")
        if not record["name"]:
            raise ValueError("This row has no name.")
        row.main, row.reserves = _counts(record, spelling.copies if spelling else None, section)
    except ValueError as fault:
        row.set_aside(Verdict.UNREAD, str(fault))
        return
    if not (row.main or row.reserves):
        row.set_aside(Verdict.SKIPPED, "No copies.")
    elif not spelling:
        lookup.suggest(row, record["name"])


def _counts(record: dict[str, str], in_name: int | None, section: Heading) -> tuple[int, int]:
    """A Reserves column holds either a number of further copies, or a yes that moves the whole row."""
    reserves = fold(record.get("reserves", ""))
    further = 0 if reserves in _YES | _NO else _count(reserves)
    if "count" not in record:
        copies = in_name if in_name is not None else 0 if further else 1
    elif record["count"] in ("", "-") and further:
        copies = 0
    else:
        copies = _count(record["count"])
    if place := record.get("section"):
        heading = heading_in(place)
        if heading is None:
            raise ValueError(f"“{place}” is neither Main nor Reserves.")
        section = heading
    # A Location column may also say which box the card is in.
    elif heading_in(record.get("location", "")) is Heading.RESERVES:
        section = Heading.RESERVES
    if section is Heading.MAYBE:
        return 0, 0
    return (0, copies + further) if section is Heading.RESERVES or reserves in _YES else (copies, further)


def _count(cell: str) -> int:
    count = count_in(cell)
    if count is None:
        raise ValueError(f"“{cell}” is not a number of copies." if cell else "This row has no count.")
    return count


def _spellings(record: dict[str, str], header: Header) -> list[Spelling]:
    name = record["name"][:LONGEST_LINE]
    unescaped = [name[1:]] if name.startswith("'") and name[1:].startswith(FORMULA_STARTS) else []
    release = record.get("release", "")
    if release.startswith("'") and release[1:].startswith(FORMULA_STARTS):
        release = release[1:]
    exact = [Spelling(each, None, release) for each in (*unescaped, name)]
    return [*exact, *(named(name) if "count" in header.columns else spellings_of(name))]


def _check_is_one_list(header: Header) -> None:
    name = header.titles[header.columns["name"]]
    if header.titles.count(name) > 1:
        raise Refused(
            f"Line {header.index + 1} has several columns called “{name}”. "
            "Put the lists under one another, with a row that says Reserves above those cards."
        )


def _check_counts_are_found(header: Header, records: list[tuple[Row, list[str]]]) -> None:
    """Reading one copy of each card would be a silent guess while an unknown column holds numbers."""
    if "count" in header.columns or not records:
        return
    for place, title in enumerate(header.titles):
        values = [cells[place] for _, cells in records if place < len(cells) and cells[place]]
        unknown = not _column(title) and title not in _CARD_NUMBERS
        if unknown and values and all(count_in(value) is not None for value in values):
            raise Refused(
                f"Column {place + 1} (“{title}”) holds numbers, but no column is called Count. "
                "Call it Count if those are the copies, or else delete it."
            )


def _records(lines: list[str], header: Header) -> Iterator[tuple[Row, list[str]]]:
    body = (f"{line}\n" for line in lines[header.index + 1 :])
    reader = csv.reader(body, delimiter=header.separator, skipinitialspace=True)
    start = header.index + 1
    try:
        for cells in reader:
            end = header.index + 1 + reader.line_num
            if any(cell.strip(" \t\n-:\xa0") for cell in cells):
                yield Row(start + 1, "\n".join(lines[start:end]).strip()), [cell.strip() for cell in cells]
            start = end
    except csv.Error:
        raise Refused(f"Line {start + 1} has a cell that never ends. Is a quote missing?") from None


def _by_column(header: Header, cells: list[str]) -> dict[str, str]:
    return {column: cells[place] if place < len(cells) else "" for column, place in header.columns.items()}


def _cells(line: str, separator: str) -> list[str]:
    return next(csv.reader([line], delimiter=separator, skipinitialspace=True))


def _title(cell: str) -> str:
    return " ".join(re.findall(r"\w+", fold(cell).replace("_", " ")))
