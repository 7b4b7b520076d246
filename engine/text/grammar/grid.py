"""Predicates about places on the grid: swapping, moving and attacking elsewhere."""

from engine.abilities.ability import Effects
from engine.abilities.effects import Move, Redirect, Swap
from engine.abilities.selectors import CAUSE, THIS, Joined
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import rule, table
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, Side, Things
from engine.text.tree import find


@rule(
    "predicate",
    "swap {picked_possessor} (place | position | slot) with [that of] {things}",
    "swap [the (place | position | slot) of] {things} with [that of] {things}",
)
def swaps_with(scope: Scope, first: Things, second: Things) -> Effects:
    first, second = first.deployed(), second.deployed()
    opposed = {first.side, second.side} == {Side.MINE, Side.ENEMY}
    if first.many or second.many or opposed or not first.kinds & second.kinds:
        raise Refusal("Only two cards of one kind and one owner can swap places.")
    return (Swap(Joined((first.selector, second.selector))),)


@rule("predicate", "swap (place | position)")
def swaps_each_other(scope: Scope) -> Effects:
    return swaps(scope, scope.subject)


@rule("predicate", "swap [place | position] with {things}")
def swaps_own_place(scope: Scope, other: Things) -> Effects:
    return swaps_with(scope, scope.subject, other)


@rule(
    "predicate",
    "swap {picked_possessor} (place | position | slot)",
    "swap [the (place | position) of] {things}",
)
def swaps(scope: Scope, pair: Things) -> Effects:
    pair = pair.rival if pair.is_player and pair.rival else pair
    one_owner = pair.side is not Side.ANY or "one owner" in pair.roles
    if "pair" not in pair.deployed().roles or len(pair.kinds) > 1 or not one_owner:
        raise Refusal("Only two cards of one kind and one owner can swap places.")
    return (Swap(pair.selector),)


table("slot_side", {"one of your": Side.MINE, "one of (their | its owner 's) | a | another | any": Side.ANY})


@rule(
    "empty_slot",
    "{slot_side} [other | different] (empty | free) [{noun}] (slot | lane)"
    " [of your choosing | of yours | you (control | have)"
    " | of (its owner ['s] | theirs) | on (its | your | their | its owner 's) (side [of the grid] | grid)]",
)
def empty_slot(scope: Scope, side: Side, row: Things | None) -> tuple[Side, Things | None]:
    return (Side.MINE if scope.says("of yours", "you control", "you have", "on your") else side), row


@rule("predicate", "(move | send) [{things}] (to | into) {empty_slot}")
def moves(scope: Scope, things: Things | None, slot: tuple[Side, Things | None]) -> Effects:
    side, row = slot
    moved = (things.acted_upon() if things else scope.subject).deployed(
        row.kinds & DEPLOYED if row else DEPLOYED, side
    )
    if side is Side.MINE and moved.side is not Side.MINE:
        raise Refusal("A card only ever moves to a slot of its owner's.")
    scope.note(moved, "moved")
    return (Move(moved.selector),)


@rule(
    "predicate",
    "move [{things}] (to | into) (a | one of your)"
    " (empty (adjacent | neighbouring | neighboring) | (adjacent | neighbouring | neighboring) [empty])"
    " [{noun}] (slot | lane) [of your choosing]",
    "move [{things}] (to | into) a empty [{noun}] slot (next | adjacent) to it",
    "move [{things}] one (lane | slot) [to the] left or right [{noun}]",
)
def moves_aside(scope: Scope, things: Things | None, row: Things | None) -> Effects:
    return (Move(next(find(moves(scope, things, (Side.ANY, row)), Move)).what, adjacent=True),)


@rule(
    "predicate",
    "move [{things}] (to | into) the slot [that] {simple} (occupied | left | was in | vacated)",
    "move [{things}] (to | into) [the slot] where {simple} was [located]",
    "move [{things}] (to | into) {possessor} [former] (slot | place | position)",
)
def moves_to(scope: Scope, things: Things | None, former: Things) -> Effects:
    moved = (things or scope.subject).deployed()
    if former.selector == moved.selector:
        former = scope.recall(lambda mention: mention.gone)
    left = former.gone or not former.in_play or "destroyed" in former.roles
    if not left or former.side is not moved.side or former.many or not former.kinds & moved.kinds:
        raise Refusal("That slot is not free for this card.")
    return (Move(moved.selector, former.selector),)


@rule(
    "predicate",
    "attack {things} instead [of ({description} | what be in front of it | its (usual | normal) target)]",
)
def attacks_instead(scope: Scope, target: Things, spared: Things | None) -> Effects:
    scope.answering(Happening.ATTACK)
    if spared and spared.tests:
        raise Refusal("It is not clear which attack is meant.")
    attacker = scope.recall(lambda mention: "attacking" in mention.roles)
    if scope.subject.source != attacker.source or attacker.source not in (THIS, CAUSE):
        raise Refusal("This is not the ship that attacks.")
    return (Redirect(target.one_victim()),)


@rule(
    "predicate",
    "(redirect | direct | aim | turn) (the | that | its) attack (to | at | on | against) {things} [instead]",
)
def redirects(scope: Scope, target: Things) -> Effects:
    scope.answering(Happening.ATTACK)
    return (Redirect(target.one_victim()),)
