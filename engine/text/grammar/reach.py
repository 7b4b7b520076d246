"""How far back a trailing "if" or "for each" reaches, in "A and B if …"."""

from itertools import pairwise

from engine.abilities.ability import Effect, Effects
from engine.abilities.circumstances import Attacking
from engine.abilities.compiled import walk
from engine.abilities.control import If, Lasting, May, Repeat
from engine.abilities.effects import (
    AddResources,
    Choose,
    Deny,
    Draw,
    Lose,
    LoseResources,
    Pay,
    Predict,
    Regain,
)
from engine.abilities.measures import Done, Tally
from engine.abilities.selectors import DAMAGED, DESTROYED, DRAWN, Named, Quantity, That
from engine.abilities.statics import DurabilityChange, Ignores, WeaponsChange
from engine.text.grammar.clauses import affected
from engine.text.parser import Refusal
from engine.text.placeholders import Meanwhile, Untimed
from engine.text.scope import Scope
from engine.text.tree import find, holds
from engine.text.words import word_set

_OPENS_ITS_OWN_STEP = word_set("if unless for as while during on outside do repeat")
_COUNTED_STEPS = (Lose, Regain, Draw, AddResources, LoseResources, Predict, Deny)


def both_steps(scope: Scope, first: Effects, rest: Effects, start: int) -> Effects:
    """`first`, where a bare "and" joins it to the step at the token `start`. A comma would part them."""
    steps = [step for step in rest if not isinstance(step, Choose)]
    if not (first and steps) or isinstance(first[-1], Choose):
        return first
    scope.together += ((first[-1], steps[0]),)
    words = [token.word for token in scope.tokens[start : scope.span[1]]]
    if words[0] in _OPENS_ITS_OWN_STEP:
        return first
    if isinstance(steps[0], Meanwhile) and _same_subject(first, steps[0].effects):
        return (Meanwhile(steps[0].condition, first),)
    asked = _trailing_condition(steps, words)
    if asked and not holds(first, If, Meanwhile, Attacking):
        _refuse_unless_about(first, asked)
    if counts_each(words) and (count := _count(steps[0])) and _could_be_counted(first[-1]):
        _refuse_unless_about(first, count)
    return first


def counts_each(words: list[str]) -> bool:
    return "per" in words or any(a == "for" and b in ("each", "every") for a, b in pairwise(words))


def doubtful_reach() -> Refusal:
    return Refusal(
        "It is not clear whether this is said of both parts: say it first, or put a comma before “and”."
    )


def _same_subject(first: Effects, second: Effects) -> bool:
    """Rules of one subject share "as long as", as they do a duration."""
    rules = first + second
    return all(isinstance(each, Untimed) for each in rules) and len(set(map(affected, rules))) == 1


def _trailing_condition(steps: list[Effect], words: list[str]) -> object:
    match steps:
        case [If(condition, otherwise=()) | Meanwhile(condition), *_]:
            return condition
        case [Pay() | May() as offer, If(), *_] if "unless" in words:
            return offer
        case [Untimed(rule), *_] if "while" in words or "when" in words:
            return next(find(rule, Attacking), isinstance(rule, Ignores) and rule.attacks_only)
    return None


def _count(step: Effect) -> Quantity | None:
    if isinstance(step, Repeat):
        return next(find(step.times, Quantity), None)
    counted = isinstance(step, (*_COUNTED_STEPS, Untimed, Lasting))
    return next(find(step, Quantity), None) if counted else None


def _could_be_counted(step: Effect) -> bool:
    numbered = isinstance(step, Untimed) and isinstance(step.rule, WeaponsChange | DurabilityChange)
    return (numbered or isinstance(step, _COUNTED_STEPS)) and not holds(step, Quantity)


def _refuse_unless_about(first: Effects, asked: object) -> None:
    """What speaks of the first step, or of how it went, comes after it."""
    own = {*find(first, That), *(That(named.name) for named in find(first, Named))}
    results = {DESTROYED, DAMAGED, DRAWN, Done(), *Tally} - {Tally.EVENT, Tally.PAID}
    if (own | results).isdisjoint(walk(asked)):
        raise doubtful_reach()
