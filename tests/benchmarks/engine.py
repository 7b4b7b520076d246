"""The starter arsenals with `greedy`: memory, a second worker's gain, and speed beside RLCard's UNO."""

import random
import resource
import statistics
import sys
import time
from collections import Counter
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import count, cycle, islice, permutations

from engine.bots.registry import bot_for
from engine.building.completing import USUAL_SIZE, complete
from engine.game.game import GOLDFISH, Setup
from engine.protocol import play_out
from engine.simulation.deals import Entrant
from engine.simulation.experiment import run
from engine.simulation.goldfish import Goldfish
from tests.engine.card_tables import STARTER_ARSENALS, expansion, starter_arsenal

ROUNDS = 45
SECONDS_A_ROUND = 0.25
WARM_UP = 40
"""The games in which the bots learn the cards."""
REPLAYED = 240
TARGETS = {"goldfish": (1.3, 2.0), "duels": (0.25, 0.4)}
"""The least and the hoped-for multiple of UNO's rate."""
MEMORY_GAMES = (10_000, 100_000)
WORKER_ROUNDS, WORKER_GAMES = 3, 6_000


def uno_games():
    import rlcard

    game = rlcard.make("uno", config={"seed": 1}).game
    pick = random.Random(1).choice
    while True:
        game.init_game()
        while not game.is_over():
            game.step(pick(game.get_legal_actions()))
        yield


def deals(setups, first_players):
    """A function that starts each game, and its bots."""
    for seed in count():
        setup = setups[seed % len(setups)]
        seats = [seat for seat, cards in enumerate(setup.arsenals) if cards is not GOLDFISH]
        start = partial(setup.start, seed, seed // len(setups) % first_players)
        yield start, [bot_for("greedy", seed, seat) for seat in seats]


def our_games(setups, first_players):
    for start, bots in deals(setups, first_players):
        play_out(start(), bots)
        yield


def moves_of(game, bots):
    views = [game.view(seat) for seat in range(len(bots))]
    while decision := game.decision:
        yield (move := bots[decision.seat].choose(views[decision.seat], decision))
        game.choose(move)


def replays(setups, first_players):
    """The same games with their moves known, which is as fast as any bot could make them."""
    played = islice(deals(setups, first_players), REPLAYED)
    for start, moves in cycle([(start, [*moves_of(start(), bots)]) for start, bots in played]):
        game = start()
        for move in moves:
            game.choose(move)
        assert game.outcome
        yield


def second_set_supplies():
    """Each starter's free cards, and the paid cards of the second set that they can pay for."""
    for arsenal in map(starter_arsenal, STARTER_ARSENALS):
        free = [card for card in arsenal if not card.cost]
        letters = {"X", *"".join(card.income for card in free)}
        yield free, [card for card in expansion().values() if card.cost and set(card.cost) <= letters]


def built_arsenals():
    """Like the starters, these are meant to win."""
    return [complete(free, Counter(paid)) for free, paid in second_set_supplies()]


def chance_arsenals():
    pick = random.Random(1).sample
    return [free + pick(paid, USUAL_SIZE - len(free)) for free, paid in second_set_supplies()]


def series_of(arsenals):
    duels = [Setup(pair) for pair in permutations(arsenals, 2)]
    return {
        "goldfish": our_games([Setup([cards, GOLDFISH]) for cards in arsenals], first_players=1),
        "duels": our_games(duels, first_players=2),
        "replays": replays(duels, first_players=2),
    }


def games_a_second(games):
    start = time.process_time()
    for played, _ in enumerate(games, 1):
        if (spent := time.process_time() - start) >= SECONDS_A_ROUND:
            return played / spent
    raise AssertionError("The games never run out.")


def beside_uno(arsenals):
    """For each series, its games a second and its quartiles as a multiple of UNO's."""
    series = {"UNO": uno_games(), **series_of(arsenals)}
    for games in series.values():
        list(islice(games, WARM_UP))
    # The series take turns, so that a slow spell of the machine falls on all of them.
    rounds = [{name: games_a_second(games) for name, games in series.items()} for _ in range(ROUNDS)]
    return {
        name: (
            statistics.median(each[name] for each in rounds),
            statistics.quantiles([each[name] / each["UNO"] for each in rounds], n=4),
        )
        for name in series
    }


def report_speed():
    starters = beside_uno([starter_arsenal(slug) for slug in STARTER_ARSENALS])
    second_set = {"built": beside_uno(built_arsenals()), "chance": beside_uno(chance_arsenals())}
    print(f"UNO, rules only: {starters['UNO'][0]:,.0f} games/s")
    for name, (least, hoped) in TARGETS.items():
        rate, (low, ratio, high) = starters[name]
        print(
            f"{name}: {rate:,.0f} games/s, {ratio:.3f}× UNO, and {low:.3f}× to {high:.3f}× "
            f"in the middle half of the rounds (target {least}×, aim {hoped}×)"
        )
        for sort, figures in second_set.items():
            rate, (_, theirs, _) = figures[name]
            share = theirs / ratio
            print(f"  second set, {sort} arsenals: {rate:,.0f} games/s, {share:.0%} of that (target 67%)")
    for sort, figures in {"starter": starters, **second_set}.items():
        ratio = figures["replays"][1][1]
        share = ratio / starters["duels"][1][1]
        print(f"Duels of {sort} arsenals with no bot: {ratio:.3f}× UNO, {share:.0%} of the starters' speed")


def goldfish(games):
    slug = next(iter(STARTER_ARSENALS))
    return Goldfish(Entrant(slug, tuple(starter_arsenal(slug))), games, seed=1, watched=0)


def peak_megabytes(experiment):
    run(experiment)
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / (2**20 if sys.platform == "darwin" else 2**10)


def report_memory():
    peaks = []
    for games in MEMORY_GAMES:
        with ProcessPoolExecutor(1) as fresh:
            peaks.append(fresh.submit(peak_megabytes, goldfish(games)).result())
    figures = [f"{peak:.1f} MB at {games:,}" for games, peak in zip(MEMORY_GAMES, peaks, strict=True)]
    print(f"Peak memory: {' and '.join(figures)} goldfish games, {peaks[1] / peaks[0]:.2f}× (target: flat)")


def in_plain_processes(count):
    """The games shared out beforehand, so that nothing passes between the processes."""
    with ProcessPoolExecutor(count) as pool:
        list(pool.map(run, [goldfish(WORKER_GAMES // count)] * count))


def seconds(work, *arguments):
    start = time.perf_counter()
    work(*arguments)
    return time.perf_counter() - start


def report_workers():
    rounds = [
        (
            seconds(in_plain_processes, 1),
            seconds(in_plain_processes, 2),
            seconds(run, goldfish(WORKER_GAMES), 2),
        )
        for _ in range(WORKER_ROUNDS)
    ]
    alone, plain, workers = map(statistics.median, zip(*rounds, strict=True))
    print(
        f"Two workers: {alone / workers:.2f}× one process. Two plain processes: {alone / plain:.2f}×. "
        f"That is {plain / workers:.0%} (target 85%)"
    )


def main():
    # Memory comes first, since a child process starts out as large as its parent.
    report_memory()
    report_workers()
    report_speed()
