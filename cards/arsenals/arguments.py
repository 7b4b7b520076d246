"""The ARSENAL of the command line: a list file, or the slug of a stored list."""

# English: the command line.

from dataclasses import dataclass
from pathlib import Path

from cards.arsenals.contents import Contents, contents_of
from cards.arsenals.lists.reading import ReadList, read_list, text_of
from cards.arsenals.lists.rows import Sheet
from cards.arsenals.lists.writing import NamedList
from cards.arsenals.models import Arsenal
from fi_site.errors import Refused

HELP = "a list file, or the slug of a stored arsenal such as starter-terran"


@dataclass(frozen=True)
class Argument:
    name: str
    read: ReadList
    stored: Arsenal | None = None


def read_argument(argument: str, encoding: str) -> Argument:
    """The list as it is, even empty or with unread lines. Whoever runs commands may read any stored list."""
    path = Path(argument)
    try:
        with path.open("rb") as file:
            read = read_list(text_of(file, encoding))
    except OSError as error:
        stored = Arsenal.objects.filter(slug=argument).first() if argument.isprintable() else None
        if stored:
            sheet = Sheet([], stored.name, stored.notes, stored.format)
            return Argument(stored.name, ReadList(sheet, contents_of(stored)), stored)
        if isinstance(error, FileNotFoundError):
            raise Refused(f"“{argument}” is neither a file nor the slug of a stored arsenal.") from None
        raise Refused(f"Cannot read {argument}: {error.strerror}.") from None
    return Argument(read.title or path.stem, read)


def load_argument(argument: str, encoding: str = "") -> NamedList:
    """For simulating, printing and exporting, which accept an illegal arsenal but need all of it."""
    loaded = read_argument(argument, encoding)
    try:
        contents: Contents = loaded.read.complete()
    except Refused as refusal:
        raise Refused(f"{argument}: {refusal}") from None
    return NamedList(loaded.name, contents, loaded.read.sheet.format, loaded.read.sheet.notes)
