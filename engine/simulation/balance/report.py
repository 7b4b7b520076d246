"""The balance experiment.

It rates the cards among the catalog's, and has bots draft them. It then looks again at the doubtful ones. For
the cards that may be changed, it tries a ladder of changes, and confirms the smallest on fresh games.
"""

# English: the words here are keys of the tally, which no reader sees.

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import IntEnum
from functools import cached_property
from itertools import starmap
from typing import Any

from engine.cards import Card
from engine.game.rules import Rules
from engine.simulation.balance import combos, drafting, proposals
from engine.simulation.balance.changes import Change, ladder
from engine.simulation.balance.verdicts import BLANK, Range, discounted, fair_range, verdict_of
from engine.simulation.experiment import Batch, Experiment, Stage, batches
from engine.simulation.ratings import BATCH, Ratings, effects
from engine.simulation.statistics import Estimate
from engine.simulation.tally import Tally
from engine.text import compile_card

STUDIED_SHARE = 0.45
"""Of an arsenal's cards, at most. More would leave too few ordinary cards to play them with."""
MOST_WEIGHT, BLANK_WEIGHT = 2, 3
"""A card that was more common would come early in several copies, and seem that much stronger or weaker."""
MOST_PROPOSALS = 5
DRAFTED, SCREENED = 0.08, 0.45
"""Shares of the games. The rest go to the doubtful cards; trying changes takes more games on top."""
TRIED, CONFIRMED = 0.0125, 0.03
"""The deals for each change, as shares of the games, or of `FEWEST_USUAL` if that is less."""
FEWEST_USUAL = 16_000
_JUDGED = 0.6
"""The progress that is shown once the verdicts are in, if changes may follow."""
_DRAFTS_A_BATCH = 4
_TRIED_A_BATCH, _CONFIRMED_A_BATCH = 10, 60


class Step(IntEnum):
    """The stages after these confirm changes, one for each card at a time."""

    DRAFT, SCREEN, LOOK_AGAIN, TRY = range(4)


def usual_games(cards: int) -> int:
    return min(FEWEST_USUAL + 400 * cards, 80_000)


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
        if not self._studied:
            return None
        done = _JUDGED if self.changeable else 1
        if number == Step.SCREEN:
            return self._stage(number, SCREENED, None, (DRAFTED + SCREENED) * done)
        if number == Step.LOOK_AGAIN:
            return self._stage(number, 1 - DRAFTED - SCREENED, self._doubtful(tally), done)
        if number == Step.TRY:
            return self._changing(number, TRIED, _TRIED_A_BATCH, self._ladders(tally).items())
        unplayed = [
            (name, change)
            for name, change in self._proposed(tally).items()
            if not proposals.effect_of(tally, name, change)["games"]
        ]
        return self._changing(number, CONFIRMED, _CONFIRMED_A_BATCH, unplayed)

    def _changing(self, number: int, share: float, size: int, plans: Iterable[Any]) -> Stage | None:
        deals = max(round(min(self.games, FEWEST_USUAL) * share), 1)
        cut = [batch for plan in plans for batch in batches(deals, size, number, plan)]
        return Stage(cut, 1 - (1 - _JUDGED) / 3 ** (number - Step.LOOK_AGAIN)) if cut else None

    def _stage(self, number: int, share: float, plan: Any, reaches: float) -> Stage:
        return Stage(batches(max(round(self.games * share), 1), BATCH // 2, number, plan), reaches)

    def play(self, batch: Batch) -> Tally:
        tally = Tally()
        if batch.stage == Step.DRAFT:
            for number in batch.games if drafting.can_draft(self.pool) else ():
                drafting.count_draft(tally, self.pool, self.rules, f"{self.seed}/draft/{number}")
            return tally
        seed = f"{self.seed}/{batch.stage}"
        if batch.stage == Step.TRY:
            name, changes = batch.plan
            self._bench(self._studied[name], seed).try_out(tally, [*starmap(Change, changes)], batch.games)
            return tally
        if batch.stage > Step.TRY:
            name, change = batch.plan[0], Change(*batch.plan[1])
            self._bench(change.applied(self._studied[name]), seed).confirm(tally, change, batch.games)
            return tally
        is_screening, cards = batch.stage == Step.SCREEN, self._cards_of(batch)
        weights, anchors = self._weights(cards, self._reference), () if is_screening else cards
        ratings = Ratings(weights, batch.stop, seed, self.rules, is_screening, str(batch.stage), anchors)
        for number, duel in zip(batch.games, ratings.duels(batch.games, tally), strict=True):
            if is_screening:
                combos.count_combos(tally, duel, number, self._studied)
        return tally

    def _bench(self, card: Card, seed: str) -> proposals.Bench:
        return proposals.Bench(
            card, self._weights([card], self._reference or self._studied), seed, self.rules
        )

    def _cards_of(self, batch: Batch) -> list[Card]:
        if batch.stage == Step.SCREEN:
            return list(self._studied.values())
        cards = [self._studied[name] for name, _ in batch.plan]
        return cards + [discounted(self._studied[name]) for name, is_low in batch.plan if is_low]

    @staticmethod
    def _weights(cards: list[Card], among: Mapping[str, Card]) -> dict[Card, float]:
        names = {card.name for card in cards}
        others = [card for card in among.values() if card.name not in names]
        weight = len(others) * STUDIED_SHARE / (1 - STUDIED_SHARE) / (len(cards) + 1)
        weight = min(max(weight, 1), MOST_WEIGHT)
        return dict.fromkeys(others, 1.0) | dict.fromkeys(cards, weight) | {BLANK: BLANK_WEIGHT}

    def _judged(self, tally: Tally) -> tuple[dict[str, Estimate], Range | None]:
        rated = effects(tally, self._reference or None, groups=[str(Step.SCREEN), str(Step.LOOK_AGAIN)])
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

    def _ladders(self, tally: Tally) -> dict[str, list[Change]]:
        rated, fair = self._judged(tally)
        verdicts = {name: verdict_of(card, rated, fair) for name, card in self._studied.items()}
        flagged = [name for name in sorted(self.changeable) if verdicts.get(name) in ("strong", "weak")]
        flagged.sort(key=lambda name: -abs(rated[name]["value"]))
        return {
            name: ladder(self._studied[name], stronger=verdicts[name] == "weak")
            for name in flagged[:MOST_PROPOSALS]
        }

    def _proposed(self, tally: Tally) -> dict[str, Change]:
        """For each card, the change that is confirmed, or else the next to be."""
        (rated, fair), proposed = self._judged(tally), {}
        for name, changes in self._ladders(tally).items():
            assert fair is not None
            finalists = proposals.finalists(tally, name, rated[name]["value"], changes, fair)
            if change := proposals.still_standing(tally, name, finalists, fair):
                proposed[name] = change
        return proposed

    def figures(self, tally: Tally) -> dict[str, Any]:
        rated, fair = self._judged(tally)
        tried, proposed = self._ladders(tally), self._proposed(tally)
        cards = []
        for card in self.cards:
            row = self._card_figures(tally, card, rated, fair) | {"changes_tried": card.name in tried}
            change = proposed.get(card.name)
            if change and (effect := proposals.effect_of(tally, card.name, change))["games"]:
                row["proposal"] = change._asdict() | {"effect": effect}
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
