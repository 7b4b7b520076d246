"""Whole lines: keywords, and the labels, limits and triggers that open an ability."""

import re
from dataclasses import dataclass, replace

from engine.abilities.ability import Effects
from engine.abilities.selectors import ACTOR, YOU, Condition, That, Zone
from engine.abilities.statics import Keyword
from engine.abilities.triggers import Happening, Limit, Trigger
from engine.cards import CardType
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.clauses import says_more
from engine.text.grammar.triggers import Event, trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Untimed
from engine.text.scope import Scope
from engine.text.things import PLAYERS, Side, Things
from engine.text.tree import holds

_EACH_OF_SEVERAL = re.compile(r"\b(each|every) (?!(of your |\w+['’]s )?(turn|game))", re.IGNORECASE)
"""An ability is limited as a whole, so it cannot keep a "first time" for each ship or player."""


@dataclass(frozen=True, slots=True)
class Sentence:
    """What one line says."""

    effects: Effects = ()
    keywords: tuple[Keyword, ...] = ()
    label: str = ""
    triggers: tuple[Trigger, ...] = ()
    price: str = ""
    limits: frozenset[Limit] = frozenset()
    condition: Condition | None = None
    permission: Zone | None = None
    """It lets a card be deployed, while this card is there."""
    for_anyone: bool = False

    def then(self, rest: "Sentence | None") -> "Sentence":
        if rest is None:
            return self
        if (self.triggers and rest.triggers) or (self.condition and rest.condition):
            raise Refusal("An ability has one trigger and one condition.")
        return replace(
            rest,
            label=self.label or rest.label,
            triggers=self.triggers or rest.triggers,
            for_anyone=self.for_anyone or rest.for_anyone,
            price=self.price + rest.price,
            limits=self.limits | rest.limits,
            condition=self.condition or rest.condition,
        )


table(
    "limit",
    {
        "[up to | no more than | at most] once (per | [in | during] each | [in] a | every | in any"
        " [given | one]) turn [at most]": {Limit.ONCE_PER_TURN},
        "[up to | no more than | at most] once (on | during) [each of] your (turn | turns)": {
            Limit.ONCE_PER_TURN,
            Limit.YOUR_TURN,
        },
        "[up to | no more than | at most] twice (per | each | a | every) turn": {Limit.TWICE_PER_TURN},
        "[up to | no more than | at most] {three} time (per | each | a | every) turn": {
            Limit.THRICE_PER_TURN
        },
        "once (per | each | a) game": {Limit.ONCE_PER_GAME},
        "once (on | during) (each | a) opponent 's turn": {Limit.ONCE_PER_TURN, Limit.OPPONENTS_TURN},
        "(on | during) your [own] (turn | turns)": {Limit.YOUR_TURN},
        "(on | during) (a opponent | your opponent | your opponents) 's (turn | turns)": {
            Limit.OPPONENTS_TURN
        },
        "before (you have attacked | [you | your | your first | any | [any of] your ships] attack |"
        " [your] combat)": {Limit.BEFORE_ATTACKING},
    },
)
table(
    "timing",
    {
        "at the beginning of [each of] your (turn | turns)": {Limit.YOUR_TURN_START},
        "at the beginning of (a | your) opponent 's turn": {Limit.OPPONENTS_TURN_START},
    },
)


@rule("three", "{number}")
def three(scope: Scope, count: int) -> None:
    if count != 3:
        raise Refusal("Uses are limited to one, two or three a turn.")


@rule("restriction", "[only | limit [,]] {limit} [only]")
@rule("action_restriction", "[only | limit [,]] {limit} [only]", "[only] {timing}")
def limited(scope: Scope, limits: set[Limit]) -> Sentence:
    if limits & {Limit.OPPONENTS_TURN, Limit.OPPONENTS_TURN_START}:
        scope.mentions.append(Things(PLAYERS, ACTOR, side=Side.ENEMY))
    return Sentence(limits=frozenset(limits))


@rule("action_restriction", "only if {condition}")
@rule("use_restriction", "if {condition}")
def only_if(scope: Scope, condition: Condition) -> Sentence:
    return Sentence(condition=condition)


alias("use_restriction", "{action_restriction}")
table(
    "use_this",
    {
        "[you (may | can)] [only] (use | play) ({this_text} | this) [only]": None,
        "[only] (use | play | usable | playable | to (use | play | be (used | played))) [only]": None,
        "[{this_text} | this] ((can | may | must) [only] be (used | played) | be [only]"
        " (usable | playable))": None,
    },
)


@rule("restrictions", "{action_restriction} [[,] [and] {restrictions}]")
@rule("instruction", "{use_restriction} [[,] [and] {restrictions}]")
@rule("opening", "{restrictions} [[,] {opening}]", "{usage} [[,] {opening}]")
@rule(
    "triggered",
    "{trigger_head} [, {triggered_rest}]",
    "{trigger_head} {triggered_rest}",  # Later, since "an action destroying a ship" is all one event.
    "{restriction} [,] {triggered}",
)
@rule("triggered_rest", "{restriction} [,] {triggered_rest}")
@rule("ability_line", "{action_label} [, | -] [{opening}]", "{reaction_label} [, | -] [{triggered}]")
@rule("ability_line", "{reaction_label} [,] {paid_triggered}")
@rule("paid_triggered", "{paid} [,] [then | and] {triggered}")
@rule("text_line", "{usage} [[,] {opening}]")
def in_sequence(scope: Scope, first: Sentence, rest: Sentence | None) -> Sentence:
    return first.then(rest)


@rule("usage", "(any player | anyone | every player) (may | can) use {this_text}")
def for_anyone(scope: Scope, _: None) -> Sentence:
    """Whoever uses it is both "you" and "they"."""
    scope.mentions.append(Things(PLAYERS, YOU))
    return Sentence(for_anyone=True)


@rule("usage", "{use_this} {instruction}")
def usage(scope: Scope, _: None, restrictions: Sentence) -> Sentence:
    allows = scope.says("be used", "be played", "usable", "playable") and not scope.says("only", "must")
    if allows and restrictions.limits == {Limit.OPPONENTS_TURN}:
        raise Refusal("It is not clear what this limits.")  # It may only remind you that you can.
    return restrictions


@rule("action_label", "[{icons}] action")
@rule("reaction_label", "[[pay] {icons} [,]] reaction")
def label(scope: Scope, price: str | None) -> Sentence:
    return Sentence(label=scope.tokens[scope.span[1] - 1].word, price=price or "")


@rule("paid", "[pay] {price}")
def paid(scope: Scope, price: str) -> Sentence:
    return Sentence(price=price)


@rule("trigger_head", "{trigger}")
@rule("trigger_said", "{trigger}")
def trigger_head(scope: Scope, triggers: tuple[Trigger, ...]) -> Sentence:
    reacts = scope.tokens[scope.span[0]].word == "react"
    return Sentence(triggers=triggers, label="reaction" if reacts else "")


@rule("opening", "{body}")
@rule("triggered_rest", "{body}")
@rule("text_line", "{body}")
def effects(scope: Scope, effects: Effects) -> Sentence:
    return Sentence(effects)


@rule("opening", "{body} [,] [but] {restriction}", "{body} , {usage}")
@rule("triggered_rest", "{body} , [but] {restriction}")
def limited_effects(scope: Scope, effects: Effects, restriction: Sentence) -> Sentence:
    if not scope.says(", use", ", you may use", ", you can only use") and not restriction.limits & {
        Limit.ONCE_PER_TURN,
        Limit.TWICE_PER_TURN,
        Limit.THRICE_PER_TURN,
        Limit.ONCE_PER_GAME,
    }:
        raise Refusal("It is not clear what this limits.")
    return replace(restriction, effects=effects)


@rule("trigger_head", "{use_this} {trigger}")
def used_upon(scope: Scope, _: None, triggers: tuple[Trigger, ...]) -> Sentence:
    if scope.card_type is not CardType.REACTION or not scope.says("when", "after"):
        raise Refusal("It is not clear when this happens.")
    return Sentence(triggers=triggers, label="reaction")


@rule("trigger_head", "{trigger_said} {restriction}", "{trigger_said} {trigger_condition}")
def limited_trigger(scope: Scope, head: Sentence, restriction: Sentence) -> Sentence:
    return head.then(restriction)


@rule("trigger_head", "the first time {event} [(each | in a | in the | per | this) game]")
def first_time_ever(scope: Scope, triggers: tuple[Trigger, ...]) -> Sentence:
    if scope.tokens[scope.span[1] : scope.span[1] + 1] and scope.tokens[scope.span[1]].word != ",":
        raise Refusal("It is not clear how often this is the first time.")
    return _only_first(scope, triggers, Limit.ONCE_PER_GAME)


@rule("trigger_head", "the first time {event} (on | during) (each of your turns | your turn)")
def first_time_on_your_turn(scope: Scope, triggers: tuple[Trigger, ...]) -> Sentence:
    return _only_first(scope, triggers, Limit.ONCE_PER_TURN, Limit.YOUR_TURN)


@rule("trigger_condition", "while {condition}")
def trigger_condition(scope: Scope, condition: Condition) -> Sentence:
    return Sentence(condition=condition)


@rule("trigger_head", "the first time (each | every | in a | during each | per) turn [that] {event}")
@rule("trigger_head", "the first time {event} (each | every | in a | during each) turn")
@rule("trigger_head", "{trigger} for the first time (each | every | in a | during each) turn")
def first_time(scope: Scope, triggers: tuple[Trigger, ...]) -> Sentence:
    return _only_first(scope, triggers, Limit.ONCE_PER_TURN)


def _only_first(scope: Scope, triggers: tuple[Trigger, ...], *limits: Limit) -> Sentence:
    if _EACH_OF_SEVERAL.search(scope.words):
        raise Refusal("This cannot be said of each of several.")
    return Sentence(triggers=triggers, limits=frozenset(limits))


@rule("ability_line", "{body} {trigger}")
def trigger_last(scope: Scope, effects: Effects, triggers: tuple[Trigger, ...]) -> Sentence:
    """ "Draw a card when this ship attacks". What comes first cannot speak of the event."""
    at_a_turn = all(trigger.happening in (Happening.TURN_START, Happening.TURN_END) for trigger in triggers)
    doubtful = not (at_a_turn or {"if", "until"}.isdisjoint(t.word for t in scope.tokens))
    if doubtful or holds(effects, Untimed, Always) or holds(triggers, That):
        raise Refusal("It is not clear when this happens.")
    return Sentence(effects, triggers=triggers)


@rule("each_such", "{matching} {nominal} [that] {doer} {event_verb} each")
def each_such(scope: Scope, _: None, cards: Things, by: Things, happening: Happening) -> tuple[Trigger, ...]:
    return trigger(scope, None, (Event(happening, cards.but(plural=False, many=False), by),))


@rule("ability_line", "{each_such} (make | cause) {caused_clause}")
def each_causes(scope: Scope, triggers: tuple[Trigger, ...], effects: Effects) -> Sentence:
    """ "Actions you use each make …"."""
    if says_more(scope):
        raise Refusal("It is not clear what this is more than.")
    return Sentence(effects, triggers=triggers)


@rule("opening", "{icons} [,] {body}")
def priced_effects(scope: Scope, price: str, effects: Effects) -> Sentence:
    return Sentence(effects, price=price)


@rule("ability_line", "{keywords}")
def keyword_line(scope: Scope, keywords: tuple[Keyword, ...]) -> Sentence:
    return Sentence(keywords=keywords)


alias("ability_line", "{triggered}")
