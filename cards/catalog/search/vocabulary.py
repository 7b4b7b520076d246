"""The words that a filter accepts for each of its values, in English and French."""

from collections.abc import Mapping
from typing import TypeVar

from cards.catalog.folding import fold
from cards.catalog.keywords import KEYWORDS
from engine.cards import CardType, Faction, Rarity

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
    keyword: (keyword, keyword.replace(" ", ""), keyword.replace(" ", "-")) for keyword in KEYWORDS
}


class BadValue(ValueError):
    """Its message is written for the user."""


def choose(typed: str, words: Mapping[T, tuple[str, ...]], kind: str) -> T:
    """The one value that has a word starting with what was typed. English wins over French."""
    start = fold(typed)
    matches = [value for value, spellings in words.items() if spellings[0].startswith(start)] or [
        value for value, spellings in words.items() if any(word.startswith(start) for word in spellings)
    ]
    if len(matches) == 1:
        return matches[0]
    if matches:
        raise BadValue(f"“{typed}” could be {listed(matches, 'or')}.")
    raise BadValue(f"“{typed}” is not {kind}. Try {listed(list(words), 'or')}.")


def listed(items: list[T], joiner: str) -> str:
    return f"{', '.join(items[:-1])} {joiner} {items[-1]}" if len(items) > 1 else "".join(items)
