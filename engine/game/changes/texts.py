"""Starts and stops text, and keeps the indexes of what is at work."""

from collections.abc import Sequence
from itertools import repeat
from typing import Any

from engine.abilities.statics import Cannot, Deed, Static
from engine.game.changes import characteristics
from engine.game.model.bearings import LEAVE_COMBAT_ALONE, LEAVE_MOVES_ALONE
from engine.game.model.context import Standing
from engine.game.model.layers import Continuous
from engine.game.model.script import Script
from engine.game.model.state import Player, State


def install(state: State, standing: Standing) -> None:
    index(state, standing)
    if standing.parts.continuous:
        characteristics.refresh(state)


def index(state: State, standing: Standing) -> None:
    """Without refreshing characteristics, which is left to the caller."""
    state.standing.append(standing)
    parts = standing.parts
    if standing.timed:
        state.timed.append(standing)
    else:
        state.texts[standing.context.source] = standing
    if parts.powers:
        for script in parts.powers:
            for player in _users(state, script, standing):
                player.powers.append((script, standing))
        state.quiet = False
    if parts.has_rules:
        _index_rules(state, standing)


def _users(state: State, script: Script, standing: Standing) -> Sequence[Player]:
    return state.players if script.ability.for_anyone else (state.players[standing.context.seat],)


def _index_rules(state: State, standing: Standing) -> None:
    parts = standing.parts
    for static, condition in parts.statics:
        state.restrictions(type(static)).setdefault(_key(static), []).append((static, condition, standing))
        _sum_up(state)
    for trigger, script in parts.triggers:
        state.listeners.setdefault(trigger.happening, []).append((trigger, script, standing))
    for trigger, script in parts.replacers:
        replacers = [*state.replacers.get(trigger.happening, ()), (trigger, script, standing)]
        state.replacers[trigger.happening] = sorted(replacers, key=lambda listener: listener[1].rank)
    if parts.continuous:
        rules = [*state.continuous, *zip(parts.continuous, repeat(standing))]
        _set_continuous(state, sorted(rules, key=lambda entry: entry[0].layer))
    if parts.statics or parts.triggers:
        state.quiet = False


def withdraw(state: State, standing: Standing) -> None:
    state.standing.remove(standing)
    parts = standing.parts
    if standing.timed:
        state.timed.remove(standing)
    else:
        del state.texts[standing.context.source]
    standing.live = False
    for script in parts.powers:
        for player in _users(state, script, standing):
            player.powers.remove((script, standing))
    if parts.has_rules:
        _withdraw_rules(state, standing)
    if state.shaken:
        state.unsettled = True  # It may be what kept a base standing.


def _withdraw_rules(state: State, standing: Standing) -> None:
    parts = standing.parts
    for static, _ in parts.statics:
        _drop(state.restrictions(type(static)), _key(static), standing)
        _sum_up(state)
        state.quiet = False
    for trigger, _ in parts.triggers:
        _drop(state.listeners, trigger.happening, standing)
        if trigger.happening in state.recalled:
            state.listeners.setdefault(trigger.happening, [])
    for trigger, _ in parts.replacers:
        _drop(state.replacers, trigger.happening, standing)
    if parts.continuous:
        _set_continuous(state, [entry for entry in state.continuous if entry[1] is not standing])


def end(state: State, standing: Standing) -> None:
    """Withdraw, and refresh characteristics."""
    withdraw(state, standing)
    if standing.parts.continuous:
        characteristics.refresh(state)


def _key(rule: Static) -> type | Deed:
    return rule.deed if isinstance(rule, Cannot) else type(rule)


def _sum_up(state: State) -> None:
    state.guarded = not LEAVE_COMBAT_ALONE.issuperset(state.statics)
    state.regulated = not LEAVE_MOVES_ALONE.issuperset(state.statics)


def _set_continuous(state: State, rules: list[tuple[Continuous, Standing]]) -> None:
    state.continuous = rules
    state.volatile = frozenset().union(*[rule.facts for rule, _ in rules])


def _drop(index: dict[Any, list[Any]], key: object, standing: Standing) -> None:
    if kept := [entry for entry in index.get(key, ()) if entry[2] is not standing]:
        index[key] = kept
    else:
        index.pop(key, None)
