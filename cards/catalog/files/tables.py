"""Cells under a header, as spreadsheets save them and people type them. Lists and card tables share this."""

import csv
import re
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import zip_longest
from typing import NamedTuple

from django.utils.translation import gettext

from cards.catalog.folding import fold
from engine.language import number
from fi_site.errors import Refused

SEPARATORS = "\t;,|"
BREAK_IN_CELL = "\x1f"
"""Stands for a line break in a workbook's cell, so that line numbers are the sheet's row numbers."""
HEADER_DEPTH = 30

_HEADER_WIDTH = 5000
_ROW_WIDTH = 16_384
"""In cells: a spreadsheet's whole width."""
_FORMULA_STARTS = ("=", "+", "-", "@", "'")
_NUMBER = re.compile(r"\+?(\d{1,9}(?:[.,]0{1,2})?|\d(?:[.,]\d{1,20})?e\+?0?\d)", re.IGNORECASE)
_FORMULA_ERROR = re.compile(r"#(?:N/[ADBV]|NV|DIV/0!|[¡¿]?[A-ZÀ-Ý]{3,12}[!?]|#{2,})|Err\s?:\s?\d{3}")

ColumnOf = Callable[[str], str | None]
"""What a reader calls the column with this title, which is given as folded words."""


@dataclass(frozen=True, slots=True)
class Header:
    line: int
    separator: str
    titles: list[str]
    columns: list[str | None]

    @classmethod
    def of(cls, line: int, separator: str, titles: list[str], column_of: ColumnOf) -> "Header":
        return cls(line, separator, titles, [column_of(words_of(title)) for title in titles])

    def is_repeated_by(self, cells: list[str]) -> bool:
        return all(fold(cell) == fold(title) for cell, title in zip_longest(cells, self.titles, fillvalue=""))

    def by_column(self, cells: list[str]) -> dict[str, str]:
        """Of two columns with one meaning, the first counts."""
        pairs = list(zip_longest(self.columns, cells, fillvalue=""))
        return {column: cell for column, cell in reversed(pairs) if column}


class Record(NamedTuple):
    line: int
    text: str
    cells: list[str]


def words_of(title: str) -> str:
    return " ".join(re.findall(r"[^\W_]+", fold(title))) or title.strip()


def possible_headers(lines: Sequence[str], column_of: ColumnOf) -> Iterator[Header]:
    """Each line near the top, split in each way."""
    for place, line in enumerate(lines[:HEADER_DEPTH], start=1):
        for separator in SEPARATORS:
            if separator in line:
                titles = cells_of(line[:_HEADER_WIDTH], separator)
                yield Header.of(place, separator, titles, column_of)


def cells_of(line: str, separator: str) -> list[str]:
    return _tidied(next(csv.reader([line.replace("\n", " ")], delimiter=separator, skipinitialspace=True)))


def records(lines: Sequence[str], header: Header) -> Iterator[Record]:
    """Each row below the header that holds something."""
    start = header.line
    while start < len(lines):
        cells, length = _row_at(lines, start, header.separator)
        if "".join(cells).strip("-:` \t\xa0"):
            yield Record(start + 1, "\n".join(lines[start : start + length]).strip(), _tidied(cells))
        start += length


def _row_at(lines: Sequence[str], start: int, separator: str) -> tuple[list[str], int]:
    """The cells, and the number of lines that they take."""
    if lines[start].count(separator) > _ROW_WIDTH:
        raise Refused(
            gettext("Line {line} has more than {limit} cells.").format(
                line=start + 1, limit=number(_ROW_WIDTH)
            )
        )
    if '"' not in lines[start]:
        return lines[start].split(separator), 1
    rest = (f"{lines[index]}\n" for index in range(start, len(lines)))
    reader = csv.reader(rest, delimiter=separator, skipinitialspace=True, strict=True)
    try:
        return next(reader), reader.line_num
    except csv.Error as error:
        if "field limit" in str(error):  # English: Python's own message
            raise Refused(
                gettext("Line {line} has a cell that never ends. Is a quote missing?").format(line=start + 1)
            ) from None
        return list(_cells_with_own_quotes(lines[start], separator, start + 1)), 1


def _cells_with_own_quotes(line: str, separator: str, place: int) -> Iterator[str]:
    """In `"Lucky" Seven` the quotes are part of the text, since the cell goes on after them."""
    mark = re.escape(separator)
    for cell in re.finditer(rf'(?:^|(?<={mark})) *(?:"((?:[^"]|"")*+)" *|([^{mark}]*))(?:{mark}|$)', line):
        enclosed, bare = cell[1], (cell[2] or "").strip()
        # Pasted cells are never put in quotes for a quote's sake, so only there is `"A" or "B"` clear.
        if bare.startswith('"') and (bare.count('"') % 2 or (bare.endswith('"') and separator != "\t")):
            raise Refused(
                gettext(
                    'Line {line} has a quote that does not close where its cell ends. Inside quotes, write " '
                    'as "".'
                ).format(line=place)
            )
        yield bare if enclosed is None else enclosed.replace('""', '"')


def _tidied(cells: list[str]) -> list[str]:
    return [cell.replace(BREAK_IN_CELL, "\n").strip() for cell in cells]


def whole_number(cell: str) -> int | None:
    """A spreadsheet may have given it decimals or an exponent. 1.000 is refused, as it may be a thousand."""
    match = _NUMBER.fullmatch(cell)
    value = float(match[1].replace(",", ".")) if match else None
    return int(value) if value is not None and value.is_integer() else None


def is_formula_error(cell: str) -> bool:
    """Such as #NAME?, which a spreadsheet makes of a text that starts with + or -."""
    return _FORMULA_ERROR.fullmatch(cell) is not None


def escaped(cell: str) -> str:
    """Keeps text from being run as a formula by a spreadsheet."""
    return f"'{cell}" if cell.startswith(_FORMULA_STARTS) else cell


def unescaped(cell: str) -> str:
    return cell[1:] if cell.startswith("'") and cell[1:].startswith(_FORMULA_STARTS) else cell
