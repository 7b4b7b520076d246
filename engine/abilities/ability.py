"""An ability: when it is used, and the lines of effects that it is made of."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from engine.abilities.selectors import Condition, Zone
from engine.abilities.triggers import Limit, Trigger


class Effect:
    __slots__ = ()


Effects = tuple[Effect, ...]


class Duration(StrEnum):
    TURN = "this turn"
    UNTIL_YOUR_TURN = "until the start of your next turn"
    NEXT_TURN = "until the end of your next turn"
    FOREVER = "for good"
    """For a deployed card, until it leaves play."""
    DURING_NEXT_TURN = "during your next turn"
    """It waits for that turn to begin."""
    WHILE_DEPLOYED = "while its card is deployed"
    NEXT_COMBAT = "until the end of your next combat"
    NEXT_INCOME = "until your next income"
    RESOLUTION = "until what it answers has resolved"


@dataclass(frozen=True, slots=True)
class Ability:
    """Text that is used or set off: an ability of a deployed card, or all of an action or reaction card.

    | Text | `triggers` | `optional` |
    |---|---|---|
    | Action ability, action card | none | True |
    | Reaction ability, reaction card | one or more | True |
    | Unlabelled trigger | one or more | False |

    An optional ability is announced, with its price and targets, and can be reacted to.
    """

    lines: tuple[Effects, ...]
    """The effects of each printed line. Bases fall and triggers resolve between lines."""
    triggers: tuple[Trigger, ...] = ()
    """Any one of them sets it off."""
    optional: bool = True
    price: str = ""
    """Paid on announcing, and lost on failure. Empty in a card's own text, whose price is the card's cost."""
    limits: frozenset[Limit] = frozenset()
    condition: Condition | None = None
    """ "Use this action only if …"."""
    text: str = ""
    """The printed words, to show to players."""
    zone: Zone = Zone.IN_PLAY
    """Where its card must be."""
    is_permission: bool = False
    """ "You may deploy …": it is used at will, and is no action."""
    for_anyone: bool = False
    """Any player may use it, and is then its "you"."""
    absorbs: int = 0
    """If set, it prevents so much durability loss in each turn. What is left of that is `Tally.SHIELD`."""
