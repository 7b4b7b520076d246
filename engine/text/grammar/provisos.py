"""Bans said as their exception ("can only … if"), or of the card or player that would do the deed."""

from collections.abc import Callable
from dataclasses import replace

from engine.abilities.ability import Effects
from engine.abilities.compiled import walk
from engine.abilities.measures import Compare, Happened, OwnShare, Unless
from engine.abilities.selectors import SHIPS, Comparison, Condition, Named, Not, Selector, Test
from engine.abilities.statics import Cannot, CannotLose, Deed, DrawLimit, Untargetable
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.attacks import cannot_be_attacked_by
from engine.text.grammar.basics import rule, table
from engine.text.grammar.circumstances import in_own_turn, only_for
from engine.text.grammar.nouns import owned_by
from engine.text.grammar.prohibitions import Rule, only_by, playing_any
from engine.text.grammar.statics import no_target_of
from engine.text.parser import Refusal
from engine.text.placeholders import Meanwhile, Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, USES, Side, Things
from engine.text.tree import holds

Proviso = Callable[[Effects], Effects]
"""It lifts some bans for the case that it names."""


@rule("proviso", "(if | while | as long as) {condition}", "{whose_turns}")
def while_so(scope: Scope, condition: Condition) -> Proviso:
    if scope.subject.many and scope.subject.selector in walk(condition):
        raise Refusal("This cannot be said of each of several.")
    return lambda bans: (Meanwhile(Unless(condition), bans),)


@rule("proviso", "{circumstance}")
def in_circumstance(scope: Scope, test: Test) -> Proviso:
    return lambda bans: only_for(scope, bans, Not(test))


@rule("proviso", "{own_turn}")
def on_their_turns(scope: Scope, own: bool) -> Proviso:
    if not scope.subject.many or scope.subject.side is Side.MINE:
        raise Refusal("It is not clear whose turn is meant.")
    return lambda bans: only_for(scope, bans, in_own_turn(scope.subject, not own))


@rule("predicate", "[can | may] only {forbidden} {proviso}", "[can | may] {forbidden} only {proviso}")
def only_then(scope: Scope, forbidden: Rule, proviso: Proviso) -> Effects:
    bans = forbidden(scope.subject)
    if scope.happenings or holds(bans, CannotLose, DrawLimit):
        raise Refusal("It is not clear what this limits.")
    return proviso(tuple(map(Untimed, bans)))


@rule("clause", "{description} {cannot} target {ruled}")
def cannot_target(scope: Scope, uses: Things, _: None, things: Things) -> Effects:
    plain = all(not part.tests and part.source is None for part in (uses, *uses.parts))
    if not (uses.kinds <= USES and plain) or uses.side is Side.MINE or uses.count:
        raise Refusal("Only actions and reactions have targets.")
    if len({part.side for part in uses.parts}) > 1:
        raise Refusal("It is not clear which ones are meant.")
    return (Untimed(Untargetable(things.durable(Side.MINE).selector, uses.kinds, uses.side is Side.ENEMY)),)


@rule("clause", "{ruled} can only be attacked by {description}")
def only_attacked_by(scope: Scope, target: Things, ships: Things) -> Effects:
    if ships.kinds != SHIPS or len(ships.tests) != 1 or ships.source or ships.chooser:
        raise Refusal("It is not clear which ones are meant.")
    return cannot_be_attacked_by(scope, target, ships.but(tests=(Not(ships.tests[0]),)))


@rule("forbidden", "replace [any of] (your | their) [own] {nominal}")
def replacing_own(scope: Scope, cards: Things) -> Rule:
    """Only its owner ever replaces a card."""
    return lambda who: (Cannot(owned_by(cards, who).deployed().selector, Deed.BE_REPLACED),)


@rule("clause", "[the] {abilities} of {things} can not be used")
def abilities_cannot_be_used(scope: Scope, which: Selector | None, things: Things) -> Effects:
    if scope.span[0] == 1 and scope.tokens[1].word == "abilities":
        raise Refusal("It is not clear which ones are meant.")  # The word before it is no label.
    return (Untimed(Cannot(things.deployed().selector, Deed.USE_ABILITIES, which)),)


@rule("undergone", "((the | a) target of | targeted by) {description}")
def targeted_by(scope: Scope, by: Things) -> Rule:
    return lambda things: (no_target_of(by, things),)


@rule("clause", "neither {ruled} nor {ruled} (can | may) {forbidden_list}")
def neither_can(scope: Scope, first: Things, second: Things, forbidden: Rule) -> Effects:
    if first.count or second.count or holds((first.selector, second.selector), Named):
        raise Refusal("It is not clear which one is meant.")
    return tuple(map(Untimed, forbidden(first) + forbidden(second)))


table("to_a_hand", {"to (a | your | their | (its | their) (owner | owners) 's) (hand | hands)": None})


@rule(
    "clause",
    "{mover} {cannot} move {ruled} [[,] (or | nor) return (it | them) {to_a_hand}]",
    "{mover} {cannot} return {ruled} {to_a_hand} [[,] (or | nor) move (it | them)]",
    "{mover} {cannot} (move or return | return or move) {ruled} {to_a_hand}",
)
def cannot_move(scope: Scope, mover: Things, _: None, things: Things, __: None) -> Effects:
    if mover.count or holds(things.selector, Named):
        raise Refusal("It is not clear which one is meant.")
    deeds = [
        deed for verb, deed in (("move", Deed.BE_MOVED), ("return", Deed.BE_RETURNED)) if scope.says(verb)
    ]
    bans = only_by(
        scope, lambda cards: tuple(Cannot(cards.deployed().selector, deed) for deed in deeds), mover
    )
    return tuple(map(Untimed, bans(things)))


@rule(
    "predicate",
    "{cannot} {playing} [both] a {nominal} and [{playing}] a {nominal} (in | during | on) (the same | a"
    " single | one) turn",
)
def cannot_play_both(
    scope: Scope,
    _: None,
    deeds: tuple[Deed, ...],
    one: Things,
    others: tuple[Deed, ...] | None,
    other: Things,
) -> Effects:
    """Whoever has played the one kind this turn cannot play the other."""
    who = scope.subject
    if scope.happenings or not scope.card_type.stays_in_play or scope.tokens[0].word == "action":
        raise Refusal("Only a static rule can last as long as something holds.")
    if one.kinds & other.kinds or not all(
        each.kinds <= DEPLOYED or each.kinds <= USES for each in (one, other)
    ):
        raise Refusal("It is not clear which cards are counted.")

    def after(played: Things, ban: Rule) -> Effects:
        playing = Trigger(Happening.DEPLOY if played.kinds <= DEPLOYED else Happening.USE, played.selector)
        if who.many:
            return tuple(map(Untimed, ban(who.where(OwnShare(Happened(playing), Comparison.AT_LEAST, 1)))))
        has_played = Compare(Happened(replace(playing, actor=who.player())), Comparison.AT_LEAST, 1)
        return (Meanwhile(has_played, tuple(map(Untimed, ban(who)))),)

    return after(one, playing_any(scope, others or deeds, other)) + after(
        other, playing_any(scope, deeds, one)
    )
