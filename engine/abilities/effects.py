"""What a text does, step by step. A step with nothing to act on does nothing, and the text goes on."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from engine.abilities.selectors import SUBJECT, THIS, YOU, Amount, Condition, Price, Selector, Zone
from engine.abilities.statics import Static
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
class Destroy(Effect):
    what: Selector


# Cards


@dataclass(frozen=True, slots=True)
class Choose(Effect):
    """A choice as a step of its own: `what` is `Named`, for later steps."""

    what: Selector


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
class LoseResources(Effect):
    """Lose these letters, as far as one has them (an X takes any resource), or with None everything."""

    who: Selector = YOU
    letters: str | None = None


@dataclass(frozen=True, slots=True)
class ChangeGenerated(Effect):
    """Change each resource that the trigger's GENERATE or RECYCLE event gives into `to` ("?": you choose).

    With `only`, just the resources of that letter change ("instead of [X]").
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
    """Any durability loss caused by `what`, an unresolved action, reaction or attack, becomes 0."""

    what: Selector = SUBJECT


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


@dataclass(frozen=True, slots=True)
class Deploy(Effect):
    """Deploy cards from a hand, scrap pile or arsenal into slots that their owner chooses."""

    what: Selector
    free: bool = True


@dataclass(frozen=True, slots=True)
class RedirectAttack(Effect):
    """The attack of the trigger's ATTACK event hits `to` instead."""

    to: Selector


# The game


@dataclass(frozen=True, slots=True)
class LoseGame(Effect):
    who: Selector = YOU


@dataclass(frozen=True, slots=True)
class WinGame(Effect):
    who: Selector = YOU


# Effects around effects


@dataclass(frozen=True, slots=True)
class May(Effect):
    """`who` decides whether the effects happen. It sets `Done`."""

    effects: Effects
    who: Selector = YOU


@dataclass(frozen=True, slots=True)
class If(Effect):
    condition: Condition
    then: Effects
    otherwise: Effects = ()


@dataclass(frozen=True, slots=True)
class OneOf(Effect):
    """ "X or Y": `who` picks one branch. `labels` are their printed words."""

    branches: tuple[Effects, ...]
    labels: tuple[str, ...]
    who: Selector = YOU


@dataclass(frozen=True, slots=True)
class Provided(Effect):
    """ "`first` in order to `then`": nothing happens unless `first` can be done in full. It sets `Done`."""

    first: Effects
    then: Effects


@dataclass(frozen=True, slots=True)
class OrFail(Effect):
    """ "… or this action fails", "… or this ship fails to deploy": it fails unless done in full."""

    effects: Effects


@dataclass(frozen=True, slots=True)
class ForEach(Effect):
    """The effects, once for each of `things`, which is `That(name)` meanwhile.

    A name bound inside holds that round's things, and after the loop those of all rounds. So "each player
    chooses two of their ships / each player destroys all their other ships" is a `ForEach` that names its
    choices, then one `Destroy` of the ships that are not among them.
    """

    things: Selector
    name: str
    effects: Effects


@dataclass(frozen=True, slots=True)
class Lasting(Effect):
    """A static rule holds for a time: "does not attack this turn", "becomes Overgrown".

    Weapons, keywords and statuses go to the cards named now. Any other rule about all things of a kind
    ("your ships do not attack") also covers those that arrive later.
    """

    rule: Static
    duration: Duration = Duration.TURN


@dataclass(frozen=True, slots=True)
class Grant(Effect):
    """You have an ability for a time: a trigger, or (with no trigger) something that you may do at will.

    Using it is not an action or a reaction: it has no targets and cannot be reacted to.
    """

    ability: Ability
    duration: Duration = Duration.TURN


@dataclass(frozen=True, slots=True)
class Later(Effect):
    """The effects happen once, when the duration ends, with the names bound so far.

    "If you have not won the game by the end of your next turn, you lose the game" is
    `Later(Duration.NEXT_TURN, (LoseGame(),))`.
    """

    when: Duration
    effects: Effects
