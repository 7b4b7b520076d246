"""The cards of a list, stored or not."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from django.db.models import Sum
from django.utils.translation import gettext

from cards.arsenals.models import CARD_LIMIT, Arsenal, Change, Entry
from cards.catalog.loading import cards_by_key
from cards.catalog.models import Card
from engine import cards as engine
from engine.language import number
from fi_site.errors import Refused


@dataclass(frozen=True, slots=True)
class Line:
    """Copies of a card. In a delta the numbers may be negative."""

    card: Card
    main: int = 0
    reserves: int = 0

    def __neg__(self) -> "Line":
        return Line(self.card, -self.main, -self.reserves)


class Contents:
    """One line per card, by name. Lines given for the same card add up."""

    def __init__(self, lines: Iterable[Line] = ()) -> None:
        self._lines: dict[int, Line] = {}
        for line in lines:
            held = self.line_for(line.card)
            self._lines[line.card.pk] = Line(line.card, held.main + line.main, held.reserves + line.reserves)
        self.lines = sorted(
            (line for line in self._lines.values() if line.main or line.reserves),
            key=lambda line: (line.card.name_key, line.card.uuid),
        )
        self.main_size = sum(line.main for line in self.lines)
        self.reserves_size = sum(line.reserves for line in self.lines)

    def __iter__(self) -> Iterator[Line]:
        return iter(self.lines)

    def __len__(self) -> int:
        return len(self.lines)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Contents) and self.lines == other.lines

    def __repr__(self) -> str:
        return f"Contents({self.lines})"

    def __sub__(self, other: "Contents") -> "Contents":
        """The delta that turns `other` into these contents."""
        return Contents([*self, *(-line for line in other)])

    def line_for(self, card: Card) -> Line:
        return self._lines.get(card.pk) or Line(card)

    @property
    def cards(self) -> list[Card]:
        return [line.card for line in self]

    @property
    def in_shown_order(self) -> list[Line]:
        """By the names that the reader sees."""
        return sorted(self.lines, key=lambda line: line.card.shown_key)

    def engine_main(self) -> dict[engine.Card, int]:
        return {line.card.to_engine(): line.main for line in self if line.main}

    def engine_reserves(self) -> dict[engine.Card, int]:
        return {line.card.to_engine(): line.reserves for line in self if line.reserves}

    def deck(self) -> list[engine.Card]:
        """The main arsenal with one item per copy, in an order that depends on nothing but its cards."""
        return [card for card, copies in self.engine_main().items() for _ in range(copies)]


def check_size(cards: int) -> None:
    if cards > CARD_LIMIT:
        raise Refused(
            gettext("An arsenal or pool holds at most {limit} cards, and this would be {count}.").format(
                limit=number(CARD_LIMIT), count=number(cards)
            )
        )


def contents_of(arsenal: Arsenal, version: int | None = None) -> Contents:
    """What a list holds now, or held at a version number. Cards come with their revision and release."""
    if version is None:
        return contents_of_each([arsenal])[arsenal.pk]
    changes = Change.objects.filter(version__arsenal=arsenal, version__number__lte=version)
    sums = changes.values_list("card").annotate(Sum("main"), Sum("reserves"))
    cards = cards_by_key(card for card, _, _ in sums)
    return Contents(Line(cards[card], main, reserves) for card, main, reserves in sums)


def contents_of_each(arsenals: Iterable[Arsenal]) -> dict[int, Contents]:
    """The contents of several lists, by primary key, in two queries."""
    keys = [arsenal.pk for arsenal in arsenals]
    rows = list(Entry.objects.filter(arsenal__in=keys).values_list("arsenal", "card", "main", "reserves"))
    cards = cards_by_key(card for _, card, _, _ in rows)
    lines = defaultdict(list)
    for arsenal, card, main, reserves in rows:
        lines[arsenal].append(Line(cards[card], main, reserves))
    return {key: Contents(lines[key]) for key in keys}
