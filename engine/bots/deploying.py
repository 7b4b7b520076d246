"""What deploying a card gains, and where it goes."""

from collections.abc import Sequence
from itertools import compress, product

from engine.abilities.selectors import SUBJECT
from engine.bots import lanes, shortcuts
from engine.bots import weights as w
from engine.bots.appraisal import Appraiser
from engine.bots.budget import Move, Slots
from engine.bots.outlook import LAST_LANE, Outlook, ramp
from engine.bots.profiles import Profile, profile_of
from engine.cards import LANES
from engine.game.model.things import Base, Piece

ALL_LANES = range(LANES)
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
    for piece in cards:
        profile = profile_of(piece.blueprint)
        gain = profile.fresh + profile.firepower + profile.income * per_income
        a, b, c, d = row = me.ships if profile.is_ship else me.structures
        if not (slots := _EMPTY_SLOTS[a is None, b is None, c is None, d is None]):
            loss, slots = _weakest(outlook, row, per_income)
            gain -= loss
        if profile.picks_its_lane:
            gain, slots = ranked(by_lane(outlook, piece, [lane for _, lane in slots]))
        elif profile.arrivals:
            gain += _arriving(outlook, piece, profile, slots[0][1]) - profile.arrival
        if gain > 0.0:
            moves.append((gain, view.cost(piece), piece, slots, None))
    return moves


def _weakest(outlook: Outlook, row: Sequence[Piece | None], per_income: float) -> tuple[float, Slots]:
    """The least that is lost by replacing a card of this row, and where."""
    least, weakest = w.WIN, 0
    for piece in row:
        if piece is not None:
            old = profile_of(piece.blueprint)
            loss = old.held + old.firepower + old.per_point * piece.durability + old.income * per_income
            if loss < least and not (len(outlook.enemies) > 1 and _makes_a_kill(outlook, piece)):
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
        enemy = view.sides[me.facing[lane]]
        blockers = (enemy.ships[LAST_LANE - lane] is not None) + (
            enemy.structures[LAST_LANE - lane] is not None
        )
        if enemy.base is not outlook.prey:
            blockers = 2
        lost = 0.0 if ship is None else w.SPENDING
        if ship is not None and blockers < 2 and outlook.blow_of(ship):
            lost += w.RUSH * (ship.blueprint.traits.bombard if blockers else view.weapons(ship))
        fronts.append((lane, blockers, lost))
    per_point = w.RUSH * view.has_combat
    moves: list[Move] = []
    for piece in cards:
        profile = profile_of(piece.blueprint)
        if profile.is_ship:
            through = (0, 0, 0) if profile.slow else (profile.weapons, profile.bombard, 0)
            gains = {lane: per_point * through[blockers] - lost for lane, blockers, lost in fronts}
        elif profile.arrivals:
            gains = {lane: 0.0 if old is None else -w.SPENDING for lane, old in enumerate(me.structures)}
        else:
            continue
        if profile.arrivals:
            add_arrival(outlook, piece, profile, gains)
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
    worths = lanes.placing(outlook, profile, profile.durability, empty, profile.slow)
    return empty[worths.index(max(worths))]


def by_lane(outlook: Outlook, piece: Piece, among: Sequence[int] = ALL_LANES) -> dict[int, float]:
    """The gain in each of these lanes, with what stands there and the card's on-deploy text."""
    profile, me = profile_of(piece.blueprint), outlook.me
    per_income = ramp(len(me.income))
    besides = profile.income * per_income - profile.keep - w.SPENDING * len(piece.blueprint.cost)
    row = me.ships if profile.is_ship else me.structures
    gains = {}
    for lane, worth in zip(among, lanes.arriving(outlook, piece, among), strict=True):
        gains[lane] = besides + worth
        if occupant := row[lane]:
            old = profile_of(occupant.blueprint)
            gains[lane] -= (
                lanes.standing(outlook, occupant, (lane,))[0] + old.income * per_income - old.replaced
            )
    add_arrival(outlook, piece, profile, gains)
    return gains


def ranked(gains: dict[int, float]) -> tuple[float, Slots]:
    most = max(gains.values())
    return most, sorted([(most - gain, lane) for lane, gain in gains.items()])


def add_arrival(outlook: Outlook, piece: Piece, profile: Profile, gains: dict[int, float]) -> None:
    """On-deploy text is read once for all the lanes that are alike to it, in the best of them."""
    read: dict[object, float] = {}
    for lane in sorted(gains, key=gains.__getitem__, reverse=True):
        likeness: object = lane if profile.looks_around else None
        if profile.looks_ahead and not profile.looks_around:
            enemy = outlook.view.sides[outlook.facing[lane]]
            likeness = enemy, enemy.ships[LAST_LANE - lane], enemy.structures[LAST_LANE - lane]
        if likeness not in read:
            read[likeness] = _arriving(outlook, piece, profile, lane) if profile.arrivals else profile.arrival
        gains[lane] += read[likeness]


def _arriving(outlook: Outlook, piece: Piece, profile: Profile, lane: int) -> float:
    total = 0.0
    for text in profile.arrivals:
        gain = shortcuts.add_up(text.shortcuts, outlook, piece, lane)
        if gain is None:
            supposed = Piece(piece.blueprint, piece.owner, piece.position)
            supposed.lane = lane
            appraiser = Appraiser(outlook)
            reading = appraiser.reading(supposed, text)
            reading.names[SUBJECT.name] = [supposed]
            reading.spared = (outlook.me.ships if profile.is_ship else outlook.me.structures)[lane]
            gain = appraiser.effects(text.effects, reading)
        total += max(gain, 0.0) if text.script.ability.optional else gain
    return total
