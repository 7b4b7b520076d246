"""Arsenals made by chance, yet sensible enough to play: one or two factions, and enough free income."""

from collections.abc import Mapping
from itertools import accumulate
from random import Random
from typing import NamedTuple

from engine.cards import Card, CardType
from engine.formats import Format
from engine.resources import CREDITS, LETTERS

SIZE = Format.PREPARED.minimum
OPENERS = 11
SECOND_FACTION = 0.2
"""How often an arsenal has one."""
_NEUTRAL_WEIGHT = 0.4
"""Any arsenal can play these, so they would otherwise crowd out its own cards."""
_SHIPS_TO_OTHERS = 2
_FACTION_LETTERS = LETTERS.replace(CREDITS, "")


class Varied(NamedTuple):
    leaning: str
    """The faction resources that it earns and spends."""
    cards: list[Card]


def with_enough_ships(copies: Mapping[Card, int]) -> dict[Card, float]:
    """Weights under which an arsenal has as many ships as a player's. With fewer, any ship looks strong."""
    ships = sum(count for card, count in copies.items() if card.type is CardType.SHIP)
    others = sum(copies.values()) - ships
    more = max(_SHIPS_TO_OTHERS * others / ships, 1) if ships else 1
    return {card: count * (more if card.type is CardType.SHIP else 1) for card, count in copies.items()}


def home_of(card: Card) -> frozenset[str]:
    """The resources that an arsenal must lean to for this card to be at home in it."""
    return frozenset(card.cost.replace(CREDITS, "") or card.income[:1]) - {CREDITS}


class Variety:
    def __init__(self, weights: Mapping[Card, float]) -> None:
        """How likely each card is to be taken. Copies are not limited, so that no card crowds out another."""
        self._weights = weights
        self._cards = list(weights)
        self._anchors = list(accumulate(weights.values()))
        self._supplies: dict[str, list[tuple[list[Card], list[float]]]] = {}

    def arsenal(self, random: Random, anchor: Card | None = None) -> Varied:
        """In the factions of `anchor`, or of a card picked by chance."""
        anchor = anchor or random.choices(self._cards, cum_weights=self._anchors)[0]
        letters = set(home_of(anchor)) or {random.choice(_FACTION_LETTERS)}
        if len(letters) == 1 and random.random() < SECOND_FACTION:
            letters.add(random.choice(_FACTION_LETTERS))
        leaning = "".join(sorted(letters))
        supplies = self._supplies.get(leaning) or self._supplies.setdefault(leaning, self._supply(leaning))
        counts = (OPENERS, SIZE - OPENERS) if len(supplies) == 2 else (SIZE,)
        cards: list[Card] = []
        for (choices, weights), count in zip(supplies, counts, strict=True):
            cards += random.choices(choices, cum_weights=weights, k=count)
        return Varied(leaning, cards)

    def other_than(self, card: Card, leaning: str, random: Random) -> Card:
        """What chance might have put in the place of this card, in an arsenal that it has made."""
        others = [other for cards, _ in self._supplies[leaning] for other in cards if other is not card]
        alike = [other for other in others if other.is_opener is card.is_opener] or others
        return random.choices(alike, [*map(self._weight, alike)])[0]

    def _supply(self, leaning: str) -> list[tuple[list[Card], list[float]]]:
        """The openers and the other cards, where there are any, each with running weights."""
        at_home = [card for card in self._cards if home_of(card) <= set(leaning)] or self._cards
        kinds = ([card for card in at_home if card.is_opener is opens] for opens in (True, False))
        return [(cards, list(accumulate(map(self._weight, cards)))) for cards in kinds if cards]

    def _weight(self, card: Card) -> float:
        return self._weights[card] * (1 if home_of(card) else _NEUTRAL_WEIGHT)
