"""A card as it is printed."""

from dataclasses import dataclass, field
from enum import StrEnum

from engine.language import language
from engine.resources import LETTERS

LANES = 4


class CardType(StrEnum):
    SHIP = "ship"
    STRUCTURE = "structure"
    ACTION = "action"
    REACTION = "reaction"
    ADD_ON = "add-on"

    @property
    def is_deployed(self) -> bool:
        """In a slot of its own."""
        return self in (CardType.SHIP, CardType.STRUCTURE)

    @property
    def stays_in_play(self) -> bool:
        return self.is_deployed or self is CardType.ADD_ON


class Faction(StrEnum):
    TERRAN = "terran"
    INVADER = "invader"
    ORGANIC = "organic"
    PIRATE = "pirate"
    NEUTRAL = "neutral"

    @property
    def letter(self) -> str:
        """The letter of this faction's resource."""
        return _FACTION_LETTERS[self]


_FACTION_LETTERS = dict(zip(Faction, LETTERS, strict=True))


class Rarity(StrEnum):
    STANDARD = "standard"
    RENOWNED = "renowned"
    PINNACLE = "pinnacle"

    @property
    def is_rare(self) -> bool:
        return self is not Rarity.STANDARD


@dataclass(frozen=True, slots=True)
class Card:
    name: str
    type: CardType
    faction: Faction = Faction.NEUTRAL
    rarity: Rarity = Rarity.STANDARD
    cost: str = ""
    income: str = ""
    weapons: int = 0
    durability: int = 0
    text: str = ""
    """The English text to play: the card's engine text if it has one, else what is printed."""
    key: int = 0
    """The caller's own handle on this card, carried along and never read by the rules."""
    statuses: frozenset[str] = frozenset()
    """The words of its text that the other cards of its catalog or file make statuses."""
    minor_faction: Faction | None = None
    """Of a hybrid."""
    glossary: tuple[tuple[str, str], ...] = ()
    """The name and reminder text of each keyword of its own set that it uses."""
    name_fr: str = field(default="", compare=False)

    @property
    def shown_name(self) -> str:
        """For messages. Rules and figures go by `name`."""
        return (language() == "fr" and self.name_fr) or self.name

    @property
    def factions(self) -> tuple[Faction, ...]:
        """To card text, a hybrid is of both (house)."""
        return (self.faction, self.minor_faction) if self.minor_faction else (self.faction,)

    @property
    def is_opener(self) -> bool:
        """A free card with income: an opening hand must hold one."""
        return not self.cost and bool(self.income) and self.type is not CardType.ADD_ON
