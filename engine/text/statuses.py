"""A status is a word with no meaning of its own, so only the cards around it can make a word one."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from engine.cards import Card
from engine.text.compiler import status_words


def shared_statuses(cards: Iterable[Card]) -> frozenset[str]:
    """The words that one of these cards gives, and one asks about."""
    words = [status_words(card) for card in cards]
    return frozenset().union(*(each.given for each in words)) & frozenset().union(
        *(each.asked for each in words)
    )


def possible_statuses(card: Card) -> frozenset[str]:
    """The words of a card that other cards could make statuses. Most cards have none."""
    words = status_words(card)
    return words.given | words.asked


def read_together(cards: Sequence[Card], known: frozenset[str] = frozenset()) -> list[Card]:
    """The cards of one file, each knowing the statuses that it shares with the others."""
    known |= shared_statuses(cards)
    return [replace(card, statuses=card.statuses | (known & possible_statuses(card))) for card in cards]
