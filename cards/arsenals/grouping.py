"""A list's cards, sorted into the groups that a page shows."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from django.http import HttpRequest
from django.utils.translation import (
    gettext,
    gettext_lazy,
)

from cards.arsenals.contents import Contents
from cards.catalog.models import Card, Revision
from engine.cards import CardType, Faction
from engine.terms import term, type_in_plural
from fi_site.languages import cache_by_language

Place = tuple[int, str]
"""A group's position and its heading."""


def _by_type(revision: Revision) -> Place:
    return _place_of_type(revision.type)


@cache_by_language(maxsize=16)
def _place_of_type(card_type: str) -> Place:
    return list(CardType).index(CardType(card_type)), type_in_plural(card_type)


def _by_cost(revision: Revision) -> Place:
    cost = len(revision.cost)
    return cost, gettext("Cost {count}").format(count=cost) if cost else gettext("Free")


def _by_faction(revision: Revision) -> Place:
    return list(Faction).index(Faction(revision.faction)), term(revision.faction)


GROUPINGS: dict[str, Callable[[Revision], Place]] = {
    "type": _by_type,
    "cost": _by_cost,
    "faction": _by_faction,
}


GROUPING_NAMES = {
    "type": gettext_lazy("By type"),
    "cost": gettext_lazy("By cost"),
    "faction": gettext_lazy("By faction"),
}


def chosen_grouping(request: HttpRequest) -> str:
    """The page keeps the visitor's choice in a cookie."""
    chosen = request.COOKIES.get("grouping", "")
    return chosen if chosen in GROUPINGS else "type"


@dataclass(frozen=True, slots=True)
class Group:
    heading: str
    copies: list[tuple[Card, int]]
    is_reserves: bool = False

    @property
    def size(self) -> int:
        return sum(count for _, count in self.copies)


def grouped(contents: Contents, grouping: str = "type") -> list[Group]:
    """The main arsenal in groups, and then the reserves if there are any."""
    places: dict[Place, list[tuple[Card, int]]] = {}
    for card, count in _cheapest_first((line.card, line.main) for line in contents):
        places.setdefault(GROUPINGS[grouping](card.revision), []).append((card, count))
    groups = [Group(heading, copies) for (_, heading), copies in sorted(places.items())]
    reserves = _cheapest_first((line.card, line.reserves) for line in contents)
    return [*groups, Group(gettext("Reserves"), reserves, is_reserves=True)] if reserves else groups


def _cheapest_first(copies: Iterable[tuple[Card, int]]) -> list[tuple[Card, int]]:
    return sorted(
        (pair for pair in copies if pair[1]), key=lambda pair: (len(pair[0].revision.cost), pair[0].shown_key)
    )
