"""Qualifiers of place: facing, in front of, behind and next to."""

import re

from engine.abilities.circumstances import InLaneOf
from engine.abilities.selectors import (
    BASES,
    CAUSE,
    SHIPS,
    STRUCTURES,
    SUBJECT,
    THIS,
    Adjacent,
    Ahead,
    Among,
    Behind,
    Every,
    Facing,
    FacingPlayer,
    InLane,
    Not,
    OwnedBy,
    Selector,
)
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import alias, rule
from engine.text.grammar.nouns import Narrowing, owned_by
from engine.text.grammar.references import BENEFITS
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, ENEMIES, ME, Side, Things

_BOTH_SIDES = re.compile(
    r"\b(whoever (owns|controls)|no matter who|on (either|both) sides?(?! of (this|that|it)))\b",
    re.IGNORECASE,
)
"""Idioms drop these words, which say whose the cards of a lane are."""


@rule("anchor", "it")
def anchor_it(scope: Scope) -> Things:
    return anchor(scope, scope.recall(lambda m: m.salient and not m.plural and m.kinds <= DEPLOYED))


@rule("anchor", "{simple}")
def anchor(scope: Scope, things: Things) -> Things:
    if things.is_player:
        return things
    if not things.kinds & DEPLOYED or not (things.in_play or things.gone):
        raise Refusal("This has no lane.")
    if things.rival and not things.rival.is_player and things.rival.kinds.isdisjoint(DEPLOYED):
        things = things.but(rival=None)  # An action or a base has no lane.
    return scope.pick(things) if things.count else scope.locate(things)


@rule(
    "qualifier",
    "[that (be | was)] [directly] (face | in front of | opposite [to] | across from) {anchor}",
    "in the (same lane as | lane of) {anchor}",
    "in {lane_owner} lane",
    "[that] {anchor} [be | was] face",
)
def facing(scope: Scope, of: Things) -> Narrowing:
    if of.is_player:
        return lambda things: things.but(side=Side.ENEMY if of.side is Side.MINE else things.side).where(
            FacingPlayer(of.selector)
        )
    words = {token.word for token in scope.tokens[slice(*scope.span)]}
    own = scope.latest(lambda m: m.salient and m.kinds <= DEPLOYED and m.side is not Side.ENEMY)

    def narrow(things: Things) -> Things:
        lane = of
        across = "faced" in lane.roles or things.side is lane.side is Side.ENEMY
        if across and own and things.side is not Side.MINE and words & {"it", "its"}:
            lane = own
        if not things.in_play:
            raise Refusal("This has no lane.")
        if things.is_player and not lane.is_player:
            return things.but(source=Facing(things.kinds, lane.selector), side=Side.ENEMY)
        ahead = "front" in words and things.kinds == SHIPS and lane.kinds == STRUCTURES
        if not things.kinds <= DURABLE or (things.side is lane.side is Side.ENEMY and not ahead):
            raise Refusal("Nothing of this kind can be there.")
        if things.side is Side.ANY and "lane" in words:
            if (things.plural or things.many) and things.kinds <= DEPLOYED and _BOTH_SIDES.search(scope.line):
                return things.where(InLaneOf(lane.selector))
            raise Refusal("It is not clear which side of the lane is meant.")
        if ahead and (things.side is not Side.ENEMY or lane.side is Side.ENEMY):
            found = _on_its_side(things, Ahead(lane.selector), lane)
            return found.but(side_assumed=things.side is Side.ANY)
        found = things.but(
            source=Facing(things.kinds, lane.selector, all=things.plural or things.many), owner=None
        )
        if lane.side is Side.MINE and things.side is not Side.MINE:
            return found.but(side=Side.ENEMY, roles=found.roles | {"faced"})
        return owned_by(found, things.owner) if things.owner else found

    return narrow


def _on_its_side(things: Things, place: Selector, lane: Things) -> Things:
    """Whose they are goes without saying only beside this card, or for an enemy behind or beside an enemy."""
    found = things.but(source=place, owner=None, side=lane.side)
    theirs = lane.side is Side.ENEMY and not isinstance(place, Ahead)
    implied = things.side is lane.side and (lane.source is THIS or theirs)
    return owned_by(found, things.owner) if things.owner and not implied else found


@rule("lane_owner", "{possessor}")
def lane_owner(scope: Scope, things: Things) -> Things:
    return anchor(scope, things if things.gone and not things.rival else things.deployed())


@rule("lane_owner", "the same | this")
def same_lane(scope: Scope) -> Things:
    return scope.this.deployed()


@rule("qualifier", "[that (be | was)] [directly] behind {anchor}")
def behind(scope: Scope, of: Things) -> Narrowing:
    ship = scope.latest(lambda mention: mention.salient and mention.kinds == SHIPS and not mention.plural)
    shielded = scope.would and of.side is Side.MINE and of.roles & {"damaged", "destroyed"}
    if of.is_one_of_two and scope.says("it") and (shielded or scope.word_at(0) in BENEFITS):
        raise Refusal("It is not clear which card is meant.")

    def narrow(things: Things) -> Things:
        lane = of.rival if of.rival and of.side is Side.MINE and things.side is not Side.MINE else of
        if things.kinds == lane.kinds == STRUCTURES and ship:
            lane = ship  # No structure stands behind a structure, so "it" is the ship.
        if lane.is_player or not things.kinds <= STRUCTURES | BASES:
            raise Refusal("Nothing of this kind can be there.")
        if "lane" in lane.roles:
            source = InLane(things.kinds, lane.side is Side.ENEMY)
            return things.but(source=source, owner=None, side=lane.side, roles=lane.roles)
        if things.side is Side.ENEMY and lane.side is Side.MINE:
            return things.but(source=Facing(things.kinds, lane.selector), owner=None)
        return _on_its_side(things, Behind(things.kinds, lane.selector), lane)

    return narrow


@rule("qualifier", "[that (be | was)] (adjacent to | next to | beside) {anchor}")
def next_to(scope: Scope, of: Things) -> Narrowing:
    def narrow(things: Things) -> Things:
        if of.rival and of.rival.kinds <= DEPLOYED and things.side is Side.ANY:
            raise Refusal("It is not clear whose ships these are: say “your” or “enemy”.")
        lane = of.rival if of.rival and things.side not in (of.side, Side.ANY) else of
        opposed = {things.side, lane.side} == {Side.MINE, Side.ENEMY}
        if lane.is_player or not things.kinds <= DEPLOYED or opposed:
            raise Refusal("Nothing of this kind can be there.")
        return _on_its_side(things, Adjacent(things.kinds, lane.selector), lane)

    return narrow


@rule("qualifier", "[that be] in (a | the) (lane | lanes) (next | adjacent) to {anchor}")
def in_the_next_lanes(scope: Scope, of: Things) -> Narrowing:
    """Only for the cards across the grid: those on its own side are next to it."""

    def narrow(things: Things) -> Things:
        if things.side is not Side.ENEMY or of.side is not Side.MINE or of.is_player or of.rival:
            raise Refusal("It is not clear which side of the lane is meant.")
        return things.deployed().where(InLaneOf(of.selector, beside=True))

    return narrow


@rule("qualifier", "in [a | the | each | both] (adjacent | neighbouring | neighboring) (lane | lanes)")
def in_adjacent_lanes(scope: Scope) -> Narrowing:
    if scope.latest(
        lambda m: (
            m.salient and m.kinds <= DEPLOYED and m.roles.isdisjoint({"attacked"}) and m.source is not THIS
        )
    ):
        raise Refusal("It is not clear which lane is meant.")
    this = scope.this.deployed()
    own, across = next_to(scope, this), in_the_next_lanes(scope, this)
    return lambda things: (own if things.side is Side.MINE else across)(things)


@rule("qualifier", "in the (opposing | opposite | face) lane")
def in_the_opposite_lane(scope: Scope) -> Narrowing:
    across = facing(scope, scope.this.deployed())
    return lambda things: across(owned_by(things, ENEMIES))


def bound_for_a_lane(cards: Things) -> Things:
    """Of cards yet to be deployed, "in front of this structure" says where they are to go."""
    if not isinstance(cards.source, Facing | Ahead | Behind) or cards.source.of is not THIS:
        return cards
    tests = tuple(test for test in cards.tests if not isinstance(test, OwnedBy))
    owner = ENEMIES if cards.side is Side.ENEMY else ME
    return cards.but(source=None, owner=owner, tests=(*tests, InLaneOf()))


alias("qualifier", "in the (lane | slot) {qualifier}")


@rule("lane_feature", "(a | no) [enemy] {noun} (in front of | face | behind) (it | them)")
def beside_it(scope: Scope, noun: Things) -> Narrowing:
    words = [token.word for token in scope.tokens[slice(*scope.span)]]

    def narrow(things: Things) -> Things:
        others = Every(noun.kinds)
        place: Selector = Facing(things.kinds, others, all=True)
        if "behind" in words:
            place = Ahead(others)
        elif "front" in words and "enemy" not in words and (things.kinds, noun.kinds) == (STRUCTURES, SHIPS):
            place = Behind(STRUCTURES, others)
        if not (things.kinds | noun.kinds) <= DEPLOYED:
            raise Refusal("Nothing of this kind can be there.")
        return things.where(Not(Among(place)) if words[0] == "no" else Among(place))

    return narrow


alias("qualifier", "(with | that have) {lane_feature}")


@rule("head", "the (opposing | opposite | facing) {noun}", "the [enemy] {noun} opposite")
def opposite_number(scope: Scope, noun: Things) -> Things:
    # A card that replaces this one, or that this one replaces, has the same card opposite it.
    one_slot = scope.triggers and all(
        trigger.happening is Happening.REPLACE and THIS in (trigger.subject, trigger.cause)
        for trigger in scope.triggers
    )
    here = (THIS, SUBJECT, CAUSE) if one_slot else (THIS,)
    if (
        noun.plural
        or not noun.kinds <= DEPLOYED
        or scope.latest(lambda m: m.kinds & noun.kinds and m.source not in here and m.salient)
    ):
        raise Refusal("It is not clear which one is meant.")
    return in_the_opposite_lane(scope)(noun)
