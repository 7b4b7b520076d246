"""Amounts made of others: sums, parts, multiples and bounds, and what a text has paid or prevented."""

from engine.abilities.measures import AtMost, Compare, Count, Divided, Extreme, Factions, StatOf, Sum, Tally
from engine.abilities.selectors import CARDS, YOU, Amount, Condition, Every, Stat, TopCards, Zone
from engine.abilities.triggers import Happening
from engine.cards import LANES
from engine.text.grammar.amounts import Bound, durability_lost, so_much, stat_of, the_stat_of, times
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.references import as_player
from engine.text.parser import Refusal
from engine.text.placeholders import Capped
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ME, Side, Things

table("rounding", {"[,] rounded up | [,] rounding up": True, "[,] rounded down | [,] rounding down": False})
table("multiple", {"twice | double | two time": 2, "triple | thrice": 3})
table("multiplied", {"doubled": 2, "tripled": 3, "quadrupled": 4})
table("ordinal", {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7})
table("sign", {"plus | +": 1, "minus | -": -1})
alias("multiple", "{number} time")
alias("term", "{number}", "{measure}")


def plus(first: Amount, sign: int, second: Amount) -> Amount:
    return Sum((first, times(sign, second)))


@rule("quantity", "{measure} [[,] {sign} {term}] [{maximum}]", "{number} {sign} {measure} [{maximum}]")
def quantity(scope: Scope, first: Amount, sign: int | None, second: Amount, most: int | None) -> Amount:
    total = plus(first, sign, second) if sign else first
    return total if most is None else AtMost(total, most)


@rule(
    "maximum",
    "[,] [but] ([up] to a [total | combined] maximum of | up to | (no | not | never) more than | at most"
    " | capped at | maximum [of]) [+] {number}"
    " [extra | additional | more] [durability | weapons | cards | card | resource] [lost | regained] [in"
    " total | each]",
)
def maximum(scope: Scope, most: int) -> int:
    return most


@rule("maximum", "[,] [but] ([up] to a maximum of | up to | no more than) {icons} [fewer | more]")
def maximum_of_resources(scope: Scope, letters: str) -> int:
    return len(letters)


table("fraction", {"[a | one] half [of]": 2, "(a | one) third of": 3, "(a | one) quarter of": 4})


@rule("measure", "{fraction} {measure} {rounding}")
def fraction(scope: Scope, parts: int, amount: Amount, round_up: bool) -> Amount:
    return Divided(amount, parts, round_up)


@rule("measure", "{multiple} {measure}")
def multiple(scope: Scope, factor: int, amount: Amount) -> Amount:
    return times(factor, amount)


@rule("measure", "the difference between {term} and {term}")
def difference(scope: Scope, first: Amount, second: Amount) -> Amount:
    return Sum((plus(first, -1, second), plus(second, -1, first)))


@rule("per", "[,] (for (each | every) | per) [full] [{number}] {counted} [{beyond}] [{rounding}] [{maximum}]")
def per(
    scope: Scope,
    group: int | None,
    count: Amount,
    ignored: int | None,
    round_up: bool | None,
    most: int | None,
) -> Amount:
    if group == 0:
        raise Refusal("It is not clear how many are meant.")
    count = plus(count, -1, ignored) if ignored else count
    count = Divided(count, group, bool(round_up)) if group and group > 1 else count
    return count if most is None else Capped(count, most)


alias(
    "beyond",
    "(beyond | after | past | above | over | in excess of) (the {ordinal})",
    "(beyond | above | over | in excess of) [the first] {number}",
)


@rule("durability", "{fraction} (its | their) [current | remaining] durability {rounding} [{maximum}]")
def part_of_its_durability(scope: Scope, parts: int, round_up: bool, most: int | None) -> Amount:
    return _at_most(Divided(StatOf(Stat.DURABILITY), parts, round_up), most)


@rule("durability", "{fraction} (its | their) (maximum | printed | starting) durability {rounding}")
def part_of_its_maximum(scope: Scope, parts: int, round_up: bool) -> Amount:
    return Divided(StatOf(Stat.MAX_DURABILITY), parts, round_up)


@rule("durability", "half [of] (its | their | the) (missing | lost) durability {rounding}")
def half_its_losses(scope: Scope, round_up: bool) -> Amount:
    return Divided(StatOf(Stat.MISSING_DURABILITY), 2, round_up)


def _at_most(amount: Amount, most: int | None) -> Amount:
    return amount if most is None else AtMost(amount, most)


@rule(
    "durability",
    "all but {number} [of (its | their)] durability",
    "durability until (it | they) have [only] {number} [durability] [left | remaining]",
)
def all_but(scope: Scope, left: int) -> Amount:
    return plus(StatOf(Stat.DURABILITY), -1, left)


@rule(
    "durability",
    "durability until (it | they) have (as much [durability] as | the same durability as) {peer} [{maximum}]",
)
def down_to(scope: Scope, peer: Things, most: int | None) -> Amount:
    own, theirs = StatOf(Stat.DURABILITY), stat_of(scope, peer, Stat.DURABILITY)
    losing = scope.tokens[scope.span[0] - 1].word == "lose"
    return _at_most(plus(own, -1, theirs) if losing else plus(theirs, -1, own), most)


table("peer", {"yours": ME.bases().but(many=False)})
alias("peer", "{simple} [do | have]")


@rule("measure", "that (amount | number | much | loss) | the same amount | as much")
@rule("same_amount", "(that | the same) amount")
def that_amount(scope: Scope) -> Amount:
    return so_much(scope)


@rule("durability", "{that_much} [durability | damage] [,] {sign} {term}", "{same_amount} [,] {sign} {term}")
def that_much_and_more(scope: Scope, amount: Amount, sign: int, more: Amount) -> Amount:
    return plus(amount, sign, more)


@rule(
    "durability",
    "{multiple} (as much | that much | that amount [of] | the amount [of] | the) [durability | damage]",
)
def several_times_as_much(scope: Scope, factor: int) -> Amount:
    return times(factor, so_much(scope))


@rule(
    "durability",
    "[only] half (as much | that much | [of] that amount [of] | of that | the) [durability | damage]"
    " {rounding}",
)
def half_as_much(scope: Scope, round_up: bool) -> Amount:
    return Divided(so_much(scope), 2, round_up)


@rule(
    "durability",
    "(that | the same) (durability | amount [of durability]) | that much | as much durability | it",
)
def that_durability(scope: Scope) -> Amount:
    if scope.tokens[scope.span[0]].word == "it" and not scope.would:
        raise Refusal("It is not clear how much is meant.")
    return so_much(scope)


@rule(
    "measure",
    "the [amount of] (durability [loss] | damage | loss) [that was] prevented [{this_way}]",
    "the (prevented (amount | loss | durability [loss]) | amount prevented) [{this_way}]",
)
@rule("as_much_as", "(was | you) prevented [{this_way}]")
@rule("counted", "[point of] (durability [loss] | damage) [that was] prevented [{this_way}]")
def prevented(scope: Scope, _: None) -> Amount:
    if "prevented" not in scope.facts:
        raise Refusal("Nothing has been prevented by this text.")
    return Tally.PREVENTED


@rule("measure", "the [amount of] durability [that was] (regained | restored | repaired) [{this_way}]")
@rule("as_much_as", "(was (regained | restored) | (it | they) regained) [{this_way}]")
@rule("counted", "[point of] durability [that was] (regained | restored | repaired) [{this_way}]")
def regained(scope: Scope, _: None) -> Amount:
    if "regained" in scope.facts:
        return Tally.REGAINED
    scope.answering(Happening.REGAIN)
    return Tally.EVENT


@rule(
    "as_much_as",
    "was (lost | dealt) [{this_way}]",
    "(it | this ship) (dealt | caused | inflicted) [{this_way}]",
    "(the | that | this | its) attack (deal | dealt | cause | caused) [{this_way}]",
)
@rule(
    "measure",
    "the [amount of] (durability [loss] | damage | loss) [that] [it | this ship | was] (dealt | caused |"
    " inflicted) [{this_way}]",
)
def dealt(scope: Scope, _: None) -> Amount:
    return durability_lost(scope)


@rule("measure", "the (amount | number [of resource]) [you] (paid | spent) [{this_way}]")
@rule("as_much_as", "you (paid | spent) [{this_way}]")
@rule("counted", "({icon_alone} | resource) [you] (paid | spent) [{this_way}]")
def paid(scope: Scope, *_: object) -> Amount:
    if "paid any" not in scope.facts:
        raise Refusal("Nothing says how much was paid.")
    return Tally.PAID


@rule("question", "you (paid | spent) {bound} [{icon_alone} | resource] [{this_way}]")
def paid_enough(scope: Scope, bound: Bound, *_: object) -> Condition:
    return Compare(paid(scope), *bound)


@rule(
    "excess",
    "[any | all | the] (excess | leftover | surplus | remaining | extra | overflow) [durability [loss] |"
    " damage | loss]",
    "(any | the) (durability loss | damage) [that be] left over",
)
@rule("durability", "the (excess | surplus) [durability [loss] | damage | amount]")
@rule("measure", "the (excess | surplus) [durability [loss] | damage | amount]")
def excess(scope: Scope) -> Amount:
    if "damaged" not in scope.facts:
        scope.answering(Happening.DESTROY)
    return Tally.EXCESS


@rule(
    "counted",
    "[different | distinct] (faction | factions) [represented | present] (among | in | of) {simple}",
)
def factions_among(scope: Scope, things: Things) -> Amount:
    return Factions(scope.locate(_as_a_whole(scope, things)).selector)


@rule("counted", "[different | distinct] (faction | factions) (you (have deployed | control) | on your grid)")
def your_factions(scope: Scope) -> Amount:
    return Factions(Every(DEPLOYED, YOU))


@rule(
    "counted",
    "(empty | free) {noun} slot [that] (you have | of yours | on your (grid | side))",
    "of your empty {noun} slot",
)
def empty_slots(scope: Scope, row: Things) -> Amount:
    if not row.kinds <= DEPLOYED:
        raise Refusal("Only ships and structures have slots.")
    return plus(LANES, -1, Count(Every(row.kinds, YOU)))


@rule(
    "counted",
    "[point of] durability [that] {simple} (be missing | have lost | lacks)",
    "[point of] (missing | lost) durability (on | of) {simple}",
    "[point of] durability missing from {simple}",
)
@rule("as_much_as", "{simple} (be missing | have lost)")
@rule("measure", "the [amount of] durability [that] {simple} (be missing | have lost)")
def missing_durability(scope: Scope, things: Things) -> Amount:
    return stat_of(scope, things, Stat.MISSING_DURABILITY)


@rule("counted", "[point of] {stat} [that] {simple} (have | had) [remaining | left]")
def points_held(scope: Scope, stat: Stat, things: Things) -> Amount:
    return the_stat_of(scope, stat, things)


@rule("counted", "[point] of {possessor} {stat}", "resource (in | of) {possessor} {income}")
def points_of(scope: Scope, things: Things, stat: Stat) -> Amount:
    return the_stat_of(scope, stat, things)


@rule("counted", "resource [that] {simple} (generate | generated)")
def resources_generated(scope: Scope, things: Things) -> Amount:
    return the_stat_of(scope, Stat.INCOME, things)


table("income", {"income": Stat.INCOME})


@rule("measure", "{possessor} (combined | total) {stat}")
def combined(scope: Scope, things: Things, stat: Stat) -> Amount:
    return stat_of(scope, _as_a_whole(scope, things), stat)


def _as_a_whole(scope: Scope, group: Things) -> Things:
    """While something is said of each of several in turn, "them" is only the one whose turn it is."""
    if any(each.many and each.source == group.source for each in scope.subjects if group.source):
        raise Refusal("This cannot be said of each of several.")
    return group


@rule("measure", "the (combined | total) {stat} of {simple}", "the sum of the {stat} of {simple}")
def combined_of(scope: Scope, stat: Stat, things: Things) -> Amount:
    return combined(scope, scope.locate(things), stat)


@rule(
    "measure",
    "the weapons printed on {simple}",
    "the printed weapons of {simple}",
    "{possessor} printed weapons",
)
def printed_weapons(scope: Scope, things: Things) -> Amount:
    return stat_of(scope, things, Stat.PRINTED_WEAPONS)


@rule("measure", "(those | that) of {simple}")
def those_of(scope: Scope, things: Things) -> Amount:
    said = [token.word for token in scope.tokens[: scope.span[0]] if token.word in ("weapons", "durability")]
    if not said:
        raise Refusal("There is nothing earlier for this to refer to.")
    return stat_of(scope, things, Stat(said[-1]))


@rule("measure", "the {extreme} {stat} (among | of) {simple}")
def extreme_stat(scope: Scope, highest: bool, stat: Stat, things: Things) -> Amount:
    return Extreme(stat, scope.locate(_as_a_whole(scope, things).any_one()).selector, highest)


@rule("counted", "(empty | free) {noun} slot [that] {simple} have")
def empty_slots_of(scope: Scope, row: Things, player: Things) -> Amount:
    empty_slots(scope, row)
    return plus(LANES, -1, Count(Every(row.kinds, as_player(player).player())))


@rule("durability", "{number}")
def bare_number(scope: Scope, number: int) -> Amount:
    """ "It loses 6 instead", once it has been said what is lost."""
    before = scope.tokens[: scope.span[0]]
    if (
        "damaged" not in scope.facts
        and "regained" not in scope.facts
        and all(t.word != "durability" for t in before)
    ):
        raise Refusal("It is not clear what this is a number of.")
    return number


@rule("measure", "the (chosen | named) number")
def chosen_number(scope: Scope) -> Amount:
    return paid(scope)


@rule(
    "head",
    "{that_much} cards from the top of your arsenal",
    "the top {that_much} cards of your arsenal",
    "as many cards from the top of your arsenal as {as_much_as}",
)
def so_many_top_cards(scope: Scope, count: Amount) -> Things:
    return Things(CARDS, TopCards(YOU, count), zone=Zone.TOP, side=Side.MINE, plural=True, many=True)


@rule("durability", "{number} durability [,] plus {number} [more | extra | additional] [durability] {per}")
def so_much_and_more_for_each(scope: Scope, base: int, each: int, count: Amount) -> Amount:
    return Sum((base, times(each, count)))


@rule("durability", "half as much durability as {as_much_as} {rounding}")
def half_as_much_as(scope: Scope, amount: Amount, round_up: bool) -> Amount:
    return Divided(amount, 2, round_up)


@rule("durability", "{multiple} as much durability as {as_much_as}")
def several_times_as_much_as(scope: Scope, factor: int, amount: Amount) -> Amount:
    return times(factor, amount)


alias("durability", "{quantity} in durability")
