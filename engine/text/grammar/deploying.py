"""Deploying by an effect, permissions to deploy, and where a card must go."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any, NamedTuple

from engine.abilities.ability import Effects
from engine.abilities.circumstances import DeployedFrom
from engine.abilities.compiled import walk
from engine.abilities.effects import Deploy, SetDurability
from engine.abilities.measures import Compare, Divided, Exists, Happened, StatOf, Unless
from engine.abilities.selectors import (
    CARDS,
    SHIPS,
    STRUCTURES,
    THIS,
    THIS_IN_SCRAP,
    YOU,
    Adjacent,
    Ahead,
    Amount,
    Behind,
    Comparison,
    Condition,
    Facing,
    Occupant,
    OfKind,
    Selector,
    Stat,
    Test,
    This,
    Where,
    Zone,
)
from engine.abilities.statics import MustDeploy
from engine.abilities.triggers import Happening, Limit, Trigger
from engine.cards import CardType
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.headings import Sentence
from engine.text.grammar.nouns import owned_by
from engine.text.grammar.references import is_it
from engine.text.parser import Refusal
from engine.text.placeholders import Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ME, Side, Things
from engine.text.words import RESOURCE


class Terms(NamedTuple):
    """How a card is to be deployed."""

    deploy: Deploy = Deploy(THIS, free=False)
    zone: Zone | None = None
    durability: Amount | None = None
    limits: frozenset[Limit] | None = None
    condition: Condition | None = None

    def changed(self, **changes: Any) -> "Terms":
        return self._replace(deploy=replace(self.deploy, **changes))


Term = Callable[[Terms], Terms]

table("for_free", {"for free [[,] {without_paying}] | [,] {without_paying} | at no cost": True})
table("without_paying", {"without pay (its | their) [resource] (cost | price)": True})
table(
    "term_of_deploying",
    {
        "{for_free}": lambda terms: terms.changed(free=True),
        "([by] pay | for) (its | their) [normal | usual | full] cost | as (if | though) (it | they) was"
        " in your hand": lambda terms: terms,
        "(in | into | to) (a | one of your) (empty | free) [{noun}] slot [of yours]": lambda terms: (
            terms.changed(empty_slot=True)
        ),
        "(in | into | to) (empty | free) [{noun}] slot": lambda terms: terms.changed(empty_slot=True),
        "from your scrap pile": lambda terms: terms._replace(zone=Zone.SCRAP),
        "from your hand": lambda terms: terms._replace(zone=Zone.HAND),
        "[at] any time [that] you could use a action | at any time | as (if | though) it was a"
        " action": lambda terms: terms._replace(limits=terms.limits or frozenset()),
    },
)


@rule(
    "term_of_deploying",
    "([by] pay | for) {price} (on top of | in addition to | more than) (its | their) cost",
    "([by] pay | for) {extra_resources}",
    "[by] pay (its | their) cost plus {price}",
)
def for_more(scope: Scope, letters: str) -> Term:
    return lambda terms: terms.changed(more=letters)


@rule(
    "term_of_deploying",
    "([by] pay | for) {price} fewer [than (its | their) cost]",
    "[by] pay (its | their) cost (minus | reduced by) {price}",
    "it cost {price} fewer",
)
def for_less(scope: Scope, letters: str) -> Term:
    return lambda terms: terms.changed(less=letters)


@rule("term_of_deploying", "([by] pay | for) {price} instead of (its | their) cost")
def for_other_price(scope: Scope, letters: str) -> Term:
    return lambda terms: terms.changed(free=True, more=letters)


@rule(
    "former_slot",
    "the slot [that] {simple} (occupied | left | was in | vacated)",
    "{possessor} [former | empty] (slot | place)",
    "[the] place of {simple}",
)
def former_slot(scope: Scope, things: Things) -> Selector:
    """Never the slot of the card that is being deployed."""
    was_there = scope.latest(lambda m: m.kinds <= DEPLOYED and (m.gone or "sent" in m.roles))
    return things.selector if things.source is THIS or was_there is None else was_there.selector


@rule("former_slot", "(that | the same | the (freed | vacated)) slot")
def that_slot(scope: Scope) -> Selector:
    return scope.recall(lambda m: m.kinds <= DEPLOYED and (m.gone or "sent" in m.roles)).selector


@rule("term_of_deploying", "(in | into | to) {former_slot}")
def in_slot(scope: Scope, mark: Selector) -> Term:
    return lambda terms: terms.changed(slot_of=mark)


@rule("term_of_deploying", "with [only] {number} durability [left | remaining]")
def with_durability(scope: Scope, amount: Amount) -> Term:
    return lambda terms: terms._replace(durability=amount)


@rule("term_of_deploying", "with half [of] its [maximum] durability {rounding}")
def with_half_durability(scope: Scope, round_up: bool) -> Term:
    return with_durability(scope, Divided(StatOf(Stat.MAX_DURABILITY), 2, round_up))


@rule("term_of_deploying", "{limit}")
def at_times(scope: Scope, limits: set[Limit]) -> Term:
    return lambda terms: terms._replace(limits=(terms.limits or frozenset()) | limits)


@rule(
    "term_of_deploying",
    "([even] (on | during) (turns | a turn | the turn) [(during | in | on) that | when | where] you | [even]"
    " (after | if) [you [have]])"
    " (chose to draw | choose to draw | drew | draw | drawn) a second card [this turn]",
)
def after_second_draw(scope: Scope) -> Term:
    drew = Compare(Happened(Trigger(Happening.SECOND_DRAW, actor=YOU)), Comparison.AT_LEAST, 1)
    return lambda terms: terms._replace(limits=frozenset({Limit.MAIN_PHASE}), condition=drew)


@rule("terms", "[,] [and] {term_of_deploying} [{terms}]")
def terms_in_turn(scope: Scope, first: Term, rest: Term | None) -> Term:
    return (lambda terms: rest(first(terms))) if rest else first


def _deploying(scope: Scope, things: Things, terms: Terms) -> Effects:
    if terms.zone and things.source is None:
        things = owned_by(things.but(zone=terms.zone), ME)
    if things.kinds == CARDS and things.count:
        things = things.where(OfKind(DEPLOYED))
    scope.refuse_if_among_revealed(things)
    things = scope.pick(things, Zone.HAND)
    if (things.in_play and not things.gone) or things.zone is Zone.REMOVED or not things.kinds & DEPLOYED:
        raise Refusal("Only a ship or structure that is not in play can be deployed.")
    if things.side is not scope.subject.side:
        raise Refusal("A player deploys only their own cards.")
    scope.note(things, "deployed", zone=Zone.IN_PLAY, gone=False, kinds=things.kinds & DEPLOYED)
    scope.facts |= {"deployed"}
    deploy = replace(terms.deploy, what=things.selector)
    return (
        (deploy,)
        if terms.durability is None
        else (deploy, SetDurability(scope.mentions[-1].selector, terms.durability))
    )


@rule("predicate", "deploy {description} [again] [{terms}]")
def deploys(scope: Scope, things: Things, term: Term | None) -> Effects:
    terms = term(Terms()) if term else Terms()
    if terms.limits is not None:
        raise Refusal("This happens at once, so it has no time of its own.")
    is_this = things.source in (THIS, THIS_IN_SCRAP)
    before = [token.word for token in scope.tokens[: scope.span[0]]]
    if before[-2:] == [RESOURCE, "to"] and not (terms.deploy.free or scope.says("cost", "pay", "for")):
        if not is_this:
            raise Refusal("It is not clear how much is meant.")  # Instead of its cost, or on top of it.
        terms = terms.changed(free=True)
    if things.source is THIS and terms.zone is Zone.HAND and scope.happenings:
        if scope.would or THIS in walk(scope.triggers):
            raise Refusal("A card's text does not work from where it then is.")
        scope.facts |= {"in hand"}
        scope.mentions.append(things)
        things = things.but(zone=Zone.HAND)
    return _deploying(scope, things, terms)


def permission(
    zone: Zone, effects: Effects, limits: frozenset[Limit] | None = None, condition: Condition | None = None
) -> Sentence:
    """Unless it says when, it is used when a card could be deployed."""
    if limits is None or limits == {Limit.ONCE_PER_TURN}:
        limits = (limits or frozenset()) | {Limit.WHEN_DEPLOYING}
    return Sentence(effects, limits=limits, condition=condition, permission=zone)


@rule(
    "permit",
    "you may deploy {description} [{terms}] [[,] (if | as long as | while) {condition}]",
    "{description} (can | may) be deployed {terms} [[,] (if | as long as | while) {condition}]",
)
def may_deploy(scope: Scope, things: Things, term: Term | None, condition: Condition | None) -> Sentence:
    terms = term(Terms()) if term else Terms()
    if things.source == THIS_IN_SCRAP:
        things, terms = scope.this, terms._replace(zone=Zone.SCRAP)
    if things.source is THIS:
        zone = terms.zone or Zone.HAND
        scope.mentions.append(things)
        return permission(
            zone, _deploying(scope, things.but(zone=zone), terms), terms.limits, condition or terms.condition
        )
    if condition and scope.says("if it", "as it", "while it") and THIS in walk(condition):
        return _may_deploy_if(scope, things, terms, condition)
    if things.count and terms.limits is None and scope.span[0] == 0:
        raise Refusal("Nothing says when this happens.")
    limits = (
        (terms.limits or frozenset()) | {Limit.ONCE_PER_TURN}
        if things.count and terms.condition
        else terms.limits
    )
    things.refuse_count()
    effects = _deploying(scope, things.but(count=1, many=False, plural=False), terms)
    return permission(Zone.IN_PLAY, effects, limits, condition or terms.condition)


@rule("permit", "you may pay {price} [{limit}] to deploy {description} [{terms}]")
def may_pay_to_deploy(
    scope: Scope, letters: str, limits: set[Limit] | None, things: Things, term: Term | None
) -> Sentence:
    """A card that names a price for deploying itself names all of it."""
    terms = term(Terms()) if term else Terms()
    if things.source not in (THIS, THIS_IN_SCRAP) or scope.says("cost", "for", "by pay"):
        raise Refusal("It is not clear how much is meant.")
    terms = at_times(scope, limits)(terms) if limits else terms
    return may_deploy(scope, things, lambda _: terms.changed(free=True, more=letters), None)


def _may_deploy_if(scope: Scope, things: Things, terms: Terms, condition: Condition) -> Sentence:
    """In "you may deploy the top card of your arsenal if it is a ship", "it" is not this card."""
    match condition:
        case Exists(Where(This(), tests)):
            return may_deploy(scope, things.where(*tests), lambda _: terms, None)
    raise Refusal("It is not clear which card is meant.")


alias("ability_line", "{permit}")


@rule("ability_line", "{restrictions} [,] {permit}")
def limited_permit(scope: Scope, restriction: Sentence, permit: Sentence) -> Sentence:
    return restriction.then(permit)


@rule("ability_line", "(if | while | as long as) {condition} [,] {permit}")
def conditional_permit(scope: Scope, condition: Condition, permit: Sentence) -> Sentence:
    return Sentence(condition=condition).then(permit)


@rule("slot_place", "behind {description}")
def behind_a_ship(scope: Scope, ship: Things) -> Condition:
    if scope.card_type is not CardType.STRUCTURE or ship.kinds != SHIPS or ship.side is Side.ENEMY:
        raise Refusal("Only a structure stands behind a ship, on its own side.")
    return _there(Ahead(), ship)


@rule("slot_place", "(in front of | face | opposite | across from) {description}")
def before_a_card(scope: Scope, card: Things) -> Condition:
    own = card.side is not Side.ENEMY and card.kinds == STRUCTURES and scope.card_type is CardType.SHIP
    return _there(Behind(STRUCTURES) if own else Facing(card.kinds, all=True), card)


@rule("slot_place", "(next to | adjacent to | beside) {description}")
def beside_a_card(scope: Scope, card: Things) -> Condition:
    return _there(Adjacent(card.kinds), card)


@rule("slot_place", "(by replace | in place of | on top of | over | to replace) {description}")
def replacing(scope: Scope, card: Things) -> Condition:
    return _there(Occupant(), card)


def _there(place: Selector, card: Things) -> Condition:
    card.refuse_count()
    if card.source is not None or not card.kinds <= DEPLOYED:
        raise Refusal("Nothing of this kind can be there.")
    return Exists(Where(place, card.tests) if card.tests else place)


table("slot_place", {"(in | into) a (empty | free) [{noun}] slot": Unless(Exists(Occupant()))})
alias("slot_place", "if {condition}")


@rule(
    "clause",
    "[you (must | can only | may only)] [only] deploy this (ship | structure | card) [only] {slot_place}",
    "this (ship | structure | card) (must | (can | may) only) be deployed {slot_place}",
    "this (ship | structure | card) can not be deployed unless {condition}",
)
def must_deploy(scope: Scope, condition: Condition) -> Effects:
    scope.this.deployed()
    return (Untimed(MustDeploy(THIS, condition)),)


@rule(
    "clause",
    "(this (ship | structure | card) can not be deployed | you can not deploy this (ship | structure |"
    " card)) {slot_place}",
)
def must_not_deploy(scope: Scope, condition: Condition) -> Effects:
    return must_deploy(scope, Unless(condition))


@rule(
    "question",
    "(it | this (ship | structure)) (replace | replaced | (be | was) deployed in place of) {description}",
)
def replaces(scope: Scope, card: Things) -> Condition:
    if scope.happenings:
        return Compare(
            Happened(Trigger(Happening.REPLACE, scope.locate(card).selector, THIS)), Comparison.AT_LEAST, 1
        )
    return replacing(scope, card)


@rule("question", "(it be deployed | you deploy it) {slot_place}")
def is_deployed_there(scope: Scope, condition: Condition) -> Condition:
    return condition


@rule("property", "(be | was) deployed from (your | their | its owner 's | a | the) {pile}")
def deployed_from(scope: Scope, zone: Zone) -> Test:
    return DeployedFrom(zone)


@rule(
    "term_of_deploying",
    "in {possessor} lane",
    "[(in | into) the (slot | lane)] (face | in front of | behind | opposite | across from) {simple}",
)
def in_its_lane(scope: Scope, mark: Things) -> Term:
    return in_slot(scope, mark.deployed().selector)


table(
    "head",
    {
        "this {noun} (from | in) your scrap pile": Things(
            CARDS, THIS_IN_SCRAP, zone=Zone.SCRAP, side=Side.MINE
        )
    },
)


@rule("question", "(this {noun} | it) be in your scrap pile")
def is_in_your_scrap_pile(scope: Scope, _: Things | None) -> Condition:
    if scope.tokens[scope.span[0]].word == "it" and scope.recall(is_it).source is not THIS:
        raise Refusal("This cannot be asked.")
    scope.mentions.append(scope.this.but(zone=Zone.SCRAP))
    return Exists(THIS_IN_SCRAP)
