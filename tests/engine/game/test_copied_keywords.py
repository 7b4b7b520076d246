import pytest

from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import Duel, action, ship


@pytest.fixture
def duel():
    return Duel()


def test_of_each_keyword_the_highest_value_is_copied(duel):
    mimic = duel.me.has(ship("Plating 1\nThis ship has every keyword that your other ships have"))
    duel.me.has(ship("Plating 1, Bombard 2"))
    best = duel.me.has(ship("Plating 3"))
    duel.foe.has(ship("Slow"))
    assert mimic.traits.keywords == {"plating": 3, "bombard": 2}

    duel.me.plays(action("Destroy a ship of your choosing"), best)

    assert mimic.traits.keywords == {"plating": 1, "bombard": 2}
    assert reads_back_exactly(mimic.card)


def test_a_lasting_copy_is_of_the_chosen_ship_alone(duel):
    pupil = duel.me.has(ship())
    duel.foe.has(ship("Slow"))
    teacher = duel.foe.has(ship("Retaliate 2"))

    duel.me.plays(action("Your ships gain the keywords of an enemy ship of your choosing this turn"), teacher)
    assert pupil.traits.keywords == {"retaliate": 2}

    duel.me.ends_turn()
    assert not pupil.traits.keywords
