"""What a text does, step by step. A step with nothing to act on does nothing, and the text goes on."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from engine.abilities.ability import Effect, Effects
from engine.abilities.measures import Price
from engine.abilities.selectors import SUBJECT, THIS, YOU, Amount, Kinds, Selector, Zone

# Durability and destruction


@dataclass(frozen=True, slots=True)
class Lose(Effect):
    """Each of `who` loses durability, all at once. The loss is caused by `source`."""

    who: Selector
    amount: Amount
    source: Selector = THIS
    unpreventable: bool = False


@dataclass(frozen=True, slots=True)
class Regain(Effect):
    """Also "gains". "It regains its maximum durability" has the amount `StatOf(Stat.MAX_DURABILITY)`."""

    who: Selector
    amount: Amount


@dataclass(frozen=True, slots=True)
class SetDurability(Effect):
    """Neither a loss nor a repair, so nothing answers it. It never leaves less than 1."""

    who: Selector
    amount: Amount


@dataclass(frozen=True, slots=True)
class Divide(Effect):
    """You share out a loss, or a repair, among `who`, with no more than `most` for one."""

    who: Selector
    amount: Amount
    most: int | None = None
    most_for: Kinds | None = None
    """The kinds that `most` is said of, if not all."""
    repairs: bool = False


@dataclass(frozen=True, slots=True)
class Transfer(Effect):
    """`giver` loses durability, and `taker` regains as much."""

    giver: Selector
    taker: Selector
    amount: Amount
    up_to: bool = False


@dataclass(frozen=True, slots=True)
class Exchange(Effect):
    """Two things each get the durability that the other had, as by `SetDurability`."""

    pair: Selector


@dataclass(frozen=True, slots=True)
class Fight(Effect):
    """Two ships each lose the other's weapons, at once."""

    pair: Selector


@dataclass(frozen=True, slots=True)
class Destroy(Effect):
    what: Selector


# Cards


@dataclass(frozen=True, slots=True)
class Choose(Effect):
    """A choice as a step of its own: `what` is `Named`, for later steps."""

    what: Selector


class Naming(StrEnum):
    CARD_TYPE = "card type"
    FACTION = "faction"
    RESOURCE = "resource type"
    LANE = "lane"


@dataclass(frozen=True, slots=True)
class Name(Effect):
    """You pick one, for `OfNamedKind`, `SpendsAs` or `InLane`."""

    what: Naming


@dataclass(frozen=True, slots=True)
class Draw(Effect):
    who: Selector = YOU
    amount: Amount = 1


@dataclass(frozen=True, slots=True)
class Predict(Effect):
    who: Selector = YOU


@dataclass(frozen=True, slots=True)
class Deny(Effect):
    """You deny each of `whom`. A bare "deny" is `Deny(Chosen(OPPONENTS))`."""

    whom: Selector


@dataclass(frozen=True, slots=True)
class Reveal(Effect):
    """Show cards to everyone or, if `private`, look at them. They stay where they are."""

    what: Selector
    private: bool = False


@dataclass(frozen=True, slots=True)
class Send(Effect):
    """Move cards to a zone of their owner's, without destroying them. Also "remove from the game"."""

    what: Selector
    to: Zone
    ordered_by: Selector | None = None
    """ "In any order": the player who picks it."""


@dataclass(frozen=True, slots=True)
class Recycle(Effect):
    what: Selector


@dataclass(frozen=True, slots=True)
class Shuffle(Effect):
    who: Selector = YOU


# Resources


@dataclass(frozen=True, slots=True)
class AddResources(Effect):
    """Add `letters`, `times` over. A "?" is a resource of the player's choosing."""

    letters: str
    times: Amount = 1
    who: Selector = YOU


@dataclass(frozen=True, slots=True)
class MultiplyResources(Effect):
    """`who` gains more of each resource that they have, until they have `factor` times as many."""

    who: Selector = YOU
    factor: int = 2


@dataclass(frozen=True, slots=True)
class LoseResources(Effect):
    """Lose these letters, as far as one has them (an X takes any resource), or with None everything."""

    who: Selector = YOU
    letters: str | None = None
    you_choose: bool = False
    you_gain: bool = False
    """They are stolen."""
    up_to: bool = False
    """You may stop before each one."""


@dataclass(frozen=True, slots=True)
class Collect(Effect):
    """`who` adds the income of some cards or, as a `refund`, what was spent on them."""

    what: Selector
    who: Selector = YOU
    refund: bool = False


@dataclass(frozen=True, slots=True)
class PayAny(Effect):
    """You pay `letter` as many times as you like, up to `most`. It sets `Tally.PAID` and `Done`.

    With no letter, you just pick a number.
    """

    letter: str
    most: int | None = None


@dataclass(frozen=True, slots=True)
class ChangeGenerated(Effect):
    """Change each resource that the trigger's GENERATE or RECYCLE event gives into `to` ("?": you choose).

    With `only`, just that letter changes ("instead of [X]"). With an empty `to` they are lost.
    """

    to: str = "?"
    only: str = ""


@dataclass(frozen=True, slots=True)
class Pay(Effect):
    """`who` pays all of the price or nothing, and `then` follows only a payment. It sets `Done`."""

    price: Price
    then: Effects = ()
    who: Selector = YOU
    optional: bool = False


# Failure and targets


@dataclass(frozen=True, slots=True)
class Fail(Effect):
    """An unresolved action or reaction fails, or a card fails to deploy. `Fail(THIS)` ends this very text."""

    what: Selector = SUBJECT


@dataclass(frozen=True, slots=True)
class PreventLoss(Effect):
    """Any durability loss caused by `what`, an unresolved action, reaction or attack, becomes `left`.

    In `left`, `Tally.EVENT` is the loss. With `to`, only the losses of those things change.
    """

    what: Selector = SUBJECT
    left: Amount = 0
    to: Selector | None = None


class Retargeting(StrEnum):
    YOU_CHOOSE = "you choose"
    OWNER_CHOOSES = "its owner chooses"
    OWNER_CHOOSES_OF_TWO = "its owner chooses one of two that you select"


@dataclass(frozen=True, slots=True)
class Retarget(Effect):
    """You pick one target of `use`, and it changes to another valid one. It sets `Done`.

    If the trigger asked for an action `Targeting` certain things, only such a target can be picked.
    """

    how: Retargeting = Retargeting.YOU_CHOOSE
    same_kind: bool = False
    same_owner: bool = False
    to: Selector | None = None
    """The new target must be among these."""
    use: Selector = SUBJECT


# The grid and attacks


@dataclass(frozen=True, slots=True)
class Swap(Effect):
    """Two cards of one kind and owner change places: `Joined((THIS, Chosen(…)))`, or a choice of two."""

    pair: Selector


@dataclass(frozen=True, slots=True)
class Move(Effect):
    """Move a card to an empty slot of its owner's: one that you choose, or where `to` was last located."""

    what: Selector
    to: Selector | None = None
    adjacent: bool = False


@dataclass(frozen=True, slots=True)
class Deploy(Effect):
    """Deploy cards from a hand, scrap pile or arsenal into slots that their owner chooses."""

    what: Selector
    free: bool = True
    slot_of: Selector | None = None
    """It goes in the lane where that card is or last was, or that faces it."""
    empty_slot: bool = False
    more: str = ""
    less: str = ""
    times: Amount = 1
    """Of `less`."""


@dataclass(frozen=True, slots=True)
class Strike(Effect):
    """The ships attack now, whatever the step. It does not use up their attack in combat."""

    who: Selector


# Altering the event that the text answers


class Alteration(Effect):
    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Adjust(Alteration):
    """The loss, repair or draw is of `amount` instead, in which `Tally.EVENT` is what it would have been."""

    amount: Amount


@dataclass(frozen=True, slots=True)
class Cancel(Alteration):
    """It does not happen."""


@dataclass(frozen=True, slots=True)
class Redirect(Alteration):
    """The attack, loss or repair goes to `to` instead."""

    to: Selector


@dataclass(frozen=True, slots=True)
class Divert(Alteration):
    """The card goes to this zone instead of the scrap pile."""

    to: Zone


# The game


class TurnChange(StrEnum):
    EXTRA_TURN = "extra turn"
    SKIPPED_TURN = "skipped turn"
    EXTRA_COMBAT = "extra combat"
    END = "end"
    """Nothing more is deployed, and no ship attacks."""


@dataclass(frozen=True, slots=True)
class ChangeTurn(Effect):
    """The last two changes apply only on the turn of `who`."""

    change: TurnChange
    who: Selector = YOU


@dataclass(frozen=True, slots=True)
class LoseGame(Effect):
    who: Selector = YOU


@dataclass(frozen=True, slots=True)
class WinGame(Effect):
    who: Selector = YOU
