"""How long an effect lasts, what is granted for a time, and what is put off until later."""

from dataclasses import replace
from typing import NamedTuple

from engine.abilities.ability import Ability, Duration, Effects
from engine.abilities.circumstances import Attacking, JustDeployed
from engine.abilities.compiled import walk
from engine.abilities.control import Grant, Lasting, Later, May, Provided
from engine.abilities.effects import ChangeTurn, Deploy, Pay, Redirect, TurnChange
from engine.abilities.selectors import (
    EVERYONE,
    OPPONENTS,
    YOU,
    Amount,
    Named,
    Not,
    OwnerOf,
    Players,
    Selector,
    Test,
    That,
)
from engine.abilities.statics import (
    DurabilityChange,
    ExtraIncome,
    IncomeScaled,
    WeaponsChange,
)
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.amounts import times
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.circumstances import only_for
from engine.text.grammar.clauses import choices_first
from engine.text.grammar.nouns import IS_DAMAGED
from engine.text.grammar.reach import is_slow, made_to_last
from engine.text.grammar.references import as_player
from engine.text.grammar.triggers import Events, trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Awaited, Untimed
from engine.text.postponing import of_the_former_event
from engine.text.scope import Scope
from engine.text.things import PLAYERS, Side, Things
from engine.text.tree import find, holds


class Span(NamedTuple):
    duration: Duration
    whose: Selector = YOU


table(
    "duration",
    {
        "(until | before) [the] end of [the | this] [current] turn | [for | during] this turn": Span(
            Duration.TURN
        ),
        "for the (rest | remainder) of (the | this | that) [current] turn | until the turn end | for the"
        " turn | during the current turn": Span(Duration.TURN),
        "permanently | for the rest of the game | from now on | as long as it (be | remains | stays)"
        " deployed | until it leaves the grid": Span(Duration.FOREVER),
    },
)


@rule(
    "duration",
    "[for] (as long as | while) this (ship | structure | card) (be | remains | stays) [still] (deployed"
    " | in play | on the grid) | until this (ship | structure) (leaves the grid | leave the grid)",
)
def while_this_is_deployed(scope: Scope) -> Span:
    scope.this.deployed()
    if not (scope.happenings or scope.tokens[0].word == "action"):
        raise Refusal("A card's own rules hold only while it is deployed anyway.")
    return Span(Duration.WHILE_DEPLOYED)


@rule("whose_next", "{possessor} next", "the next")
def whose_next(scope: Scope, player: Things | None = None) -> Selector:
    if player is None:
        return OPPONENTS if scope.tokens[scope.span[1]].word == "opponent" else EVERYONE
    player = as_player(player)
    if not player.is_player:
        player = player.owners()
    return player.selector if player.count and player.side is Side.ENEMY else player.player()


table(
    "until",
    {
        "(until | before) [the beginning of]": Duration.UNTIL_YOUR_TURN,
        "(until | before) the end of": Duration.NEXT_TURN,
        "during | on | throughout | for | in": Duration.DURING_NEXT_TURN,
    },
)


@rule("duration", "{until} {whose_next} turn")
def until_a_turn(scope: Scope, duration: Duration, whose: Selector) -> Span:
    return Span(duration, whose)


@rule("duration", "next turn")
def next_turn(scope: Scope) -> Span:
    """It is yours only where the line is about nobody else."""
    subject = scope.last_subject
    others = {"enemy", "opponent", "opponents", "player", "players", "they", "their", "owner"}
    if subject is None and scope.tokens[0].word in ("it", "that"):
        subject = scope.latest(lambda mention: mention.salient)
    if (subject and subject.side is not Side.MINE) or others & {token.word for token in scope.tokens}:
        raise Refusal("It is not clear whose turn is meant.")
    return Span(Duration.DURING_NEXT_TURN)


@rule("duration", "until the end of {whose_next} combat")
def until_next_combat(scope: Scope, whose: Selector) -> Span:
    return Span(Duration.NEXT_COMBAT, whose)


@rule("duration", "(during | in | for) {whose_next} combat")
def during_next_combat(scope: Scope, whose: Selector) -> Span:
    owned = whose.things if isinstance(whose, OwnerOf) else whose
    if scope.says("each", "every") or scope.latest(lambda m: m.many and m.source == owned):
        raise Refusal("This cannot be said of each of several.")
    return Span(Duration.NEXT_COMBAT, Awaited(whose))


@rule("duration", "(for | during | until the end of) (this | that | the) attack")
def for_the_attack(scope: Scope) -> Span:
    scope.answering(Happening.ATTACK)
    return Span(Duration.RESOLUTION)


@rule("duration", "until (it | that (action | reaction)) have resolved")
def until_it_has_resolved(scope: Scope) -> Span:
    scope.answering(Happening.ATTACK, Happening.USE)
    return Span(Duration.RESOLUTION)


def timed(effects: Effects, span: Span) -> Effects:
    if _waits_for_income(effects, span):
        return effects
    if not holds(effects, Untimed, Always):
        raise Refusal("This happens at once, so it cannot last.")

    if span.duration is Duration.DURING_NEXT_TURN and any(is_slow(u.rule) for u in find(effects, Untimed)):
        raise Refusal("It is not clear when this happens.")  # By then, it has been deployed for a turn.
    return made_to_last(effects, *span)


def _waits_for_income(effects: Effects, span: Span) -> bool:
    """ "At the start of your next turn, you generate less" says twice when it happens."""
    last = effects[-1] if effects else None
    return (
        isinstance(last, Later)
        and last.when is Duration.NEXT_INCOME
        and span.duration in (Duration.UNTIL_YOUR_TURN, Duration.DURING_NEXT_TURN)
    )


alias("step", "{interference}", "{clause}")


@rule("step", "{clause} [,] {duration}")
def lasting(scope: Scope, effects: Effects, span: Span) -> Effects:
    return timed(effects, span)


@rule("predicate", "permanently {predicate}")
def for_good(scope: Scope, effects: Effects) -> Effects:
    return timed(effects, Span(Duration.FOREVER))


@rule("step", "{clause} {duration} {per}")
def lasting_for_each(scope: Scope, effects: Effects, span: Span, count: Amount) -> Effects:
    """ "X has 1 extra weapon this turn for each …" counts the weapons."""
    subject = scope.last_subject
    if subject and subject.many and subject.selector in walk(count):
        raise Refusal("This cannot be said of each of several.")
    match effects:
        case (Untimed(WeaponsChange(amount=int(number)) | DurabilityChange(amount=int(number)) as change),):
            return timed((Untimed(replace(change, amount=times(number, count))),), span)
    raise Refusal("It is not clear what is counted.")


@rule(
    "effects",
    "{duration} [,] {effects} [[,] (as many time as you (want | like | wish) | any number of time)]",
)
def for_a_time(scope: Scope, span: Span, effects: Effects) -> Effects:
    offer = effects[0] if len(effects) == 1 else None
    if isinstance(offer, May) and offer.who is YOU and not holds(offer, Redirect, Deploy):
        return (Grant(Ability((offer.effects,), text=scope.words), *span),)
    if isinstance(offer, Pay) and offer.optional and offer.who is YOU and isinstance(offer.price, str):
        return (Grant(Ability((offer.then,), price=offer.price, text=scope.words), *span),)
    if isinstance(offer, Lasting | Grant) and offer.uses and offer.duration is Duration.FOREVER:
        return (replace(offer, duration=span.duration, whose=span.whose),)
    return timed(effects, span)


@rule("effects", "{offer} [,] {duration}")
def offered_for_a_time(scope: Scope, effects: Effects, span: Span) -> Effects:
    if holds(effects, Untimed, Lasting) or not holds(effects, Provided) or "until" not in scope.words.lower():
        raise Refusal("It is not clear what lasts this long.")
    return for_a_time(scope, span, effects)


@rule("effects", "{duration} [,] {trigger} [,] {effects}")
def granted(
    scope: Scope, span: Span, triggers: tuple[Trigger, ...], effects: Effects, uses: int = 0
) -> Effects:
    if ChangeTurn(TurnChange.EXTRA_COMBAT) in effects and scope.happenings == {Happening.COMBAT_END}:
        raise Refusal("This would set itself off again.")
    # What the granted trigger was about means nothing to the lines after it. An earlier label still does.
    inner = {That(named.name) for named in find(effects, Named)}
    scope.mentions = [
        mention.but(salient=False, roles=labels | {"implied"})
        for mention in scope.mentions
        if (labels := frozenset(role for role in mention.roles if role[0] == "#"))
        and mention.source not in inner
    ]
    scope.happenings, scope.offer, scope.would = frozenset(), "", False
    return (Grant(Ability((effects,), triggers, optional=False, text=scope.words), *span, uses=uses),)


@rule("effects", "{trigger} {duration} [,] {effects}")
def granted_within(scope: Scope, triggers: tuple[Trigger, ...], span: Span, effects: Effects) -> Effects:
    return granted(scope, span, triggers, effects)


@rule("effects", "{trigger} [,] {effects} [,] {duration}")
def granted_after(scope: Scope, triggers: tuple[Trigger, ...], effects: Effects, span: Span) -> Effects:
    if holds(effects, Untimed) or (scope.card_type.stays_in_play and scope.span[0] == 0):
        raise Refusal("It is not clear what lasts this long.")
    return granted(scope, span, triggers, effects)


@rule("effects", "{duration} [,] {effects} {matching} {turn_event}")
def granted_each_turn(scope: Scope, span: Span, effects: Effects, _: None, events: Events) -> Effects:
    if holds(effects, Untimed, Always):
        raise Refusal("It is not clear what lasts this long.")
    return granted(scope, span, trigger(scope, None, events), of_the_former_event(effects))


@rule("effects", "the next time {event} , {no_span} {effects}")
@rule("effects", "the next time {event} {duration} [,] {effects}")
def granted_once(scope: Scope, triggers: tuple[Trigger, ...], span: Span | None, effects: Effects) -> Effects:
    if scope.says("time each", "time every"):
        raise Refusal("For one of each player's, begin with “for each player” or “for each opponent”.")
    return granted(scope, span or Span(Duration.FOREVER), triggers, effects, uses=1)


table("no_span", {"": None})


@rule("effects", "{duration} [,] {event} cause {caused_clause}")
def granted_consequence(scope: Scope, span: Span, triggers: tuple[Trigger, ...], effects: Effects) -> Effects:
    if any(trigger.happening is Happening.USE for trigger in triggers):
        raise Refusal("It is not clear what event is meant.")
    return granted(scope, span, triggers, effects)


table(
    "moment",
    {
        "at [the] end of [the | this] [current] turn": Span(Duration.TURN),
        "if you (have not won | do not win) [the game] (by | before) the end of your next turn": Span(
            Duration.NEXT_TURN
        ),
        "if you (have not won | do not win) [the game] (by | before) the end of (this | the [current])"
        " turn": Span(Duration.TURN),
    },
)
table("turn_part", {"beginning": Duration.UNTIL_YOUR_TURN, "end": Duration.NEXT_TURN})


@rule("moment", "at the {turn_part} of {whose_next} turn")
def at_a_turn(scope: Scope, when: Duration, whose: Selector) -> Span:
    if scope.says("each", "every"):
        raise Refusal("This cannot be said of each of several.")
    if whose is OPPONENTS:
        scope.mentions.append(Things(PLAYERS, Players.ACTIVE, side=Side.ENEMY))
    return Span(when, whose)


@rule("moment", "after {whose_next} income")
def after_income(scope: Scope, whose: Selector) -> Span:
    return Span(Duration.NEXT_INCOME, whose)


@rule(
    "moment",
    "after (it | (the | that | its | this) (attack | action)) [resolves | have resolved | end] | (once |"
    " when) (it | (the | that) (attack | action)) (resolves | have resolved | end)",
)
def after_it(scope: Scope) -> Span:
    scope.answering(Happening.ATTACK, Happening.USE)
    return Span(Duration.RESOLUTION)


@rule("effects", "{moment} [,] {effects}")
def later_on(scope: Scope, span: Span, effects: Effects) -> Effects:
    before = [token.word for token in scope.tokens[: scope.span[0]]]
    if next((word for word in reversed(before) if word in (",", "then", "if")), "") == "if":
        raise Refusal("It is not clear when this happens.")  # The moment is that of the question.
    return later(scope, span, effects)


def later(scope: Scope, span: Span, effects: Effects) -> Effects:
    of_income = all(isinstance(each, Untimed) and holds(each, ExtraIncome, IncomeScaled) for each in effects)
    if effects and of_income and span.duration is Duration.UNTIL_YOUR_TURN and scope.says("generate"):
        return timed(effects, Span(Duration.DURING_NEXT_TURN, span.whose))  # It is about that one income.
    return effects if _waits_for_income(effects, span) else (Later(span.duration, effects, span.whose),)


@rule("guarded", "{step} {moment}")
def step_later(scope: Scope, effects: Effects, span: Span) -> Effects:
    choices, effects = choices_first(effects, tuple(That(named.name) for named in find(effects, Named)))
    return (*choices, *later(scope, span, effects))


# Rules that hold only at certain times


@rule(
    "circumstance",
    "(while | when | as long as) [it | they] [be] attack [{description}]",
    "against {description}",
)
def while_attacking(scope: Scope, target: Things | None) -> Test:
    return Attacking(scope.locate(target).selector if target else None)


table(
    "circumstance",
    {
        "[on | during] the turn [that | in that] (it | they | this (ship | structure)) (be | was)"
        " deployed": JustDeployed()
    },
)
alias("circumstance", "(while | as long as | if) they {properties}", "while {quality}")


@rule("circumstance", "while at (its | their) (maximum | full) durability | while at full durability")
def while_whole(scope: Scope) -> Test:
    return Not(IS_DAMAGED)


@rule("guarded", "{clause} [only] {circumstance}")
def in_circumstance(scope: Scope, effects: Effects, test: Test) -> Effects:
    return only_for(scope, effects, test)


@rule("effects", "{circumstance} , {clause}")
def circumstance_first(scope: Scope, test: Test, effects: Effects) -> Effects:
    if isinstance(test, Attacking) and any(untimed.is_change for untimed in find(effects, Untimed)):
        raise Refusal("This does not say how long it lasts.")
    return only_for(scope, effects, test)
