"""Reductions that stop short: "…, to a minimum of 1"."""

from dataclasses import replace
from functools import partial
from typing import Any

from engine.abilities.ability import Effects
from engine.abilities.effects import Lose
from engine.abilities.measures import AtMost, StatOf, Sum, Tally, Times
from engine.abilities.selectors import Amount, Stat
from engine.abilities.statics import WeaponsChange
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import alias, rule
from engine.text.grammar.durations import Span, timed
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.tree import rewrite

alias("floor", "[,] [but] ([down] to a minimum of | (not | never) below) {number} [weapons | durability]")


@rule("step", "{clause} {floor} [[,] {duration}]", "{interference} {floor} {no_span}")
def down_to(scope: Scope, effects: Effects, least: int, span: Span | None) -> Effects:
    floored = rewrite(effects[-1:], partial(_floored, least))
    if not least or floored == effects[-1:]:
        raise Refusal("It is not clear what this limits.")
    effects = effects[:-1] + floored
    return timed(effects, span) if span else effects


@rule("step", "{clause} [,] {duration} {floor}")
def for_a_time_down_to(scope: Scope, effects: Effects, span: Span, least: int) -> Effects:
    return down_to(scope, effects, least, span)


def _floored(least: int, node: Any) -> Any:
    def bounded(size: Amount, whole: Amount) -> Amount:
        return AtMost(size, Sum((whole, -least)))

    match node:
        case Lose(_, amount):
            return replace(node, amount=bounded(amount, StatOf(Stat.DURABILITY)))
        case WeaponsChange(_, amount) if size := _fall(amount):
            return replace(node, amount=Times(-1, bounded(size, StatOf(Stat.WEAPONS))))
        case Sum((Tally.EVENT, change)) if size := _fall(change):
            return Sum((Tally.EVENT, Times(-1, bounded(size, Tally.EVENT))))
    return node


def _fall(change: Amount) -> Amount | None:
    if isinstance(change, Times) and change.factor < 0:
        return times(-change.factor, change.amount)
    return -change if isinstance(change, int) and change < 0 else None
