from pathlib import Path
from typing import IO

from django.utils.translation import gettext

from cards.catalog.files.text import json_in, read_pages
from cards.exchange.delivery import Delivery, Skipped
from cards.exchange.reading.limits import SIZE_LIMIT
from cards.exchange.reading.official import read_saved_answer
from cards.exchange.reading.table import read_tables
from engine.cards import Card
from engine.text import read_together
from fi_site.errors import Refused


def read_card_file(file: IO[bytes], encoding: str = "") -> Delivery:
    """A card table, or a saved answer of the official API."""
    pages = read_pages(file, SIZE_LIMIT, encoding)
    text = pages[0].text
    if not text.strip():
        raise Refused(gettext("The file is empty."))
    document = json_in(text)
    return read_saved_answer(document) if document else read_tables(pages)


def read_card_path(path: Path, encoding: str = "") -> Delivery:
    try:
        with path.open("rb") as file:
            return read_card_file(file, encoding)
    except OSError as error:
        raise Refused(f"Cannot read {path}: {error.strerror}.") from error  # English: the command line


def read_engine_cards(path: Path, encoding: str = "") -> tuple[list[Card], list[Skipped]]:
    """A file's cards as the engine would play them, without importing any."""
    delivery = read_card_path(path, encoding)
    return read_together([card.data.to_revision().to_engine() for card in delivery.cards]), delivery.skipped
