"""A game can be copied at any decision, and dealt again for the seat that decides."""

from random import Random

import pytest

from engine.game.model.blueprint import blueprint_of
from engine.game.model.decisions import Ask
from tests.engine.scenario import Duel, action, reaction, ship


def in_mid_chain():
    duel = Duel()
    duel.foe.has(ship())
    duel.foe.holds(reaction("React to an action\nIt fails"))
    duel.me.holds(action("Draw a card", name="Secret"))
    duel.me.plays(action("Destroy an enemy ship"))
    assert duel.decision.kind is Ask.REACT
    return duel


def test_each_answer_can_be_tried_on_a_copy_in_mid_resolution():
    duel = in_mid_chain()
    let_through, stopped = duel.game.clone(), duel.game.clone()

    let_through.choose(0)
    stopped.choose(2)

    assert [len(game.state.players[1].deployed()) for game in (let_through, stopped, duel.game)] == [0, 1, 1]
    assert duel.decision.kind is Ask.REACT


def test_a_sample_in_mid_resolution_holds_only_imagined_cards_for_the_other_seat():
    duel = in_mid_chain()
    dummy = blueprint_of(ship(name="Imagined"))

    sample = duel.foe.view.sample(Random(1), lambda seat, count, random: [dummy] * count)

    me = sample.state.players[0]
    assert {piece.card.name for piece in me.hand + me.arsenal} == {"Imagined"}
    assert (sample.decision.kind, len(me.hand)) == (Ask.REACT, 1)


def test_only_the_seat_that_decides_can_sample_in_mid_resolution():
    with pytest.raises(ValueError, match="seat that decides"):
        in_mid_chain().me.view.sample(Random(1))
