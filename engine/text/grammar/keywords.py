"""Keywords whose value changes, that stop working, or that are chosen."""

from collections.abc import Callable

from engine.abilities.ability import Effects
from engine.abilities.compiled import walk
from engine.abilities.control import OneOf
from engine.abilities.effects import Choose
from engine.abilities.measures import KeywordValue
from engine.abilities.selectors import Amount, KeywordName, Named, Selector, That, Where, WithKeyword
from engine.abilities.statics import HasKeyword, Keyword, LosesKeyword
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import PLAIN_KEYWORDS, alias, rule
from engine.text.grammar.characteristics import Boon, give, keyword_equal_to, loses_boons, with_keyword
from engine.text.parser import Refusal
from engine.text.placeholders import Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, Side, Things

alias("keyword_value", "{keyword_name} [value | values]")


@rule("held_boon", "[its | their] {keyword_value} {lowered} by {scaled}")
def changed(scope: Scope, name: KeywordName, sign: int, amount: Amount) -> Boon:
    """Only a card that has the keyword has a value to change."""
    change = keyword_equal_to(scope, name, times(sign, amount))
    return lambda who: HasKeyword(_having(who, name), change)


def _having(who: Selector, name: KeywordName) -> Selector:
    return who if WithKeyword(name) in walk(who) else Where(who, (WithKeyword(name),))


@rule("held_boon", "(its | their) {keyword_value} {multiplied}")
def multiplied(scope: Scope, name: KeywordName, factor: int) -> Boon:
    return with_keyword(scope, keyword_equal_to(scope, name, times(factor - 1, KeywordValue(name))))


@rule("boon", "{change} {keyword_name} [{per}]")
def more_or_less(scope: Scope, change: int, name: KeywordName, per: Amount | None) -> Boon:
    return with_keyword(scope, keyword_equal_to(scope, name, times(change, per)))


Fate = Callable[[KeywordName], Boon]


@rule("keyword_fate", "{changes} by {scaled}")
def is_changed(scope: Scope, sign: int, amount: Amount) -> Fate:
    return lambda name: changed(scope, name, sign, amount)


@rule("keyword_fate", "be {multiplied}")
def is_multiplied(scope: Scope, factor: int) -> Fate:
    return lambda name: multiplied(scope, name, factor)


@rule("keyword_fate", "(be (reduced | set) to | become) {number}")
def is_nothing(scope: Scope, value: int) -> Fate:
    if value:
        raise Refusal("It is not clear how much is meant.")
    return lambda name: lambda who: LosesKeyword(who, name)


@rule("possessive_predicate", "{keyword_value} {keyword_fate}")
def own_value(scope: Scope, name: KeywordName, fate: Fate) -> Effects:
    return give(scope, scope.subject, (fate(name),))


@rule("keyword_of", "the {keyword_value} of {things}")
def keyword_of(scope: Scope, name: KeywordName, things: Things) -> tuple[Things, KeywordName]:
    return things, name


@rule("keyword_held", "{picked_possessor} {keyword_value}")
def keyword_held(scope: Scope, things: Things, name: KeywordName) -> tuple[Things, KeywordName]:
    return things, name


alias("keyword_held", "{keyword_of}")


@rule("clause", "{keyword_of} {keyword_fate}")
def value_of(scope: Scope, held: tuple[Things, KeywordName], fate: Fate) -> Effects:
    return give(scope, held[0], (fate(held[1]),))


@rule("predicate", "{lowering} {keyword_held} by {scaled}")
def changes_value(scope: Scope, sign: int, held: tuple[Things, KeywordName], amount: Amount) -> Effects:
    return value_of(scope, held, is_changed(scope, sign, amount))


@rule("predicate", "{multiple} {keyword_held}")
def multiplies_value(scope: Scope, factor: int, held: tuple[Things, KeywordName]) -> Effects:
    return value_of(scope, held, is_multiplied(scope, factor))


@rule("predicate", "{cannot} benefit from {lost}")
@rule("possessive_predicate", "{lost} (have no effect | {cannot} (trigger | work | apply))")
def stops_working(scope: Scope, *parts: tuple[Boon, ...] | None) -> Effects:
    return loses_boons(scope, next(filter(None, parts)))


@rule("predicate", "remove {lost} from {things}")
def removes_keywords(scope: Scope, lost: tuple[Boon, ...], things: Things) -> Effects:
    return give(scope, things, lost)


@rule("keyword_options", "[between | one of | either] {keyword} [, {keyword}] [, {keyword}] [,] or {keyword}")
def keyword_options(scope: Scope, *options: Keyword | None) -> tuple[Keyword, ...]:
    return tuple(option for option in options if option)


@rule(
    "clause",
    "choose {keyword_options} [, | [,] then | and] {simple} (have | gain) (the chosen keyword | that"
    " keyword | it)",
)
def chooses_keyword(scope: Scope, options: tuple[Keyword, ...], things: Things) -> Effects:
    return gains_one_of(scope, scope.pick(things), options)


@rule("clause", "{things} (have | gain) [your choosing of | either] {keyword_options} [of your choosing]")
def gains_one_of(scope: Scope, things: Things, options: tuple[Keyword, ...]) -> Effects:
    who = things.deployed(DEPLOYED, Side.MINE).selector
    choices, who = ((Choose(who),), That(who.name)) if isinstance(who, Named) else ((), who)
    branches = tuple((Untimed(HasKeyword(who, option), scope.says("gain")),) for option in options)
    labels = tuple(
        option.name if option.name in PLAIN_KEYWORDS else f"{option.name} {option.amount}"
        for option in options
    )
    return (*choices, OneOf(branches, labels))


@rule("measure", "{possessor} {keyword_name} [value]")
def keyword_value(scope: Scope, things: Things, name: KeywordName) -> Amount:
    return KeywordValue(name, things.deployed().selector)


@rule("measure", "the {keyword_name} value of {simple}")
def the_keyword_value(scope: Scope, name: KeywordName, things: Things) -> Amount:
    return keyword_value(scope, things, name)


@rule("measure", "(its | their) own {keyword_name} value")
def own_keyword_value(scope: Scope, name: KeywordName) -> Amount:
    return KeywordValue(name)
