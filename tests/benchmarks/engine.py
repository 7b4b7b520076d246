"""Games a second on one core: the starter arsenals with `greedy`, beside RLCard's UNO with rules only."""

import random
import statistics
import time
from itertools import count, permutations

from engine.bots.registry import BOTS
from engine.game.game import GOLDFISH, Setup
from engine.protocol import play_out, random_stream
from tests.engine.card_tables import STARTER_ARSENALS, starter_arsenal

ROUNDS = 7
SECONDS_A_ROUND = 1.5
TARGETS = {"goldfish": (1.0, 2.5), "duels": (0.25, 0.6)}
"""The least and the hoped-for multiple of UNO's rate."""


def uno_games():
    import rlcard

    game = rlcard.make("uno", config={"seed": 1}).game
    pick = random.Random(1).choice
    while True:
        game.init_game()
        while not game.is_over():
            game.step(pick(game.get_legal_actions()))
        yield


def our_games(setups, first_players):
    for seed in count():
        setup = setups[seed % len(setups)]
        game = setup.start(seed, seed // len(setups) % first_players)
        seats = [seat for seat, cards in enumerate(setup.arsenals) if cards is not GOLDFISH]
        play_out(game, [BOTS["greedy"](random_stream(seed, "bot", seat)) for seat in seats])
        yield


def games_a_second(games):
    start = time.process_time()
    for played, _ in enumerate(games, 1):
        if (spent := time.process_time() - start) >= SECONDS_A_ROUND:
            return played / spent
    raise AssertionError("The games never run out.")


def main():
    arsenals = [starter_arsenal(slug) for slug in STARTER_ARSENALS]
    series = {
        "UNO": uno_games(),
        "goldfish": our_games([Setup([cards, GOLDFISH]) for cards in arsenals], first_players=1),
        "duels": our_games([Setup(pair) for pair in permutations(arsenals, 2)], first_players=2),
    }
    for games in series.values():
        next(games)
    # The series take turns, so that a slow spell of the machine falls on all of them.
    rounds = [{name: games_a_second(games) for name, games in series.items()} for _ in range(ROUNDS)]
    rates = {name: statistics.median(each[name] for each in rounds) for name in series}
    print(f"UNO, rules only: {rates['UNO']:,.0f} games/s")
    for name, (least, hoped) in TARGETS.items():
        ratio = rates[name] / rates["UNO"]
        print(f"{name}: {rates[name]:,.0f} games/s, {ratio:.2f}× UNO (target {least}×, aim {hoped}×)")
