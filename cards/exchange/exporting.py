"""A release as a card table, which imports back as the same cards."""

# English: programs and other sites read this table back.

import csv
import io

from cards.catalog.data import content_of
from cards.catalog.files.tables import escaped
from cards.catalog.models import Card, Release
from cards.exchange.reading.table import OPTIONAL_COLUMNS, REQUIRED_COLUMNS

_COLUMNS = REQUIRED_COLUMNS + OPTIONAL_COLUMNS


def release_table(release: Release) -> bytes:
    cards = Card.objects.filter(release=release, retired=False).with_faces().prefetch_related("tags")
    output = io.StringIO()
    # Quoted throughout, so that a spreadsheet that splits on semicolons starts no cell inside a text.
    writer = csv.writer(output, quoting=csv.QUOTE_ALL)
    writer.writerow(_COLUMNS)
    writer.writerows(_row(card) for card in cards.order_by("name_key", "pk"))
    writer.writerows(
        _cells({"name": name, "type": "Keyword", "text": text, "release": release.name})
        for name, text in sorted(release.glossary.items())
    )
    return output.getvalue().encode("utf-8-sig")  # Excel takes UTF-8 without the mark for Windows-1252.


def _row(card: Card) -> list[str]:
    record = content_of(card.revision)
    record |= {"type": record["type"].capitalize(), "rarity": record["rarity"].title()}
    record["faction"] = card.revision.factions
    tags = "; ".join(tag.name for tag in card.tags.all())
    record |= {"uuid": card.uuid, "release": card.release.name, "tags": tags}
    return _cells(record)


def _cells(record: dict[str, object]) -> list[str]:
    return [escaped(str(record.get(column, "")).strip()) for column in _COLUMNS]
