"""What can be true of a card: its stats, keywords and qualities. Qualifiers and conditions share them."""

from engine.abilities.measures import Divided, Extreme, StatOf
from engine.abilities.selectors import (
    Amount,
    AnyOf,
    Comparison,
    KeywordName,
    Not,
    Stat,
    StatIs,
    Test,
    WithKeyword,
)
from engine.text.grammar.amounts import Bound
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.nouns import IS_DAMAGED, Narrowing, passing
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DURABLE, Things


@rule("qualifier", "that {properties}", "with {feature}", "{costing}")
def with_property(scope: Scope, test: Test) -> Narrowing:
    return passing(test)


@rule("qualifier", "without {feature}")
def without_feature(scope: Scope, test: Test) -> Narrowing:
    return passing(Not(test))


@rule("qualifier", "(without | with neither | that do not have) {keyword_name} (or | nor) {keyword_name}")
def with_neither(scope: Scope, first: KeywordName, second: KeywordName) -> Narrowing:
    return lambda things: passing(Not(WithKeyword(second)))(things.where(Not(WithKeyword(first))))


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
_REGENERATES = WithKeyword(KeywordName.REGENERATE, printed=True)
_SCRAPPED = (
    "(go | be (sent | placed | put)) (into | to | in) (your | a | the | their | its owner 's) scrap pile"
)
table(
    "property",
    {
        "regenerate": _REGENERATES,
        "do not [already] regenerate": Not(_REGENERATES),
        f"can ({_SCRAPPED} | be recycled) | (generate | provide) (income | resource)": _HAS_INCOME,
        "do not (generate | provide) [any] (income | resource)": Not(_HAS_INCOME),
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


table(
    "feature",
    {
        "fewer than (its | their) (maximum | max | full | starting | printed) durability": IS_DAMAGED,
        "[its | their] (maximum | full) durability": Not(IS_DAMAGED),
    },
)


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


@rule("feature", "[a] {stat} [of] {bound} [resource] [remaining | left]")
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


@rule("feature", "[a] {comparative} {stat} than {simple} ['s | have | had | do]")
def stat_beside(scope: Scope, comparison: Comparison, stat: Stat, other: Things) -> Test:
    if other.count == 1 and not other.is_player and comparison is not Comparison.EQUAL:
        lenient = comparison in (Comparison.LESS, Comparison.AT_MOST)
        return StatIs(stat, comparison, Extreme(stat, scope.locate(other).selector, lenient))
    if other.count or other.many or other.is_player:
        raise Refusal("It is not clear what this is compared with.")
    return StatIs(stat, comparison, StatOf(stat, other.selector))


@rule("feature", "{relation} half [of] (its | their) [maximum | printed | starting] durability")
def against_half(scope: Scope, comparison: Comparison) -> Test:
    """Half of 7 is 3 and a half, so it is rounded the way that keeps the answer."""
    if comparison is Comparison.EQUAL:
        raise Refusal("It is not clear how much is meant.")
    round_up = comparison in (Comparison.LESS, Comparison.AT_LEAST)
    return StatIs(Stat.DURABILITY, comparison, Divided(StatOf(Stat.MAX_DURABILITY), 2, round_up))


@rule("qualifier", "that have (not lost [any] | lost no) durability")
def unharmed(scope: Scope) -> Narrowing:
    """With no period, as with "that has lost durability", it is about how the card is now."""
    if scope.word_at(0) in ("this", "since", "during", "last", "in", "on"):
        raise Refusal("It is not clear when this happens.")
    return lambda things: things.deployed(DURABLE).where(Not(IS_DAMAGED))
