"""A step said in terms of the one before it: "if …, draw two cards instead", "and so does your base"."""

from dataclasses import replace
from typing import Any

from engine.abilities.ability import Effects
from engine.abilities.compiled import walk
from engine.abilities.control import If
from engine.abilities.effects import Destroy, Draw, Lose, Predict, Regain, Send
from engine.abilities.measures import Done
from engine.abilities.selectors import DESTROYED, Chosen, Condition, Named, Selector, That
from engine.text.grammar.basics import alias, rule
from engine.text.grammar.clauses import affected, choices_first
from engine.text.grammar.durations import Span, timed
from engine.text.parser import Refusal
from engine.text.placeholders import Instead
from engine.text.scope import Scope
from engine.text.things import Side, Things
from engine.text.tree import find, holds


@rule("branching", "if {condition} [,] [then]")
def branching(scope: Scope, condition: Condition) -> Condition:
    scope.facts |= {"branching"}
    return condition


@rule("alternative", "{branching} ({step} instead [{duration}] | instead [,] {step})")
def instead(
    scope: Scope, condition: Condition, first: Effects | None, span: Span | None, second: Effects
) -> Effects:
    if scope.would:
        raise Refusal("It is not clear what this happens instead of.")
    return (Instead(condition, timed(first, span) if first and span else first or second),)


alias("body", "{alternative}")


@rule("effects", "{guarded} , [or | but] {alternative}")
def with_alternative(scope: Scope, usual: Effects, alternative: Effects) -> Effects:
    return in_place_of_last(usual, next(find(alternative, Instead)))


@rule("effects", "{guarded} , or {number} [durability | cards] [instead] if {condition}")
def or_another_amount(scope: Scope, usual: Effects, amount: int, condition: Condition) -> Effects:
    if not isinstance(usual[-1], Lose | Regain | Draw):
        raise Refusal("It is not clear what this number stands in for.")
    names = tuple(That(named.name) for named in find(usual[-1:], Named))
    step: Any = choices_first(usual[-1:], names)[1][0]
    return in_place_of_last(usual, Instead(condition, (replace(step, amount=amount),)))


@rule(
    "effects",
    "{guarded} [,] (and | plus) {number} (more | extra | additional) [durability | cards] if {condition}",
)
def and_so_much_more(scope: Scope, usual: Effects, more: int, condition: Condition) -> Effects:
    amount = getattr(usual[-1], "amount", None) if usual else None
    if not isinstance(amount, int):
        raise Refusal("It is not clear what this is more than.")
    return or_another_amount(scope, usual, amount + more, condition)


@rule(
    "effects",
    "{guarded} , ({multiplied} | or {multiple} (as much | as many | that [much | many | amount]))"
    " [instead] if"
    " {condition}",
)
def or_a_multiple(
    scope: Scope, usual: Effects, first: int | None, second: int, condition: Condition
) -> Effects:
    amount = getattr(usual[-1], "amount", None) if usual else None
    if not isinstance(amount, int):
        raise Refusal("It is not clear what this is more than.")
    return or_another_amount(scope, usual, amount * (first or second), condition)


def in_place_of_last(line: Effects, instead: Instead) -> Effects:
    """ "Draw a card", "If …, draw two cards instead": the later step stands in for one of its own kind."""
    kinds = [{type(step) for step in steps} for steps in (line[-1:], instead.effects)]
    if len(instead.effects) != 1 or (
        kinds[0] != kinds[1] and not (kinds[0] | kinds[1]) <= {Lose, Destroy, Send}
    ):
        raise Refusal("It is not clear what this happens instead of.")
    *earlier, last, meant = (_by_name(affected(step)) for step in (*line, *instead.effects))
    if meant != last and meant is not None and meant in earlier:
        raise Refusal("It is not clear what this happens instead of.")
    choices, usual = choices_first(line[-1:], instead)
    if holds((usual, instead), Chosen, Done) or DESTROYED in walk(instead):
        raise Refusal("It is not clear what this happens instead of.")
    return (*line[:-1], *choices, If(instead.condition, instead.effects, usual))


def _by_name(things: Selector | None) -> Selector | None:
    return That(things.name) if isinstance(things, Named) else things


@rule("guarded", "{step} [,] (and so | as) do {things}")
def and_so_does(scope: Scope, effects: Effects, other: Things) -> Effects:
    """Only a plain number means the same when it is said of another."""
    match effects:
        case (Lose(amount=int()) | Regain(amount=int()) as step,):
            return step, replace(step, who=other.durable(Side.ANY).selector)
        case (Draw(amount=int()) | Predict() as step,):
            return step, replace(step, who=other.player())
    raise Refusal("It is not clear who or what does this.")
