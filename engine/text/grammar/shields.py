"""Wards that wear out: the next, or each turn's first, loss or durability or attack."""

from dataclasses import replace

from engine.abilities.ability import Ability, Duration, Effect, Effects
from engine.abilities.control import Grant
from engine.abilities.effects import Adjust, Fail, PreventLoss
from engine.abilities.measures import Sum, Tally, Times
from engine.abilities.selectors import CAUSE, SHIPS, Amount, Condition
from engine.abilities.triggers import Happening, Limit, Trigger, Way
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.clauses import choices_first
from engine.text.grammar.durations import Span, timed
from engine.text.grammar.subjects import ANY_ONE, always, increases, losses_of, on_side
from engine.text.grammar.triggers import Source
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Meanwhile, Untimed
from engine.text.postponing import of_the_former_event
from engine.text.scope import Scope
from engine.text.things import Side, Things
from engine.text.tree import find, substitute

_WEARING = Adjust(Sum((Tally.EVENT, Times(-1, Tally.SHIELD))))


@rule(
    "clause",
    "prevent the next {number} (durability [loss] | damage) [that] {description} would (lose | take |"
    " suffer) [{duration}]",
)
def prevents_the_next(scope: Scope, amount: int, to: Things, span: Span | None) -> Effects:
    if not amount:
        raise Refusal("This would prevent nothing.")
    shield = Ability(((_WEARING,),), losses_of(scope, to, None), optional=False, text=scope.words)
    return (Grant(shield, *(span or Span(Duration.FOREVER)), uses=amount),)


@rule(
    "clause",
    "prevent the next (durability loss | loss of durability) [that] {description} would (take | suffer)"
    " [from {source}] [{duration}]",
)
@rule(
    "clause",
    "the next (durability loss | loss of durability) [that] {description} [would] (take | suffer | suffers)"
    " [from {source}] [{duration}] {loss_fate}",
)
def alters_one_loss(
    scope: Scope, to: Things, by: Source | None, span: Span | None, left: Amount = 0
) -> Effects:
    altered = ((Adjust(of_the_former_event(left)),),)
    shield = Ability(altered, losses_of(scope, to, by), optional=False, text=scope.words)
    return (Grant(shield, *(span or Span(Duration.FOREVER)), uses=1),)


alias(
    "suffered_by",
    "[point of] (durability [loss] | damage) [that] {description} [would] (lose | take | suffer | suffers)",
    "[point of] (durability [loss] | damage) [[that would be] (dealt | done | caused)] to {description}",
    "[point of] durability [that would be] lost by {description}",
)
table("every_turn", {"[on | during | in] (each | every) turn | per turn": None})


@rule(
    "clause",
    "(prevent | ignore) the first {number} {suffered_by} {every_turn}",
    "the first {number} {suffered_by} {every_turn} be (prevented | ignored)",
)
def prevents_the_first(scope: Scope, amount: int, to: Things, _: None = None) -> Effects:
    if not amount:
        raise Refusal("This would prevent nothing.")
    if to.one_by_one or to.count:
        raise Refusal("This cannot be said of each of several.")
    losses = losses_of(scope, to, None)
    return (Always(Ability(((_WEARING,),), losses, optional=False, text=scope.words, absorbs=amount)),)


@rule(
    "clause",
    "the first (durability loss | loss of durability) [that] {description} [would] (take | suffer) [from"
    " {source}] {every_turn} {loss_fate}",
)
def first_loss_is_changed(scope: Scope, to: Things, by: Source | None, _: None, left: Amount) -> Effects:
    if to.one_by_one:
        raise Refusal("This cannot be said of each of several.")
    (ward,) = find(always(scope, losses_of(scope, to, by), Adjust(of_the_former_event(left))), Ability)
    return (Always(replace(ward, limits=frozenset({Limit.ONCE_PER_TURN}))),)


@rule("next_attack", "{picked_possessor} next attack [{duration}]")
def next_attack(scope: Scope, ships: Things, span: Span | None) -> tuple[tuple[Trigger, ...], Span]:
    if ships.many:
        raise Refusal("This cannot be said of each of several.")
    ships = Things(SHIPS, owner=ships) if ships.is_player else on_side(ships, Side.ANY).deployed(SHIPS)
    return (Trigger(Happening.ATTACK, cause=ships.selector),), span or Span(Duration.FOREVER)


def _at_the_attack(scope: Scope, attack: tuple[tuple[Trigger, ...], Span], *steps: Effect) -> Effects:
    triggers, span = attack
    return (Grant(Ability((steps,), triggers, optional=False, text=scope.words), *span, uses=1),)


@rule("clause", "{next_attack} (cause | deal) {altered}")
def next_attack_causes(scope: Scope, attack: tuple[tuple[Trigger, ...], Span], left: Amount) -> Effects:
    """Less is said of all its losses, and more only of its hit."""
    if not increases(scope):
        return _at_the_attack(scope, attack, PreventLoss(CAUSE, left))
    (attacking,), span = attack
    hit = Trigger(Happening.LOSS, cause=attacking.cause, how=Way.ATTACK, would=True)
    return _at_the_attack(scope, ((hit,), span), Adjust(left))


@rule("predicate", "(skip | skips) its next attack [{duration}]")
def skips_an_attack(scope: Scope, span: Span | None) -> Effects:
    return _at_the_attack(scope, next_attack(scope, on_side(scope.subject, Side.ENEMY), span), Fail(CAUSE))


@rule("guarded", "{clause} (for | during | on) its next attack [{duration}]")
def for_the_next_attack(scope: Scope, effects: Effects, span: Span | None) -> Effects:
    ship, rules = scope.last_subject, list(find(effects, Untimed))
    if ship is None or ship.is_player or not rules or len(rules) != len(effects):
        raise Refusal("This happens at once, so it cannot last.")
    choices, effects = choices_first(effects, ship.selector)
    if any(each.rule.who != ship.selector for each in find(effects, Untimed)):
        raise Refusal("It is not clear which attack is meant.")
    steps = timed(of_the_former_event(substitute(effects, ship.selector, ANY_ONE)), Span(Duration.RESOLUTION))
    return (
        *choices,
        *_at_the_attack(scope, next_attack(scope, ship, span), *substitute(steps, ANY_ONE, CAUSE)),
    )


@rule(
    "clause",
    "(prevent | ignore) the first {number} {suffered_by} {whose_turns}",
    "the first {number} {suffered_by} {whose_turns} be (prevented | ignored)",
)
def prevents_the_first_on(scope: Scope, amount: int, to: Things, turns: Condition) -> Effects:
    if not scope.card_type.stays_in_play or scope.happenings:
        raise Refusal("It is not clear whose turn is meant.")
    return (Meanwhile(turns, prevents_the_first(scope, amount, to)),)
