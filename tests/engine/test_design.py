"""The design check."""

from dataclasses import replace

import pytest

from engine.design import check
from tests.engine.card_tables import starter_cards
from tests.engine.scenario import action, reaction, ship, structure

BROKEN = {
    "randomness": [
        "Roll a six-sided die. A ship loses that much durability",
        "Flip a coin. On heads, destroy a ship",
        "An opponent discards a card at random",
        "Destroy a random enemy ship",
    ],
    "material": [
        "Create two 1/1 Drone ships",
        "Put a charge counter on a structure",
        "Deploy a 2/2 token",
        "Copy the next action you use this turn",
        "Deploy a copy of one of your ships",
        "A ship permanently gains 2 weapons",
        "A ship gets +1 weapons for the rest of the game",
    ],
    "borrowing": [
        "Gain control of an enemy ship until the end of the turn",
        "Steal an enemy structure",
        "Deploy a ship from your hand on an opponent's side of the grid",
        "Move an enemy ship to one of your empty slots",
        "You may deploy a ship from an opponent's scrap pile",
        "Put a card from an opponent's scrap pile into your hand",
    ],
    "tutoring": [
        "Search your arsenal for a ship and add it to your hand",
        "Look through your deck and pick a card",
        "Put a structure of your choice from your arsenal into your hand",
    ],
    "targeted_discard": [
        "Look at an opponent's hand and choose a card. They discard it",
        "An opponent reveals their hand. You choose a card from it. They discard that card",
        "An opponent discards a card of your choosing",
        "Choose a card in an opponent's hand and send it to their scrap pile",
    ],
    "undoes_removal": [
        "Return a card that was removed from the game to your hand",
        "Put one of your removed cards on top of your arsenal",
        "Remove a ship from the game until your next turn",
    ],
    "alternate_win": [
        "If you have four structures, you win the game",
        "An opponent of your choosing loses the game",
    ],
}
ALLOWED = [
    "Shuffle your arsenal, then draw a card from your arsenal",
    "Counter that action",
    "Steal 2 resources from an opponent",
    "Destroy a ship you control",
    "Return an enemy ship to its owner's hand",
    "Move an enemy ship to an empty slot",
    "Look at the top 3 cards of your arsenal and put one of them into your hand",
    "Each opponent discards a card of their choosing",
    "Look at an opponent's hand",
    "Remove a ship from the game",
    "Return a card from your scrap pile to your hand",
    "If you have not won the game by the end of your next turn, you lose the game",
    "If you do not win the game this turn, you lose the game",
    "A ship has 2 extra weapons until the end of the turn",
    "Predict (no dice are needed)\n<i>Never leave it to a coin toss.</i>",
]


def codes(card, *others):
    return [remark.code for remark in check(card, others)]


@pytest.mark.parametrize(("code", "text"), [(code, text) for code in BROKEN for text in BROKEN[code]])
def test_a_broken_restriction_is_named_though_the_text_is_not_simulated(code, text):
    assert codes(action(text, cost="XXXX")) == [code]


@pytest.mark.parametrize("text", ALLOWED)
def test_what_only_resembles_one_is_let_be(text):
    assert codes(action(text, cost="XXXX")) == []


def test_a_keyword_is_judged_by_its_reminder_text():
    assert codes(replace(ship("Gamble 2"), glossary=(("Gamble N", "Roll N dice"),))) == ["randomness"]


@pytest.mark.parametrize(
    ("card", "warned"),
    [
        (action("Draw a card", cost="X"), True),
        (action("Draw 2 cards", cost="XXX"), False),
        (action("An opponent draws a card", cost="X"), False),
        (reaction("React to an opponent choosing to draw a second card\nThat draw fails"), False),
        (ship("When you deploy this ship, draw a card", cost="T"), True),
        (structure("Action Pay [X][X][X] then draw a card", cost="X"), False),
    ],
)
def test_a_cheap_card_that_replaces_itself_is_warned_of(card, warned):
    assert ("cheap_draw" in codes(card)) == warned


@pytest.mark.parametrize(
    ("changes", "obsolete"),
    [
        ({}, False),
        ({"weapons": 3}, True),
        ({"cost": "T"}, True),
        ({"cost": "TX"}, True),
        ({"cost": "P"}, False),
        ({"income": "T"}, True),
        ({"income": ""}, False),
        ({"weapons": 9, "durability": 4}, False),
        ({"text": "Plating 1"}, True),
        ({"text": "Slow\nPlating 2"}, True),
        ({"text": "Slow", "weapons": 3}, False),
        ({"text": "Slow, Plating 1\nAction Pay [T] then predict"}, True),
        ({"text": "Slow, Plating 1\nAt the end of your turn, discard a card", "weapons": 9}, False),
    ],
)
def test_a_card_that_is_better_in_some_way_and_worse_in_none_makes_another_obsolete(changes, obsolete):
    old = ship("Slow, Plating 1", name="Old Skiff", cost="TT", income="X", weapons=2, durability=5)

    remarks = check(replace(old, name="New Skiff", **changes), [old])

    assert [remark.message for remark in remarks] == ["It makes Old Skiff obsolete."] * obsolete


def test_more_of_the_same_effect_is_better():
    shots = [action(f"An enemy ship of your choosing loses {n} durability", name=f"Shot {n}") for n in (3, 4)]

    assert [codes(shot, *shots) for shot in shots] == [[], ["power_creep"]]


def test_the_starter_set_breaks_no_restriction():
    assert {code for card in starter_cards().values() for code in codes(card)} <= {"cheap_draw"}
