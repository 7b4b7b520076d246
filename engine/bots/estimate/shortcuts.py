"""What the commonest texts gain their owner, told from the board. Any other text is tried on a copy.

A text has shortcuts only if all its effects are plain. A test holds them close to the trial.
"""

from collections.abc import Callable, Sequence
from functools import partial
from operator import attrgetter
from typing import Any

from engine.abilities import effects as e
from engine.abilities import selectors as s
from engine.abilities.ability import Duration, Effect, Effects
from engine.abilities.compiled import walk
from engine.abilities.control import Lasting, OrFail
from engine.abilities.selectors import BASES, OPPONENTS, SHIPS, STRUCTURES, THIS, YOU, Chosen, Every, Selector
from engine.abilities.statics import WeaponsChange
from engine.abilities.triggers import Happening
from engine.bots.estimate.outlook import Outlook
from engine.bots.estimate.profiles import Text
from engine.bots.evaluation import weights as w
from engine.cards import LANES
from engine.game.model.script import Script
from engine.game.model.things import GRID, SHIP, STRUCTURE, Base, Piece, Thing
from engine.game.seats.view import Side

Shortcut = Callable[[Outlook, Piece, int], float | None]
"""The gain from one effect of a card in a lane; None if this board needs a trial."""
Bodies = Callable[[Side], Sequence[Piece | Base | None]]
_BASE = s.Kind.BASE
_YOUR_BASE, _YOUR_SHIPS = Every(BASES, YOU), Every(SHIPS, YOU)
_YOUR_OTHER_SHIPS = s.Where(_YOUR_SHIPS, (s.Not(s.Among(THIS)),))


def _shortcuts_for(script: Script, effects: Effects) -> list[Shortcut]:
    if script.kind is None and script.ability.optional:
        return []  # A granted ability may be used again and again.
    if _may_overlap(effects):
        return []
    found = [shortcut for effect in effects if (shortcut := _shortcut(script, effect))]
    return found if len(found) == len(effects) else []


def _may_overlap(effects: Effects) -> bool:
    """Whether one effect might destroy what another is aimed at."""
    aimed = [
        effect
        for effect in effects
        if isinstance(effect, e.Lose) and getattr(effect.who, "kinds", None) != BASES
    ]
    destroying = [effect for effect in effects if isinstance(effect, e.Destroy)]
    return bool(destroying) and len(aimed + destroying) > 1


def _shortcut(script: Script, effect: Effect) -> Shortcut | None:
    match effect:
        case e.Lose(who, int(amount), source, unpreventable=False) if amount > 0 and source == THIS:
            return _harming(script, who, amount)
        case e.Destroy(what):
            return _harming(script, what, None)
        case e.Regain(who, int(amount)) if who == _YOUR_BASE:
            return partial(_repairing_own_base, amount)
        case e.Draw(who, int(count)) if who is YOU:
            return lambda outlook, source, lane: outlook.drawing(outlook.me, count)
        case e.Predict(who) if who is YOU:
            return lambda outlook, source, lane: w.PEEK
        case e.Deny(whom) if whom == Chosen(OPPONENTS):
            return _denying
        case OrFail((e.Destroy(what),)) if what in (Chosen(_YOUR_SHIPS), Chosen(_YOUR_OTHER_SHIPS)):
            return partial(_giving_up_a_ship, script, what)
        case Lasting(WeaponsChange(who, int(amount)), Duration.TURN) if who == _YOUR_SHIPS:
            return partial(_arming, amount)
    return None


def _harming(script: Script, who: Selector, amount: int | None) -> Shortcut | None:
    """With no amount, the thing is destroyed."""
    match who:
        case s.Named(_, things):
            return _harming(script, things, amount)
        case Every(kinds, s.OwnerOf(s.That(name))) if amount and kinds == BASES:
            named = [
                node.things for node in walk(script.lines) if isinstance(node, s.Named) and node.name == name
            ]
            return partial(_harming_its_base, named[0], amount) if named else None
        case Chosen(Every(kinds)) if kinds <= SHIPS | STRUCTURES | BASES:
            if who in (Chosen(Every(kinds, OPPONENTS)), Chosen(Every(kinds, s.EVERYONE))):
                bodies = attrgetter("ships") if kinds == SHIPS else partial(_bodies, kinds)
                return partial(_harming_the_best, script, who, bodies, amount)
        case s.Facing(kinds) if amount and who == s.Facing(kinds) and kinds in (SHIPS, STRUCTURES, BASES):
            return partial(_harming_ahead, kinds, amount)
        case Every() if amount and who == _YOUR_BASE:
            return lambda outlook, source, lane: _harm(outlook, outlook.me.base, amount, source)
        case Every(kinds) if kinds <= SHIPS | STRUCTURES | BASES and who == Every(kinds, OPPONENTS):
            return partial(_harming_all, partial(_bodies, kinds), amount)
    if who == s.SUBJECT and [trigger.happening for trigger in script.ability.triggers] == [Happening.DEPLOY]:
        return partial(_harming_the_newcomer, amount)
    return None


def _harming_the_best(
    script: Script,
    choice: Any,
    bodies: Bodies,
    amount: int | None,
    outlook: Outlook,
    source: Piece,
    lane: int,
) -> float | None:
    view, best = outlook.view, None
    for side in outlook.enemies:
        for body in bodies(side):
            if body is not None:
                gain = outlook.harm(body, view.loss(body, amount, source) if amount else body.durability)
                if (best is None or gain > best) and view.can_target(body, source, script):
                    best, outlook.aims[id(choice)] = gain, body
    # With no enemy to aim at, it does nothing or falls on its owner.
    return best if best is not None else 0.0 if choice.among.owner is OPPONENTS else -w.TYPICAL_SHIP


def _harming_all(bodies: Bodies, amount: int | None, outlook: Outlook, source: Piece, lane: int) -> float:
    struck = dict.fromkeys(body for side in outlook.enemies for body in bodies(side) if body is not None)
    return sum(_harm(outlook, body, amount, source) for body in struck)


def _harming_its_base(
    choice: Selector, amount: int, outlook: Outlook, source: Piece, lane: int
) -> float | None:
    aim = outlook.aims.get(id(choice))
    return _harm(outlook, outlook.view.sides[aim.owner].base, amount, source) if aim else None


def _harming_the_newcomer(amount: int | None, outlook: Outlook, source: Piece, lane: int) -> float | None:
    body = outlook.cue and outlook.cue.subject
    return _harm(outlook, body, amount, source) if isinstance(body, Piece) and body.pile is GRID else None


def _harm(outlook: Outlook, body: Piece | Base, amount: int | None, source: Piece) -> float:
    return outlook.harm(body, outlook.view.loss(body, amount, source) if amount else body.durability)


def _bodies(kinds: s.Kinds, side: Side) -> list[Piece | Base | None]:
    cards = [*(side.ships if SHIP in kinds else ()), *(side.structures if STRUCTURE in kinds else ())]
    return [*cards, side.base] if _BASE in kinds and side.alive else [*cards]


def _giving_up_a_ship(
    script: Script, choice: Selector, outlook: Outlook, source: Piece, lane: int
) -> float | None:
    best, spared = -w.WIN / 10, outlook.me.ships[lane] if source.kind is SHIP else None
    for ship in outlook.me.ships:
        if ship is not None and ship is not spared:
            gain = outlook.harm(ship, ship.durability)
            if gain > best and outlook.view.can_target(ship, source, script):
                best, outlook.aims[id(choice)] = gain, ship
    return best


def _arming(amount: int, outlook: Outlook, source: Piece, lane: int) -> float:
    gain = 0.0
    for ship in outlook.me.ships:
        if ship is not None:
            gain += outlook.rearming(ship, amount)
    return gain


def _harming_ahead(kinds: s.Kinds, amount: int, outlook: Outlook, source: Piece, lane: int) -> float | None:
    if lane < 0:
        return None
    enemy = outlook.view.sides[outlook.facing[lane]]
    row = enemy.ships if SHIP in kinds else enemy.structures
    body = enemy.base if _BASE in kinds else row[LANES - 1 - lane]
    return _harm(outlook, body, amount, source) if body else 0.0


def _repairing_own_base(amount: int, outlook: Outlook, source: Piece, lane: int) -> float:
    base = outlook.me.base
    room = outlook.view.durability_cap(base) - base.durability
    return outlook.change(base, min(amount, max(room, 0)))


def _denying(outlook: Outlook, source: Piece, lane: int) -> float | None:
    faced = outlook.view.sides[outlook.facing[0]]
    return w.PEEK if faced.arsenal_size and faced.alive else None


def aiming(
    outlook: Outlook, effect: Effect | None, choice: Chosen, source: Piece, things: Sequence[Thing]
) -> list[float] | None:
    """The gain from each target of plain harm, which spares friends if it can; None for any other choice."""
    if type(effect) is e.Lose and effect.who is choice and type(effect.amount) is int:
        amount = effect.amount
    elif type(effect) is e.Destroy and effect.what is choice:
        amount = 0
    else:
        return None
    friends, gains = outlook.me.base.seats, []
    spared = () if all(thing.owner in friends for thing in things) else friends
    for thing in things:
        if thing.owner in spared:
            gains.append(-w.WIN)
        elif type(thing) is Base or (type(thing) is Piece and thing.pile is GRID):
            gains.append(_harm(outlook, thing, amount, source))
        else:
            return None
    return gains if source.owner in friends else None


def estimate(text: Text, outlook: Outlook, source: Piece, lane: int) -> float | None:
    if (shortcuts := text.shortcuts) is None:
        shortcuts = text.shortcuts = _shortcuts_for(text.script, sum(text.script.lines, ()))
    total = 0.0
    for shortcut in shortcuts:
        if (gain := shortcut(outlook, source, lane)) is None:
            return None
        total += gain
    return total if shortcuts else None
