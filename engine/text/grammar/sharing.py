"""Durability that is set, shared out, moved, or taken by two ships from each other."""

from collections.abc import Callable
from itertools import pairwise

from engine.abilities.ability import Ability, Effect, Effects
from engine.abilities.control import ForEach
from engine.abilities.effects import Divide, Exchange, Fight, Lose, SetDurability, Transfer
from engine.abilities.measures import Divided, StatOf, Tally
from engine.abilities.selectors import (
    ANY_NUMBER,
    BASES,
    SHIPS,
    SUBJECT,
    Amount,
    Behind,
    Chosen,
    Joined,
    Kinds,
    Named,
    Selector,
    Stat,
    That,
    Zone,
)
from engine.abilities.triggers import Happening, Trigger, Way
from engine.text.grammar.arithmetic import plus
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.clauses import only_you
from engine.text.grammar.durability import reduces
from engine.text.grammar.nouns import Quantifier
from engine.text.grammar.piles import puts_back
from engine.text.parser import Refusal
from engine.text.placeholders import Always
from engine.text.scope import Scope
from engine.text.things import DURABLE, Side, Things
from engine.text.tree import holds


@rule(
    "possessive_predicate",
    "durability (become | be (set | reduced | lowered) to | (drop | fall) to) {term}",
    "durability become equal to {quantity}",
)
@rule(
    "predicate",
    "have (its | their) durability (set | reduced | lowered) to {term}",
    "be reduced to {number} [durability]",
)
def durability_becomes(scope: Scope, level: Amount) -> Effects:
    return sets_durability(scope, scope.subject, level)


@rule(
    "clause",
    "the [current | remaining] durability of {things} (become | be set to) {term}",
    "the [current | remaining] durability of {things} become equal to {quantity}",
)
@rule(
    "predicate",
    "set {picked_possessor} durability to {term}",
    "set the durability of {things} to {term}",
    "set the durability of {things} to {quantity}",
)
def sets_durability(scope: Scope, things: Things, level: Amount) -> Effects:
    who = things.acted_upon().durable(Side.MINE if scope.would else Side.ANY).selector
    if not {"reduced", "lowered", "drop", "fall"}.isdisjoint(
        token.word for token in scope.tokens[slice(*scope.span)]
    ):
        return (Lose(who, plus(StatOf(Stat.DURABILITY), -1, level)),)
    return (SetDurability(who, level),)


@rule(
    "predicate",
    "(reduce | lower) {picked_possessor} durability to {term}",
    "(reduce | lower) the durability of {things} to {term}",
    "(reduce | lower) {things} to {number} durability",
)
def reduces_to(scope: Scope, things: Things, level: Amount) -> Effects:
    return reduces(scope, things, plus(StatOf(Stat.DURABILITY), -1, level))


@rule(
    "predicate",
    "halve {picked_possessor} [current | remaining] durability {rounding}",
    "halve the [current | remaining] durability of {things} {rounding}",
)
def halves_durability(scope: Scope, things: Things, round_up: bool) -> Effects:
    return reduces(scope, things, Divided(StatOf(Stat.DURABILITY), 2, not round_up))


table(
    "as_you_choose",
    {"[,] (as | however | in any way) you (choose | like | wish | want | see fit) | freely": None},
)


@rule(
    "shared",
    "{number} [point of] (durability [loss] | damage)",
    "[a amount of] (durability [loss] | damage) equal to {quantity}",
    "{that_much} (durability [loss] | damage)",
)
def shared(scope: Scope, amount: Amount) -> Amount:
    return amount


@rule("recipients", "(between | among | amongst | across | over) {description}")
def recipients(scope: Scope, things: Things) -> Things:
    if not things.kinds <= DURABLE:
        raise Refusal("This needs a ship or structure or base that is in play.")
    parts = tuple(part.but(count=None, up_to=False) for part in things.parts)
    if scope.tokens[scope.span[0] + 1].word == "all":
        return scope.pick(things)
    count = things.count or next((part.count for part in things.parts if part.count), ANY_NUMBER)
    return scope.pick(things.but(parts=parts, count=count, up_to=things.up_to or count == ANY_NUMBER))


@rule("recipients", "(between | among | across) one [, {number}] [,] or {number} {nominal}")
def a_few_recipients(scope: Scope, _: int | None, most: int, things: Things) -> Things:
    return scope.pick(Quantifier(most, up_to=True).of(things.deployed(DURABLE)))


@rule(
    "share_limit",
    "[,] (with no | but no | no) more than {number} [durability] (each | (to | on | per) [each | any | a"
    " single | a | any one] (target | card))",
)
def limit_for_each(scope: Scope, most: int) -> tuple[Kinds, int]:
    return DURABLE, most


@rule("share_limit", ", no {nouns} (can | may) lose more than {number} [durability] [{this_way}]")
def share_limit(scope: Scope, kind: Things, most: int, _: None) -> tuple[Kinds, int]:
    return kind.kinds, most


@rule(
    "predicate",
    "(divide | split | distribute | spread | share) {shared} [,] [{as_you_choose}] {recipients}"
    " [{as_you_choose}] [{share_limit}]",
    "deal {shared} [,] (divided | split | distributed) [{as_you_choose}] {recipients} [{as_you_choose}]"
    " [{share_limit}]",
)
def divides(
    scope: Scope, amount: Amount, _: None, things: Things, __: None, limit: tuple[Kinds, int] | None
) -> Effects:
    only_you(scope)
    printed = scope.words.lower()
    if not any(word in printed for word in ("loss", "damage", "deal")):
        raise Refusal("It is not clear whether this durability is lost or regained.")
    scope.facts |= {"damaged"}
    return (Divide(things.selector, amount, *(limit[::-1] if limit else ())),)


@rule(
    "predicate",
    "(restore | repair) {shared} [,] (divided | split | distributed) [{as_you_choose}] {recipients}"
    " [{as_you_choose}]",
    "(divide | split | distribute) {repairs} [{as_you_choose}] {recipients} [{as_you_choose}]",
)
def divides_repairs(scope: Scope, amount: Amount, _: None, things: Things, __: None) -> Effects:
    return (Divide(things.selector, amount, repairs=True),)


alias(
    "repairs",
    "{number} ([point of] (repair | regained durability | durability (regain | gain | repair)) |"
    " durability of repair)",
)


@rule("predicate", "(move | transfer | transfers) [{up_to}] {number} durability from {things} to {things}")
def transfers(scope: Scope, up_to: bool | None, amount: int, giver: Things, taker: Things) -> Effects:
    giver, taker = giver.durable(Side.ANY), taker.durable(Side.ANY)
    return _one_by_one(scope, giver, taker, lambda one, other: Transfer(one, other, amount, bool(up_to)))


def _one_by_one(
    scope: Scope, first: Things, second: Things, step: Callable[[Selector, Selector], Effect]
) -> Effects:
    """A step between two cards, said of "each of your ships", is taken for each."""
    if not (first.many or second.many):
        return (step(first.selector, second.selector),)
    group = (first if first.many else second).selector
    if (first.many and second.many) or not isinstance(group, Named) or not scope.says("each", "every"):
        raise Refusal("It is not clear which two are meant.")
    single = (second if first.many else first).selector
    if holds(single, Chosen):
        raise Refusal("This cannot be said of each of several.")
    each = That(group.name)
    return (ForEach(group.things, group.name, (step(each, single) if first.many else step(single, each),)),)


@rule("predicate", "(move | transfer | transfers) any amount of durability from {things} to {things}")
def transfers_any(scope: Scope, giver: Things, taker: Things) -> Effects:
    return transfers(scope, True, ANY_NUMBER, giver, taker)


table("up_to", {"up to": True})


def _the_two(scope: Scope) -> Selector:
    ships = [
        mention
        for mention in scope.mentions
        if mention.salient and mention.kinds == SHIPS and not mention.gone
    ]
    if ships and "pair" in ships[-1].roles:
        return ships[-1].selector
    different = [*dict.fromkeys(mention.selector for mention in ships if not mention.many)]
    if len(different) < 2:
        raise Refusal("There is nothing earlier for this to refer to.")
    return Joined(tuple(different[-2:]))


@rule(
    "clause",
    "(each of (them | those ships | the two [ships]) | they [each | both] | (both | those | the two)"
    " ships [each] | each [ship]) (lose | deal) (durability | damage) equal to"
    " (the other [ship | one] 's | each other 's) weapons",
    "each (one | ship | of them) (cause the other [one | ship] to lose | deal [the other]) (as much"
    " durability as"
    " it have weapons | durability equal to its [own] weapons) [to the other]",
    "(they | (those | the two | both) ships) {mutually}",
)
def they_fight(scope: Scope, _: None = None) -> Effects:
    scope.facts |= {"damaged"}
    return (Fight(_the_two(scope)),)


table(
    "mutually",
    {
        "fight [each other] | [each | both] lose durability equal to (the other [ship | one] | each other) 's"
        " weapons": None,
        "(each cause the other [one | ship] | cause each other) to lose durability equal to (its | their)"
        " [own] weapons": None,
        "[each] deal ((its | their) weapons | (durability [loss] | damage) equal to (its | their) [own]"
        " weapons) to (each other | the other)": None,
    },
)


@rule("clause", "{things} (fight | fights) {things}", "{things} and {things} {mutually}")
def fights(scope: Scope, first: Things, second: Things, _: None = None) -> Effects:
    scope.facts |= {"damaged"}
    return _one_by_one(scope, first.deployed(SHIPS), second.deployed(SHIPS), lambda *two: Fight(Joined(two)))


@rule(
    "clause",
    "{excess} (be (dealt | passed [on] | carried over) | go | (carry | carries) over | spills over) (to"
    " | onto) {things}",
    "{excess} be lost by {things}",
)
def excess_goes_to(scope: Scope, amount: Amount, things: Things) -> Effects:
    return (Lose(things.deployed(DURABLE).selector, amount),)


table("their_base", {"the (enemy | opponent 's | defender 's) base": Things(BASES)})


@rule(
    "clause",
    "[any | all | the] excess (durability [loss] | damage) (from | (caused | dealt) by) {possessor} attack"
    " (be (dealt | passed [on] | carried over) | go | (carry | carries) over) to the {nouns} behind (it"
    " | its target | the target | the (attacked | destroyed) {noun})",
    "[any | all | the] excess (durability [loss] | damage) (from | (caused | dealt) by) {possessor} attack"
    " (be (dealt | passed [on] | carried over) | go | (carry | carries) over) to {their_base}",
)
def excess_always_goes(scope: Scope, ships: Things, behind: Things, _: Things | None = None) -> Effects:
    wrecking = Trigger(Happening.DESTROY, cause=scope.locate(ships).deployed(SHIPS).selector, how=Way.ATTACK)
    return (
        Always(
            Ability(
                ((Lose(Behind(behind.kinds, SUBJECT), Tally.EXCESS),),),
                (wrecking,),
                optional=False,
                text=scope.words,
            )
        ),
    )


@rule(
    "predicate",
    "(hit | hits | strikes) {things} (first | back)",
    "deal (its | their) weapons [in durability [loss] | as (damage | durability loss)] to {things}",
)
def hits_with_its_weapons(scope: Scope, victim: Things) -> Effects:
    ship = scope.subject.deployed(SHIPS, Side.MINE)
    if victim.selector == ship.selector:
        victim = scope.recall(lambda mention: "attacking" in mention.roles).but(rival=None)
        scope.mentions.append(victim)  # A later "it" is still the ship that is hit.
    return reduces(scope, victim, StatOf(Stat.WEAPONS, ship.selector))


@rule(
    "clause", "{things} (exchange | swap | trade) [their] [current | remaining] (durability | durabilities)"
)
@rule("predicate", "(exchange | swap | trade) the [current] (durability | durabilities) of {things}")
@rule(
    "predicate",
    "(exchange | swap | trade) {picked_possessor} [current | remaining] (durability | durabilities)",
)
def exchanges(scope: Scope, pair: Things) -> Effects:
    if "pair" not in pair.roles or any(pair.source == subject.source for subject in scope.subjects):
        raise Refusal("It is not clear which two are meant.")
    return (Exchange(pair.deployed(DURABLE).selector),)


@rule(
    "predicate",
    "(exchange | swap | trade) {durability_holder} (with | and | for) ((that | the [current] durability) of"
    " {things} | {picked_possessor} [durability])",
)
def exchanges_with(scope: Scope, first: Things, second: Things | None, other: Things) -> Effects:
    first, second = first.durable(Side.ANY), (second or other).durable(Side.ANY)
    return _one_by_one(scope, first, second, lambda *two: Exchange(Joined(two)))


alias(
    "durability_holder",
    "{picked_possessor} [current | remaining] durability",
    "the [current | remaining] durability of {things}",
)


@rule("predicate", "have [only] {number} durability [left | remaining]")
def arrives_with(scope: Scope, level: int) -> Effects:
    """Only of a card that the text has just deployed: of any other, it could be its maximum."""
    if "deployed" not in scope.facts or "deployed" not in scope.subject.roles:
        raise Refusal("It is not clear what this is said of.")
    return sets_durability(scope, scope.subject, level)


@rule(
    "measure",
    "the average of (their | the two | both) [current | remaining] (durability | durabilities) {rounding}",
    "their average [current | remaining] durability {rounding}",
)
def average_of_two(scope: Scope, round_up: bool) -> Amount:
    return Divided(StatOf(Stat.DURABILITY, _the_two(scope)), 2, round_up)


@rule(
    "clause",
    "the [current | remaining] durability of (each [one] | both) (become | be set to) [equal to] {measure}",
)
def durability_of_both_becomes(scope: Scope, level: Amount) -> Effects:
    return (SetDurability(_the_two(scope), level),)


@rule(
    "clause",
    "(leave | keep) (the other [one | card] | the (rest | others)) (on top [of (your | their) arsenal] |"
    " there)",
)
def leaves_the_rest(scope: Scope) -> Effects:
    """A card that is looked at stays where it is anyway."""
    seen = scope.recall(lambda mention: "revealed" in mention.roles and mention.many)
    if seen.zone is not Zone.TOP:
        raise Refusal("It is not clear where this card is.")
    return ()


@rule("predicate", "(swap | change) (their order | the order of (them | those cards))")
def reorders(scope: Scope) -> Effects:
    """To be free to swap two cards is to put them back in either order."""
    seen = scope.recall(lambda mention: "revealed" in mention.roles and mention.many)
    offered = scope.tokens[scope.span[0] - 1].word == "may"
    pair = any(one.text == "2" and other.word == "cards" for one, other in pairwise(scope.tokens))
    if scope.says("swap") and not (offered and pair):
        raise Refusal("It is not clear where these go.")
    return puts_back(scope, seen, True)
