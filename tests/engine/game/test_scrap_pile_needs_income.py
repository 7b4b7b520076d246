"""A destroyed card without income goes under its arsenal, so text about the scrap pile passes it by."""

import pytest

from engine.game.model.blueprint import Pile
from tests.engine.scenario import Duel, action, reaction, ship, structure

DUMP = structure("Cards that would go to an opponent's scrap pile are removed from the game instead")


@pytest.mark.parametrize(("income", "pile"), [("T", Pile.REMOVED), ("", Pile.ARSENAL)])
def test_only_a_destroyed_card_with_income_is_turned_away_from_the_scrap_pile(income, pile):
    duel = Duel()
    duel.me.has(DUMP)
    victim = duel.foe.has(ship(income=income))
    duel.me.plays(action("Destroy all ships"))
    assert victim.pile is pile


def test_a_card_without_income_that_an_effect_sends_there_still_counts_as_sent():
    duel = Duel()
    duel.me.has(DUMP)
    victim = duel.foe.has(ship())
    duel.me.plays(action("Send an enemy ship to its owner's scrap pile"), victim)
    assert victim.pile is Pile.REMOVED


@pytest.mark.parametrize(
    "text",
    [
        "Get that ship back from your scrap pile and keep it in your hand",
        "Return that ship from your scrap pile to your hand",
        "Return that ship in your scrap pile to your hand",
        "Return it from your scrap pile to your hand",
    ],
)
@pytest.mark.parametrize(("income", "pile"), [("T", Pile.HAND), ("", Pile.ARSENAL)])
def test_only_a_destroyed_card_with_income_comes_back_from_the_scrap_pile(text, income, pile):
    duel = Duel()
    tow = duel.foe.holds(reaction(f"React to one of your ships being destroyed\n{text}\nDraw a card"))
    victim = duel.foe.has(ship(income=income))
    duel.me.plays(action("Destroy all ships"))
    duel.foe.reacts(tow)
    assert victim.pile is pile
