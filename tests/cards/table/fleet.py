"""An arsenal that, played at random, raises every kind of question."""

from functools import partial

from engine.game.model.decisions import DeployCard, Pass, RecycleCard, SecondDraw
from tests.cards.catalog import making
from tests.cards.catalog.making import own_release
from tests.cards.table import seating

SHIPS = {
    "Seer": "When you deploy this ship, predict",
    "Trader": "When you deploy this ship, choose any resource and add it to your available resources",
    "Gambler": "At the start of your turn, you may draw a card\nAt the start of your turn, predict",
    "Miser": "When you deploy this ship, divide 2 durability loss among all bases",
    "Dancer": "When you deploy this ship, move this ship to an empty slot",
    "Envoy": "When you deploy this ship, either draw a card or your base regains 2 durability",
}
WEIGHTS = {Pass: 1, SecondDraw: 1, RecycleCard: 0.1, DeployCard: 2}
"""So that scrap piles and boards fill up, which the rarer questions need."""


def fleet(owner=None):
    place_in = {"in_release": own_release(owner)} if owner else {}
    card, action = partial(making.card, **place_in), partial(seating.action, **place_in)
    ships = [
        card(name, income="TIOP"[place % 4], weapons=3, durability=3, text=text)
        for place, (name, text) in enumerate(SHIPS.items())
    ]
    others = [
        card("Barge", cost="XX", income="X"),
        card("Tug", cost="X", income="T"),
        action("Zap", "A ship of your choosing loses 3 durability", cost="X"),
        action("Veto", "React to an action\nThe action fails", type="reaction"),
        action("Jettison", "Send the top 3 cards of your arsenal to your scrap pile"),
        action("Salvage", "Return a card from your scrap pile to your hand"),
    ]
    assert not [line for each in ships + others for line in each.revision.unsimulated]
    return (ships + others) * 2
