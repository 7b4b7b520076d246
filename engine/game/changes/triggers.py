"""Finds the text that an event sets off."""

from collections.abc import Sequence
from functools import partial

from engine.abilities.measures import Tally
from engine.abilities.selectors import ACTOR, CAUSE, SUBJECT
from engine.abilities.statics import Deed
from engine.abilities.triggers import Happening, Trigger
from engine.game.changes import characteristics
from engine.game.model.context import Context, Listener, Standing, Waiting
from engine.game.model.events import (
    ON_ATTACK,
    ON_DEPLOY,
    ON_DESTROY,
    ON_LEAVE,
    ON_RECYCLE,
    ON_REPLACE,
    ON_TURN_END,
    ON_USE,
    Occurrence,
)
from engine.game.model.layers import OF_HISTORY
from engine.game.model.script import Script
from engine.game.model.state import State
from engine.game.model.things import ARSENAL, GRID, Piece, Thing
from engine.game.queries import recollection, restrictions
from engine.game.queries.selection import fits

_PARTING = (ON_DESTROY, ON_REPLACE, ON_RECYCLE, ON_LEAVE)
"""A card's text about these works as the card leaves."""
_SUBJECT, _CAUSE, _ACTOR, _EVENT = SUBJECT.name, CAUSE.name, ACTOR.name, Tally.EVENT
_EXCESS, _BE_ANSWERED = Tally.EXCESS, Deed.BE_ANSWERED


def emit(state: State, event: Occurrence) -> None:
    """Queue the text that an event sets off. Callers first check that any text waits for it."""
    for waiting in set_off(state, event):
        rides = waiting.script.rides_along
        (state.riders if rides else state.waiting).append(waiting)
        state.unsettled = True


def set_off(state: State, event: Occurrence) -> list[Waiting]:
    happening = event.happening
    if happening in state.recalled and event not in state.history:
        state.history.append(event)
        if ON_TURN_END in state.recalled:
            _keep_for_a_round(state, event)
        if OF_HISTORY in state.volatile:
            characteristics.refresh(state)
    listeners: Sequence[Listener] = state.listeners.get(happening, ())
    card = event.cause if happening is ON_ATTACK else event.subject
    if type(card) is Piece and happening in card.blueprint.own_triggers and card.pile is GRID:
        listeners = _with_own(state, listeners, card, happening)
    found: list[Waiting] = []
    previous = None
    for trigger, script, standing in listeners:
        if heeds(state, event, trigger, standing) and (not found or (script, standing) != previous):
            previous, context = (script, standing), standing.context
            source = context.source
            its_own = event.subject is source or (source.host and event.subject is source.host)
            parting = its_own and (happening in _PARTING or source.pile is ARSENAL)
            found.append(
                Waiting(
                    script, answering(state, event, script, context, trigger), None if parting else standing
                )
            )
    if found and _BE_ANSWERED in state.statics and _is_unanswerable(state, event):
        return _unasked(found, card)
    return found


def forget(state: State, event: Occurrence) -> None:
    """It turned out not to happen, so no text that looks back counts it."""
    state.history = [other for other in state.history if other is not event]
    state.annals = tuple(other for other in state.annals if other is not event)
    if OF_HISTORY in state.volatile:
        characteristics.refresh(state)


def _keep_for_a_round(state: State, event: Occurrence) -> None:
    if event.happening is ON_TURN_END:
        needed = min(recollection.last_turn_end(state, p.seat) for p in state.players if p.alive)
        while needed and state.annals[needed - 1].turn == state.annals[needed].turn:
            needed -= 1
        state.annals = state.annals[needed:]
        event = Occurrence(ON_TURN_END, None, None, event.actor, state.turn)
    event.turn = state.turn
    state.annals += (event,)


def heeds(state: State, event: Occurrence, trigger: Trigger, standing: Standing) -> bool:
    if standing.muted or not fits(state, event, trigger, standing.context):
        return False
    return not trigger.nth or _earlier_ones(state, event, trigger, standing.context) == trigger.nth - 1


def _earlier_ones(state: State, event: Occurrence, trigger: Trigger, context: Context) -> int:
    before = recollection.earlier(state, trigger, context)
    return sum(other.actor == event.actor for other in before if other is not event)


def _is_unanswerable(state: State, event: Occurrence) -> bool:
    played = event.subject if event.happening in (ON_DEPLOY, ON_USE) else None
    return played is not None and restrictions.forbids(state, _BE_ANSWERED, played, played)


def _unasked(found: list[Waiting], card: Thing | None) -> list[Waiting]:
    """Without the reactions of other cards."""
    return [waiting for waiting in found if not waiting.script.kind or waiting.context.source is card]


def _with_own(state: State, indexed: Sequence[Listener], card: Piece, happening: Happening) -> list[Listener]:
    """In the order in which they began to work."""
    listeners = [*indexed]
    if standing := state.texts.get(card):
        for trigger, script in card.blueprint.own_triggers[happening]:
            listeners.append((trigger, script, standing))
        if indexed:
            listeners.sort(key=partial(_seniority, state))
    return listeners


def _seniority(state: State, listener: Listener) -> int:
    return state.standing.index(listener[2])


def answering(
    state: State, event: Occurrence, script: Script, origin: Context, trigger: Trigger | None = None
) -> Context:
    """A fresh reading of a text, which knows the event that it answers."""
    names: dict[str, list[Thing]] = {
        _SUBJECT: [event.subject] if event.subject else [],
        _CAUSE: [event.cause] if event.cause else [],
        _ACTOR: [] if event.actor is None else [state.players[event.actor].thing],
    }
    context = Context(origin.source, origin.names | names if origin.names else names, script)
    if origin.tallies:
        context.tallies |= origin.tallies
    context.tallies[_EVENT] = event.amount
    if event.happening is ON_DESTROY:
        context.tallies[_EXCESS] = event.amount
    context.seat = origin.seat
    context.event, context.trigger = event, trigger
    return context
