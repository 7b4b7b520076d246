"""What the bot thinks things are worth, in power gained each round."""

from collections.abc import Iterator, Sequence
from functools import cache
from itertools import combinations
from typing import NamedTuple

from engine.runestones.cards import Boon, Card, Do, Goal, When, Who
from engine.runestones.stones import Holdings, Parts, Stone, assemblies

_TIMES_A_TURN = {
    When.TURN_BEGINS: 1.0, When.TURN_ENDS: 1.0, When.DRAW: 1.0, When.DRAW_ADVANCED: 0.4, When.CREATE: 0.4,
    When.DISPEL: 0.25, When.PLAY: 0.3, When.GAIN: 0.4, When.DISCARD: 0.45,
}  # fmt: skip
_DEEDS = {
    Do.GAIN: 1.1, Do.DRAW: 0.6, Do.DELVE: 1.7, Do.SEEK: 0.7, Do.SIFT: 0.4, Do.SELL: 0.8, Do.RECALL: 0.6,
    Do.CHARGE: 0.8, Do.CHARGE_ALL: 2.0, Do.TAP: 0.3, Do.STEAL: 1.5, Do.RAID: 0.6,
}  # fmt: skip
_BOONS = {
    Boon.HAND: 0.1, Boon.ROOM: 0.7, Boon.CREATIONS: 0.1, Boon.DRAWS: 0.7, Boon.CHEAP_STONES: 0.3,
    Boon.CHEAP_EFFECTS: 0.1, Boon.CHEAP_ADVANCED: 0.5,
}  # fmt: skip
VICTORY = 40.0
FAR = 9.0
"""Rounds to a win that nothing in play is bringing closer."""
_CHANGE = 0.35
"""What a plan must gain to be worth three cards."""


@cache
def times_a_round(trigger: Card, rivals: int) -> float:
    assert isinstance(trigger.rule, When)
    return _TIMES_A_TURN[trigger.rule] * {Who.YOU: 1, Who.RIVAL: rivals, Who.ANYONE: rivals + 1}[trigger.who]


def _income(holdings: Holdings, deeds: tuple[Do, ...], rivals: int) -> float:
    return sum(
        stone.parts.action.amount * times_a_round(stone.parts.trigger, rivals)
        for stone in holdings.stones
        if stone.parts.action.rule in deeds
    )


def rounds_to_win(holdings: Holdings, stone: Stone, rivals: int) -> float:
    """A guess at how long this winning runestone will take."""
    trigger, action, static = stone.parts
    wait = 0 if trigger.rule is When.TURN_ENDS else 1 / min(times_a_round(trigger, rivals), 1.5) - 0.5
    gap = float(action.amount - holdings.progress(stone))
    if gap <= 0 and (action.rule is not Goal.LIBRARY or not wait):
        return wait
    match action.rule:
        case Goal.HOARD:
            others = [other for other in holdings.stones if other is not stone]
            pace = _income(holdings, (Do.GAIN, Do.SELL), rivals) + sum(o.parts.static.charge for o in others)
            return wait + 1 + min(max(gap - sum(other.power for other in others), 0) / (pace + 0.3), FAR)
        case Goal.BRIM:
            pace = static.charge + _income(holdings, (Do.CHARGE, Do.CHARGE_ALL), rivals)
            return wait + min(gap / (pace + 0.01), 2 * FAR)
        case Goal.LIBRARY:
            pace = holdings.draws + _income(holdings, (Do.DRAW, Do.DELVE), rivals)
            late = trigger.rule is not When.TURN_BEGINS
            reach = holdings.hand_limit + (pace if late else 0)
            return wait + (max(gap, 1) / pace if reach >= action.amount else FAR)
        case Goal.CIRCLE:
            return wait + (2 * gap if holdings.stone_limit >= action.amount else FAR)
    return wait + min(1.5 + 1.5 * gap, FAR + gap)


@cache
def _parts_worth(parts: Parts, rivals: int) -> float:
    trigger, action, static = parts
    assert isinstance(static.rule, Boon)
    worth = 0.9 * static.charge + _BOONS.get(static.rule, 0) * static.amount
    if isinstance(action.rule, Do):
        deed = _DEEDS[action.rule] * max(action.amount, 1) * (2 if static.rule is Boon.ECHO else 1)
        worth += deed * times_a_round(trigger, rivals)
    return worth


class Plan(NamedTuple):
    dispel: Sequence[Stone]
    create: Parts | None
    result: Holdings

    def worth(self, rivals: int, pool: int) -> float:
        power, stones = self.result.power, self.result.stones
        # An empty pool pays no income, so the power is better off unspent.
        income = sum(_parts_worth(stone.parts, rivals) for stone in stones) * (1 if pool else 0.2)
        races = [rounds_to_win(self.result, stone, rivals) for stone in stones if stone.parts.action.wins]
        victory = VICTORY / (1 + min(races)) ** 1.4 if races else 0
        return income + victory + 0.22 * min(power, 8) + 0.02 * power - _CHANGE * len(self.dispel)


def plans(holdings: Holdings, hand: Sequence[Card], may_dispel: bool) -> Iterator[Plan]:
    """Every way to dispel some runestones and create at most one."""
    possible = list(assemblies(hand))
    for count in range(len(holdings.stones) + 1 if may_dispel else 1):
        for gone in combinations(holdings.stones, count):
            kept = [stone for stone in holdings.stones if stone not in gone]
            left = Holdings(holdings.power + sum(stone.power for stone in gone), holdings.cards, kept)
            yield Plan(gone, None, left)
            for parts in filter(left.can_create, possible):
                new = Stone(0, 0, parts, left.stone_price(parts))
                yield Plan(gone, parts, Holdings(left.power - new.power, left.cards - 3, [*kept, new]))
