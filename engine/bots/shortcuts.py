"""What the commonest texts gain their owner, found without following them step by step.

A text has shortcuts only if all its effects are plain and none refers to another. They add up to what
`appraisal` would find.
"""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from engine.abilities import effects as e
from engine.abilities.selectors import (
    BASES,
    EVERYONE,
    OPPONENTS,
    SHIPS,
    STRUCTURES,
    THIS,
    YOU,
    Chosen,
    Every,
    Facing,
    Kind,
    Kinds,
    Selector,
)
from engine.bots import weights as w
from engine.game.rules import LANES
from engine.game.script import Script
from engine.game.things import SHIP, STRUCTURE, Base, Piece

if TYPE_CHECKING:
    from engine.bots.outlook import Outlook

Shortcut = Callable[["Outlook", Piece, int], float | None]
"""The gain from one effect of a card in a lane; None if this board needs the full appraisal."""
_BASE = Kind.BASE
_YOUR_BASE = Every(BASES, YOU)


def shortcuts_for(script: Script, effects: e.Effects) -> list[Shortcut]:
    if script.kind is None and script.ability.optional:
        return []  # A granted ability may be used again and again.
    harms = [effect for effect in effects if isinstance(effect, e.Lose | e.Destroy)]
    if len(harms) > 1 and any(isinstance(effect, e.Destroy) for effect in harms):
        return []  # They might fall on the same card.
    found = [shortcut for effect in effects if (shortcut := _shortcut(script, effect))]
    return found if len(found) == len(effects) else []


def _shortcut(script: Script, effect: e.Effect) -> Shortcut | None:
    match effect:
        case e.Lose(who, int(amount), source, unpreventable=False) if amount > 0 and source == THIS:
            return _harming(script, who, amount)
        case e.Destroy(what):
            return _harming(script, what, None)
        case e.Regain(who, int(amount)) if who == _YOUR_BASE:
            return partial(_repairing_own_base, amount)
        case e.Draw(who, int(count)) if who is YOU:
            return partial(_drawing, count)
        case e.Predict(who) if who is YOU:
            return _predicting
        case e.Deny(whom) if whom == Chosen(OPPONENTS):
            return _denying
    return None


def _harming(script: Script, who: Selector, amount: int | None) -> Shortcut | None:
    """With no amount, the thing is destroyed."""
    match who:
        case Chosen(Every(kinds)) if kinds <= SHIPS | STRUCTURES | BASES:
            if who in (Chosen(Every(kinds, OPPONENTS)), Chosen(Every(kinds, EVERYONE))):
                return partial(_harming_the_best, script, kinds, amount)
        case Facing(kinds) if amount and who == Facing(kinds) and kinds in (SHIPS, STRUCTURES, BASES):
            return partial(_harming_ahead, kinds, amount)
        case Every() if amount and who == _YOUR_BASE:
            return partial(_harming_own_base, amount)
    return None


def _harming_the_best(
    script: Script, kinds: Kinds, amount: int | None, outlook: Outlook, source: Piece, lane: int
) -> float | None:
    view, friends = outlook.view, outlook.me.base
    bodies: list[Piece | Base | None] = []
    for side in view.sides:
        if side.base is not friends:
            if SHIP in kinds:
                bodies += side.ships
            if STRUCTURE in kinds:
                bodies += side.structures
            if _BASE in kinds and side.alive:
                bodies.append(side.base)
    best = None
    for body in bodies:
        if body:
            gain = outlook.harm(body, view.loss(body, amount, source) if amount else body.durability)
            if (best is None or gain > best) and view.can_target(body, source, script):
                best = gain
    return best


def _harming_ahead(kinds: Kinds, amount: int, outlook: Outlook, source: Piece, lane: int) -> float | None:
    if lane < 0:
        return None
    enemy = outlook.view.sides[outlook.facing[lane]]
    row = enemy.ships if SHIP in kinds else enemy.structures
    body = enemy.base if _BASE in kinds else row[LANES - 1 - lane]
    return outlook.harm(body, outlook.view.loss(body, amount, source)) if body else 0.0


def _harming_own_base(amount: int, outlook: Outlook, source: Piece, lane: int) -> float:
    base = outlook.me.base
    return outlook.change(base, -outlook.view.loss(base, amount, source))


def _repairing_own_base(amount: int, outlook: Outlook, source: Piece, lane: int) -> float:
    base = outlook.me.base
    room = outlook.view.durability_cap(base) - base.durability
    return outlook.change(base, min(amount, max(room, 0)))


def _drawing(count: int, outlook: Outlook, source: Piece, lane: int) -> float:
    return outlook.drawing(outlook.me, count)


def _predicting(outlook: Outlook, source: Piece, lane: int) -> float:
    return w.PEEK


def _denying(outlook: Outlook, source: Piece, lane: int) -> float | None:
    faced = outlook.view.sides[outlook.facing[0]]
    return w.PEEK if faced.arsenal_size and faced.alive else None


def add_up(shortcuts: list[Shortcut], outlook: Outlook, source: Piece, lane: int) -> float | None:
    total = 0.0
    for shortcut in shortcuts:
        if (gain := shortcut(outlook, source, lane)) is None:
            return None
        total += gain
    return total if shortcuts else None
