"""Altering every event of a kind, said as a rule: “your ships lose 1 less durability”."""

from dataclasses import replace

from engine.abilities.ability import Ability, Duration, Effects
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
from engine.abilities.triggers import Happening, Trigger, Way
from engine.text.grammar.amounts import Bound, times
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.prohibitions import Rule, cannot
from engine.text.grammar.replacements import change_loss, left_after
from engine.text.grammar.subjects import (
    Losses,
    always,
    increases,
    lasts_a_while,
    losses_of,
    on_side,
    singled_out,
)
from engine.text.grammar.triggers import Event, Source, as_trigger
from engine.text.parser import Refusal
from engine.text.postponing import of_the_former_event
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, USES, Side, Things


@rule(
    "all_losses",
    "[all | any | each | the] (durability loss | damage) ([that] {description} [would] (take | suffer |"
    " suffers) | [dealt | done | caused] to {description}) [(from | by) {source}]",
)
def losses_to(scope: Scope, first: Things | None, second: Things | None, by: "Source | None") -> Losses:
    return losses_of(scope, first or second, by)


@rule(
    "all_losses",
    "[all | any | each | the] (durability loss | damage) ((caused | dealt) by | from) {source} [to"
    " {description}]",
    "[all | any | each] (durability loss | damage) [that] {source} [would] (cause | deal) [to {description}]",
)
def losses_from(scope: Scope, by: "Source", to: Things | None) -> Losses:
    return losses_of(scope, to, singled_out(scope, by))


@rule("clause", "{all_losses} {loss_fate}")
def losses_are_changed(scope: Scope, losses: Losses, left: Amount) -> Effects:
    return always(scope, losses, Adjust(of_the_former_event(left)))


@rule("clause", "prevent {all_losses}")
def prevents_all(scope: Scope, losses: Losses) -> Effects:
    return always(scope, losses, Adjust(0))


@rule("clause", "{lowering} {all_losses} by {scaled}")
def changes_all(scope: Scope, sign: int, losses: Losses, amount: Amount) -> Effects:
    return losses_are_changed(scope, losses, Sum((Tally.EVENT, times(sign, amount))))


@rule("clause", "{all_losses} ((be (dealt | redirected) | go) to | be (lost | taken) by) {things} [instead]")
def losses_go_to(scope: Scope, losses: Losses, things: Things) -> Effects:
    return always(scope, losses, Redirect(of_the_former_event(things.one_victim())))


@rule("altered", "{change} (durability [loss] | damage) [{per}]", "{change_after} [{per}]")
def altered_by(scope: Scope, change: int, per: Amount | None) -> Amount:
    return Sum((Tally.EVENT, times(change, of_the_former_event(per))))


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
    return always(scope, losses_of(scope, to, by), Adjust(left))


@rule("clause", "{ruled} (lose | take) {change} (durability [loss] | damage) from {source} {per}")
def takes_altered_for_each(scope: Scope, to: Things, change: int, by: Source, per: Amount) -> Effects:
    return takes_altered(scope, to, altered_by(scope, change, per), by)


table(
    "whenever_it_does",
    {"(when | each time) (it | they) lose durability | from (all | any) (source | sources)": None},
)
alias("whenever_it_does", "(when | each time) (it | they) lose durability (from | to) {source}")


@rule(
    "clause",
    "{ruled} [only] regain {altered} [(when | each time) (it | they) regain durability | from {source}]",
)
def regains_altered(scope: Scope, to: Things | None, left: Amount, by: Source | None = None) -> Effects:
    if scope.happenings and not lasts_a_while(scope):
        raise Refusal("It is not clear what this is more or less than.")
    to = to and scope.singled_out(on_side(to, Side.MINE if increases(scope) else Side.ENEMY))
    repair = Event(Happening.REGAIN, to, by and by.by, how=by and by.how, would=True)
    return always(scope, (as_trigger(scope, repair),), Adjust(left))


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
    return regains_altered(scope, to and to.any_one(), left, singled_out(scope, by))


@rule("clause", "{source} (cause | deal) {altered} [to {description}]")
def causes_altered(scope: Scope, by: "Source", left: Amount, to: Things | None) -> Effects:
    attacking = by.how is Way.ATTACK or (by.by and "attacking" in by.by.roles)
    if scope.happenings == {Happening.ATTACK} and attacking:
        return change_loss(scope, left)
    by = singled_out(scope, by)
    victims = to if to is None or to.chooser else to.any_one()  # "To a base" is to any.
    return always(scope, losses_of(scope, victims, by), Adjust(left))


@rule("clause", "{source} (against | on) {description} (cause | deal) {altered}")
def attacks_cause_altered(scope: Scope, by: Source, to: Things, left: Amount) -> Effects:
    if by.how is not Way.ATTACK or scope.happenings == {Happening.ATTACK}:
        raise Refusal("It is not clear which attack is meant.")
    return causes_altered(scope, by, left, to)


@rule("clause", "{source} cause {description} to lose {altered}")
def causes_to_lose_altered(scope: Scope, by: "Source", to: Things, left: Amount) -> Effects:
    return causes_altered(scope, by, left, to)


@rule("clause", "{ruled} {cannot} lose durability (from | to) {source}")
def cannot_lose_to(scope: Scope, to: Things, _: None, by: "Source") -> Effects:
    return always(scope, losses_of(scope, to, by), Adjust(0))


@rule(
    "clause",
    "{ruled} ({cannot} lose more than | can only lose [up to] | lose at most) {number} durability"
    " (from | to | in | per) ({source} | (a | any) (single | one) {one_source} | {one_source})",
)
def loses_at_most(scope: Scope, to: Things, _: None, most: int, *sources: Source | None) -> Effects:
    by = next(filter(None, sources))
    if by.by and by.by.kinds <= USES:
        raise Refusal("It is not clear what this limits.")  # One action may cause several losses.
    return always(scope, losses_of(scope, to, by), Adjust(left_after(scope, most)))


@rule(
    "clause",
    "(no [single] {one_source} can | [a single] {source} {cannot}) (cause | make) {ruled} [to] lose more than"
    " {number} durability [each | at (once | a time)]",
)
def causes_at_most(
    scope: Scope, one: Source | None, by: Source | None, _: None, to: Things, most: int
) -> Effects:
    return loses_at_most(scope, to, None, most, one, by)


@rule(
    "clause",
    "{ruled} {cannot} (be reduced | fall | drop | go) below {number} durability [(by | from) {source}]",
)
@rule(
    "clause",
    "{ruled_possessor} durability {cannot} (be (reduced | lowered) | fall | drop | go) below {number} [(by"
    " | from) {source}]",
)
def keeps_at_least(scope: Scope, to: Things, _: None, least: int, by: Source | None) -> Effects:
    if not least:
        raise Refusal("It is not clear what this limits.")
    spare = Sum((StatOf(Stat.DURABILITY, SUBJECT), -least))
    capped = If(Compare(Tally.EVENT, Comparison.MORE, spare), (Adjust(spare),))
    return always(scope, losses_of(scope, to, by), capped)


table("one_source", {"attack": Source(None, Way.ATTACK), "action": Source(Things(ACTIONS))})


table("peeking", {"predict": Happening.PREDICT, "deny": Happening.DENY})


@rule("clause", "{simple} {cannot} {peeking} [or {peeking}]")
def cannot_peek(scope: Scope, who: Things, _: None, *peeks: Happening | None) -> Effects:
    if who.count:
        raise Refusal("It is not clear which player is meant.")
    triggers = tuple(Trigger(peek, actor=who.player(), would=True) for peek in peeks if peek)
    return always(scope, triggers, Cancel())


@rule("clause", "you can not be denied", "(your opponents | opponents | players) {cannot} deny you")
def cannot_be_denied(scope: Scope, _: None = None) -> Effects:
    return always(scope, (Trigger(Happening.DENY, YOU, would=True),), Cancel())


@rule(
    "predicate",
    "(skip | skips) (your | their) next draw [step | phase]",
    "do not draw [a card] at the beginning of (your | their) next turn",
)
def skips_a_draw(scope: Scope) -> Effects:
    drawing = Trigger(Happening.DRAW, actor=scope.own_player(), how=Way.TURN_DRAW, would=True)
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
    return always(
        scope,
        (Trigger(Happening.DRAW, actor=scope.own_player(), how=Way.TURN_DRAW, would=True),),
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
    (losses,) = losses_of(scope, to, None)
    return always(scope, tuple(replace(losses, how=name) for name in (first, second) if name), Adjust(0))


table("of_losses", {"[(durability loss | damage)]": None})


@rule("clause", "{source} {cannot} destroy {ruled}")
def cannot_destroy(scope: Scope, by: Source, _: None, to: Things) -> Effects:
    return cannot_be_destroyed_by(scope, to, singled_out(scope, by))


@rule("clause", "{source} {cannot} (cause | make) {ruled} [to] lose durability")
def cannot_harm(scope: Scope, by: Source, _: None, to: Things) -> Effects:
    return cannot_lose_to(scope, to, None, singled_out(scope, by))


@rule("clause", "{ruled} can not be destroyed [by {source}]")
def cannot_be_destroyed_by(scope: Scope, to: Things, by: Source | None) -> Effects:
    to = on_side(to, Side.MINE)
    event = Event(Happening.DESTROY, scope.singled_out(to), by and by.by, how=by and by.how, would=True)
    if not to.kinds <= DEPLOYED:
        raise Refusal("Say that you do not lose the game from your base being destroyed.")
    return always(scope, (as_trigger(scope, event),), Cancel())


@rule("clause", "{description} be deployed with {change} durability")
def arrives_with(scope: Scope, cards: Things, change: int) -> Effects:
    if change > 0:
        raise Refusal("Say that they have extra maximum durability.")
    return _on_arrival(scope, cards, Sum((StatOf(Stat.DURABILITY), change)))


def _on_arrival(scope: Scope, cards: Things, level: Amount) -> Effects:
    if scope.happenings == {Happening.DEPLOY} and cards.source == SUBJECT:
        return (SetDurability(SUBJECT, level),)
    return always(scope, (as_trigger(scope, Event(Happening.DEPLOY, cards)),), SetDurability(SUBJECT, level))


@rule("clause", "{description} be deployed with half [of] (its | their) [maximum] durability {rounding}")
def arrives_with_half(scope: Scope, cards: Things, round_up: bool) -> Effects:
    return _on_arrival(scope, cards, Divided(StatOf(Stat.MAX_DURABILITY), 2, round_up))


@rule("predicate", "{cannot} {forbidden_list} [,] (or | nor) be destroyed")
@rule("predicate", "{cannot} be destroyed (, | [,] (or | nor)) {forbidden_list}")
def nor_be_destroyed(scope: Scope, _: None, forbidden: Rule) -> Effects:
    return cannot(scope, None, forbidden) + cannot_be_destroyed_by(scope, scope.subject, None)


@rule("all_losses", "[all | any] durability [that] {description} [would] lose [(from | to) {source}]")
def all_lost(scope: Scope, to: Things, by: Source | None) -> Losses:
    return losses_of(scope, to, by)


@rule(
    "clause",
    "[all | any | each | a] (durability loss | damage) [of] {bound} [that] {description} [would] (take |"
    " suffer"
    " | suffers) [(from | by) {source}] {loss_fate}",
)
def large_losses_are_changed(
    scope: Scope, bound: Bound, to: Things, by: Source | None, left: Amount
) -> Effects:
    comparison, least = bound
    if comparison not in (Comparison.AT_LEAST, Comparison.MORE) or not isinstance(least, int):
        raise Refusal("Say how much is lost at least.")
    (losses,) = losses_of(scope, to, by)
    return losses_are_changed(scope, (replace(losses, least=least + (comparison is Comparison.MORE)),), left)


@rule("clause", "[{possessor}] {keyword_name} and {keyword_name} (restore | cause | deal) {altered}")
def keywords_do_altered(
    scope: Scope, cards: Things | None, first: KeywordName, second: KeywordName, left: Amount
) -> Effects:
    if cards and cards.count:
        raise Refusal("It is not clear which one is meant.")
    altered = restores_altered if scope.says("restore") else causes_altered
    return tuple(ward for name in (first, second) for ward in altered(scope, Source(cards, name), left, None))
