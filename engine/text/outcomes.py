"""Settles how choices turn out: which modes happen, and which steps "if you do" asks about."""

from dataclasses import dataclass, replace
from functools import partial
from itertools import pairwise
from typing import Any

from engine.abilities.ability import Effect, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import If, May, OneOf, Provided
from engine.abilities.effects import (
    Cancel,
    Deploy,
    Destroy,
    Lose,
    LoseResources,
    Move,
    Pay,
    PayAny,
    Recycle,
    Retarget,
    Reveal,
    Send,
)
from engine.abilities.measures import Done
from engine.abilities.selectors import OPPONENTS, Chosen, Condition, Every, Named, Zone
from engine.abilities.triggers import Happening
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.tree import find, holds, rewrite

_MAY_PROVE_IMPOSSIBLE = (Destroy, Send, Recycle, Deploy, Move, LoseResources)


@dataclass(frozen=True, slots=True)
class AllModes(Effect):
    """Stands before a choice of modes: all happen if the condition holds or, with none, if you like."""

    condition: Condition | None


def _with_all_modes(node: Any) -> Any:
    match node:
        case (*before, AllModes(condition), OneOf(branches, labels) as choice):
            every = sum(branches, ())
            if condition:
                return (*before, If(condition, every, (choice,)))
            if len(branches) != 2:
                raise Refusal("This choice is not clear.")
            return (*before, OneOf((*branches, every), (*labels, ", ".join(labels))))
    return node


def with_outcomes(lines: tuple[Effects, ...], scope: Scope) -> tuple[Effects, ...]:
    """ "If you do" after a compulsory step asks whether that step could be done."""
    if holds(lines, AllModes):
        lines = rewrite(lines, _with_all_modes)
    nodes = list(walk(lines))
    kinds = {type(step) for line in lines for step in line}
    if scope.happenings & {Happening.PREDICT, Happening.DENY} and kinds == {Cancel, Reveal}:
        raise Refusal("It is not clear where these go.")  # "Look at 2 cards instead of one".
    if Done() not in nodes:
        return lines
    before = nodes[: nodes.index(Done())]
    if not any(isinstance(node, Pay | PayAny | May | Provided | Retarget) for node in before):
        steps = [node for node in before if isinstance(node, Effect) and not isinstance(node, If)]
        if not steps or not isinstance(steps[-1], _MAY_PROVE_IMPOSSIBLE):
            raise Refusal("There is nothing earlier for “if you do” to refer to.")
        if isinstance(steps[-1], LoseResources) and any(
            n.things is OPPONENTS for n in find(steps[-1], Named)
        ):
            raise Refusal("This cannot be said of each of several.")
        lines = rewrite(lines, partial(_in_full, steps[-1], scope))
    for step, following in pairwise(sum(lines, ())):
        if (
            isinstance(step, _MAY_PROVE_IMPOSSIBLE)
            and isinstance(following, If)
            and holds(following.condition, Done)
        ):
            raise Refusal("It is not clear which step “if you do” asks about.")
    return rewrite(lines, _offered_in_full)


def _in_full(last: Effect, scope: Scope, node: Any) -> Any:
    """The step `last` goes with those that "and" joins to it."""
    if isinstance(node, OneOf) and Provided((last,), ()) in node.branches[-1]:
        return replace(node, branches=(*map(_branch_in_full, node.branches[:-1]), node.branches[-1]))
    if not isinstance(node, tuple) or last not in node:
        return node
    start = end = node.index(last)
    while (
        start
        and isinstance(node[start - 1], _MAY_PROVE_IMPOSSIBLE)
        and node[start - 1 : start + 1] in scope.together
    ):
        start -= 1
    steps = node[start : end + 1]
    if _feeds_itself(steps):
        raise Refusal("It is not clear which step “if you do” asks about.")
    return (*node[:start], Provided(steps, ()), *node[end + 1 :])


def _branch_in_full(steps: Effects) -> Effects:
    if len(steps) > 1 or not isinstance(steps[0], _MAY_PROVE_IMPOSSIBLE):
        raise Refusal("It is not clear which step “if you do” asks about.")
    return (Provided(steps, ()),)


def _offered_in_full(node: Any) -> Any:
    """ "You may discard two cards" is not done by discarding your only one."""
    if not isinstance(node, May) or _feeds_itself(node.effects):
        return node
    if not all(isinstance(step, (*_MAY_PROVE_IMPOSSIBLE, Lose)) for step in node.effects):
        return node
    several = len(node.effects) > 1 or any(c.count > 1 and not c.up_to for c in find(node.effects, Chosen))
    return replace(node, effects=(Provided(node.effects, ()),)) if several else node


def _feeds_itself(steps: Effects) -> bool:
    """A step puts cards where a later one takes them from, so it is not known beforehand what can be done."""
    for at, step in enumerate(steps):
        filled = step.to if isinstance(step, Send) else Zone.SCRAP if isinstance(step, Destroy) else None
        if any(cards.zone is filled for cards in find(steps[at + 1 :], Every)):
            return True
    return False
