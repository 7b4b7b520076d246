"""What deploying a card gains, and where it goes."""

from collections.abc import Sequence
from itertools import compress, product
from operator import itemgetter

from engine.bots.estimate import lanes, shortcuts
from engine.bots.estimate.outlook import ALL_LANES, Outlook, ramp
from engine.bots.estimate.profiles import Profile, profile_of
from engine.bots.evaluation import weights as w
from engine.bots.greedy.budget import PASSING_THROUGH, Move, Slots
from engine.bots.greedy.trials import trial_of
from engine.bots.trial import trying
from engine.cards import LANES
from engine.game.model.decisions import DeployCard
from engine.game.model.menu import Menu
from engine.game.model.things import Base, Piece

_EMPTY_LANES = {empty: [*compress(ALL_LANES, empty)] for empty in product((False, True), repeat=LANES)}
_EMPTY_SLOTS: dict[tuple[bool, ...], Slots] = {
    empty: [(0.0, lane) for lane in found] for empty, found in _EMPTY_LANES.items()
}


def offers(outlook: Outlook, cards: Sequence[Piece]) -> list[Move]:
    """Those that gain more than they are worth in hand.

    The lanes are not looked at yet, unless on-deploy text needs them. A card replaces another only in a full
    row, and only the weakest.
    """
    me, view = outlook.me, outlook.view
    per_income = ramp(len(me.income))
    moves: list[Move] = []
    row = None
    for piece in cards:
        profile = profile_of(piece.blueprint)
        if row is not (its_row := me.ships if profile.is_ship else me.structures):
            a, b, c, d = row = its_row
            loss, room = 0.0, _EMPTY_SLOTS[a is None, b is None, c is None, d is None]
            if not room:
                loss, room = _weakest(outlook, row, per_income)
        gain, slots = profile.ordinary + profile.income * per_income - loss, room
        if profile.picks_its_lane:
            gain, slots = ranked(by_lane(outlook, piece, [lane for _, lane in slots]))
            if gain < -w.WIN / 20:
                gain, slots = ranked(by_lane(outlook, piece))
        elif profile.arrivals:
            gain += _arriving(outlook, piece, profile, slots[0][1]) - profile.arrival
        if gain > 0.0:
            moves.append((gain, view.cost(piece), piece, slots, None))
    return moves


def placements(outlook: Outlook, menu: Menu) -> list[Move]:
    """The same, for the cards that cannot go in every lane at one price."""
    moves: list[Move] = []
    for piece in dict.fromkeys(option.card for option in menu.placements):
        gain, slots = ranked(by_lane(outlook, piece, [o.lane for o in menu.placements if o.card is piece]))
        if gain > 0.0:
            moves.append((gain, outlook.view.cost(piece, slots[0][1]), piece, slots[:1], None))
    return moves


def option_for(menu: Menu, piece: Piece, lane: int) -> int:
    return menu.deploying(piece, lane) if piece in menu.cards else menu.options.index(DeployCard(piece, lane))


def _weakest(outlook: Outlook, row: Sequence[Piece | None], per_income: float) -> tuple[float, Slots]:
    """The least that is lost by replacing a card of this row, and where."""
    least, weakest = w.WIN, 0
    for piece in row:
        if piece is not None:
            old = profile_of(piece.blueprint)
            loss = old.lost + old.firepower + old.per_point * piece.durability + old.income * per_income
            if loss < least and not (outlook.is_crowded and _makes_a_kill(outlook, piece)):
                least, weakest = loss, piece.lane
    return least, [(0.0, weakest)]


def _makes_a_kill(outlook: Outlook, piece: Piece) -> bool:
    """Only at a large table is there anything to deploy once a base is sure to fall."""
    blow = outlook.blow_of(piece)
    return blow is not None and isinstance(blow[1], Base) and outlook.left(blow[1]) <= 0


def rushing(outlook: Outlook, cards: Sequence[Piece]) -> list[Move]:
    """Those that add to this turn's attack on the prey, in whatever lane."""
    view, me = outlook.view, outlook.me
    fronts = []
    for lane, ship in enumerate(me.ships):
        enemy, opposite = outlook.fronts[lane]
        blockers = (enemy.ships[opposite] is not None) + (enemy.structures[opposite] is not None)
        if enemy.base is not outlook.prey:
            blockers = 2
        lost = 0.0 if ship is None else w.SPENDING
        if ship is not None and blockers < 2 and outlook.blow_of(ship):
            lost += w.RUSH * (ship.blueprint.traits.bombard if blockers else ship.traits.weapons)
        fronts.append((lane, blockers, lost))
    per_point = w.RUSH * view.has_combat
    moves: list[Move] = []
    for piece in cards:
        profile = profile_of(piece.blueprint)
        if profile.is_ship:
            through = (0, 0, 0) if profile.traits.slow else (profile.weapons, profile.traits.bombard, 0)
            gains = {lane: per_point * through[blockers] - lost for lane, blockers, lost in fronts}
        elif profile.arrivals:
            gains = {lane: 0.0 if old is None else -w.SPENDING for lane, old in enumerate(me.structures)}
        else:
            continue
        if profile.arrivals:
            gains[PASSING_THROUGH] = add_arrival(outlook, piece, profile, gains) - w.INCOME
        if max(gains.values()) > 0.0:
            gain, slots = ranked(gains)
            moves.append((gain, view.cost(piece), piece, slots, None))
    return moves


def best_lane(outlook: Outlook, profile: Profile, planned: int) -> int:
    """The best of the empty lanes, for a card that was planned without looking at them."""
    me = outlook.me
    a, b, c, d = me.ships if profile.is_ship else me.structures
    empty = _EMPTY_LANES[a is None, b is None, c is None, d is None]
    if len(empty) < 2:
        return empty[0] if empty else planned
    worths = lanes.placing(outlook, profile, profile.durability, empty, profile.traits.slow)
    return empty[worths.index(max(worths))]


def by_lane(outlook: Outlook, piece: Piece, among: Sequence[int] = ALL_LANES) -> dict[int, float]:
    """The gain in each of these lanes, with what stands there and the card's on-deploy text."""
    profile, me = profile_of(piece.blueprint), outlook.me
    per_income = ramp(len(me.income))
    besides = profile.income * per_income - profile.keep - w.SPENDING * len(piece.blueprint.cost)
    row = me.ships if profile.is_ship else me.structures
    gains = {}
    worths = lanes.placing(outlook, profile, profile.durability, among, profile.traits.slow)
    for lane, worth in zip(among, worths, strict=True):
        gains[lane] = besides + worth
        if occupant := row[lane]:
            old = profile_of(occupant.blueprint)
            standing = lanes.placing(outlook, old, occupant.durability, (lane,), False)[0]
            gains[lane] -= standing + old.income * per_income - old.replaced
    add_arrival(outlook, piece, profile, gains)
    return gains


def ranked(gains: dict[int, float]) -> tuple[float, Slots]:
    passing = gains.pop(PASSING_THROUGH, None)
    most = max(gains.values())
    slots = sorted([(most - gain, lane) for lane, gain in gains.items()])
    if passing is None:
        return most, slots
    return most, sorted([*slots, (most - passing, PASSING_THROUGH)], key=itemgetter(0))


def add_arrival(outlook: Outlook, piece: Piece, profile: Profile, gains: dict[int, float]) -> float:
    """Adds what on-deploy text gains in each lane, and gives the least of that."""
    if profile.picks_its_lane:
        arrivals = {lane: _arriving(outlook, piece, profile, lane) for lane in gains}
    else:
        best = max(gains, key=gains.__getitem__)
        arrivals = dict.fromkeys(
            gains, _arriving(outlook, piece, profile, best) if profile.arrivals else profile.arrival
        )
    for lane, gain in arrivals.items():
        gains[lane] += gain
    return min(arrivals.values())


def _arriving(outlook: Outlook, piece: Piece, profile: Profile, lane: int) -> float:
    total = 0.0
    for text in profile.arrivals:
        if (gain := shortcuts.estimate(text, outlook, piece, lane)) is None:
            return _tried(outlook, piece, profile, lane)
        total += max(gain, 0.0) if text.script.ability.optional else gain
    return total


def _tried(outlook: Outlook, piece: Piece, profile: Profile, lane: int) -> float:
    me, view = outlook.me, outlook.view
    if not outlook.may_try or not isinstance(menu := view.decision, Menu):
        return -w.WIN / 10 if view.would_fail(piece, lane) else profile.arrival
    occupant = (me.ships if profile.is_ship else me.structures)[lane]
    move = trying.Move(trying.copy_of(piece), habits=profile.lesson.habits)
    result = trial_of(outlook).arrival(option_for(menu, piece, lane), piece, occupant, move)
    return result.gain + w.INCOME * min(len(view.cost(piece, lane)), len(me.resources))
