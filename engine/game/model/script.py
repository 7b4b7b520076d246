"""An ability, studied once so that playing it takes no searching."""

from collections.abc import Iterator
from dataclasses import fields, is_dataclass
from itertools import takewhile
from typing import Any

from engine.abilities.ability import Ability, Effect, Effects
from engine.abilities.circumstances import OfNamedKind
from engine.abilities.compiled import walk
from engine.abilities.control import If, May, OrFail, Provided
from engine.abilities.effects import Adjust, Alteration, Destroy, Fail, Lose, Pay
from engine.abilities.measures import Done, Sum, Tally, Times, Unless
from engine.abilities.selectors import (
    ACTOR,
    CAUSE,
    DAMAGED,
    DESTROYED,
    OPPONENTS,
    SUBJECT,
    THIS,
    YOU,
    Behind,
    Chosen,
    Every,
    InLane,
    Kind,
    Named,
    Players,
    Selector,
    TargetsOf,
    That,
    TopCards,
    TopUntil,
    Where,
    Zone,
)
from engine.abilities.triggers import Happening, Limit
from engine.game.rules import MAX_USES_PER_TURN

_USES = {Limit.ONCE_PER_TURN: 1, Limit.TWICE_PER_TURN: 2, Limit.THRICE_PER_TURN: 3, Limit.ONCE_PER_GAME: 1}
Lines = tuple[Effects, ...]
Binding = Chosen | Named
"""A part of a selector that is settled before its effect is applied."""


class Script:
    __slots__ = (
        "ability",
        "aftermath",
        "alterations",
        "announcement",
        "askers",
        "bindings",
        "independent",
        "is_automatic",
        "is_card",
        "is_once_only",
        "is_plain",
        "is_shield",
        "is_toll",
        "is_unpaid",
        "kind",
        "lasting",
        "limits",
        "lines",
        "looks_back",
        "pools",
        "price",
        "rank",
        "replaces",
        "rides_along",
        "stops_others",
        "targets",
        "uses_a_turn",
    )

    def __init__(self, ability: Ability, *, card_cost: str | None = None, granted: bool = False) -> None:
        self.ability = ability
        self.is_card = is_card = card_cost is not None
        """It is the text of an action or reaction card."""
        self.price = ability.price if card_cost is None else card_cost
        """As printed."""
        self.kind = None
        """Whether it is announced as an action or as a reaction, or not at all."""
        if ability.optional and not (granted or ability.is_permission):
            self.kind = Kind.REACTION if ability.triggers else Kind.ACTION
        self.limits = sorted(ability.limits - _USES.keys())
        """The times at which it may be used."""
        self.uses_a_turn = min(
            _USES.get(limit, MAX_USES_PER_TURN) for limit in (*ability.limits, Limit.YOUR_TURN)
        )
        self.is_once_only = Limit.ONCE_PER_GAME in ability.limits
        self.is_unpaid = False
        """It is an action or reaction card played for its alternative cost."""
        self.lasting: dict[int, tuple[Any, Script, Any]] = {}
        """By identity, each effect in it that outlasts its line, as in `Blueprint.timed`."""
        self.lines = ability.lines if is_card else _without_second_question(ability)
        effects = [node for node in walk(self.lines) if isinstance(node, Effect)]
        self.bindings = {id(effect): found for effect in effects if (found := tuple(_bindings(effect)))}
        self.askers = {id(binding): effect for effect in effects for binding in _bindings(effect)}
        self.announcement = _announcement(self.lines) if self.kind else ()
        """The targets in written order, with whatever the later ones depend on."""
        self.targets = tuple(node for node in self.announcement if isinstance(node, Chosen))
        self.independent = len(self.announcement) == 1 or _are_independent(self.announcement)
        """No target bears on what another can be."""
        pools = [pool for choice in self.targets if not choice.up_to and (pool := _pool(choice.among))]
        pools = [pool for pool in pools if _has_a_base(pool) or _is_on_grid(pool)]
        self.pools = tuple(
            (pool.owner, Kind.SHIP in pool.kinds, Kind.STRUCTURE in pool.kinds)
            for pool in pools
            if _is_on_grid(pool)
        )
        """Whose cards a target is among, and whether ships and structures will do: quicker than a search."""
        plain = (self.independent or len(self.targets) == 1) and all(
            choice.count == 1 and (choice.among in pools or choice.among is Players.OPPONENTS)
            for choice in self.targets
        )
        self.is_plain = is_card and plain and self.uses_a_turn == MAX_USES_PER_TURN and not ability.condition
        """Only its price, its timing, an empty pool or an untargetable card can stand in its way."""
        self.is_automatic = not (ability.optional or self.price or self.limits or ability.condition)
        """Once it is set off, it resolves."""
        self.looks_back = any(
            node == DAMAGED or node is Tally.DURABILITY_LOST or node is Tally.EXCESS for node in walk(ability)
        )
        """It speaks of the losses that it has caused."""
        self.stops_others = any(isinstance(effect, Fail) and effect.what != THIS for effect in effects)
        self.is_toll = self.stops_others and _bars_an_attack(ability)
        """It says whether a ship may attack at all, so it comes before whatever answers the attack."""
        self.rides_along = not ability.optional and _passes_loss_behind(ability)
        """It is part of the line that sets it off."""
        self.replaces = any(trigger.would for trigger in ability.triggers)
        self.alterations = _alterations(ability)
        """What it does to a proposed event at once, if that takes no decision."""
        self.aftermath: Script | None = None
        """The rest of such a text, which follows the event."""
        if self.alterations and (rest := sum(self.lines, ())[len(self.alterations) :]):
            self.aftermath = Script(Ability((rest,), optional=False, text=ability.text), granted=True)
            self.aftermath.lasting = self.lasting
        self.is_shield = Tally.SHIELD in walk(self.alterations)
        """It is used up by the durability that it prevents."""
        self.rank = _rank(self.alterations)
        """Its place in the order in which replacements apply."""

    def waive_price(self) -> None:
        self.price, self.is_unpaid, self.is_plain = "", True, False


def _alterations(ability: Ability) -> Effects:
    effects = sum(ability.lines, ())
    leading = tuple(takewhile(lambda effect: isinstance(effect, Alteration), effects))
    asks = (
        ability.optional or ability.price or any(isinstance(node, Chosen | Named) for node in walk(leading))
    )
    later = any(isinstance(node, Alteration) for node in walk(effects[len(leading) :]))
    return () if asks or later else leading


def _rank(alterations: Effects) -> int:
    """What diverts or stops an event comes first, then increases, reductions and questions."""
    match alterations:
        case ():
            return 3
        case (Adjust(Times(factor)),) | (Adjust(Sum((_, int(factor)))),):
            return 1 if factor > 0 else 2
    return 2 if isinstance(alterations[0], Adjust) else 0


def split_at_failure(lines: Lines) -> tuple[Lines, Lines]:
    """On-deploy text up to its last chance to fail, and the rest."""
    for row in reversed(range(len(lines))):
        line = lines[row]
        for end in range(len(line), 0, -1):
            if any(isinstance(node, Fail | OrFail) for node in walk(line[end - 1])):
                return (*lines[:row], line[:end]), (line[end:], *lines[row + 1 :])
    return (), lines


def _without_second_question(ability: Ability) -> Lines:
    """Whoever uses an optional ability has already answered its opening "you may"."""
    match ability.lines:
        case ((May(effects, who),),) if ability.optional and who is YOU:
            return (effects,)
    return ability.lines


def _pool(among: Selector) -> Every | None:
    if isinstance(among, Where):
        return _pool(among.things)
    return among if isinstance(among, Every) and isinstance(among.owner, Players) else None


def _has_a_base(pool: Every) -> bool:
    """Whatever happens. A turn goes on after its player is out."""
    return Kind.BASE in pool.kinds and pool.owner is not Players.ACTIVE


def _is_on_grid(pool: Every) -> bool:
    return pool.zone is Zone.IN_PLAY and pool.kinds <= {Kind.SHIP, Kind.STRUCTURE}


def _are_independent(steps: tuple[Binding | Destroy, ...]) -> bool:
    """Each choice is from a plain pool, out of which no earlier step can have destroyed a card."""
    thinned: list[Every] = []
    for step in steps:
        choice = step.what if isinstance(step, Destroy) else step
        if not isinstance(choice, Chosen):
            return False
        if isinstance(choice.among, Players):
            continue
        if (pool := _pool(choice.among)) is None or pool is not choice.among:
            return False
        if isinstance(step, Destroy):
            thinned.append(pool)
        elif any(pool.kinds & old.kinds and {pool.owner, old.owner} != {YOU, OPPONENTS} for old in thinned):
            return False
    return True


def _bars_an_attack(ability: Ability) -> bool:
    if ability.optional or any(trigger.happening is not Happening.ATTACK for trigger in ability.triggers):
        return False
    match sum(ability.lines, ()):
        case (Fail(),) | (Pay() | May(), If(Unless(Done()), (Fail(),), ())):
            return True
    return False


def _passes_loss_behind(ability: Ability) -> bool:
    return any(t.happening is Happening.LOSS and t.cause == THIS for t in ability.triggers) and any(
        isinstance(node, Lose) and any(isinstance(part, Behind) for part in walk(node.who))
        for node in walk(ability.lines)
    )


def _bindings(node: object) -> Iterator[Binding]:
    """The choices and names of one effect, innermost first, without those of the effects inside it."""
    parts = [getattr(node, field.name) for field in fields(node)] if is_dataclass(node) else node
    if isinstance(parts, list | tuple):
        for part in parts:
            if not isinstance(part, Effect | Ability):
                yield from _bindings(part)
    if isinstance(node, Binding):
        yield node


def _certain(effects: Effects) -> Iterator[Effect]:
    """The effects that depend on no "may" and no "if"."""
    for effect in effects:
        yield effect
        match effect:
            case OrFail(inner) | Pay(then=inner, optional=False):
                yield from _certain(inner)
            case Provided(first, then):
                yield from _certain(first + then)


def _announcement(lines: Lines) -> tuple[Binding | Destroy, ...]:
    known = {SUBJECT.name, CAUSE.name, ACTOR.name}
    steps: list[Binding | Destroy] = []
    for effect in _certain(sum(lines, ())):
        for binding in _bindings(effect):
            if _known_on_announcing(binding, known):
                steps.append(binding)
                if isinstance(binding, Named):
                    known.add(binding.name)
        if isinstance(effect, Destroy) and _known_on_announcing(effect, known):
            steps.append(effect)
            known.add(DESTROYED.name)
    while steps and not isinstance(steps[-1], Chosen):
        steps.pop()
    return tuple(steps)


def _known_on_announcing(step: Binding | Destroy, names: set[str]) -> bool:
    for node in walk(step):
        match node:
            case That(name) if name not in names:
                return False
            case Chosen(chooser=chooser) if chooser is not YOU:
                return False
            case Every(zone=zone) if zone is not Zone.IN_PLAY:
                return False
            case TopCards() | TopUntil() | TargetsOf() | Tally() | InLane() | OfNamedKind():
                return False
    return True
