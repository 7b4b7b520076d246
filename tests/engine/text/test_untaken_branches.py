"""After "otherwise" or "if you do not", "it" is never a card that the other branch drew or chose."""

import pytest

from tests.engine.scenario import Duel, action, ship, structure


@pytest.mark.parametrize(("cost", "drawn"), [("X", True), ("XX", False)])
def test_the_revealed_card_is_drawn_or_buried(cost, drawn):
    me = Duel().me
    top = me.has_on_top(ship(cost=cost))
    me.plays(
        action(
            "Reveal the top card of your arsenal, if it costs 1 or less, draw it,"
            " otherwise put it on the bottom of your arsenal"
        )
    )

    assert (top in me.hand, top in me.arsenal[-2:]) == (drawn, not drawn)


@pytest.mark.parametrize(
    "steps",
    [
        "If it is damaged, draw a card, otherwise",
        "If it is damaged, destroy a structure\nOtherwise,",
        "You may draw a card, otherwise",
        "You may draw a card, if you do not,",
        "You may draw a card\nIf you do not,",
    ],
)
def test_it_is_the_card_from_before_the_branch(steps):
    duel = Duel()
    chosen = duel.foe.has(ship())
    duel.foe.has(structure())
    duel.me.plays(action(f"Choose a ship\n{steps} return it to its owner's hand"), chosen, False)

    assert duel.foe.hand == [chosen]
