import re
from pathlib import Path
from typing import IO

from cards.arsenals.lists.reading import decoded
from cards.exchange.delivery import Delivery
from cards.exchange.reading.limits import BYTE_LIMIT, check_file_size
from cards.exchange.reading.official import read_saved_answer
from cards.exchange.reading.table import read_table
from fi_site.errors import Refused

_JSON = re.compile(r'\s*(\[\s*)?\{\s*["}]')


def read_card_file(file: IO[bytes]) -> Delivery:
    """A card table, or a saved answer of the official API."""
    data = file.read(BYTE_LIMIT + 1)
    check_file_size(len(data))
    text = decoded(data).removeprefix("\ufeff")
    if not text.strip():
        raise Refused("The file is empty.")
    return read_saved_answer(text) if _JSON.match(text) else read_table(text)


def read_card_path(path: Path) -> Delivery:
    try:
        with path.open("rb") as file:
            return read_card_file(file)
    except OSError as error:
        raise Refused(f"Cannot read {path}: {error.strerror}.") from error
