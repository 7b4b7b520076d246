"""The events that triggers and reactions name. "When you deploy X" and "React to deploying X" share wordings."""

from typing import NamedTuple

from engine.abilities.selectors import (
    ACTOR,
    BASES,
    CARDS,
    CAUSE,
    EVERYONE,
    SHIPS,
    SUBJECT,
    THIS,
    YOU,
    Among,
    Kinds,
    TargetsOf,
    Zone,
)
from engine.abilities.triggers import Happening, Trigger
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.references import as_player
from engine.text.parser import Refusal
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, ENEMIES, ME, PLAYERS, USES, Side, Things


class Event(NamedTuple):
    happening: Happening
    to: Things | None = None
    by: Things | None = None
    """A player or a card."""
    resource: str = ""
    passive: bool = False


Events = tuple[Event, ...]

# What each event can happen to, where that is afterwards, and what the text may then call it.
_SUBJECTS: dict[Happening, tuple[Kinds, Zone, str]] = {
    Happening.DEPLOY: (DEPLOYED, Zone.IN_PLAY, "deployed"),
    Happening.REPLACE: (DEPLOYED, Zone.BOTTOM, "replaced"),
    Happening.DESTROY: (DEPLOYED, Zone.SCRAP, "destroyed"),
    Happening.ATTACK: (DURABLE, Zone.IN_PLAY, "attacked"),
    Happening.LOSS: (DURABLE, Zone.IN_PLAY, "damaged"),
    Happening.REGAIN: (DURABLE, Zone.IN_PLAY, "repaired"),
    Happening.RECYCLE: (CARDS, Zone.BOTTOM, "recycled"),
    Happening.SCRAP: (CARDS, Zone.SCRAP, "sent"),
    Happening.GENERATE: (DEPLOYED, Zone.IN_PLAY, "generating"),
    Happening.USE: (USES, Zone.IN_PLAY, "used"),
    Happening.DRAW: (CARDS, Zone.HAND, "drawn"),
    Happening.DENY: (PLAYERS, Zone.IN_PLAY, "denied"),
    Happening.BASE_FALLS: (BASES, Zone.IN_PLAY, "destroyed"),
}
_CAUSED_BY_CARDS = {
    Happening.REPLACE: "deployed",
    Happening.DESTROY: "destroying",
    Happening.ATTACK: "attacking",
    Happening.LOSS: "attacking",
    Happening.REGAIN: "repairing",
    Happening.SCRAP: "sending",
    Happening.BASE_FALLS: "destroying",
}


@rule("matching", "")
def start_matching(scope: Scope) -> None:
    scope.matching = True


@rule("event", "{matching} {events}")
@rule(
    "trigger", "{matching} (when | each time | every time | any time | if | after | upon | react to) {events}"
)
@rule("trigger", "{matching} {turn_event}")
def trigger(scope: Scope, _: None, events: Events) -> tuple[Trigger, ...]:
    events = tuple(_checked(scope, event) for event in events)
    scope.matching = False
    scope.happenings = frozenset(event.happening for event in events)
    meanings = [_mentions(event) for event in events]
    # With several events, only what they agree on can be referred to.
    for alike in zip(*meanings, strict=False):
        if all(mention.source == alike[0].source for mention in alike):
            scope.mentions.append(
                alike[0].but(
                    kinds=frozenset().union(*(mention.kinds for mention in alike)),
                    roles=frozenset().union(*(mention.roles for mention in alike)),
                    gone=all(mention.gone for mention in alike),
                )
            )
    return tuple(_trigger(event) for event in events)


def _checked(scope: Scope, event: Event) -> Event:
    happening, to, by = event[:3]
    if to is not None:
        if happening is Happening.DESTROY and to.kinds == BASES:
            happening = Happening.BASE_FALLS
        kinds, zone, _ = _SUBJECTS[happening]
        if to.is_player and kinds == DURABLE:
            to = to.bases()
        if to.kinds == CARDS and to.source is None:
            to = to.but(kinds=kinds & CARDS)
        if not to.kinds <= kinds or (to.count or 1) > 1:
            raise Refusal("This cannot happen to that.")
        if happening in (Happening.RECYCLE, Happening.DRAW, Happening.SCRAP) and to.source is THIS:
            raise Refusal("A card's text works only while it is deployed.")
        if happening in (Happening.RECYCLE, Happening.DRAW, Happening.SCRAP):
            to = to.but(zone=zone, other=False)
        elif not to.in_play:
            raise Refusal("Where the card comes from is not simulated.")
        to = scope.locate(to)
    if by is not None:
        by = scope.locate(as_player(by))
        possible = SHIPS if happening is Happening.ATTACK else CARDS
        if not by.is_player and (happening not in _CAUSED_BY_CARDS or not by.kinds <= possible):
            raise Refusal("That cannot do this.")
    return event._replace(happening=happening, to=to, by=by)


def _trigger(event: Event) -> Trigger:
    subject = event.to.selector if event.to else None
    if event.to and event.to.kinds == CARDS and not (event.to.tests or event.to.owner):
        subject = None
    if event.by is None or event.by.is_player:
        return Trigger(
            event.happening, subject, None, event.by.selector if event.by else None, event.resource
        )
    return Trigger(event.happening, subject, cause=event.by.selector)


def _mentions(event: Event) -> list[Things]:
    """What the event's roles can be called afterwards, with the sentence's own subject last."""
    to, by, found = event.to, event.by, []
    if by and by.is_player and by.selector is not YOU:
        found.append(Things(PLAYERS, ACTOR, side=by.side))
    subject = cause = None
    if event.happening in _SUBJECTS:
        kinds, zone, role = _SUBJECTS[event.happening]
        side = to.side if to else Side.ANY
        if by and by.is_player and event.happening not in _CAUSED_BY_CARDS and kinds != PLAYERS:
            side = by.side if side is Side.ANY else side
        subject = Things(
            to.kinds if to else kinds,
            THIS if to and to.selector is THIS else SUBJECT,
            zone=zone,
            side=side,
            roles=frozenset({role} if to else {role, "implied"}),
            gone=event.happening in (Happening.DESTROY, Happening.REPLACE),
            salient=to is not None,
        )
        if to and to.kinds <= USES and to.rival:
            targets = Things(to.rival.kinds, TargetsOf(SUBJECT), side=to.rival.side, salient=False)
            found.append(targets.but(roles=frozenset({"targeted"})).where(Among(to.rival.selector)))
    if role := _CAUSED_BY_CARDS.get(event.happening, ""):
        card = by if by and not by.is_player else None
        cause = Things(
            card.kinds if card else SHIPS if event.happening is Happening.ATTACK else DEPLOYED,
            THIS if card and card.selector is THIS else CAUSE,
            side=by.side if by else Side.ANY,
            roles=frozenset({role} if card else {role, "implied"}),
            salient=card is not None,
        )
    first, second = (subject, cause) if event.passive else (cause, subject)
    if first and second and first.salient and second.salient:
        first = first.but(rival=second)
    return found + [mention for mention in (second, first) if mention]


@rule("events", "{one_event} [[,] or [when | to] {events}]")
def events(scope: Scope, first: Events, rest: Events | None) -> Events:
    return first + (rest or ())


@rule("doer", "[{description}]")
def doer(scope: Scope, things: Things | None) -> Things:
    if things and things.source is THIS:
        scope.mentions.append(things)
    return things or ME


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
        "damage | damages | damaging | deal damage to": Happening.LOSS,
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


@rule("undergoer", "[{description}]")
def undergoer(scope: Scope, things: Things | None) -> Things:
    if things is None and scope.tokens[scope.span[0] - 1].word == "or":
        return scope.recall(lambda mention: mention.source is THIS)
    return doer(scope, things or scope.this.deployed())


@rule("one_event", "{undergoer} [be | get] {event_participles} [by {description}]")
def passive(scope: Scope, to: Things, verbs: tuple[Happening, ...], by: Things | None) -> Events:
    return tuple(Event(happening, to, by, passive=True) for happening in verbs)


@rule("one_event", "{description} (be | get) (sent | put | placed) (to | into | in) {possessor} scrap pile")
@rule("one_event", "{description} (go (to | into) | enters | entering) {possessor} scrap pile")
def scrapped(scope: Scope, card: Things, owner: Things) -> Events:
    owner = as_player(owner)
    owner.player()
    return (Event(Happening.SCRAP, card.but(owner=owner, side=owner.side), passive=True),)


@rule("one_event", "{undergoer} attack [{description}]")
def attacks(scope: Scope, by: Things, to: Things | None) -> Events:
    return (Event(Happening.ATTACK, to, by),)


@rule("one_event", "{doer} attack with {description}")
def attacks_with(scope: Scope, player: Things, ship: Things) -> Events:
    player.player()
    return (Event(Happening.ATTACK, None, ship if ship.source else ship.but(owner=player, side=player.side)),)


@rule(
    "one_event",
    "{doer} (cause {description} to lose durability)",
    "{doer} (reduce | lower) the durability of {description}",
    "{doer} (reduce | lower) {possessor} durability",
)
def causes_loss(scope: Scope, by: Things, to: Things) -> Events:
    return (Event(Happening.LOSS, to, by),)


@rule(
    "one_event",
    "{undergoer} (lose durability | take damage) [(to | from | due to | because of) {description}]",
)
def loses(scope: Scope, to: Things, by: Things | None) -> Events:
    return (Event(Happening.LOSS, to, by, passive=True),)


@rule("one_event", "{undergoer} (regain | gain | regenerate | recover) durability")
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


@rule(
    "one_event",
    "{doer} [choose to] draw (a | their | your) second card [instead of deploy [ships (and | or) structures]]",
)
def draws_again(scope: Scope, by: Things) -> Events:
    return (Event(Happening.SECOND_DRAW, None, by),)


@rule("one_event", "{doer} (predict | deny)")
def looks(scope: Scope, by: Things) -> Events:
    return (Event(Happening(scope.tokens[scope.span[1] - 1].word), None, by),)


@rule(
    "one_event",
    "{possessor} durability ((fall | drop | be reduced) to | reach) {number} [or (below | fewer | lower)]",
    "{description} ((fall | drop) to | reach) {number} [durability] [or (below | fewer | lower)] [durability]",
)
def base_falls(scope: Scope, base: Things, level: int) -> Events:
    if level != 0:
        raise Refusal("Only a fall to zero is an event.")
    return (Event(Happening.BASE_FALLS, base, passive=True),)


@rule("one_event", "{description}")
def use(scope: Scope, things: Things) -> Events:
    return (Event(Happening.USE, things, passive=True),)


@rule("one_event", "a [enemy] attack [(on | against | target) {description}]")
def an_attack(scope: Scope, to: Things | None) -> Events:
    enemy = scope.tokens[scope.span[0] + 1].word == "enemy"
    return (Event(Happening.ATTACK, to, ENEMIES if enemy else None, passive=True),)


table("turn_edge", {"beginning": Happening.TURN_START, "end": Happening.TURN_END})
table("whose_turn", {"(each | every) turn": Things(PLAYERS, EVERYONE)})
alias(
    "whose_turn",
    "[each [one] of | every one of] {possessor} (turn | turns)",
    "the (turn | turns) of {description}",
)


@rule("turn_event", "at [the] {turn_edge} of {whose_turn}")
@rule("one_event", "the {turn_edge} of {whose_turn}")
def turn_edge(scope: Scope, happening: Happening, player: Things) -> Events:
    return (Event(happening, None, player),)


@rule("one_event", "{whose_turn} (begins | starts | beginning | starting)")
def turn_begins(scope: Scope, player: Things) -> Events:
    return turn_edge(scope, Happening.TURN_START, player)


@rule("one_event", "{whose_turn} (end | ending)")
def turn_ends(scope: Scope, player: Things) -> Events:
    return turn_edge(scope, Happening.TURN_END, player)
