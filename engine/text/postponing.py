"""What waits for a later event: it keeps hold of the things that it speaks of, and starts no sooner."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from typing import Any

from engine.abilities.ability import Ability, Duration, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import Grant, Lasting
from engine.abilities.effects import ChangeTurn, Choose, TurnChange
from engine.abilities.selectors import (
    ACTOR,
    CAUSE,
    SHIPS,
    SUBJECT,
    YOU,
    Chosen,
    Every,
    Named,
    Selector,
    TargetsOf,
    That,
    Where,
)
from engine.abilities.statics import CannotAttack, ExtraAttacks
from engine.abilities.triggers import Happening, Trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Awaited
from engine.text.tree import Node, find, holds, rewrite, substitute

_FORMER = {role: That(f"former {role.name}") for role in (SUBJECT, CAUSE, ACTOR)}


def of_the_former_event(node: Node) -> Node:
    """A later event takes over the names of the roles, so those of the one before need others."""
    roles = (*_FORMER, *_FORMER.values())  # Those of two events ago are left unbound, and so refused.
    return rewrite(node, lambda inner: That(f"former {inner.name}") if inner in roles else inner)


def skipped_combat(whose: Selector) -> Lasting:
    return Lasting(CannotAttack(Every(SHIPS, whose)), Duration.NEXT_COMBAT, Awaited(whose))


def postponed(found: Ability) -> Ability:
    if not holds(found, Grant, Awaited):
        return found
    steps = sum(found.lines, ())
    if skipped_combat(YOU) in steps and (
        holds(steps, ExtraAttacks) or ChangeTurn(TurnChange.EXTRA_COMBAT) in steps
    ):
        raise Refusal("It is not clear which combat is skipped.")

    def settled(node: Any) -> Any:
        if not isinstance(node, tuple):
            return node
        steps: list[Any] = []
        for whose, group in groupby(node, _awaited):
            run = tuple(group)
            steps += _awaiting(whose, run, found.text) if whose else run
        return tuple(each for step in steps for each in _holding(step))

    return rewrite(found, settled)


def _awaited(step: object) -> Selector | None:
    return step.whose.whose if isinstance(step, Lasting | Grant) and isinstance(step.whose, Awaited) else None


def _awaiting(whose: Selector, steps: tuple[Lasting | Grant, ...], text: str) -> Effects:
    """Rules for the next combat leave alone one that is under way, so they are granted as a trigger."""
    choices = [n for n in find(steps, Named) if holds(n, Chosen) or That(n.name) in walk(whose)]
    granted = [step.ability for step in steps if isinstance(step, Grant)]
    if granted and (choices or any(holds(ability.triggers, That) for ability in granted)):
        raise Refusal("It is not clear when this happens.")
    rules = (replace(step, duration=Duration.TURN, whose=YOU) for step in steps)
    line = tuple(of_the_former_event(rule) if isinstance(rule, Lasting) else rule for rule in rules)
    begins = Trigger(Happening.COMBAT_START, actor=whose)
    waiting = Grant(Ability((line,), (begins,), optional=False, text=text), Duration.FOREVER, uses=1)
    for named in choices:
        waiting = substitute(waiting, named, That(named.name))
    return (*map(Choose, choices), waiting)


def _holding(step: Any) -> Effects:
    """What a granted trigger speaks of is settled now: its choices, and this event's roles and targets."""
    if not isinstance(step, Grant):
        return (step,)
    choices = [named for named in dict.fromkeys(find(step.ability.triggers, Named)) if holds(named, Chosen)]
    for named in choices:
        step = substitute(step, named, That(named.name))
    if targets := next(_targets(step), None):
        named = Named("former targets", substitute(targets, _FORMER[SUBJECT], SUBJECT))
        triggers = substitute(step.ability.triggers, named.things, That(named.name))
        step = replace(step, ability=replace(step.ability, triggers=triggers))
        step = substitute(step, of_the_former_event(named.things), That(named.name))
        choices.append(named)
    wanted = set(find(step.ability.lines, That))
    choices += [Named(former.name, role) for role, former in _FORMER.items() if former in wanted]
    return (*map(Choose, choices), step)


def _targets(grant: Grant) -> Iterator[Selector]:
    """Those of the action that is being answered, which will have resolved by then."""
    for part, use in ((grant.ability.triggers, SUBJECT), (grant.ability.lines, _FORMER[SUBJECT])):
        for node in find(part, Selector):
            if TargetsOf(use) == (node.things if isinstance(node, Where) else node):
                yield node
