"""Reads a pasted or uploaded list of any shape, giving every line a verdict."""

import math
import re
from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import IO

from charset_normalizer import from_bytes

from cards.arsenals.contents import Contents, Line, check_size
from cards.arsenals.lists.document import read_document
from cards.arsenals.lists.lookup import Lookup
from cards.arsenals.lists.rows import Row, Sheet, Verdict
from cards.arsenals.lists.table import find_header, read_table
from cards.arsenals.lists.text import read_text
from cards.catalog.models import Card, Visitor
from fi_site.errors import Refused

BYTE_LIMIT = 1024 * 1024
LINE_LIMIT = 5_000
_TOO_LARGE = "A list is limited to 1 MB."
_NOT_TEXT = "This is not a text file. Save it as text or CSV, in UTF-8."
_JSON = re.compile(r'\s*\{\s*["}]')


@dataclass(frozen=True)
class ReadList:
    sheet: Sheet
    contents: Contents

    @property
    def title(self) -> str:
        return self.sheet.title

    @property
    def unread(self) -> list[Row]:
        return [row for row in self.sheet.rows if row.verdict is Verdict.UNREAD]

    def complete(self) -> Contents:
        """The contents, for uses that accept neither an unread line nor an empty list."""
        if unread := self.unread:
            first = unread[0]
            count = "1 line" if len(unread) == 1 else f"{len(unread):,} lines"
            hint = f" Did you mean “{first.suggestions[0]}”?" if first.suggestions else ""
            quoted = " ".join(first.text[:80].split())
            raise Refused(f"{count} could not be read. Line {first.number}, “{quoted}”: {first.remark}{hint}")
        if not self.contents:
            raise Refused("The list holds no cards.")
        return self.contents


def read_list(
    text: str, visitor: Visitor = None, prefer: Iterable[Card] = (), accepted: Collection[str] = ()
) -> ReadList:
    """A name means the visitor's own card first, unless one in `prefer` has it.

    `accepted` holds the key in `Row.offers` of each suggestion that the user has agreed to.
    """
    if len(text.encode(errors="replace")) > BYTE_LIMIT:
        raise Refused(_TOO_LARGE)
    if "\0" in text:
        raise Refused(_NOT_TEXT)
    text = text.removeprefix("\ufeff")
    lines = text.splitlines()
    if len(lines) > LINE_LIMIT:
        raise Refused(f"A list is limited to {LINE_LIMIT:,} lines, and this one has {len(lines):,}.")
    lookup = Lookup(visitor, prefer)
    if _JSON.match(text):
        sheet = read_document(text, lookup)
    elif header := find_header(lines):
        sheet = read_table(lines, header, lookup)
    else:
        sheet = read_text(lines, lookup)
    lookup.accept(sheet.rows, accepted)
    contents = Contents(Line(row.card, row.main, row.reserves) for row in sheet.rows if row.card)
    check_size(contents.main_size + contents.reserves_size)
    return ReadList(sheet, contents)


def text_of(file: IO[bytes]) -> str:
    """The text of an upload or an open file, however a text editor or spreadsheet saved it."""
    data = file.read(BYTE_LIMIT + 1)
    if len(data) > BYTE_LIMIT:
        raise Refused(_TOO_LARGE)
    return decoded(data)


def decoded(data: bytes) -> str:
    # A list is too short, and its names too odd, to judge by how tidy it looks: valid UTF-8 always wins.
    readings = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=math.inf)
    best = max(readings, key=lambda reading: "utf_8" in reading.could_be_from_charset, default=None)
    if best is None or "\0" in str(best):
        raise Refused(_NOT_TEXT)
    return str(best)
