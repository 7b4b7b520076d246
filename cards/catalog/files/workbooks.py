"""The sheets of an .xlsx or .ods workbook, as the tab-separated text that copying their cells would give."""

import csv
import io
import warnings
from collections.abc import Iterable, Iterator
from itertools import repeat
from typing import TYPE_CHECKING, NamedTuple
from zipfile import ZipFile

from django.utils.translation import (
    gettext,
)

from cards.catalog.files.tables import BREAK_IN_CELL, is_formula_error
from engine.language import number
from fi_site.errors import Refused

if TYPE_CHECKING:
    import odfdo

ROW_LIMIT = 50_000
COLUMN_LIMIT = 200
CELL_LIMIT = 2_000_000
"""Counts empty cells too, in all sheets: a small file can spell billions."""


Rows = Iterator[list[str]]


class Page(NamedTuple):
    name: str
    text: str


def _too_far() -> Refused:
    message = gettext("A sheet is limited to {rows} rows and {columns} columns. Delete the cells beyond.")
    return Refused(message.format(rows=number(ROW_LIMIT), columns=COLUMN_LIMIT))


def _too_much() -> Refused:
    return Refused(
        gettext("This workbook holds too much. Copy the table alone into a new one, or save it as CSV.")
    )


def is_workbook(data: bytes) -> bool:
    return data.startswith(b"PK\x03\x04")


def pages_of(data: bytes, unpacked_limit: int, text_limit: int) -> list[Page]:
    """Hidden and empty sheets are left out."""
    try:
        with ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            if sum(part.file_size for part in archive.infolist()) > unpacked_limit:
                raise _too_much()
            sheets = _ods_sheets if "content.xml" in archive.namelist() else _xlsx_sheets
            return list(_pages(sheets(data), text_limit))
    except Refused:
        raise
    except Exception as error:  # What the libraries raise depends on where the file is broken.
        raise Refused(
            gettext("This is not a text file, nor an .xlsx or .ods workbook that can be opened.")
        ) from error


def _pages(sheets: Iterable[tuple[str, Rows]], characters_left: int) -> Iterator[Page]:
    cells_left = CELL_LIMIT
    for name, rows in sheets:
        text, written = io.StringIO(), 0
        writer = csv.writer(text, delimiter="\t", lineterminator="\n")
        for line, cells in enumerate(rows, start=1):
            cells_left -= len(cells) or 1
            characters_left -= sum(map(len, cells))
            if cells_left < 0 or characters_left < 0:
                raise _too_much()
            if any(cells):
                if line > ROW_LIMIT or any(cells[COLUMN_LIMIT:]):
                    raise _too_far()
                text.write("\n" * (line - written - 1))
                writer.writerow(BREAK_IN_CELL.join(cell.splitlines()) for cell in cells[:COLUMN_LIMIT])
                written = line
        if written:
            yield Page(name, text.getvalue())


def _xlsx_sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    # The libraries are slow to load, and most files need neither.
    from openpyxl import load_workbook
    from openpyxl.utils.escape import unescape

    for sheet in load_workbook(io.BytesIO(data), read_only=True, data_only=True, keep_links=False).worksheets:
        if sheet.sheet_state == "visible":
            sheet.reset_dimensions()  # The size that a file states is often wrong.
            rows = sheet.iter_rows(values_only=True)
            yield (
                sheet.title,
                (["" if v is None else unescape(str(v)).replace("\0", "") for v in row] for row in rows),
            )


def _ods_sheets(data: bytes) -> Iterator[tuple[str, Rows]]:
    from odfdo import Document
    from odfdo.security import SecurityError

    try:
        document = Document(io.BytesIO(data))
    except SecurityError:
        raise _too_much() from None
    runs_of_spaces = document.body.get_elements(".//text:s[@text:c]")
    if sum(run.get_attribute_integer("text:c") or 0 for run in runs_of_spaces) > CELL_LIMIT:
        raise _too_much()
    for link in document.body.get_elements(".//text:a"):
        link.tag = "text:span"  # A link would be read with its address.
    for table in document.body.tables:
        if document.get_table_displayed(table):
            yield table.name or "", _ods_rows(table)


def _ods_rows(table: "odfdo.Table") -> Rows:
    """Equal rows and cells are stored once, with a count. Empty ones often run to the sheet's far edge."""
    gap = 0
    for row in table.get_elements(".//table:table-row"):
        times = row.get_attribute_integer("table:number-rows-repeated") or 1
        if cells := _ods_cells(row):
            yield from repeat([], min(gap, ROW_LIMIT))
            yield from repeat(cells, times)
        gap = 0 if cells else gap + times


def _ods_cells(row: "odfdo.Element") -> list[str]:
    cells: list[str] = []
    gap = 0
    for cell in row.get_elements("table:table-cell|table:covered-table-cell"):
        times = cell.get_attribute_integer("table:number-columns-repeated") or 1
        if text := _ods_text(cell):
            if len(cells) + gap + times > COLUMN_LIMIT:
                raise _too_far()
            cells += [""] * gap + [text] * times
        gap = 0 if text else gap + times
    return cells


def _ods_text(cell: "odfdo.Element") -> str:
    """Without that of a comment on the cell. A formula that failed can have the value 0."""
    shown = "\n".join(paragraph.inner_text for paragraph in cell.get_elements("text:p"))
    return shown if is_formula_error(shown) else cell.get_attribute_string("office:value") or shown
