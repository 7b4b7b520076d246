"""A card with its compiled text, laid out for play. It is made once and shared by all games."""

from collections import Counter, defaultdict
from dataclasses import dataclass, field, fields, is_dataclass, replace
from enum import StrEnum
from functools import lru_cache
from operator import attrgetter
from typing import Any

from engine import text
from engine.abilities.compiled import CompiledCard, walk
from engine.abilities.effects import Ability, Grant, Lasting, Later
from engine.abilities.selectors import THIS, Condition, KeywordName, Kind
from engine.abilities.statics import CostChange, Static, While
from engine.abilities.triggers import Happening, Trigger
from engine.cards import Card
from engine.game.model.script import Lines, Script, split_at_failure
from engine.game.model.traits import Traits
from engine.resources import in_order

BLANK = Ability((), text="This text is not simulated: apply it by hand")
_OWN_ROLES = {
    Happening.DEPLOY: attrgetter("subject"),
    Happening.DESTROY: attrgetter("subject"),
    Happening.ATTACK: attrgetter("cause"),
}

Timed = Lasting | Grant | Later


class Pile(StrEnum):
    """Where a card is."""

    ARSENAL = "arsenal"
    HAND = "hand"
    ASIDE = "aside"
    """In view, being played or waiting to take effect."""
    GRID = "grid"
    SCRAP = "scrap pile"
    REMOVED = "removed"


@dataclass(slots=True)
class Parts:
    """Text that works at one time, sorted by how the game looks it up."""

    statics: list[tuple[Static, Condition | None]] = field(default_factory=list)
    triggers: list[tuple[Trigger, Script]] = field(default_factory=list)
    own_triggers: dict[Happening, list[tuple[Trigger, Script]]] = field(default_factory=dict)
    """Those that wait for their own card to be deployed, attack or be destroyed, and so need no index."""
    powers: list[Script] = field(default_factory=list)
    """What can be used at will."""

    def add(self, script: Script) -> "Parts":
        self.triggers += [(trigger, script) for trigger in script.ability.triggers]
        if not script.ability.triggers:
            self.powers.append(script)
        return self

    def set_own_triggers_apart(self) -> None:
        for happening, role in _OWN_ROLES.items():
            waiting = [entry for entry in self.triggers if entry[0].happening is happening]
            if waiting and all(role(trigger) == THIS for trigger, _ in waiting):
                self.own_triggers[happening] = waiting
                self.triggers = [entry for entry in self.triggers if entry[0].happening is not happening]


class Blueprint:
    __slots__ = (
        "card",
        "cost",
        "entry_tests",
        "income",
        "is_deployed",
        "keywords",
        "kind",
        "notes",
        "own_triggers",
        "parts",
        "scripts",
        "size",
        "text",
        "timed",
        "traits",
    )

    def __init__(self, card: Card, compiled: CompiledCard, by_hand: bool) -> None:
        self.card = card
        self.text: CompiledCard = _unshared(compiled)
        self.kind = Kind(card.type.value)
        self.is_deployed = card.type.is_deployed
        self.cost = in_order(card.cost)
        self.size = len(card.cost)
        self.income = in_order(card.income)
        totals: Counter[KeywordName] = Counter()
        for keyword in compiled.keywords:
            totals[keyword.name] += keyword.amount
        self.keywords = dict(totals)
        self.traits = Traits(totals)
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
        if not self.is_deployed and (play := self.text.play or (BLANK if by_hand else None)):
            parts[Pile.HAND].add(self._script(play, is_card=True))
        self.parts = dict(parts)
        deployed = parts[Pile.GRID]
        deployed.set_own_triggers_apart()
        self.own_triggers = deployed.own_triggers

    def script_of(self, ability: Ability) -> Script | None:
        return next((script for script in self.scripts if script.ability is ability), None)

    def _sort_statics(self, parts: defaultdict[Pile, Parts]) -> None:
        for static in self.text.statics:
            rule, condition = (static.rule, static.condition) if isinstance(static, While) else (static, None)
            own_cost = isinstance(rule, CostChange) and rule.who == THIS
            parts[Pile.HAND if own_cost else Pile.GRID].statics.append((rule, condition))

    def _sort_ability(self, script: Script, parts: defaultdict[Pile, Parts]) -> None:
        if not script.ability.triggers:
            parts[Pile.GRID].add(script)
        for trigger in script.ability.triggers:
            own = trigger.happening if trigger.subject == THIS else None
            before, after = split_at_failure(script.lines)
            if own is Happening.DEPLOY and before:
                self.entry_tests.append((script, before, after))
            else:
                pile = Pile.SCRAP if own in (Happening.RECYCLE, Happening.SCRAP) else Pile.GRID
                parts[pile].triggers.append((trigger, script))

    def _script(self, ability: Ability, *, is_card: bool = False, granted: bool = False) -> Script:
        script = Script(ability, card_cost=self.cost if is_card else None, granted=granted)
        self.scripts.append(script)
        for node in () if granted else walk(script.lines):
            if isinstance(node, Timed):
                self.timed.append((node, script, self._parts_of(node)))
        return script

    def _parts_of(self, node: Timed) -> Parts:
        if isinstance(node, Grant):
            return Parts().add(self._script(node.ability, granted=True))
        return Parts(statics=[(node.rule, None)] if isinstance(node, Lasting) else [])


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
