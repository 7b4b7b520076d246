"""Sample hands and tables of odds."""

from collections.abc import Collection
from dataclasses import dataclass
from random import Random

from django.utils.translation import (
    gettext,
)

from cards.arsenals.contents import Contents
from cards.catalog.models import Revision
from engine.cards import Card, CardType
from engine.formats import Counts
from engine.game.flow.opening import shuffled
from engine.game.rules import Rules
from engine.odds import chance_to_see
from engine.resources import LETTERS
from engine.terms import resource_name, type_in_plural

TURNS = 10


def sample_draws(
    contents: Contents, rules: Rules, seed: int, turns: int
) -> tuple[list[Revision], list[Revision]]:
    """An opening hand, and the card drawn on each of the first turns."""
    revisions = {card.revision_id: card.revision for card in contents.cards}
    deck = contents.deck()
    order = [revisions[deck[place].key] for place in shuffled(deck, rules, Random(seed))]
    return order[: rules.hand_size], order[rules.hand_size :][:turns]


def ready_groups(cards: Counts) -> dict[str, list[Card]]:
    """The groups that players most often want odds for, where the arsenal has any."""
    groups = {gettext("Free cards with income"): [card for card in cards if card.is_opener]}
    groups |= {type_in_plural(kind): [card for card in cards if card.type is kind] for kind in CardType}
    for letter in LETTERS:
        groups[gettext("Sources of {name}").format(name=resource_name(letter))] = [
            card for card in cards if letter in card.income
        ]
    return {name: members for name, members in groups.items() if members}


@dataclass(frozen=True, slots=True)
class TurnOdds:
    turn: int
    """Turn 0 is the opening hand."""
    percent: float
    with_second_draws: float


def odds_by_turn(cards: Counts, wanted: Collection[Card], at_least: int, rules: Rules) -> list[TurnOdds]:
    def percent(draws: int) -> float:
        chance = chance_to_see(cards, wanted, rules, draws=draws, at_least=at_least)
        # Rounding must not turn a near thing into a certainty or an impossibility.
        return float(100 * chance) if chance in (0, 1) else min(max(float(100 * chance), 0.1), 99.9)

    return [TurnOdds(turn, percent(turn), percent(2 * turn)) for turn in range(TURNS + 1)]
