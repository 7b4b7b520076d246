"""Other designers' words for what the grammar has a plainer wording of."""

import pytest

from engine.text import compile_card, read_back
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import action, reaction, ship

SAME = {
    ship: {
        "This ship gains 1 weapon each time it destroys a ship": (
            "When this ship destroys a ship, this ship gains 1 weapon"
        ),
        "Ships damaged by this ship cannot regain durability this turn": (
            "When this ship causes a ship to lose durability, that ship cannot regain durability this turn"
        ),
        "Action Any player may pay [X] to destroy this ship": (
            "Action Any player may use this action, pay [X] then destroy this ship"
        ),
        "Your ships enter the grid with Plating 1": (
            "When one of your ships is deployed, that ship gains Plating 1"
        ),
        "Repairs to your base are doubled": (
            "If your base would regain durability, it regains twice as much instead"
        ),
        "Your second ship each turn costs [X] less": "The second ship you deploy each turn costs [X] less",
        "Recycling a card gives you an extra [P]": "When you recycle a card, gain [P]",
        "Drawing a second card does not prevent you from deploying structures": (
            "You may deploy structures on turns when you drew a second card"
        ),
        "Bombard cannot cause your base to lose durability": "Your base is immune to Bombard",
        "You can only recycle once per turn": "You cannot recycle more than one card each turn",
        "Each turn, prevent the first 2 damage dealt to this ship": (
            "The first 2 durability this ship would lose each turn is prevented"
        ),
        "This ship's Bombard is equal to its cost": "This ship has Bombard equal to its cost",
    },
    action: {
        "Each opponent's next ship costs [X] more": (
            "For each opponent, the next ship that opponent deploys costs [X] more"
        ),
        "Choose an opponent\nThey can deploy only one ship during their next turn": (
            "Choose an opponent\nDuring their next turn, they cannot deploy more than one ship per turn"
        ),
        "An opponent chooses: their base loses 4 durability, or you draw two cards": (
            "An opponent chooses one: their base loses 4 durability, or you draw two cards"
        ),
    },
    reaction: {
        "React to an enemy ship destroying a structure\nDestroy the ship that did it": (
            "React to an enemy ship destroying a structure\nDestroy that ship"
        ),
    },
}


@pytest.mark.parametrize(
    ("kind", "text", "plain"), [(kind, *pair) for kind, pairs in SAME.items() for pair in pairs.items()]
)
def test_a_turn_of_phrase_is_played_as_its_plain_wording(kind, text, plain):
    assert not compile_card(kind(text)).unsimulated
    assert read_back(kind(text)) == read_back(kind(plain))
    assert reads_back_exactly(kind(text))


def test_the_card_that_a_reveal_stops_at_reads_back():
    card = action(
        "Reveal cards from the top of your arsenal until you reveal a ship,"
        " put it in your hand and the others on the bottom"
    )
    assert not compile_card(card).unsimulated
    assert reads_back_exactly(card)
