"""Plans a main phase against a goldfish. With nothing to fight, lanes differ only in what stands there."""

from collections.abc import Sequence

from engine.bots import budget, moves
from engine.bots import weights as w
from engine.bots.budget import Move, Step
from engine.bots.lanes import Lanes
from engine.bots.outlook import Outlook, last_point, ramp
from engine.bots.profiles import profile_of
from engine.game.menu import Menu
from engine.game.things import Base, Piece
from engine.game.view import View

_LATER_ROUNDS = sum(w.ROUNDS[1:])


def is_race(view: View, seat: int) -> bool:
    return view.sides[seat - 1].is_goldfish and len(view.sides) == 2


def plan(outlook: Outlook, menu: Menu) -> list[Step]:
    """For a lethal line it leaves `outlook.prey` set."""
    view, me = outlook.view, outlook.me
    base = view.sides[me.seat - 1].base
    reach = 0
    for ship in me.ships:
        if ship:
            reach += view.weapons(ship)
    if reach >= base.durability and _shortfall(view, base) <= 0:
        return []
    for piece in menu.cards:
        profile = profile_of(piece.blueprint)
        reach += profile.weapons + profile.reach
    for option in menu.uses:
        reach += profile_of(option.card.blueprint).texts[id(option.ability)].reach
    point = w.UNOPPOSED * last_point(base.durability + 1)
    if reach >= base.durability:
        needed, outlook.prey = _shortfall(view, base), base
        gain, steps = budget.best(outlook, _worthwhile(outlook, menu, point + w.RUSH, point), False)
        if gain > w.RUSH * (needed - 0.5):
            return steps
        outlook.prey = None
    may_draw = menu.may_draw and outlook.drawing(me, 1) > 0
    return budget.best(outlook, _worthwhile(outlook, menu, point, point), may_draw)[1]


def _shortfall(view: View, base: Base) -> int:
    """What this turn's attacks leave of it."""
    return base.durability - sum(map(view.weapons, view.attackers()))


def _worthwhile(outlook: Outlook, menu: Menu, now: float, later: float) -> list[Move]:
    """A point of damage is worth `now` in this turn, and `later` in the turns to come."""
    view, me = outlook.view, outlook.me
    per_slow_weapon = later * _LATER_ROUNDS
    per_weapon = per_slow_weapon + now * view.has_combat
    per_income = ramp(len(me.income))
    rows: dict[bool, list[float]] = {}
    found = []
    for piece in menu.cards:
        profile = profile_of(piece.blueprint)
        if profile.arrivals:
            move = moves.deployment(outlook, Lanes(outlook, True, w.WIN if outlook.prey else w.REPLACING_SLACK), piece)
        else:
            is_ship, price = profile.is_ship, view.cost(piece)
            if is_ship not in rows:
                rows[is_ship] = _replacing(me.ships if is_ship else me.structures, per_weapon, per_income)
            gain = profile.fresh + profile.income * per_income - w.SPENDING * len(price)
            gain += profile.weapons * (per_slow_weapon if profile.slow else per_weapon)
            a, b, c, d = rows[is_ship]
            gains = gain - a, gain - b, gain - c, gain - d
            move = Move(max(gains), price, piece, gains)
        if move.gain > 0:
            found.append(move)
    for index, option in enumerate(menu.uses, menu.first_use):
        if (move := moves.use(outlook, option, index, moves.spending)).gain > 0:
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
