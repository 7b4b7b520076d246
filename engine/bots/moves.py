"""The moves open to a seat, what each gains, and the best set of them that it can pay for."""

from collections.abc import Sequence
from operator import attrgetter
from typing import Any

from engine.abilities.selectors import SUBJECT, Kind
from engine.bots import weights as w
from engine.bots.appraisal import Appraiser
from engine.bots.lanes import NEVER
from engine.bots.outlook import LANE_PAIRS, LAST_LANE, Outlook
from engine.bots.profiles import Profile, Text, profile_of
from engine.game.decisions import DeployCard, UseText
from engine.game.rules import LANES
from engine.game.things import Piece
from engine.resources import LETTERS, shortfall

PASS, STANDING_PASS, DRAW = range(3)
"""Where these options are, in the decisions that offer them."""
_GAIN = attrgetter("gain")
_REACTION = Kind.REACTION


class Move:
    """Deploying a card, using a text or, with neither lanes nor text, keeping a reaction paid for."""

    __slots__ = ("by_lane", "gain", "index", "is_ship", "price", "text")

    def __init__(
        self,
        index: int,
        price: str,
        gain: float,
        text: Text | None = None,
        by_lane: Sequence[float] = (),
        is_ship: bool = False,
    ) -> None:
        self.index = index
        """Of its option; for a deployment, of the one in the first lane."""
        self.price = price
        self.gain = gain
        self.text = text
        self.by_lane = by_lane
        self.is_ship = is_ship


Plan = tuple[float, list[int]]
"""The gain of a set of moves, and their options in the order in which to take them."""


Offers = list[tuple[int, Any]]
"""Each `UseText` and the first `DeployCard` of each card, with its place among the options."""


def offers(options: Sequence[Any]) -> Offers:
    found: Offers = []
    index, end = 0, len(options)
    while index < end:
        option = options[index]
        if type(option) is DeployCard:
            found.append((index, option))
            index += LANES
        else:
            if type(option) is UseText:
                found.append((index, option))
            index += 1
    return found


def worthwhile(appraiser: Appraiser, offers: Offers) -> list[Move]:
    """The deployments and uses that gain more than their cards are worth in hand."""
    moves = []
    for index, option in offers:
        deploys = type(option) is DeployCard
        move = deployment(appraiser, option.card, index) if deploys else use(appraiser, option, index)
        if move.gain > 0:
            moves.append(move)
    return moves


def use(appraiser: Appraiser, option: UseText, index: int) -> Move:
    text = profile_of(option.card.blueprint).texts[id(option.ability)]
    if text.needs_opponent and appraiser.outlook.unopposed():
        return Move(index, option.price, 0.0, text)
    gain = appraiser.using(option.card, text, option.price, option.cue) - text.keep
    gain -= w.SPENDING * len(option.price)
    if gain > 0 and not text.script.is_card and not option.cue:
        gain -= w.TEDIUM * (1 + appraiser.view.times_used(option))
    return Move(index, option.price, gain, text)


def deployment(appraiser: Appraiser, piece: Piece, index: int) -> Move:
    profile = profile_of(piece.blueprint)
    price = appraiser.view.cost(piece)
    besides = (0.0 if profile.arrivals else profile.arrival) - profile.keep - w.SPENDING * len(price)
    gains = appraiser.lanes().deploying(profile, besides)
    if appraiser.outlook.prey and profile.is_ship:
        _add_rush(appraiser.outlook, profile, gains)
    if profile.arrivals:
        _add_arrival(appraiser, piece, profile, gains)
    return Move(index, price, max(gains), None, gains, profile.is_ship)


def _add_arrival(appraiser: Appraiser, piece: Piece, profile: Profile, gains: list[float]) -> None:
    """On-deploy text is read once for all the lanes that are alike to it, in the best of them."""
    outlook = appraiser.outlook
    read: dict[object, float] = {}
    for lane in sorted(range(len(gains)), key=gains.__getitem__, reverse=True):
        if gains[lane] <= NEVER / 2:
            break
        likeness: object = lane if profile.looks_around else None
        if profile.looks_ahead and not profile.looks_around:
            enemy = outlook.view.sides[outlook.facing[lane]]
            likeness = enemy, enemy.ships[LAST_LANE - lane], enemy.structures[LAST_LANE - lane]
        if likeness not in read:
            read[likeness] = _arriving(appraiser, piece, profile, lane)
        gains[lane] += read[likeness]


def _arriving(appraiser: Appraiser, piece: Piece, profile: Profile, lane: int) -> float:
    me = appraiser.outlook.me
    supposed = Piece(piece.blueprint, piece.owner, piece.position)
    supposed.lane = lane
    spending, appraiser.spending = appraiser.spending, None
    total = 0.0
    for text in profile.arrivals:
        reading = appraiser.reading(supposed, text)
        reading.names[SUBJECT.name] = [supposed]
        reading.spared = (me.ships if profile.is_ship else me.structures)[lane]
        gain = appraiser.effects(text.effects, reading)
        total += max(gain, 0.0) if text.script.ability.optional else gain
    appraiser.spending = spending
    return total


def _add_rush(outlook: Outlook, profile: Profile, gains: list[float]) -> None:
    """What a new ship adds to this turn's attack on the prey."""
    view = outlook.view
    for lane, opposite in LANE_PAIRS if view.has_combat else ():
        enemy = view.sides[outlook.facing[lane]]
        if enemy.base is outlook.prey:
            blockers = bool(enemy.ships[opposite]) + bool(enemy.structures[opposite])
            ship = outlook.me.ships[lane]
            damage = 0 if profile.slow else (profile.weapons, profile.bombard, 0)[blockers]
            if ship and ship in outlook.blows():
                damage -= (view.weapons(ship), profile_of(ship.blueprint).bombard, 0)[blockers]
            gains[lane] += w.RUSH * damage


def reserves(hand: Sequence[Piece]) -> list[Move]:
    return [
        Move(0, piece.blueprint.cost, w.RESERVE * profile_of(piece.blueprint).total)
        for piece in hand
        if piece.kind is _REACTION
    ]


def best(outlook: Outlook, moves: list[Move], may_draw: bool) -> Plan:
    """The best set of these moves, or the second draw if that gains more."""
    if not moves:
        return 0.0, [DRAW] if may_draw else []
    view, me = outlook.view, outlook.me
    funds, at_hand = view.funds(me.seat), len(me.resources)
    gain, steps = best_plan(moves, funds, at_hand)
    if may_draw:
        still_open = []
        for move in moves:
            if not (move.by_lane or (move.text and move.text.adds_resources)):
                still_open.append(move)
        drawing = w.SECOND_DRAW + (best_plan(still_open, funds, at_hand)[0] if still_open else 0.0)
        if drawing > gain:
            return drawing, [DRAW]
    return gain, steps


def best_plan(moves: list[Move], funds: str, at_hand: int, owed: str = "") -> Plan:
    """`at_hand` of the funds need no recycling, and the price `owed` is to be paid from them first."""
    moves.sort(key=_GAIN, reverse=True)
    gain, steps, crowded_out = _fill(moves, funds, at_hand, owed)
    if crowded_out and len(moves) > 2:
        thrifty = sorted(moves, key=lambda move: move.gain / (len(move.price) + 0.1), reverse=True)
        other_gain, other_steps, _ = _fill(thrifty, funds, at_hand, owed)
        if other_gain > gain:
            return other_gain, other_steps
    return gain, steps


def _fill(moves: list[Move], funds: str, at_hand: int, owed: str) -> tuple[float, list[int], bool]:
    """Take moves in order while slots and funds last, and say whether funds ran out."""
    total, crowded_out = 0.0, False
    early: list[int] = []
    deploying: list[int] = []
    late: list[int] = []
    new_ships: list[int] = []
    new_structures: list[int] = []
    for move in moves:
        gain, price = move.gain, move.price
        if price and shortfall(owed + price, funds):
            crowded_out = True
            continue
        if gains := move.by_lane:
            lane, row = gains.index(gain), new_ships if move.is_ship else new_structures
            if lane in row or (new_ships and row is new_structures):
                gains = _after(gains, row, () if move.is_ship else new_ships)
                gain = max(gains)
                lane = gains.index(gain)
        if price and (beyond := len(owed) + len(price) - at_hand) > 0:
            gain -= w.RECYCLING * min(beyond, len(price))
        if gain > 0:
            total, owed = total + gain, owed + price
            if gains:
                row.append(lane)
                deploying.append(move.index + lane)
            elif move.text:
                (late if move.text.boosts else early).append(move.index)
    return total, early + deploying + late, crowded_out


def _after(gains: Sequence[float], full: Sequence[int], sheltered: Sequence[int]) -> list[float]:
    """A card's gains by lane, once the cards before it in the plan have landed."""
    gains = list(gains)
    for lane in sheltered:
        gains[lane] += w.SHELTER
    for lane in full:
        gains[lane] = NEVER
    return gains


def spending(appraiser: Appraiser, price: str, added: str) -> float:
    """The most that the ships and structures in hand gain once a price is paid and resources are added."""
    view, me = appraiser.view, appraiser.outlook.me
    if not view.may_deploy:
        return 0.0
    funds = view.funds(me.seat) + added
    moves = [deployment(appraiser, piece, 0) for piece in view.hand if piece.blueprint.is_deployed]
    choices = [funds.replace("?", letter) for letter in LETTERS] if "?" in funds else [funds]
    at_hand = len(me.resources) + len(added)
    return max(best_plan(moves, choice, at_hand, price)[0] for choice in choices)
