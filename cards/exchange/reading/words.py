"""The names of types, factions and rarities, as the official site writes them and as people type them."""

# English: the names that files and the API use, in both languages.

from collections.abc import Mapping
from typing import TypeVar

from cards.catalog.folding import fold
from cards.catalog.wording import in_quotes
from engine.cards import CardType, Faction, Rarity

T = TypeVar("T")

OFFICIAL_NAMES: dict[str, tuple[str, str]] = {
    CardType.SHIP: ("Ship", "Vaisseau"),
    CardType.STRUCTURE: ("Structure", "Structure"),
    CardType.ACTION: ("Action", "Action"),
    CardType.REACTION: ("Reaction", "Réaction"),
    CardType.ADD_ON: ("Add-on", "Module"),
    Faction.TERRAN: ("Terrans", "Terriens"),
    Faction.INVADER: ("Invaders", "Envahisseurs"),
    Faction.ORGANIC: ("Organics", "Organiques"),
    Faction.PIRATE: ("Pirates", "Pirates"),
    Faction.NEUTRAL: ("Neutrals", "Neutres"),
    Rarity.STANDARD: ("Standard", "Standard"),
    Rarity.RENOWNED: ("Renowned", "Renommé"),
    Rarity.PINNACLE: ("Pinnacle", "Suprême"),
}
"""In English and French."""


def _stem(word: str) -> str:
    """Without a plural or feminine ending, or a full stop."""
    return fold(word).rstrip("sxe.")


TYPES = {_stem(name): each for each in CardType for name in OFFICIAL_NAMES[each]}
TYPES |= dict.fromkeys(("addon", "add on"), CardType.ADD_ON)
FACTIONS = {_stem(name): each for each in Faction for name in OFFICIAL_NAMES[each]}
RARITIES = {_stem(name): each for each in Rarity for name in OFFICIAL_NAMES[each]}
RARITIES |= dict.fromkeys(("common", "commun"), Rarity.STANDARD)


def meaning(vocabulary: Mapping[str, T], *words: str) -> T | None:
    """What the first known word stands for."""
    return next((vocabulary[stem] for stem in map(_stem, words) if stem in vocabulary), None)


def quoted(text: str) -> str:
    """Somebody's words inside a one-line message."""
    return in_quotes(shortened(text))


def shortened(text: str) -> str:
    line = "".join(filter(str.isprintable, " ".join(text[:200].split())))
    return line if len(line) <= 120 else f"{line[:119]}…"
