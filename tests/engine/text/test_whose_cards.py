"""Cards have one owner: text that names two is refused, and a reading says plainly whose they are."""

import pytest

from engine.text import compile_card, read_back
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import Duel, action, ship, structure


@pytest.mark.parametrize(
    ("text", "fitting", "clashing"),
    [
        ("If an opponent has 3 or more cards in {} scrap pile, draw a card", "their", "your"),
        ("If an opponent has at least 3 cards in {} arsenal, draw a card", "their", "your"),
        ("If you have at least 3 cards in {} arsenal, draw a card", "your", "their"),
        ("If you have the most cards in {} scrap pile, draw a card", "your", "their"),
        ("The opponent with the most cards in {} hand draws a card", "their", "your"),
        ("Choose an opponent\nIf they have 3 or more cards in {} scrap pile, draw a card", "their", "your"),
        ("Choose an opponent\nIf they have more cards in {} hand than you, draw a card", "their", "your"),
        ("Choose an opponent\nIf you have more cards in {} arsenal than they do, predict", "your", "their"),
        ("Draw as many cards as you have cards in {} scrap pile", "your", "their"),
        ("If you have a ship in {} scrap pile, draw a card", "your", "an opponent's"),
        ("If you control at least 2 {} ships, draw a card", "Terran", "enemy"),
        ("If your scrap pile has at least 2 {} ships, draw a card", "Terran", "enemy"),
        ("If your hand has at least 2 {}, draw a card", "cards", "cards in your scrap pile"),
        ("Destroy all {} ships you control", "Terran", "enemy"),
    ],
)
def test_a_second_owner_or_pile_is_refused(text, fitting, clashing):
    card = action(text.format(fitting))

    assert not compile_card(card).unsimulated
    assert reads_back_exactly(card)
    assert compile_card(action(text.format(clashing))).unsimulated


@pytest.mark.parametrize(
    ("text", "reading"),
    [
        (
            "Each opponent facing you plays with their hand revealed",
            "Cards in the hands of all opponents facing you are revealed",
        ),
        (
            "Each opponent facing you plays with the top card of their arsenal revealed",
            "The top card of the arsenals of all opponents facing you is revealed",
        ),
    ],
)
def test_the_pile_of_a_described_player_is_written_with_of(text, reading):
    assert read_back(structure(text)) == [reading]
    assert reads_back_exactly(structure(text))


def test_the_hands_of_some_players_are_theirs_alone():
    duel = Duel()
    duel.me.holds(ship())
    duel.foe.holds(ship())
    duel.foe.holds(ship())
    duel.me.plays(
        action("Your base loses 1 durability for each card in the hands of all opponents facing you")
    )
    assert duel.me.base == 28


@pytest.mark.parametrize("players", ["each opponent facing you", "every player", "each of your opponents"])
def test_a_cost_for_each_player_is_refused_where_they_could_be_those_who_pay(players):
    assert compile_card(structure(f"Actions cost [X] more for {players}")).unsimulated
    assert compile_card(structure(f"Enemy actions cost [X] more for {players}")).unsimulated
    assert not compile_card(structure(f"Your actions cost [X] more for {players}")).unsimulated
