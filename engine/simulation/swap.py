"""Is this change better? Two versions of an arsenal play the same opponents from the same shuffles."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine.cards import Card
from engine.game.rules import Rules
from engine.simulation.deals import Deal, Entrant, Playtest, count_ending, has_won, unsimulated
from engine.simulation.experiment import Batch, Stage, batches
from engine.simulation.matchup import Matchup
from engine.simulation.statistics import Estimate, paired_difference, rate
from engine.simulation.tally import Tally
from engine.simulation.watching import never_played

WATCHED_PAIRS = 400


def copies(cards: Sequence[Card]) -> dict[str, int]:
    return dict(sorted(Counter(card.name for card in cards).items()))


def count_pair(tally: Tally, table: str, won_before: bool, won_after: bool) -> None:
    tally[table].update(
        pairs=1,
        before=int(won_before),
        after=int(won_after),
        gained=int(won_after > won_before),
        lost=int(won_after < won_before),
    )


def pair_figures(tally: Tally, table: str, among: int = 1) -> dict[str, Estimate]:
    counts = tally[table]
    return {
        "before": rate(counts["before"], counts["pairs"]),
        "after": rate(counts["after"], counts["pairs"]),
        "difference": paired_difference(counts["gained"], counts["lost"], counts["pairs"], among),
    }


@dataclass(frozen=True)
class SwapTest(Playtest):
    before: Entrant
    after: Entrant
    opponents: tuple[Entrant, ...]
    games: int
    """For each version."""
    seed: int
    rules: Rules = field(default_factory=Rules)
    paired: bool = True

    @cached_property
    def _change(self) -> tuple[list[Card], list[Card], list[Card]]:
        """The cards that stay, leave and arrive."""
        before, after = Counter(self.before.cards), Counter(self.after.cards)
        kept = before & after
        return list(kept.elements()), list((before - kept).elements()), list((after - kept).elements())

    @cached_property
    def _sides(self) -> tuple[Matchup, Matchup]:
        def side(entrant: Entrant, own: list[Card], seed: str) -> Matchup:
            # The changed cards come last in both lists, so each takes its predecessor's place in the shuffle.
            entrants = (replace(entrant, cards=(*kept, *own)), *self.opponents)
            return Matchup(entrants, self.games, seed, self.rules, gauntlet=True, watched=WATCHED_PAIRS)

        kept, leaving, arriving = self._change
        second_seed = f"{self.seed}" if self.paired else f"{self.seed}/unpaired"
        return side(self.before, leaving, f"{self.seed}"), side(self.after, arriving, second_seed)

    def deal(self, number: int) -> Deal:
        return self._sides[1].deal(number)

    def stage(self, number: int, tally: Tally) -> Stage | None:
        return None if number else Stage(batches(self.games, self._sides[0].batch_size // 2))

    def play(self, batch: Batch) -> Tally:
        tally = Tally()
        for number in batch.games:
            before, after = (side.play_one(number, tally) for side in self._sides)
            count_pair(tally, "pairs", has_won(before), has_won(after))
            count_ending(tally, after, number)
        return tally

    def figures(self, tally: Tally) -> dict[str, Any]:
        _kept, leaving, arriving = self._change
        figures = pair_figures(tally, "pairs")
        unplayed = never_played(tally, [self.before, self.after])
        changed = [*leaving, *arriving]
        doubtful = {card["name"] for card in unsimulated(changed)} | set(unplayed) & set(copies(changed))
        return {
            "games": tally["pairs"]["pairs"],
            "out": copies(leaving),
            "in": copies(arriving),
            **figures,
            "verdict": "cannot judge" if doubtful else _verdict(figures["difference"]),
            "cannot_judge": sorted(doubtful),
            "never_played": unplayed,
        }


def _verdict(difference: Estimate) -> str:
    if difference["low"] > 0:
        return "better"
    return "worse" if difference["high"] < 0 else "no clear difference"
