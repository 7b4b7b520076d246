"""Rules that change what a card is: its weapons, maximum durability, keywords, text and income."""

from collections.abc import Callable
from dataclasses import replace

from engine.abilities.ability import Duration, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import If
from engine.abilities.measures import Exists, Extreme, StatOf, Sum, Times, Unless
from engine.abilities.selectors import (
    SHIPS,
    THIS,
    Amount,
    Condition,
    KeywordName,
    Named,
    Quantity,
    Selector,
    Stat,
    That,
)
from engine.abilities.statics import (
    DurabilityChange,
    HasKeyword,
    Keyword,
    LosesKeyword,
    LosesText,
    Static,
    WeaponsAre,
    WeaponsChange,
    WeaponsScaled,
)
from engine.text.grammar.amounts import stat_of, times
from engine.text.grammar.basics import PLAIN_KEYWORDS, alias, keyword, rule, table
from engine.text.grammar.durations import Span, timed
from engine.text.grammar.reach import counts_each, doubtful_reach
from engine.text.grammar.statics import has_weapons_changed, untimed
from engine.text.parser import Refusal
from engine.text.placeholders import Capped, Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, Side, Things
from engine.text.tree import find, holds
from engine.text.words import NUMBER

Boon = Callable[[Selector], Static]

table("extra", {"extra | additional | more | bonus": 1, "fewer": -1})


@rule("change", "{one_or_number} {extra}")
def more_or_fewer(scope: Scope, number: int, sign: int) -> int:
    return number * sign


@rule("change", "{sign} {number} [extra]")
def signed(scope: Scope, sign: int, number: int) -> int:
    return number * sign


table("change", {"a (extra | additional)": 1})
alias("change", "a (extra | additional) {number}")


@rule("boon", "{change} weapons [{per}]")
@rule("gained_boon", "{number} weapons [{per}]")
def more_weapons(scope: Scope, change: int, per: Amount | None) -> Boon:
    ending = [token.word for token in scope.tokens[scope.span[1] - 3 : scope.span[1]]]
    if isinstance(per, Capped) and ending[1:] == [NUMBER, "weapons"] and ending[0] != "+":
        raise Refusal("It is not clear what this limits.")  # The extra weapons, or all of them.
    return lambda who: WeaponsChange(who, times(change, per))


@rule("held_boon", "{change} weapons than {as_many_weapons}")
def weapons_beyond(scope: Scope, change: int, theirs: Amount) -> Boon:
    return weapons_are(scope, Sum((theirs, change)))


@rule("held_boon", "{multiple} as many weapons as {as_many_weapons}")
def weapons_times_theirs(scope: Scope, factor: int, theirs: Amount) -> Boon:
    return weapons_are(scope, times(factor, theirs))


@rule("boon", "{number} weapons {extra} [{per}]")
def weapons_more(scope: Scope, number: int, sign: int, per: Amount | None) -> Boon:
    return more_weapons(scope, number * sign, per)


@rule("boon", "{extra} weapons equal to {quantity}", "as many {extra} weapons as {as_much_as}")
def weapons_raised_by(scope: Scope, sign: int, amount: Amount) -> Boon:
    return lambda who: WeaponsChange(who, times(sign, amount))


@rule("gained_boon", "weapons equal to {quantity}", "as many weapons as {as_much_as}", "{that_much} weapons")
def weapons_gained(scope: Scope, amount: Amount) -> Boon:
    return weapons_raised_by(scope, 1, amount)


@rule(
    "held_boon",
    "weapons equal to {quantity}",
    "(as many | the same) weapons as {as_many_weapons}",
    "[only] {number} weapons",
    "{no} weapons",
    "(its | their) weapons (set | reduced) to {number}",
)
def weapons_are(scope: Scope, amount: Amount) -> Boon:
    return lambda who: WeaponsAre(who, amount)


table("no", {"no": 0})


@rule("as_many_weapons", "{simple} [have | do]")
def weapons_of(scope: Scope, things: Things) -> Amount:
    return stat_of(scope, things, Stat.WEAPONS)


alias("as_many_weapons", "there be {counted}", "{held_count}")


@rule("held_boon", "{multiple} [its | their | as many] weapons", "(its | their) weapons {multiplied}")
def weapons_multiplied(scope: Scope, factor: int) -> Boon:
    return lambda who: WeaponsScaled(who, factor)


@rule(
    "held_boon",
    "((half [of] (its | their) | half as many) weapons | (its | their) weapons halved) {rounding}",
)
def weapons_halved(scope: Scope, round_up: bool) -> Boon:
    return lambda who: WeaponsScaled(who, 1, 2, round_up)


@rule("boon", "{change} (maximum | max) durability [{per}]")
@rule("held_boon", "{change} durability [{per}]")
@rule("gained_boon", "{number} (maximum | max) durability [{per}]")
def more_durability(scope: Scope, change: int, per: Amount | None) -> Boon:
    return lambda who: DurabilityChange(who, times(change, per))


@rule("boon", "{keyword}", "{varying_keyword}")
def with_keyword(scope: Scope, keyword: Keyword) -> Boon:
    return lambda who: HasKeyword(who, keyword)


@rule("varying_keyword", "{keyword_name} equal to {quantity}", "{keyword_name} x , where x be {quantity}")
def keyword_equal_to(scope: Scope, name: KeywordName, amount: Amount) -> Keyword:
    keyword(scope, name, 1)
    return Keyword(name, amount)


@rule("varying_keyword", "{keyword_name} {number} {per}")
def keyword_for_each(scope: Scope, name: KeywordName, number: int, per: Amount) -> Keyword:
    return keyword_equal_to(scope, name, times(number, per))


alias("held_boon", "{boon}")
alias("gained_boon", "{boon}")


table("held_boon", {"no (text | abilities)": LosesText, "no keywords": LosesKeyword})


@rule("held_boons", "{held_boon} [(, | [,] and | [,] but) {held_boons}]")
@rule("gained_boons", "{gained_boon} [(, | [,] and) {gained_boons}]")
def boons(scope: Scope, first: Boon, rest: tuple[Boon, ...] | None) -> tuple[Boon, ...]:
    if rest and counts_each([token.word for token in scope.tokens[slice(*scope.span)]]):
        one, last = first(THIS), rest[-1](THIS)
        numbered = not (isinstance(one, HasKeyword) and one.keyword.name in PLAIN_KEYWORDS)
        if numbered and holds(last, Quantity) and not holds(one, Quantity) and not scope.says(", and", "but"):
            raise doubtful_reach()
    return (first, *(rest or ()))


def _weakens(rule: Static) -> bool:
    match rule:
        case WeaponsChange(_, amount) | DurabilityChange(_, amount):
            return (
                amount if isinstance(amount, int) else amount.factor if isinstance(amount, Times) else 1
            ) < 0
        case HasKeyword(_, Keyword(name, amount)):
            return name is KeywordName.SLOW or (isinstance(amount, int) and amount < 0)
        case WeaponsScaled(_, factor, divisor):
            return factor < divisor
        case WeaponsAre(_, amount):
            return amount in (0, 1)
        case LosesKeyword(_, name):
            return name is not KeywordName.SLOW
    return isinstance(rule, LosesText)


def give(scope: Scope, things: Things, given: tuple[Boon, ...]) -> Effects:
    """Where "it" could be either of two cards, what helps is for yours and what weakens is for the other."""
    hostile = things.rival and all(_weakens(boon(THIS)) for boon in given)
    who = things.deployed(DEPLOYED, Side.ENEMY if hostile else Side.MINE)
    again = That(who.selector.name) if isinstance(who.selector, Named) else who.selector
    rules = [boon(again if index else who.selector) for index, boon in enumerate(given)]
    if not who.kinds & SHIPS and holds(tuple(rules), WeaponsAre, WeaponsChange, WeaponsScaled):
        raise Refusal("Only a ship has weapons.")
    return untimed(scope, *rules)


@rule("predicate", "have {held_boons}", "(gain | get) {gained_boons}")
def has_boons(scope: Scope, given: tuple[Boon, ...]) -> Effects:
    return give(scope, scope.subject, given)


@rule("predicate", "(give | grant | grants) {things} {gained_boons}")
def gives_boons(scope: Scope, things: Things, given: tuple[Boon, ...]) -> Effects:
    return give(scope, things, given)


@rule("predicate", "(give | grant | grants) {gained_boons} to {things}")
def gives_boons_to(scope: Scope, given: tuple[Boon, ...], things: Things) -> Effects:
    return give(scope, things, given)


@rule(
    "weapons_fate",
    "(be | become) [equal to | set to | reduced to | the same as] {quantity}",
    "(be | become | drop to | fall to) [equal to | set to | reduced to] {number}",
    "(equal | equals | match | matches) {quantity}",
)
def set_to(scope: Scope, amount: Amount) -> Boon:
    return weapons_are(scope, amount)


@rule("weapons_fate", "be {multiplied}", "be multiplied by {number}", "(count | counts) {multiple}")
def are_multiplied(scope: Scope, factor: int) -> Boon:
    return weapons_multiplied(scope, factor)


@rule("weapons_fate", "be halved {rounding}")
def are_halved(scope: Scope, round_up: bool) -> Boon:
    return weapons_halved(scope, round_up)


@rule("possessive_predicate", "weapons {weapons_fate}")
def weapons_become(scope: Scope, boon: Boon) -> Effects:
    return give(scope, scope.subject, (boon,))


@rule("clause", "the weapons of {things} {weapons_fate}")
def weapons_of_become(scope: Scope, things: Things, boon: Boon) -> Effects:
    return give(scope, things, (boon,))


alias("weapons_holder", "{picked_possessor} weapons", "the weapons of {things}")


@rule("predicate", "{multiple} {weapons_holder}")
def multiplies_weapons(scope: Scope, factor: int, things: Things) -> Effects:
    return give(scope, things, (weapons_multiplied(scope, factor),))


@rule("predicate", "halve {weapons_holder} {rounding}")
def halves_weapons(scope: Scope, things: Things, round_up: bool) -> Effects:
    return give(scope, things, (weapons_halved(scope, round_up),))


@rule("predicate", "(set | reduce) {weapons_holder} to {term}")
def sets_weapons(scope: Scope, things: Things, amount: Amount) -> Effects:
    return give(scope, things, (weapons_are(scope, amount),))


@rule("guarded", "{step} [,] or {number} (if | while | when) {condition}")
def weapons_or_else(scope: Scope, effects: Effects, number: int, condition: Condition) -> Effects:
    match effects:
        case (Untimed(WeaponsAre(who)),):
            return (If(condition, (Untimed(WeaponsAre(who, number)),), effects),)
    raise Refusal("It is not clear what this number stands in for.")


@rule("guarded", "{step} [,] or {number} if there be none")
def weapons_if_none(scope: Scope, effects: Effects, number: int) -> Effects:
    measured = [each.things for each in walk(effects) if isinstance(each, StatOf | Extreme) and each.things]
    if len(measured) != 1 or holds(measured[0], That, Named):
        raise Refusal("There is nothing earlier for this to refer to.")
    return weapons_or_else(scope, effects, number, Unless(Exists(measured[0])))


@rule("possessive_predicate", "(maximum | max) durability {changes} by {scaled}")
@rule("predicate", "have (its | their) (maximum | max) durability {lowered} by {scaled}")
def maximum_is_changed(scope: Scope, sign: int, amount: Amount) -> Effects:
    return give(scope, scope.subject, (more_durability(scope, sign, amount),))


@rule("lost", "{keyword_name} [(, | [,] and | or) {lost}]")
def lost_keywords(scope: Scope, name: KeywordName, rest: tuple[Boon, ...] | None) -> tuple[Boon, ...]:
    return (lambda who: LosesKeyword(who, name), *(rest or ()))


table(
    "lost",
    {
        "[all [of] | any] [its | their] keywords": (LosesKeyword,),
        "[all [of] | any] [its | their] [keywords and] (text | abilities) [and (keywords | abilities)]": (
            LosesText,
        ),
        "all [of] [its | their] weapons": (lambda who: WeaponsAre(who, 0),),
    },
)


@rule("predicate", "lose {lost} [,] and can not (gain | regain | get | have) (it | them) [again]")
@rule("predicate", "(lose | have no | (do not | no longer) have | be treated as have no) {lost}")
def loses_boons(scope: Scope, lost: tuple[Boon, ...]) -> Effects:
    """ "Lose" is said as readily of what always holds as of what happens."""
    return tuple(
        replace(effect, is_change=False) for effect in find(give(scope, scope.subject, lost), Untimed)
    )


@rule(
    "predicate",
    "be (not | no longer) slow | can attack (on | during) the turn (it | they) be deployed [despite slow"
    " | even if (it | they) have slow]",
)
def is_not_slow(scope: Scope) -> Effects:
    return loses_boons(scope, lost_keywords(scope, KeywordName.SLOW, None))


@rule(
    "possessive_predicate",
    "(text | abilities) (be (ignored | blank | disabled) | do not work | fail | stops working)",
)
def text_is_blank(scope: Scope) -> Effects:
    return loses_boons(scope, (LosesText,))


@rule("gained_boon", "{possessor} weapons")
def weapons_of_another(scope: Scope, other: Things) -> Boon:
    """In "this ship gains its weapons", they are those of the ship before."""
    if other.source == scope.subject.source:
        other = scope.recall(
            lambda m: m.salient and not m.many and m.kinds == SHIPS and m.source != other.source
        )
    return weapons_gained(scope, stat_of(scope, other, Stat.WEAPONS))


@rule("possessive_predicate", "weapons be permanently {lowered} by {scaled}")
def weapons_change_for_good(scope: Scope, sign: int, amount: Amount) -> Effects:
    return timed(has_weapons_changed(scope, sign, amount), Span(Duration.FOREVER))


@rule("guarded", "{step} (if | while | as long as) {condition} [,] (or | and) {held_boons} otherwise")
def has_one_or_the_other(
    scope: Scope, effects: Effects, condition: Condition, others: tuple[Boon, ...]
) -> Effects:
    if not all(isinstance(each, Untimed) and each.rule.who is THIS for each in effects):
        raise Refusal("It is not clear who or what does this.")
    return (If(condition, effects, tuple(Untimed(boon(THIS)) for boon in others)),)
