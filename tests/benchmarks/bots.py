"""The bots' strength in mirror games with the starter arsenals, and how long the planner thinks."""

import statistics
import time
from concurrent.futures import ProcessPoolExecutor
from functools import cache, partial

from engine.bots.registry import BOTS
from engine.game.game import Setup
from engine.game.model.decisions import Ask
from engine.protocol import random_stream
from engine.simulation.statistics import rate
from tests.engine.card_tables import STARTER_ARSENALS, starter_arsenal

WORKERS = 2


@cache
def mirror(slug):
    return Setup([starter_arsenal(slug)] * 2)


def play(names, number):
    """Whether the first bot wins, and the seconds of each of its main-phase decisions.

    Each deal is played twice, with the bots changing seats, so that the luck of the deal cancels out.
    """
    deal, seat = divmod(number, 2)
    game = mirror(STARTER_ARSENALS[deal % len(STARTER_ARSENALS)]).start(deal, first=0)
    bots = [BOTS[names[each != seat]](random_stream(number, "bot", each)) for each in range(2)]
    views = [game.view(0), game.view(1)]
    seconds = []
    while decision := game.decision:
        start = time.process_time()
        index = bots[decision.seat].choose(views[decision.seat], decision)
        if decision.seat == seat and decision.kind is Ask.MAIN:
            seconds.append(time.process_time() - start)
        game.choose(index)
    return game.outcome.winners == (seat,), seconds


def match(names, games, target):
    with ProcessPoolExecutor(WORKERS) as pool:
        results = list(pool.map(partial(play, names), range(games), chunksize=4))
    won = rate(sum(won for won, _ in results), games)
    print(
        f"{' against '.join(names)}: wins {won['value']:.1%} of {games:,} games "
        f"(95% interval {won['low']:.1%} to {won['high']:.1%}; target {target:.0%})"
    )
    return [each for _, seconds in results for each in seconds]


def main():
    match(("greedy", "random"), 1000, 0.9)
    seconds = match(("planner", "greedy"), 600, 0.7)
    twentieths = statistics.quantiles(seconds, n=20)
    print(
        f"planner's main-phase decisions: median {twentieths[9] * 1000:.0f} ms, 95% within "
        f"{twentieths[18] * 1000:.0f} ms, of {len(seconds):,} (target: typically under 200 ms)"
    )
