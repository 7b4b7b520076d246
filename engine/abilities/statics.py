"""Rules that hold while their card is deployed, or for a time through the effect `Lasting`."""

from dataclasses import dataclass

from engine.abilities.selectors import ACTIONS, REACTIONS, Amount, Condition, KeywordName, Kinds, Selector


@dataclass(frozen=True, slots=True)
class Keyword:
    """Keywords of one name add up."""

    name: KeywordName
    amount: int = 1


@dataclass(frozen=True, slots=True)
class Static:
    who: Selector
    """What the rule applies to."""


@dataclass(frozen=True, slots=True)
class HasKeyword(Static):
    keyword: Keyword


@dataclass(frozen=True, slots=True)
class HasStatus(Static):
    status: str
    """In lower case."""


@dataclass(frozen=True, slots=True)
class WeaponsChange(Static):
    """Weapons are raised by `amount`; lower them with a negative number or `Times(-1, …)`."""

    amount: Amount


@dataclass(frozen=True, slots=True)
class CannotAttack(Static):
    pass


@dataclass(frozen=True, slots=True)
class CannotLose(Static):
    """`who` cannot lose durability: at all, or to the cards `to`. This beats `Unpreventable`."""

    to: Selector | None = None


@dataclass(frozen=True, slots=True)
class OnlyWeaponsHarm(Static):
    """`who` loses durability only to the hit of an attacking ship."""


@dataclass(frozen=True, slots=True)
class Unpreventable(Static):
    """Losses that `who` causes ignore Plating and `PreventLoss`."""


@dataclass(frozen=True, slots=True)
class Indestructible(Static):
    """`Destroy` does nothing to `who`. It is still destroyed when it has no durability left."""


@dataclass(frozen=True, slots=True)
class Untargetable(Static):
    by: Kinds = ACTIONS | REACTIONS
    opponents_only: bool = False


@dataclass(frozen=True, slots=True)
class DurabilityCap(Static):
    """Repair may take `who` past its printed durability, up to `maximum`."""

    maximum: int


@dataclass(frozen=True, slots=True)
class CostChange(Static):
    """The cards `who`, in `Zone.HAND`, cost these letters `less` or `more`.

    A faction letter comes off the same letter of the cost, or else off an X. An X comes off an X only.
    """

    less: str = ""
    more: str = ""


@dataclass(frozen=True, slots=True)
class DrawLimit(Static):
    """The players `who` draw at most `cards` in each of their own turns, or in each of the others' turns."""

    cards: int
    own_turn: bool


@dataclass(frozen=True, slots=True)
class CannotGainResources(Static):
    pass


@dataclass(frozen=True, slots=True)
class SurvivesBaseLoss(Static):
    """ "You do not lose from your base being destroyed". As an effect, for `Duration.NEXT_TURN`."""


@dataclass(frozen=True, slots=True)
class While:
    """A static rule of a deployed card that holds only as long as the condition does."""

    condition: Condition
    rule: Static
