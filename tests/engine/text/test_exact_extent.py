"""A text allows, protects and answers no more and no less than it says."""

import pytest

from engine.game.model.blueprint import Pile
from engine.text import compile_card
from tests.engine.scenario import Duel, action, reaction, ship


@pytest.mark.parametrize(("answers", "taken"), [((False,), ""), ((True, False), "T"), ((True, True), "TT")])
def test_whoever_steals_up_to_a_number_may_stop_short(answers, taken):
    duel = Duel()
    duel.foe.resources = "TTT"
    duel.me.plays(action("Take up to 2 resources from an opponent of your choosing"), *answers)
    assert (duel.me.resources, len(duel.foe.resources)) == (taken, 3 - len(taken))


def test_a_ship_that_cannot_fail_to_deploy_arrives():
    duel = Duel()
    denial = duel.foe.holds(reaction("React to a ship being deployed\nIt fails to deploy\nDraw a card"))
    mine = duel.me.deploys(ship("This ship cannot fail to deploy"))
    duel.foe.reacts(denial)
    assert mine.pile is Pile.GRID


def test_the_ability_of_a_ship_that_cannot_fail_to_deploy_can_fail():
    duel = Duel()
    mine = duel.me.has(ship("This ship cannot fail to deploy\nAction Draw a card"))
    counter = duel.foe.holds(reaction("React to an action\nIt fails"))
    duel.me.uses(mine)
    duel.foe.reacts(counter)
    assert duel.me.hand == []


@pytest.mark.parametrize(
    "event",
    [
        "a reaction being used against one of your actions",
        "a reaction targeting one of your actions",
        "one of your actions being targeted by a reaction",
    ],
)
def test_an_action_is_never_a_target_so_waiting_for_that_is_refused(event):
    assert compile_card(reaction(f"React to {event}\nDraw a card")).unsimulated
