"""How far a word reaches: the "if" of "A and B if …", and the "each" of "each opponent … unless they pay"."""

from itertools import pairwise
from typing import Any

from engine.abilities.ability import Duration, Effect, Effects
from engine.abilities.circumstances import Attacking
from engine.abilities.compiled import walk
from engine.abilities.control import ForEach, Grant, If, Lasting, May, OneOf, Repeat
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
from engine.abilities.selectors import (
    DAMAGED,
    DESTROYED,
    DRAWN,
    KeywordName,
    Named,
    OwnerOf,
    Quantity,
    Selector,
    That,
)
from engine.abilities.statics import DurabilityChange, HasKeyword, Ignores, Static, WeaponsChange
from engine.text.grammar.clauses import affected
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Awaited, Meanwhile, Untimed
from engine.text.scope import Scope
from engine.text.things import Things
from engine.text.tree import find, holds, rewrite, substitute
from engine.text.words import word_set

_OPENS_ITS_OWN_STEP = word_set("if unless for as while during on outside do repeat")
_ANNOUNCES_A_CHOICE = word_set("either choose")
_COUNTED_STEPS = (Lose, Regain, Draw, AddResources, LoseResources, Predict, Deny)


def both_steps(scope: Scope, first: Effects, rest: Effects, start: int) -> Effects:
    """`first`, where a bare "and" joins it to the step at the token `start`. A comma would part them."""
    steps = [step for step in rest if not isinstance(step, Choose)]
    if not (first and steps) or isinstance(first[-1], Choose):
        return first
    scope.together += ((first[-1], steps[0]),)
    words = [token.word for token in scope.tokens[start : scope.span[1]]]
    if _is_between_steps(first[-1]) or (_is_between_steps(steps[0]) and not _ANNOUNCES_A_CHOICE & {*words}):
        raise Refusal("This choice is not clear.")
    if words[0] in _OPENS_ITS_OWN_STEP:
        return first
    if starts_later(rest) and any(untimed.is_change for untimed in find(first, Untimed)):
        return _changed_at_once(first)
    last, as_trigger = steps[0], isinstance(steps[0], Grant) or holds(first, Always)
    if as_trigger and isinstance(last, Lasting | Grant) and not last.uses and "when" not in words:
        return made_to_last(first, last.duration, last.whose)  # As for any other two rules.
    if isinstance(steps[0], Meanwhile) and _same_subject(first, steps[0].effects):
        return (Meanwhile(steps[0].condition, first),)
    asked = _trailing_condition(steps, words)
    if asked and not holds(first, If, Meanwhile, Attacking):
        _refuse_unless_about(first, asked)
    if counts_each(words) and (count := _count(steps[0])) and _could_be_counted(first[-1]):
        _refuse_unless_about(first, count)
    return first


def made_to_last(effects: Effects, duration: Duration, whose: Selector) -> Effects:
    def for_the_span(node: Any) -> Any:
        if isinstance(node, Untimed):
            return Lasting(node.rule, duration, whose)
        return Grant(node.ability, duration, whose) if isinstance(node, Always) else node

    return rewrite(effects, for_the_span)


def starts_later(effects: Effects) -> bool:
    step = next((step for step in effects if not isinstance(step, Choose)), None)
    return isinstance(step, Lasting | Grant) and (
        step.duration is Duration.DURING_NEXT_TURN or isinstance(step.whose, Awaited)
    )


def _changed_at_once(first: Effects) -> Effects:
    """In "gains A and cannot B during its next turn", A may start now or then. Slow is of use only now."""
    if not all(is_slow(untimed.rule) for untimed in find(first, Untimed)):
        raise doubtful_reach()
    return rewrite(first, lambda n: Lasting(n.rule, Duration.FOREVER) if isinstance(n, Untimed) else n)


def is_slow(rule: Static) -> bool:
    return isinstance(rule, HasKeyword) and rule.keyword.name is KeywordName.SLOW


def counts_each(words: list[str]) -> bool:
    return "per" in words or any(a == "for" and b in ("each", "every") for a, b in pairwise(words))


def doubtful_reach() -> Refusal:
    return Refusal(
        "It is not clear whether this is said of both parts: say it first, or put a comma before “and”."
    )


def _is_between_steps(step: Effect) -> bool:
    """In "A or B and C", C may be a part of the choice. It is not in "add [T] or [P] and C"."""
    if not isinstance(step, OneOf):
        return False
    return {type(each) for branch in step.branches for each in branch} not in ({AddResources}, {Lasting})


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
        case [Always(ward), *_] if "while" in words or "when" in words:
            return next(find(ward, Attacking), None)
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


def in_turn(scope: Scope, deciders: Things, *ways: Effects) -> tuple[Selector, str, list[Effects]]:
    """In "each opponent loses 2 durability unless they pay", each decides for themselves.

    It gives the group, the name of each in its turn, and the ways as they are for one.
    """
    each = deciders.source.things if isinstance(deciders.source, OwnerOf) else deciders.source
    group = next((named for named in find(ways[0], Named) if That(named.name) == each), None)
    as_a_whole = scope.latest(lambda m: m.source == each and m.plural and not m.is_player)
    if group is None or as_a_whole or deciders.tests:
        raise Refusal("It is not clear who decides.")
    for_one = []
    for way in substitute(ways, group, That(group.name)):
        steps = [step for step in way if step != Choose(That(group.name))]
        match steps:
            case [ForEach(things, _, inner)] if things == each:
                for_one.append(inner)
            case [step] if affected(step) == each:
                for_one.append((step,))
            case _:
                raise Refusal("It is not clear who decides.")
    return group, group.name, for_one
