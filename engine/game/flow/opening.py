"""The shuffle that a game starts from."""

from collections.abc import Sequence
from itertools import repeat, starmap
from random import Random

from engine.cards import Card
from engine.game.rules import Rules


def by_lot(places: int, random: Random) -> list[int]:
    """Each place draws its own lot, so a swapped card lies where its predecessor would have."""
    lots = [*starmap(random.random, repeat((), places))]
    return sorted(range(places), key=lots.__getitem__)


def shuffled(cards: Sequence[Card], rules: Rules, random: Random) -> list[int]:
    """The places of `cards` in the order in which they are drawn, the opening hand first."""
    while True:
        order = by_lot(len(cards), random)
        for place in order[: rules.hand_size]:
            if cards[place].is_opener:
                return order
        if not (rules.redraw_without_opener and any(card.is_opener for card in cards)):
            return order
