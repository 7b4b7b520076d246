"""Rules that hold while their card is deployed, or for a time through the effect `Lasting`."""

from dataclasses import dataclass
from enum import StrEnum

from engine.abilities.selectors import ACTIONS, REACTIONS, Amount, Condition, KeywordName, Kinds, Selector


@dataclass(frozen=True, slots=True)
class Keyword:
    """Keywords of one name add up."""

    name: KeywordName
    amount: Amount = 1


@dataclass(frozen=True, slots=True)
class Static:
    who: Selector
    """What the rule applies to."""


@dataclass(frozen=True, slots=True)
class HasKeyword(Static):
    keyword: Keyword


@dataclass(frozen=True, slots=True)
class CopiesKeywords(Static):
    """`who` has the keywords of some other cards too: of each, the highest value, its own included."""

    of: Selector
    """For a lasting rule, they are settled when it begins."""


@dataclass(frozen=True, slots=True)
class HasStatus(Static):
    status: str
    """In lower case."""


@dataclass(frozen=True, slots=True)
class WeaponsChange(Static):
    """Weapons are raised by `amount`; lower them with a negative number or `Times(-1, …)`."""

    amount: Amount


@dataclass(frozen=True, slots=True)
class WeaponsAre(Static):
    """Weapons are set to `amount`, before anything raises or lowers them."""

    amount: Amount


@dataclass(frozen=True, slots=True)
class WeaponsScaled(Static):
    """Weapons are multiplied and divided, after whatever raises or lowers them."""

    times: int
    divisor: int = 1
    round_up: bool = False


@dataclass(frozen=True, slots=True)
class DurabilityChange(Static):
    """Maximum durability is raised by `amount`. What remains moves with it, and never below 1."""

    amount: Amount


@dataclass(frozen=True, slots=True)
class LosesKeyword(Static):
    """With None, all keywords."""

    name: KeywordName | None = None


@dataclass(frozen=True, slots=True)
class LosesText(Static):
    """Its own keywords, rules and abilities stop working."""


@dataclass(frozen=True, slots=True)
class IncomeIs(Static):
    """Income is set to these letters, or to what is printed on some cards."""

    income: str | Selector


@dataclass(frozen=True, slots=True)
class ExtraIncome(Static):
    letters: str
    times: Amount = 1


@dataclass(frozen=True, slots=True)
class LessIncome(Static):
    """The letters come off as they do off a cost."""

    letters: str


@dataclass(frozen=True, slots=True)
class IncomeScaled(Static):
    """With 0, no income at all."""

    times: int


@dataclass(frozen=True, slots=True)
class ExtraAttacks(Static):
    """`who` attacks this many more times in each combat or, if `just_once`, in one combat only."""

    count: int = 1
    just_once: bool = False


@dataclass(frozen=True, slots=True)
class Ignores(Static):
    """The losses that `who` causes ignore Plating, or do not set off Retaliate."""

    keyword: KeywordName
    attacks_only: bool = False


@dataclass(frozen=True, slots=True)
class LossCap(Static):
    """`who` cannot lose more than this at once, or in one turn. This beats `Unpreventable`."""

    most: int
    per_turn: bool = False


class Deed(StrEnum):
    """The first four are a player's."""

    DEPLOY = "deploy"
    USE = "use"
    RECYCLE = "recycle cards"
    SECOND_DRAW = "draw a second card"
    REGAIN = "regain durability"
    USE_ABILITIES = "use its abilities"
    BE_MOVED = "be moved"
    BE_REPLACED = "be replaced"
    BE_RETURNED = "be returned to a hand"
    BE_ATTACKED = "be attacked"
    """An attack goes on to whatever is behind."""
    BE_ANSWERED = "be reacted to"
    FAIL = "be made to fail"
    FAIL_TO_DEPLOY = "fail to deploy"
    """Unlike FAIL, it leaves the card's abilities open to failure."""


@dataclass(frozen=True, slots=True)
class Cannot(Static):
    """To DEPLOY or USE may be forbidden only for `what`, and only after `allowed` such cards in a turn.

    To USE_ABILITIES may be forbidden only for the actions or the reactions `what`.
    To BE_ANSWERED may be forbidden only as the card `what`, which leaves its abilities out.
    To RECYCLE may be forbidden only after `allowed` cards in a turn.
    To BE_MOVED or BE_RETURNED may be forbidden only by the actions, reactions or other cards `what`.
    """

    deed: Deed
    what: Selector | None = None
    allowed: int = 0


@dataclass(frozen=True, slots=True)
class MustDeploy(Static):
    """`who` can be deployed only to a slot from which the condition holds."""

    condition: Condition


@dataclass(frozen=True, slots=True)
class KeepsResources(Static):
    """The players `who` keep unspent resources when their turn starts: of one letter or any, up to `most`."""

    letter: str = ""
    most: int | None = None


@dataclass(frozen=True, slots=True)
class SpendsAs(Static):
    """The players `who` may spend `have` as `need`. Empty is any resource, and "?" the one that `Name`
    picked.
    """

    have: str = ""
    need: str = ""


@dataclass(frozen=True, slots=True)
class Shown(Static):
    """The cards `who`, in a hand or on top of an arsenal, are in everyone's view."""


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
    """Losses that `who` causes ignore Plating, and no replacement lessens them."""

    attacks_only: bool = False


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
    A "?" comes off any letter.
    """

    less: str = ""
    more: str = ""
    times: Amount = 1
    free: bool = False
    least: int = 0
    """It takes no cost below this many resources."""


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
