"""When two compiled cards say the same: their printed words, their names and some turns of logic aside."""

from collections.abc import Mapping
from dataclasses import is_dataclass, replace
from typing import Any

from engine.abilities.ability import Ability
from engine.abilities.compiled import CompiledCard, walk
from engine.abilities.control import ForEach, Grant, OneOf
from engine.abilities.measures import AllOf, Compare, Count, Exists, Happened, StatOf, Times, Unless
from engine.abilities.selectors import (
    ACTOR,
    BASES,
    CARDS,
    CAUSE,
    DESTROYED,
    DRAWN,
    EVERYONE,
    SHIPS,
    STRUCTURES,
    SUBJECT,
    THIS,
    YOU,
    Adjacent,
    Ahead,
    AnyOf,
    Behind,
    Chosen,
    Comparison,
    Every,
    Facing,
    Joined,
    Kind,
    Kinds,
    Most,
    Named,
    Not,
    Occupant,
    OfKind,
    OwnedBy,
    OwnerOf,
    Players,
    Selector,
    Stat,
    Test,
    That,
    This,
    TopCards,
    TopUntil,
    Where,
    Zone,
)
from engine.abilities.triggers import Happening, Trigger
from engine.cards import CardType
from engine.text.grammar.triggers import SUBJECTS
from engine.text.things import DEPLOYED, DURABLE
from engine.text.tree import holds, rewrite, substitute

_PLAYERS = frozenset({Kind.PLAYER})
_PILE_SIZES = {Zone.HAND: Stat.HAND, Zone.SCRAP: Stat.SCRAP}
Known = Mapping[str, Kinds]


def kinds_of(selector: Selector | None, known: Known, this: Kinds) -> Kinds:
    """The kinds of thing that a selector may name."""
    match selector:
        case Where(things, tests):
            return kinds_of(things, known, this).intersection(
                *(t.kinds for t in tests if isinstance(t, OfKind))
            )
        case Named(_, things) | Chosen(things) | Most(things):
            return kinds_of(things, known, this)
        case Joined(parts):
            return frozenset().union(*(kinds_of(part, known, this) for part in parts))
        case That(name):
            return known.get(name, CARDS if selector == DRAWN else DURABLE)
        case This() | Occupant():
            return this
        case Players() | OwnerOf():
            return _PLAYERS
    return {TopCards: CARDS, TopUntil: CARDS, Ahead: SHIPS}.get(
        type(selector), getattr(selector, "kinds", DURABLE)
    )


def event_kinds(triggers: tuple[Trigger, ...], known: Known, this: Kinds) -> dict[str, Kinds]:
    """Those of the things that an event's roles name."""
    subjects = [
        kinds_of(t.subject, known, this) if t.subject else subject_kinds(t.happening) for t in triggers
    ]
    attacks = (Happening.ATTACK, Happening.ATTACKED)
    causes = [
        kinds_of(t.cause, known, this) if t.cause else SHIPS if t.happening in attacks else DEPLOYED
        for t in triggers
    ]
    roles = (
        {SUBJECT.name: frozenset().union(*subjects), CAUSE.name: frozenset().union(*causes)}
        if triggers
        else {}
    )
    return roles | {ACTOR.name: _PLAYERS, DESTROYED.name: DEPLOYED}


def subject_kinds(happening: Happening) -> Kinds:
    return SUBJECTS[happening][0] if happening in SUBJECTS else frozenset()


def essence(card: CompiledCard, card_type: CardType) -> object:
    """Equal for cards that play alike."""
    this = frozenset({Kind(card_type)})
    abilities = [*card.abilities, *filter(None, [card.play]), Ability((card.alternative_cost,))]
    return (
        card.keywords,
        _plain((card.statics, card.hosts), {}, this),
        [_renamed(_plain(each, {}, this)) for each in abilities],
    )


def with_known_roles(ability: Ability) -> Ability:
    """Where only you or this card can play a role in the event, the text may as well say so."""
    for role, only in ((ACTOR, YOU), (CAUSE, THIS), (SUBJECT, THIS)):
        if {getattr(trigger, role.name) for trigger in ability.triggers} == {only}:
            ability = replace(
                ability,
                lines=tuple(
                    tuple(step if holds(step, Grant) else substitute(step, role, only) for step in line)
                    for line in ability.lines
                ),
            )
    return ability


def _renamed(ability: Ability) -> Ability:
    names = dict.fromkeys(node.name for node in walk(ability) if isinstance(node, Named | ForEach))
    new = {name: str(number) for number, name in enumerate(names)}
    return rewrite(
        ability,
        lambda n: replace(n, name=new.get(n.name, n.name)) if isinstance(n, Named | ForEach | That) else n,
    )


def _plain(node: Any, known: dict[str, Kinds], this: Kinds) -> Any:
    if isinstance(node, tuple):
        return tuple(_plain(item, known, this) for item in node)
    if not (fields := getattr(node, "__match_args__", None)):
        return node
    if isinstance(node, Ability):
        known = known | event_kinds(node.triggers, known, this)
        node = with_known_roles(node)
    if isinstance(node, Named | ForEach):
        known[node.name] = kinds_of(node.things, known, this)
    node = type(node)(*[_plain(getattr(node, name), known, this) for name in fields])
    if isinstance(node, Where):
        return _plain_where(node, known, this)
    return _plain_trigger(node) if isinstance(node, Trigger) else _plain_logic(_plain_sums(_unworded(node)))


def _plain_where(node: Where, known: Known, this: Kinds) -> Selector:
    inner = node.things.tests if isinstance(node.things, Where) else ()
    things = node.things.things if isinstance(node.things, Where) else node.things
    tests = [*inner, *(part for test in node.tests for part in conjuncts(test))]
    possible = kinds_of(things, known, this)
    kinds = possible.intersection(*(test.kinds for test in tests if isinstance(test, OfKind)))
    tests = [test for test in tests if not isinstance(test, OfKind)]
    if isinstance(things, Adjacent | Behind | Ahead) and things.of == THIS:
        tests = [test for test in tests if test != OwnedBy(YOU)]
    if isinstance(things, Every):
        owners = [test for test in tests if isinstance(test, OwnedBy) and things.owner is EVERYONE][:1]
        things = Every(kinds, owners[0].players if owners else things.owner, things.zone)
        tests = [test for test in tests if test not in owners]
    elif kinds != possible:
        tests.append(OfKind(kinds))
    return Where(things, tuple(sorted(set(tests), key=_order))) if tests else things


def _order(test: Test) -> list[str]:
    return [
        str(sorted(node))
        if isinstance(node, frozenset)
        else type(node).__name__
        if is_dataclass(node)
        else str(node)
        for node in walk(test)
    ]


def conjuncts(test: Test) -> list[Test]:
    match test:
        case Not(AnyOf(parts)) if all(isinstance(part, Not) for part in parts):
            return [each for part in parts if isinstance(part, Not) for each in conjuncts(part.test)]
    return [test]


def _plain_trigger(trigger: Trigger) -> Trigger:
    """An event describes a card wherever it is, and any of what it can happen to is anything."""
    trigger = rewrite(
        trigger, lambda node: replace(node, zone=Zone.IN_PLAY) if isinstance(node, Every) else node
    )
    if trigger.cause == Every(SHIPS) and trigger.happening in (Happening.ATTACK, Happening.ATTACKED):
        trigger = replace(trigger, cause=None)
    anything = trigger.subject in (Every(subject_kinds(trigger.happening)), EVERYONE)
    return replace(
        trigger,
        subject=None if anything else trigger.subject,
        actor=None if trigger.actor is EVERYONE else trigger.actor,
    )


def _unworded(node: Any) -> Any:
    match node:
        case Ability():
            return replace(node, text="")
        case ForEach(Named(name, things)) if name == node.name:
            return replace(node, things=things)
        case ForEach(That(name) as group, each, steps) if group not in walk(steps):
            return ForEach(group, name, substitute(steps, That(each), group))
        case OneOf():
            return replace(node, labels=())
        case Facing(kinds) if len(kinds) == 1:
            return replace(node, all=False)
        case OwnerOf(things) if isinstance(things, Players | OwnerOf):
            return things
        case Joined((Every(_, owner, zone), *others)) if all(
            isinstance(part, Every) and (part.owner, part.zone) == (owner, zone) for part in others
        ):
            return Every(kinds_of(node, {}, CARDS), owner, zone)
    return node


def _plain_sums(node: Any) -> Any:
    match node:
        case Times(factor, Times(other, amount)):
            return Times(factor * other, amount)
        case Count(Every(kinds, owner, Zone.HAND | Zone.SCRAP as zone)) if kinds == CARDS:
            return StatOf(_PILE_SIZES[zone], owner)
        case StatOf(Stat.SHIPS | Stat.STRUCTURES as stat, Selector() as owner):
            return Count(Every(SHIPS if stat is Stat.SHIPS else STRUCTURES, owner))
        case StatOf(stat, Every(kinds, owner)) if kinds == BASES:
            return StatOf(stat, owner)
    return node


def _plain_logic(node: Any) -> Any:
    match node:
        case Not(Not(inner)) | Unless(Unless(inner)):
            return inner
        case Compare(Count(things), Comparison.AT_LEAST, 1):
            return Exists(things)
        case Exists(Every(kinds, owner, Zone.HAND | Zone.SCRAP as zone)) if kinds == CARDS:
            return Compare(StatOf(_PILE_SIZES[zone], owner), Comparison.AT_LEAST, 1)
        case Compare(Count() | Happened() | StatOf(Stat.HAND | Stat.SCRAP) as left, Comparison.EQUAL, 0):
            return Unless(_plain_logic(Compare(left, Comparison.AT_LEAST, 1)))
        case AllOf(parts):
            return AllOf(
                tuple(
                    each
                    for part in parts
                    for each in (part.conditions if isinstance(part, AllOf) else (part,))
                )
            )
    return node
