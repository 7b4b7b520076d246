"""The order in which continuous rules apply, and what each depends on."""

from dataclasses import dataclass
from enum import StrEnum
from functools import lru_cache

from engine.abilities import measures as q
from engine.abilities import selectors as s
from engine.abilities import statics as r
from engine.abilities.circumstances import Attacking, DeployedFrom, InLaneOf, JustDeployed, SharesFaction
from engine.abilities.compiled import walk
from engine.abilities.selectors import (
    Amount,
    Chosen,
    Condition,
    Every,
    Joined,
    Named,
    Quantity,
    Selector,
    Stat,
    Test,
    TopCards,
    Where,
    Zone,
)
from engine.abilities.statics import Keyword, Static

LAYERS: tuple[type[Static], ...] = (
    r.LosesText,
    r.HasStatus,
    r.DurabilityChange,
    r.HasKeyword,
    r.CopiesKeywords,
    r.LosesKeyword,
    r.WeaponsAre,
    r.WeaponsChange,
    r.WeaponsScaled,
    r.IncomeIs,
    r.ExtraIncome,
    r.LessIncome,
    r.IncomeScaled,
    r.Shown,
)
"""Within a layer, rules apply in the order in which they began. Any other static rule is a restriction."""

_OF_THE_GRID = (
    Static,
    Keyword,
    s.This,
    s.Attached,
    s.Where,
    s.Joined,
    s.Facing,
    s.Behind,
    s.Ahead,
    s.Adjacent,
    s.OwnerOf,
    s.Named,
    s.That,
    s.Most,
    s.Players,
    s.OfKind,
    s.OfFaction,
    s.OwnedBy,
    s.Among,
    s.StatIs,
    s.WithKeyword,
    s.WithStatus,
    s.FacingPlayer,
    JustDeployed,
    InLaneOf,
    DeployedFrom,
    SharesFaction,
    s.Not,
    s.AnyOf,
    q.Count,
    q.StatOf,
    q.Times,
    q.Sum,
    q.Divided,
    q.AtMost,
    q.Factions,
    q.KeywordValue,
    q.Extreme,
    q.Exists,
    q.Compare,
    q.Unless,
    q.AllOf,
    s.Every,
    s.Chosen,
)
_STEADY_STATS = (
    Stat.COST,
    Stat.INCOME,
    Stat.WEAPONS,
    Stat.PRINTED_WEAPONS,
    Stat.SHIPS,
    Stat.STRUCTURES,
    Stat.MAX_DURABILITY,
)
_WITH_AMOUNT = r.WeaponsChange | r.WeaponsAre | r.DurabilityChange


class Fact(StrEnum):
    """What a rule may depend on, besides the grid, the turn and the text at work."""

    DURABILITY = "durability"
    ATTACK = "attack"
    PILES = "piles"
    RESOURCES = "resources"
    HISTORY = "history"


OF_DURABILITY, OF_ATTACK, OF_PILES, OF_RESOURCES, OF_HISTORY = Fact
_STATS_OF = {
    Stat.DURABILITY: OF_DURABILITY,
    Stat.MISSING_DURABILITY: OF_DURABILITY,
    Stat.HAND: OF_PILES,
    Stat.SCRAP: OF_PILES,
    Stat.ARSENAL: OF_PILES,
    Stat.RESOURCES: OF_RESOURCES,
}


@dataclass(slots=True, eq=False)
class Continuous:
    layer: float
    rule: Static
    condition: Condition | None
    amount: Amount | None
    facts: frozenset[Fact]
    minds_turn: bool
    """It may change because a new turn has begun."""


def continuous(rule: Static, condition: Condition | None) -> Continuous:
    nodes = list(walk((rule, condition)))
    layer: float = LAYERS.index(type(rule))
    if isinstance(rule, r.HasKeyword | r.LosesKeyword) and any(node is Stat.WEAPONS for node in nodes):
        layer = LAYERS.index(r.WeaponsScaled) + 0.5  # It must see the weapons that it asks about.
    facts = frozenset(fact for node in nodes if not _is_steady(node) for fact in _facts_of(node))
    of_turns = any(isinstance(node, JustDeployed) or node is s.Players.ACTIVE for node in nodes)
    return Continuous(layer, rule, condition, amount_of(rule), facts, of_turns or OF_HISTORY in facts)


def _facts_of(node: object) -> tuple[Fact, ...]:
    """A node that is not known here may depend on anything."""
    if isinstance(node, Stat) and node in _STATS_OF:
        return (_STATS_OF[node],)
    if isinstance(node, Zone | TopCards):
        return (OF_PILES,)
    return (OF_ATTACK,) if isinstance(node, Attacking) else (*Fact,)


def _is_steady(node: object) -> bool:
    if isinstance(node, Stat):
        return node in _STEADY_STATS
    if isinstance(node, Zone):
        return node is Zone.IN_PLAY
    return isinstance(node, _OF_THE_GRID) or not isinstance(node, Selector | Test | Quantity | Condition)


def amount_of(rule: Static) -> Amount | None:
    """The number that a lasting rule settles when it begins."""
    if isinstance(rule, r.HasKeyword):
        return rule.keyword.amount
    return rule.amount if isinstance(rule, _WITH_AMOUNT) else None


@lru_cache(maxsize=1024)
def covers_latecomers(rule: Static) -> bool:
    """Whether a lasting rule goes on looking for what it applies to, or settles that when it begins."""
    if type(rule) in LAYERS[: LAYERS.index(r.IncomeIs)] or isinstance(rule, r.DurabilityCap):
        return False
    chosen = any(isinstance(node, Chosen) for node in walk(rule.who))
    return not chosen and (isinstance(rule, r.CostChange) or _is_general(rule.who))


def _is_general(who: Selector) -> bool:
    if isinstance(who, Named | Where):
        return _is_general(who.things)
    if isinstance(who, Joined):
        return all(map(_is_general, who.parts))
    return isinstance(who, Every | TopCards)
