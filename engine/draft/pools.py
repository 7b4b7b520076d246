"""Making a draft pool out of a set of cards."""

import heapq
from collections import Counter
from collections.abc import Sequence
from random import Random

from engine.cards import Card

OPENER_SHARE = 1 / 3
"""Of a pool: what the starter pools hold, and about what an arsenal needs."""
_MOST_OPENER_BOOST = 3


def generate_pool(cards: Sequence[Card], size: int) -> Counter[Card]:
    """Twice the copies of a Standard card as of a rare one, and more of the free income if it is scarce.

    Copies that do not go round are spread evenly over the factions.
    """
    weights = {card: 1.0 if card.rarity.is_rare else 2.0 for card in cards}
    openers = sum(weight for card, weight in weights.items() if card.is_opener)
    if openers:
        others = sum(weights.values()) - openers
        boost = min(max(others * OPENER_SHARE / (1 - OPENER_SHARE) / openers, 1), _MOST_OPENER_BOOST)
        weights = {card: weight * (boost if card.is_opener else 1) for card, weight in weights.items()}
    shuffled = Random(0).sample(sorted(weights, key=lambda card: card.name), len(weights))
    seen: Counter[str] = Counter()
    due = []
    for place, card in enumerate(shuffled):
        seen[card.faction] += 1
        due.append((0.5 / weights[card], seen[card.faction], place))
    heapq.heapify(due)
    pool: Counter[Card] = Counter()
    for _ in range(size if due else 0):
        _, rank, place = due[0]
        card = shuffled[place]
        pool[card] += 1
        heapq.heapreplace(due, ((pool[card] + 0.5) / weights[card], rank, place))
    return pool
