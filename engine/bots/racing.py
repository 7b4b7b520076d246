"""Plans a main phase against a goldfish. With nothing to fight, lanes differ only in what stands there."""

from collections.abc import Sequence
from typing import Any

from engine.bots import moves
from engine.bots import weights as w
from engine.bots.appraisal import Appraiser
from engine.bots.moves import DRAW, Move
from engine.bots.outlook import Outlook, last_point, ramp
from engine.bots.profiles import profile_of
from engine.game.decisions import SECOND_DRAW, DeployCard
from engine.game.things import Base, Piece
from engine.game.view import View

_LATER_ROUNDS = sum(w.ROUNDS[1:])


def is_race(view: View, seat: int) -> bool:
    return len(view.sides) == 2 and view.sides[seat - 1].is_goldfish


def plan(outlook: Outlook, options: Sequence[Any]) -> list[int]:
    """The options to take, in order. For a lethal line it leaves `outlook.prey` set."""
    view, me = outlook.view, outlook.me
    enemy = view.sides[me.seat - 1]
    reach = 0
    for ship in me.ships:
        if ship:
            reach += view.weapons(ship)
    if reach >= enemy.base.durability and _shortfall(view, enemy.base) <= 0:
        return []
    offers = moves.offers(options)
    for _, option in offers:
        profile = profile_of(option.card.blueprint)
        if type(option) is DeployCard:
            reach += profile.weapons + profile.reach
        else:
            reach += profile.texts[id(option.ability)].reach
    point = w.UNOPPOSED * last_point(enemy.base.durability + 1)
    if reach >= enemy.base.durability:
        needed, outlook.prey = _shortfall(view, enemy.base), enemy.base
        gain, steps = moves.best(outlook, _worthwhile(outlook, offers, point + w.RUSH, point), False)
        if gain > w.RUSH * (needed - 0.5):
            return steps
        outlook.prey = None
    may_draw = len(options) > DRAW and options[DRAW] is SECOND_DRAW and outlook.drawing(me, 1) > 0
    return moves.best(outlook, _worthwhile(outlook, offers, point, point), may_draw)[1]


def _shortfall(view: View, base: Base) -> int:
    """What this turn's attacks leave of it."""
    return base.durability - sum(map(view.weapons, view.attackers()))


def _worthwhile(outlook: Outlook, offers: moves.Offers, now: float, later: float) -> list[Move]:
    """A point of damage is worth `now` in this turn, and `later` in the turns to come."""
    view, me = outlook.view, outlook.me
    per_slow_weapon = later * _LATER_ROUNDS
    per_weapon = per_slow_weapon + now * view.has_combat
    per_income = ramp(len(me.income))
    rows: dict[bool, list[float]] = {}
    found = []
    for index, option in offers:
        piece = option.card
        profile = profile_of(piece.blueprint)
        if type(option) is not DeployCard:
            if profile.texts[id(option.ability)].needs_opponent:
                continue
            move = moves.use(Appraiser(outlook, moves.spending), option, index)
        elif profile.arrivals:
            move = moves.deployment(Appraiser(outlook, moves.spending), piece, index)
        else:
            is_ship, price = profile.is_ship, view.cost(piece)
            if is_ship not in rows:
                rows[is_ship] = _replacing(me.ships if is_ship else me.structures, per_weapon, per_income)
            gain = profile.fresh + profile.income * per_income - w.SPENDING * len(price)
            gain += profile.weapons * (per_slow_weapon if profile.slow else per_weapon)
            a, b, c, d = rows[is_ship]
            gains = gain - a, gain - b, gain - c, gain - d
            move = Move(index, price, max(gains), None, gains, is_ship)
        if move.gain > 0:
            found.append(move)
    return found


def _replacing(row: Sequence[Piece | None], per_weapon: float, per_income: float) -> list[float]:
    """What is lost, lane by lane, by deploying there."""
    losses = []
    for piece in row:
        if piece:
            old = profile_of(piece.blueprint)
            output = old.weapons * per_weapon + old.income * per_income
            losses.append(old.presence + old.per_point * piece.durability - old.replaced + output)
        else:
            losses.append(0.0)
    return losses
