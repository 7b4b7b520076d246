"""What a card can say. Its printed text is made from the same data that the rules play."""

from dataclasses import dataclass
from enum import Enum, Flag, StrEnum, auto
from functools import cache, cached_property


class Kind(StrEnum):
    TRIGGER = auto()
    ACTION = auto()
    STATIC = auto()
    EFFECT = auto()


class Deck(StrEnum):
    RED_WHITE = "red/white"
    GREEN_BLACK = "green/black"
    ADVANCED = "advanced"


BASIC_DECKS = (Deck.RED_WHITE, Deck.GREEN_BLACK)


class Rune(Flag):
    """An edge carries halves of runes. Two edges connect if they complete at least one."""

    NONE = 0
    SUN = 1
    ICE = 2
    EARTH = 4


class When(Enum):
    TURN_BEGINS = "At the beginning of {whose} turn"
    TURN_ENDS = "At the end of {whose} turn"
    DRAW = "When {who} draw{s} a card"
    DRAW_ADVANCED = "When {who} draw{s} an advanced card"
    CREATE = "When {who} create{s} a runestone"
    DISPEL = "When {who} dispel{s} a runestone"
    PLAY = "When {who} play{s} an Effect"
    GAIN = "When {who} gain{s} power from the pool"
    DISCARD = "When {who} discard{s} a card"


class Who(Enum):
    YOU = ("you", "your", "")
    RIVAL = ("a rival", "a rival’s", "s")
    ANYONE = ("anyone", "every", "s")


class Do(Enum):
    GAIN = "Gain {n} power."
    DRAW = "Draw {n} basic card{s}."
    DELVE = "Draw {n} advanced card{s}."
    SEEK = "Look at the top {n} advanced cards. Draw one and put the rest at the bottom."
    SIFT = "Draw {n} basic cards, then discard a card."
    SELL = "You may discard a card to gain {n} power."
    RECALL = "Take the top card of a discard pile."
    CHARGE = "Put {n} power from the pool on one of your runestones."
    CHARGE_ALL = "Put {n} power from the pool on each of your runestones."
    TAP = "You may take up to {n} power off one of your runestones."
    STEAL = "Take {n} unspent power from a rival."
    RAID = "A rival discards {n} card{s}."
    DRAIN = "Return {n} power from a rival’s runestone to the pool."
    SHATTER = "Choose a rival’s runestone. They dispel it."
    CANCEL = "Cancel the first trigger in the queue."


HOSTILE = frozenset({Do.STEAL, Do.RAID, Do.DRAIN, Do.SHATTER, Do.CANCEL})


class Goal(Enum):
    """An Action that wins, if what it measures has reached the card's number."""

    OUTRIGHT = "You win."
    HOARD = "If you have {n} or more unspent power, you win."
    BRIM = "If this runestone holds {n} or more power, you win."
    LIBRARY = "If you hold {n} or more cards, you win."
    CIRCLE = "If you have {n} or more runestones, you win."
    HARMONY = "If your runestones complete {n} or more runes, you win."


class Boon(Enum):
    NONE = ""
    HAND = "You may keep {n} more card{s} in your hand."
    ROOM = "You may have {n} more runestone{s}."
    CREATIONS = "You may create {n} more runestone{s} each turn."
    DRAWS = "Draw {n} more card{s} in your draw step."
    CHEAP_STONES = "Runestones cost you {n} less."
    CHEAP_EFFECTS = "Effects cost you {n} less."
    CHEAP_ADVANCED = "Advanced draws cost you {n} less."
    WARD = "Rivals cannot choose this runestone or cancel its trigger."
    ECHO = "This runestone’s Action happens twice."


@dataclass(frozen=True, eq=False)
class Card:
    name: str
    kind: Kind
    cost: int
    rule: When | Do | Goal | Boon
    amount: int = 0
    who: Who = Who.YOU
    charge: int = 0
    left: Rune = Rune.NONE
    right: Rune = Rune.NONE
    advanced: bool = False
    copies: int = 2

    def __repr__(self) -> str:
        return self.name

    @cached_property
    def deck(self) -> Deck:
        if self.advanced:
            return Deck.ADVANCED
        return Deck.RED_WHITE if self.kind in (Kind.TRIGGER, Kind.ACTION) else Deck.GREEN_BLACK

    @cached_property
    def wins(self) -> bool:
        return isinstance(self.rule, Goal)

    @property
    def hostile(self) -> bool:
        return self.rule in HOSTILE

    @property
    def text(self) -> str:
        if isinstance(self.rule, When):
            who, whose, ending = self.who.value
            return self.rule.value.format(who=who, whose=whose, s=ending) + "…"
        sentence = self.rule.value.format(n=self.amount, s="" if self.amount == 1 else "s")
        return f"{sentence} Charge {self.charge}.".lstrip() if self.charge else sentence


PART_KINDS = (Kind.TRIGGER, Kind.ACTION, Kind.STATIC)
"""The parts of a runestone, from left to right."""


@cache
def completed_runes(left: Card, right: Card) -> Rune:
    return left.right & right.left
