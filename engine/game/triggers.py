"""Keeps the indexes of text at work, and finds the text that an event sets off."""

from typing import Any

from engine.abilities.selectors import ACTOR, CAUSE, SUBJECT, Tally, This
from engine.abilities.triggers import Happening, Trigger
from engine.game import selection
from engine.game.script import Script
from engine.game.state import Context, Occurrence, Standing, State, Waiting

_PARTING = (Happening.DESTROY, Happening.REPLACE, Happening.RECYCLE)
"""A card's text about these works as the card leaves."""
_EVENT = Tally.EVENT


def install(state: State, standing: Standing) -> None:
    state.standing.append(standing)
    if standing.timed:
        state.timed.append(standing)
    parts = standing.parts
    for static, condition in parts.statics:
        state.statics.setdefault(type(static), []).append((static, condition, standing))
    for trigger, script in parts.triggers:
        state.listeners.setdefault(trigger.happening, []).append((trigger, script, standing))
    for script in parts.powers:
        state.players[standing.context.source.owner].powers.append((script, standing))


def withdraw(state: State, standing: Standing) -> None:
    state.standing.remove(standing)
    if standing.timed:
        state.timed.remove(standing)
    standing.live = False
    parts = standing.parts
    for static, _ in parts.statics:
        _drop(state.statics, type(static), standing)
    for trigger, _ in parts.triggers:
        _drop(state.listeners, trigger.happening, standing)
    for script in parts.powers:
        state.players[standing.context.source.owner].powers.remove((script, standing))
    if state.shaken:
        state.unsettled = True  # It may be what kept a base standing.


def _drop(index: dict[Any, list[Any]], key: object, standing: Standing) -> None:
    """An empty entry goes, so that `key in index` says whether anything is there."""
    if kept := [entry for entry in index.get(key, ()) if entry[2] is not standing]:
        index[key] = kept
    else:
        index.pop(key, None)


def emit(state: State, event: Occurrence) -> None:
    """Queue the text that an event sets off. Callers first check that it is in `state.listeners`."""
    for waiting in set_off(state, event):
        rides = waiting.script.rides_along
        (state.riders if rides else state.waiting).append(waiting)
        state.unsettled = True


def set_off(state: State, event: Occurrence) -> list[Waiting]:
    found: list[Waiting] = []
    previous = None
    for trigger, script, standing in state.listeners.get(event.happening, ()):
        context = standing.context
        # Most triggers are about their own card, and most events are about another.
        if type(trigger.cause) is This and event.cause is not context.source:
            continue
        if type(trigger.subject) is This and event.subject is not context.source and event.link is None:
            continue
        if _sets_off(state, event, trigger, context) and (script, standing) != previous:
            previous = script, standing
            parting = event.subject is context.source and event.happening in _PARTING
            reading = answering(state, event, script, context, trigger)
            found.append(Waiting(script, reading, None if parting else standing))
    return found


def _sets_off(state: State, event: Occurrence, trigger: Trigger, context: Context) -> bool:
    actor = None if event.actor is None else state.players[event.actor].thing
    roles = (trigger.actor, actor), (trigger.subject, event.subject), (trigger.cause, event.cause)
    for wanted, thing in roles:
        if wanted is not None and (thing is None or not selection.matches(state, wanted, thing, context)):
            return False
    return trigger.resource in event.letters


def answering(
    state: State, event: Occurrence, script: Script, origin: Context, trigger: Trigger | None = None
) -> Context:
    """A fresh reading of a text, which knows the event that it answers."""
    context = Context(origin.source, dict(origin.names), script)
    context.names[SUBJECT.name] = [event.subject] if event.subject else []
    context.names[CAUSE.name] = [event.cause] if event.cause else []
    context.names[ACTOR.name] = [] if event.actor is None else [state.players[event.actor].thing]
    context.tallies[_EVENT] = event.amount
    context.event, context.trigger = event, trigger
    return context
