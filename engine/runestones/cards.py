"""What a card can say. Its printed text is made from the same data that the rules play."""

from dataclasses import dataclass
from enum import Enum, Flag, StrEnum, auto
from functools import cache, cached_property

from engine.language import gettext, gettext_noop, ngettext, ngettext_noop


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


class Who(Enum):
    YOU = 0
    RIVAL = 1
    ANYONE = 2


class When(Enum):
    """Each has a wording for each `Who`."""

    TURN_BEGINS = (
        gettext_noop("At the beginning of your turn"),
        gettext_noop("At the beginning of a rival’s turn"),
        gettext_noop("At the beginning of every turn"),
    )
    TURN_ENDS = (
        gettext_noop("At the end of your turn"),
        gettext_noop("At the end of a rival’s turn"),
        gettext_noop("At the end of every turn"),
    )
    DRAW = (
        gettext_noop("When you draw a card"),
        gettext_noop("When a rival draws a card"),
        gettext_noop("When anyone draws a card"),
    )
    DRAW_ADVANCED = (
        gettext_noop("When you draw an advanced card"),
        gettext_noop("When a rival draws an advanced card"),
        gettext_noop("When anyone draws an advanced card"),
    )
    CREATE = (
        gettext_noop("When you create a runestone"),
        gettext_noop("When a rival creates a runestone"),
        gettext_noop("When anyone creates a runestone"),
    )
    DISPEL = (
        gettext_noop("When you dispel a runestone"),
        gettext_noop("When a rival dispels a runestone"),
        gettext_noop("When anyone dispels a runestone"),
    )
    PLAY = (
        gettext_noop("When you play an Effect"),
        gettext_noop("When a rival plays an Effect"),
        gettext_noop("When anyone plays an Effect"),
    )
    GAIN = (
        gettext_noop("When you gain power from the pool"),
        gettext_noop("When a rival gains power from the pool"),
        gettext_noop("When anyone gains power from the pool"),
    )
    DISCARD = (
        gettext_noop("When you discard a card"),
        gettext_noop("When a rival discards a card"),
        gettext_noop("When anyone discards a card"),
    )


class Do(Enum):
    GAIN = gettext_noop("Gain {n} power.")
    DRAW = ngettext_noop("Draw {n} basic card.", "Draw {n} basic cards.")
    DELVE = ngettext_noop("Draw {n} advanced card.", "Draw {n} advanced cards.")
    SEEK = gettext_noop("Look at the top {n} advanced cards. Draw one and put the rest at the bottom.")
    SIFT = gettext_noop("Draw {n} basic cards, then discard a card.")
    SELL = gettext_noop("You may discard a card to gain {n} power.")
    RECALL = gettext_noop("Take the top card of a discard pile.")
    CHARGE = gettext_noop("Put {n} power from the pool on one of your runestones.")
    CHARGE_ALL = gettext_noop("Put {n} power from the pool on each of your runestones.")
    TAP = gettext_noop("You may take up to {n} power off one of your runestones.")
    STEAL = gettext_noop("Take {n} unspent power from a rival.")
    RAID = ngettext_noop("A rival discards {n} card.", "A rival discards {n} cards.")
    DRAIN = gettext_noop("Return {n} power from a rival’s runestone to the pool.")
    SHATTER = gettext_noop("Choose a rival’s runestone. They dispel it.")
    CANCEL = gettext_noop("Cancel the first trigger in the queue.")


HOSTILE = frozenset({Do.STEAL, Do.RAID, Do.DRAIN, Do.SHATTER, Do.CANCEL})


class Goal(Enum):
    """An Action that wins, if what it measures has reached the card's number."""

    OUTRIGHT = gettext_noop("You win.")
    HOARD = gettext_noop("If you have {n} or more unspent power, you win.")
    BRIM = gettext_noop("If this runestone holds {n} or more power, you win.")
    LIBRARY = gettext_noop("If you hold {n} or more cards, you win.")
    CIRCLE = gettext_noop("If you have {n} or more runestones, you win.")
    HARMONY = gettext_noop("If your runestones complete {n} or more runes, you win.")


class Boon(Enum):
    NONE = ""
    HAND = ngettext_noop(
        "You may keep {n} more card in your hand.", "You may keep {n} more cards in your hand."
    )
    ROOM = ngettext_noop("You may have {n} more runestone.", "You may have {n} more runestones.")
    CREATIONS = ngettext_noop(
        "You may create {n} more runestone each turn.", "You may create {n} more runestones each turn."
    )
    DRAWS = ngettext_noop("Draw {n} more card in your draw step.", "Draw {n} more cards in your draw step.")
    CHEAP_STONES = gettext_noop("Runestones cost you {n} less.")
    CHEAP_EFFECTS = gettext_noop("Effects cost you {n} less.")
    CHEAP_ADVANCED = gettext_noop("Advanced draws cost you {n} less.")
    WARD = gettext_noop("Rivals cannot choose this runestone or cancel its trigger.")
    ECHO = gettext_noop("This runestone’s Action happens twice.")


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
    def shown_name(self) -> str:
        return gettext(self.name)

    @property
    def text(self) -> str:
        match self.rule.value:
            case (_, _, _) as by_who:
                return gettext(by_who[self.who.value]) + "…"
            case (singular, plural):
                sentence = ngettext(singular, plural, self.amount)
            case message:
                sentence = message and gettext(str(message))
        charge = gettext("Charge {n}.").format(n=self.charge) if self.charge else ""
        return f"{sentence.format(n=self.amount)} {charge}".strip()


PART_KINDS = (Kind.TRIGGER, Kind.ACTION, Kind.STATIC)
"""The parts of a runestone, from left to right."""


@cache
def completed_runes(left: Card, right: Card) -> Rune:
    return left.right & right.left
