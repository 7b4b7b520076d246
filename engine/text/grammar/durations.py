"""How long an effect lasts, what is granted for a time, and what is put off until later."""

from engine.abilities.ability import Ability, Duration, Effects
from engine.abilities.control import Grant, Lasting, Later, May, Provided
from engine.abilities.effects import Deploy, Pay, Redirect
from engine.abilities.selectors import YOU, Named, That
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.clauses import choices_first
from engine.text.parser import Refusal
from engine.text.placeholders import Untimed
from engine.text.scope import Scope
from engine.text.tree import find, holds, rewrite

table(
    "duration",
    {
        "until [the] end of [the | this] [current] turn | [for | during] this turn": Duration.TURN,
        "for the (rest | remainder) of (the | this) [current] turn | until the turn end": Duration.TURN,
        "until [the beginning of] your next turn": Duration.UNTIL_YOUR_TURN,
        "until the end of your next turn": Duration.NEXT_TURN,
        "permanently | for the rest of the game": Duration.FOREVER,
    },
)


def timed(effects: Effects, duration: Duration) -> Effects:
    if not holds(effects, Untimed):
        raise Refusal("This happens at once, so it cannot last.")
    return rewrite(effects, lambda node: Lasting(node.rule, duration) if isinstance(node, Untimed) else node)


alias("step", "{interference}", "{clause}")


@rule("step", "{clause} [,] {duration}")
def lasting(scope: Scope, effects: Effects, duration: Duration) -> Effects:
    return timed(effects, duration)


@rule(
    "effects",
    "{duration} [,] {effects} [[,] (as many time as you (want | like | wish) | any number of time)]",
)
def for_a_time(scope: Scope, duration: Duration, effects: Effects) -> Effects:
    offer = effects[0] if len(effects) == 1 else None
    if isinstance(offer, May) and offer.who is YOU and not holds(offer, Redirect, Deploy):
        return (Grant(Ability((offer.effects,), text=scope.words), duration),)
    if isinstance(offer, Pay) and offer.optional and offer.who is YOU and isinstance(offer.price, str):
        return (Grant(Ability((offer.then,), price=offer.price, text=scope.words), duration),)
    return timed(effects, duration)


@rule("effects", "{open_clause} [,] {duration}")
def offered_for_a_time(scope: Scope, effects: Effects, duration: Duration) -> Effects:
    if holds(effects, Untimed, Lasting) or not holds(effects, Provided) or "until" not in scope.words.lower():
        raise Refusal("It is not clear what lasts this long.")
    return for_a_time(scope, duration, effects)


@rule("effects", "{duration} [,] {trigger} [,] {effects}")
def granted(scope: Scope, duration: Duration, triggers: tuple[Trigger, ...], effects: Effects) -> Effects:
    # What the granted trigger was about means nothing to the lines after it.
    scope.mentions, scope.happenings, scope.offer = [], frozenset(), ""
    return (Grant(Ability((effects,), triggers, optional=False, text=scope.words), duration),)


@rule("effects", "{trigger} {duration} [,] {effects}")
def granted_within(
    scope: Scope, triggers: tuple[Trigger, ...], duration: Duration, effects: Effects
) -> Effects:
    return granted(scope, duration, triggers, effects)


@rule("effects", "{trigger} [,] {effects} [,] {duration}")
def granted_after(
    scope: Scope, triggers: tuple[Trigger, ...], effects: Effects, duration: Duration
) -> Effects:
    if holds(effects, Untimed) or (scope.card_type.is_deployed and scope.span[0] == 0):
        raise Refusal("It is not clear what lasts this long.")
    return granted(scope, duration, triggers, effects)


@rule("effects", "{duration} [,] {event} cause {caused_clause}")
def granted_consequence(
    scope: Scope, duration: Duration, triggers: tuple[Trigger, ...], effects: Effects
) -> Effects:
    if any(trigger.happening is Happening.USE for trigger in triggers):
        raise Refusal("It is not clear what event is meant.")
    return granted(scope, duration, triggers, effects)


table(
    "moment",
    {
        "at [the] end of (the | this) [current] turn": Duration.TURN,
        "at the beginning of your next turn": Duration.UNTIL_YOUR_TURN,
        "at the end of your next turn": Duration.NEXT_TURN,
        "if you (have not won | do not win) [the game]"
        " (by | before) the end of your next turn": Duration.NEXT_TURN,
        "if you (have not won | do not win) [the game] (by | before)"
        " the end of (this | the [current]) turn": Duration.TURN,
    },
)


@rule("effects", "{moment} [,] {effects}")
def later(scope: Scope, when: Duration, effects: Effects) -> Effects:
    return (Later(when, effects),)


@rule("guarded", "{step} {moment}")
def step_later(scope: Scope, effects: Effects, when: Duration) -> Effects:
    choices, effects = choices_first(effects, tuple(That(named.name) for named in find(effects, Named)))
    return (*choices, Later(when, effects))
