"""Exact odds of drawing cards, given that an opening hand is redrawn until it holds an opener."""

from collections.abc import Collection, Mapping
from fractions import Fraction
from math import comb

from engine.cards import Card
from engine.game.rules import Rules


def chance_to_see(
    arsenal: Mapping[Card, int], wanted: Collection[Card], rules: Rules, *, draws: int, at_least: int = 1
) -> Fraction:
    """The chance that an opening hand and the next `draws` cards hold `at_least` of the wanted cards."""
    size = sum(arsenal.values())
    hand = min(rules.hand_size, size)
    draws = min(draws, size - hand)
    hits = sum(copies for card, copies in arsenal.items() if card in wanted)
    in_any_shuffle = _at_least(at_least, hits, size, hand + draws)
    others = sum(copies for card, copies in arsenal.items() if not card.is_opener)
    kept = _at_least(1, size - others, size, hand)
    if not (kept and rules.redraw_without_opener):
        return in_any_shuffle

    # Take away the shuffles that are redrawn: those whose hand comes wholly from the other cards.
    other_hits = sum(copies for card, copies in arsenal.items() if card in wanted and not card.is_opener)
    in_redrawn_shuffles = sum(
        Fraction(comb(other_hits, held) * comb(others - other_hits, hand - held), comb(size, hand))
        * _at_least(at_least - held, hits - held, size - hand, draws)
        for held in range(min(hand, other_hits) + 1)
        if hand - held <= others - other_hits
    )
    return (in_any_shuffle - in_redrawn_shuffles) / kept


def _at_least(needed: int, hits: int, size: int, drawn: int) -> Fraction:
    """The upper tail of the hypergeometric distribution."""
    too_few = sum(comb(hits, n) * comb(size - hits, drawn - n) for n in range(min(needed, drawn + 1)))
    return 1 - Fraction(too_few, comb(size, drawn))
