"""What may follow a noun: where it stands, who owns it, who chooses it and what is true of it."""

from engine.abilities.selectors import (
    BASES,
    DAMAGED,
    DESTROYED,
    SHIPS,
    STRUCTURES,
    Adjacent,
    Ahead,
    Among,
    Amount,
    AnyOf,
    Behind,
    Comparison,
    Facing,
    FacingPlayer,
    KeywordName,
    Not,
    OfKind,
    Stat,
    StatIs,
    StatOf,
    Targeting,
    Test,
    WithKeyword,
    Zone,
)
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.nouns import Narrowing, owned_by, passing
from engine.text.grammar.references import as_player
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, USES, Side, Things

Bound = tuple[Comparison, Amount]


@rule("qualifiers", "{qualifier} [{qualifiers}]")
def qualifiers(scope: Scope, first: Narrowing, rest: Narrowing | None) -> Narrowing:
    return (lambda things: rest(first(things))) if rest else first


table("qualifier", {"in play | on the (grid | board)": lambda things: things.but(zone=Zone.IN_PLAY)})


@rule("qualifier", "of {possessor} [own] choosing", "chosen by {simple}")
def chosen_by(scope: Scope, chooser: Things) -> Narrowing:
    player = chooser.player()
    if chooser.count or (chooser.many and player != scope.subject.selector):
        raise Refusal("It is not clear who chooses.")
    return lambda things: things.but(chooser=player)


@rule(
    "qualifier",
    "[that] {simple} (control | own | owns | have [deployed | in play])",
    "([that] belong to | owned by | controlled by) {simple}",
)
def belonging_to(scope: Scope, owner: Things) -> Narrowing:
    return lambda things: owned_by(things, as_player(owner).but(count=None))


@rule("qualifier", "(other than | except [for] | besides) {simple}")
def other_than(scope: Scope, excluded: Things) -> Narrowing:
    if excluded.count:
        raise Refusal("It is not clear which one is left out.")
    return lambda things: things.where(Not(Among(excluded.selector)))


@rule("qualifier", "[that (was | be)] destroyed {this_way}")
def destroyed_here(scope: Scope, _: None) -> Narrowing:
    if scope.facts.isdisjoint({"destroyed", "damaged"}):
        raise Refusal("Nothing has been destroyed by this text.")
    return lambda things: _among(things, Things(things.kinds, DESTROYED, gone=True))


@rule("qualifier", "([that was] damaged | that lost durability) {this_way}")
def damaged_here(scope: Scope, _: None) -> Narrowing:
    if "damaged" not in scope.facts:
        raise Refusal("Nothing has lost durability to this text.")
    return lambda things: _among(things, Things(things.kinds, DAMAGED))


@rule("qualifier", "(discarded | removed | returned | revealed | recycled | drawn) {this_way}")
def handled_here(scope: Scope, _: None) -> Narrowing:
    role = scope.tokens[scope.span[0]].word.replace("returned", "sent")
    earlier = scope.recall(lambda mention: role in mention.roles)
    return lambda things: _among(things, earlier)


def _among(things: Things, source: Things) -> Things:
    found = things.but(source=source.selector, owner=None, zone=source.zone, gone=source.gone)
    found = found.where(OfKind(things.kinds))
    return owned_by(found, things.owner) if things.owner else found


# Lanes


@rule("anchor", "it")
def anchor_it(scope: Scope) -> Things:
    return anchor(scope, scope.recall(lambda m: m.salient and not m.plural and m.kinds <= DEPLOYED))


@rule("anchor", "{simple}")
def anchor(scope: Scope, things: Things) -> Things:
    if things.is_player:
        return things
    if not things.kinds <= DEPLOYED or not (things.in_play or things.gone):
        raise Refusal("This has no lane.")
    return scope.pick(things) if things.count else scope.locate(things)


@rule(
    "qualifier",
    "[that be] [directly] (face | in front of | opposite [to] | across from) {anchor}",
    "in the same lane as {anchor}",
    "in {lane_owner} lane",
    "[that] {anchor} [be] face",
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
        if things.side is Side.ENEMY and lane.side is Side.ENEMY and own and words & {"it", "its"}:
            lane = own
        if not things.kinds <= DURABLE or (things.side is Side.ENEMY and lane.side is Side.ENEMY):
            raise Refusal("Nothing of this kind can be there.")
        if things.side is Side.ANY and "lane" in words:
            raise Refusal("It is not clear which side of the lane is meant.")
        ahead = "front" in words and things.kinds == SHIPS and lane.kinds == STRUCTURES
        if ahead and things.side is not Side.ENEMY:
            assumed = things.side is Side.ANY
            return things.but(source=Ahead(lane.selector), owner=None, side=lane.side, side_assumed=assumed)
        found = things.but(
            source=Facing(things.kinds, lane.selector, all=things.plural or things.many), owner=None
        )
        if lane.side is Side.MINE and things.side is not Side.MINE:
            return found.but(side=Side.ENEMY)
        return owned_by(found, things.owner) if things.owner else found

    return narrow


@rule("lane_owner", "{possessor}")
def lane_owner(scope: Scope, things: Things) -> Things:
    return anchor(scope, things.deployed())


@rule("lane_owner", "the same | this")
def same_lane(scope: Scope) -> Things:
    return scope.this.deployed()


@rule("qualifier", "[that be] [directly] behind {anchor}")
def behind(scope: Scope, of: Things) -> Narrowing:
    def narrow(things: Things) -> Things:
        lane = of.rival if of.rival and of.side is Side.MINE and things.side is not Side.MINE else of
        if lane.is_player or not things.kinds <= STRUCTURES | BASES:
            raise Refusal("Nothing of this kind can be there.")
        if things.side is Side.ENEMY and lane.side is Side.MINE:
            return things.but(source=Facing(things.kinds, lane.selector), owner=None)
        return things.but(source=Behind(things.kinds, lane.selector), owner=None, side=lane.side)

    return narrow


@rule("qualifier", "[that be] (adjacent to | next to | beside) {anchor}")
def next_to(scope: Scope, of: Things) -> Narrowing:
    def narrow(things: Things) -> Things:
        if of.is_player or not things.kinds <= DEPLOYED or {things.side, of.side} == {Side.MINE, Side.ENEMY}:
            raise Refusal("Nothing of this kind can be there.")
        return things.but(source=Adjacent(things.kinds, of.selector), owner=None, side=of.side)

    return narrow


# Actions and reactions in use


@rule("qualifier", "[that] target {description}", "(with | that have) {description} as (a | its) target")
def targeting(scope: Scope, targets: Things) -> Narrowing:
    targets = scope.locate(targets)
    return lambda things: _in_use(things).where(Targeting(targets.selector)).but(rival=targets)


@rule("qualifier", "(with | that have) (a | at least {number} | {number} or more) target")
def with_targets(scope: Scope, at_least: int | None, or_more: int | None) -> Narrowing:
    if (at_least or or_more or 1) != 1:
        raise Refusal("Targets are not counted.")
    return lambda things: _in_use(things).where(Targeting())


def _in_use(things: Things) -> Things:
    if not things.kinds <= USES:
        raise Refusal("Only an action or a reaction has targets.")
    return things


# Properties, which conditions share


@rule("qualifier", "that {properties}", "with {feature}", "{costing}")
def with_property(scope: Scope, test: Test) -> Narrowing:
    return passing(test)


@rule("qualifier", "without {feature}")
def without_feature(scope: Scope, test: Test) -> Narrowing:
    return passing(Not(test))


@rule("qualifier", "whose {stat} be {bound}")
def whose_stat(scope: Scope, stat: Stat, bound: Bound) -> Narrowing:
    return passing(StatIs(stat, *bound))


alias("properties", "{property}")


@rule("properties", "{property} or {property}")
@rule("quality", "{faction_test} or {faction_test}")
def either_property(scope: Scope, first: Test, second: Test) -> Test:
    return AnyOf((first, second))


alias("property", "{costing}", "(have | had) {feature}", "(be | was) {quality}")


@rule("property", "(do | did) not (have {feature} | {costing})")
def lacking(scope: Scope, feature: Test | None, cost: Test) -> Test:
    return Not(feature or cost)


@rule("property", "(be | was) not {quality}")
@rule("feature", "no {feature}")
def negated(scope: Scope, test: Test) -> Test:
    return Not(test)


_HAS_INCOME = StatIs(Stat.INCOME, Comparison.AT_LEAST, 1)
_REGENERATES = WithKeyword(KeywordName.REGENERATE)
_SCRAPPED = (
    "(go | be (sent | placed | put)) (into | to | in) (your | a | the | their | its owner 's) scrap pile"
)
table(
    "property",
    {
        "regenerate": _REGENERATES,
        "do not [already] regenerate": Not(_REGENERATES),
        f"can ({_SCRAPPED} | be recycled) | (generate | provide) (income | resource)": _HAS_INCOME,
        f"can not ({_SCRAPPED} | be recycled) | (generate | provide) no (income | resource)": Not(
            _HAS_INCOME
        ),
    },
)
table(
    "feature",
    {"[a | any] income": _HAS_INCOME, "[any] weapons": StatIs(Stat.WEAPONS, Comparison.AT_LEAST, 1)},
)
table("costing", {"cost nothing": StatIs(Stat.COST, Comparison.EQUAL, 0)})


@rule("feature", "[the] {keyword_name} [keyword]")
def with_keyword(scope: Scope, name: KeywordName) -> Test:
    return WithKeyword(name)


@rule("costing", "cost {bound} [resource]")
def costing(scope: Scope, bound: Bound) -> Test:
    return StatIs(Stat.COST, *bound)


@rule("costing", "cost {number} resource {or_beyond}")
def costing_or_beyond(scope: Scope, number: int, comparison: Comparison) -> Test:
    return StatIs(Stat.COST, comparison, number)


@rule("costing", "cost {comparative} [resource] than {simple}")
def costing_beside(scope: Scope, comparison: Comparison, other: Things) -> Test:
    return stat_beside(scope, comparison, Stat.COST, other)


@rule("feature", "[a] {stat} [of] {bound} [resource]")
def stat_within(scope: Scope, stat: Stat, bound: Bound) -> Test:
    return StatIs(stat, *bound)


@rule("feature", "{bound} {stat}")
def within_stat(scope: Scope, bound: Bound, stat: Stat) -> Test:
    return StatIs(stat, *bound)


@rule("feature", "{number} {stat} {or_beyond} [remaining | left]")
def stat_or_beyond(scope: Scope, number: int, stat: Stat, comparison: Comparison) -> Test:
    return StatIs(stat, comparison, number)


@rule("feature", "[a] {comparative} {stat} than {measure}")
def stat_against(scope: Scope, comparison: Comparison, stat: Stat, amount: Amount) -> Test:
    return StatIs(stat, comparison, amount)


@rule("feature", "[a] {comparative} {stat} than {simple} ['s | have | had]")
def stat_beside(scope: Scope, comparison: Comparison, stat: Stat, other: Things) -> Test:
    if other.count or other.many or other.is_player:
        raise Refusal("It is not clear what this is compared with.")
    return StatIs(stat, comparison, StatOf(stat, other.selector))
