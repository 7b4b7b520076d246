"""What cards cost, and the other ways in which they can be paid for."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from engine.abilities.ability import Duration, Effects
from engine.abilities.circumstances import IsCard
from engine.abilities.control import Lasting, Provided
from engine.abilities.effects import Deploy, Pay
from engine.abilities.measures import AllOf, Compare, Happened, OwnShare, Sum
from engine.abilities.selectors import (
    CARDS,
    EVERYONE,
    OPPONENTS,
    THIS,
    Among,
    Amount,
    Comparison,
    Condition,
    Kinds,
    Players,
    Selector,
    Targeting,
    Zone,
)
from engine.abilities.statics import CostChange
from engine.abilities.triggers import Happening, Limit, Trigger
from engine.resources import CREDITS
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import alias, counted_resources, rule, table
from engine.text.grammar.conditions import YOUR_TURN
from engine.text.grammar.deploying import Term, for_less, permission
from engine.text.grammar.durations import Span, timed
from engine.text.grammar.headings import Sentence
from engine.text.grammar.lanes import bound_for_a_lane
from engine.text.grammar.nouns import owned_by
from engine.text.grammar.references import as_player
from engine.text.grammar.subjects import speaks_of_any
from engine.text.parser import Refusal
from engine.text.placeholders import InsteadOfPaying, Meanwhile, Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ME, USES, Side, Things
from engine.text.tree import holds
from engine.text.words import RESOURCE

Change = Callable[[Selector], CostChange]
_FOR_EACH_PLAYER = [
    f"for {each} {player}" for each in ("each", "every") for player in ("opponent", "player", "other player")
] + ["for each of your opponents"]

table("cheaper", {"fewer": True, "more | extra": False})
table("to_play", {"to (deploy | use | play) [(or | and) [to] (deploy | use)]": None})


@rule("cost_change", "{price} {cheaper} [resource] [{to_play}] [{per}]")
def cost_change(scope: Scope, letters: str, cheaper: bool, _: None, per: Amount | None) -> Change:
    if (
        cheaper
        and scope.tokens[scope.span[0] + 1].word == "resource"
        and scope.tokens[scope.span[0]].word != RESOURCE
    ):
        letters = letters.replace(CREDITS, "?")  # "One resource less" is of any kind.
    amount = times(1, per)
    return lambda who: (
        CostChange(who, letters, "", amount) if cheaper else CostChange(who, "", letters, amount)
    )


@rule(
    "cost_change",
    "{number} {cheaper} {resource_name} [{to_play}] [{per}]",
    "{number} {cheaper} {icon_alone} [{to_play}] [{per}]",
)
def counted_cost_change(
    scope: Scope, count: int, cheaper: bool, letter: str, _: None, per: Amount | None
) -> Change:
    return cost_change(scope, counted_resources(scope, count, letter, None), cheaper, None, per)


@rule(
    "cost_change",
    "{number} {cheaper} [resource] [{to_play}] [{per}]",
    "{number} resource {cheaper} [{to_play}] [{per}]",
)
def any_cost_change(scope: Scope, count: int, cheaper: bool, _: None, per: Amount | None) -> Change:
    return cost_change(
        scope, counted_resources(scope, count, "?" if cheaper else CREDITS, None), cheaper, None, per
    )


@rule("cost_change", "{extra_resources} [{to_play}] [{per}]")
def surcharge(scope: Scope, letters: str, _: None, per: Amount | None) -> Change:
    return cost_change(scope, letters, False, None, per)


table("cost_change", {"nothing [{to_play}]": lambda who: CostChange(who, free=True)})
table(
    "cost_predicate",
    {
        "(be free | have no cost) [{to_play}] | [can | may] be (used | deployed) {for_free}": lambda who: (
            CostChange(who, free=True)
        )
    },
)
alias("cost_predicate", "[each | now] cost [you] {cost_change}")


@rule(
    "cost_predicate",
    "[each | now] cost [you] {cost_change} [,] [but] ([down] to a minimum of | (never | not | no) fewer"
    " than) ({number} [resource] | {icons})",
)
def with_a_minimum(scope: Scope, change: Change, count: int | None, letters: str) -> Change:
    return lambda who: replace(change(who), least=count or len(letters))


@rule("priced", "{description}")
def priced(scope: Scope, cards: Things) -> Things:
    if cards.source is None:
        speaks_of_any(scope, cards)
    scope.last_subject = cards
    return cards


@rule("clause", "{priced} {cost_predicate}")
def costs(scope: Scope, cards: Things, change: Change) -> Effects:
    if cards.source is THIS:
        scope.mentions.append(cards)
        return (Untimed(change(THIS)),)
    if cards.is_reference and cards.zone is Zone.HAND:
        return (Untimed(change(cards.selector)),)
    return (Untimed(change(_held(scope, cards))),)


def _held(scope: Scope, cards: Things) -> Selector:
    cards = bound_for_a_lane(cards)
    if scope.says("cost you") and cards.side is not Side.MINE:
        cards = owned_by(cards, ME)
    if cards.side is not Side.MINE and scope.says(*_FOR_EACH_PLAYER):
        raise Refusal("It is not clear what is counted.")  # The players may be those who pay.
    if holds(cards.tests, Targeting):
        raise Refusal("A price is settled before it is known what is targeted.")
    elsewhere = any(part.zone not in (None, Zone.HAND) for part in (cards, *cards.parts))
    if cards.source is not None or cards.count or elsewhere or not cards.kinds <= CARDS:
        raise Refusal("Only the cost of whole groups of cards in hand can change.")
    verbs = {token.word for token in scope.tokens[slice(*scope.span)]} & {"deploy", "use"}
    kinds: Kinds = {"deploy": DEPLOYED, "use": USES}[verbs.pop()] if len(verbs) == 1 else CARDS
    if not cards.kinds & kinds:
        raise Refusal("These cards are not played that way.")
    return _in_hand(cards, kinds).selector


def _in_hand(cards: Things, kinds: Kinds) -> Things:
    parts = tuple(_in_hand(part, kinds) for part in cards.parts)
    return cards.but(kinds=cards.kinds & kinds, zone=Zone.HAND, parts=parts, other=False)


@rule("clause", "{priced} cost {simple} {cost_change}")
def costs_them(scope: Scope, cards: Things, payer: Things, change: Change) -> Effects:
    return costs(scope, owned_by(cards, as_player(payer)), change)


@rule("step", "{priced} {duration} {cost_predicate}")
def costs_for_a_time(scope: Scope, cards: Things, span: Span, change: Change) -> Effects:
    """ "Ships you deploy this turn cost less"."""
    return timed(costs(scope, cards, change), span)


@rule("clause", "{priced} {cost_predicate} for {simple}")
def costs_for(scope: Scope, cards: Things, change: Change, payer: Things) -> Effects:
    if payer.one_by_one:
        raise Refusal("It is not clear what is counted.")
    return costs_them(scope, cards, payer, change)


@rule("clause", "(deploy | use) {priced} cost {simple} {cost_change}")
def playing_costs(scope: Scope, cards: Things, payer: Things, change: Change) -> Effects:
    return costs_them(scope, cards.any_one(), payer, change)


@rule("clause", "it cost {simple} {cost_change} to (deploy | use) {priced}")
def it_costs(scope: Scope, payer: Things, change: Change, cards: Things) -> Effects:
    return playing_costs(scope, cards, payer, change)


@rule("clause", "{simple} [must] pay {cost_change} (for | to (deploy | use)) {priced}")
def pays_more(scope: Scope, payer: Things, change: Change, cards: Things) -> Effects:
    return costs_them(scope, cards.any_one(), payer, change)


@rule("clause", "{lowering} the cost of {priced} by {price} [{per}]")
def changes_cost(scope: Scope, sign: int, cards: Things, letters: str, per: Amount | None) -> Effects:
    return costs(scope, cards, cost_change(scope, letters, sign < 0, None, per))


@rule(
    "clause",
    "the cost of {priced} be {lowered} by {price} [{per}]",
    "{possessor} cost be {lowered} by {price} [{per}]",
)
def cost_is_changed(scope: Scope, cards: Things, sign: int, letters: str, per: Amount | None) -> Effects:
    return changes_cost(scope, sign, cards, letters, per)


@rule("played_by", "{nominal} [that] {simple} (deploy | use | play | deploy or use | use or deploy)")
def played_by(scope: Scope, cards: Things, player: Things) -> Things:
    speaks_of_any(scope, cards)
    verbs = {token.word for token in scope.tokens[scope.span[1] - 3 : scope.span[1]]} & {"deploy", "use"}
    if cards.kinds == CARDS and len(verbs) == 1:
        cards = cards.but(kinds=DEPLOYED if "deploy" in verbs else USES)
    return owned_by(cards, as_player(player).any_one())


table("each_turn", {"[on | during | in] (each | every) turn | per turn | in a turn": frozenset()})
table("each_turn", {"(on | during | in) (each of your turns | your turn)": frozenset({Limit.YOUR_TURN})})
table("each_turn", {"(on | during | in) (each of their turns | their turn)": frozenset()})


@rule("clause", "the {ordinal} {played_by} {each_turn} {cost_predicate}")
def nth_costs(scope: Scope, nth: int, cards: Things, limits: frozenset[Limit], change: Change) -> Effects:
    if cards.kinds == CARDS and cards.side is Side.MINE:
        return _nth_card_costs(scope, nth, cards, limits, change)
    if not (cards.kinds <= DEPLOYED or cards.kinds <= USES):
        raise Refusal("It is not clear which cards are counted.")
    happening = Happening.DEPLOY if cards.kinds <= DEPLOYED else Happening.USE
    owner = cards.owner or ME
    if scope.says("their turn", "their turns"):
        cards = cards.but(owner=owner.where(Among(Players.ACTIVE)))
    if cards.owner and owner.selector in (OPPONENTS, EVERYONE) and not owner.plural:
        # Each player has a first card of their own.
        alike = Happened(Trigger(happening, cards.but(owner=None).selector))
        cards = cards.but(owner=cards.owner.where(OwnShare(alike, Comparison.EQUAL, nth - 1)))
        rules = (Untimed(change(_held(scope, cards))),)
        return (Meanwhile(YOUR_TURN, rules),) if limits else rules
    held = _held(scope, cards)
    condition: Condition = Compare(Happened(Trigger(happening, cards.selector)), Comparison.EQUAL, nth - 1)
    return (Meanwhile(AllOf((condition, YOUR_TURN)) if limits else condition, (Untimed(change(held)),)),)


def _nth_card_costs(
    scope: Scope, nth: int, cards: Things, limits: frozenset[Limit], change: Change
) -> Effects:
    """Cards of all types are counted together, and abilities are no cards."""
    deployed = Happened(Trigger(Happening.DEPLOY, cards.but(kinds=DEPLOYED).selector))
    used = Happened(Trigger(Happening.USE, cards.but(kinds=USES).where(IsCard()).selector))
    condition: Condition = Compare(Sum((deployed, used)), Comparison.EQUAL, nth - 1)
    rules = (Untimed(change(_held(scope, cards))),)
    return (Meanwhile(AllOf((condition, YOUR_TURN)) if limits else condition, rules),)


@rule("clause", "{possessor} {ordinal} {nominal} {each_turn} {cost_predicate}")
def their_nth_costs(
    scope: Scope, player: Things, nth: int, cards: Things, limits: frozenset[Limit], change: Change
) -> Effects:
    return nth_costs(scope, nth, played_by(scope, cards, player), limits, change)


@rule("clause", "you may (use | play) {this_text} {for_free}")
def may_be_used_for_free(scope: Scope, *_: object) -> Effects:
    if scope.card_type.stays_in_play:
        raise Refusal("It is not clear what this is a cost of.")
    return (Untimed(CostChange(THIS, free=True)),)


@rule(
    "clause",
    "the next [{number}] {played_by} [{duration}] {cost_predicate}",
    "your next [{number}] {your_cards} [{duration}] {cost_predicate}",
)
def next_costs(scope: Scope, count: int | None, cards: Things, span: Span | None, change: Change) -> Effects:
    if cards.owner and cards.owner.one_by_one:
        raise Refusal("For one of each player's, begin with “for each player” or “for each opponent”.")
    return (Lasting(change(_held(scope, cards)), *(span or Span(Duration.FOREVER)), uses=count or 1),)


@rule("clause", "{lowering} the cost of the next [{number}] {played_by} [{duration}] by {price}")
def changes_next_cost(
    scope: Scope, sign: int, count: int | None, cards: Things, span: Span | None, letters: str
) -> Effects:
    return next_costs(scope, count, cards, span, cost_change(scope, letters, sign < 0, None, None))


@rule("clause", "{possessor} next [{number}] {nominal} [{duration}] {cost_predicate}")
def their_next_costs(
    scope: Scope, player: Things, count: int | None, cards: Things, span: Span | None, change: Change
) -> Effects:
    return next_costs(scope, count, owned_by(cards, as_player(player).any_one()), span, change)


@rule("your_cards", "{nominal}")
def your_cards(scope: Scope, cards: Things) -> Things:
    speaks_of_any(scope, cards)
    return owned_by(cards, ME)


table("its_cost", {"pay (this {noun} 's | its) cost | pay (for | the cost of) this {noun}": None})


@rule(
    "body",
    "instead of {its_cost} [,] you may {sacrifice} [to (use | deploy) it]",
)
def instead_of_paying(scope: Scope, _: None, effects: Effects) -> Effects:
    return (InsteadOfPaying(effects),)


@rule(
    "body",
    "you may {sacrifice} (instead of {its_cost} | to (use | deploy) this {noun} {for_free})",
    "you may (use | deploy) this {noun_said} by {sacrifice} instead of {its_cost}",
)
def pays_otherwise(scope: Scope, *parts: Any) -> Effects:
    return (InsteadOfPaying(next(part for part in parts if isinstance(part, tuple))),)


table("noun_said", {"{noun} [{for_free}]": None})


@rule("sacrifice", "pay {price} [and {sacrifice}]")
def price_as_sacrifice(scope: Scope, letters: str, rest: Effects | None) -> Effects:
    if "instead" not in (token.word for token in scope.tokens) and scope.tokens[0].word != "as":
        raise Refusal("This does not say what the payment is for.")
    return (Pay(letters), *(rest or ()))


@rule(
    "ability_line",
    "you may {sacrifice} (as | when | while) you deploy this {noun} [, | [,] and] (it | this {noun})"
    " cost {price} fewer [{to_play}] [{per}]",
)
def discount_for(
    scope: Scope, effects: Effects, _: Things, __: Things | None, letters: str, ___: None, per: Amount | None
) -> Sentence:
    return permission(
        Zone.HAND, (Provided(effects, (Deploy(THIS, False, less=letters, times=times(1, per)),)),)
    )


@rule(
    "ability_line",
    "(as | when) you deploy this {noun} , you may {sacrifice} [, | [,] and] [if you do ,] (it | this"
    " {noun}) cost {price} fewer [{to_play}] [{per}]",
)
def discount_when(
    scope: Scope, _: Things, effects: Effects, __: Things | None, letters: str, ___: None, per: Amount | None
) -> Sentence:
    return discount_for(scope, effects, _, None, letters, None, per)


@rule("term_of_deploying", "it cost {price} fewer {to_play}")
def deployed_for_less(scope: Scope, letters: str, _: None) -> Term:
    return for_less(scope, letters)


table(
    "term_of_deploying",
    {"when you could use a action": lambda terms: terms._replace(limits=terms.limits or frozenset())},
)
