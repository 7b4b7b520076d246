"""Lines that always hold: static rules, abilities said as rules, and other ways of paying."""

from dataclasses import replace
from functools import partial
from typing import Any, NamedTuple

from engine.abilities.ability import Ability, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import ForEach, If, OrFail, Provided
from engine.abilities.effects import Choose, Deploy
from engine.abilities.measures import AllOf, Done, StatOf, Tally, Unless
from engine.abilities.selectors import (
    THIS,
    Adjacent,
    Ahead,
    Behind,
    Chosen,
    Condition,
    Facing,
    Named,
    Occupant,
    Selector,
    Stat,
    StatIs,
    That,
    Zone,
)
from engine.abilities.statics import Cannot, CostChange, DurabilityChange, MustDeploy, Static, While
from engine.abilities.triggers import Trigger
from engine.cards import CardType
from engine.text import assembly
from engine.text.grammar.deploying import permission
from engine.text.grammar.headings import Sentence
from engine.text.parser import Refusal
from engine.text.placeholders import Always, AttachesTo, InsteadOfPaying, Meanwhile, Untimed
from engine.text.scope import Scope
from engine.text.tree import find, holds, rewrite, substitute

MOST_SUBJECTS = 6
"""Of one line of static rules, where each may be written out in terms of those before it."""
_OF_DEPLOYING = (CostChange, MustDeploy, Cannot)
_PLACES = (Facing, Behind, Ahead, Adjacent)


class Standing(NamedTuple):
    statics: tuple[Static | While, ...] = ()
    abilities: tuple[Ability, ...] = ()
    alternative_cost: Effects = ()
    hosts: Selector | None = None


def standing_text(sentence: Sentence, scope: Scope, follows_ability: bool = False) -> Standing:
    """A line as what always holds, if that is what it is. Below an ability, "gains" is a step of it."""
    effects = sentence.effects
    if len(effects) == 1 and isinstance(effects[0], InsteadOfPaying):
        return _other_payment(effects[0].effects, scope)
    if len(effects) == 1 and isinstance(effects[0], AttachesTo) and not holds(effects, That, Named):
        return Standing(hosts=effects[0].hosts)
    changes = [untimed.is_change for untimed in find(effects, Untimed)]
    if (
        not (changes or holds(effects, Always))
        or (follows_ability and any(changes))
        or sentence != Sentence(effects)
    ):
        raise Refusal("Nothing says when this happens.")
    if len(list(find(effects, Named))) > MOST_SUBJECTS:
        raise Refusal("This line is too long to follow.")
    parts = _standing(_written_out(rewrite(effects, partial(_of_any, scope))), None)
    statics = tuple(part for part in parts if not isinstance(part, Ability))
    if holds(statics, Chosen):
        raise Refusal("Nothing says when this happens.")
    if holds(statics, That, Done, Tally):
        raise Refusal("There is nothing earlier for this to refer to.")
    if any(
        isinstance(part, While)
        and holds(part.condition, Occupant)
        and not isinstance(part.rule, _OF_DEPLOYING)
        for part in statics
    ):
        raise Refusal("It is not clear when this happens.")  # What it replaced is gone once it has landed.
    if any(holds(part, DurabilityChange) and holds(part, StatIs, StatOf) for part in statics):
        raise Refusal("Maximum durability cannot depend on a card's stats.")
    return Standing(statics, tuple(assembly.tidied(part) for part in parts if isinstance(part, Ability)))


def _other_payment(effects: Effects, scope: Scope) -> Standing:
    if scope.card_type is CardType.ADD_ON:
        raise Refusal("An add-on is paid for with its cost.")
    if not scope.card_type.stays_in_play:
        return Standing(alternative_cost=assembly.tidied(Ability(((OrFail(effects),),))).lines[0][0].effects)  # type: ignore[attr-defined]
    sentence = permission(Zone.HAND, (Provided(effects, (Deploy(THIS),)),))
    return Standing(abilities=(assembly.ability([sentence], [scope.line], scope),))


def _of_any(scope: Scope, node: Any) -> Any:
    """With no moment at which to choose, a rule about "a ship" is about any."""
    if isinstance(node, Untimed):
        return rewrite(node, lambda inner: _any_in(scope, inner) if isinstance(inner, _PLACES) else inner)
    return _any_in(scope, node) if isinstance(node, Trigger) else node


def _any_in(scope: Scope, node: Any) -> Any:
    if not (choices := list(find(node, Chosen))):
        return node
    if any(choice.count > 1 for choice in choices) or any(
        t.word in ("choose", "target") for t in scope.tokens
    ):
        raise Refusal("Nothing says when this happens.")
    return rewrite(node, lambda inner: inner.among if isinstance(inner, Chosen) else inner)


def _written_out(effects: Effects) -> Effects:
    """Rules have no order in which names could be bound, so each says outright what it is about."""
    for loop in find(effects, ForEach):
        each = That(loop.name)
        body = loop.effects
        for stat in Stat:
            body = substitute(body, StatOf(stat, each), StatOf(stat))
        if any(each in walk(replace(untimed.rule, who=THIS)) for untimed in find(body, Untimed)):
            raise Refusal("This cannot be said of each of several.")
        effects = substitute(effects, loop, If(AllOf(()), substitute(body, each, loop.things)))
    while named := next((named for named in find(effects, Named) if not holds(named, Chosen)), None):
        effects = substitute(substitute(effects, named, named.things), That(named.name), named.things)
    return effects


def _standing(effects: Effects, condition: Condition | None) -> list[Static | While | Ability]:
    def also(other: Condition) -> Condition | None:
        if other == AllOf(()):
            return condition
        return AllOf((condition, other)) if condition else other

    rules: list[Static | While | Ability] = []
    for effect in effects:
        if isinstance(effect, If):
            rules += _standing(effect.then, also(effect.condition))
            rules += _standing(effect.otherwise, also(Unless(effect.condition)))
        elif isinstance(effect, Meanwhile):
            rules += _standing(effect.effects, also(effect.condition))
        elif isinstance(effect, Untimed):
            rules.append(While(condition, effect.rule) if condition else effect.rule)
        elif isinstance(effect, Always):
            rules.append(replace(effect.ability, condition=condition))
        elif not isinstance(effect, Choose) or holds(effect, Chosen):
            raise Refusal("Nothing says when this happens.")
    return rules
