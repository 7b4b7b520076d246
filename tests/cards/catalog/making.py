"""Invented cards for tests."""

from cards.catalog.data import CardData
from cards.catalog.models import Origin
from cards.catalog.saving import save_cards, save_release


def release(name="First Wave", origin=Origin.TABLE, **options):
    return save_release(name, origin, **options)


def own_release(owner, name="Homebrew"):
    return save_release(name, Origin.CUSTOM, owner=owner)


def data(name, **content):
    return CardData(name=name, **{"type": "ship", "weapons": 2, "durability": 6} | content)


def card(name, in_release=None, **content):
    return save_cards([(in_release or release(), data(name, **content))]).cards[0]
