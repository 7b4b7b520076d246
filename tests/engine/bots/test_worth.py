from dataclasses import replace

import pytest

from engine.bots.trial.lessons import card_value, needs_opponent
from engine.game.model.blueprint import blueprint_of
from tests.engine.card_tables import phrasebook
from tests.engine.scenario import action, reaction, ship, structure

PLAIN = ship(weapons=3, durability=9, cost="T", income="T")


def test_a_cards_name_plays_no_part():
    for card in phrasebook().values():
        assert card_value(replace(card, name="Another")) == card_value(card)


@pytest.mark.parametrize(
    "change",
    [
        {"weapons": 4},
        {"durability": 11},
        {"income": "TT"},
        {"cost": ""},
        {"text": "Plating 1"},
        {"text": "When you deploy this ship, draw a card"},
        {"text": "At the start of each of your turns, all enemy ships lose 1 durability each"},
    ],
)
def test_an_advantage_raises_a_cards_value(change):
    assert card_value(replace(PLAIN, **change)) > card_value(PLAIN)


@pytest.mark.parametrize(
    "text",
    [
        "Slow",
        "At the start of each of your turns, your base loses 2 durability",
        "When you deploy this ship, destroy another of your ships or this ship fails to deploy",
        "If this ship is replaced or destroyed, you lose the game",
    ],
)
def test_a_drawback_lowers_a_cards_value(text):
    assert card_value(replace(PLAIN, text=text)) < card_value(PLAIN)


def test_text_that_is_not_simulated_counts_for_nothing():
    assert card_value(replace(PLAIN, text="Sing a shanty")) == card_value(PLAIN)
    assert card_value(action("Sing a shanty")) == 0


@pytest.mark.parametrize(
    ("card", "needs"),
    [
        (action("A ship of your choosing loses 6 durability"), True),
        (action("Destroy all ships"), True),
        (action("One of your ships regains 6 durability"), True),
        (reaction("React to an action\nThe action fails"), True),
        (structure("Weaken 2"), True),
        (structure("Weaken 2", income="I"), False),
        (action("An enemy base of your choosing loses 5 durability"), False),
        (action("Draw two cards"), False),
        (action("Sing a shanty"), False),
        (PLAIN, False),
    ],
)
def test_a_card_needs_an_opponent_if_it_is_of_no_use_against_a_goldfish(card, needs):
    assert needs_opponent(blueprint_of(card)) is needs
