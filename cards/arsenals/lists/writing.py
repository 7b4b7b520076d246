"""Exports. Each of them reads back as the very same cards."""

# English: programs and other sites read these files back.

import csv
import io
import json
from collections.abc import Callable
from dataclasses import dataclass

from cards.arsenals.contents import Contents, contents_of
from cards.arsenals.lists.document import VERSION
from cards.arsenals.models import Arsenal, Entry
from cards.catalog.files.tables import escaped
from cards.catalog.models import Card, Visibility, Visitor
from cards.catalog.names import Names


@dataclass(frozen=True)
class NamedList:
    name: str
    contents: Contents
    format: str = ""
    notes: str = ""

    @classmethod
    def of(cls, arsenal: Arsenal) -> "NamedList":
        return cls(arsenal.name, contents_of(arsenal), arsenal.format, arsenal.notes)


def release_hints(contents: Contents, visitor: Visitor) -> dict[Card, str]:
    """For each card, the release that tells it from its namesakes, or "" if it has none.

    A custom card that is in a shared list gives its own slug, by which whoever is handed this one finds it.
    """
    names = Names(visitor, [card.name for card in contents.cards])
    entries = Entry.objects.filter(card__in=[card for card in contents.cards if card.is_custom])
    shared = set(entries.exclude(arsenal__visibility=Visibility.PRIVATE).values_list("card", flat=True))
    return {card: card.slug if card.pk in shared else names.release_hint(card) for card in contents.cards}


def distinct_names(contents: Contents, visitor: Visitor) -> dict[Card, str]:
    hints = release_hints(contents, visitor)
    hinted = {card: f"{card.name} ({hint})" for card, hint in hints.items() if hint}
    others = Names(visitor, hinted.values())
    # Another card may be called just that.
    hinted |= {card: f"{card.name} [{hints[card]}]" for card, name in hinted.items() if others.find(name)}
    return {card: _one_line(hinted.get(card, card.name)) for card in hints}


def _one_line(text: str) -> str:
    return " ".join(text.split())


def as_text(source: NamedList, visitor: Visitor) -> str:
    names = distinct_names(source.contents, visitor)
    lines = [f"// Name: {_one_line(source.name)}"] if source.name else []
    lines += [f"{line.main} {names[line.card]}" for line in source.contents if line.main]
    if source.contents.reserves_size:
        lines += ["", "Reserves"]
        lines += [f"{line.reserves} {names[line.card]}" for line in source.contents if line.reserves]
    return "\n".join(lines) + "\n"


def as_csv(source: NamedList, visitor: Visitor) -> str:
    hints = release_hints(source.contents, visitor)
    output = io.StringIO()
    writer = csv.writer(output, lineterminator="\n")
    writer.writerow(["Count", "Name", "Reserves", "Release"])
    for line in source.contents:
        writer.writerow([line.main, escaped(line.card.name), line.reserves, escaped(hints[line.card])])
    return output.getvalue()


def as_json(source: NamedList, visitor: Visitor) -> str:
    hints = release_hints(source.contents, visitor)
    about = {"version": VERSION, "name": source.name, "format": source.format, "notes": source.notes}
    cards = (
        {"name": line.card.name, "release": hints[line.card], "main": line.main, "reserves": line.reserves}
        for line in source.contents
    )
    # One card to a line keeps the largest list within the limit on lines.
    head = "".join(f"  {_json(key)}: {_json(value)},\n" for key, value in about.items())
    body = ",\n".join(f"    {_json(card)}" for card in cards)
    return f'{{\n{head}  "cards": [\n{body}\n  ]\n}}\n'


def _json(value: object) -> str:
    return json.dumps(value, ensure_ascii=False)


@dataclass(frozen=True)
class Export:
    write: Callable[[NamedList, Visitor], str]
    extension: str
    content_type: str


EXPORTS = {
    "text": Export(as_text, "txt", "text/plain"),
    "csv": Export(as_csv, "csv", "text/csv"),
    "json": Export(as_json, "json", "application/json"),
}
