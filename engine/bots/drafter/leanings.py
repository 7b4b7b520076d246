"""What a card is worth to an arsenal that keeps to some factions."""

from functools import lru_cache
from itertools import combinations

from engine.bots.trial.lessons import card_value
from engine.cards import Card
from engine.resources import CREDITS, LETTERS

Leaning = frozenset[str]
"""The faction resources that an arsenal means to earn and spend."""

LEANINGS: list[Leaning] = [
    frozenset(letters) for size in (1, 2, 3) for letters in combinations(LETTERS.replace(CREDITS, ""), size)
]
OPENERS_WANTED = 11
"""Free cards with income, out of 30."""

UNPAYABLE = -6.0
FOREIGN_INCOME = 0.6
CREDITS_INCOME = 0.8


@lru_cache(maxsize=50_000)
def worth_in(card: Card, leaning: Leaning) -> float:
    if not set(card.cost) <= leaning | {CREDITS}:
        return UNPAYABLE + card_value(card) / 100
    if not card.income or leaning & set(card.income):
        return card_value(card)
    return card_value(card) * (CREDITS_INCOME if CREDITS in card.income else FOREIGN_INCOME)
