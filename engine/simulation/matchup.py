"""Arsenals against each other. The first is the one under study."""

from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine.cards import Card
from engine.game.game import Game, Setup
from engine.game.rules import Rules
from engine.simulation import threats
from engine.simulation.blind_spots import blind_spots, play_and_note
from engine.simulation.deals import (
    SLOW_BOTS,
    STUDIED,
    Deal,
    Entrant,
    Playtest,
    by_role,
    count_ending,
    has_won,
)
from engine.simulation.experiment import Batch, Stage, batches
from engine.simulation.statistics import mean, rate
from engine.simulation.tally import Tally
from engine.simulation.watching import watch


@dataclass(frozen=True)
class Matchup(Playtest):
    entrants: tuple[Entrant, ...]
    games: int
    seed: int | str
    rules: Rules = field(default_factory=Rules)
    gauntlet: bool = False
    """The first duels each of the others in turn. Otherwise they all sit at one table."""
    watched: int = 2000
    """How many games, from the first, also give figures by card."""
    role: str = STUDIED
    planned: Mapping[int, tuple[Card, ...]] = field(default_factory=dict)
    """By an opponent's place, the first entrant's cards after its reserves plan for that duel."""

    @cached_property
    def _setups(self) -> dict[tuple[int, ...], Setup]:
        return {}

    def _seating(self, number: int) -> tuple[int, ...]:
        count = len(self.entrants)
        return (0, 1 + number // 2 % (count - 1)) if self.gauntlet else tuple(range(count))

    def deal(self, number: int) -> Deal:
        seating = self._seating(number)
        seated = [self.entrants[place] for place in seating]
        if len(seating) == 2 and seating[1] in self.planned:
            seated[0] = replace(seated[0], cards=self.planned[seating[1]])
        if seating not in self._setups:
            self._setups[seating] = Setup([entrant.cards for entrant in seated], self.rules)
        roles = [self.role, *map(str, seating[1:])]
        return Deal(self._setups[seating], seated, f"{self.seed}/{number}", number % len(seating), roles)

    @property
    def batch_size(self) -> int:
        """About half a second of games."""
        if any(entrant.bot in SLOW_BOTS for entrant in self.entrants):
            return 1
        return 1100 // len(self._seating(0)) ** 2

    def stage(self, number: int, tally: Tally) -> Stage | None:
        return None if number else Stage(batches(self.games, self.batch_size))

    def play(self, batch: Batch) -> Tally:
        tally = Tally()
        for number in batch.games:
            self._count_result(tally, self.play_one(number, tally), number)
        return tally

    def play_one(self, number: int, tally: Tally) -> Game:
        """Counts what the first entrant's cards did, if this game is one of those watched."""
        deal = self.deal(number)
        return watch(deal, tally).game if number < self.watched else play_and_note(deal, tally)

    def _count_result(self, tally: Tally, game: Game, number: int) -> None:
        assert game.outcome is not None
        seating = self._seating(number)
        count_ending(tally, game, number)
        tally["games"]["all"] += 1
        if not game.outcome.finished:
            tally["games"].update(("unfinished", "left out"))
            return
        if len(seating) == 2:
            tally.note_example(f"{'beat' if has_won(game) else 'lost to'} {seating[1]}", number)
            if number < self.watched:
                threats.count(tally, self.deal(number), seating[1], has_won(game))
        tally["games"]["draws"] += not game.outcome.winners
        tally["rounds"][str(max(side.turns for side in game.view(None).sides))] += 1
        for seat, place in enumerate(seating):
            going = "first" if seat == number % len(seating) else "later"
            tally[f"going {going}"][str(place)] += 1
            tally[f"wins going {going}"][str(place)] += has_won(game, seat)
            tally["beaten"][str(place)] += has_won(game)

    def examples(self, tally: Tally) -> dict[str, int]:
        """With several opponents, also a game against each: a loss, if there was one."""
        examples = super().examples(tally)
        for place in range(1, len(self.entrants)) if self.gauntlet and len(self.entrants) > 2 else ():
            number = tally.examples.get(f"lost to {place}", tally.examples.get(f"beat {place}"))
            if number is not None:
                examples[f"opponent {place}"] = number
        return examples

    def figures(self, tally: Tally) -> dict[str, Any]:
        arsenals = [self._entrant_figures(tally, place) for place in range(len(self.entrants))]
        rounds = tally.histogram("rounds")
        figures = {
            "games": tally["games"]["all"],
            "wins": [arsenal["wins"] for arsenal in arsenals],
            "draws": tally["games"]["draws"],
            "unfinished": tally["games"]["unfinished"],
            "even_share": 1 / len(self._seating(0)),
            "arsenals": arsenals,
            "rounds": {"mean": mean(rounds), "histogram": {str(length): n for length, n in rounds.items()}},
            **blind_spots(tally, by_role(*self.entrants)),
        }
        if watched := tally["games"]["watched"]:
            cards = [
                {"name": card.name, "win_rate": rate(tally["won when drawn"][card.name], drawn)}
                for card in self.entrants[0].distinct
                if (drawn := tally["drawn"][card.name] - tally["unfinished when drawn"][card.name])
            ]
            figures |= {"watched": watched, "cards": cards, "threats": threats.worst(tally, self.entrants)}
        return figures

    def _entrant_figures(self, tally: Tally, place: int) -> dict[str, Any]:
        key = str(place)
        first, later = (
            (tally[f"wins going {going}"][key], tally[f"going {going}"][key]) for going in ("first", "later")
        )
        wins, games = first[0] + later[0], first[1] + later[1]
        figures = {
            "name": self.entrants[place].name,
            "bot": self.entrants[place].bot,
            "wins": wins,
            "win_rate": rate(wins, games),
            "going_first": rate(*first),
            "going_later": rate(*later),
        }
        figures |= {"reserves_plan": True} if place in self.planned else {}
        return figures | {"beaten": rate(tally["beaten"][key], games)} if self.gauntlet and place else figures
