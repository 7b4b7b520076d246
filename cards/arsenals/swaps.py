"""The difference between two lists, as the cards to swap."""

from dataclasses import dataclass

from django.utils.translation import (
    gettext,
)

from cards.arsenals.contents import Contents
from cards.catalog.models import Card


@dataclass(frozen=True, slots=True)
class Swaps:
    is_reserves: bool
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
        False: [(line.card, line.main) for line in delta.in_shown_order],
        True: [(line.card, line.reserves) for line in delta.in_shown_order],
    }
    return [
        Swaps(
            is_reserves,
            [(card, -n) for card, n in counts if n < 0],
            [(card, n) for card, n in counts if n > 0],
        )
        for is_reserves, counts in sections.items()
        if any(n for _, n in counts)
    ]


def in_words(delta: Contents) -> str:
    """One edit, for the line that confirms it."""
    if len(delta) != 1:
        return (
            gettext("Changed {count} cards").format(count=len(delta)) if delta else gettext("Nothing changed")
        )
    (line,) = delta
    count = line.main or line.reserves
    if line.main == -line.reserves:
        message = (
            gettext("Moved {name} to the main arsenal")
            if line.main > 0
            else gettext("Moved {name} to the reserves")
        )
    elif line.main and line.reserves:
        message = gettext("Changed {name}")
    elif line.main:
        message = gettext("Added {count} × {name}") if count > 0 else gettext("Removed {count} × {name}")
    elif count > 0:
        message = gettext("Added {count} × {name} to the reserves")
    else:
        message = gettext("Removed {count} × {name} from the reserves")
    return message.format(name=line.card.shown_name, count=abs(count))
