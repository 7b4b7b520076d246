"""Results, and the ranking that they give."""

from collections.abc import Sequence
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

    @property
    def players(self) -> list[int]:
        return [self.first] if self.second is None else [self.first, self.second]

    @property
    def winner(self) -> int | None:
        if self.second is None:
            return self.first
        if self.score is None or self.score[0] == self.score[1]:
            return None
        return self.first if self.score[0] > self.score[1] else self.second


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
    head_to_head: int = 0
    """Matches won less matches lost, against those who are level on everything else."""
    cut_progress: int = 0
    """One for making the top cut, and one for each match won there."""

    @property
    def points(self) -> int:
        return self.wins * WIN_POINTS + self.draws * DRAW_POINTS

    @property
    def opponents_percent(self) -> float:
        return float(100 * self.opponents_rate)

    @property
    def match_rate(self) -> Fraction:
        return Fraction(self.points, WIN_POINTS * (self.wins + self.losses + self.draws) or 1)

    @property
    def game_rate(self) -> Fraction:
        return Fraction(self.games_won, self.games_won + self.games_lost or 1)

    @property
    def record(self) -> tuple[int, Fraction, Fraction]:
        return self.points, self.opponents_rate, self.game_rate

    @property
    def merit(self) -> tuple[int, tuple[int, Fraction, Fraction], int]:
        return self.cut_progress, self.record, self.head_to_head

    def add(self, opponent: int, won: int, lost: int) -> None:
        self.opponents.append(opponent)
        self.wins += won > lost
        self.losses += won < lost
        self.draws += won == lost
        self.games_won += won
        self.games_lost += lost


def standings(players: Sequence[int], matches: Sequence[Match], cut: Sequence[Match] = ()) -> list[Standing]:
    """Best first: by the top cut, points, the opponents' share of points, games won, and head-to-head.

    Equals share a rank. The matches of the `cut` decide places, and give no points.
    """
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
    for match in matches:
        are_level = match.second is not None and table[match.first].record == table[match.second].record
        for player in match.players if are_level and match.winner is not None else ():
            table[player].head_to_head += 1 if player == match.winner else -1
    for match in cut:
        for player in match.players:
            table[player].cut_progress = max(table[player].cut_progress, 1) + (player == match.winner)
    merits = sorted((standing.merit for standing in table.values()), reverse=True)
    for standing in table.values():
        standing.rank = 1 + merits.index(standing.merit)
    return sorted(table.values(), key=lambda standing: standing.rank)
