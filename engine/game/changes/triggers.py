"""Keeps the indexes of text at work, and finds the text that an event sets off."""

from collections.abc import Sequence
from typing import Any

from engine.abilities import statics as rule
from engine.abilities.selectors import ACTOR, CAUSE, SUBJECT, Tally
from engine.abilities.triggers import Happening, Trigger
from engine.game.model.script import Script
from engine.game.model.state import Context, Occurrence, Standing, State, Waiting
from engine.game.model.things import ARSENAL, GRID, Piece, Thing
from engine.game.queries import selection

Listener = tuple[Trigger, Script, Standing]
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
_EVENT, _ATTACK, _LOSS, _RECYCLE = Tally.EVENT, Happening.ATTACK, Happening.LOSS, Happening.RECYCLE


def install(state: State, standing: Standing) -> None:
    state.standing.append(standing)
    source, parts = standing.context.source, standing.parts
    if standing.timed:
        state.timed.append(standing)
    else:
        state.texts[source] = standing
    for script in parts.powers:
        state.players[source.owner].powers.append((script, standing))
        state.quiet = False
    if parts.statics or parts.triggers:
        for static, condition in parts.statics:
            state.statics.setdefault(type(static), []).append((static, condition, standing))
        for trigger, script in parts.triggers:
            state.listeners.setdefault(trigger.happening, []).append((trigger, script, standing))
        _sum_up(state)


def withdraw(state: State, standing: Standing) -> None:
    state.standing.remove(standing)
    source, parts = standing.context.source, standing.parts
    if standing.timed:
        state.timed.remove(standing)
    else:
        del state.texts[source]
    standing.live = False
    for script in parts.powers:
        state.players[source.owner].powers.remove((script, standing))
    if parts.statics or parts.triggers:
        for static, _ in parts.statics:
            _drop(state.statics, type(static), standing)
        for trigger, _ in parts.triggers:
            _drop(state.listeners, trigger.happening, standing)
        _sum_up(state)
    if state.shaken:
        state.unsettled = True  # It may be what kept a base standing.


def _sum_up(state: State) -> None:
    state.altered = not _COMBAT_RULES.isdisjoint(state.statics)
    state.repriced = rule.CostChange in state.statics
    state.losses_matter = state.altered or state.recording or _LOSS in state.listeners
    state.recycling_matters = _RECYCLE in state.listeners
    state.quiet = False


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
    happening = event.happening
    listeners: Sequence[Listener] = state.listeners.get(happening, ())
    card = event.cause if happening is _ATTACK else event.subject
    if type(card) is Piece and happening in card.blueprint.own_triggers and card.pile is GRID:
        listeners = _with_own(state, listeners, card, happening)
    found: list[Waiting] = []
    previous = None
    for trigger, script, standing in listeners:
        context = standing.context
        if _sets_off(state, event, trigger, context) and (script, standing) != previous:
            previous = script, standing
            source = context.source
            parting = event.subject is source and (happening in _PARTING or source.pile is ARSENAL)
            reading = answering(state, event, script, context, trigger)
            found.append(Waiting(script, reading, None if parting else standing))
    return found


def _with_own(state: State, indexed: Sequence[Listener], card: Piece, happening: Happening) -> list[Listener]:
    """In the order in which they began to work."""
    listeners = [*indexed]
    if standing := state.texts.get(card):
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
