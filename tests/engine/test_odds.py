from collections import Counter
from fractions import Fraction
from itertools import permutations, product

import pytest

from engine.cards import Card, CardType
from engine.game.rules import Rules
from engine.odds import chance_to_see

SKIFF = Card("Skiff", CardType.SHIP, income="T")
DERRICK = Card("Derrick", CardType.STRUCTURE, income="T")
CRUISER = Card("Cruiser", CardType.SHIP, cost="TT", income="T")
VOLLEY = Card("Volley", CardType.ACTION)


def by_trying_every_shuffle(arsenal, wanted, hand, draws, at_least):
    shuffles = set(permutations(Counter(arsenal).elements()))
    kept = [order for order in shuffles if any(card.is_opener for card in order[:hand])] or shuffles
    hits = sum(sum(card in wanted for card in order[: hand + draws]) >= at_least for order in kept)
    return Fraction(hits, len(kept))


@pytest.mark.parametrize(
    "arsenal",
    [
        {SKIFF: 1, DERRICK: 1, CRUISER: 2, VOLLEY: 2},
        {CRUISER: 2, VOLLEY: 3},
        {SKIFF: 3, DERRICK: 1, CRUISER: 1},
        {SKIFF: 1},
    ],
)
@pytest.mark.parametrize("wanted", [{SKIFF}, {CRUISER}, {SKIFF, CRUISER}])
def test_the_odds_equal_a_count_of_every_shuffle(arsenal, wanted):
    for draws, at_least in product((0, 1, 9), (1, 2, 3)):
        odds = chance_to_see(arsenal, wanted, Rules(hand_size=2), draws=draws, at_least=at_least)
        assert odds == by_trying_every_shuffle(arsenal, wanted, 2, draws, at_least)


def test_the_only_opener_is_in_every_opening_hand_unless_redrawing_is_off():
    arsenal = {SKIFF: 1, CRUISER: 29}

    assert chance_to_see(arsenal, {SKIFF}, Rules(), draws=0) == 1
    assert chance_to_see(arsenal, {SKIFF}, Rules(redraw_without_opener=False), draws=0) == Fraction(6, 30)


def test_nothing_is_drawn_from_an_empty_arsenal():
    assert chance_to_see({}, {SKIFF}, Rules(), draws=3) == 0
