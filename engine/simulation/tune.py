"""A search for swaps that win more games.

One swap's effect is too small to measure for every pair of cards. So each game of a survey makes several
swaps at random, and a card is scored by the games in which it came or went. The best are bundled, the bundles
are tried, and the winners are measured again on fresh seeds, because whatever is picked for looking best also
looks too good.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property
from typing import Any

from engine.cards import Card
from engine.game.game import Game
from engine.game.rules import Rules
from engine.protocol import random_stream
from engine.simulation.blind_spots import blind_spots, held_back, is_finished, play_and_note
from engine.simulation.deals import Deal, Entrant, Playtest, by_role, has_won
from engine.simulation.experiment import Batch, Stage, batches
from engine.simulation.matchup import Matchup
from engine.simulation.swap import copies, count_pair, pair_figures
from engine.simulation.swaps import Swap, swapped
from engine.simulation.tally import Tally

WATCH, SURVEY, CLOSER_SURVEY, TRY, CONFIRM = range(5)
SHARES = (0.02, 0.25, 0.2, 0.25, 0.28)
"""Of the games, by stage."""
SWAPS_PER_GAME = 5
GAMES_PER_DEAL = 8
"""A survey compares games that share an opponent and shuffles, which takes most of the luck out."""
FINALISTS = 10
BUNDLE_SIZES = (1, 2, 3, 4, 6, 8, 10)
SUGGESTIONS = 3


@dataclass(frozen=True)
class Tune(Playtest):
    entrant: Entrant
    opponents: tuple[Entrant, ...]
    candidates: Mapping[Card, int]
    """The cards that may come in, with the most copies of each."""
    games: int
    seed: int
    rules: Rules = field(default_factory=Rules)
    locked: Sequence[str] = ()
    lock_unplayed: bool = True
    most_swaps: int = 6

    def _matchup(self, stage: int, cards: tuple[Card, ...]) -> Matchup:
        entrants = (replace(self.entrant, cards=cards), *self.opponents)
        return Matchup(entrants, self.games, f"{self.seed}/{stage}", self.rules, True, watched=self.games)

    def _after(self, stage: int, swap: Swap) -> Matchup:
        return self._matchup(stage, swapped(self.entrant.cards, swap, self._arrivals))

    @cached_property
    def _as_it_is(self) -> Matchup:
        return self._matchup(WATCH, self.entrant.cards)

    @cached_property
    def _arrivals(self) -> dict[str, Card]:
        return {card.name: card for card in self.candidates}

    def deal(self, number: int) -> Deal:
        return self._as_it_is.deal(number)

    def stage(self, number: int, tally: Tally) -> Stage | None:
        if number > CONFIRM or (plan := self._plan(number, tally)) is None:
            return None
        versions = len(plan) + 1 if number >= TRY else GAMES_PER_DEAL if number >= SURVEY else 1
        games = max(int(self.games * SHARES[number]) // versions, 1)
        size = self._as_it_is.batch_size // versions
        return Stage(batches(games, size, number, plan), sum(SHARES[: number + 1]))

    def _plan(self, stage: int, tally: Tally) -> list[Any] | None:
        """The names to survey, or the swaps to try."""
        if stage == WATCH:
            return []
        if stage == SURVEY:
            locked = self._locked(tally)
            out = [card.name for card in self.entrant.distinct if card.name not in locked]
            return [out, list(self._arrivals)] if out and self._arrivals else None
        if stage == CLOSER_SURVEY:
            return [_ranked(tally, f"{SURVEY} {way}")[:FINALISTS] for way in ("out", "in")]
        bundles = self._bundles(tally)
        return (bundles if stage == TRY else _most_promising(tally, bundles)) or None

    def _locked(self, tally: Tally) -> set[str]:
        return set(self.locked).union(held_back(tally, self.entrant) if self.lock_unplayed else ())

    def _bundles(self, tally: Tally) -> list[Swap]:
        """The weakest cards for the strongest: one swap, two swaps and so on."""
        held = copies(self.entrant.cards)
        out = [name for name in _ranked(tally, f"{CLOSER_SURVEY} out") for _ in range(held[name])]
        into = [
            name
            for name in _ranked(tally, f"{CLOSER_SURVEY} in")
            if name not in out[: self.most_swaps]
            for _ in range(self.candidates[self._arrivals[name]])
        ]
        most = min(self.most_swaps, len(out), len(into))
        sizes = sorted({min(size, most) for size in BUNDLE_SIZES} - {0})
        return [Swap(out[:size], into[:size]) for size in sizes]

    def play(self, batch: Batch) -> Tally:
        if batch.stage == WATCH:
            return self._as_it_is.play(batch)
        return self._compare(batch) if batch.stage >= TRY else self._survey(batch)

    def _survey(self, batch: Batch) -> Tally:
        tally = Tally()
        leavers, comers = batch.plan
        count = max(min(SWAPS_PER_GAME, len(leavers) // 2, len(comers) // 2), 1)
        for number in batch.games:
            random = random_stream(self.seed, batch.stage, number, "swaps")
            swaps = [
                Swap(random.sample(leavers, count), random.sample(comers, count))
                for _ in range(GAMES_PER_DEAL)
            ]
            scores = [
                _score(play_and_note(self._after(batch.stage, swap).deal(number), tally)) for swap in swaps
            ]
            tally["games"]["searched"] += len(swaps)
            for swap, score in zip(swaps, scores, strict=True):
                above_average = len(scores) * score - sum(scores)  # Scaled, to stay a whole number.
                for way, names in zip(("out", "in"), swap, strict=True):
                    tally[f"{batch.stage} {way} games"].update(names)
                    tally[f"{batch.stage} {way} score"].update(dict.fromkeys(names, above_average))
        return tally

    def _compare(self, batch: Batch) -> Tally:
        tally = Tally()
        swaps = [Swap(*swap) for swap in batch.plan]
        before = self._matchup(batch.stage, self.entrant.cards)
        afters = [self._after(batch.stage, swap) for swap in swaps]
        for number in batch.games:
            unchanged = play_and_note(before.deal(number), tally)
            tally["games"]["searched"] += len(swaps) + 1
            tally["games"]["left out"] += not is_finished(unchanged)
            for swap, after in zip(swaps, afters, strict=True):
                changed = play_and_note(after.deal(number), tally)
                tally["games"]["left out"] += not is_finished(changed)
                count_pair(tally, _table(batch.stage, swap), unchanged, changed)
        return tally

    def figures(self, tally: Tally) -> dict[str, Any]:
        finalists = [swap for swap in self._bundles(tally) if tally[_table(CONFIRM, swap)]["pairs"]]
        measured = [
            {"out": dict(Counter(swap.out)), "in": dict(Counter(swap.into))}
            | pair_figures(tally, _table(CONFIRM, swap), among=len(finalists))
            for swap in finalists
        ]
        measured.sort(key=lambda swap: -swap["difference"]["value"])
        first_look = self._as_it_is.figures(tally)["arsenals"][0]["win_rate"]
        return {
            "games": tally["games"]["all"] + tally["games"]["searched"],
            "win_rate": measured[0]["before"] if measured else first_look,
            "candidates": len(self.candidates),
            "locked": sorted(self._locked(tally)),
            "held_back": held_back(tally, self.entrant),
            **blind_spots(tally, by_role(self.entrant, *self.opponents)),
            "suggestions": [swap for swap in measured if swap["difference"]["low"] > 0],
            "finalists": measured,
        }


def _table(stage: int, swap: Swap) -> str:
    return f"{stage} swapping {len(swap.out)}"


def _score(game: Game) -> int:
    """The lead in base durability tells more than the result alone."""
    own, other = (max(side.base.durability, 0) for side in game.view(None).sides)
    return own - other + 20 * has_won(game)


def _ranked(tally: Tally, survey: str) -> list[str]:
    games, score = tally[f"{survey} games"], tally[f"{survey} score"]
    return sorted(games, key=lambda name: (-score[name] / games[name], name))


def _most_promising(tally: Tally, bundles: Sequence[Swap]) -> list[Swap]:
    """The best, and the smallest: a player may prefer to change less.

    A game that a swap stalls counts as lost, or leaving such games out would reward an endless loop.
    """

    def gain(swap: Swap) -> int:
        counts = tally[_table(TRY, swap)]
        return counts["gained"] - counts["lost"] - max(counts["stalled"], 0)

    helpful = [swap for swap in bundles if gain(swap) > 0]
    best = sorted(helpful, key=gain, reverse=True)[: SUGGESTIONS - 1]
    return best + [swap for swap in helpful if swap not in best][:1]
