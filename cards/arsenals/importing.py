"""Saving a list that has been read."""

from django.utils.translation import (
    gettext,
)

from cards.arsenals import labels
from cards.arsenals.contents import Contents, Line, contents_of
from cards.arsenals.editing import apply_delta, replace_contents
from cards.arsenals.lists.reading import ReadList
from cards.arsenals.models import Arsenal, Kind
from cards.arsenals.storing import create_list
from cards.catalog.models import Card
from engine.formats import Format
from fi_site.accounts.models import User


def cards_at_hand(arsenal: Arsenal | None) -> list[Card]:
    """Among namesakes, a list that is imported into an arsenal means the card of its picks or its own."""
    return contents_of(arsenal.limited_by or arsenal).cards if arsenal else []


def import_new(owner: User, read: ReadList, name: str, kind: Kind) -> Arsenal:
    stated = read.sheet.format
    return create_list(
        owner,
        name
        or read.title
        or (gettext("Imported arsenal") if kind == Kind.ARSENAL else gettext("Imported pool")),
        _fitted(read.contents, kind),
        kind=kind,
        format=Format(stated) if stated in set(Format) - {Format.ARCHITECT} else None,
        notes=read.sheet.notes,
        label=_label(read),
    )


def import_into(arsenal: Arsenal, read: ReadList, replace: bool) -> None:
    change = replace_contents if replace else apply_delta
    change(arsenal, _fitted(read.contents, Kind(arsenal.kind)), _label(read))


def _fitted(contents: Contents, kind: Kind) -> list[Line]:
    """A pool has no reserves, so it takes those cards with the others."""
    if kind == Kind.ARSENAL:
        return contents.lines
    return [Line(line.card, line.main + line.reserves) for line in contents]


def _label(read: ReadList) -> str:
    return labels.IMPORTED_PART.format(count=len(read.unread)) if read.unread else labels.IMPORTED_LIST
