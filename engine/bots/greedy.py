"""A quick bot that takes whatever gains most on the present board."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from engine.bots import answers, moves
from engine.bots import weights as w
from engine.bots.appraisal import Appraiser
from engine.bots.outlook import Outlook
from engine.bots.profiles import answers_recycling, profile_of
from engine.game.decisions import SECOND_DRAW, Ask, AttackWith, DeployCard, RecycleCard, UseText
from engine.game.state import Step
from engine.game.things import Base
from engine.game.view import View
from engine.protocol import Decision

_MAIN, _ATTACK, _WINDOW, _REACT, _ORDER = Ask.MAIN, Ask.ATTACK, Ask.WINDOW, Ask.REACT, Ask.ORDER
_START, _COMBAT = Step.START, Step.COMBAT
PASS, STANDING_PASS, DRAW = range(3)
"""Where these options are, in the decisions that offer them."""
_MOST_FROM_ONE_USE = 10


class Greedy:
    """It uses no randomness, and remembers only whether it is going for a base this turn."""

    __slots__ = ("_prey", "_prey_turn")

    def __init__(self) -> None:
        self._prey: Base | None = None
        self._prey_turn = 0

    def choose(self, view: View, decision: Decision) -> int:
        kind, options = decision.kind, decision.options
        if kind is _MAIN:
            return self._main(view, decision.seat, options)
        if kind is _WINDOW:
            return _window(view, decision.seat, options)
        if kind is _ORDER:
            return next(index for index, option in enumerate(options) if not option.ability.optional)
        appraiser = Appraiser(
            Outlook(view, decision.seat, self._prey if self._prey_turn == view.turn else None)
        )
        if kind is _REACT:
            return _best_use(appraiser, options) or PASS
        if kind is _ATTACK:
            return _best_use(appraiser, options) or _next_attacker(options)
        scores = answers.SCORERS[kind](appraiser, options, decision.subject)
        return scores.index(max(scores))

    def _main(self, view: View, seat: int, options: Sequence[Any]) -> int:
        self._prey = None
        outlook = Outlook(view, seat)
        for base in _within_reach(outlook, options):
            needed = outlook.left(base)
            outlook.prey = base
            gain, first = _plan(Appraiser(outlook), options, may_draw=False)
            if needed <= 0 and gain < w.RUSH / 2:
                return _end_of_main(Appraiser(outlook), options) if first is None else first
            if first is not None and gain > w.RUSH * (needed - 0.5):
                self._prey, self._prey_turn = base, view.turn
                return first
        outlook.prey = None
        appraiser = Appraiser(outlook)
        first = _plan(appraiser, options, may_draw=len(options) > DRAW and options[DRAW] is SECOND_DRAW)[1]
        return _end_of_main(appraiser, options) if first is None else first


def _within_reach(outlook: Outlook, options: Sequence[Any]) -> list[Base]:
    """The enemy bases that this turn might bring down. It errs on the side of hope, and quickly."""
    sides = outlook.view.sides
    reach = 0
    for option in options:
        if type(option) is UseText:
            reach += _MOST_FROM_ONE_USE
        elif type(option) is DeployCard and not option.lane:
            reach += option.card.card.weapons + _MOST_FROM_ONE_USE * bool(
                profile_of(option.card.blueprint).arrivals
            )
    most = reach + sum([ship.card.weapons for ship in outlook.me.ships if ship])
    bases = dict.fromkeys([sides[seat].base for seat in outlook.me.opponents])
    return [base for base in bases if base.durability <= most and outlook.left(base) <= reach]


def _plan(appraiser: Appraiser, options: Sequence[Any], may_draw: bool) -> moves.Plan:
    view, outlook = appraiser.view, appraiser.outlook
    appraiser.spending = partial(moves.spending, appraiser)
    open_moves = moves.worthwhile(appraiser, options)
    appraiser.spending = None
    draws = may_draw and outlook.drawing(outlook.me, 1) > 0
    if not open_moves:
        return 0.0, DRAW if draws else None
    open_moves += moves.reserves(view.hand)
    funds, at_hand = view.funds(outlook.me.seat), len(outlook.me.resources)
    plan = moves.best_plan(open_moves, funds, at_hand)
    if draws:
        others = [move for move in open_moves if not move.by_lane and not move.enables]
        if plan[0] < w.SECOND_DRAW + (moves.best_plan(others, funds, at_hand)[0] if others else 0.0):
            return w.SECOND_DRAW, DRAW
    return plan


def _end_of_main(appraiser: Appraiser, options: Sequence[Any]) -> int:
    """Recycle if text rewards it. Then attack, choosing the order only where that matters."""
    me = appraiser.outlook.me
    if me.scrap and _recycling_reward(appraiser) > w.RECYCLING + w.INCOME:
        offered = [index for index, option in enumerate(options) if type(option) is RecycleCard]
        return min(offered, key=lambda index: profile_of(options[index].card.blueprint).total)
    for ship in me.ships[1:]:
        if ship and profile_of(ship.blueprint).spreads:
            return PASS
    return STANDING_PASS


def _recycling_reward(appraiser: Appraiser) -> float:
    me, gain = appraiser.outlook.me, 0.0
    for piece in (*me.ships, *me.structures):
        if piece:
            for text in profile_of(piece.blueprint).on_recycling:
                gain += appraiser.using(piece, text)
    for piece in me.waiting:
        for text in profile_of(piece.blueprint).texts.values():
            if not text.script.is_card and answers_recycling(text.script.ability):
                gain += appraiser.using(piece, text)
    return gain


def _next_attacker(options: Sequence[Any]) -> int:
    """Spread shot goes first, since what it destroys no longer blocks the others."""
    for index, option in enumerate(options):
        if type(option) is AttackWith and profile_of(option.card.blueprint).spreads:
            return index
    return 0


def _best_use(appraiser: Appraiser, options: Sequence[Any]) -> int | None:
    me = appraiser.outlook.me
    open_moves = moves.worthwhile(appraiser, options)
    return (
        moves.best_plan(open_moves, appraiser.view.funds(me.seat), len(me.resources))[1]
        if open_moves
        else None
    )


def _window(view: View, seat: int, options: Sequence[Any]) -> int:
    """Act as one's own turn starts, with resources about to lapse, and just before an enemy attacks."""
    step = view.step
    if view.active != seat and step is not _COMBAT and step is not Step.END:
        texts = [profile_of(o.card.blueprint).texts[id(o.ability)] for o in options if type(o) is UseText]
        waits = view.active in view.sides[seat].opponents and any(text.defends for text in texts)
        if step is _START and any(text.at_their_start for text in texts):
            return _best_use(Appraiser(Outlook(view, seat)), options) or PASS
        return PASS if waits else STANDING_PASS
    if step is _START and not view.sides[seat].resources:
        return STANDING_PASS
    return _best_use(Appraiser(Outlook(view, seat)), options) or STANDING_PASS
