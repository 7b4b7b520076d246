"""The words that a filter accepts for each of its values, in English and French."""

from collections.abc import Iterable, Mapping
from typing import TypeVar

from django.utils.translation import (
    gettext,
)

from cards.catalog.folding import fold
from cards.catalog.keywords import KEYWORDS
from cards.catalog.search import french
from engine.cards import CardType, Faction, Rarity
from engine.language import one_of

T = TypeVar("T", bound=str)

FACTIONS = {
    Faction.TERRAN: ("terrans", "terriens"),
    Faction.INVADER: ("invaders", "envahisseurs"),
    Faction.ORGANIC: ("organics", "organiques"),
    Faction.PIRATE: ("pirates",),
    Faction.NEUTRAL: ("neutrals", "neutres", "x"),
}
TYPES = {
    CardType.SHIP: ("ships", "vaisseaux"),
    CardType.STRUCTURE: ("structures",),
    CardType.ACTION: ("actions",),
    CardType.REACTION: ("reactions",),
    CardType.ADD_ON: ("add-ons", "addons", "modules"),
}
RARITIES = {
    Rarity.STANDARD: ("standard",),
    Rarity.RENOWNED: ("renowned", "renommee"),
    Rarity.PINNACLE: ("pinnacle", "supreme"),
}
KEYWORD_WORDS = {
    keyword: tuple(
        word.replace("-", joiner)
        for word in french.spellings(keyword.replace(" ", "-"))
        for joiner in (" ", "", "-")
    )
    for keyword in KEYWORDS
}


class BadValue(ValueError):
    """Its message is written for the user."""


def choose(typed: str, words: Mapping[T, tuple[str, ...]], refusal: str) -> T:
    """The one value that has a word starting with what was typed. English wins over French."""
    start = fold(typed)
    matches = (
        [value for value, spellings in words.items() if start in spellings]
        or [value for value, spellings in words.items() if spellings[0].startswith(start)]
        or [value for value, spellings in words.items() if any(word.startswith(start) for word in spellings)]
    )
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise BadValue(gettext("“{typed}” could be {words}.").format(typed=typed, words=_offered(matches)))
    raise BadValue(refusal.format(typed=typed, words=_offered(words)))


def _offered(values: Iterable[str]) -> str:
    return one_of(french.value_for_reader(value.replace(" ", "-")) for value in values)
