"""The shuffle that a game starts from."""

from collections.abc import Sequence
from itertools import repeat, starmap
from random import Random

from engine.cards import Card
from engine.game.rules import Rules


def shuffled(cards: Sequence[Card], rules: Rules, random: Random) -> list[int]:
    """The places of `cards` in the order in which they are drawn, the opening hand first.

    Each place draws its own lot, so a swapped card lies where its predecessor would have.
    """
    while True:
        lots = [*starmap(random.random, repeat((), len(cards)))]
        order = sorted(range(len(cards)), key=lots.__getitem__)
        for place in order[: rules.hand_size]:
            if cards[place].is_opener:
                return order
        if not (rules.redraw_without_opener and any(card.is_opener for card in cards)):
            return order
