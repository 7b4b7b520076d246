"""The range of a fair card, and where each card stands."""

# English: the words here are keys of the tally, which no reader sees.

from collections.abc import Collection, Mapping
from dataclasses import replace
from statistics import quantiles
from typing import Literal, NamedTuple

from engine.cards import Card, CardType
from engine.simulation.statistics import Estimate

Verdict = Literal["strong", "fair", "weak", "unknown"]

BLANK = Card("\tblank", CardType.ACTION, cost="X" * 99)
"""A card that can never be played. No real name holds a tab."""
NEARLY_BLANK = 0.78
"""A weak card loses at least this share of what a blank does."""
FAR_ABOVE = 1.4
"""A strong card lies this many times the spread of the catalog's middle half above its median."""


class Range(NamedTuple):
    least: float
    most: float

    def holds(self, value: float, margin: float = 0) -> bool:
        return self.least + margin <= value <= self.most - margin


def fair_range(rated: Mapping[str, Estimate], reference: Collection[str]) -> Range | None:
    usual = [rated[name]["value"] for name in reference if name in rated]
    if len(usual) < 4 or BLANK.name not in rated:
        return None
    lower, median, upper = quantiles(usual, n=4)
    return Range(min(NEARLY_BLANK * rated[BLANK.name]["value"], lower), median + FAR_ABOVE * (upper - lower))


def discounted(card: Card) -> Card:
    """At a third of its cost. A duel is short, so even a fine expensive card is mostly a blank in it."""
    # The tab has it counted apart, while its text can still call it by name.
    return replace(card, name=f"{card.name}\t", cost=card.cost[: len(card.cost) // 3])


def verdict_of(card: Card, rated: Mapping[str, Estimate], fair: Range | None) -> Verdict:
    estimate = rated.get(card.name)
    if estimate is None or fair is None:
        return "unknown"
    if estimate["value"] > fair.most:
        return "strong" if estimate["low"] > max(fair.most / 2, 0) else "unknown"
    if estimate["value"] >= fair.least:
        return "fair" if estimate["high"] - estimate["low"] < fair.most - fair.least else "unknown"
    cheap = rated.get(discounted(card).name)
    if cheap and cheap["value"] > 0:
        return "fair"
    return "weak" if estimate["high"] < 0 else "unknown"
