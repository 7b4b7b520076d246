"""A quick bot that takes whatever gains most on the present board."""

from collections.abc import Sequence
from typing import Any

from engine.bots import answers, turns
from engine.bots.appraisal import Appraiser
from engine.bots.outlook import Outlook
from engine.bots.profiles import profile_of
from engine.bots.turns import PASS, STANDING_PASS
from engine.game.decisions import Ask, AttackWith, DeployCard, UseText
from engine.game.state import Step
from engine.game.things import Base
from engine.game.view import View
from engine.protocol import Decision

_MAIN, _ATTACK, _WINDOW, _REACT, _ORDER = Ask.MAIN, Ask.ATTACK, Ask.WINDOW, Ask.REACT, Ask.ORDER
_START, _COMBAT, _END = Step.START, Step.COMBAT, Step.END


class Greedy:
    """It uses no randomness, and remembers nothing past the turn, so it can take over a seat at any time."""

    __slots__ = ("_expected", "_prey", "_steps", "_turn")

    def __init__(self) -> None:
        self._turn = 0
        self._prey: Base | None = None
        self._steps: list[Any] = []
        """The rest of this turn's plan, which holds while the hand has the `_expected` size."""
        self._expected = -1

    def choose(self, view: View, decision: Decision) -> int:
        kind, options = decision.kind, decision.options
        if kind is _MAIN:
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
        scores = answers.SCORERS[kind](Appraiser(outlook), options, decision.subject)
        return scores.index(max(scores))

    def _main(self, view: View, seat: int, options: Sequence[Any]) -> int:
        held, steps = len(view.hand), self._steps
        if held == self._expected and self._turn == view.turn:
            if not steps:
                self._expected = -1
                return turns.closing(Outlook(view, seat), options)
            for index, option in enumerate(options):
                if option is steps[0]:
                    return self._take(index, steps.pop(0), held)
        outlook = Outlook(view, seat)
        indexes = turns.plan(outlook, options)
        self._turn, self._prey, self._expected = view.turn, outlook.prey, -1
        if not indexes:
            return turns.closing(outlook, options)
        self._steps = [options[index] for index in indexes[1:]]
        return self._take(indexes[0], options[indexes[0]], held)

    def _take(self, index: int, option: Any, held: int) -> int:
        """The plan outlasts only a deployment that changes nothing but its own slot."""
        quiet = type(option) is DeployCard and profile_of(option.card.blueprint).is_quiet
        self._expected = held - 1 if quiet else -1
        return index


def _next_attacker(options: Sequence[Any]) -> int:
    """Spread shot goes first, since what it destroys no longer blocks the others."""
    for index, option in enumerate(options):
        if type(option) is AttackWith and profile_of(option.card.blueprint).spreads:
            return index
    return 0


def _best_use(outlook: Outlook, options: Sequence[Any]) -> int | None:
    steps = turns.best(Appraiser(outlook), options)[1]
    return steps[0] if steps else None


def _window(view: View, seat: int, options: Sequence[Any]) -> int:
    """Act as one's own turn starts, with resources about to lapse, and just before an enemy attacks."""
    step = view.step
    if view.active != seat and step is not _COMBAT and step is not _END:
        texts = [profile_of(o.card.blueprint).texts[id(o.ability)] for o in options if type(o) is UseText]
        if step is _START and any(text.at_their_start for text in texts):
            return _best_use(Outlook(view, seat), options) or PASS
        hostile = view.active not in view.sides[seat].base.seats
        return PASS if hostile and any(text.defends for text in texts) else STANDING_PASS
    if step is _START and not view.sides[seat].resources:
        return STANDING_PASS
    return _best_use(Outlook(view, seat), options) or STANDING_PASS
