"""Other ways to name an event: "cards you recycle …", "instead of drawing", "before it attacks"."""

from engine.abilities.ability import Ability, Duration, Effects
from engine.abilities.control import ForEach, If, Later, May
from engine.abilities.effects import Adjust, Lose, Pay, Regain
from engine.abilities.measures import Involved, Unless
from engine.abilities.selectors import (
    CAUSE,
    SHIPS,
    SUBJECT,
    THIS,
    YOU,
    Amount,
    Condition,
    KeywordName,
    Selector,
    Zone,
)
from engine.abilities.triggers import ALTERABLE, Happening, Limit, Trigger, Way
from engine.text.grammar.basics import rule, table
from engine.text.grammar.circumstances import in_own_turn
from engine.text.grammar.clauses import says_more
from engine.text.grammar.conditions import YOUR_TURN
from engine.text.grammar.durations import Span, granted, later, timed
from engine.text.grammar.events import base_falls
from engine.text.grammar.headings import Sentence
from engine.text.grammar.nouns import Narrowing, owned_by, passing
from engine.text.grammar.replacements import instead
from engine.text.grammar.sentences import conditionally
from engine.text.grammar.sources import draws_then, passive_by
from engine.text.grammar.triggers import Event, Events, Source, as_trigger, trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Meanwhile, Untimed
from engine.text.scope import Scope
from engine.text.things import DEPLOYED, ME, Side, Things
from engine.text.tree import find, holds

MOST_TURNS_AHEAD = 3

table("each_of_them", {"[each | every | any | all]": None})


def _any(cards: Things) -> Things:
    if cards.source is not None or cards.is_player:
        raise Refusal("It is not clear what event is meant.")
    return cards.but(count=1, plural=False, many=False)


@rule("cards_event", "{modified} [that] {simple} {event_verbs}")
def cards_acted_on(scope: Scope, cards: Things, by: Things, verbs: tuple[Happening, ...]) -> Events:
    return tuple(Event(happening, _any(cards), by, passive=True) for happening in verbs)


@rule("cards_event", "{modified} [that (be | was)] {event_participles} by {source}")
def cards_undergoing(scope: Scope, cards: Things, verbs: tuple[Happening, ...], source: Source) -> Events:
    return passive_by(scope, _any(cards), verbs, source)


@rule("cards_event", "{modified} that (lose | lost) durability (to | from) {source}")
def cards_losing(scope: Scope, cards: Things, source: Source) -> Events:
    return cards_undergoing(scope, cards, (Happening.LOSS,), source)


@rule("cards_event", "{modified} attack {description}")
def ships_attacking(scope: Scope, ships: Things, target: Things) -> Events:
    if "attacking" not in scope.words.lower():
        raise Refusal("It is not clear what event is meant.")
    return (Event(Happening.ATTACK, target, _any(ships)),)


@rule("such_cards", "{each_of_them} {matching} {cards_event}")
def such_cards(scope: Scope, _: None, __: None, events: Events) -> tuple[Trigger, ...]:
    """The card that the event happens to is the subject of what follows."""
    triggers = trigger(scope, None, events)
    role = SUBJECT if events[0].passive else CAUSE
    scope.subjects.append(scope.recall(lambda mention: mention.source == role).but(rival=None))
    scope.last_subject = scope.subject
    return triggers


@rule("their_fate", "{predicate} [[,] {duration}]")
def their_fate(scope: Scope, effects: Effects, span: Span | None) -> Effects:
    scope.subjects.pop()
    if scope.words.lower().startswith("repairs") and any(
        step.who == SUBJECT for step in find(effects, Regain)
    ):
        raise Refusal("It is not clear which one is meant.")  # It may as well repair something else.
    effects = timed(effects, span) if span else effects
    if says_more(scope) and holds(effects, Lose, Regain):
        raise Refusal("It is not clear what this is more than.")
    if holds(effects, Untimed, Always, Meanwhile):
        raise Refusal("This does not say how long it lasts.")
    return effects


@rule("ability_line", "{such_cards} [{limit}] {their_fate}")
def each_time(
    scope: Scope, triggers: tuple[Trigger, ...], limits: set[Limit] | None, effects: Effects
) -> Sentence:
    if not scope.card_type.stays_in_play or not (limits or set()) <= {Limit.YOUR_TURN, Limit.OPPONENTS_TURN}:
        raise Refusal("It is not clear when this happens.")
    return Sentence(effects, triggers=triggers, limits=frozenset(limits or ()))


@rule("effects", "{duration} , {such_cards} {their_fate}")
def each_time_for_a_while(
    scope: Scope, span: Span, triggers: tuple[Trigger, ...], effects: Effects
) -> Effects:
    return granted(scope, span, triggers, effects)


@rule("forgone", "instead of {matching} {events}")
def forgone(scope: Scope, _: None, events: Events) -> tuple[Trigger, ...]:
    if not all(event.happening in ALTERABLE and not event.verbless for event in events):
        raise Refusal("It is not clear what this happens instead of.")
    scope.would = True
    return trigger(scope, None, events)


@rule("forgone", "at the beginning of [each of] your (turn | turns) , instead of draw [a card | your card]")
def forgone_draw(scope: Scope) -> tuple[Trigger, ...]:
    return forgone(scope, None, draws_then(scope, ME, Way.TURN_DRAW))


@rule("ability_line", "{forgone} , [you {may}] {in_its_stead}")
def instead_of_an_event(scope: Scope, triggers: tuple[Trigger, ...], _: None, effects: Effects) -> Sentence:
    if not scope.card_type.stays_in_play:
        raise Refusal("It is not clear when this happens.")
    unsaid = all(each.subject is THIS for each in triggers) and scope.tokens[2].word != "this"
    if unsaid and scope.last_subject and scope.last_subject.many and not scope.last_subject.is_player:
        # In "instead of regaining durability, enemy ships lose 1", the event may well be theirs.
        raise Refusal("It is not clear what this happens instead of.")
    return Sentence((May(effects),) if scope.says(", you may") else effects, triggers=triggers)


@rule("in_its_stead", "{effects}")
def in_its_stead(scope: Scope, effects: Effects) -> Effects:
    if holds(effects, May, Pay, If):
        raise Refusal("It is not clear what this happens instead of.")
    return instead(scope, effects)


@rule("trigger", "[just] before {matching} {events}")
def before_an_attack(scope: Scope, _: None, events: Events) -> tuple[Trigger, ...]:
    """Whatever answers an attack comes before its hit."""
    if any(event.happening is not Happening.ATTACK for event in events) or scope.says("before attack"):
        raise Refusal("It is not clear when this happens.")
    return trigger(scope, None, events)


@rule("events", "{one_event} {own_turn}")
def on_their_own_turn(scope: Scope, events: Events, own: bool) -> Events:
    def timely(event: Event) -> Event:
        who = event.to if event.passive else event.by
        if who is None or who.side is Side.MINE or who.parts:
            raise Refusal("It is not clear whose turn is meant.")
        who = who.where(in_own_turn(who, own))
        return event._replace(to=who) if event.passive else event._replace(by=who)

    return tuple(map(timely, events))


@rule("trigger_condition", "outside [of] your turn")
def off_your_turn(scope: Scope) -> Sentence:
    return Sentence(condition=Unless(YOUR_TURN))


@rule("one_event", "{undergoer} destroy (its target | what it attack)")
def destroys_its_target(scope: Scope, ship: Things) -> Events:
    return (Event(Happening.DESTROY, Things(DEPLOYED), ship.deployed(SHIPS), how=Way.ATTACK),)


@rule(
    "one_event",
    "{description} {would} ((fall | drop | be reduced) to | reach) {number} [durability] [or (below | fewer"
    " | lower)] [durability]",
    "{possessor} durability {would} ((fall | drop | be reduced) to | reach) {number} [or (below | fewer |"
    " lower)]",
)
def would_fall(scope: Scope, things: Things, _: None, level: int) -> Events:
    """A base is answered at zero, before it is destroyed."""
    return base_falls(scope, things, level)


@rule("next_combat", "at the {combat_edge} of {whose_next} combat")
def at_the_next_combat(scope: Scope, happening: Happening, whose: Selector) -> tuple[Trigger, ...]:
    """A combat that is under way is not the next one, so only its start can be waited for."""
    if whose is not YOU or happening is not Happening.COMBAT_START:
        raise Refusal("It is not clear when this happens.")
    return trigger(scope, None, (Event(happening, None, ME),))


@rule("effects", "{next_combat} , {effects}")
def once_it_comes(scope: Scope, triggers: tuple[Trigger, ...], effects: Effects) -> Effects:
    return granted(scope, Span(Duration.FOREVER), triggers, effects, uses=1)


@rule("losing", "(when | each time) {matching} {description} lose durability [(from | to) {source}]")
def losing(scope: Scope, _: None, to: Things, by: Source | None) -> Trigger:
    scope.matching = False
    event = Event(Happening.LOSS, to, by and by.by, how=by and by.how, would=True)
    return as_trigger(scope, event)


@rule("effects", "{losing} [{duration}] , it lose {altered} [instead]")
def loses_otherwise(scope: Scope, losses: Trigger, span: Span | None, left: Amount) -> Effects:
    """ "Each time it loses durability this turn, it loses 2 more" alters that loss, and is no second one."""
    ward = (Always(Ability(((Adjust(left),),), (losses,), optional=False, text=scope.words)),)
    return timed(ward, span) if span else ward


@rule("one_event", "{doer} use cheap repairs")
def repairs_cheaply(scope: Scope, by: Things) -> Events:
    cards = owned_by(Things(DEPLOYED, count=1), by.any_one())
    return (Event(Happening.SEND, cards, passive=True, how=KeywordName.CHEAP_REPAIRS, zone=Zone.TOP),)


@rule(
    "one_event",
    "a {modified} destroyed by {simple} {would} (go | be (sent | put | placed)) (to | into | in) (its"
    " owner 's"
    " | a | the | their) scrap pile",
)
def wreck_would_be_scrapped(scope: Scope, card: Things, by: Things, _: None) -> Events:
    """Only a ship or a structure sends no other card there, unless its own text says so."""
    return (Event(Happening.SCRAP, _any(card), by.deployed(), passive=True),)


@rule("qualifier", "that attacked")
def that_attacked(scope: Scope) -> Narrowing:
    """At the end of a turn, it goes without saying in which."""
    scope.answering(Happening.TURN_END, Happening.COMBAT_END)
    return passing(Involved(Happening.ATTACK, as_cause=True))


@rule("effects", "at the {turn_part} of each of your next {number} turns , {effects}")
def on_the_next_turns(scope: Scope, when: Duration, count: int, effects: Effects) -> Effects:
    """Each time, it is put off once more."""
    if not 1 < count <= MOST_TURNS_AHEAD or holds(effects, If, May, Pay, ForEach, Later):
        raise Refusal("It is not clear when this happens.")
    steps: Effects = ()
    for _ in range(count):
        steps = (Later(when, effects + steps),)
    return steps


@rule("one_event", "{doer} (cause | deal) ([a] durability loss | damage)")
def causes_a_loss(scope: Scope, by: Things) -> Events:
    return (Event(Happening.LOSS, None, by),)


@rule("effects", "if {condition} {moment} , {branch} [[,] {other_branch}]")
def asked_later(
    scope: Scope, condition: Condition, span: Span, then: Effects, otherwise: Effects | None
) -> Effects:
    """ "If it is still deployed at the end of the turn, …"."""
    return later(scope, span, conditionally(scope, condition, then, otherwise))
