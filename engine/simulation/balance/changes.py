"""The changes of cost or stats that might bring a card into range."""

from dataclasses import replace
from typing import NamedTuple

from engine.cards import Card, CardType

# Each with the size of change that a player would feel it as.
_STEPS = {
    "cost": {1: 1.0, 2: 2.0, 3: 3.0, 4: 4.0, 6: 6.0},
    "weapons": {1: 0.9, 2: 1.8, 4: 3.6, 6: 5.4},
    "durability": {2: 0.8, 5: 2.1, 10: 4.2},
}


class Change(NamedTuple):
    field: str
    value: str | int

    def applied(self, card: Card) -> Card:
        return replace(card, **{self.field: self.value})  # type: ignore[arg-type]


def ladder(card: Card, stronger: bool) -> list[Change]:
    """The smallest first."""
    steps = sorted((size, field, step) for field, sizes in _STEPS.items() for step, size in sizes.items())
    changes = (_change(card, field, step if stronger else -step) for _, field, step in steps)
    return list(dict.fromkeys(c for c in changes if c and c.value != getattr(card, c.field)))


def _change(card: Card, field: str, better_by: int) -> Change | None:
    if field == "cost" and better_by > 0:
        return Change(field, card.cost[: max(len(card.cost) - better_by, 0)])
    if field == "cost":
        return Change(field, (card.cost[:1] or card.faction.letter) * -better_by + card.cost)
    if field == "weapons":
        return Change(field, max(card.weapons + better_by, 0)) if card.type is CardType.SHIP else None
    return Change(field, max(card.durability + better_by, 1)) if card.durability else None
