"""What a bot supposes that a person's unseen cards are, from what it has seen and from the catalog."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from random import Random

from engine.cards import Card
from engine.game.model.blueprint import Blueprint, blueprint_of
from engine.game.seats.view import View
from engine.resources import CREDITS

_SEEN, _OPENER, _RARE = 4.0, 2.0, 0.5
"""How much likelier than an ordinary card of the same faction each of these is."""
_STRANGER = 0.3
"""The sightings that a faction is credited with before it is seen."""


@dataclass(slots=True)
class Imagination:
    view: View
    catalog: Sequence[Card]
    _weights: dict[int, list[float]] = field(default_factory=dict)

    def __call__(self, seat: int, count: int, random: Random) -> list[Blueprint]:
        if seat not in self._weights:
            self._weights[seat] = self._likelihoods(seat)
        return [
            blueprint_of(card, False) for card in random.choices(self.catalog, self._weights[seat], k=count)
        ]

    def _likelihoods(self, seat: int) -> list[float]:
        side = self.view.sides[seat]
        pieces = filter(None, (*side.ships, *side.structures, *side.scrap, *side.removed))
        names = {*side.played, *(piece.card.name for piece in pieces)}
        seen = Counter(letter for card in self.catalog if card.name in names for letter in _letters(card))
        most = max(seen.values(), default=0) + _STRANGER
        weights = []
        for card in self.catalog:
            fit = min(((seen[letter] + _STRANGER) / most for letter in _letters(card)), default=0.4)
            kind = (_OPENER if card.is_opener else 1) * (_RARE if card.rarity.is_rare else 1)
            weights.append(fit**2 * kind * (_SEEN if card.name in names else 1))
        return weights


def _letters(card: Card) -> set[str]:
    return set(card.cost + card.income) - {CREDITS}
