"""Rules that hold only for some of their subjects, or only on certain turns."""

from dataclasses import replace
from typing import Any

from engine.abilities.ability import Effect, Effects
from engine.abilities.circumstances import Attacking
from engine.abilities.compiled import walk
from engine.abilities.control import If
from engine.abilities.effects import Choose
from engine.abilities.measures import Unless
from engine.abilities.selectors import (
    PLAYER_STATS,
    YOU,
    Among,
    Condition,
    KeywordName,
    Not,
    OwnedBy,
    Players,
    Selector,
    StatIs,
    Test,
    That,
    Where,
)
from engine.abilities.statics import (
    Cannot,
    CannotAttack,
    CannotLose,
    Deed,
    DrawLimit,
    DurabilityChange,
    ExtraIncome,
    HasKeyword,
    IncomeScaled,
    LossCap,
    Static,
)
from engine.abilities.triggers import Trigger
from engine.text.grammar.basics import rule, table
from engine.text.grammar.conditions import YOUR_TURN
from engine.text.grammar.references import is_it
from engine.text.grammar.subjects import ANY_ONE
from engine.text.parser import Refusal
from engine.text.placeholders import Always, Meanwhile, Untimed
from engine.text.scope import Scope
from engine.text.things import Side, Things
from engine.text.tree import find, holds


def _is_defence(static: Static) -> bool:
    """ "Plating 1 against Terran ships" is about their attacks, and not about attacks on them."""
    if isinstance(static, HasKeyword):
        return static.keyword.name in (KeywordName.PLATING, KeywordName.RETALIATE)
    return isinstance(static, CannotLose | LossCap | DurabilityChange)


def only_for(scope: Scope, effects: Effects, test: Test) -> Effects:
    """The rules apply only to those of their subjects that pass a test."""
    if scope.says("against") and (holds(effects, Always) or any(map(_is_defence, find(effects, Static)))):
        raise Refusal("It is not clear which attack is meant.")
    if not effects:
        raise Refusal("This happens at once, so it cannot last.")
    return tuple(_narrowed(scope, effect, test) for effect in effects)


def _narrowed(scope: Scope, effect: Effect, test: Test) -> Effect:
    of_players = Players.ACTIVE in walk(test) or any(s.stat in PLAYER_STATS for s in find(test, StatIs))
    match effect:
        case Meanwhile(condition, effects):
            return Meanwhile(condition, only_for(scope, effects, test))
        case Untimed(Cannot(_, Deed.DEPLOY | Deed.USE, Selector() as cards) as ban) if not of_players:
            if ban.allowed or holds(test, Attacking):
                raise Refusal("It is not clear what this is said of.")
            return replace(effect, rule=replace(ban, what=Where(cards, (test,))))
        case Untimed(static):
            return replace(effect, rule=replace(static, who=Where(static.who, (test,))))
        case Always(ability) if scope.last_subject:
            who = scope.last_subject.selector
            return Always(replace(ability, triggers=tuple(_of(who, test, t) for t in ability.triggers)))
    raise Refusal("This happens at once, so it cannot last.")


def _of(who: Selector, test: Test, trigger: Trigger) -> Trigger:
    roles = [role for role in ("subject", "cause", "actor") if getattr(trigger, role) == who]
    if len(roles) != 1:
        raise Refusal("It is not clear what this is said of.")
    narrower: dict[str, Any] = {roles[0]: Where(who, (test,))}
    return replace(trigger, **narrower)


@rule("circumstance", "(if | while | as long as | unless) it {properties}", "unless they {properties}")
def of_any_one(scope: Scope, test: Test) -> Test:
    """ "The first action you use each turn costs [X] less if it is Neutral"."""
    opening, pronoun = (token.word for token in scope.tokens[scope.span[0] : scope.span[0] + 2])
    if pronoun != "they" and scope.recall(is_it).source != ANY_ONE:
        raise Refusal("It is not clear what this is said of.")
    return Not(test) if opening == "unless" else test


table("whose_turns", {"(during | on) [each of] your [own] (turn | turns)": YOUR_TURN})
table(
    "whose_turns",
    {
        "(during | on) (a opponent | your opponents | opponents | each opponent | other players) 's"
        " (turn | turns) | outside [of] your turn": Unless(YOUR_TURN)
    },
)


def _are_rules(effects: Effects) -> bool:
    return all(
        isinstance(step, Untimed | Always | Meanwhile | If | Choose) for step in find(effects, Effect)
    ) or all(isinstance(step, Untimed | Always) for step in effects)


@rule("guarded", "{clause} {whose_turns}")
def on_certain_turns(scope: Scope, effects: Effects, condition: Condition) -> Effects:
    if any(limit.who is YOU for limit in find(effects, DrawLimit)):
        raise Refusal("A limit on drawing names its own turns.")
    if scope.says("other players") and scope.last_subject and scope.last_subject.side is not Side.MINE:
        raise Refusal("It is not clear whose turn is meant.")
    if not _are_rules(effects):
        raise Refusal("This happens at once, so it cannot last.")
    return (Meanwhile(condition, effects),)


@rule("effects", "{whose_turns} , {effects}")
def certain_turns_first(scope: Scope, condition: Condition, effects: Effects) -> Effects:
    return on_certain_turns(scope, effects, condition)


table(
    "own_turn",
    {
        "(during | on) [each of] (their [own] | (its | their) (owner | owners) 's) (turn | turns)": True,
        "outside [of] (their [own] | (its | their) (owner | owners) 's) (turn | turns)"
        " | (during | on) (other players | their opponents | another player) 's (turn | turns)": False,
    },
)


def in_own_turn(things: Things, own: bool) -> Test:
    """Of several players, or of their cards, each goes by their own turn."""
    test = Among(Players.ACTIVE) if things.is_player else OwnedBy(Players.ACTIVE)
    return test if own else Not(test)


@rule("guarded", "{clause} {own_turn}")
def on_their_turns(scope: Scope, effects: Effects, own: bool) -> Effects:
    subject = scope.last_subject
    if subject is None or not (subject.many or subject.is_player) or holds(effects, DrawLimit):
        raise Refusal("It is not clear whose turn is meant.")
    if not subject.is_player and (scope.says("other players") or subject.side is Side.MINE):
        raise Refusal("It is not clear whose turn is meant.")
    return only_for(scope, effects, in_own_turn(subject, own))


@rule(
    "guarded",
    "{clause} (on | during) (turns | (a | any | each) turn) (when | (in | during | on) that) {condition}",
)
def on_such_turns(scope: Scope, effects: Effects, condition: Condition) -> Effects:
    if holds(condition, That) or not holds(effects, ExtraIncome, IncomeScaled, CannotAttack):
        raise Refusal("It is not clear when this happens.")
    return on_certain_turns(scope, effects, condition)
