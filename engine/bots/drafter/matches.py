"""Matches between drafted arsenals, played by bots."""

from collections.abc import Iterator, Sequence

from engine.cards import Card
from engine.game.rules import Rules
from engine.simulation.deals import Entrant
from engine.simulation.matchup import Matchup


def winners(arsenals: Sequence[Sequence[Card]], games: int, rules: Rules, seed: str) -> Iterator[int]:
    """The winner of each game that has one."""
    matchup = Matchup(tuple(Entrant("", tuple(cards)) for cards in arsenals), games, seed, rules)
    for number in range(games):
        outcome = matchup.deal(number).play().outcome
        assert outcome is not None
        yield from outcome.winners


def best_of(games: int, arsenals: Sequence[Sequence[Card]], rules: Rules, seed: str) -> tuple[int, int]:
    wins = [0, 0]
    for winner in winners(arsenals, games, rules, seed):
        wins[winner] += 1
        if 2 * max(wins) > games:
            break
    return wins[0], wins[1]
