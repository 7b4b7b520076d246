"""Several versions of an arsenal against the same opponents, from the same shuffles."""

from collections import Counter
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine.game.rules import Rules
from engine.simulation.blind_spots import blind_spots, is_finished
from engine.simulation.deals import STUDIED, Deal, Entrant, Playtest, by_role, count_ending, has_won
from engine.simulation.experiment import Batch, Stage, batches
from engine.simulation.matchup import Matchup
from engine.simulation.statistics import rate
from engine.simulation.swap import count_pair, pair_figures
from engine.simulation.tally import Tally


@dataclass(frozen=True)
class Variants(Playtest):
    variants: tuple[Entrant, ...]
    """The others are compared with the first."""
    opponents: tuple[Entrant, ...]
    games: int
    """For each variant."""
    seed: int
    rules: Rules = field(default_factory=Rules)

    @cached_property
    def _sides(self) -> list[Matchup]:
        return [
            Matchup(
                (self._aligned(variant), *self.opponents), self.games, self.seed, self.rules, True, 0, role
            )
            for role, variant in self._roles.items()
        ]

    @property
    def _roles(self) -> dict[str, Entrant]:
        return {f"variant {place}" if place else STUDIED: each for place, each in enumerate(self.variants)}

    def _aligned(self, variant: Entrant) -> Entrant:
        """A card that it shares with the first variant lies in the same place, and so is drawn alike."""
        first = self.variants[0].cards
        left, new = Counter(variant.cards), list((Counter(variant.cards) - Counter(first)).elements())
        cards = []
        for card in first:
            left[card] -= 1
            cards += [card] if left[card] >= 0 else [new.pop()] if new else []
        return replace(variant, cards=(*cards, *new))

    def deal(self, number: int) -> Deal:
        return self._sides[0].deal(number)

    def stage(self, number: int, tally: Tally) -> Stage | None:
        return None if number else Stage(batches(self.games, self._sides[0].batch_size // len(self.variants)))

    def play(self, batch: Batch) -> Tally:
        tally = Tally()
        for number in batch.games:
            games = [side.play_one(number, tally) for side in self._sides]
            opponent = self.deal(number).roles[1]
            count_ending(tally, games[0], number)
            for place, game in enumerate(games):
                tally["games"].update(["all"] if is_finished(game) else ["all", "left out"])
                tally[f"met by {place}"][opponent] += is_finished(game)
                tally[f"beaten by {place}"][opponent] += has_won(game)
                count_pair(tally, f"pairs {place}", games[0], game)
        return tally

    def figures(self, tally: Tally) -> dict[str, Any]:
        rows = []
        for place, variant in enumerate(self.variants):
            met, beaten = tally[f"met by {place}"], tally[f"beaten by {place}"]
            paired = pair_figures(tally, f"pairs {place}", among=max(len(self.variants) - 1, 1))
            rows.append(
                {
                    "name": variant.name,
                    "against": [rate(beaten[str(n)], met[str(n)]) for n in range(1, len(self.opponents) + 1)],
                    "win_rate": rate(beaten.total(), met.total()),
                    "difference": paired["difference"] if place else None,
                }
            )
        return {
            "games": tally["games"]["all"],
            "opponents": [opponent.name for opponent in self.opponents],
            "variants": rows,
            **blind_spots(tally, self._roles | by_role(self.variants[0], *self.opponents)),
        }
