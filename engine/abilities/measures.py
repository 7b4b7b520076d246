"""Amounts count things, conditions ask about them, and prices are what can be paid."""

from dataclasses import dataclass
from enum import StrEnum

from engine.abilities.selectors import (
    YOU,
    Amount,
    Comparison,
    Condition,
    KeywordName,
    Quantity,
    Selector,
    Stat,
    Test,
)
from engine.abilities.triggers import Happening, Trigger

# Amounts


@dataclass(frozen=True, slots=True)
class Count(Quantity):
    things: Selector


@dataclass(frozen=True, slots=True)
class StatOf(Quantity):
    """The sum of a stat over `things`. With None, the stat of each thing that the effect is applied to."""

    stat: Stat
    things: Selector | None = None


class Tally(Quantity, StrEnum):
    RESOURCES_LOST = "resources lost"
    """By this text so far."""
    DURABILITY_LOST = "durability lost"
    """Through this text so far."""
    REGAINED = "regained"
    EXCESS = "excess"
    """What a loss had left over after destroying its victim: this text's, or that of the trigger's event."""
    PREVENTED = "prevented"
    SHIELD = "shield"
    """What a granted replacement has left of its `uses`, or an ability of what it `absorbs`."""
    PAID = "paid"
    """The resources of the latest `PayAny`."""
    EVENT = "event"
    """ "That much": the durability lost or regained in the trigger's event."""


@dataclass(frozen=True, slots=True)
class Times(Quantity):
    """ "2 for each ship" is `Times(2, Count(…))`."""

    factor: int
    amount: Amount


@dataclass(frozen=True, slots=True)
class Sum(Quantity):
    parts: tuple[Amount, ...]


@dataclass(frozen=True, slots=True)
class Divided(Quantity):
    amount: Amount
    by: int
    round_up: bool = False


@dataclass(frozen=True, slots=True)
class AtMost(Quantity):
    amount: Amount
    most: Amount


@dataclass(frozen=True, slots=True)
class Extreme(Quantity):
    """The highest, or the lowest, of a stat among some things."""

    stat: Stat
    things: Selector
    highest: bool = True


@dataclass(frozen=True, slots=True)
class KeywordValue(Quantity):
    """With None, that of each thing that the amount is applied to."""

    name: KeywordName
    things: Selector | None = None


@dataclass(frozen=True, slots=True)
class Factions(Quantity):
    """The number of different factions among some cards."""

    things: Selector


class Period(StrEnum):
    """What a text looks back on. A last turn is never the present one."""

    THIS_TURN = "this turn"
    SINCE_YOUR_TURN = "since your last turn"
    YOUR_LAST_TURN = "during your last turn"
    THEIR_LAST_TURN = "during their last turn"
    """That of the player who did it."""


@dataclass(frozen=True, slots=True)
class Happened(Quantity):
    """How often an event has happened or, with `total`, how much durability it was about."""

    trigger: Trigger
    total: bool = False
    period: Period = Period.THIS_TURN


@dataclass(frozen=True, slots=True)
class Involved(Test):
    """The thing was the subject of such an event or, with `as_cause`, its cause."""

    happening: Happening
    as_cause: bool = False
    period: Period = Period.THIS_TURN


@dataclass(frozen=True, slots=True)
class OwnShare(Test):
    """Compares how many of some events a player did or, with a `total`, how much a thing underwent."""

    events: Happened
    comparison: Comparison
    amount: Amount


# Conditions


@dataclass(frozen=True, slots=True)
class Exists(Condition):
    """There is such a thing. "If it costs 2 or more" is `Exists(Where(That(…), (StatIs(…),)))`."""

    things: Selector


@dataclass(frozen=True, slots=True)
class Compare(Condition):
    left: Amount
    comparison: Comparison
    right: Amount


@dataclass(frozen=True, slots=True)
class Done(Condition):
    """The latest `Pay`, `May`, `Provided` or `Retarget` of this text was carried out.

    It reads "if they pay", "if you do", and "if you can afford to pay its price" after a `Pay`.
    `Unless(Done())` reads "if they do not pay" and "if there are no other valid targets".
    """


@dataclass(frozen=True, slots=True)
class Unless(Condition):
    condition: Condition


@dataclass(frozen=True, slots=True)
class AllOf(Condition):
    conditions: tuple[Condition, ...]


@dataclass(frozen=True, slots=True)
class PriceOf:
    """The cost of a card or of an ability in use. The resource `wild` may stand in for any other."""

    thing: Selector
    wild: str = ""


@dataclass(frozen=True, slots=True)
class PriceTimes:
    """ "[X] for each card in your scrap pile"."""

    letters: str
    times: Amount


Price = str | PriceOf | PriceTimes
"""A string is resource letters, as in a card's cost."""


@dataclass(frozen=True, slots=True)
class CanAfford(Condition):
    """`who` could pay, recycling included. Nothing is paid."""

    price: Price
    who: Selector = YOU
