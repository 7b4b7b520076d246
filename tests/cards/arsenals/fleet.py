"""Invented cards for the tests of lists."""

from cards.arsenals.contents import contents_of
from cards.catalog.data import CardData
from cards.catalog.models import Card, Origin
from cards.catalog.saving import save_cards, save_release

_FREE_SHIP = {
    "type": "ship",
    "faction": "terran",
    "rarity": "standard",
    "income": "T",
    "weapons": 2,
    "durability": 6,
}


def add_cards(*cards, release="Core", origin=Origin.TABLE, owner=None):
    """Each is a name, or the fields in which it differs from a free ship."""
    home = save_release(release, origin, owner=owner)
    fields = [_FREE_SHIP | ({"name": card} if isinstance(card, str) else card) for card in cards]
    saved = save_cards([(home, CardData(**each)) for each in fields]).cards
    loaded = Card.objects.with_faces().in_bulk([card.pk for card in saved])
    return [loaded[card.pk] for card in saved]


def counts(contents):
    return {line.card.name: (line.main, line.reserves) for line in contents}


def held(arsenal, version=None):
    return counts(contents_of(arsenal, version))
