"""Matches between drafted arsenals, played by bots."""

from collections.abc import Iterator, Sequence
from itertools import count, islice

from engine.bots.registry import BOTS
from engine.cards import Card
from engine.game.game import Setup
from engine.game.rules import Rules
from engine.protocol import Outcome, play_out, random_stream

WINS_NEEDED = 2
MOST_GAMES = 3


def games(arsenals: Sequence[Sequence[Card]], rules: Rules, seed: str) -> Iterator[Outcome]:
    """As many duels as are asked for, with the first turn alternating."""
    setup = Setup(arsenals, rules)
    opener = random_stream(seed, "first").randrange(2)
    for number in count():
        bots = [BOTS["greedy"](random_stream(seed, number, "bot", seat)) for seat in range(2)]
        yield play_out(setup.start(f"{seed}/{number}", first=(opener + number) % 2), bots)


def best_of_three(arsenals: Sequence[Sequence[Card]], rules: Rules, seed: str) -> tuple[int, int]:
    wins = [0, 0]
    for outcome in islice(games(arsenals, rules, seed), MOST_GAMES):
        for winner in outcome.winners:
            wins[winner] += 1
        if WINS_NEEDED in wins:
            break
    return wins[0], wins[1]
