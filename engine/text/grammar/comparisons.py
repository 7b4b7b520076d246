"""Cards and players compared with one another: "with the most weapons", "more ships than you"."""

from functools import partial

from engine.abilities.circumstances import SharesFaction
from engine.abilities.measures import (
    AllOf,
    Compare,
    Count,
    Divided,
    Exists,
    Extreme,
    Factions,
    StatOf,
    Sum,
    Unless,
)
from engine.abilities.selectors import (
    BASES,
    CARDS,
    SHIPS,
    THIS,
    YOU,
    Adjacent,
    Ahead,
    Among,
    Amount,
    AnyOf,
    Behind,
    Comparison,
    Condition,
    Every,
    Facing,
    Not,
    Selector,
    Stat,
    StatIs,
    Test,
    Where,
    WithKeyword,
    Zone,
)
from engine.cards import LANES
from engine.text.grammar.amounts import Bound
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.conditions import has_more_than, is_deployed, note_facing, passes
from engine.text.grammar.nouns import IS_DAMAGED, Narrowing, owned_by, passing
from engine.text.grammar.properties import stat_beside
from engine.text.grammar.references import as_player, is_it
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ENEMIES, ME, Side, Things

table("extreme", {"most | highest | greatest | largest": True, "fewest | least | lowest | smallest": False})


@rule("qualifier", "(with | that have) the {extreme} ({stat} | {holdings})")
def with_the_most(scope: Scope, highest: bool, stat: Stat | None, holdings: Stat) -> Narrowing:
    measured = stat or holdings
    return lambda things: passing(StatIs(measured, Comparison.AT_LEAST, 0))(things).but(
        tests=things.tests, extreme=(measured, highest)
    )


@rule("head", "the one (with | that have) the {extreme} {stat}")
def the_one_with_the_most(scope: Scope, highest: bool, stat: Stat) -> Things:
    several = scope.recall(lambda m: m.salient and m.plural and m.kinds <= CARDS)
    return with_the_most(scope, highest, stat, stat)(several).but(count=1, many=False, plural=False)


@rule("qualifier", "whose base have the {extreme} durability")
def whose_base_has_most(scope: Scope, highest: bool) -> Narrowing:
    return with_the_most(scope, highest, Stat.DURABILITY, Stat.DURABILITY)


for _words, _extreme in {
    "most expensive | costliest": (Stat.COST, True),
    "least expensive | cheapest": (Stat.COST, False),
    "most damaged": (Stat.MISSING_DURABILITY, True),
}.items():
    table("adjective", {_words: partial(Things.but, extreme=_extreme)})


@rule("qualifier", "whose base {properties}")
def whose_base(scope: Scope, test: Test) -> Narrowing:
    return passing(test)


@rule("feature", "{how_many} {holdings}")
def holding(scope: Scope, bound: Bound, stat: Stat) -> Test:
    return StatIs(stat, *bound)


@rule("feature", "{comparative} {holdings} than {simple} [do | have]")
def holding_more(scope: Scope, comparison: Comparison, stat: Stat, other: Things) -> Test:
    if other.count or other.many:
        raise Refusal("It is not clear which player is meant.")
    return StatIs(stat, comparison, StatOf(stat, as_player(other).player()))


alias("property", "control {feature}")


@rule("feature", "[a] {comparative} {stat} than yours")
def than_yours(scope: Scope, comparison: Comparison, stat: Stat) -> Test:
    if stat is not Stat.DURABILITY:
        raise Refusal("It is not clear what this is compared with.")
    return StatIs(stat, comparison, StatOf(stat, Every(BASES, YOU)))


@rule(
    "feature",
    "[a] {comparative} {stat} than (each | every | all | any other) [other] {nominal}",
    "[a] {comparative} {stat} than (each | every one | all) of {group}",
)
def than_each(scope: Scope, comparison: Comparison, stat: Stat, others: Things) -> Test:
    return StatIs(
        stat, comparison, Extreme(stat, scope.locate(others).selector, comparison is Comparison.MORE)
    )


@rule("feature", "[a] {comparative} {stat} than (a | any) {nominal}")
def than_any(scope: Scope, comparison: Comparison, stat: Stat, others: Things) -> Test:
    return StatIs(
        stat, comparison, Extreme(stat, scope.locate(others).selector, comparison is Comparison.LESS)
    )


@rule("feature", "the same {stat} as {simple}", "as (much | many) {stat} as {simple}")
def the_same(scope: Scope, stat: Stat, other: Things) -> Test:
    return stat_beside(scope, Comparison.EQUAL, stat, other)


@rule("feature", "[a] {stat} {no_beyond} than {measure}")
def at_most_or_least(scope: Scope, stat: Stat, comparison: Comparison, amount: Amount) -> Test:
    return StatIs(stat, Comparison.AT_LEAST if comparison is Comparison.MORE else Comparison.AT_MOST, amount)


table("same", {"same": Comparison.EQUAL})
table("no_beyond", {"no (higher | greater | more)": Comparison.LESS, "no (lower | fewer)": Comparison.MORE})


@rule("feature", "(the same or a | a equal or) {comparative} {stat} [(than | as) {simple}]")
def same_or_beyond(scope: Scope, comparison: Comparison, stat: Stat, other: Things | None) -> Test:
    return at_most_or_least(scope, stat, comparison, StatOf(stat, (other or scope.recall(is_it)).selector))


@rule("feature", "the same {stat} {or_beyond}")
def same_or_further(scope: Scope, stat: Stat, comparison: Comparison) -> Test:
    return than_it(scope, comparison, stat)


@rule("feature", "a {comparative} {stat}", "the {same} {stat}")
def than_it(scope: Scope, comparison: Comparison, stat: Stat) -> Test:
    return stat_beside(scope, comparison, stat, scope.recall(is_it))


@rule("costing", "cost (no more than | as much as or fewer than | the same as or fewer than) {simple}")
def costing_no_more(scope: Scope, other: Things) -> Test:
    return stat_beside(scope, Comparison.AT_MOST, Stat.COST, other)


table(
    "as_much",
    {"at least as (much | many)": Comparison.AT_LEAST, "at most as (much | many)": Comparison.AT_MOST},
)
table("as_much", {"(exactly | just) as (much | many)": Comparison.EQUAL})


@rule("costing", "cost {as_much} as {simple} [do | did]")
def costing_as_much(scope: Scope, comparison: Comparison, other: Things) -> Test:
    return stat_beside(scope, comparison, Stat.COST, other)


@rule("feature", "{as_much} {stat} as {simple} [do | have]")
def with_as_much(scope: Scope, comparison: Comparison, stat: Stat, other: Things) -> Test:
    return stat_beside(scope, comparison, stat, other)


@rule(
    "same_faction",
    "(of | from) the same faction as {simple}",
    "(shares | share | sharing) a faction with {simple}",
)
def same_faction(scope: Scope, other: Things) -> Test:
    return SharesFaction(scope.locate(other).selector)


@rule("same_faction", "(of | from) a different faction (than | from) {simple}")
def other_faction(scope: Scope, other: Things) -> Test:
    return Not(same_faction(scope, other))


alias("property", "[be] {same_faction}")


@rule("qualifier", "{same_faction}", "{wholeness}")
def so_described(scope: Scope, test: Test) -> Narrowing:
    return passing(test)


_FULL = "(its | their) (maximum | max | full | starting | initial | printed) durability"
table(
    "wholeness",
    {f"at ({_FULL} | (full | maximum) durability)": Not(IS_DAMAGED), f"(below | under) {_FULL}": IS_DAMAGED},
)
alias("property", "be {wholeness}")
table(
    "property",
    {
        f"be not at ({_FULL} | full durability) | be missing [any] durability | have lost [any | some]"
        " durability": IS_DAMAGED
    },
)
table(
    "feature",
    {
        "no cost | a cost of nothing": StatIs(Stat.COST, Comparison.EQUAL, 0),
        "[a | any] (keyword | keywords)": WithKeyword(None),
    },
)
_HALF = Divided(StatOf(Stat.MAX_DURABILITY), 2)
table(
    "feature",
    {
        "half [of] (its | their) [maximum] durability or fewer": StatIs(
            Stat.DURABILITY, Comparison.AT_MOST, _HALF
        )
    },
)


@rule("properties", "{property} [,] and {property}")
def both_properties(scope: Scope, first: Test, second: Test) -> Test:
    return Not(AnyOf((Not(first), Not(second))))


@rule("question", "{asked_about} be still (deployed | in play | on the grid) and {properties}")
def is_still_there_and(scope: Scope, things: Things, test: Test) -> Condition:
    return AllOf((is_deployed(scope, things), passes(scope, things, test)))


@rule("question", "{asked_about} be (no longer | not) (deployed | in play | on the grid)")
def is_gone(scope: Scope, things: Things) -> Condition:
    return Unless(is_deployed(scope, things))


@rule(
    "question",
    "{asked_about} (have | control) [at least] {number} [or more] {comparative} {nominal} than {simple}"
    " [do | have]",
)
def has_so_many_more(
    scope: Scope, player: Things, margin: int, comparison: Comparison, things: Things, other: Things
) -> Condition:
    plain = has_more_than(scope, player, comparison, things, other)
    assert isinstance(plain, Compare)
    more, fewer = (plain.left, plain.right) if comparison is Comparison.MORE else (plain.right, plain.left)
    return Compare(more, Comparison.AT_LEAST, Sum((fewer, margin)))


@rule("question", "{asked_about} (have | control) {as_many} {nominal} as {simple} [do | have]")
def has_as_many(
    scope: Scope, player: Things, comparison: Comparison, things: Things, other: Things
) -> Condition:
    return has_more_than(scope, player, comparison, things, other)


table(
    "as_many",
    {"at least as many": Comparison.AT_LEAST, "exactly as many | the same number of": Comparison.EQUAL},
)


@rule("question", "{quantity} be {bound}")
def comes_to(scope: Scope, amount: Amount, bound: Bound) -> Condition:
    return Compare(amount, *bound)


@rule(
    "question",
    "(you (have | control) | there be) [[deployed] (cards | ships | ships (and | or) structures)] [of | from]"
    " {bound} [different] factions [deployed | among your deployed cards]",
)
def has_factions(scope: Scope, bound: Bound) -> Condition:
    kinds = SHIPS if "ships" in scope.words.lower() and "structures" not in scope.words.lower() else DEPLOYED
    return Compare(Factions(Every(kinds, YOU)), *bound)


@rule(
    "question",
    "all [{number}] [of] your {noun} slot be (occupied | full | filled | taken)",
    "you have no (empty | free) {no_number} {noun} slot",
)
def slots_are_full(scope: Scope, _: int | None, row: Things) -> Condition:
    if not row.kinds <= DEPLOYED:
        raise Refusal("Only ships and structures have slots.")
    return Compare(Count(Every(row.kinds, YOU)), Comparison.AT_LEAST, LANES)


table("no_number", {"": None})


@rule("question", "you have (a | at least one) (empty | free) {noun} slot")
def has_an_empty_slot(scope: Scope, row: Things) -> Condition:
    return Unless(slots_are_full(scope, None, row))


@rule("question", "the [enemy] {noun} slot {qualifier} be empty")
def slot_is_empty(scope: Scope, row: Things, place: Narrowing) -> Condition:
    return Unless(Exists(place(owned_by(row, ENEMIES) if "enemy" in scope.words.lower() else row).selector))


@rule("question", "(it | this [card | action | reaction]) be the (only | last) card in your hand")
def is_your_only_card(scope: Scope) -> Condition:
    return Compare(Count(Where(Every(CARDS, YOU, Zone.HAND), (Not(Among(THIS)),))), Comparison.EQUAL, 0)


@rule(
    "question",
    "(it | this [ship | structure]) be (your only [deployed] {modified} | the only {modified} you (have"
    " [deployed] | control))",
)
def is_your_only_one(scope: Scope, first: Things | None, second: Things) -> Condition:
    return Compare(Count(owned_by(first or second, ME).where(Not(Among(THIS))).selector), Comparison.EQUAL, 0)


@rule("question", "(all [of] | each of | every one of) {group} {properties}")
def all_are(scope: Scope, things: Things, test: Test) -> Condition:
    return Unless(Exists(scope.locate(things).where(Not(test)).selector))


@rule("question", "(none of {group} | no {nominal}) {properties}")
def none_is(scope: Scope, group: Things | None, things: Things, test: Test) -> Condition:
    return Unless(Exists(passing(test)(scope.locate(group or things)).selector))


@rule("question", "no {modified} be {qualifier}")
def none_is_there(scope: Scope, things: Things, place: Narrowing) -> Condition:
    return Unless(Exists(scope.locate(place(things)).selector))


@rule("question", "a {modified} be {qualifier}")
def one_is_there(scope: Scope, things: Things, place: Narrowing) -> Condition:
    if (found := place(things)).source is None:
        raise Refusal("This cannot be asked.")
    note_facing(scope, found)
    return Exists(scope.locate(found).selector)


@rule("question", "{asked_about} be (behind | in front of | next to | adjacent to) {description}")
def stands_by(scope: Scope, card: Things, other: Things) -> Condition:
    words = {token.word for token in scope.tokens[slice(*scope.span)]}
    own = card.deployed().selector
    other.refuse_count()
    if (
        card.count
        or other.source
        or not other.kinds <= DEPLOYED
        or ("behind" in words and other.kinds != SHIPS)
    ):
        raise Refusal("Nothing of this kind can be there.")
    place: Selector = Ahead(own) if "behind" in words else Adjacent(other.kinds, own)
    if "front" in words:
        place = (
            Facing(other.kinds, own, all=True)
            if other.side is Side.ENEMY or other.kinds == SHIPS
            else Behind(other.kinds, own)
        )
    return Exists(Where(place, other.tests) if other.tests else place)


@rule("question", "(your arsenal (have | contain | holds) | there be) {bound} cards [left] [in your arsenal]")
def arsenal_holds(scope: Scope, bound: Bound) -> Condition:
    if "arsenal" not in scope.words.lower():
        raise Refusal("It is not clear where these cards are.")
    return Compare(StatOf(Stat.ARSENAL, YOU), *bound)


@rule("question", "there be none")
def there_is_none(scope: Scope) -> Condition:
    return Unless(
        Exists(
            scope.recall(
                lambda mention: mention.salient and not mention.is_player and mention.source is not THIS
            ).selector
        )
    )
