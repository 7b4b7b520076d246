"""Wordings that leave nothing to be inferred. Readings fall back on them, and so can an engine text."""

from dataclasses import replace

from engine.abilities.ability import Effects
from engine.abilities.circumstances import InLaneOf
from engine.abilities.control import OneOf, Provided, Repeat
from engine.abilities.effects import Cancel, ChangeGenerated, Choose, Fight, Send
from engine.abilities.measures import Divided, Happened, Period, StatOf, Unless
from engine.abilities.selectors import (
    ACTOR,
    BASES,
    CAUSE,
    DESTROYED,
    OPPONENTS,
    SHIPS,
    SUBJECT,
    THIS,
    YOU,
    Among,
    Amount,
    Condition,
    InLane,
    KeywordName,
    Not,
    OwnedBy,
    OwnerOf,
    Selector,
    Stat,
    StatIs,
    Test,
    That,
)
from engine.abilities.statics import ExtraAttacks, IncomeIs
from engine.abilities.triggers import Happening, Limit, Trigger, Way
from engine.text.grammar.amounts import Bound, stat_of, times
from engine.text.grammar.basics import alias, rule, table
from engine.text.grammar.cards import Destination, sends
from engine.text.grammar.circumstances import only_for
from engine.text.grammar.deploying import Term, in_slot, may_deploy, replaces
from engine.text.grammar.durations import Span, timed, while_attacking
from engine.text.grammar.headings import Sentence
from engine.text.grammar.lists import all_listed, one_listed
from engine.text.grammar.modes import chooses_modes
from engine.text.grammar.nouns import Narrowing
from engine.text.grammar.qualifiers import among_these
from engine.text.grammar.references import as_player
from engine.text.grammar.replacements import altering
from engine.text.grammar.sentences import Branch
from engine.text.grammar.triggers import Event, Events, Source, as_trigger
from engine.text.parser import Refusal
from engine.text.placeholders import Untimed
from engine.text.scope import Scope
from engine.text.things import PLAYERS, Side, Things
from engine.text.tree import find


@rule("description", "{simple} as # {number}")
@rule("countable", "{nominal} as # {number}", "of {group} as # {number}")
def numbered(scope: Scope, things: Things, number: int) -> Things:
    return things.but(roles=things.roles | {f"#{number}"}, salient=True)


@rule("first_listed", "{simple} as # {number}")
def numbered_first(scope: Scope, things: Things, number: int) -> Things:
    return scope.pick(numbered(scope, things, number))


@rule("step", "{clause} in full")
def in_full(scope: Scope, effects: Effects) -> Effects:
    """All of it or none, for "if you do" to ask about."""
    return (Provided(effects, ()),)


@rule("predicate", "do all or none of this , {sacrifice}")
def all_or_none(scope: Scope, effects: Effects) -> Effects:
    if scope.word_at(0) == "and":
        raise Refusal("It is not clear which step “if you do” asks about.")
    return in_full(scope, effects)


@rule("guarded", "{clause} {circumstance} {duration}")
def in_circumstance_for_a_time(scope: Scope, effects: Effects, test: Test, span: Span) -> Effects:
    return timed(only_for(scope, effects, test), span)


@rule("description", "{first_listed} {and_list} as # {number}")
def numbered_list(scope: Scope, first: Things, rest: tuple[Things, ...], number: int) -> Things:
    return numbered(scope, all_listed(scope, first, rest), number)


@rule("description", "{simple} {or_list} as # {number}")
def numbered_choice(scope: Scope, first: Things, rest: tuple[Things, ...], number: int) -> Things:
    return numbered(scope, one_listed(scope, first, rest), number)


@rule("head", "{noun} # {number}")
def by_number(scope: Scope, noun: Things, number: int) -> Things:
    return scope.recall(lambda mention: f"#{number}" in mention.roles).but(rival=None)


table("event_role", {"subject": SUBJECT, "cause": CAUSE, "player": ACTOR})


@rule("head", "the event 's {event_role}")
def of_the_event(scope: Scope, role: That) -> Things:
    if role == ACTOR:
        return scope.latest(lambda mention: mention.source == ACTOR) or Things(PLAYERS, ACTOR)
    return scope.recall(lambda mention: mention.source == role).but(rival=None)


table("head", {"the opponent that did it": Things(PLAYERS, ACTOR, side=Side.ENEMY).where(Among(OPPONENTS))})


@rule("predicate", "consider {things}")
def considers(scope: Scope, things: Things) -> Effects:
    """It settles which they are, for later words."""
    return (Choose(things.selector),)


@rule("body", "{effects} , after that , {body}")
def one_after_another(scope: Scope, first: Effects, rest: Effects) -> Effects:
    """It ends any "if", "may" or "pay" before it."""
    return first + rest


alias("predicate", "have it so that {effects}")
alias("guarded", "as one step , {effects} , end of step")


@rule("guarded", "[{simple}] choose {number} , {branches}")
def chooses_branches(scope: Scope, who: Things | None, count: int, branches: tuple[Branch, ...]) -> Effects:
    return chooses_modes(scope, count, None, branches, who.player() if who else YOU)


@rule("long_branch", "{so_far} {effects}")
def long_branch(scope: Scope, before: list[Things], effects: Effects) -> Branch:
    if len(effects) == 1 and isinstance(effects[0], OneOf):
        raise Refusal("This choice is not clear.")
    scope.mentions = before
    return effects, scope.words, scope.subject


@rule("branches", "{long_branch} , or {long_branch} [, or {long_branch}] [, or {long_branch}]")
def branches(scope: Scope, *each: Branch | None) -> tuple[Branch, ...]:
    return tuple(branch for branch in each if branch)


@rule("question", "it be not so that {condition}")
def not_so(scope: Scope, condition: Condition) -> Condition:
    return Unless(condition)


@rule("question", "(it | this (ship | structure)) do not replace {description}")
def does_not_replace(scope: Scope, card: Things) -> Condition:
    return Unless(replaces(scope, card))


@rule("measure", "the number of time that {past_events} {deed_lookback}")
def times_so_far(scope: Scope, trigger: Trigger, period: Period) -> Amount:
    if period is Period.THEIR_LAST_TURN and trigger.actor is trigger.cause is None:
        raise Refusal("It is not clear which player is meant.")
    return Happened(trigger, period=period)


@rule("past_events", "{so_far} {matching} {events}")
def past_event(scope: Scope, before: list[Things], _: None, events: Events) -> Trigger:
    if len(events) > 1:
        raise Refusal("One kind of event is counted at a time.")
    trigger = as_trigger(scope, events[0])
    scope.mentions, scope.matching = before, False
    return trigger


@rule("measure", "the number of {holdings} that {simple} have")
def held(scope: Scope, stat: Stat, player: Things) -> Amount:
    return StatOf(stat, as_player(player).player())


@rule("as_much_as", "{simple} (have | control) {holdings}")
def as_many_as_held(scope: Scope, player: Things, stat: Stat) -> Amount:
    if player.count or player.many:
        raise Refusal("It is not clear which player is meant.")
    return held(scope, stat, player)


@rule("feature", "{holdings} of {bound}")
def holding_so_many(scope: Scope, stat: Stat, bound: Bound) -> Test:
    return StatIs(stat, *bound)


@rule("quantity", "{measure} divided by {number} {rounding}")
def divided(scope: Scope, amount: Amount, by: int, round_up: bool) -> Amount:
    if not by:
        raise Refusal("Nothing can be divided by 0.")
    return Divided(amount, by, round_up)


alias("per", "time {quantity}")


@rule("counted", "resource in the cost of {simple}")
def resources_in_the_cost(scope: Scope, things: Things) -> Amount:
    return stat_of(scope, things, Stat.COST)


@rule("effects", "do this {per} , {effects}")
def repeatedly(scope: Scope, count: Amount, effects: Effects) -> Effects:
    return (Repeat(times(1, count), effects),)


@rule("property", "be among {description}")
def among(scope: Scope, things: Things) -> Test:
    return Among(scope.locate(things).selector)


@rule("property", "belong to {simple}")
def belongs(scope: Scope, player: Things) -> Test:
    return OwnedBy(as_player(player).player())


@rule("property", "be attack [{description}]")
def is_attacking(scope: Scope, target: Things | None) -> Test:
    return while_attacking(scope, target)


table("property", {"be destroyed this way": Among(DESTROYED)})
alias("property", "be {kind_test}")
alias("circumstance", "provided it {properties}")


@rule("property", "(do | be) not {property_named}")
def is_not(scope: Scope, test: Test) -> Test:
    return Not(test)


alias("property_named", "{property}", "{named_kind}", "{same_faction}")


@rule("qualifier", "[from] among {simple}")
def from_among(scope: Scope, group: Things) -> Narrowing:
    if group.source is None or group.count:
        raise Refusal("It is not clear which ones are meant.")
    return lambda things: among_these(things, group)


@rule("one_event", "{undergoer} (attack | be done attack) [{description}] for {simple}")
def attacks_for(scope: Scope, ship: Things, target: Things | None, player: Things) -> Events:
    done = "done" in (token.word for token in scope.tokens[slice(*scope.span)])
    return (Event(Happening.ATTACKED if done else Happening.ATTACK, target, player, passive=True),)


@rule("source", "(a {way} | {keyword_name}) of {description}")
def means_of(scope: Scope, way: Way | None, keyword: KeywordName, by: Things) -> Source:
    return Source(by, way or keyword)


table("way", {"attack": Way.ATTACK, "effect": Way.EFFECT})


@rule("events", "{one_event} (by | because of) {source}")
def brought_about(scope: Scope, events: Events, source: Source) -> Events:
    if any(event.by or event.how for event in events):
        raise Refusal("It is not clear what does this.")
    return tuple(event._replace(by=source.by, how=source.how) for event in events)


@rule("interference", "stop that from happening")
def stops_it(scope: Scope) -> Effects:
    altering(scope)
    scope.facts |= {"cancelled"}
    return (Cancel(),)


alias("loss_fate", "become exactly {term}", "become exactly {quantity}")


@rule("predicate", "attack {number} more time in each combat")
def attacks_more(scope: Scope, count: int) -> Effects:
    return (Untimed(ExtraAttacks(scope.subject.deployed(SHIPS).selector, count)),)


@rule("clause", "the income of {things} be {income_value}")
def income_of_is(scope: Scope, things: Things, income: str | Selector) -> Effects:
    return (Untimed(IncomeIs(things.deployed().selector, income)),)


@rule("predicate", "change the type of each {icon_alone} generated this way (to | into) {new_type}")
def changes_one_letter(scope: Scope, only: str, letter: str) -> Effects:
    scope.answering(Happening.GENERATE, Happening.RECYCLE)
    return (ChangeGenerated(letter, only),)


@rule("predicate", "put {description} {destination} in the order that (their | its) owner pick")
def puts_in_owners_order(scope: Scope, things: Things, destination: Destination) -> Effects:
    (send,) = find(sends(scope, things, destination), Send)
    return (replace(send, ordered_by=OwnerOf(scope.mentions[-1].selector)),)


@rule("clause", "{things} each lose durability equal to the other 's weapons")
def each_loses(scope: Scope, pair: Things) -> Effects:
    if "pair" not in pair.roles:
        raise Refusal("It is not clear which two ships are meant.")
    scope.facts |= {"damaged"}
    return (Fight(pair.deployed(SHIPS).selector),)


@rule("head", "the opponent face that lane")
def opponent_across(scope: Scope) -> Things:
    return Things(PLAYERS, OwnerOf(InLane(BASES, True)), side=Side.ENEMY)


@rule("term_of_deploying", "in the slot of {simple}")
def in_the_slot_of(scope: Scope, mark: Things) -> Term:
    return in_slot(scope, mark.selector)


@rule("term_of_deploying", "for {price} fewer {per}")
def for_so_much_less(scope: Scope, letters: str, count: Amount) -> Term:
    return lambda terms: terms.changed(less=letters, times=times(1, count))


table("limit", {"when you could deploy": {Limit.WHEN_DEPLOYING}, "in your main phase": {Limit.MAIN_PHASE}})


@rule("permit", "you may {sacrifice} in order to deploy {description} [{terms}]")
def may_deploy_for(scope: Scope, price: Effects, things: Things, term: Term | None) -> Sentence:
    if things.source is not THIS:
        raise Refusal("Nothing says when this happens.")
    permit = may_deploy(scope, things, term, None)
    return replace(permit, effects=(Provided(price, permit.effects),))


@rule("ability_line", "{permit} , then {effects}")
def permit_and_then(scope: Scope, permit: Sentence, effects: Effects) -> Sentence:
    return replace(permit, effects=permit.effects + effects)


@rule("property", "go in the lane of {simple}")
def goes_in_the_lane(scope: Scope, card: Things) -> Test:
    return InLaneOf(card.deployed().selector)
