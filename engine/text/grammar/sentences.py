"""How clauses combine: in sequence, as choices, under conditions, for a price and for a time.

"May", "if" and "pay" govern the rest of their line. An `open_clause` is one that does so.
"""

from engine.abilities.effects import (
    Ability,
    Choose,
    Destroy,
    Duration,
    Effects,
    Fail,
    ForEach,
    Grant,
    If,
    Lasting,
    Later,
    Lose,
    May,
    OneOf,
    OrFail,
    Pay,
    Provided,
    Retarget,
    Send,
)
from engine.abilities.selectors import THIS, YOU, Condition, Done, Named, Price, That, Unless
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.basics import alias, rule, table
from engine.text.parser import Refusal
from engine.text.placeholders import Otherwise, Untimed
from engine.text.scope import Scope
from engine.text.things import Things
from engine.text.tree import find, holds, rewrite, substitute

table("link", {"[,] and": "and", ", | [,] [and] then [,]": "then"})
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


def _timed(effects: Effects, duration: Duration) -> Effects:
    if not holds(effects, Untimed):
        raise Refusal("This happens at once, so it cannot last.")
    return rewrite(effects, lambda node: Lasting(node.rule, duration) if isinstance(node, Untimed) else node)


alias("step", "{clause}")


@rule("step", "{clause} [,] {duration}")
def lasting(scope: Scope, effects: Effects, duration: Duration) -> Effects:
    return _timed(effects, duration)


def _choices_first(effects: Effects, asked: object) -> tuple[Effects, Effects]:
    """ "Destroy a ship if it is damaged": the ship must be chosen before anything is asked about it."""
    wanted = {that.name for that in find(asked, That)}
    choices = [named for named in find(effects, Named) if named.name in wanted]
    for named in choices:
        effects = substitute(effects, named, That(named.name))
    return tuple(Choose(named) for named in choices), effects


@rule("guarded", "{step} [,] (if | as long as | while) {condition}")
def step_if(scope: Scope, effects: Effects, condition: Condition) -> Effects:
    choices, effects = _choices_first(effects, condition)
    return (*choices, If(condition, effects))


@rule("guarded", "{step} [,] unless {simple} pay {payment}")
def step_unless_paid(scope: Scope, effects: Effects, payer: Things, price: Price) -> Effects:
    if payer.many:
        raise Refusal("It is not clear who pays.")
    payment = Pay(price, who=scope.pick(payer).player(), optional=True)
    choices, effects = _choices_first(effects, payment)
    scope.offer = "may pay"
    return (*choices, payment, If(Unless(Done()), effects))


@rule("guarded", "{step} [,] unless {condition}")
def step_unless(scope: Scope, effects: Effects, condition: Condition) -> Effects:
    return step_if(scope, effects, Unless(condition))


@rule("guarded", "{step} [,] unless {labelled}")
def step_unless_done(scope: Scope, effects: Effects, other: "Branch") -> Effects:
    alternative, _, who = other
    if who.many:
        raise Refusal("It is not clear who decides.")
    choices, effects = _choices_first(effects, alternative)
    offer = May((Provided(alternative, ()),), who.player())
    return (*choices, offer, If(Unless(Done()), effects))


Branch = tuple[Effects, str, Things]
"""Effects, their printed words and their subject."""


@rule("labelled", "{step}")
def labelled(scope: Scope, effects: Effects) -> Branch:
    return effects, scope.words, scope.last_subject or scope.subject


alias("guarded", "{step}")


@rule("guarded", "[either | choose {number} ,] {labelled} [,] or {labelled}")
def one_of(scope: Scope, count: int | None, first: Branch, second: Branch) -> Effects:
    if count not in (None, 1) or holds(second[0], Fail, Untimed) or first[2].many:
        raise Refusal("This choice is not clear.")
    who = first[2].selector if first[2].is_player else YOU
    branches = (first[0], second[0])
    choices, branches = _choices_first(branches, (who, second[0]))  # type: ignore[arg-type,assignment]
    return (*choices, OneOf(branches, (first[1], second[1]), who))


@rule("effects", "{guarded} [{link} {effects}]")
def sequence(scope: Scope, first: Effects, link: str | None, rest: Effects | None) -> Effects:
    if not rest:
        return first
    timed = next((effect for effect in rest if not isinstance(effect, Choose)), None)
    if link == "and" and isinstance(timed, Lasting) and holds(first, Untimed):
        first = _timed(first, timed.duration)
    return first + rest


alias("effects", "{open_clause}")


def _split_at_outcome(effects: Effects) -> tuple[Effects, Effects]:
    """ "You may X, if you do, Y": asking how the offer went is no part of the offer."""
    for index, effect in enumerate(effects):
        if (
            isinstance(effect, If)
            and holds(effect.condition, Done)
            and not holds(effects[:index], Pay, May, Retarget)
        ):
            return effects[:index], effects[index:]
    return effects, ()


@rule("may", "may [choose to]")
def may(scope: Scope) -> None:
    scope.offer = "may"


@rule("open_predicate", "{may} {effects}")
def optionally(scope: Scope, _: None, effects: Effects) -> Effects:
    who = scope.subject.selector if scope.subject.is_player else YOU
    first = effects[0] if effects else None
    if isinstance(first, Pay):
        return (Pay(first.price, first.then, first.who, optional=True), *effects[1:])
    if isinstance(first, Untimed):
        raise Refusal("A standing permission is not simulated.")
    offered, outcome = _split_at_outcome(effects)
    return (May(offered, who), *outcome)


@rule("paying", "pay {payment}")
def paying(scope: Scope, price: Price) -> Price:
    offered = scope.tokens[scope.span[0] - 1].word in ("may", "to")
    scope.offer = "may pay" if offered else "pay"
    return price


@rule("sacrifice", "{step} [and {sacrifice}]")
def sacrifice(scope: Scope, first: Effects, rest: Effects | None) -> Effects:
    return first + (rest or ())


@rule("open_predicate", "{paying} and {sacrifice} ([,] then | [in order] to) {effects}")
def pays_and(scope: Scope, price: Price, first: Effects, then: Effects) -> Effects:
    if not all(isinstance(effect, Destroy | Send | Lose | Choose) for effect in first):
        raise Refusal("This is no part of a price.")
    return (Pay(price, (Provided(first, then),), scope.subject.player()),)


@rule("open_predicate", "[must] {paying} [({link} | [in order] to) {effects}]")
def pays(scope: Scope, price: Price, _: str | None, effects: Effects | None) -> Effects:
    bought, outcome = _split_at_outcome(effects or ())
    return (Pay(price, bought, scope.subject.player()), *outcome)


@rule("effects", "{sacrifice} [,] [in order] to {effects}")
def in_order_to(scope: Scope, first: Effects, then: Effects) -> Effects:
    return (Provided(first, then),)


@rule(
    "effects",
    "(if | as long as | while) {condition} [,] [then] {effects} [[,] (otherwise | else | if not) [,] {effects}]",
)
def conditionally(scope: Scope, condition: Condition, then: Effects, otherwise: Effects | None) -> Effects:
    return (If(condition, then, otherwise or ()),)


@rule("effects", "{duration} [,] {effects}")
def for_a_time(scope: Scope, duration: Duration, effects: Effects) -> Effects:
    offer = effects[0] if len(effects) == 1 else None
    if isinstance(offer, May) and offer.who is YOU and holds(offer.effects, Provided):
        return (Grant(Ability((offer.effects,), text=scope.words), duration),)
    if isinstance(offer, Pay) and offer.optional and offer.who is YOU and isinstance(offer.price, str):
        return (Grant(Ability((offer.then,), price=offer.price, text=scope.words), duration),)
    return _timed(effects, duration)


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
        "if you (have not won | do not win) [the game] (by | before) the end of your next turn": Duration.NEXT_TURN,
        "if you (have not won | do not win) [the game] (by | before) the end of (this | the [current]) turn": Duration.TURN,
    },
)


@rule("effects", "{moment} [,] {effects}")
def later(scope: Scope, when: Duration, effects: Effects) -> Effects:
    return (Later(when, effects),)


@rule("guarded", "{step} {moment}")
def step_later(scope: Scope, effects: Effects, when: Duration) -> Effects:
    choices, effects = _choices_first(effects, tuple(That(named.name) for named in find(effects, Named)))
    return (*choices, Later(when, effects))


@rule("each_one", "for (each | every) {countable}")
def each_one(scope: Scope, things: Things) -> tuple[Things, str]:
    name = scope.new_name(things)
    scope.mentions.append(
        Things(things.kinds, That(name), zone=things.zone, side=things.side, gone=things.gone)
    )
    return things, name


@rule("effects", "{each_one} , {effects}")
def for_each(scope: Scope, each: tuple[Things, str], effects: Effects) -> Effects:
    things, name = each
    scope.mentions = [mention for mention in scope.mentions if mention.source != That(name)]
    return (ForEach(things.selector, name, effects),)


@rule("own_failure", "({this_text} | it) fail [to work]")
def own_failure(scope: Scope, _: None) -> None:
    if scope.tokens[scope.span[0]].word == "it" and scope.happenings:
        raise Refusal("It is not clear what fails.")


@rule("own_failure", "(this (ship | structure | card) | it) fail to (deploy | be deployed)")
def own_failure_to_deploy(scope: Scope) -> None:
    scope.answering(Happening.DEPLOY)
    scope.recall(lambda mention: mention.source is THIS and "deployed" in mention.roles)


@rule("body", "{effects} [,] (or [else] | otherwise) {own_failure} [{link} {effects}]")
def or_fail(scope: Scope, effects: Effects, _: None, link: str | None, rest: Effects | None) -> Effects:
    return (OrFail(effects), *(rest or ()))


alias("body", "[then | and | also] [,] {effects}")


@rule("body", "(otherwise | else | if not) [,] {effects}")
def otherwise(scope: Scope, effects: Effects) -> Effects:
    return (Otherwise(effects),)


table(
    "body",
    {
        "[the] players (choose | pick) in turn order [[,] (beginning | starting) (with | from) (you | yourself)]"
        " [[, | and] you (choose | pick | go) first]": ()
    },
)
