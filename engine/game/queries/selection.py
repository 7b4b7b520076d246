"""Reads selectors, tests, amounts and conditions against the state.

They nest in one another, so each kind of node registers its meaning here with `@reads`.
"""

from collections.abc import Callable
from operator import attrgetter
from typing import Any, TypeVar

from engine.abilities import selectors as s
from engine.abilities.selectors import Amount, Condition, Every, Players, Selector, Test, This, Where
from engine.abilities.triggers import Trigger
from engine.game.model.context import Context
from engine.game.model.events import Occurrence
from engine.game.model.state import Player, State
from engine.game.model.things import GRID, Base, Link, Piece, Seat, Thing

_YOU, _OPPONENTS, _EVERYONE, _FACING_YOU, _ACTIVE = Players
_BASE_OF = attrgetter("base")
_CARDS = Piece | Link

Reader = TypeVar("Reader", bound=Callable[..., Any])
READERS: dict[type, Callable[..., Any]] = {}
_SELECT: dict[type, Callable[[State, Any, Context], list[Thing]]] = READERS


def reads(*kinds: type) -> Callable[[Reader], Reader]:
    """A reader takes the state, the node and the context; that of a test or an amount takes a thing too."""

    def register(reader: Reader) -> Reader:
        READERS.update(dict.fromkeys(kinds, reader))
        return reader

    return register


def passes(state: State, tests: tuple[Test, ...], thing: Thing, context: Context) -> bool:
    for test in tests:  # noqa: SIM110
        if not READERS[type(test)](state, test, context, thing):
            return False
    return True


def amount(state: State, quantity: Amount, context: Context, each: Thing | None = None) -> int:
    """`each` is the thing that the amount is being applied to."""
    if isinstance(quantity, int):
        return quantity
    value: int = READERS[type(quantity)](state, quantity, context, each)
    return value


def holds(state: State, condition: Condition, context: Context) -> bool:
    return bool(READERS[type(condition)](state, condition, context))


def select(state: State, selector: Selector, context: Context) -> list[Thing]:
    """The things that a selector names. A choice that has not been made names all its candidates."""
    return _SELECT[type(selector)](state, selector, context)


def players(state: State, selector: Selector, context: Context) -> list[Player]:
    """The players who are named, or who own what is."""
    you = state.players[context.seat]
    if selector is _YOU:
        return [you] if you.alive else []
    if selector is _OPPONENTS:
        return you.opponents
    if selector is _EVERYONE:
        return [you, *you.others] if you.alive else you.others
    return _other_players(state, selector, you, context)


def _other_players(state: State, selector: Selector, you: Player, context: Context) -> list[Player]:
    if selector is _FACING_YOU:
        return [player for player in you.others if player in you.facing]
    if selector is _ACTIVE:
        return [state.active] if state.active.alive else []
    owners = []
    for thing in select(state, selector, context):
        if (owner := _owner(state, thing, you)).alive and owner not in owners:
            owners.append(owner)
    return owners


def bodies(state: State, selector: Selector, context: Context) -> list[Piece | Base]:
    """Whatever is named that has durability. A player stands for their base."""
    found: list[Piece | Base] = []
    for thing in _SELECT[type(selector)](state, selector, context):
        if type(thing) is Seat:
            thing = state.players[thing.owner].base
        if (type(thing) is Base or (type(thing) is Piece and thing.pile is GRID)) and thing not in found:
            found.append(thing)
    return found


def _owner(state: State, thing: Thing, you: Player) -> Player:
    """Of those who share a base, it is you or the player opposite."""
    if isinstance(thing, Base) and state.rivals:
        return you if thing is you.base else you.facing[0]
    return state.players[thing.owner]


def matches(state: State, selector: Selector, thing: Thing, context: Context) -> bool:
    """Whether a selector describes a thing, wherever that thing now is."""
    if type(selector) is This:
        return thing is context.source or (type(thing) is Link and thing.source is context.source)
    if selector is _YOU and type(thing) is Seat:
        return thing.owner == context.seat
    if type(selector) is Every:
        return thing.kind in selector.kinds and owned_by(state, selector.owner, thing, context)
    if type(selector) is Where:
        return matches(state, selector.things, thing, context) and passes(
            state, selector.tests, thing, context
        )
    if type(selector) is Players:
        return not isinstance(thing, _CARDS) and owned_by(state, selector, thing, context)
    return _matches_compound(state, selector, thing, context)


def _matches_compound(state: State, selector: Selector, thing: Thing, context: Context) -> bool:
    match selector:
        case s.Joined(parts):
            return any(matches(state, part, thing, context) for part in parts)
        case s.Named(name, things):
            if found := matches(state, things, thing, context):
                context.names[name] = [thing]
            return found
    return thing in select(state, selector, context)


def owned_by(state: State, owners: Selector, thing: Thing, context: Context) -> bool:
    if type(thing) is Base:
        return thing in map(_BASE_OF, players(state, owners, context))
    if owners is _YOU:
        return thing.owner == context.seat
    return state.players[thing.owner] in players(state, owners, context)


def targets_among(state: State, wanted: Selector | None, link: Link, context: Context) -> list[Thing]:
    return [target for target in link.targets if wanted is None or matches(state, wanted, target, context)]


def fits(state: State, event: Occurrence, trigger: Trigger, context: Context) -> bool:
    """Whether an event is one that a trigger describes."""
    if trigger.actor is not None and (
        event.actor is None or not matches(state, trigger.actor, state.players[event.actor].thing, context)
    ):
        return False
    if trigger.subject is not None and (
        event.subject is None or not matches(state, trigger.subject, event.subject, context)
    ):
        return False
    if trigger.cause is not None and not is_culprit(state, trigger.cause, event.cause, context):
        return False
    return (
        trigger.resource in event.letters
        and event.amount >= trigger.least
        and (trigger.how is None or trigger.how == event.how)
        and (trigger.zone is None or trigger.zone is event.zone)
    )


def is_culprit(state: State, wanted: Selector, cause: Piece | None, context: Context) -> bool:
    """What an Action ability does comes from an action as well as from its card."""
    if cause is None:
        return False
    if matches(state, wanted, cause, context):
        return True
    use = state.chain[-1] if state.chain else None
    return use is not None and use.source is cause and use.started and matches(state, wanted, use, context)
