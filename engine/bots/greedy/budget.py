"""The best set of moves that a seat has the resources and the slots for."""

from collections.abc import Sequence
from operator import itemgetter

from engine.bots.estimate.outlook import Outlook
from engine.bots.estimate.profiles import Text
from engine.bots.evaluation.weights import RECYCLING, SECOND_DRAW
from engine.bots.trial.trying import DRAW
from engine.game.model.things import SHIP, Piece
from engine.resources import shortfall

Slots = Sequence[tuple[float, int]]
"""The lanes that a card could take, best first, each after what it gains less than the first.

`PASSING_THROUGH` may come last: the card lands for its on-deploy text alone, and the next one replaces it.
"""
PASSING_THROUGH = -1
Move = tuple[float, str, Piece | int, Slots, Text | None]
"""A gain and a price, for a card and its slots, or for the index of an option and the text that it uses."""
Step = int | tuple[Piece, int]
"""The index of an option of the present decision, or a card and a lane to deploy it in."""
Plan = tuple[float, list[Step]]
"""The gain of a set of moves, and how to begin. A use changes the board, so the steps stop at the first."""

_GAIN = itemgetter(0)


def best(outlook: Outlook, moves: list[Move], funds: str, may_draw: bool = False) -> Plan:
    """The best set of these moves, or the second draw if that gains more."""
    if not moves:
        return (SECOND_DRAW, [DRAW]) if may_draw and outlook.drawing(outlook.me, 1) > 0.0 else (0.0, [])
    at_hand = len(outlook.me.resources)
    gain, steps = best_plan(moves, funds, at_hand)
    if may_draw:
        drawing, still_open = SECOND_DRAW, []
        for move in moves:
            if not (move[3] or (move[4] and move[4].use.pays)):
                still_open.append(move)
                drawing += move[0]
        if drawing > gain:
            drawing = SECOND_DRAW + (best_plan(still_open, funds, at_hand)[0] if still_open else 0.0)
            if (
                drawing > gain
                and outlook.drawing(outlook.me, 1) > 0.0
                and not (steps and outlook.in_danger())
            ):
                return drawing, [DRAW]
    return gain, steps


def best_plan(moves: list[Move], funds: str, at_hand: int) -> Plan:
    """`at_hand` of the funds need no recycling."""
    if len(moves) > 1:
        moves.sort(key=_GAIN, reverse=True)
    gain, steps, crowded_out = _fill(moves, funds, at_hand)
    if crowded_out and len(moves) > 2 and (thrifty := sorted(moves, key=_price_of_gain)) != moves:
        other_gain, other_steps, _ = _fill(thrifty, funds, at_hand)
        if other_gain > gain:
            return other_gain, other_steps
    return gain, steps


def _price_of_gain(move: Move) -> float:
    return -move[0] / (len(move[1]) + 0.1)


def _fill(moves: list[Move], funds: str, at_hand: int) -> tuple[float, list[Step], bool]:
    """Take moves in order while slots and funds last, and say whether funds ran out."""
    total, crowded_out, owed = 0.0, False, ""
    steps: list[Step] = []
    first_use = last_use = None
    new_ships: list[int] = []
    new_structures: list[int] = []
    for gain, price, what, slots, text in moves:
        if price:
            bill = owed + price
            if bill not in funds and (len(bill) > len(funds) or shortfall(bill, funds)):
                crowded_out = True
                continue
            if len(bill) > at_hand:
                beyond = len(bill) - at_hand
                gain -= RECYCLING * (beyond if beyond < len(price) else len(price))
        if isinstance(what, Piece):
            taken = new_ships if what.kind is SHIP else new_structures
            for less, lane in slots:
                if lane not in taken and (lane != PASSING_THROUGH or taken):
                    gain -= less
                    break
            else:
                continue
            if gain <= 0.0:
                continue
            if lane == PASSING_THROUGH:
                steps.insert(0, (what, taken[-1]))
            else:
                taken.append(lane)
                steps.append((what, lane))
        elif gain <= 0.0:
            continue
        elif text and text.use.lasts:
            last_use = last_use or what
        else:
            first_use = first_use or what
        total += gain
        if price:
            owed = bill
    if last_use:
        steps.append(last_use)
    return total, [first_use] if first_use else steps, crowded_out
