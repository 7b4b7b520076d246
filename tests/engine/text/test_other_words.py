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
        "Opponents lose 1 durability whenever they recycle a card": (
            "When an opponent recycles a card, their base loses 1 durability"
        ),
        "Each of your ships has Plating 1 as long as it is undamaged": "Your undamaged ships have Plating 1",
        "This ship only attacks if you pay [X]": "This ship cannot attack unless you pay [X]",
        "You draw no card at the start of your turn": "Skip your draw each turn",
        "When this ship is destroyed by an attack, destroy the attacker": (
            "When this ship is destroyed by an attack, destroy the culprit"
        ),
        "The first time each opponent deploys a ship each turn, draw a card": (
            "When an opponent deploys their first ship each turn, draw a card"
        ),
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
        "Destroy all ships except Organic ones": "Destroy all non-Organic ships",
        "Each player may deploy a ship from their hand for free": (
            "For each player, that player may deploy a ship from their hand for free"
        ),
        "Two different ships lose 3 durability": "Two ships lose 3 durability",
        "The ship with the most durability loses half of it, rounded up": (
            "The ship with the most durability loses half of its durability, rounded up"
        ),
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
