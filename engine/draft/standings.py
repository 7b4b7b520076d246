"""Results, and the ranking that they give."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from fractions import Fraction
from typing import NamedTuple

WIN_POINTS = 3
DRAW_POINTS = 1
# An opponent who lost everything, or left early, should not sink the players who met them.
LOWEST_RATE = Fraction(1, 3)


class Match(NamedTuple):
    first: int
    second: int | None
    """None is a bye, which counts as a win."""
    score: tuple[int, int] | None = None
    """Games won by each, once known."""


@dataclass(slots=True)
class Standing:
    player: int
    rank: int = 0
    wins: int = 0
    losses: int = 0
    draws: int = 0
    games_won: int = 0
    games_lost: int = 0
    opponents: list[int] = field(default_factory=list)
    opponents_rate: Fraction = Fraction(0)

    @property
    def points(self) -> int:
        return self.wins * WIN_POINTS + self.draws * DRAW_POINTS

    @property
    def match_rate(self) -> Fraction:
        return Fraction(self.points, WIN_POINTS * (self.wins + self.losses + self.draws) or 1)

    @property
    def game_rate(self) -> Fraction:
        return Fraction(self.games_won, self.games_won + self.games_lost or 1)

    @property
    def merit(self) -> tuple[int, Fraction, Fraction]:
        return self.points, self.opponents_rate, self.game_rate

    def add(self, opponent: int, won: int, lost: int) -> None:
        self.opponents.append(opponent)
        self.wins += won > lost
        self.losses += won < lost
        self.draws += won == lost
        self.games_won += won
        self.games_lost += lost


def standings(players: Sequence[int], matches: Iterable[Match]) -> list[Standing]:
    """Best first: by points, then the opponents' share of points, then games won. Equals share a rank."""
    table = {player: Standing(player) for player in players}
    for first, second, score in matches:
        if second is None:
            table[first].wins += 1
        elif score is not None:
            table[first].add(second, score[0], score[1])
            table[second].add(first, score[1], score[0])
    for standing in table.values():
        rates = [max(table[opponent].match_rate, LOWEST_RATE) for opponent in standing.opponents]
        standing.opponents_rate = sum(rates, Fraction(0)) / (len(rates) or 1)
    for standing in table.values():
        standing.rank = 1 + sum(other.merit > standing.merit for other in table.values())
    return sorted(table.values(), key=lambda standing: standing.rank)
