"""No word is swallowed: it has a meaning, is a status that some card gives, or is the card's own name."""

import pytest

from engine.text import compile_card, read_together
from tests.engine.scenario import Duel, action, reaction, ship


@pytest.mark.parametrize(
    "card",
    [
        *(
            action(f"Destroy a ship if it is {word}")
            for word in ("alone", "expensive", "isolated", "Unblocked")
        ),
        action("Destroy a ship that is bigger"),
        action("Destroy a Legendary ship"),
        action("One of your ships becomes bigger"),
        ship("When this ship attacks, draw a card unless it is raining"),
        ship("This ship is cloaked"),
        ship("Huge ships cannot cause tiny ships to lose durability"),
        action(
            "Each player destroys one of their ships\n"
            "Players choose blindfolded in turn order, you choose first"
        ),
    ],
    ids=lambda card: card.text,
)
def test_an_unknown_word_is_not_taken_for_a_status(card):
    assert compile_card(read_together([card])[0]).unsimulated


def test_a_status_exists_where_a_card_of_the_same_file_gives_it():
    asker, giver = action("Destroy a gilded ship"), ship("This ship is gilded")

    assert compile_card(asker).unsimulated
    assert not any(compile_card(card).unsimulated for card in read_together([asker, giver]))


def test_a_card_may_name_itself():
    duel = Duel()
    duel.me.has(ship("When Ember Kite attacks, Ember Kite's owner draws a card", name="Ember Kite"))
    duel.me.attacks()

    assert len(duel.me.hand) == 1
    assert compile_card(ship("When Ember Kite attacks, draw a card", name="Ash Kite")).unsimulated


@pytest.mark.parametrize(
    "text",
    [
        "React to an action\nThe opponent you are reacting to may pay [X]\nIf they do not pay, draw a card",
        "React to an action\nDeny your opponent",
        "React to an action or a reaction\nThe opponent's base loses 2 durability",
    ],
)
def test_a_reaction_that_speaks_of_the_opponent_answers_only_opponents(text):
    duel = Duel()
    answer = duel.me.holds(reaction(text))
    duel.me.plays(action("Draw a card"))
    assert not duel.me.can_play(answer)

    duel.foe.plays(action("Draw a card"))
    assert duel.me.can_play(answer)


def test_a_trigger_that_speaks_of_that_opponent_ignores_your_own_cards():
    duel = Duel()
    duel.me.has(ship("When a ship is deployed, that opponent's base loses 2 durability"))
    duel.me.deploys(ship())

    assert (duel.me.base, duel.foe.base) == (30, 30)
