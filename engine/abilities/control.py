"""Effects around other effects: choices, conditions, loops, and whatever outlasts its line."""

from dataclasses import dataclass

from engine.abilities.ability import Ability, Duration, Effect, Effects
from engine.abilities.selectors import YOU, Amount, Condition, Selector
from engine.abilities.statics import Static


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
    count: int = 1
    """Of different branches, which happen in their written order."""


@dataclass(frozen=True, slots=True)
class Repeat(Effect):
    times: Amount
    effects: Effects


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
    whose: Selector = YOU
    """The player whose turn the duration speaks of."""
    uses: int = 0
    """If set, a change of cost ends sooner, after that many cards."""


@dataclass(frozen=True, slots=True)
class Grant(Effect):
    """You have an ability for a time: a trigger, or (with no trigger) something that you may do at will.

    Using it is not an action or a reaction: it has no targets and cannot be reacted to.
    """

    ability: Ability
    duration: Duration = Duration.TURN
    whose: Selector = YOU
    uses: int = 0
    """If set, it ends sooner, after that many uses: "the next time"."""


@dataclass(frozen=True, slots=True)
class Later(Effect):
    """The effects happen once, when the duration ends, with the names bound so far.

    "If you have not won the game by the end of your next turn, you lose the game" is
    `Later(Duration.NEXT_TURN, (LoseGame(),))`.
    """

    when: Duration
    effects: Effects
    whose: Selector = YOU


Timed = Lasting | Grant | Later
