"""What a pool or a set holds, counted for its workbench."""

from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass
from math import ceil
from random import Random
from typing import NamedTuple

from django.utils.functional import Promise, lazy
from django.utils.translation import (
    gettext_lazy,
)

from cards.arsenals.analysis import DEAREST_COLUMN
from cards.arsenals.contents import Contents
from cards.catalog.models import Card, Revision
from engine.cards import CardType, Faction, Rarity
from engine.draft.plan import FEWEST_PICKS, PACKET_SIZE, SEATS, USUAL_PICKS
from engine.terms import term

SHADES = 4


class Axis(NamedTuple):
    name: str | Promise
    title: str | Promise
    columns: dict[str, str | Promise]
    """Each heading, by the search that finds its cards."""
    column_of: Callable[[Revision], str]


def _cost_search(cost: int) -> str:
    return f"cost:{cost}" if cost < DEAREST_COLUMN else f"cost:{DEAREST_COLUMN}+"


AXES = {
    "cost": Axis(
        gettext_lazy("Cost"),
        gettext_lazy("Factions by cost"),
        {
            _cost_search(cost): _cost_search(cost)[5:] if cost else gettext_lazy("Free")
            for cost in range(DEAREST_COLUMN + 1)
        },
        lambda revision: _cost_search(len(revision.cost)),
    ),
    "type": Axis(
        gettext_lazy("Type"),
        gettext_lazy("Factions by type"),
        {f"t:{kind}": lazy(term, str)(kind) for kind in CardType},
        lambda revision: f"t:{revision.type}",
    ),
}


class Count(NamedTuple):
    label: str
    copies: int
    search: str
    shade: int = 0


@dataclass(frozen=True)
class Census:
    contents: Contents
    axis: Axis

    @property
    def grid(self) -> list[tuple[Count, list[Count]]]:
        """Each faction's total and its cells, and then those of all factions."""
        copies = self._tally(lambda card: (card.revision.faction, self.axis.column_of(card.revision)))
        fullest = max(copies.values(), default=1)
        rows = []
        for faction in Faction:
            cells = [
                Count(str(heading), n, f"f:{faction} {search}", ceil(SHADES * n / fullest))
                for search, heading in self.axis.columns.items()
                for n in [copies[faction, search]]
            ]
            rows.append((Count(faction, sum(cell.copies for cell in cells), f"f:{faction}"), cells))
        totals = [
            Count(str(heading), sum(copies[faction, search] for faction in Faction), search)
            for search, heading in self.axis.columns.items()
        ]
        return [*rows, (Count("all", self.contents.main_size, ""), totals)]

    @property
    def rarities(self) -> list[Count]:
        copies = self._tally(lambda card: card.revision.rarity)
        return [Count(term(rarity), copies[rarity], f"r:{rarity}") for rarity in Rarity]

    @property
    def tags(self) -> list[Count]:
        held = {line.card.pk: line.main for line in self.contents}
        copies: Counter[str] = Counter()
        for link in Card.tags.through.objects.filter(card__in=held).select_related("tag"):
            copies[link.tag.shown_name] += held[link.card_id]
        return [Count(name, n, f'tag="{name}"') for name, n in copies.most_common()]

    @property
    def openers(self) -> int:
        return self._tally(lambda card: not card.revision.cost and bool(card.revision.income))[True]

    @property
    def seats(self) -> list[tuple[int, int]]:
        """The seats that it supports with the usual number of picks each, and with the fewest."""
        most = [
            (min(self.contents.main_size // picks, SEATS[-1]), picks) for picks in (USUAL_PICKS, FEWEST_PICKS)
        ]
        return [(seats if seats in SEATS else 0, picks) for seats, picks in most]

    def sample_packet(self, random: Random) -> list[Card]:
        cards = [line.card for line in self.contents for _ in range(line.main)]
        return random.sample(cards, min(PACKET_SIZE, len(cards)))

    def _tally(self, key: Callable[[Card], object]) -> Counter[object]:
        copies: Counter[object] = Counter()
        for line in self.contents:
            copies[key(line.card)] += line.main
        return copies
