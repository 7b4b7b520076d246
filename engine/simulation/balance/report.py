"""The balance experiment.

It rates the cards among the catalog's, and has bots draft them. It then looks again at the doubtful ones. For
the cards that may be changed, it tries a ladder of changes, and confirms the smallest on fresh games.
"""

# English: the words here are keys of the tally, which no reader sees.

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from typing import Any

from engine.cards import Card
from engine.game.rules import Rules
from engine.simulation.balance import combos, drafting
from engine.simulation.balance.changes import Change, ladder
from engine.simulation.balance.verdicts import BLANK, Range, discounted, fair_range, verdict_of
from engine.simulation.experiment import Batch, Experiment, Stage, batches
from engine.simulation.ratings import BATCH, Ratings, effects
from engine.simulation.statistics import Estimate
from engine.simulation.tally import Tally
from engine.text import compile_card

STUDIED_SHARE = 0.45
"""Of an arsenal's cards, at most. More would leave too few ordinary cards to play them with."""
MOST_WEIGHT = 8
MOST_PROPOSALS = 5
FINALISTS = 2
DRAFTED, SCREENED = 0.08, 0.45
"""Shares of the games. The rest go to the doubtful cards; trying changes takes more games on top."""
TRIED, CONFIRMED = 0.005, 0.016
"""For each change."""
_INSIDE = 0.015
"""A change must seem this far inside the range to be worth confirming."""
_DRAFTS_A_BATCH = 4


class Step(IntEnum):
    DRAFT, SCREEN, LOOK_AGAIN, TRY, CONFIRM = range(5)


def usual_games(cards: int) -> int:
    return min(16_000 + 400 * cards, 80_000)


@dataclass(frozen=True)
class Balance(Experiment):
    cards: tuple[Card, ...]
    """Those to judge, of distinct names."""
    catalog: tuple[Card, ...]
    """What they are judged against."""
    pool: tuple[Card, ...]
    """What the bots draft, one item per copy."""
    games: int
    seed: int | str
    rules: Rules = field(default_factory=Rules)
    changeable: frozenset[str] = frozenset()

    @cached_property
    def _studied(self) -> dict[str, Card]:
        return {card.name: card for card in self.cards if not compile_card(card).unsimulated}

    @cached_property
    def _reference(self) -> dict[str, Card]:
        """A card under study stands in for the catalog's card of its name."""
        simulated = (card for card in self.catalog if not compile_card(card).unsimulated)
        return {card.name: self._studied.get(card.name, card) for card in simulated}

    def stage(self, number: int, tally: Tally) -> Stage | None:
        if number == Step.DRAFT:
            drafts = int(self.games * DRAFTED) // drafting.GAMES_A_DRAFT * drafting.can_draft(self.pool)
            return Stage(batches(max(drafts, 1), _DRAFTS_A_BATCH, number), DRAFTED)
        if not self._studied or number > Step.CONFIRM:
            return None
        done = 0.6 if self.changeable else 1
        if number == Step.SCREEN:
            return self._stage(number, SCREENED, None, (DRAFTED + SCREENED) * done)
        if number == Step.LOOK_AGAIN:
            return self._stage(number, 1 - DRAFTED - SCREENED, self._doubtful(tally), done)
        changes = self._ladders(tally) if number == Step.TRY else self._finalists(tally)
        share, reaches = (TRIED, 0.85) if number == Step.TRY else (CONFIRMED, 1)
        return self._stage(number, share * max(len(changes), 6), changes, reaches) if changes else None

    def _stage(self, number: int, share: float, plan: Any, reaches: float) -> Stage:
        return Stage(batches(max(round(self.games * share), 1), BATCH // 2, number, plan), reaches)

    def play(self, batch: Batch) -> Tally:
        tally = Tally()
        if batch.stage == Step.DRAFT:
            for number in batch.games if drafting.can_draft(self.pool) else ():
                drafting.count_draft(tally, self.pool, self.rules, f"{self.seed}/draft/{number}")
            return tally
        is_screening = batch.stage == Step.SCREEN
        seed, weights = f"{self.seed}/{batch.stage}", self._weights(self._cards_of(batch))
        ratings = Ratings(weights, batch.stop, seed, self.rules, is_screening, group=str(batch.stage))
        for number, duel in zip(batch.games, ratings.duels(batch.games, tally), strict=True):
            if is_screening:
                combos.count_combos(tally, duel, number, self._studied)
        return tally

    def _cards_of(self, batch: Batch) -> list[Card]:
        if batch.stage == Step.SCREEN:
            return list(self._studied.values())
        if batch.stage == Step.LOOK_AGAIN:
            cards = [self._studied[name] for name, _ in batch.plan]
            return cards + [discounted(self._studied[name]) for name, is_low in batch.plan if is_low]
        return [Change(*change).applied(self._studied[name]) for name, *change in batch.plan]

    def _weights(self, cards: list[Card]) -> dict[Card, float]:
        names = {card.name for card in cards}
        others = [card for card in self._reference.values() if card.name not in names]
        weight = len(others) * STUDIED_SHARE / (1 - STUDIED_SHARE) / (len(cards) + 1)
        weight = min(max(weight, 1), MOST_WEIGHT)
        return dict.fromkeys(others, 1.0) | dict.fromkeys(cards, weight) | {BLANK: max(weight, 3)}

    def _rated(self, tally: Tally, *steps: Step) -> dict[str, Estimate]:
        return effects(tally, self._reference or None, groups=[str(step.value) for step in steps])

    def _judged(self, tally: Tally) -> tuple[dict[str, Estimate], Range | None]:
        rated = self._rated(tally, Step.SCREEN, Step.LOOK_AGAIN)
        return rated, fair_range(rated, self._reference or self._studied)

    def _doubtful(self, tally: Tally) -> list[tuple[str, bool]]:
        """The cards that may be weak, or are nearly strong; and for each, whether to try it cheaper."""
        rated, fair = self._judged(tally)
        doubtful = []
        for name, card in self._studied.items():
            low, high = (rated[name]["low"], rated[name]["high"]) if name in rated else (-1, 1)
            if fair is None or low < fair.least or low < fair.most < high:
                doubtful.append((name, bool(card.cost) and (fair is None or low < fair.least)))
        return doubtful or [(name, False) for name in self._studied]

    def _ladders(self, tally: Tally) -> list[tuple[str, str, str | int]]:
        rated, fair = self._judged(tally)
        verdicts = {name: verdict_of(card, rated, fair) for name, card in self._studied.items()}
        flagged = [name for name in sorted(self.changeable) if verdicts.get(name) in ("strong", "weak")]
        flagged.sort(key=lambda name: -abs(rated[name]["value"]))
        return [
            (name, *change)
            for name in flagged[:MOST_PROPOSALS]
            for change in ladder(self._studied[name], stronger=verdicts[name] == "weak")
        ]

    def _in_range(
        self, tally: Tally, changes: Iterable[tuple[str, str, str | int]], step: Step, margin: float
    ) -> dict[str, list[tuple[Change, Estimate]]]:
        (_, fair), rated = self._judged(tally), self._rated(tally, step)
        found: dict[str, list[tuple[Change, Estimate]]] = {}
        for name, changed, value in changes:
            estimate = rated.get(Change(changed, value).applied(self._studied[name]).name)
            if fair and estimate and fair.holds(estimate["value"], margin):
                found.setdefault(name, []).append((Change(changed, value), estimate))
        return found

    def _finalists(self, tally: Tally) -> list[tuple[str, str, str | int]]:
        """The smallest changes that seem fair, and in case they fail, the one that seems fairest."""
        finalists = []
        for name, changes in self._in_range(tally, self._ladders(tally), Step.TRY, _INSIDE).items():
            fairest = min(changes, key=lambda each: abs(each[1]["value"] - _INSIDE))
            chosen = dict.fromkeys(change for change, _ in (*changes[:FINALISTS], fairest))
            finalists += [(name, *change) for change in chosen]
        return finalists

    def figures(self, tally: Tally) -> dict[str, Any]:
        rated, fair = self._judged(tally)
        confirmed = self._in_range(tally, self._finalists(tally), Step.CONFIRM, 0)
        tried = {name for name, _, _ in self._ladders(tally)}
        cards = []
        for card in self.cards:
            row = self._card_figures(tally, card, rated, fair) | {"changes_tried": card.name in tried}
            for change, estimate in confirmed.get(card.name, [])[:1]:
                row["proposal"] = change._asdict() | {"effect": estimate}
            cards.append(row)
        return {
            "games": tally["games"]["all"] + tally["draft games"].total() // 2,
            "fair": fair._asdict() if fair else None,
            "cards": cards,
            "loops": combos.loops(tally),
            "early_wins": combos.early_wins(tally),
            "drafts": tally["games"]["drafts"],
            "factions": drafting.faction_figures(tally),
        }

    def _card_figures(
        self, tally: Tally, card: Card, rated: Mapping[str, Estimate], fair: Range | None
    ) -> dict[str, Any]:
        is_simulated = card.name in self._studied
        estimate: Mapping[str, Any] = rated.get(card.name, {}) if is_simulated else {}
        return {
            "name": card.name,
            "verdict": verdict_of(card, rated, fair) if is_simulated else "unknown",
            **{key: estimate.get(key) for key in ("value", "low", "high")},
            "simulated": is_simulated,
            "never_played": is_simulated and tally["dealt"][card.name] > 0 == tally["played"][card.name],
        }
