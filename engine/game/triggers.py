"""Keeps the indexes of text at work, and finds the text that an event sets off."""

from collections.abc import Sequence
from typing import Any

from engine.abilities import statics as rule
from engine.abilities.selectors import ACTOR, CAUSE, SUBJECT, Tally
from engine.abilities.triggers import Happening, Trigger
from engine.game import selection
from engine.game.script import Script
from engine.game.state import Context, Occurrence, Standing, State, Waiting
from engine.game.things import GRID, Piece, Thing

_PARTING = (Happening.DESTROY, Happening.REPLACE, Happening.RECYCLE)
"""A card's text about these works as the card leaves."""
_COMBAT_RULES = frozenset(
    {
        rule.CannotAttack,
        rule.CannotLose,
        rule.HasKeyword,
        rule.OnlyWeaponsHarm,
        rule.Unpreventable,
        rule.WeaponsChange,
    }
)
_SUBJECT, _CAUSE, _ACTOR = SUBJECT.name, CAUSE.name, ACTOR.name
_EVENT, _ATTACK = Tally.EVENT, Happening.ATTACK


def install(state: State, standing: Standing) -> None:
    state.standing.append(standing)
    state.quiet = False
    if standing.timed:
        state.timed.append(standing)
    parts = standing.parts
    if parts.statics:
        for static, condition in parts.statics:
            state.statics.setdefault(type(static), []).append((static, condition, standing))
        state.altered = not _COMBAT_RULES.isdisjoint(state.statics)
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
    if parts.statics:
        for static, _ in parts.statics:
            _drop(state.statics, type(static), standing)
        state.altered = not _COMBAT_RULES.isdisjoint(state.statics)
    for trigger, _ in parts.triggers:
        _drop(state.listeners, trigger.happening, standing)
    for script in parts.powers:
        state.players[standing.context.source.owner].powers.remove((script, standing))
    if state.shaken:
        state.unsettled = True  # It may be what kept a base standing.


def text_of(state: State, piece: Piece) -> Standing | None:
    """A card's own text, if it is at work."""
    for standing in state.standing:
        if standing.context.source is piece and standing.timed is None:
            return standing
    return None


def _drop(index: dict[Any, list[Any]], key: object, standing: Standing) -> None:
    """An empty entry goes, so that `key in index` says whether anything is there."""
    if kept := [entry for entry in index.get(key, ()) if entry[2] is not standing]:
        index[key] = kept
    else:
        index.pop(key, None)


def emit(state: State, event: Occurrence) -> None:
    """Queue the text that an event sets off. Callers first check that any text waits for it."""
    for waiting in set_off(state, event):
        rides = waiting.script.rides_along
        (state.riders if rides else state.waiting).append(waiting)
        state.unsettled = True


def set_off(state: State, event: Occurrence) -> list[Waiting]:
    found: list[Waiting] = []
    previous = None
    for trigger, script, standing in _listeners(state, event):
        context = standing.context
        if _sets_off(state, event, trigger, context) and (script, standing) != previous:
            previous = script, standing
            parting = event.subject is context.source and event.happening in _PARTING
            reading = answering(state, event, script, context, trigger)
            found.append(Waiting(script, reading, None if parting else standing))
    return found


def _listeners(state: State, event: Occurrence) -> Sequence[tuple[Trigger, Script, Standing]]:
    """Those of the index and those of the card concerned, in the order in which they began to work."""
    happening = event.happening
    indexed = state.listeners.get(happening, ())
    card = event.cause if happening is _ATTACK else event.subject
    if type(card) is not Piece or happening not in card.blueprint.own_triggers:
        return indexed
    listeners = [*indexed]
    if card.pile is GRID and (standing := text_of(state, card)):
        for trigger, script in card.blueprint.own_triggers[happening]:
            listeners.append((trigger, script, standing))
        if indexed:
            listeners.sort(key=lambda listener: state.standing.index(listener[2]))
    return listeners


def _sets_off(state: State, event: Occurrence, trigger: Trigger, context: Context) -> bool:
    if (wanted := trigger.actor) is not None and (
        event.actor is None or not selection.matches(state, wanted, state.players[event.actor].thing, context)
    ):
        return False
    if (wanted := trigger.subject) is not None and (
        event.subject is None or not selection.matches(state, wanted, event.subject, context)
    ):
        return False
    if (wanted := trigger.cause) is not None and (
        event.cause is None or not selection.matches(state, wanted, event.cause, context)
    ):
        return False
    return trigger.resource in event.letters


def answering(
    state: State, event: Occurrence, script: Script, origin: Context, trigger: Trigger | None = None
) -> Context:
    """A fresh reading of a text, which knows the event that it answers."""
    names: dict[str, list[Thing]] = {
        **origin.names,
        _SUBJECT: [event.subject] if event.subject else [],
        _CAUSE: [event.cause] if event.cause else [],
        _ACTOR: [] if event.actor is None else [state.players[event.actor].thing],
    }
    context = Context(origin.source, names, script)
    context.tallies[_EVENT] = event.amount
    context.event, context.trigger = event, trigger
    return context
