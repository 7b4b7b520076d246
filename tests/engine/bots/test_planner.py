from random import Random

from engine.bots.greedy import Greedy
from engine.bots.planner import Planner
from tests.engine.bots.seats import plays_turn
from tests.engine.scenario import Duel, action, ship, structure

SILO = "At the start of each of your turns, the enemy base facing this structure loses 1 durability"
BOLT = "A ship of your choosing loses 6 durability"


def test_it_sees_a_defeat_coming_that_greedy_walks_into():
    for bot, survives in ((Greedy(), False), (Planner(Random(0), steps=200), True)):
        duel = Duel()
        duel.me.base = 1
        duel.foe.has(structure(SILO))
        duel.me.holds(action("A ship or structure of your choosing loses 12 durability"))

        plays_turn(duel.me, bot)

        assert (duel.outcome is None) == survives


def test_it_leaves_the_real_game_as_it_was():
    duel = Duel()
    duel.foe.has(ship(weapons=3), lane=0)
    duel.me.holds(action(BOLT))
    duel.me.holds(ship(weapons=5))
    before = duel.game.snapshot()

    Planner(Random(0), steps=200).choose(duel.me.view, duel.decision)

    assert duel.game.snapshot() == before
