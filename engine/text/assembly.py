"""Puts the sentences of one ability together, and checks what can only be checked of the whole."""

import re
from dataclasses import replace
from functools import reduce
from typing import Any

from engine.abilities.ability import Ability, Duration, Effect, Effects
from engine.abilities.circumstances import OfNamedKind
from engine.abilities.compiled import walk
from engine.abilities.control import ForEach, Grant, If, Lasting, Later, May, OneOf, OrFail, Provided
from engine.abilities.effects import (
    Alteration,
    ChangeTurn,
    Choose,
    Destroy,
    Fail,
    Lose,
    Pay,
    PreventLoss,
    Retarget,
    Send,
    TurnChange,
)
from engine.abilities.measures import Done, Tally, Unless
from engine.abilities.selectors import (
    ACTOR,
    CAUSE,
    DAMAGED,
    DESTROYED,
    DRAWN,
    EVERYONE,
    OPPONENTS,
    SUBJECT,
    THIS,
    YOU,
    Chosen,
    Every,
    Most,
    Named,
    OwnedBy,
    OwnerOf,
    Selector,
    That,
    Where,
    Zone,
)
from engine.abilities.statics import (
    CopiesKeywords,
    DurabilityChange,
    ExtraAttacks,
    ExtraIncome,
    HasKeyword,
    HasStatus,
    LosesKeyword,
    LosesText,
    WeaponsAre,
    WeaponsChange,
    WeaponsScaled,
)
from engine.abilities.triggers import Happening, Limit, Trigger, Way
from engine.text.grammar.headings import Sentence
from engine.text.grammar.sentences import belongs_in
from engine.text.grammar.substitutes import in_place_of_last
from engine.text.outcomes import with_outcomes
from engine.text.parser import Refusal
from engine.text.placeholders import (
    Always,
    AttachesTo,
    Instead,
    InsteadOfPaying,
    Meanwhile,
    Modes,
    NewTargetMust,
    NoPrevention,
    Otherwise,
    TargetChosen,
    Ties,
    Untimed,
)
from engine.text.postponing import postponed
from engine.text.scope import Scope
from engine.text.tree import find, holds, rewrite

_THE_OPPONENT = re.compile(r"\b(the|your|that)\s+opponent\b", re.IGNORECASE)
_AFTERWARDS = re.compile(
    r"(then|and|also|either way|regardless|finally|afterwards?|after that|in addition|additionally)\b",
    re.IGNORECASE,
)
_CHANGES_THAT_STAY = (
    HasStatus,
    HasKeyword,
    CopiesKeywords,
    WeaponsChange,
    WeaponsAre,
    WeaponsScaled,
    DurabilityChange,
    LosesKeyword,
    LosesText,
    ExtraIncome,
)
_OF_A_HIT = (Happening.ATTACK, Happening.ATTACKED, Happening.LOSS)
_COUNTED = {Limit.ONCE_PER_TURN, Limit.TWICE_PER_TURN, Limit.THRICE_PER_TURN, Limit.ONCE_PER_GAME}
_BOUND_BY_THE_GAME = {that.name for that in (SUBJECT, CAUSE, ACTOR, DESTROYED, DAMAGED, DRAWN)}


def ability(sentences: list[Sentence], texts: list[str], scope: Scope) -> Ability:
    """`texts` are the printed words of each sentence."""
    is_card, text = not scope.card_type.stays_in_play, "\n".join(texts)
    head = reduce(Sentence.then, sentences)
    written = [
        (sentence.effects, words)
        for sentence, words in zip(sentences, texts, strict=True)
        if sentence.effects
    ]
    lines = with_outcomes(_join_lines(_with_modes(written)), scope)
    if "reaction" in (head.label, scope.card_type) and not head.triggers:
        raise Refusal("This does not say what it reacts to.")
    permission = sentences[0].permission
    found = Ability(
        lines,
        tuple(_of_opponents(trigger, text, scope) for trigger in head.triggers),
        is_card or bool(head.label or permission),
        head.price,
        head.limits,
        head.condition,
        text,
        permission or (Zone.HAND if "in hand" in scope.facts else Zone.IN_PLAY),
        permission is not None,
        head.for_anyone,
    )
    if "attempt" in scope.facts and not holds(lines, Fail, OrFail):
        raise Refusal("It is not clear when this happens.")  # Other text waits until the card has landed.
    if "in hand" in scope.facts and not (found.optional and head.triggers):
        raise Refusal("A card's text does not work from where it then is.")  # Only a reaction is declared.
    if _leaves_before_its_hit(found):
        raise Refusal("It is not clear whether the ship hits before it leaves.")
    granted = [grant.ability for grant in find(lines, Grant) if not grant.uses]
    if any(map(_attacks_without_end, granted if is_card else [found, *granted])):
        raise Refusal("This would set itself off again.")
    if lines and found.optional and not is_card:
        found = _announced(found)
    return tidied(found)


def _with_modes(written: list[tuple[Effects, str]]) -> list[Effects]:
    """After "choose one", each line is a branch, unless it speaks of the line before."""
    at = next((at for at, (effects, _) in enumerate(written) if isinstance(effects[-1], Modes)), None)
    if at is None:
        return [effects for effects, _ in written]
    *opening, modes = written[at][0]
    assert isinstance(modes, Modes)
    branches: list[tuple[Effects, str]] = []
    end = next((end for end in range(at + 1, len(written)) if _follows_any_mode(*written[end])), len(written))
    for effects, words in written[at + 1 : end]:
        wanted = {that.name for that in find(effects, That)}
        if branches and any(named.name in wanted for named in find(branches[-1][0], Named)):
            branches[-1] = branches[-1][0] + effects, f"{branches[-1][1]}, {words}"
        else:
            branches.append((effects, words.lstrip("•·*–—- ")))
    labels = tuple(words for _, words in branches)
    if not 0 < modes.count < len(set(labels)) == len(labels):
        raise Refusal("This choice is not clear.")
    choice = OneOf(tuple(effects for effects, _ in branches), labels, modes.who, modes.count)
    lines = [effects for effects, _ in written]
    return [*lines[:at], (*opening, choice), *lines[end:]]


def _follows_any_mode(effects: Effects, words: str) -> bool:
    return effects == (Send(THIS, Zone.REMOVED),) or bool(_AFTERWARDS.match(words))


def _in_time(found: Ability) -> Ability:
    """What speaks of how an attack or an action turned out waits until it has."""
    triggers, steps = found.triggers, sum(found.lines, ())
    if any(trigger.would for trigger in triggers) and not holds(_own(steps), Alteration):
        raise Refusal("This does not say what happens instead.")
    if ChangeTurn(TurnChange.EXTRA_COMBAT) in steps and any(
        t.happening is Happening.COMBAT_END for t in triggers
    ):
        return replace(found, limits=found.limits | {Limit.ONCE_PER_TURN})  # A second combat, and no third.
    if any(t.happening is Happening.TURN_END for t in triggers) and any(
        isinstance(step, Grant) and step.duration is Duration.TURN for step in steps
    ):
        raise Refusal("It is not clear when this happens.")
    if holds(steps, PreventLoss):
        return replace(found, lines=tuple(tuple(map(_once_resolved, line)) for line in found.lines))
    if any(trigger.happening is Happening.ATTACK for trigger in triggers) and Tally.EVENT in walk(
        _own(steps)
    ):
        if holds(steps, Alteration, Fail):
            raise Refusal("The attack has not caused any loss yet.")
        return replace(found, triggers=tuple(replace(t, happening=Happening.ATTACKED) for t in triggers))
    return found


def _own(steps: Effects) -> Effects:
    return tuple(step for step in steps if not isinstance(step, Grant))


def _once_resolved(step: Effect) -> Effect:
    waits = Tally.PREVENTED in walk(step) and not holds(step, Later, PreventLoss)
    return Later(Duration.RESOLUTION, (step,)) if waits else step


def _of_opponents(trigger: Trigger, text: str, scope: Scope) -> Trigger:
    """Text that goes on about "the opponent" of an event does not answer your own."""
    if trigger.actor is not None:
        return trigger
    if trigger.happening is Happening.USE:
        said = _THE_OPPONENT.search(text) and _owner(trigger.subject) not in (YOU, OPPONENTS)
        return replace(trigger, actor=OPPONENTS) if said else trigger
    if OwnerOf(SUBJECT) in scope.opponents and trigger.subject:
        return replace(trigger, subject=Where(trigger.subject, (OwnedBy(OPPONENTS),)))
    if not scope.opponents.isdisjoint((ACTOR, OwnerOf(CAUSE))):
        return replace(trigger, actor=OPPONENTS)
    return trigger


def _owner(things: Selector | None) -> Selector | None:
    if isinstance(things, Where):
        return _owner(things.things)
    return things.owner if isinstance(things, Every) else None


def _leaves_before_its_hit(found: Ability) -> bool:
    """ "When this ship attacks, destroy it" is hardly meant to cancel each of its attacks."""
    attacking = any(t.happening is Happening.ATTACK and t.cause is THIS for t in found.triggers)
    steps = [step for line in found.lines for step in line]
    return attacking and all(isinstance(step, Destroy | Send) and step.what is THIS for step in steps)


def _attacks_without_end(found: Ability) -> bool:
    """Each attack earns the next, with no limit and nothing to give up for it."""
    if found.price or found.limits & _COUNTED or holds(found.lines, Pay, Provided, OrFail, If):
        return False
    return any(
        _may_be_the_attacker(extra.who, trigger.cause)
        for trigger in found.triggers
        if trigger.happening in _OF_A_HIT and trigger.how in (None, Way.ATTACK) and not trigger.nth
        for extra in find(found.lines, ExtraAttacks)
    )


def _may_be_the_attacker(ship: Selector, attacker: Selector | None) -> bool:
    if ship in (CAUSE, attacker):
        return True
    if attacker is THIS:
        return isinstance(ship, Every) and ship.owner in (YOU, EVERYONE)
    return ship is THIS and isinstance(attacker, Every) and attacker.owner in (YOU, EVERYONE)


def _join_lines(written: list[Effects]) -> tuple[Effects, ...]:
    lines: list[Effects] = []
    for effects in written:
        if isinstance(effects[0], Otherwise):
            before = lines[-1][-1] if lines else None
            if isinstance(before, If) and not before.otherwise:
                lines[-1] = (*lines[-1][:-1], replace(before, otherwise=effects[0].effects))
            elif isinstance(before, May | Pay):
                lines.append((If(Unless(Done()), effects[0].effects),))
            else:
                raise Refusal("There is no “if” before this “otherwise”.")
        elif isinstance(effects[0], Instead):
            lines[-1:] = [in_place_of_last(lines[-1] if lines else (), effects[0])]
        else:
            lines.append(effects)
        match lines[-2:]:
            case [(*opening, ForEach() as loop), (outcome,)] if belongs_in(loop, outcome):
                # "Each opponent may pay", "If they do not": each answers for themselves.
                lines[-2:] = [(*opening, replace(loop, effects=(*loop.effects, outcome)))]
    return tuple(lines)


def _announced(found: Ability) -> Ability:
    """To use an optional ability is already to choose to, and to pay its price."""
    first, *later = found.lines
    opening = first[0]
    if len(first) > 1 or holds(tuple(later), Done):
        return found
    if isinstance(opening, Pay) and opening.who is YOU and isinstance(opening.price, str):
        if later and opening.optional and opening.then:
            return found
        lines = tuple(line for line in (opening.then, *later) if line)
        return replace(found, price=found.price + opening.price, lines=lines)
    if isinstance(opening, May) and opening.who is YOU and not later:
        return replace(found, lines=(opening.effects,))
    return found


def tidied(found: Ability) -> Ability:
    """Resolve the placeholders, and drop the names that nothing refers to."""
    found = postponed(found)
    nodes = list(walk(found))
    used = {node.name for node in nodes if isinstance(node, That)}
    if used - _BOUND_BY_THE_GAME - {node.name for node in nodes if isinstance(node, Named | ForEach)}:
        raise Refusal("There is nothing earlier for this to refer to.")
    _refuse_loose_ends(nodes, used)
    demands = [node for node in nodes if isinstance(node, NewTargetMust)]
    unpreventable = any(isinstance(node, NoPrevention) for node in nodes)

    def tidy(node: Any) -> Any:
        match node:
            case Named(name, things) if name not in used:
                return things
            case Untimed():
                return _for_good(node, found)
            case Ability():
                return _in_time(node)
            case Chosen(Most() as tied) if Ties(True) in nodes:
                return tied
            case Retarget():
                return replace(
                    node,
                    same_kind=node.same_kind or any(demand.same_kind for demand in demands),
                    same_owner=node.same_owner or any(demand.same_owner for demand in demands),
                )
            case Lose() if unpreventable:
                return replace(node, unpreventable=True)
            case tuple():
                return tuple(item for item in node if not _is_spent(item))
        return node

    found = rewrite(found, tidy)
    lines = tuple(line for line in found.lines if line)
    if not lines:
        raise Refusal("This does not say what happens.")
    return replace(found, lines=lines)


def _is_spent(node: object) -> bool:
    if isinstance(node, If):
        return not (node.then or node.otherwise)
    if isinstance(node, Choose):
        return not holds(node, Named, Chosen)
    return isinstance(node, NewTargetMust | NoPrevention | TargetChosen | Ties)


def _refuse_loose_ends(nodes: list[object], used: set[str]) -> None:
    kinds = {type(node) for node in nodes}
    if Meanwhile in kinds:
        raise Refusal("Only a static rule can last as long as something holds.")
    if kinds & {Always, AttachesTo, Modes, InsteadOfPaying}:
        raise Refusal("This does not say how long it lasts.")
    if Ties in kinds and Most not in kinds:
        raise Refusal("There is nothing earlier for this to refer to.")
    if Otherwise in kinds:
        raise Refusal("There is no “if” before this “otherwise”.")
    if NoPrevention(just_one=True) in nodes and sum(isinstance(node, Lose) for node in nodes) > 1:
        raise Refusal("It is not clear which loss cannot be prevented.")
    required = {id(inner) for node in nodes if isinstance(node, OrFail) for inner in node.effects}
    if Done not in kinds and any(
        isinstance(node, Pay) and not node.then and id(node) not in required for node in nodes
    ):
        raise Refusal("This does not say what the payment is for.")
    idle_choices = [
        choice
        for choice in nodes
        if isinstance(choice, Choose)
        and holds(choice, Chosen)
        and used.isdisjoint(named.name for named in find(choice, Named))
    ]
    if idle_choices or (TargetChosen in kinds and Retarget not in kinds):
        raise Refusal("This does not say what becomes of what is chosen.")


def _for_good(untimed: Untimed, found: Ability) -> Lasting:
    """A change that is given no duration stays. But "when it attacks, it has plating 1" may not mean to."""
    attacking = any(trigger.happening is Happening.ATTACK for trigger in found.triggers)
    fleeting = attacking and untimed.rule.who in (THIS, CAUSE) and not untimed.is_change
    ongoing = holds(untimed.rule, OfNamedKind) and not untimed.is_change
    if fleeting or ongoing or not isinstance(untimed.rule, _CHANGES_THAT_STAY):
        raise Refusal("This does not say how long it lasts.")
    return Lasting(untimed.rule, Duration.FOREVER)
