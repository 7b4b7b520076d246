"""Sets of cards that are not in the catalog, and are printed whole. Their jobs are like any other."""

from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from cards.proxies.sheets.layout import Layout


class CardSet(NamedTuple):
    name: str
    """Stored with each job, so it never changes."""
    size: int
    page: str
    """The name of the address at which it is ordered."""
    write: Callable[[Path, Layout], int]
    """Makes the PDF, and gives its number of pages."""


SETS: dict[str, CardSet] = {}


def register(card_set: CardSet) -> CardSet:
    return SETS.setdefault(card_set.name, card_set)
