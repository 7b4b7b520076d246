"""The figures of a main arsenal: its curve, its types and its economy."""

from collections import Counter
from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass
from functools import cached_property
from typing import Any

from django.utils.translation import gettext

from engine.cards import Card, CardType, Faction
from engine.formats import Counts
from engine.resources import NAMES
from engine.terms import term, type_in_plural

DEAREST_COLUMN = 6
Column = tuple[str, dict[Faction, int]]
"""A chart's column: its name, and its copies by faction."""


@dataclass(frozen=True, slots=True)
class Resource:
    """One resource, summed over every copy."""

    faction: Faction
    cost: int
    income: int
    sources: int
    free_sources: int

    @property
    def letter(self) -> str:
        return self.faction.letter

    @property
    def name(self) -> str:
        return NAMES[self.letter]


def economy(cards: Counts) -> list[Resource]:
    """The resources that the arsenal makes or spends."""
    resources = (_resource(faction, cards) for faction in Faction)
    return [resource for resource in resources if resource.cost or resource.income]


def _resource(faction: Faction, cards: Counts) -> Resource:
    letter = faction.letter
    sources = {card: count for card, count in cards.items() if letter in card.income}
    return Resource(
        faction,
        cost=sum(card.cost.count(letter) * count for card, count in cards.items()),
        income=sum(card.income.count(letter) * count for card, count in sources.items()),
        sources=sum(sources.values()),
        free_sources=sum(count for card, count in sources.items() if card.is_opener),
    )


@dataclass(frozen=True)
class Analysis:
    cards: Counts

    @property
    def size(self) -> int:
        return sum(self.cards.values())

    @property
    def average_cost(self) -> float:
        return sum(len(card.cost) * count for card, count in self.cards.items()) / self.size

    @property
    def openers(self) -> int:
        return self._copies(lambda card: card.is_opener)

    @property
    def earners(self) -> int:
        return self._copies(lambda card: bool(card.income))

    @property
    def curve(self) -> list[Column]:
        names = {0: gettext("Free"), DEAREST_COLUMN: f"{DEAREST_COLUMN}+"}
        columns = {cost: names.get(cost, str(cost)) for cost in range(DEAREST_COLUMN + 1)}
        return self._chart(columns, lambda card: min(len(card.cost), DEAREST_COLUMN))

    @property
    def types(self) -> list[Column]:
        held = self._tally(lambda card: card.type)
        kinds = [kind for kind in CardType if kind is not CardType.ADD_ON or held[kind]]
        return self._chart({kind: type_in_plural(kind) for kind in kinds}, lambda card: card.type)

    @property
    def factions(self) -> list[Column]:
        return self._chart({faction: term(faction) for faction in Faction}, lambda card: card.faction)

    @cached_property
    def resources(self) -> list[Resource]:
        return economy(self.cards)

    @property
    def largest_sum(self) -> int:
        return max((max(resource.cost, resource.income) for resource in self.resources), default=1)

    def _chart(self, names: Mapping[Any, str], key: Callable[[Card], Hashable]) -> list[Column]:
        copies = self._tally(lambda card: (key(card), card.faction))
        return [
            (name, {faction: copies[value, faction] for faction in Faction if copies[value, faction]})
            for value, name in names.items()
        ]

    def _copies(self, test: Callable[[Card], bool]) -> int:
        return self._tally(test)[True]

    def _tally(self, key: Callable[[Card], Hashable]) -> Counter[Hashable]:
        return Counter(map(key, Counter(self.cards).elements()))
