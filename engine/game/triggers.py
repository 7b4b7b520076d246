"""Keeps the indexes of text at work, and finds the text that an event sets off."""

from typing import Any

from engine.abilities.selectors import ACTOR, CAUSE, SUBJECT, Selector, Tally
from engine.abilities.triggers import Happening, Trigger
from engine.game import selection
from engine.game.script import Script
from engine.game.state import Context, Occurrence, Standing, State, Waiting
from engine.game.things import Thing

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
    actor = None if event.actor is None else state.players[event.actor].thing
    previous = None
    for trigger, script, standing in state.listeners.get(event.happening, ()):
        context = standing.context
        if (
            (trigger.subject is None or _fits(state, trigger.subject, event.subject, context))
            and (trigger.cause is None or _fits(state, trigger.cause, event.cause, context))
            and (trigger.actor is None or _fits(state, trigger.actor, actor, context))
            and trigger.resource in event.letters
            and (script, standing) != previous
        ):
            previous = script, standing
            parting = event.subject is context.source and event.happening in _PARTING
            reading = answering(state, event, script, context, trigger)
            found.append(Waiting(script, reading, None if parting else standing))
    return found


def _fits(state: State, wanted: Selector, thing: Thing | None, context: Context) -> bool:
    return thing is not None and selection.matches(state, wanted, thing, context)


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
