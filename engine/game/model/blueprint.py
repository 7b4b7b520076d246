"""A card with its compiled text, laid out for play. It is made once and shared by all games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields, is_dataclass, replace
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter
from typing import Any

from engine import text
from engine.abilities import selectors as s
from engine.abilities.ability import Ability
from engine.abilities.circumstances import InLaneOf
from engine.abilities.compiled import CompiledCard, walk
from engine.abilities.control import Grant, Lasting, OrFail, Timed
from engine.abilities.effects import Adjust, PreventLoss
from engine.abilities.measures import Happened, Involved, Period
from engine.abilities.selectors import THIS, THIS_IN_SCRAP, Condition, KeywordName, Kind, Zone
from engine.abilities.statics import Cannot, CostChange, Deed, Keyword, LossCap, MustDeploy, Static, While
from engine.abilities.triggers import Happening, Trigger
from engine.cards import Card, CardType
from engine.game.model.add_ons import as_add_on
from engine.game.model.layers import LAYERS, Continuous, continuous
from engine.game.model.script import Lines, Script, split_at_failure
from engine.game.model.traits import Traits
from engine.language import gettext_noop
from engine.resources import in_order

BLANK = Ability((), text=gettext_noop("This text is not simulated: apply it by hand"))
_UNPAID = gettext_noop("Without paying its cost")
ROWS = {Kind.SHIP: 0, Kind.STRUCTURE: 1}
"""Where each kind of card is deployed: its index in `Player.rows`."""
_OF_LANES = s.Facing | s.Behind | s.Ahead | s.Adjacent | s.Occupant | s.FacingPlayer | InLaneOf
_OWN_ROLES = {
    Happening.DEPLOY: attrgetter("subject"),
    Happening.DESTROY: attrgetter("subject"),
    Happening.ATTACK: attrgetter("cause"),
}


class Pile(StrEnum):
    """Where a card is."""

    ARSENAL = "arsenal"
    HAND = "hand"
    ASIDE = "aside"
    """In view, being played or waiting to take effect."""
    GRID = "grid"
    SCRAP = "scrap pile"
    REMOVED = "removed"
    ATTACHED = "attached"
    """An add-on, behind its host."""


_WORKS_FROM = {Zone.IN_PLAY: Pile.GRID, Zone.HAND: Pile.HAND, Zone.SCRAP: Pile.SCRAP}


@dataclass(slots=True)
class Parts:
    """Text that works at one time, sorted by how the game looks it up."""

    continuous: list[Continuous] = field(default_factory=list)
    statics: list[tuple[Static, Condition | None]] = field(default_factory=list)
    triggers: list[tuple[Trigger, Script]] = field(default_factory=list)
    own_triggers: dict[Happening, list[tuple[Trigger, Script]]] = field(default_factory=dict)
    """Those that wait for their own card to be deployed, attack or be destroyed, and so need no index."""
    replacers: list[tuple[Trigger, Script]] = field(default_factory=list)
    powers: list[Script] = field(default_factory=list)
    """What can be used at will."""
    has_rules: bool = False
    """It has more than `powers` and `own_triggers`."""

    def add(self, script: Script) -> "Parts":
        for trigger in script.ability.triggers:
            self.add_trigger(trigger, script)
        if not script.ability.triggers:
            self.powers.append(script)
        return self

    def add_trigger(self, trigger: Trigger, script: Script) -> None:
        (self.replacers if trigger.would else self.triggers).append((trigger, script))
        self.has_rules = True

    def add_rule(self, rule: Static, condition: Condition | None = None) -> "Parts":
        if type(rule) in LAYERS:
            self.continuous.append(continuous(rule, condition))
        else:
            self.statics.append((rule, condition))
        self.has_rules = True
        return self

    def set_own_triggers_apart(self) -> None:
        for happening, role in _OWN_ROLES.items():
            waiting = [entry for entry in self.triggers if entry[0].happening is happening]
            if waiting and all(role(trigger) == THIS for trigger, _ in waiting):
                self.own_triggers[happening] = waiting
                self.triggers = [entry for entry in self.triggers if entry[0].happening is not happening]
        self.has_rules = bool(self.continuous or self.statics or self.triggers or self.replacers)


class Blueprint:
    __slots__ = (
        "card",
        "cost",
        "demands",
        "entry_tests",
        "income",
        "is_deployed",
        "kind",
        "minds_slot",
        "notes",
        "own_triggers",
        "parts",
        "recalls",
        "row",
        "scripts",
        "size",
        "text",
        "timed",
        "traits",
    )

    def __init__(self, card: Card, compiled: CompiledCard, by_hand: bool) -> None:
        self.card = card
        is_add_on = card.type is CardType.ADD_ON
        self.text: CompiledCard = _unshared(as_add_on(card, compiled) if is_add_on else compiled)
        self.kind = Kind(card.type.value)
        self.is_deployed = self.kind in ROWS
        self.row = ROWS.get(self.kind, -1)
        self.cost = in_order(card.cost)
        self.size = len(card.cost)
        self.income = in_order(card.income)
        self.traits = Traits(card.weapons, card.durability, self.income, _totals(compiled.keywords))
        """As printed."""
        nodes = list(walk(compiled))
        self.recalls = frozenset(filter(None, map(_recalled, nodes)))
        if self.recalls and any(isinstance(node, Period) and node is not Period.THIS_TURN for node in nodes):
            self.recalls |= {Happening.TURN_END}
        """The events that its text may look back on."""
        self.minds_slot = any(isinstance(node, _OF_LANES) for node in nodes)
        """A price that its text changes may differ from lane to lane."""
        self.notes: Any = None
        """Whatever the bots have worked out about it."""
        self.scripts: list[Script] = []
        """In a fixed order, so that a snapshot can number them."""
        self.timed: list[tuple[Timed, Script, Parts]] = []
        """Each effect that outlasts its text, with the script that it is in and what it keeps working."""
        self.entry_tests: list[tuple[Script, Lines, Lines]] = []
        """On-deploy text that can make the card fail: what runs before it lands, and what runs after."""
        parts: defaultdict[Pile, Parts] = defaultdict(Parts)
        self._sort_statics(parts)
        for ability in self.text.abilities:
            self._sort_ability(self._script(ability), parts)
        if not card.type.stays_in_play and (play := self.text.play or (BLANK if by_hand else None)):
            parts[Pile.HAND].add(self._script(play, is_card=True))
            if self.text.alternative_cost:
                parts[Pile.HAND].add(self._unpaid(play))
        if is_add_on and Pile.GRID in parts:
            parts[Pile.ATTACHED] = parts.pop(Pile.GRID)
        self.parts = dict(parts)
        as_played = [test[0] for test in self.entry_tests] + [each for each in self.scripts if each.is_card]
        self.demands = [
            (script, first)
            for script in as_played
            for line in script.lines[:1]
            for first in line[:1]
            if isinstance(first, OrFail)
        ]
        """The "or this fails" with which its texts open."""
        deployed = parts[Pile.GRID]
        deployed.set_own_triggers_apart()
        self.own_triggers = deployed.own_triggers

    def script_of(self, ability: Ability) -> Script | None:
        return next((script for script in self.scripts if script.ability is ability), None)

    def _sort_statics(self, parts: defaultdict[Pile, Parts]) -> None:
        for static in self.text.statics:
            rule, condition = (static.rule, static.condition) if isinstance(static, While) else (static, None)
            for pile in (Pile.SCRAP,) if THIS_IN_SCRAP in walk(condition) else _piles_of(rule):
                parts[pile].add_rule(rule, condition)

    def _sort_ability(self, script: Script, parts: defaultdict[Pile, Parts]) -> None:
        home = _WORKS_FROM[script.ability.zone]
        if THIS_IN_SCRAP in walk(script.ability) and all(t.subject != THIS for t in script.ability.triggers):
            home = Pile.SCRAP
        if not script.ability.triggers:
            parts[home].add(script)
        for trigger in script.ability.triggers:
            own = trigger.happening if trigger.subject == THIS and not trigger.would else None
            before, after = split_at_failure(script.lines)
            if own is Happening.DEPLOY and before:
                self.entry_tests.append((script, before, after))
            else:
                parts[Pile.SCRAP if own in (Happening.RECYCLE, Happening.SCRAP) else home].add_trigger(
                    trigger, script
                )

    def _unpaid(self, play: Ability) -> Script:
        lines = _unshared(((OrFail(self.text.alternative_cost),), *play.lines))
        script = self._script(replace(play, lines=lines, text=f"{_UNPAID}\n{play.text}"), is_card=True)
        script.waive_price()
        return script

    def _script(self, ability: Ability, *, is_card: bool = False, granted: bool = False) -> Script:
        script = Script(ability, card_cost=self.cost if is_card else None, granted=granted)
        self.scripts.append(script)
        if not granted:
            first = len(self.scripts) - 1
            for node in walk(script.lines):
                if isinstance(node, Timed):
                    self.timed.append((node, script, self._parts_of(node)))
                    script.lasting[id(node)] = self.timed[-1]
                elif isinstance(node, PreventLoss):
                    script.lasting[id(node)] = (node, script, _shield(node))
            for inner in self.scripts[first + 1 :]:
                inner.lasting.update(script.lasting)
        return script

    def _parts_of(self, node: Timed) -> Parts:
        if isinstance(node, Grant):
            return Parts().add(self._script(node.ability, granted=True))
        return Parts().add_rule(node.rule) if isinstance(node, Lasting) else Parts()


def _totals(keywords: tuple[Keyword, ...]) -> dict[KeywordName, int]:
    totals: Counter[KeywordName] = Counter()
    for keyword in keywords:
        assert isinstance(keyword.amount, int)
        totals[keyword.name] += keyword.amount
    return dict(totals)


def _piles_of(rule: Static) -> tuple[Pile, ...]:
    """A rule about how its own card is played works before the card is deployed."""
    if rule.who == THIS and isinstance(rule, CostChange):
        return (Pile.HAND,)
    if rule.who == THIS and isinstance(rule, MustDeploy):
        return Pile.HAND, Pile.SCRAP
    if (
        rule.who == THIS
        and isinstance(rule, Cannot)
        and rule.deed in (Deed.BE_ANSWERED, Deed.FAIL, Deed.FAIL_TO_DEPLOY)
    ):
        return Pile.ASIDE, Pile.GRID
    return (Pile.GRID,)


def _recalled(node: object) -> Happening | None:
    match node:
        case Happened(trigger):
            return trigger.happening
        case Involved(happening):
            return happening
        case Trigger() if node.nth:
            return node.happening
        case LossCap(per_turn=True):
            return Happening.LOSS
        case Cannot(deed=Deed.DEPLOY | Deed.USE) if node.allowed:
            return Happening(node.deed.value)
        case Cannot(deed=Deed.RECYCLE) if node.allowed:
            return Happening.RECYCLE
    return None


def _shield(node: PreventLoss) -> Parts:
    """Prevention is a replacement like any other, which lasts while one thing resolves."""
    trigger = Trigger(Happening.LOSS, node.to, would=True)
    return Parts().add(Script(Ability(((Adjust(node.left),),), (trigger,), optional=False), granted=True))


def _unshared(node: Any) -> Any:
    """A copy in which no node appears twice, since choices are told apart by identity."""
    if isinstance(node, tuple):
        return tuple(map(_unshared, node))
    if is_dataclass(node) and not isinstance(node, type):
        return replace(node, **{part.name: _unshared(getattr(node, part.name)) for part in fields(node)})
    return node


@lru_cache(maxsize=4096)
def blueprint_of(card: Card, by_hand: bool = False) -> Blueprint:
    return Blueprint(card, text.compile_card(card), by_hand)
