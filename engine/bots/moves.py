"""The moves open to a seat, what each gains, and the best set of them that it can pay for."""

from collections.abc import Sequence
from functools import lru_cache
from operator import attrgetter
from typing import Any

from engine.bots import weights as w
from engine.bots.appraisal import Appraiser
from engine.bots.outlook import LAST_LANE
from engine.bots.profiles import Profile, profile_of
from engine.game.decisions import DeployCard, UseText
from engine.game.things import Piece
from engine.resources import LETTERS, in_order, ways_to_pay, without

EARLY, DEPLOYING, LATE, KEPT = range(4)
"""When in the main phase a move is best made. A reaction is only kept paid for."""
_FORBIDDEN = -w.WIN * 100


class Move:
    __slots__ = ("by_lane", "enables", "gain", "index", "is_ship", "price", "timing")

    def __init__(
        self,
        index: int,
        price: str,
        gain: float,
        timing: int,
        by_lane: Sequence[float] = (),
        is_ship: bool = False,
    ) -> None:
        self.index = index
        """Of its option; for a deployment, of the one in the first lane."""
        self.price = price
        self.gain = gain
        self.timing = timing
        self.by_lane = by_lane
        self.is_ship = is_ship
        self.enables = False
        """It gains only by paying for a deployment."""


Plan = tuple[float, int | None]
"""The gain of a set of moves, and the option with which to begin it."""


def worthwhile(appraiser: Appraiser, options: Sequence[Any]) -> list[Move]:
    """The deployments and uses that gain more than their cards are worth in hand."""
    moves = []
    for index, option in enumerate(options):
        if type(option) is DeployCard:
            if option.lane == 0 and (move := deployment(appraiser, option.card, index)).gain > 0:
                moves.append(move)
        elif type(option) is UseText and (move := use(appraiser, option, index)).gain > 0:
            moves.append(move)
    return moves


def use(appraiser: Appraiser, option: UseText, index: int) -> Move:
    text = profile_of(option.card.blueprint).texts[id(option.ability)]
    gain = appraiser.using(option.card, text, option.price, option.cue) - text.keep
    gain -= w.SPENDING * len(option.price)
    if gain > 0 and not text.script.is_card and not option.cue:
        gain -= w.TEDIUM * (1 + appraiser.view.times_used(option))
    move = Move(index, option.price, gain, LATE if text.boosts else EARLY)
    move.enables = text.adds_resources
    return move


def deployment(appraiser: Appraiser, piece: Piece, index: int) -> Move:
    profile = profile_of(piece.blueprint)
    price = appraiser.view.cost(piece)
    gains = appraiser.lanes.deploying(profile, piece.card.durability)
    gain = -w.KEEP_DEPLOYABLE * profile.total - w.SPENDING * len(price)
    if not profile.arrivals:
        gain += profile.arrival
    elif profile.arrives_by_lane:
        gains = [gain + _arriving(appraiser, piece, profile, lane) for lane, gain in enumerate(gains)]
    else:
        gain += _arriving(appraiser, piece, profile, 0)
    if appraiser.outlook.prey and profile.is_ship:
        gains = [gain + _rushing(appraiser, profile, lane) for lane, gain in enumerate(gains)]
    gains = [gains[0] + gain, gains[1] + gain, gains[2] + gain, gains[3] + gain]
    return Move(index, price, max(gains), DEPLOYING, gains, profile.is_ship)


def _arriving(appraiser: Appraiser, piece: Piece, profile: Profile, lane: int) -> float:
    me = appraiser.outlook.me
    supposed = Piece(piece.blueprint, piece.owner, piece.position)
    supposed.lane = lane
    spending, appraiser.spending = appraiser.spending, None
    total = 0.0
    for text in profile.arrivals:
        reading = appraiser.reading(supposed, text)
        reading.names["subject"] = [supposed]
        if profile.arrives_by_lane:
            reading.spared = (me.ships if profile.is_ship else me.structures)[lane]
        gain = appraiser.effects(text.effects, reading)
        total += max(gain, 0.0) if text.script.ability.optional else gain
    appraiser.spending = spending
    return total


def _rushing(appraiser: Appraiser, profile: Profile, lane: int) -> float:
    """What a new ship adds to this turn's attack on the prey."""
    outlook = appraiser.outlook
    enemy = outlook.view.sides[outlook.facing[lane]]
    if enemy.base is not outlook.prey or not outlook.view.has_combat:
        return 0.0
    blockers = bool(enemy.ships[LAST_LANE - lane]) + bool(enemy.structures[LAST_LANE - lane])
    ship = outlook.me.ships[lane]
    old = profile_of(ship.blueprint) if ship and ship in outlook.blows() else None
    new = None if profile.slow else profile
    damage = [(each.weapons, each.bombard, 0)[blockers] if each else 0 for each in (old, new)]
    return w.RUSH * (damage[1] - damage[0])


def reserves(hand: Sequence[Piece]) -> list[Move]:
    return [
        Move(0, piece.blueprint.cost, w.RESERVE * profile.total, KEPT)
        for piece in hand
        if (profile := profile_of(piece.blueprint)).is_reaction
    ]


def best_plan(moves: list[Move], funds: str, at_hand: int) -> Plan:
    """`at_hand` of the funds need no recycling."""
    moves.sort(key=attrgetter("gain"), reverse=True)
    gain, first, crowded_out = _fill(moves, funds, at_hand)
    if crowded_out:
        thrifty = sorted(moves, key=lambda move: move.gain / (len(move.price) + 0.1), reverse=True)
        other_gain, other_first, _ = _fill(thrifty, funds, at_hand)
        if other_gain > gain:
            return other_gain, other_first
    return gain, first


def _fill(moves: list[Move], funds: str, at_hand: int) -> tuple[float, int | None, bool]:
    """Take moves in order while slots and funds last, and say whether funds ran out."""
    total, first, earliest, crowded_out = 0.0, None, KEPT, False
    taken: list[tuple[bool, int]] = []
    for move in moves:
        gain, lane, rest = move.gain, 0, after_paying(move.price, funds)
        if rest is None:
            crowded_out = True
            continue
        if gains := move.by_lane:
            lane = gains.index(gain)
            if (move.is_ship, lane) in taken:
                gains = [_FORBIDDEN if (move.is_ship, k) in taken else g for k, g in enumerate(gains)]
                gain = max(gains)
                lane = gains.index(gain)
        recycled = len(move.price) - at_hand
        if recycled > 0:
            gain -= w.RECYCLING * recycled
        if gain > 0:
            total, funds, at_hand = total + gain, rest, max(-recycled, 0)
            if gains:
                taken.append((move.is_ship, lane))
            if move.timing < earliest:
                first, earliest = move.index + lane, move.timing
    return total, first, crowded_out


@lru_cache(maxsize=1 << 12)
def after_paying(price: str, funds: str) -> str | None:
    """What is left, paying from whatever is most plentiful; None if the price cannot be paid."""
    rests = [without(funds, way) for way in ways_to_pay(price, funds)]
    return max(rests, key=lambda rest: len(set(rest)), default=None)


def spending(appraiser: Appraiser, price: str, added: str) -> float:
    """The most that the ships and structures in hand gain once a price is paid and resources are added."""
    view, me = appraiser.view, appraiser.outlook.me
    if not view.may_deploy:
        return 0.0
    funds = (after_paying(price, view.funds(me.seat)) or "") + added
    moves = [deployment(appraiser, piece, 0) for piece in view.hand if piece.blueprint.is_deployed]
    choices = [funds.replace("?", letter) for letter in LETTERS] if "?" in funds else [funds]
    at_hand = max(len(me.resources) - len(price), 0) + len(added)
    return max(best_plan(moves, in_order(choice), at_hand)[0] for choice in choices)
