"""Reads a pasted or uploaded list of any shape, giving every line a verdict."""

from collections.abc import Collection, Iterable
from dataclasses import dataclass
from typing import IO

from django.utils.translation import (
    gettext,
    gettext_noop,
    ngettext,
)

from cards.arsenals.contents import Contents, Line, check_size
from cards.arsenals.lists.document import read_document
from cards.arsenals.lists.headings import SECTIONS, Heading, heading_in
from cards.arsenals.lists.lookup import Lookup
from cards.arsenals.lists.rows import Row, Sheet, Verdict
from cards.arsenals.lists.table import find_header, read_table
from cards.arsenals.lists.text import read_text
from cards.catalog.files.text import NOT_TEXT, SizeLimit, json_in, read_pages, storable
from cards.catalog.models import Card, Visitor
from cards.catalog.wording import in_quotes
from engine.language import number
from fi_site.errors import Refused

SIZE_LIMIT = SizeLimit(
    gettext_noop("A list is limited to {megabytes} MB."), megabytes=1, unpacked_megabytes=10
)
LINE_LIMIT = 5_000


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
            message = ngettext(
                "{count} line could not be read. Line {line}, “{text}”: {remark}",
                "{count} lines could not be read. Line {line}, “{text}”: {remark}",
                len(unread),
            ).format(
                count=number(len(unread)),
                line=first.number,
                text=" ".join(first.text[:80].split()),
                remark=first.remark,
            )
            hints = (gettext("Did you mean “{name}”?").format(name=name) for name in first.suggestions[:1])
            raise Refused(" ".join([message, *hints]))
        if not self.contents:
            raise Refused(gettext("The list holds no cards."))
        return self.contents


def read_list(
    text: str, visitor: Visitor = None, prefer: Iterable[Card] = (), accepted: Collection[str] = ()
) -> ReadList:
    """A name means the visitor's own card first, unless one in `prefer` has it.

    `accepted` holds the key in `Row.offers` of each suggestion that the user has agreed to.
    """
    SIZE_LIMIT.check(len(text.encode(errors="replace")))
    if "\0" in text:
        raise Refused(gettext(NOT_TEXT))
    text = storable(text).removeprefix("\ufeff")
    lines = text.splitlines()
    if len(lines) > LINE_LIMIT:
        raise Refused(
            gettext("A list is limited to {limit} lines, and this one has {count}.").format(
                limit=number(LINE_LIMIT), count=number(len(lines))
            )
        )
    lookup = Lookup(visitor, prefer)
    if document := json_in(text):
        sheet = read_document(document, lookup)
    elif header := find_header(lines):
        sheet = read_table(lines, header, lookup)
    else:
        sheet = read_text(lines, lookup)
    lookup.accept(sheet.rows, accepted)
    contents = Contents(Line(row.card, row.main, row.reserves) for row in sheet.rows if row.card)
    check_size(contents.main_size + contents.reserves_size)
    return ReadList(sheet, contents)


def text_of(file: IO[bytes], encoding: str = "") -> str:
    """The text of an upload or an open file, however a text editor or spreadsheet saved it."""
    pages = read_pages(file, SIZE_LIMIT, encoding)
    if len(pages) == 1:
        return pages[0].text
    parts = [page for page in pages if heading_in(page.name) in SECTIONS]
    others = [page for page in pages if page not in parts]
    lists = [page for page in others if find_header(page.text.splitlines())]
    mains = [page for page in parts if heading_in(page.name) is Heading.MAIN]
    if not (lists or mains):
        lists = others
    if len(lists + mains) > 1:
        raise Refused(
            gettext(
                "The sheets {names} may be several lists. Call those to import Main and Reserves, and "
                "hide or delete the others."
            ).format(names=", ".join(in_quotes(page.name) for page in pages))
        )
    parts.sort(key=lambda page: page not in mains)
    texts = [page.text for page in lists] + [f"{page.name}\n{page.text}" for page in parts]
    unread = gettext("The sheet “{name}” is not read.")
    return "".join(texts + [f"// {unread.format(name=page.name)}\n" for page in others if page not in lists])
