"""Is this change better? Two versions of an arsenal play the same opponents from the same shuffles."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine.cards import Card
from engine.game.game import Game
from engine.game.rules import Rules
from engine.simulation.blind_spots import blind_spots, is_finished, never_played
from engine.simulation.deals import (
    CHANGED,
    STUDIED,
    Deal,
    Entrant,
    Playtest,
    by_role,
    count_ending,
    has_won,
    unsimulated,
)
from engine.simulation.experiment import Batch, Stage, batches
from engine.simulation.matchup import Matchup
from engine.simulation.statistics import Estimate, paired_difference, rate
from engine.simulation.tally import Tally


def copies(cards: Sequence[Card]) -> dict[str, int]:
    return dict(sorted(Counter(card.name for card in cards).items()))


def count_pair(tally: Tally, table: str, before: Game, after: Game) -> None:
    """A pair with an unfinished game tells nothing about winning."""
    if not (is_finished(before) and is_finished(after)):
        tally[table].update(unfinished=1, stalled=is_finished(before) - is_finished(after))
        return
    won_before, won_after = has_won(before), has_won(after)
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
        def side(entrant: Entrant, own: list[Card], seed: str, role: str) -> Matchup:
            # The changed cards come last in both lists, so each takes its predecessor's place in the shuffle.
            entrants = (replace(entrant, cards=(*kept, *own)), *self.opponents)
            return Matchup(entrants, self.games, seed, self.rules, gauntlet=True, watched=0, role=role)

        kept, leaving, arriving = self._change
        second_seed = f"{self.seed}" if self.paired else f"{self.seed}/unpaired"
        return side(self.before, leaving, f"{self.seed}", STUDIED), side(
            self.after, arriving, second_seed, CHANGED
        )

    def deal(self, number: int) -> Deal:
        return self._sides[1].deal(number)

    def stage(self, number: int, tally: Tally) -> Stage | None:
        return None if number else Stage(batches(self.games, self._sides[0].batch_size // 2))

    def play(self, batch: Batch) -> Tally:
        tally = Tally()
        for number in batch.games:
            before, after = (side.play_one(number, tally) for side in self._sides)
            count_pair(tally, "pairs", before, after)
            count_ending(tally, after, number)
        return tally

    def figures(self, tally: Tally) -> dict[str, Any]:
        _kept, leaving, arriving = self._change
        figures = pair_figures(tally, "pairs")
        pairs = tally["pairs"]
        doubtful = {card["name"] for card in unsimulated([*leaving, *arriving])}
        for role, version, own in ((STUDIED, self.before, leaving), (CHANGED, self.after, arriving)):
            doubtful |= {*never_played(tally, role, version), *tally["in loops"]} & set(copies(own))
        return {
            "games": pairs["pairs"] + pairs["unfinished"],
            "out": copies(leaving),
            "in": copies(arriving),
            **figures,
            "verdict": "cannot judge" if doubtful or not pairs["pairs"] else _verdict(figures["difference"]),
            "cannot_judge": sorted(doubtful),
            **blind_spots(
                tally, {STUDIED: self.before, CHANGED: self.after} | by_role(self.before, *self.opponents)
            ),
            "left_out": pairs["unfinished"],
        }


def _verdict(difference: Estimate) -> str:
    if difference["low"] > 0:
        return "better"
    return "worse" if difference["high"] < 0 else "no clear difference"
