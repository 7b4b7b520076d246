"""Turns events into triggers, and works out what the rest of the text may call their parts."""

from typing import NamedTuple

from engine.abilities.selectors import (
    ACTOR,
    ADD_ONS,
    BASES,
    CARDS,
    CAUSE,
    SHIPS,
    SUBJECT,
    THIS,
    YOU,
    Among,
    KeywordName,
    Kinds,
    TargetsOf,
    Zone,
)
from engine.abilities.triggers import ALTERABLE, Happening, Trigger, Way
from engine.text.grammar.basics import rule
from engine.text.grammar.references import as_player
from engine.text.parser import Refusal
from engine.text.postponing import of_the_former_event
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, DURABLE, PLAYERS, USES, Side, Things


class Event(NamedTuple):
    happening: Happening
    to: Things | None = None
    by: Things | None = None
    """A player or a card."""
    resource: str = ""
    passive: bool = False
    how: Way | KeywordName | None = None
    zone: Zone | None = None
    nth: int = 0
    would: bool = False
    least: int = 0
    about_target: bool = False
    """It is said of what an action targets, so that is what "it" means."""
    verbless: bool = False
    """It is said by a noun alone: "an action", "an attack"."""


class Source(NamedTuple):
    """What brings a loss about, and how."""

    by: Things | None
    how: Way | KeywordName | None = None


Events = tuple[Event, ...]

# What each event can happen to, where that is afterwards, and what the text may then call it.
SUBJECTS: dict[Happening, tuple[Kinds, Zone, str]] = {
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
    Happening.ATTACKED: (DURABLE, Zone.IN_PLAY, "attacked"),
    Happening.FAIL: (CARDS, Zone.IN_PLAY, "failed"),
    Happening.SEND: (CARDS, Zone.HAND, "sent"),
    Happening.LEAVE: (DEPLOYED, Zone.BOTTOM, "sent"),
    Happening.MOVE: (DEPLOYED, Zone.IN_PLAY, "moved"),
    Happening.BASE_FALLS: (BASES, Zone.IN_PLAY, "destroyed"),
}
CAUSED_BY_CARDS = {
    Happening.REPLACE: "deployed",
    Happening.DESTROY: "destroying",
    Happening.ATTACK: "attacking",
    Happening.LOSS: "attacking",
    Happening.REGAIN: "repairing",
    Happening.SCRAP: "sending",
    Happening.SEND: "sending",
    Happening.GAIN: "giving",
    Happening.FAIL: "failing",
    Happening.ATTACKED: "attacking",
    Happening.BASE_FALLS: "destroying",
}


@rule("matching", "")
def start_matching(scope: Scope) -> None:
    scope.matching, scope.event_subject = True, None


@rule("event", "{matching} {events}")
@rule(
    "trigger",
    "{matching} (when | each time | every time | any time | if | after | upon | react (to | when)) {events}",
)
@rule("trigger", "{matching} {turn_event}")
def trigger(scope: Scope, _: None, events: Events) -> tuple[Trigger, ...]:
    if scope.tokens[scope.span[0]].word in ("after", "following"):
        events = tuple(
            e._replace(happening=Happening.ATTACKED) if e.happening is Happening.ATTACK else e for e in events
        )
    events = tuple(
        _checked(scope, event._replace(would=scope.would and event.happening in ALTERABLE))
        for said in events
        for event in _ways_to_play(scope, said)
    )
    scope.matching, scope.would = False, any(event.would for event in events)
    scope.happenings = frozenset(event.happening for event in events)
    scope.triggers = tuple(_trigger(event) for event in events)
    scope.mentions = [_from_before(mention) for mention in scope.mentions]
    meanings = [_mentions(event) for event in events]
    topics = {meaning[-1].source for meaning in meanings if meaning and meaning[-1].salient}
    if len(topics) > 1 and THIS not in topics:
        # "It" is another card, in a different role each time: it must not fall back on this one.
        scope.mentions = [mention.but(salient=False) for mention in scope.mentions]
    # With several events, only what they agree on can be referred to.
    for alike in _in_step(meanings) if len(topics) == 1 else zip(*meanings, strict=False):
        if all(mention.source == alike[0].source for mention in alike):
            scope.mentions.append(
                alike[0].but(
                    kinds=frozenset().union(*(mention.kinds for mention in alike)),
                    roles=frozenset().union(*(mention.roles for mention in alike)),
                    gone=all(mention.gone for mention in alike),
                    salient=all(mention.salient for mention in alike),
                )
            )
    return scope.triggers


def _ways_to_play(scope: Scope, event: Event) -> Events:
    """To "play a card" is to deploy one or to use one."""
    to = event.to
    if event.happening is not Happening.USE or not scope.says("play", "played") or to is None:
        return (event,)
    if to.parts and to.count:
        return tuple(event._replace(to=part) for part in to.parts)
    if to.source or to.parts or event.nth or not (to.kinds & DEPLOYED and to.kinds & USES):
        return (event,)
    return tuple(event._replace(to=to.but(kinds=to.kinds & kinds)) for kinds in (DEPLOYED, USES))


def _from_before(mention: Things) -> Things:
    source, besides = of_the_former_event((mention.source, mention.besides))
    return mention.but(source=source, besides=besides, rival=mention.rival and _from_before(mention.rival))


def _in_step(meanings: list[list[Things]]) -> list[tuple[Things, ...]]:
    """Each mention of the first event, with those of the same role in all the others."""
    first, *others = meanings
    found = (
        (mention, *(m for other in others for m in other if m.source == mention.source)) for mention in first
    )
    return [alike for alike in found if len(alike) >= len(meanings)]


def as_trigger(scope: Scope, event: Event) -> Trigger:
    """For an event that the text asks about, and does not answer."""
    return _trigger(_checked(scope, event))


def _checked(scope: Scope, event: Event) -> Event:
    happening, to, by = event[:3]
    if to is not None:
        if happening is Happening.DESTROY and to.kinds == BASES:
            happening, event = Happening.BASE_FALLS, event._replace(would=False)
        elif happening is Happening.USE and to.kinds <= DEPLOYED and scope.says("play", "played"):
            happening = Happening.DEPLOY
        kinds, zone, _ = SUBJECTS[happening]
        if to.is_player and kinds == DURABLE:
            to = to.bases()
        if to.kinds == CARDS and to.source is None and happening is not Happening.USE:
            to = to.but(kinds=kinds & CARDS)
        if to.kinds == ADD_ONS and happening in (Happening.DEPLOY, Happening.DESTROY):
            kinds = ADD_ONS
        if not to.kinds <= kinds:
            raise Refusal("This cannot happen to that.")
        if to.source is THIS and (happening is Happening.DRAW or not scope.card_type.stays_in_play):
            raise Refusal("A card's text does not work from where it then is.")
        if happening in (Happening.RECYCLE, Happening.DRAW, Happening.SCRAP, Happening.SEND):
            to = to.but(zone=zone, other=False)
        elif not to.in_play:
            raise Refusal("Where the card comes from is not simulated.")
        to = scope.locate(to)
    if by is not None:
        by = scope.locate(as_player(by))
        possible = SHIPS if happening in (Happening.ATTACK, Happening.ATTACKED) else CARDS
        if not by.is_player and (happening not in CAUSED_BY_CARDS or not by.kinds <= possible):
            raise Refusal("That cannot do this.")
    return event._replace(happening=happening, to=to, by=by)


def _trigger(event: Event) -> Trigger:
    if any(each and (each.chooser or (each.owner and each.owner.chooser)) for each in (event.to, event.by)):
        raise Refusal("It is not clear which one is meant.")  # An event makes no choice: choose it first.
    if event.happening is Happening.BASE_FALLS and event.how:
        raise Refusal("This cannot come about that way.")  # The game keeps only the card that felled it.
    subject = event.to.selector if event.to else None
    if event.to and event.to.kinds == CARDS and not (event.to.tests or event.to.owner):
        subject = None
    if event.would and event.happening is Happening.DRAW and subject is not None:
        if event.to and (event.to.tests or event.to.kinds != CARDS):
            raise Refusal("This cannot be asked.")  # Nobody has seen the card yet.
        subject = None
    by = event.by.selector if event.by else None
    cause, actor = (None, by) if event.by is None or event.by.is_player else (by, None)
    return Trigger(
        event.happening,
        subject,
        cause,
        actor,
        event.resource,
        event.how,
        event.zone,
        event.nth,
        event.would,
        event.least,
    )


def _mentions(event: Event) -> list[Things]:
    """What the event's roles can be called afterwards, with the sentence's own subject last."""
    to, by, found = event.to, event.by, []
    if by and by.is_player and by.selector is not YOU:
        found.append(Things(PLAYERS, ACTOR, side=by.side))
    subject = cause = None
    if event.happening in SUBJECTS:
        kinds, zone, role = SUBJECTS[event.happening]
        side = to.side if to else Side.ANY
        if by and by.is_player and event.happening not in CAUSED_BY_CARDS and kinds != PLAYERS:
            side = by.side if side is Side.ANY else side
        subject = Things(
            to.kinds if to else kinds,
            THIS if to and to.selector is THIS else SUBJECT,
            zone=Zone.IN_PLAY if event.would else event.zone or zone,
            side=side,
            roles=frozenset({role} if to else {role, "implied"}),
            gone=event.happening in (Happening.DESTROY, Happening.REPLACE, Happening.LEAVE)
            and not event.would,
            salient=to is not None,
            side_assumed=to is not None and to.side_assumed,
        )
        if to and to.kinds <= USES and to.targets:
            targets = Things(to.targets.kinds, TargetsOf(SUBJECT), side=to.targets.side, salient=False)
            found.append(targets.but(roles=frozenset({"targeted"})).where(Among(to.targets.selector)))
            subject = subject.but(rival=found[-1])
            if event.about_target:
                return [*found[:-1], subject, found[-1].but(salient=True)]
    if role := CAUSED_BY_CARDS.get(event.happening, ""):
        card = by if by and not by.is_player else None
        cause = Things(
            card.kinds if card else SHIPS if event.happening is Happening.ATTACK else DEPLOYED,
            THIS if card and card.selector is THIS else CAUSE,
            side=by.side if by else Side.ANY,
            roles=frozenset({role} if card else {role, "implied"}),
            salient=card is not None,
        )
        if event.how is Way.ATTACK:
            cause = cause.but(roles=cause.roles | {"attacking"})
    first, second = (subject, cause) if event.passive else (cause, subject)
    if first and second and first.salient and second.salient:
        first = first.but(rival=second)
    return found + [mention for mention in (second, first) if mention]
