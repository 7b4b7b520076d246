"""Puts the sentences of one ability together, and checks what can only be checked of the whole."""

from dataclasses import replace
from functools import reduce
from typing import Any

from engine.abilities.compiled import walk
from engine.abilities.effects import (
    Ability,
    Choose,
    Duration,
    Effects,
    ForEach,
    If,
    Lasting,
    Lose,
    May,
    Pay,
    Retarget,
)
from engine.abilities.selectors import (
    ACTOR,
    CAUSE,
    DAMAGED,
    DESTROYED,
    DRAWN,
    SUBJECT,
    YOU,
    AllOf,
    Chosen,
    Condition,
    Done,
    Named,
    That,
    Unless,
)
from engine.abilities.statics import HasKeyword, HasStatus, Static, WeaponsChange, While
from engine.abilities.triggers import Happening
from engine.text.grammar.headings import Sentence
from engine.text.parser import Refusal
from engine.text.placeholders import NewTargetMust, NoPrevention, Otherwise, Untimed
from engine.text.tree import find, holds, rewrite, substitute

_BOUND_BY_THE_GAME = {that.name for that in (SUBJECT, CAUSE, ACTOR, DESTROYED, DAMAGED, DRAWN)}


def static_rules(effects: Effects) -> tuple[Static | While, ...]:
    """A line's effects as rules that always hold, if that is what they are."""
    if not holds(effects, Untimed) or holds(effects, Chosen):
        raise Refusal("Nothing says when this happens.")
    while named := next(find(effects, Named), None):
        effects = substitute(substitute(effects, named, named.things), That(named.name), named.things)
    if holds(effects, That):
        raise Refusal("There is nothing earlier for this to refer to.")
    return _standing(effects, None)


def _standing(effects: Effects, condition: Condition | None) -> tuple[Static | While, ...]:
    def also(other: Condition) -> Condition:
        return AllOf((condition, other)) if condition else other

    rules: list[Static | While] = []
    for effect in effects:
        if isinstance(effect, If):
            rules += _standing(effect.then, also(effect.condition))
            rules += _standing(effect.otherwise, also(Unless(effect.condition)))
        elif isinstance(effect, Untimed) and not effect.is_change:
            rules.append(While(condition, effect.rule) if condition else effect.rule)
        elif not isinstance(effect, Choose):
            raise Refusal("Nothing says when this happens.")
    return tuple(rules)


def ability(sentences: list[Sentence], text: str, is_card: bool) -> Ability:
    """`is_card`: this is the whole text of an action or reaction card."""
    head = reduce(Sentence.then, sentences)
    lines = _join_lines([sentence.effects for sentence in sentences if sentence.effects])
    if not lines:
        raise Refusal("This does not say what happens.")
    if head.label == "reaction" and not head.triggers:
        raise Refusal("This does not say what it reacts to.")
    found = Ability(
        lines, head.triggers, is_card or bool(head.label), head.price, head.limits, head.condition, text
    )
    if found.optional and not is_card:
        found = _announced(found)
    return _tidied(found)


def _join_lines(written: list[Effects]) -> tuple[Effects, ...]:
    lines: list[Effects] = []
    for effects in written:
        if isinstance(effects[0], Otherwise):
            before = lines[-1][-1] if lines else None
            if isinstance(before, If) and not before.otherwise:
                lines[-1] = (*lines[-1][:-1], replace(before, otherwise=effects[0].effects))
            elif isinstance(before, May | Pay):
                lines.append((If(Unless(Done()), effects[0].effects),))
            else:
                raise Refusal("There is no “if” before this “otherwise”.")
        else:
            lines.append(effects)
    return tuple(lines)


def _announced(found: Ability) -> Ability:
    """To use an optional ability is already to choose to, and to pay its price."""
    first, *later = found.lines
    opening = first[0]
    if len(first) > 1 or holds(tuple(later), Done):
        return found
    if isinstance(opening, Pay) and opening.who is YOU and isinstance(opening.price, str):
        if later and opening.optional and opening.then:
            return found
        lines = tuple(line for line in (opening.then, *later) if line)
        if not lines:
            raise Refusal("This does not say what happens.")
        return replace(found, price=found.price + opening.price, lines=lines)
    if isinstance(opening, May) and opening.who is YOU and not later:
        return replace(found, lines=(opening.effects,))
    return found


def _tidied(found: Ability) -> Ability:
    """Resolve the placeholders, and drop the names that nothing refers to."""
    nodes = list(walk(found))
    bound, used = set(_BOUND_BY_THE_GAME), set()
    for node in nodes:
        if isinstance(node, Named | ForEach):
            bound.add(node.name)
        elif isinstance(node, That):
            used.add(node.name)
    if not used <= bound:
        raise Refusal("There is nothing earlier for this to refer to.")
    demands = [node for node in nodes if isinstance(node, NewTargetMust)]
    unpreventable = any(isinstance(node, NoPrevention) for node in nodes)
    attacking = any(trigger.happening is Happening.ATTACK for trigger in found.triggers)

    def tidy(node: Any) -> Any:
        match node:
            case Named(name, things) if name not in used:
                return things
            case Untimed(rule):
                # "When it attacks, it has plating 1" may well mean only during that attack.
                if not isinstance(rule, HasStatus | HasKeyword | WeaponsChange) or (
                    attacking and not node.is_change
                ):
                    raise Refusal("This does not say how long it lasts.")
                return Lasting(rule, Duration.FOREVER)
            case Retarget():
                return replace(
                    node,
                    same_kind=node.same_kind or any(demand.same_kind for demand in demands),
                    same_owner=node.same_owner or any(demand.same_owner for demand in demands),
                )
            case Lose() if unpreventable:
                return replace(node, unpreventable=True)
            case Otherwise():
                raise Refusal("There is no “if” before this “otherwise”.")
            case tuple():
                return tuple(item for item in node if not isinstance(item, NewTargetMust | NoPrevention))
        return node

    found = rewrite(found, tidy)
    lines = tuple(line for line in found.lines if line)
    if not lines:
        raise Refusal("This does not say what happens.")
    return replace(found, lines=lines)
