"""From a file's bytes to text."""

import re
from argparse import ArgumentParser, ArgumentTypeError
from dataclasses import dataclass
from json import JSONDecodeError
from typing import IO

from django.utils.translation import (
    gettext,
    gettext_lazy,
    gettext_noop,
)

from cards.catalog.files.workbooks import Page, is_workbook, pages_of
from engine.language import language
from fi_site.errors import Refused

MEGABYTE = 1024 * 1024
ENCODINGS = {
    "": gettext_lazy("Usual (UTF-8, UTF-16, Windows-1252)"),
    "utf_8": "UTF-8",
    "utf_16_le": "UTF-16 LE",
    "utf_16_be": "UTF-16 BE",
    "cp1252": gettext_lazy("Western (Windows-1252)"),
    "mac_roman": gettext_lazy("Western (Mac)"),
    "cp850": gettext_lazy("Western (MS-DOS)"),
    "iso8859_15": gettext_lazy("Western (ISO 8859-15)"),
    "cp1250": gettext_lazy("Central European (Windows-1250)"),
    "iso8859_2": gettext_lazy("Central European (ISO 8859-2)"),
    "cp1251": gettext_lazy("Cyrillic (Windows-1251)"),
    "koi8_r": gettext_lazy("Cyrillic (KOI8-R)"),
    "cp1253": gettext_lazy("Greek (Windows-1253)"),
    "cp1254": gettext_lazy("Turkish (Windows-1254)"),
    "cp1255": gettext_lazy("Hebrew (Windows-1255)"),
    "cp1256": gettext_lazy("Arabic (Windows-1256)"),
    "cp1257": gettext_lazy("Baltic (Windows-1257)"),
    "cp1258": gettext_lazy("Vietnamese (Windows-1258)"),
    "cp874": gettext_lazy("Thai (Windows-874)"),
    "cp932": gettext_lazy("Japanese (Shift JIS)"),
    "gb18030": gettext_lazy("Chinese, simplified (GB 18030)"),
    "cp950": gettext_lazy("Chinese, traditional (Big5)"),
    "cp949": gettext_lazy("Korean (Windows-949)"),
}
"""Those that pages offer. A command takes any that Python knows."""
NOT_TEXT = gettext_noop(
    "This is not a text file in UTF-8, UTF-16 or Windows-1252, nor an .xlsx or .ods "
    "workbook. Name its encoding, or save it as one of those."
)
_USUAL = ["utf-8", "windows-1252", "latin-1"]
"""A byte order mark comes first. The last reads the bytes that Windows-1252 lacks as control characters."""
_JSON_START = re.compile(r'(?:\s*+```\w*)?(\s*+(?:\[\s*)?\{\s*["}])')
_CONTROL = re.compile("[\0\x80-\x9f]")


@dataclass(frozen=True)
class SizeLimit:
    message: str
    """The refusal, with a place for the megabytes."""
    megabytes: int
    unpacked_megabytes: int
    """A workbook is a zip file."""

    @property
    def size(self) -> int:
        return self.megabytes * MEGABYTE

    def check(self, size: int) -> None:
        if size > self.size:
            raise Refused(gettext(self.message).format(megabytes=self.megabytes))


def read_pages(file: IO[bytes], limit: SizeLimit, encoding: str = "") -> list[Page]:
    """A text file is one page without a name. A workbook has one for each sheet that shows something."""
    data = file.read(limit.size + 1)
    limit.check(len(data))
    if not data:
        return [Page("", "")]
    if is_workbook(data):
        return pages_of(data, limit.unpacked_megabytes * MEGABYTE, limit.size) or [Page("", "")]
    text = _decoded(data, encoding)
    if _CONTROL.search(text):
        raise Refused(gettext(NOT_TEXT))
    return [Page("", text.removeprefix("\ufeff"))]


def _decoded(data: bytes, encoding: str) -> str:
    from bs4.dammit import UnicodeDammit  # Slow to load, and most commands read no file.

    try:
        return (
            data.decode(encoding)
            if encoding
            else UnicodeDammit(data, user_encodings=_USUAL).unicode_markup or ""
        )
    except UnicodeError:
        name = ENCODINGS.get(encoding, encoding)
        raise Refused(
            gettext("This file is not in {name}. Name another encoding.").format(name=name)
        ) from None


def add_encoding(parser: ArgumentParser) -> None:
    parser.add_argument(
        "--encoding",
        type=_known_encoding,
        default="",
        metavar="NAME",
        help="of a text file that is not in UTF-8, UTF-16 or Windows-1252, such as mac_roman or cp1250",
    )


def _known_encoding(name: str) -> str:
    try:
        "a".encode(name or "utf-8")
    except (LookupError, ValueError):
        advice = "Try mac_roman, cp1250 or cp932"  # English: the command line
        raise ArgumentTypeError(f"{name!r} is not an encoding. {advice}") from None  # English: the same
    return name


def json_in(text: str) -> str | None:
    """The text if it is JSON, without the fence that a chat puts around it. Its lines keep their numbers."""
    start = _JSON_START.match(text)
    return text[start.start(1) :].rstrip().removesuffix("```") if start else None


def json_fault(error: JSONDecodeError) -> str:
    """Python says what it expected only in English."""
    return error.msg if language() == "en" else gettext("see column {column}").format(column=error.colno)


def storable(text: str) -> str:
    """Without the characters that JSON and addresses can spell, but no database stores."""
    return text.replace("\0", "").encode(errors="replace").decode()
