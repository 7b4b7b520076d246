"""Altering every event of a kind, said as a rule: “your ships lose 1 less durability”."""

from dataclasses import replace
from itertools import pairwise

from engine.abilities.ability import Ability, Duration, Effect, Effects
from engine.abilities.control import Grant, If
from engine.abilities.effects import (
    Adjust,
    Cancel,
    Redirect,
    SetDurability,
)
from engine.abilities.measures import Compare, Divided, StatOf, Sum, Tally, Times
from engine.abilities.selectors import (
    ACTIONS,
    SUBJECT,
    YOU,
    Amount,
    Comparison,
    KeywordName,
    Named,
    Stat,
)
from engine.abilities.triggers import Happening, Limit, Trigger, Way
from engine.text.grammar import keywords, occasions, provisos  # noqa: F401
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.durations import Span
from engine.text.grammar.prohibitions import Rule, cannot
from engine.text.grammar.replacements import change_loss, left_after
from engine.text.grammar.subjects import lasts_a_while, on_side
from engine.text.grammar.triggers import Event, Source, as_trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Always
from engine.text.postponing import of_the_former_event
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, Side, Things
from engine.text.tree import find
from engine.text.words import word_set

Losses = tuple[Trigger, ...]

_GREATER = word_set("more extra additional twice double doubled triple tripled increased raised")
_WEARING = Adjust(Sum((Tally.EVENT, Times(-1, Tally.SHIELD))))


def _always(scope: Scope, triggers: Losses, *effects: Effect) -> Effects:
    return (Always(Ability((effects,), triggers, optional=False, text=scope.words)),)


def _singled_out(scope: Scope, by: Source) -> Source:
    return by._replace(by=scope.singled_out(by.by)) if by.by and by.by.kinds <= DEPLOYED else by


def _increases(scope: Scope) -> bool:
    words = [token.word for token in scope.tokens[scope.span[0] :]]
    return any(word in _GREATER and after != "than" for word, after in pairwise([*words, ""]))


def _losses(scope: Scope, to: Things | None, by: "Source | None") -> Losses:
    to = to and scope.singled_out(on_side(to, Side.ENEMY if _increases(scope) else Side.MINE))
    event = Event(Happening.LOSS, to, by.by if by else None, how=by.how if by else None, would=True)
    return (as_trigger(scope, event),)


@rule(
    "all_losses",
    "[all | any | each | the] (durability loss | damage) ([that] {description} [would] (take | suffer |"
    " suffers) | [dealt | done | caused] to {description}) [(from | by) {source}]",
)
def losses_to(scope: Scope, first: Things | None, second: Things | None, by: "Source | None") -> Losses:
    return _losses(scope, first or second, by)


@rule(
    "all_losses",
    "[all | any | each | the] (durability loss | damage) ((caused | dealt) by | from) {source} [to"
    " {description}]",
    "[all | any | each] (durability loss | damage) [that] {source} [would] (cause | deal) [to {description}]",
)
def losses_from(scope: Scope, by: "Source", to: Things | None) -> Losses:
    return _losses(scope, to, _singled_out(scope, by))


@rule("clause", "{all_losses} {loss_fate}")
def losses_are_changed(scope: Scope, losses: Losses, left: Amount) -> Effects:
    return _always(scope, losses, Adjust(of_the_former_event(left)))


@rule("clause", "prevent {all_losses}")
def prevents_all(scope: Scope, losses: Losses) -> Effects:
    return _always(scope, losses, Adjust(0))


@rule("clause", "{lowering} {all_losses} by {scaled}")
def changes_all(scope: Scope, sign: int, losses: Losses, amount: Amount) -> Effects:
    return losses_are_changed(scope, losses, Sum((Tally.EVENT, times(sign, amount))))


@rule("clause", "{all_losses} ((be (dealt | redirected) | go) to | be (lost | taken) by) {things} [instead]")
def losses_go_to(scope: Scope, losses: Losses, things: Things) -> Effects:
    return _always(scope, losses, Redirect(of_the_former_event(things.one_victim())))


@rule("altered", "{change} (durability [loss] | damage)", "{change_after}")
def altered_by(scope: Scope, change: int) -> Amount:
    return Sum((Tally.EVENT, change))


@rule("altered", "{multiple} [as much | the] (durability [loss] | damage)")
def altered_times(scope: Scope, factor: int) -> Amount:
    return Times(factor, Tally.EVENT)


@rule("altered", "[only] half [as much | the] (durability [loss] | damage) {rounding}")
def altered_by_half(scope: Scope, round_up: bool) -> Amount:
    return Divided(Tally.EVENT, 2, round_up)


table("altered", {"no (durability [loss] | damage)": 0})


@rule(
    "clause",
    "{ruled} [only] (lose | take) {altered} (from | to) {source}",
    "{ruled} (lose | take) {altered} [{whenever_it_does}]",
)
def takes_altered(scope: Scope, to: Things, left: Amount, by: "Source | None") -> Effects:
    answered = Happening.LOSS in scope.happenings and to.source == SUBJECT and not scope.word_at(0)
    if answered or (scope.happenings and not lasts_a_while(scope)):
        raise Refusal("It is not clear what this is more or less than.")
    return _always(scope, _losses(scope, to, by), Adjust(left))


table(
    "whenever_it_does",
    {"(when | each time) (it | they) lose durability | from (all | any) (source | sources)": None},
)


@rule(
    "clause",
    "{ruled} [only] regain {altered} [(when | each time) (it | they) regain durability | from {source}]",
)
def regains_altered(scope: Scope, to: Things | None, left: Amount, by: Source | None = None) -> Effects:
    if scope.happenings and not lasts_a_while(scope):
        raise Refusal("It is not clear what this is more or less than.")
    to = to and scope.singled_out(on_side(to, Side.MINE if _increases(scope) else Side.ENEMY))
    repair = Event(Happening.REGAIN, to, by and by.by, how=by and by.how, would=True)
    return _always(scope, (as_trigger(scope, repair),), Adjust(left))


@rule("clause", "{ruled} {cannot} regain durability (from | through) {source} [(or | and) {source}]")
def cannot_regain_from(scope: Scope, to: Things, _: None, first: Source, second: Source | None) -> Effects:
    if second and (to.count or isinstance(to.source, Named)):
        raise Refusal("It is not clear which one is meant.")
    return tuple(rule for by in (first, second) if by for rule in regains_altered(scope, to, 0, by))


@rule(
    "clause",
    "[all | any | the] durability ([that] {description} [would] regain | regained by {description}) [from"
    " {source}] {loss_fate}",
)
def repairs_are_changed(
    scope: Scope, first: Things | None, second: Things | None, by: Source | None, left: Amount
) -> Effects:
    return regains_altered(scope, first or second, of_the_former_event(left), by)


@rule("clause", "{source} (restore | restores) {altered} [to {description}]")
def restores_altered(scope: Scope, by: Source, left: Amount, to: Things | None) -> Effects:
    return regains_altered(scope, to and to.but(count=None), left, _singled_out(scope, by))


@rule("clause", "{source} (cause | deal) {altered} [to {description}]")
def causes_altered(scope: Scope, by: "Source", left: Amount, to: Things | None) -> Effects:
    attacking = by.how is Way.ATTACK or (by.by and "attacking" in by.by.roles)
    if scope.happenings == {Happening.ATTACK} and attacking:
        return change_loss(scope, left)
    by = _singled_out(scope, by)
    victims = to if to is None or to.chooser else to.but(count=None)  # "To a base" is to any.
    return _always(scope, _losses(scope, victims, by), Adjust(left))


@rule("clause", "{source} cause {description} to lose {altered}")
def causes_to_lose_altered(scope: Scope, by: "Source", to: Things, left: Amount) -> Effects:
    return causes_altered(scope, by, left, to)


@rule("clause", "{ruled} {cannot} lose durability (from | to) {source}")
def cannot_lose_to(scope: Scope, to: Things, _: None, by: "Source") -> Effects:
    return _always(scope, _losses(scope, to, by), Adjust(0))


@rule(
    "clause",
    "{ruled} ({cannot} lose more than | can only lose [up to] | lose at most) {number} durability"
    " (from | to | in | per) ({source} | (a | any) (single | one) {one_source} | {one_source})",
)
def loses_at_most(scope: Scope, to: Things, _: None, most: int, *sources: Source | None) -> Effects:
    return _always(scope, _losses(scope, to, next(filter(None, sources))), Adjust(left_after(scope, most)))


@rule(
    "clause",
    "(no [single] {one_source} can | [a single] {source} {cannot}) (cause | make) {ruled} [to] lose more than"
    " {number} durability",
)
def causes_at_most(
    scope: Scope, one: Source | None, by: Source | None, _: None, to: Things, most: int
) -> Effects:
    return loses_at_most(scope, to, None, most, one, by)


@rule("clause", "{ruled} {cannot} (be reduced | fall | drop | go) below {number} durability")
@rule(
    "clause",
    "{ruled_possessor} durability {cannot} (be (reduced | lowered) | fall | drop | go) below {number}",
)
def keeps_at_least(scope: Scope, to: Things, _: None, least: int) -> Effects:
    if not least:
        raise Refusal("It is not clear what this limits.")
    spare = Sum((StatOf(Stat.DURABILITY, SUBJECT), -least))
    capped = If(Compare(Tally.EVENT, Comparison.MORE, spare), (Adjust(spare),))
    return _always(scope, _losses(scope, to, None), capped)


table("one_source", {"attack": Source(None, Way.ATTACK), "action": Source(Things(ACTIONS))})


@rule(
    "clause",
    "prevent the next {number} (durability [loss] | damage) [that] {description} would (lose | take |"
    " suffer) [{duration}]",
)
def prevents_the_next(scope: Scope, amount: int, to: Things, span: Span | None) -> Effects:
    if not amount:
        raise Refusal("This would prevent nothing.")
    shield = Ability(((_WEARING,),), _losses(scope, to, None), optional=False, text=scope.words)
    return (Grant(shield, *(span or Span(Duration.FOREVER)), uses=amount),)


@rule(
    "clause",
    "prevent the next (durability loss | loss of durability) [that] {description} would (take | suffer)"
    " [from {source}] [{duration}]",
)
def prevents_one_loss(scope: Scope, to: Things, by: Source | None, span: Span | None) -> Effects:
    shield = Ability(((Adjust(0),),), _losses(scope, to, by), optional=False, text=scope.words)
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
    losses = _losses(scope, to, None)
    return (Always(Ability(((_WEARING,),), losses, optional=False, text=scope.words, absorbs=amount)),)


@rule(
    "clause",
    "the first (durability loss | loss of durability) [that] {description} [would] (take | suffer) [from"
    " {source}] {every_turn} {loss_fate}",
)
def first_loss_is_changed(scope: Scope, to: Things, by: Source | None, _: None, left: Amount) -> Effects:
    if to.one_by_one:
        raise Refusal("This cannot be said of each of several.")
    (ward,) = find(losses_are_changed(scope, _losses(scope, to, by), left), Ability)
    return (Always(replace(ward, limits=frozenset({Limit.ONCE_PER_TURN}))),)


table("peeking", {"predict": Happening.PREDICT, "deny": Happening.DENY})


@rule("clause", "{simple} {cannot} {peeking} [or {peeking}]")
def cannot_peek(scope: Scope, who: Things, _: None, *peeks: Happening | None) -> Effects:
    if who.count:
        raise Refusal("It is not clear which player is meant.")
    triggers = tuple(Trigger(peek, actor=who.player(), would=True) for peek in peeks if peek)
    return _always(scope, triggers, Cancel())


@rule("clause", "you can not be denied", "(your opponents | opponents | players) {cannot} deny you")
def cannot_be_denied(scope: Scope, _: None = None) -> Effects:
    return _always(scope, (Trigger(Happening.DENY, YOU, would=True),), Cancel())


@rule(
    "predicate",
    "(skip | skips) (your | their) next draw [step | phase]",
    "do not draw [a card] at the beginning of (your | their) next turn",
)
def skips_a_draw(scope: Scope) -> Effects:
    drawing = Trigger(Happening.DRAW, actor=scope.subject.player(), how=Way.TURN_DRAW, would=True)
    return (
        Grant(
            Ability(((Cancel(),),), (drawing,), optional=False, text=scope.words), Duration.FOREVER, uses=1
        ),
    )


@rule(
    "predicate",
    "(skip | skips) (your | their) draw [{each_turn} | at the beginning of [each of] (your | their)"
    " (turn | turns)]",
    "{cannot} draw [a card] at the beginning of [each of] (your | their) (turn | turns)",
)
def skips_draws(scope: Scope, _: object) -> Effects:
    return _always(
        scope,
        (Trigger(Happening.DRAW, actor=scope.subject.player(), how=Way.TURN_DRAW, would=True),),
        Cancel(),
    )


@rule(
    "clause",
    "{ruled} (be (immune to | unaffected by | not affected by) | (ignore | ignores))"
    " {keyword_name} [(and | or) {keyword_name}] {of_losses}",
)
def is_immune_to(
    scope: Scope, to: Things, first: KeywordName, second: KeywordName | None, _: None
) -> Effects:
    harmful = (KeywordName.BOMBARD, KeywordName.SPREAD_SHOT, KeywordName.WEAKEN, KeywordName.RETALIATE)
    if not all(name in harmful for name in (first, second) if name):
        raise Refusal("This keyword causes no loss.")
    (losses,) = _losses(scope, to, None)
    return _always(scope, tuple(replace(losses, how=name) for name in (first, second) if name), Adjust(0))


table("of_losses", {"[(durability loss | damage)]": None})


@rule("clause", "{source} {cannot} destroy {ruled}")
def cannot_destroy(scope: Scope, by: Source, _: None, to: Things) -> Effects:
    return cannot_be_destroyed_by(scope, to, _singled_out(scope, by))


@rule("clause", "{source} {cannot} (cause | make) {ruled} [to] lose durability")
def cannot_harm(scope: Scope, by: Source, _: None, to: Things) -> Effects:
    return cannot_lose_to(scope, to, None, _singled_out(scope, by))


@rule("clause", "{ruled} can not be destroyed [by {source}]")
def cannot_be_destroyed_by(scope: Scope, to: Things, by: Source | None) -> Effects:
    to = on_side(to, Side.MINE)
    event = Event(Happening.DESTROY, scope.singled_out(to), by and by.by, how=by and by.how, would=True)
    if not to.kinds <= DEPLOYED:
        raise Refusal("Say that you do not lose the game from your base being destroyed.")
    return _always(scope, (as_trigger(scope, event),), Cancel())


@rule("clause", "{description} be deployed with {change} durability")
def arrives_with(scope: Scope, cards: Things, change: int) -> Effects:
    if change > 0:
        raise Refusal("Say that they have extra maximum durability.")
    arrival = as_trigger(scope, Event(Happening.DEPLOY, cards))
    return _always(scope, (arrival,), SetDurability(SUBJECT, Sum((StatOf(Stat.DURABILITY), change))))


@rule("clause", "{description} be deployed with half [of] (its | their) [maximum] durability {rounding}")
def arrives_with_half(scope: Scope, cards: Things, round_up: bool) -> Effects:
    arrival = as_trigger(scope, Event(Happening.DEPLOY, cards))
    return _always(
        scope, (arrival,), SetDurability(SUBJECT, Divided(StatOf(Stat.MAX_DURABILITY), 2, round_up))
    )


@rule("predicate", "{cannot} {forbidden_list} [,] (or | nor) be destroyed")
@rule("predicate", "{cannot} be destroyed (, | [,] (or | nor)) {forbidden_list}")
def nor_be_destroyed(scope: Scope, _: None, forbidden: Rule) -> Effects:
    return cannot(scope, None, forbidden) + cannot_be_destroyed_by(scope, scope.subject, None)


@rule("all_losses", "[all | any] durability [that] {description} [would] lose [(from | to) {source}]")
def all_lost(scope: Scope, to: Things, by: Source | None) -> Losses:
    return _losses(scope, to, by)
