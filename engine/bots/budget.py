"""The best set of moves that a seat has the resources and the slots for."""

from collections.abc import Sequence
from operator import attrgetter

from engine.bots import weights as w
from engine.bots.lanes import NEVER
from engine.bots.outlook import Outlook
from engine.bots.profiles import Text
from engine.game.things import SHIP, Piece
from engine.resources import shortfall

PASS, STANDING_PASS, DRAW = range(3)
"""Where these options are, in the decisions that offer them."""
_GAIN = attrgetter("gain")

Step = int | tuple[Piece, int]
"""The index of an option of the present decision, or a card and the lane to deploy it in."""
Plan = tuple[float, list[Step]]
"""The gain of a set of moves, and the order in which to make them."""


class Move:
    __slots__ = ("by_lane", "gain", "price", "text", "what")

    def __init__(
        self,
        gain: float,
        price: str,
        what: Piece | int | None,
        by_lane: Sequence[float] = (),
        text: Text | None = None,
    ) -> None:
        self.gain = gain
        self.price = price
        self.what = what
        """A card to deploy, the index of the option that uses `text`, or None for resources left unspent."""
        self.by_lane = by_lane
        self.text = text


def best(outlook: Outlook, moves: list[Move], may_draw: bool) -> Plan:
    """The best set of these moves, or the second draw if that gains more."""
    if not moves:
        return 0.0, [DRAW] if may_draw else []
    me = outlook.me
    resources = me.resources
    funds = outlook.view.funds(me.seat) if me.scrap else resources
    gain, steps = best_plan(moves, funds, len(resources))
    if may_draw:
        drawing, still_open = w.SECOND_DRAW, []
        for move in moves:
            if not (move.by_lane or (move.text and move.text.adds_resources)):
                still_open.append(move)
                drawing += move.gain
        if still_open and drawing > gain:
            drawing = w.SECOND_DRAW + best_plan(still_open, funds, len(resources))[0]
        if drawing > gain:
            return drawing, [DRAW]
    return gain, steps


def best_plan(moves: list[Move], funds: str, at_hand: int, owed: str = "") -> Plan:
    """`at_hand` of the funds need no recycling, and the price `owed` is to be paid from them first."""
    if len(moves) > 1:
        moves.sort(key=_GAIN, reverse=True)
    gain, steps, crowded_out = _fill(moves, funds, at_hand, owed)
    if crowded_out and len(moves) > 2:
        thrifty = sorted(moves, key=_gain_for_price, reverse=True)
        if thrifty != moves:
            other_gain, other_steps, _ = _fill(thrifty, funds, at_hand, owed)
            if other_gain > gain:
                return other_gain, other_steps
    return gain, steps


def _gain_for_price(move: Move) -> float:
    return move.gain / (len(move.price) + 0.1)


def _fill(moves: list[Move], funds: str, at_hand: int, owed: str) -> tuple[float, list[Step], bool]:
    """Take moves in order while slots and funds last, and say whether funds ran out."""
    total, crowded_out = 0.0, False
    early: list[Step] = []
    deploying: list[tuple[Piece, int]] = []
    late: list[Step] = []
    for move in moves:
        gain, price, what = move.gain, move.price, move.what
        if price and shortfall(owed + price, funds):
            crowded_out = True
            continue
        if type(what) is Piece:
            gains = move.by_lane
            if deploying:
                gains = _after(deploying, what, gains)
                gain = max(gains)
            lane = gains.index(gain)
        if price and (beyond := len(owed) + len(price) - at_hand) > 0:
            gain -= w.RECYCLING * min(beyond, len(price))
        if gain > 0:
            total += gain
            owed += price
            if type(what) is Piece:
                deploying.append((what, lane))
            elif type(what) is int and move.text:
                (late if move.text.boosts else early).append(what)
    return total, [*early, *deploying, *late], crowded_out


def _after(deployed: list[tuple[Piece, int]], piece: Piece, gains: Sequence[float]) -> list[float]:
    """A card's gains by lane, once the cards before it in the plan have landed."""
    gains = [*gains]
    for other, lane in deployed:
        if other.kind is piece.kind:
            gains[lane] = NEVER
        elif other.kind is SHIP:
            gains[lane] += w.SHELTER
    return gains
