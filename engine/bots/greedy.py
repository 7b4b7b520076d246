"""A quick bot that takes whatever gains most on the present board."""

from collections.abc import Sequence
from typing import Any

from engine.bots import answers, budget, moves, racing, turns
from engine.bots import weights as w
from engine.bots.budget import PASS, STANDING_PASS
from engine.bots.outlook import Outlook
from engine.bots.profiles import Text, profile_of
from engine.game.decisions import Ask, AttackWith, UseText
from engine.game.menu import Menu
from engine.game.state import Step
from engine.game.things import GRID, Base, Piece
from engine.game.view import Side, View
from engine.protocol import Decision

_ATTACK, _WINDOW, _REACT, _ORDER = Ask.ATTACK, Ask.WINDOW, Ask.REACT, Ask.ORDER
_START, _COMBAT, _END = Step.START, Step.COMBAT, Step.END


class Greedy:
    """It uses no randomness, and remembers nothing past the turn, so it can take over a seat at any time."""

    __slots__ = ("_held", "_last", "_prey", "_steps", "_turn")

    def __init__(self) -> None:
        self._turn = 0
        self._prey: Base | None = None
        self._steps: list[budget.Step] = []
        """The rest of the plan. It holds if `_last` landed as planned and left `_held` cards in hand."""
        self._last: tuple[Piece, int] | None = None
        self._held = 0

    def choose(self, view: View, decision: Decision) -> int:
        kind, options = decision.kind, decision.options
        if type(options) is Menu:
            return self._main(view, decision.seat, options)
        if kind is _WINDOW:
            return _window(view, decision.seat, options)
        if kind is _ORDER:
            return next(index for index, option in enumerate(options) if not option.ability.optional)
        if kind is _ATTACK and type(options[-1]) is AttackWith:
            return _next_attacker(options)
        outlook = Outlook(view, decision.seat, self._prey if self._turn == view.turn else None)
        if kind is _REACT:
            return _best_use(outlook, options) or PASS
        if kind is _ATTACK:
            return _best_use(outlook, options) or _next_attacker(options)
        scores = answers.SCORERS[kind](outlook, options, decision.subject)
        return scores.index(max(scores))

    def _main(self, view: View, seat: int, menu: Menu) -> int:
        held, steps, last, turn = len(view.hand), self._steps, self._last, view.turn
        self._last = None
        landed = last and last[0].pile is GRID and last[0].lane == last[1]
        on_course = landed and held == self._held and self._turn == turn
        if not on_course or (steps and (isinstance(steps[0], int) or steps[0][0] not in menu.cards)):
            outlook = Outlook(view, seat)
            steps = self._steps = (racing.plan if racing.is_race(view, seat) else turns.plan)(outlook, menu)
            self._turn, self._prey = turn, outlook.prey
        if not steps:
            return turns.closing(view, seat, menu)
        step = steps.pop(0)
        if isinstance(step, int):
            return step
        piece, lane = step
        # The plan outlasts only a deployment that changes nothing but its own slot.
        if profile_of(piece.blueprint).is_quiet:
            self._last, self._held = step, held - 1
        return menu.deploying(piece, lane)


def _next_attacker(options: Sequence[Any]) -> int:
    """Spread shot goes first, since what it destroys no longer blocks the others."""
    for index, option in enumerate(options):
        if type(option) is AttackWith and profile_of(option.card.blueprint).spreads:
            return index
    return 0


def _best_use(outlook: Outlook, options: Sequence[Any]) -> int | None:
    worthwhile = []
    for index, option in enumerate(options):
        if type(option) is UseText and (move := moves.use(outlook, option, index)).gain > 0:
            worthwhile.append(move)
    if worthwhile:
        moves.add_reserves(worthwhile, outlook.view.hand)
    steps = budget.best(outlook, worthwhile, False)[1]
    return steps[0] if steps and isinstance(steps[0], int) else None


def _window(view: View, seat: int, options: Sequence[Any]) -> int:
    """Most actions are best kept for one's own main phase. These are the exceptions."""
    step, me = view.step, view.sides[seat]
    texts = [profile_of(o.card.blueprint).texts[id(o.ability)] for o in options if type(o) is UseText]
    if view.active == seat:
        if step is _START and not _would_lapse(view, me, texts):
            return STANDING_PASS
    elif step is _START and any(text.at_their_start for text in texts):
        return _best_use(Outlook(view, seat), options) or PASS
    elif step is not _COMBAT and step is not _END:
        if view.active not in me.base.seats and _awaits_attack(view, me, texts):
            return PASS
        if all(text.script.is_card for text in texts):
            return STANDING_PASS
    return _best_use(Outlook(view, seat), options) or STANDING_PASS


def _would_lapse(view: View, me: Side, texts: list[Text]) -> bool:
    """Whether last turn's resources could pay for something that this turn's will not stretch to."""
    if not me.resources:
        return False
    wanted = sum([len(piece.card.cost) for piece in view.hand])
    return wanted > len(me.income) or not all(text.script.is_card for text in texts)


def _awaits_attack(view: View, me: Side, texts: list[Text]) -> bool:
    if any(text.defends for text in texts):
        return True
    return me.base.durability <= w.IN_DANGER + Outlook(view, me.seat).threat()
