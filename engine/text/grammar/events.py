"""The events that triggers name. "When you deploy X" and "React to deploying X" share their wordings."""

from engine.abilities.selectors import (
    EVERYONE,
    THIS,
)
from engine.abilities.triggers import Happening
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.nouns import Narrowing, owned_by
from engine.text.grammar.references import as_player
from engine.text.grammar.triggers import Event, Events, Source
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ENEMIES, ME, PLAYERS, Things


@rule("events", "{leading_event} [[,] (or [when | to] | and when) {events}]")
def events(scope: Scope, first: Events, rest: Events | None) -> Events:
    last = first[-1]
    open_ended = (last.by or last.how) if last.passive else last.to
    if rest and rest[0].verbless and open_ended and not last.verbless and not scope.says("or to", "or when"):
        raise Refusal("It is not clear what event is meant.")  # "Destroyed by an attack or an action".
    return first + (rest or ())


@rule("leading_event", "{one_event}")
def leading_event(scope: Scope, events: Events) -> Events:
    unsaid = scope.tokens[scope.span[0]].text.endswith("ing")
    if not unsaid:
        scope.event_subject = events[0].to if events[0].passive else events[0].by
    return events


def _carried_over(scope: Scope) -> Things | None:
    """In "an opponent deploys a ship or uses an action", the opponent does both."""
    return scope.event_subject if scope.tokens[scope.span[0] - 1].word == "or" else None


@rule("doer", "[{description}] [{would}]")
def doer(scope: Scope, things: Things | None, _: None = None) -> Things:
    if things and things.source is THIS:
        scope.mentions.append(things)
    return things or _carried_over(scope) or ME


table(
    "event_verb",
    {
        "deploy": Happening.DEPLOY,
        "replace": Happening.REPLACE,
        "destroy | sacrifice": Happening.DESTROY,
        "recycle | scrap": Happening.RECYCLE,
        "use | play": Happening.USE,
        "draw": Happening.DRAW,
        "deny": Happening.DENY,
        "damage | damages | damaging | deal [its] damage to": Happening.LOSS,
    },
)
table(
    "event_participle",
    {
        "deployed": Happening.DEPLOY,
        "replaced": Happening.REPLACE,
        "destroyed": Happening.DESTROY,
        "recycled": Happening.RECYCLE,
        "used | played": Happening.USE,
        "attacked": Happening.ATTACK,
        "damaged": Happening.LOSS,
        "repaired": Happening.REGAIN,
        "denied": Happening.DENY,
    },
)


@rule("event_verbs", "{event_verb} [or {event_verbs}]")
@rule("event_participles", "{event_participle} [(, | [,] or) [be] {event_participles}]")
def happenings(scope: Scope, first: Happening, rest: tuple[Happening, ...] | None) -> tuple[Happening, ...]:
    return (first, *(rest or ()))


@rule("one_event", "{doer} {event_verbs} {description}")
def active(scope: Scope, by: Things, verbs: tuple[Happening, ...], to: Things) -> Events:
    return tuple(Event(happening, to, by) for happening in verbs)


@rule(
    "one_event",
    "{doer} (attempt | attempts | attempting | try | tries | trying) to {event_verb} {description}",
)
def attempts(scope: Scope, by: Things, happening: Happening, to: Things) -> Events:
    if happening not in (Happening.DEPLOY, Happening.USE):
        raise Refusal("It is not clear what event is meant.")
    scope.facts |= {"attempt"}
    return active(scope, by, (happening,), to)


@rule("one_event", "{description} (be | get) deployed (in | into | to) {possessor} (slot | place)")
@rule("one_event", "{description} (be used to replace | take the place of) {description}")
def takes_its_slot(scope: Scope, new: Things, old: Things) -> Events:
    return (Event(Happening.REPLACE, old, new),)


@rule("one_event", "{description} [that] {doer} be {event_verbs}")
def being_done(scope: Scope, to: Things, by: Things, verbs: tuple[Happening, ...]) -> Events:
    """ "React to a ship that an opponent is deploying"."""
    if not (scope.tokens[scope.span[1] - 1].text.endswith("ing") and scope.says("opponent be", "you be")):
        raise Refusal("It is not clear what event is meant.")
    return active(scope, by, verbs, to)


@rule("one_event", "you replace {description} with {description}")
def replaces_with(scope: Scope, old: Things, new: Things) -> Events:
    return (Event(Happening.REPLACE, old, new if new.source else new.but(owner=ME, side=ME.side)),)


@rule("undergoer", "[{description}] [{would}]")
def undergoer(scope: Scope, things: Things | None, _: None) -> Things:
    if things is None and scope.tokens[scope.span[0] - 1].word == "or":
        return _carried_over(scope) or scope.recall(lambda mention: mention.source is THIS)
    return doer(scope, things or scope.this.deployed())


@rule("one_event", "{undergoer} [be | get] {event_participles} [by {description}]")
def passive(scope: Scope, to: Things, verbs: tuple[Happening, ...], by: Things | None) -> Events:
    said = {token.word for token in scope.tokens[slice(*scope.span)]}
    if scope.tokens[scope.span[0] - 1].word == "if" and said.isdisjoint({"be", "get"}):
        raise Refusal("It is not clear what event is meant.")  # "If it attacked this turn" looks back.
    return tuple(Event(happening, to, by, passive=True) for happening in verbs)


@rule("one_event", "{description} (be | get) deployed {qualifier}")
def deployed_there(scope: Scope, card: Things, place: Narrowing) -> Events:
    return (Event(Happening.DEPLOY, place(card), passive=True),)


@rule("one_event", "{description} (be | get) (sent | put | placed) (to | into | in) {possessor} scrap pile")
@rule("one_event", "{description} (go (to | into) | enters | entering) {possessor} scrap pile")
def scrapped(scope: Scope, card: Things, owner: Things) -> Events:
    if not scope.says("its owner 's scrap", "their owner 's scrap"):  # That is where any card goes.
        owner = as_player(owner)
        owner.player()
        card = card.but(owner=owner, side=owner.side)
    return (Event(Happening.SCRAP, card, passive=True),)


@rule("one_event", "{undergoer} [be (used | sent) to] attack [{description}]")
def attacks(scope: Scope, by: Things, to: Things | None) -> Events:
    return (Event(Happening.ATTACK, to, by),)


@rule("turn_event", "before {description} attack [{description}]")
@rule("turn_event", "before [each [one] of] {possessor} attack [(on | against) {description}]")
def before_attack(scope: Scope, by: Things, to: Things | None) -> Events:
    """Text that answers an attack comes before its hit. "Before you attack" is a limit."""
    if by.is_player:
        raise Refusal("It is not clear what event is meant.")
    return attacks(scope, by, to)


@rule("one_event", "(have | get) {description} {event_participles} [by {description}]")
def has_it_done(scope: Scope, to: Things, verbs: tuple[Happening, ...], by: Things | None) -> Events:
    """ "React to having one of your ships destroyed"."""
    if not scope.tokens[scope.span[0]].text.endswith("ing"):
        raise Refusal("It is not clear what event is meant.")
    return passive(scope, to, verbs, by)


@rule("one_event", "{doer} attack [{description}] with {description}")
def attacks_with(scope: Scope, player: Things, to: Things | None, ship: Things) -> Events:
    player.player()
    return (Event(Happening.ATTACK, to, ship if ship.source else ship.but(owner=player, side=player.side)),)


@rule("one_event", "{doer} lose {description} [to {source}]")
def loses_a_card(scope: Scope, player: Things, card: Things, source: Source | None) -> Events:
    owner = as_player(player).any_one()
    if not (owner.is_player and card.kinds <= DEPLOYED):
        raise Refusal("It is not clear what event is meant.")
    by, how = source or Source(None)
    return (
        Event(Happening.DESTROY, card if card.source else owned_by(card, owner), by, passive=True, how=how),
    )


@rule(
    "one_event",
    "{doer} (cause {description} to lose durability)",
    "{doer} (reduce | lower) the durability of {description}",
    "{doer} (reduce | lower) {possessor} durability",
    "{doer} (take | remove) durability [away] from {description}",
    "{doer} make {description} lose durability",
)
def causes_loss(scope: Scope, by: Things, to: Things) -> Events:
    return (Event(Happening.LOSS, to, by),)


@rule(
    "one_event",
    "{undergoer} (lose durability | take damage) [(to | from | by | due to | because of) {description}]",
    "{possessor} durability (be (reduced | lowered | decreased) | drop | go down) [by {description}]",
    "the durability of {description} (be (reduced | lowered | decreased) | drop | go down) [by"
    " {description}]",
    "{description} have (its | their) durability (reduced | lowered | decreased) [by {description}]",
    "durability be (taken [away] from | removed from | lost by) {description} [by {description}]",
    "{description} have durability (removed | taken away) [by {description}]",
    "{description} be dealt (a | any) durability loss [by {description}]",
)
def loses(scope: Scope, to: Things, by: Things | None) -> Events:
    return (Event(Happening.LOSS, to, by, passive=True),)


@rule(
    "one_event",
    "{undergoer} (regain | gain | regenerate | recover) [any] durability",
    "{undergoer} get durability back",
    "durability be (restored | given back) to {description}",
)
def regains(scope: Scope, to: Things) -> Events:
    return (Event(Happening.REGAIN, to, passive=True),)


@rule("one_event", "{undergoer} (generate | produce) ([a] resource | [its] income)")
def generates(scope: Scope, card: Things) -> Events:
    return (Event(Happening.GENERATE, card, passive=True),)


@rule("one_event", "{doer} spend ({resources} | (a | {number}) resource)")
def spends(scope: Scope, by: Things, letters: str | None, count: int | None) -> Events:
    if len(letters or "?") != 1 or count not in (None, 1):
        raise Refusal("Spending is followed one resource at a time.")
    return (Event(Happening.SPEND, None, by, letters or ""),)


@rule("one_event", "{resources} be spent by {description}")
def is_spent(scope: Scope, letters: str, by: Things) -> Events:
    return spends(scope, by, letters, None)


@rule(
    "one_event",
    "{doer} [choose to] draw (a | their | your) second card [for (the | their | your) turn]"
    " [instead of deploy [ships (and | or) structures]]",
    "{doer} [choose to] draw [again | (a | another) [extra] card] instead of deploy"
    " [ships (and | or) structures]",
)
def draws_again(scope: Scope, by: Things) -> Events:
    return (Event(Happening.SECOND_DRAW, None, by),)


@rule("one_event", "{doer} (predict | deny | recycle)")
def without_object(scope: Scope, by: Things) -> Events:
    return (Event(Happening(scope.tokens[scope.span[1] - 1].word), None, by),)


@rule(
    "one_event",
    "{possessor} durability ((fall | drop | be reduced) to | reach) {number} [or (below | fewer | lower)]",
    "{description} ((fall | drop) to | reach) {number} [durability]"
    " [or (below | fewer | lower)] [durability]",
)
def base_falls(scope: Scope, base: Things, level: int) -> Events:
    if level != 0:
        raise Refusal("Only a fall to zero is an event.")
    return (Event(Happening.BASE_FALLS, base, passive=True),)


@rule("one_event", "{description}")
def use(scope: Scope, things: Things) -> Events:
    return (Event(Happening.USE, things, passive=True, verbless=True),)


@rule("one_event", "a [enemy] attack [(on | against | target) {description}]")
def an_attack(scope: Scope, to: Things | None) -> Events:
    enemy = scope.tokens[scope.span[0] + 1].word == "enemy"
    return (Event(Happening.ATTACK, to, ENEMIES if enemy else None, passive=True, verbless=True),)


table("turn_edge", {"beginning": Happening.TURN_START, "end": Happening.TURN_END})
table("whose_turn", {"(each | every) turn": Things(PLAYERS, EVERYONE), "(each | every) turn you take": ME})
alias(
    "whose_turn",
    "[each [one] of | every one of] {possessor} (turn | turns)",
    "the (turn | turns) of {description}",
)


@rule("turn_event", "(at | on | during) [the] {turn_edge} of {whose_turn}")
@rule("one_event", "the {turn_edge} of {whose_turn}")
def turn_edge(scope: Scope, happening: Happening, player: Things) -> Events:
    return (Event(happening, None, player),)


@rule("turn_event", "(at | on) {whose_turn} ['s] (beginning | starts)")
@rule("one_event", "{whose_turn} [be] (begins | starts | beginning | starting)")
@rule("one_event", "it become {whose_turn}")
def turn_begins(scope: Scope, player: Things) -> Events:
    return turn_edge(scope, Happening.TURN_START, player)


@rule("turn_event", "(at | on) {whose_turn} ['s] end")
@rule("one_event", "{whose_turn} ([be] ending | end | be about to end)")
def turn_ends(scope: Scope, player: Things) -> Events:
    return turn_edge(scope, Happening.TURN_END, player)
