from dataclasses import replace
from random import Random

import pytest

from engine.text import compile_card, read_back
from engine.text.render.card import reads_back_exactly
from engine.text.render.sameness import essence
from engine.text.render.writer import WORDINGS
from engine.text.suggest import suggestions
from tests.engine.game.test_soundness import vocabulary
from tests.engine.scenario import action, reaction, ship

TRIGGERS = [
    "When this ship attacks",
    "At the start of your turn",
    "When an opponent deploys a ship",
    "Reaction React to one of your structures being destroyed",
    "Action Once per turn",
]
FRAMES = [
    "{}",
    "you may pay [T] to have {}",
    "if you have no structures, {}",
    "at the end of this turn, {}",
    "{}, then draw a card",
]
SUBJECTS = [
    "this ship",
    "an enemy ship",
    "each Terran ship",
    "up to two of your ships",
    "the enemy ship facing this ship",
]
PREDICATES = [
    "loses 2 durability for each card in your hand",
    "regains half of its missing durability, rounded up",
    "is destroyed",
    "gains 2 weapons and Plating 1 until your next turn",
    "cannot be moved or replaced this turn",
    "loses all its text until the end of your next turn",
]


def test_parts_combined_at_random_compile_and_read_back_exactly():
    random = Random(1)
    for _ in range(80):
        clause = f"{random.choice(SUBJECTS)} {random.choice(PREDICATES)}"
        card = ship(f"{random.choice(TRIGGERS)}, {random.choice(FRAMES).format(clause)}")

        assert not compile_card(card).unsimulated
        assert reads_back_exactly(card), card.text


def test_cards_that_play_differently_are_not_the_same():
    first, second = (
        action(f"Choose two ships, then {text}")
        for text in ("destroy them", "destroy all ships other than them")
    )

    assert essence(compile_card(first), first.type) != essence(compile_card(second), second.type)


def test_every_node_has_a_wording():
    assert vocabulary() <= WORDINGS.keys()


def test_only_what_is_simulated_is_read_back():
    assert read_back(ship("Slow\nYodels loudly")) == ["Slow"]
    assert read_back(action("Draw a card\nYodel")) == []


@pytest.mark.parametrize(
    ("card", "wording"),
    [
        (action("Destory a ship"), "Destroy a ship"),
        (action("Destroy a ship if it is alone"), "Destroy a ship"),
        (reaction("React to an action\nIt fails miserably"), "It fails"),
        (
            ship("When this ship attacks a ship, it loses 1 durability"),
            "When this ship attacks a ship, that ship loses 1 durability",
        ),
        (action("Zap the enemy ships so all lose 7 durability"), "All enemy ships lose 7 durability"),
    ],
)
def test_a_line_that_is_not_understood_gets_wordings_that_are(card, wording):
    found = suggestions(card, compile_card(card).unsimulated[0])

    assert wording in [each.line for each in found]
    assert not any(compile_card(replace(card, text=each.text)).unsimulated for each in found)


@pytest.mark.parametrize(
    "text",
    [
        "Roll a die, a ship loses that much durability",
        "Flip a coin, if you win, draw a card",
        "Destroy a ship at random",
        "Create a 1/1 drone token",
        "Put a counter on one of your ships",
        "Gain control of an enemy ship",
        "Search your arsenal for a ship and put it in your hand",
    ],
)
def test_what_breaks_the_designers_restrictions_is_refused(text):
    assert compile_card(action(text)).unsimulated


@pytest.mark.parametrize(
    "text",
    [
        "Draw a card, if it is a ship, you may deploy it for free, otherwise draw another",
        "Draw a card, then deploy the drawn ship for free",
        "Draw two cards, then deploy the ships drawn this way for free",
        "Reveal cards from the top of your arsenal until you reveal a ship,"
        " put it in your hand and the others on the bottom",
    ],
)
def test_cards_that_were_just_drawn_or_revealed_read_back(text):
    assert not compile_card(action(text)).unsimulated
    assert reads_back_exactly(action(text))


@pytest.mark.parametrize(
    "card",
    [
        action("Return a ship to its owner's hand\nIt cannot be deployed until your next turn"),
        ship("The first card you play each turn costs [X] less"),
        ship("Your ships in front of a structure have Plating 1"),
        ship("Your structures behind a ship have Plating 1"),
        ship("When an action damages one of your ships, your ships next to it regain 1 durability"),
    ],
)
def test_rules_about_a_named_card_a_first_card_or_a_place_read_back(card):
    assert not compile_card(card).unsimulated
    assert reads_back_exactly(card)


@pytest.mark.parametrize(
    "text",
    [
        "When a ship is sent to its owner's hand, draw a card",
        "When an enemy ship loses durability because of your attack, draw a card",
    ],
)
def test_an_event_reads_back_in_plain_english(text):
    assert read_back(ship(text)) == [text]
