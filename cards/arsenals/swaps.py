"""The difference between two lists, as the cards to swap."""

from dataclasses import dataclass

from cards.arsenals.contents import Contents
from cards.catalog.models import Card


@dataclass(frozen=True, slots=True)
class Swaps:
    section: str
    take_out: list[tuple[Card, int]]
    put_in: list[tuple[Card, int]]

    @property
    def taken_out(self) -> int:
        return sum(count for _, count in self.take_out)

    @property
    def added(self) -> int:
        return sum(count for _, count in self.put_in)


def swaps_in(delta: Contents) -> list[Swaps]:
    """For the main arsenal and the reserves, where they differ."""
    sections = {
        "Main": [(line.card, line.main) for line in delta],
        "Reserves": [(line.card, line.reserves) for line in delta],
    }
    return [
        Swaps(
            section, [(card, -n) for card, n in counts if n < 0], [(card, n) for card, n in counts if n > 0]
        )
        for section, counts in sections.items()
        if any(n for _, n in counts)
    ]


def in_words(delta: Contents) -> str:
    """One edit, for the line that confirms it."""
    if len(delta) != 1:
        return f"Changed {len(delta)} cards" if delta else "Nothing changed"
    (line,) = delta
    name = line.card.name
    if line.main == -line.reserves:
        return f"Moved {name} to the {'main arsenal' if line.main > 0 else 'reserves'}"
    if line.main and line.reserves:
        return f"Changed {name}"
    count = line.main or line.reserves
    where = "" if line.main else " to the reserves" if count > 0 else " from the reserves"
    return f"{'Added' if count > 0 else 'Removed'} {abs(count)} × {name}{where}"
