"""Finds the smallest change that makes a card fair, on deals in which that card comes early.

An arsenal holds one version of the card at a time. Among several, none would seem to matter.
"""

# English: the words here are keys of the tally, which no reader sees.

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.cards import Card
from engine.game.rules import Rules
from engine.protocol import random_stream
from engine.simulation.balance.changes import Change
from engine.simulation.balance.verdicts import Range
from engine.simulation.deals import Deal, has_won
from engine.simulation.ratings import duel_between, early_pieces
from engine.simulation.statistics import Estimate, paired_difference
from engine.simulation.tally import Tally
from engine.simulation.varied import Varied, Variety

SMALLEST = 2
INSIDE = 0.03
"""A change must seem this far inside the range to be worth confirming."""


class _Sample(NamedTuple):
    own: Varied
    deal: Deal
    early: list[int]
    """The card's places in `own` that the shuffle puts early."""

    def wins_with(self, stand_ins: Sequence[Card]) -> bool:
        """The same deal, with these in the card's early places."""
        cards, deal = [*self.own.cards], self.deal
        for place, stand_in in zip(self.early, stand_ins, strict=True):
            cards[place] = stand_in
        arsenals = [cards, deal.entrants[1].cards]
        return has_won(duel_between(arsenals, deal.setup.rules, deal.seed, deal.first).play())


class Bench:
    """Games for one card, among the others of `weights`."""

    def __init__(self, card: Card, weights: Mapping[Card, float], seed: str, rules: Rules) -> None:
        self._card, self._variety, self._seed, self._rules = card, Variety(weights), seed, rules

    def try_out(self, tally: Tally, changes: Sequence[Change], deals: range) -> None:
        """Each change plays the card's own deals, so its difference from the card needs few games."""
        versions = {str(change): change.applied(self._card) for change in changes}
        tried = tally[f"tried {self._card.name}"]
        for sample in map(self._sample, deals):
            won = has_won(sample.deal.play())
            for key, version in versions.items():
                tried[key] += sample.wins_with([version] * len(sample.early)) - won
            tried["deals"] += 1
            tally["games"]["all"] += 1 + len(changes)

    def confirm(self, tally: Tally, change: Change, deals: range) -> None:
        """The card, which has this change already, against what chance would have put in its place."""
        for number in deals:
            sample, random = self._sample(number), random_stream(self._seed, "stand-ins", number)
            others = [self._variety.other_than(self._card, sample.own.leaning, random) for _ in sample.early]
            gain = has_won(sample.deal.play()) - sample.wins_with(others)
            tally[f"confirmed {change} {self._card.name}"][str(gain)] += 1
            tally["games"]["all"] += 2

    def _sample(self, number: int) -> _Sample:
        random = random_stream(self._seed, "arsenals", number)
        opponent = self._variety.arsenal(random).cards
        while True:
            own = self._variety.arsenal(random, anchor=self._card)
            if not any(card is self._card for card in own.cards):
                continue
            deal = duel_between([own.cards, opponent], self._rules, str(random.getrandbits(63)), number % 2)
            pieces = early_pieces(deal.setup.start(deal.seed, deal.first).state.players[0])
            if early := [piece.position for piece in pieces if own.cards[piece.position] is self._card]:
                return _Sample(own, deal, early)


def finalists(tally: Tally, name: str, rating: float, ladder: Sequence[Change], fair: Range) -> list[Change]:
    """The smallest changes that seem fair, and in case they fail, the one that seems nearest the middle."""
    if not (tried := tally[f"tried {name}"]):
        return []
    guesses = {change: rating + tried[str(change)] / tried["deals"] for change in ladder}
    likely = [change for change in ladder if fair.holds(guesses[change], INSIDE)]
    fairest = sorted(ladder, key=lambda change: abs(guesses[change] - (fair.least + fair.most) / 2))[:1]
    return [change for change in ladder if change in (*likely[:SMALLEST], *fairest)]


def effect_of(tally: Tally, name: str, change: Change) -> Estimate:
    gains = tally[f"confirmed {change} {name}"]
    return paired_difference(gains["1"], gains["-1"], gains.total())


def still_standing(tally: Tally, name: str, changes: Sequence[Change], fair: Range) -> Change | None:
    """The first that is either confirmed, with its whole interval in the range, or yet to be played."""
    for change in changes:
        effect = effect_of(tally, name, change)
        if not effect["games"] or (fair.holds(effect["low"]) and fair.holds(effect["high"])):
            return change
    return None
