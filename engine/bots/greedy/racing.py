"""Plans a main phase against a goldfish. With nothing to fight, lanes differ only in what stands there."""

from collections.abc import Sequence

from engine.bots.estimate.outlook import ALL_LANES, Outlook, ramp
from engine.bots.estimate.profiles import profile_of
from engine.bots.evaluation import weights as w
from engine.bots.evaluation.position import last_point
from engine.bots.greedy import budget, deploying, using
from engine.bots.greedy.budget import PASSING_THROUGH, Move, Slots, Step
from engine.bots.greedy.using import menace
from engine.game.model.menu import Menu
from engine.game.model.things import Piece

_LATER_ROUNDS = sum(w.ROUNDS[1:])
_EMPTY_ROW = 0.0, [(0.0, lane) for lane in ALL_LANES]


def plan(outlook: Outlook, menu: Menu) -> list[Step]:
    """For a lethal line it leaves `outlook.prey` set."""
    view, me = outlook.view, outlook.me
    base = view.sides[me.seat - 1].base
    point = w.UNOPPOSED * last_point(base.durability + 1)
    if menace(outlook, menu) >= base.durability:
        if (needed := outlook.left(base)) <= 0:
            return []
        outlook.hunt(base)
        gain, steps = budget.best(outlook, _worthwhile(outlook, menu, point + w.RUSH, point), menu.funds)
        if gain > w.RUSH * (needed - 0.5):
            return steps
        outlook.hunt(None)
    return budget.best(outlook, _worthwhile(outlook, menu, point, point), menu.funds, menu.may_draw)[1]


def _worthwhile(outlook: Outlook, menu: Menu, now: float, later: float) -> list[Move]:
    """A point of damage is worth `now` in this turn, and `later` in the turns to come."""
    view, me = outlook.view, outlook.me
    per_slow_weapon = later * _LATER_ROUNDS
    per_weapon = per_slow_weapon + now * view.has_combat
    per_income = ramp(len(me.income))
    moves: list[Move] = []
    ships = structures = None
    for piece in menu.cards:
        profile = profile_of(piece.blueprint)
        if profile.is_ship:
            loss, slots = ships = ships or _room(me.ships, per_weapon, per_income)
        else:
            loss, slots = structures = structures or _room(me.structures, per_weapon, per_income)
        gain = profile.fresh + profile.income * per_income - loss
        gain += profile.weapons * (per_slow_weapon if profile.traits.slow else per_weapon)
        if profile.arrivals:
            gain, slots = _with_arrival(outlook, piece, gain, slots)
        if gain > 0.0:
            moves.append((gain, view.cost(piece), piece, slots, None))
    if menu.placements:
        moves += deploying.placements(outlook, menu)
    if menu.uses:
        moves += using.offers(outlook, enumerate(menu.uses, menu.first_use))
    return moves


def _with_arrival(outlook: Outlook, piece: Piece, gain: float, slots: Slots) -> tuple[float, Slots]:
    profile = profile_of(piece.blueprint)
    gains = {lane: gain - profile.arrival - less for less, lane in slots}
    arrival = deploying.add_arrival(outlook, piece, profile, gains)
    if outlook.prey:
        gains[PASSING_THROUGH] = arrival - w.INCOME
    return deploying.ranked(gains)


def _room(row: Sequence[Piece | None], per_weapon: float, per_income: float) -> tuple[float, Slots]:
    """The least that is lost by deploying in this row, and every slot."""
    if not any(row):
        return _EMPTY_ROW
    losses = []
    for lane in ALL_LANES:
        piece = row[lane]
        if piece is None:
            losses.append((0.0, lane))
        else:
            old = profile_of(piece.blueprint)
            output = old.weapons * per_weapon + old.income * per_income
            losses.append((old.lost + old.per_point * piece.durability + output, lane))
    losses.sort()
    least = losses[0][0]
    return least, _above(least, losses) if least else losses


def _above(least: float, losses: Slots) -> Slots:
    return [(loss - least, lane) for loss, lane in losses]
