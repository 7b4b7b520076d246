"""Resources that are lost, stolen, traded, kept, or paid in any amount."""

from typing import Any

from engine.abilities.ability import Duration, Effects
from engine.abilities.control import Lasting, Provided
from engine.abilities.effects import AddResources, LoseResources, MultiplyResources, Naming, PayAny
from engine.abilities.measures import Compare, Period, Price, PriceTimes, Tally
from engine.abilities.selectors import (
    YOU,
    Amount,
    Condition,
)
from engine.abilities.statics import KeepsResources, SpendsAs
from engine.resources import CREDITS
from engine.text.grammar.amounts import Bound, so_much, times
from engine.text.grammar.basics import alias, counted_resources, rule, table
from engine.text.grammar.clauses import only_you
from engine.text.grammar.durability import loses
from engine.text.grammar.history import spent_so_far
from engine.text.grammar.references import as_player
from engine.text.grammar.resources import price_of
from engine.text.parser import Refusal
from engine.text.placeholders import Untimed
from engine.text.scope import Scope
from engine.text.things import ME, Side, Things


@rule("amount_said", "")
def amount_said(scope: Scope) -> Amount:
    return so_much(scope)


@rule("some_resources", "{one_or_number} [of (your | their)] [available | unspent | remaining] resource")
def some_resources(scope: Scope, count: int) -> str:
    if scope.tokens[scope.span[0] - 1].word == "lose":
        scope.own_player()
    return counted_resources(scope, count, CREDITS, None)


@rule("predicate", "lose {some_resources} [of {whose_choosing}]")
def loses_chosen(scope: Scope, letters: str, you_choose: bool | None) -> Effects:
    scope.facts |= {"resources lost"}
    who = scope.subject.player()
    if who is YOU and you_choose is False:
        raise Refusal("It is not clear who chooses.")
    return (LoseResources(who, letters, bool(you_choose) and who is not YOU),)


@rule("predicate", "lose up to {some_resources} [of {whose_choosing}]")
def loses_up_to(scope: Scope, letters: str, you_choose: bool | None) -> Effects:
    if scope.subject.side is not Side.ENEMY:
        raise Refusal("It is not clear how many are meant.")
    return loses_chosen(scope, letters, you_choose)


table("whose_choosing", {"your choosing": True, "their choosing": False})


@rule(
    "predicate",
    "(steal | steals | take) [up to] {some_resources} [of your choosing] from {things} [and add (it |"
    " them) to (your own | yours | your [available] resource)]",
)
def steals(scope: Scope, letters: str, victim: Things) -> Effects:
    only_you(scope)
    up_to = scope.tokens[scope.span[0] + 1].word == "up"
    return (LoseResources(as_player(victim).player(), letters, you_choose=True, you_gain=True, up_to=up_to),)


@rule(
    "predicate",
    "(steal | steals | take) [up to] {number} of {pool} [and add (it | them) [to (your own | yours | your"
    " [available] resource)]]",
)
def steals_some(scope: Scope, count: int, victim: Things) -> Effects:
    if victim.side is not Side.ENEMY:
        raise Refusal("It is not clear which player is meant.")
    return steals(scope, some_resources(scope, count), scope.pick(victim))


table("multiplying", {"double": 2, "triple": 3})


@rule("predicate", "{multiplying} [the (number | amount) of] {pool}")
def multiplies(scope: Scope, factor: int, whose: Things) -> Effects:
    return (MultiplyResources(scope.pick(as_player(whose)).player(), factor),)


@rule("clause", "{pool} be {multiplied}")
def are_multiplied(scope: Scope, whose: Things, factor: int) -> Effects:
    if factor > 3:
        raise Refusal("This amount of resources is not clear.")
    return multiplies(scope, factor, whose)


@rule(
    "predicate",
    "(trade | exchange | convert | change | turn | swap) ({some_resources} | {resources}) (for | into |"
    " to) {gain}",
)
def trades(scope: Scope, any_letters: str | None, letters: str, gained: str) -> Effects:
    who = scope.subject.player()
    return (Provided((LoseResources(who, any_letters or letters),), (AddResources(gained, 1, who),)),)


@rule(
    "predicate",
    "(convert | change | turn | exchange) all [of] your [available | unspent] resource (into | to | for)"
    " {icon_alone}",
)
def converts_all(scope: Scope, letter: str) -> Effects:
    only_you(scope)
    return LoseResources(), AddResources(letter, Tally.RESOURCES_LOST)


@rule(
    "predicate",
    "(pay | spend) (any (amount | number) of | as (much | many)) ({icon_alone} | resource) [as you (like"
    " | want | wish)] [{maximum}]",
)
def pays_any(scope: Scope, letter: str | None, most: int | None) -> Effects:
    only_you(scope)
    scope.facts |= {"paid any"}
    return (PayAny(letter or CREDITS, most),)


@rule("predicate", "(pay | spend) up to {number} ({icon_alone} | resource)")
def pays_up_to(scope: Scope, most: int, letter: str | None) -> Effects:
    return pays_any(scope, letter, most)


@rule("predicate", "(pay | spend) up to {icons}")
def pays_up_to_icons(scope: Scope, letters: str) -> Effects:
    if len(set(letters)) > 1:
        raise Refusal("This amount of resources is not clear.")
    return pays_any(scope, letters[0], len(letters))


@rule("payment", "{resources} {per}")
def price_for_each(scope: Scope, letters: str, per: Amount) -> Price:
    return PriceTimes(letters, times(1, per))


@rule("payment", "{icon_alone} equal to {quantity}", "as many {icon_alone} as {as_much_as}")
def price_equal_to(scope: Scope, letter: str, amount: Amount) -> Price:
    return PriceTimes(letter, amount)


table("resource_kind", {"resource": "", "(that | the (chosen | named)) (type | resource [type])": "?"})
table("resource_kind", {"any [other] (type | resource | faction) [of resource]": ""})
alias("resource_kind", "{icon_alone} [resource]", "{resource_name}")
table("as_though", {"as [(if | though) (it | they) was] [[resource] of] | to pay for | in place of": None})


@rule(
    "clause", "{simple} (may | can) (spend | use) [your | their] {resource_kind} {as_though} {resource_kind}"
)
def spends_as(scope: Scope, who: Things, have: str, _: None, need: str) -> Effects:
    if "?" in have + need and Naming.RESOURCE not in scope.facts:
        raise Refusal("There is nothing earlier for this to refer to.")
    return (Untimed(SpendsAs(scope.own_player(who), have, need)),)


@rule(
    "clause",
    "{simple} (may | can) (spend | use) [your | their] {resource_kind} {as_though} {resource_kind} [,] and"
    " (vice versa | [your | their] {resource_kind} {as_though} {resource_kind})",
)
def spends_both_ways(scope: Scope, who: Things, *parts: Any) -> Effects:
    have, _, need, other, _, for_other = parts
    second = (need, None, have) if other is None else (other, None, for_other)
    return spends_as(scope, who, have, None, need) + spends_as(scope, who, *second)


@rule(
    "clause",
    "your {resource_kind} ((can | may) (be (spent | used) {as_though} | pay for) | (count | counts) as)"
    " {resource_kind}",
)
def is_spent_as(scope: Scope, have: str, _: None, need: str) -> Effects:
    return spends_as(scope, ME, have, None, need)


table(
    "at_reset",
    {
        "when your resource (be reset | reset | would (be reset | reset | drop to {number}) | drop to"
        " {number}) [at the beginning of your turn]"
        " | from (one turn to the next | turn to turn) | between turns | (for | into | to | until) your next"
        " turn | at the beginning of your [next] turn": None
    },
)


@rule(
    "clause",
    "[{at_reset} [,]] [you [may]] (keep | carry over) [all [of] | {kept}] [your] [unspent | remaining]"
    " {resource_kind} [{at_reset}] [instead of lose (it | them)]",
)
def keeps(scope: Scope, before: None, most: int | None, letter: str, after: None) -> Effects:
    """A card that stays keeps them for each "next turn", and a step for just the one."""
    is_step = scope.happenings or scope.tokens[0].word == "action" or not scope.card_type.stays_in_play
    kept = KeepsResources(YOU, letter, most)
    return (
        Lasting(kept, Duration.DURING_NEXT_TURN)
        if is_step and scope.says("your next turn")
        else Untimed(kept),
    )


@rule(
    "clause",
    "[{kept}] [your] unspent {resource_kind} (be not (lost | reset) | do not (reset | expire | drop to"
    " {zero}) | (carry |"
    " carries) over | be kept)"
    " [{at_reset}]",
)
def are_kept(scope: Scope, most: int | None, letter: str, *_: None) -> Effects:
    return keeps(scope, None, most, letter, None)


@rule("clause", "you do not lose [{kept}] [your] unspent {resource_kind} {at_reset}")
def does_not_lose(scope: Scope, most: int | None, letter: str, _: None) -> Effects:
    return are_kept(scope, most, letter, None)


alias("kept", "[up to] {number} [of]")


@rule(
    "predicate",
    "(choose | pick | name) a number [(from | between) {number} (to | and) {number} | up to {number}]",
)
def picks_a_number(scope: Scope, least: int | None, most: int | None, bound: int | None) -> Effects:
    only_you(scope)
    if (least or 0) > 1:
        raise Refusal("A number is picked from 0 up.")
    scope.facts |= {"paid any"}
    return (PayAny("", most or bound),)


@rule("predicate", "lose (any amount of | up to {number}) durability [of your choosing]")
def loses_any_amount(scope: Scope, most: int | None) -> Effects:
    return (PayAny("", most), *loses(scope, Tally.PAID, None))


@rule("question", "{simple} [have] spent {how_many} resource {lookback}")
def has_spent(scope: Scope, player: Things, bound: Bound, period: Period) -> Condition:
    if player.count or player.many:
        raise Refusal("This cannot be said of each of several.")
    return Compare(spent_so_far(scope, player, period), *bound)


@rule("payment", "{payment_of_a_card} (again | a second time | once more)")
def same_price_again(scope: Scope, things: Things) -> Price:
    return price_of(scope, things, None)


alias("payment_of_a_card", "{possessor} (cost | price)", "the (cost | price) of {simple}")


@rule("zero", "{number}")
def zero(scope: Scope, number: int) -> None:
    if number:
        raise Refusal("This amount of resources is not clear.")
