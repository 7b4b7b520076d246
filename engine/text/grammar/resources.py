"""Predicates about gaining, losing and changing resources, and prices that can be paid."""

from engine.abilities.ability import Effects
from engine.abilities.control import OneOf
from engine.abilities.effects import AddResources, ChangeGenerated, LoseResources
from engine.abilities.measures import Price, PriceOf
from engine.abilities.selectors import CARDS, SUBJECT, THIS, YOU, Amount
from engine.abilities.triggers import Happening
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import alias, counted_resources, rule, table
from engine.text.grammar.clauses import only_you
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import Things

ANY = "?"

table("freely", {"of (your | their) choosing | of any (type | kind) [of (your | their) choosing]": None})
alias(
    "pool",
    "{possessor} [current turn 's | current] [available | remaining]"
    " resource [pool] [[for] this turn | for the turn]",
    "(the resource | what) [that] {simple} have available",
    "the resource available to {simple}",
)


@rule("gain", "{resources} [[, {resources}] [,] and {resources}]")
def named_gain(scope: Scope, *parts: str | None) -> str:
    return "".join(part or "" for part in parts)


@rule("gain", "{one_or_number} resource {freely}", "any {one_or_none} resource [{freely}]")
def free_gain(scope: Scope, count: int, _: None) -> str:
    return counted_resources(scope, count, ANY, None)


table("one_or_none", {"": 1})
alias("one_or_none", "{number}")


@rule("predicate", "(add | gain | get | receive) {gain} [{per}] [to {pool}] [{per}]")
def adds(
    scope: Scope, letters: str, per: Amount | None, whose: Things | None, late_per: Amount | None
) -> Effects:
    if per and late_per:
        raise Refusal("It is not clear how many are meant.")
    who = (scope.pick(whose) if whose and whose.count else whose or scope.subject).player()
    if ANY in letters and scope.says("their choose" if who is YOU else "your choose"):
        raise Refusal("It is not clear who chooses.")  # Whoever gains a resource chooses it.
    return (AddResources(letters, times(1, per or late_per), who),)


@rule("predicate", "add to {pool} {gain} [{per}]")
def adds_to(scope: Scope, whose: Things, letters: str, per: Amount | None) -> Effects:
    return adds(scope, letters, per, whose, None)


@rule("predicate", "add {icons} or {icons} [to {pool}]")
def adds_either(scope: Scope, first: str, second: str, whose: Things | None) -> Effects:
    only_you(scope)
    branches = tuple(adds(scope, letters, None, whose, None) for letters in (first, second))
    return (OneOf(branches, tuple(f"Add [{']['.join(letters)}]" for letters in (first, second))),)


@rule(
    "predicate",
    "(choose | pick | name) (any [{number}] | a | {number}) resource [type] ([,] and | [,] then | ,)"
    " (add | gain) (it | them) [to {pool}]",
)
def adds_chosen(scope: Scope, any_count: int | None, count: int | None, whose: Things | None) -> Effects:
    return adds(scope, free_gain(scope, any_count or count or 1, None), None, whose, None)


@rule(
    "predicate",
    "lose all [of] [your | their] [remaining | available | unspent] [available] resource",
    "be left (with no | without [any]) [available] resource",
)
def loses_all(scope: Scope) -> Effects:
    scope.facts |= {"resources lost"}
    return (LoseResources(scope.own_player()),)


@rule("predicate", "lose {price} [from (your | their) available resource]")
def loses_some(scope: Scope, letters: str) -> Effects:
    scope.facts |= {"resources lost"}
    return (LoseResources(scope.own_player(), letters),)


def _generating(scope: Scope, card: Things | None) -> None:
    scope.answering(Happening.GENERATE, Happening.RECYCLE)
    if card and card.source not in (THIS, SUBJECT):
        raise Refusal("This is not the card that generates resources.")


@rule("predicate", "(generate | produce) {gain} instead [of {resources}]")
def generates_instead(scope: Scope, letters: str, replaced: str | None) -> Effects:
    _generating(scope, scope.subject)
    if (
        len(set(letters)) != 1
        or len(letters) != len(replaced or letters[0])
        or len(set(replaced or "?")) != 1
    ):
        raise Refusal("Resources are changed one for one.")
    return (ChangeGenerated(letters[0], (replaced or "")[:1]),)


table(
    "new_type", {"(another | any [other] | a different | a) [type | resource [type] | one] [{freely}]": ANY}
)
alias("new_type", "{icon_alone}", "{resource_name}")


@rule(
    "predicate",
    "change the type of (each | every | the | all [the]) resource "
    "(generated [by [recycle | scrap] {simple} | this way] | [that] {simple} generate)"
    " [(to | into) {new_type}]",
)
def changes_generated(scope: Scope, card: Things | None, same: Things | None, letter: str | None) -> Effects:
    _generating(scope, card or same)
    return (ChangeGenerated(letter or ANY),)


alias("payment", "{price}")
alias(
    "wild",
    "[,] (except | but) [that] you (may | can) use {icon_alone}"
    " (to pay for | in place of | instead of | as) any [other] resource",
)


@rule(
    "payment",
    "(the [same] (price | cost | resource) [that | as] | as much as | what)"
    " (your opponent | the opponent | they | its owner)"
    " paid for {simple} [{wild}]",
    "the [resource] (price | cost) of {simple} [{wild}]",
    "{possessor} [resource] (price | cost) [{wild}]",
)
def price_of(scope: Scope, things: Things, wild: str | None) -> Price:
    if not things.kinds <= CARDS or things.count or things.many:
        raise Refusal("This has no price.")
    return PriceOf(things.selector, wild or "")
