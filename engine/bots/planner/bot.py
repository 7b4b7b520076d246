"""A stronger bot: it tries its likely moves in imagined games, and takes the one that turns out best."""

from collections.abc import Sequence
from math import sqrt
from random import Random
from typing import Any

from engine.bots.estimate.outlook import Outlook
from engine.bots.greedy import deploying, turns, using
from engine.bots.greedy.bot import Greedy
from engine.bots.imagination import Imagination
from engine.bots.planner.standing import chance_of_winning
from engine.bots.trial.trying import DRAW, PASS
from engine.cards import Card
from engine.game.copies.redeal import Imagine
from engine.game.model.decisions import Ask, DeployCard, UseText
from engine.game.model.menu import Menu
from engine.game.seats.view import View
from engine.protocol import Decision

STEPS = 4000
"""The imagined decisions for one real one. A round of trials that is under way is finished."""
TURNS_AHEAD = 4
MOST_MOVES = 10
LANES_TRIED = 3
WORST_TRIED = -6.0
"""A move that greedy puts lower than this is not tried."""
DOUBT = 0.07
"""The head start of greedy's move, in games won, against the luck of a few trials."""
SETTLED = 0.01
"""If three deals put no more than this between the best move and the worst, the choice is of no moment."""


class Planner:
    """It plans main phases, targets and reactions. Greedy answers the rest, and plays the imagined games."""

    def __init__(self, random: Random, steps: int = STEPS, catalog: Sequence[Card] | None = None) -> None:
        self._catalog = catalog
        self._random = random
        self._steps = steps
        self._greedy = Greedy(self._catalog)

    def choose(self, view: View, decision: Decision) -> int:
        if decision.kind is not Ask.MAIN or not isinstance(decision, Menu):
            usual = self._greedy.choose(view, decision)
            if decision.kind not in (Ask.TARGET, Ask.REACT):
                return usual
            return self._race(view, decision, _likely_answers(decision, usual))
        self._greedy = Greedy(self._catalog)
        usual = self._greedy.choose(view, decision)
        best = self._race(view, decision, _likely_moves(view, decision, usual))
        if best != usual:
            self._greedy = Greedy(self._catalog)
        return best

    def _race(self, view: View, decision: Decision, field: list[int]) -> int:
        """Every move is tried on the same deals, and the worst drop out as the steps run down."""
        wins = dict.fromkeys(field, 0.0)
        wins[field[0]] = DOUBT
        entrants, spent, deals = len(field), 0, 0
        usual, imagine = field[0], Imagination(view, self._catalog) if self._catalog is not None else None
        while len(field) > 1:
            deal = self._random.getrandbits(63)
            for index in field:
                chance, steps = _trial(view, decision, index, Random(deal), imagine)
                wins[index] += chance
                spent += steps
            field.sort(key=wins.__getitem__, reverse=True)
            deals += 1
            if deals == 3:
                earned = [wins[index] - DOUBT * (index == usual) for index in field]
                if max(earned) - min(earned) < SETTLED:
                    break
            left = 1 - spent / (self._steps * sqrt(entrants / MOST_MOVES))
            del field[1 if left <= 0 else max(2, round(entrants * left + 0.5)) :]
        return field[0]


def _likely_moves(view: View, menu: Menu, usual: int) -> list[int]:
    """Greedy's move first, then the second draw or passing, and the moves that it rates next."""
    outlook = Outlook(view, menu.seat)
    gains: dict[int, float] = {}
    seen: set[int] = set()
    for piece in menu.cards:
        if id(piece.blueprint) not in seen:
            seen.add(id(piece.blueprint))
            by_lane = [*deploying.by_lane(outlook, piece).values()]
            unlike = sorted(set(by_lane), reverse=True)[:LANES_TRIED]
            gains |= {menu.deploying(piece, by_lane.index(gain)): gain for gain in unlike}
    for index, option in enumerate(menu.uses, menu.first_use):
        if id(option.ability) not in seen:
            seen.add(id(option.ability))
            text = using.text_of(option)
            if (gain := using.weigh(outlook, index, option, text)) + text.keep > 0:
                gains[index] = gain + text.keep / 2
    rated = sorted(
        (index for index in gains if gains[index] > WORST_TRIED), key=gains.__getitem__, reverse=True
    )
    holding_back = DRAW if menu.may_draw else turns.closing(outlook, menu)
    return list(dict.fromkeys([usual, holding_back, *rated]))[:MOST_MOVES]


def _likely_answers(decision: Decision, usual: int) -> list[int]:
    """Greedy's answer, with passing or reacting, or with the other targets on the same side."""
    options = decision.options
    if decision.kind is Ask.REACT:
        return list(dict.fromkeys([usual, PASS, *range(2, decision.count)]))[:MOST_MOVES]
    side = getattr(options[usual], "owner", None)
    others = [index for index, option in enumerate(options) if option and option.owner == side]
    return list(dict.fromkeys([usual, *others]))[:MOST_MOVES]


def _trial(
    view: View, decision: Decision, index: int, random: Random, imagine: Imagine | None
) -> tuple[float, int]:
    """The chance of winning a few turns after a move, and the steps that it took to find out."""
    game = view.sample(random, imagine)
    assert game is not None
    assert game.decision is not None
    game.choose(_same_move(decision.options, index, game.decision.options))
    views = [game.view(side.seat) for side in view.sides]
    bots = [Greedy(copies=0) for _ in views]
    last_turn = view.turn + max(TURNS_AHEAD, len(views))
    steps = 1
    while (asked := game.decision) and (asked.kind is not Ask.MAIN or views[0].turn < last_turn):
        game.choose(bots[asked.seat].choose(views[asked.seat], asked))
        steps += 1
    return chance_of_winning(game, decision.seat), steps


def _same_move(options: Sequence[Any], index: int, imagined: Sequence[Any]) -> int:
    """Another deal seldom changes the options, but text that looks at hidden cards can."""
    if len(imagined) == len(options):
        return index
    names = list(map(_name, imagined))
    return names.index(_name(options[index])) if _name(options[index]) in names else PASS


def _name(option: Any) -> object:
    if type(option) is DeployCard:
        return option.card.id, option.lane
    return (option.card.id, option.ability) if type(option) is UseText else option
