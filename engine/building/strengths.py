"""How good each card is to have: its rating where it has one, and else what the bots make of it."""

from collections.abc import Mapping, Sequence
from functools import cached_property
from itertools import combinations

from engine.bots.trial.lessons import card_value
from engine.cards import Card
from engine.language import number
from engine.resources import CREDITS, LETTERS

Leaning = frozenset[str]
"""The faction resources that an arsenal means to earn and spend."""

LEANINGS: list[Leaning] = [
    frozenset(letters) for size in (1, 2, 3) for letters in combinations(LETTERS.replace(CREDITS, ""), size)
]
ORDINARY = 7.0
"""The worth of an average card. A point of win rate adds `PER_POINT`."""
PER_POINT = 1.0
UNPAYABLE = -40.0
FOREIGN_INCOME = 0.5
CREDITS_INCOME = 0.85


class Strengths:
    def __init__(
        self,
        ratings: Mapping[Card, float] | None = None,
        partners: Mapping[Card, Sequence[str]] | None = None,
    ) -> None:
        self.ratings = ratings or {}
        """Effects on the win rate, as shares."""
        self.partners = partners or {}
        self._worths: dict[tuple[Card, Leaning], float] = {}

    @cached_property
    def for_drafts(self) -> "Strengths":
        return _Tempered(self.ratings, self.partners)

    def worth(self, card: Card) -> float:
        rating = self.ratings.get(card)
        return min(card_value(card), 2 * ORDINARY) if rating is None else ORDINARY + 100 * PER_POINT * rating

    def worth_in(self, card: Card, leaning: Leaning) -> float:
        """To an arsenal that keeps to these factions."""
        if (worth := self._worths.get((card, leaning))) is None:
            if not is_payable(card, leaning):
                worth = UNPAYABLE - len(card.cost) / 100
            elif not card.income or leaning & set(card.income):
                worth = self.worth(card)
            else:
                worth = self.worth(card) - ORDINARY * (
                    1 - (CREDITS_INCOME if CREDITS in card.income else FOREIGN_INCOME)
                )
            self._worths[card, leaning] = worth
        return worth


class _Tempered(Strengths):
    """Ratings put free income far above all else. A drafter, who gathers it anyway, also heeds raw power."""

    def worth(self, card: Card) -> float:
        return (super().worth(card) + min(card_value(card), 2 * ORDINARY)) / 2


UNRATED = Strengths()


def in_points(rating: float) -> str:
    return number(100 * rating, "+.1f").replace("-", "−")


def is_payable(card: Card, leaning: Leaning) -> bool:
    return set(card.cost) <= leaning | {CREDITS}


def belongs(card: Card, leaning: Leaning) -> bool:
    """Whether it is of these factions or neutral, and they can pay for it."""
    return is_payable(card, leaning) and card.faction.letter in leaning | {CREDITS}


def leaning_of(cards: Sequence[Card]) -> Leaning:
    """What these cards must be paid with or, if they are all free, what they earn."""
    return frozenset("".join(c.cost.replace(CREDITS, "") or c.income[:1] for c in cards)) - {CREDITS}
