"""Text that asks what happened in a player's last turn."""

import json

import pytest

from engine.cards import Card, CardType
from engine.game.changes import characteristics
from engine.game.copies import snapshot
from engine.game.copies.clone import clone
from engine.text import compile_card
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import Duel, Table, action, ship, structure


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize("when", ["during your previous turn", "last turn", "in its owner's last turn"])
def test_a_ship_that_must_rest_attacks_every_other_turn(duel, when):
    cannon = duel.me.has(ship(f"This ship cannot attack if it attacked {when}", weapons=5))
    bases = []
    for _ in range(4):
        duel.me.ends_turn()
        duel.foe.ends_turn()
        bases.append(duel.foe.base)

    assert bases == [25, 25, 20, 20]
    assert reads_back_exactly(cannon.card)


def test_your_last_turn_is_neither_this_one_nor_those_of_the_others(duel):
    count = duel.me.holds(action("Draw a card for each action you used during your last turn"))
    for _ in range(3):
        duel.me.plays(action("Your base loses 1 durability"))
    duel.me.ends_turn()
    duel.foe.ends_turn()
    duel.me.plays(action("Your base loses 1 durability"))
    duel.me.ends_turn()
    duel.me.plays(action("Your base loses 1 durability"))
    duel.foe.ends_turn()
    duel.me.plays(action("Your base loses 1 durability"))
    held = len(duel.me.hand)

    duel.me.plays(count)

    assert len(duel.me.hand) == held, "It leaves the hand, and draws one."


def test_each_opponent_has_a_last_turn_of_their_own():
    me, builder, idler = Table(3).seats
    toll = me.holds(
        action("Each opponent that did not deploy a ship during their last turn loses 2 durability")
    )
    for deploying in (idler, builder):
        me.ends_turn()
        for other in (builder, idler):
            if other is deploying:
                other.deploys(ship())
            other.ends_turn()

    me.plays(toll)

    assert (builder.base, idler.base) == (30, 28)


def test_copies_remember_the_last_turn(duel):
    duel.me.has(structure("This structure has Plating 2 if your base lost durability during your last turn"))
    duel.me.plays(action("Your base loses 1 durability"))
    duel.me.ends_turn()
    duel.foe.ends_turn()
    loaded = duel.setup.lay_out(seed=0, first=0, record=False)
    snapshot.load(loaded, json.loads(json.dumps(snapshot.save(duel.state))))
    twin = clone(duel.state)
    characteristics.refresh(twin)

    assert [state.players[0].structures[0].traits.plating for state in (duel.state, loaded, twin)] == [
        2,
        2,
        2,
    ]


@pytest.mark.parametrize(
    "condition",
    [
        "your base lost durability last turn",
        "your base lost durability during their last turn",
        "you deployed a ship during their last turn",
    ],
)
def test_a_last_turn_that_is_nobodys_is_refused(condition):
    assert compile_card(Card("", CardType.ACTION, text=f"If {condition}, draw a card")).unsimulated
