"""Nodes that stand in while a text is being read. None of them is left in a compiled card."""

from dataclasses import dataclass

from engine.abilities.ability import Ability, Effect
from engine.abilities.selectors import YOU, Amount, Condition, Quantity, Selector
from engine.abilities.statics import Static


@dataclass(frozen=True, slots=True)
class Untimed(Effect):
    """A rule that has not been told how long it lasts: a static rule, or an effect awaiting "this turn"."""

    rule: Static
    is_change: bool = False
    """It is said as something that happens ("becomes", "gains"), so it cannot be a static rule."""


@dataclass(frozen=True, slots=True)
class Otherwise(Effect):
    """A line that starts with "otherwise", and belongs to the "if" of the line before."""

    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class NewTargetMust(Effect):
    """A restriction on the change of target that came before."""

    same_kind: bool
    same_owner: bool


@dataclass(frozen=True, slots=True)
class NoPrevention(Effect):
    """The losses that this text causes cannot be prevented."""

    just_one: bool = False
    """It is said of "this loss", so the text must have no other."""


@dataclass(frozen=True, slots=True)
class Meanwhile(Effect):
    """ "As long as …", which only a static rule can say."""

    condition: Condition
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class TargetChosen(Effect):
    """ "Choose one of its targets", which a change of target must follow."""


@dataclass(frozen=True, slots=True)
class Instead(Effect):
    """A line "if …, … instead", which stands in for the last step of the line before."""

    condition: Condition
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Always(Effect):
    """An ability said as if it were a rule. Alone it is the card's own, and with a duration it is granted."""

    ability: Ability


@dataclass(frozen=True, slots=True)
class Modes(Effect):
    """ "Choose one of the following": each later line is a branch."""

    count: int
    who: Selector = YOU


@dataclass(frozen=True, slots=True)
class InsteadOfPaying(Effect):
    effects: tuple[Effect, ...]


@dataclass(frozen=True, slots=True)
class Capped(Quantity):
    """ "For each …, up to 5": the bound is on the product, which is yet to be made."""

    amount: Amount
    most: int


@dataclass(frozen=True, slots=True)
class Ties(Effect):
    """What becomes of a tie for "the most": it applies to all, or you pick one."""

    to_all: bool


@dataclass(frozen=True, slots=True)
class AttachesTo(Effect):
    hosts: Selector


@dataclass(frozen=True, slots=True)
class Awaited(Selector):
    """As the player of a duration: it does not start until their next combat does."""

    whose: Selector
