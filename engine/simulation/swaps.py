"""The legal swaps that a search may choose from."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.building.completing import room_in
from engine.building.strengths import UNRATED, Leaning, Strengths, belongs
from engine.cards import Card
from engine.formats import Format
from engine.resources import CREDITS, shortfall
from engine.text import compile_card

MOST_CANDIDATES = 48


class Swap(NamedTuple):
    """Card names, one per copy."""

    out: Sequence[str]
    into: Sequence[str]


def candidates(
    arsenal: Sequence[Card],
    spare: Mapping[Card, int],
    format: Format,
    strengths: Strengths = UNRATED,
    leaning: Leaning = frozenset(),
) -> dict[Card, int]:
    """The most promising of the `spare` cards, each with the number of copies that could legally be added.

    A `leaning` keeps them to those factions.
    """
    income, room = _reachable_income(arsenal), room_in(arsenal, spare, format)
    usable = [card for card in room if _fit(card, income) and (not leaning or belongs(card, leaning))]
    usable = [card for card in usable if not compile_card(card).unsimulated]
    usable.sort(key=lambda card: (-round(_fit(card, income), 1), -strengths.worth(card), card.name))
    return {card: room[card] for card in usable[:MOST_CANDIDATES]}


def _reachable_income(arsenal: Sequence[Card]) -> str:
    """Income counts only on cards that other income, starting with the free cards', could pay for."""
    income = ""
    while True:
        reached = "".join(card.income for card in arsenal if not shortfall(card.cost, income))
        if reached == income:
            return income
        income = reached


def _fit(card: Card, income: str) -> float:
    """From 0, for a card that the arsenal cannot pay for, to 1 for one in a faction that it leans on."""
    letters = set(card.cost or card.income) - {CREDITS}
    return min((min(3 * income.count(letter) / (len(income) or 1), 1) for letter in letters), default=1)


def swapped(arsenal: Sequence[Card], swap: Swap, arrivals: Mapping[str, Card]) -> tuple[Card, ...]:
    """Each new card takes the place of an old one, and so its place in every shuffle."""
    cards = list(arsenal)
    for old, new in zip(swap.out, swap.into, strict=True):
        cards[[card.name for card in cards].index(old)] = arrivals[new]
    return tuple(cards)
