"""Bots play each other, and we count who wins, how soon and with what."""

from dataclasses import dataclass
from typing import Any

from engine.protocol import play_out
from engine.runestones.bot import Carver
from engine.runestones.cards import PART_KINDS
from engine.runestones.game import Runestones
from engine.simulation.experiment import Batch, Experiment, Stage, batches
from engine.simulation.statistics import mean, rate
from engine.simulation.tally import Tally

_SEATS_A_BATCH = 60


@dataclass(frozen=True)
class Simulation(Experiment):
    """Seat 0 always goes first, so that the wins show what each seat is worth."""

    players: int
    games: int
    seed: int

    def stage(self, number: int, tally: Tally) -> Stage | None:
        return None if number else Stage(batches(self.games, _SEATS_A_BATCH // self.players))

    def play(self, batch: Batch) -> Tally:
        tally = Tally()
        for number in batch.games:
            game = Runestones.start(self.players, f"{self.seed}/{number}", every_chance=False)
            play_out(game, [Carver()] * self.players)
            tally["games"]["played"] += 1
            if stone := game.winning_stone:
                tally["wins"][str(stone.seat)] += 1
                tally["rounds"][str(game.state.round)] += 1
                for card in stone.parts:
                    tally[card.kind.value][card.name] += 1
        return tally

    def figures(self, tally: Tally) -> dict[str, Any]:
        games = tally["games"]["played"]
        wins = [tally["wins"][str(seat)] for seat in range(self.players)]
        rounds = tally.histogram("rounds")
        return {
            "games": games,
            "wins": wins,
            "unfinished": games - sum(wins),
            "win_rates": [rate(count, games) for count in wins],
            "rounds": {"mean": mean(rounds), "histogram": {str(number): n for number, n in rounds.items()}},
            "winning_parts": {
                kind.value: dict(sorted(tally[kind.value].items(), key=lambda row: (-row[1], row[0])))
                for kind in PART_KINDS
            },
        }
