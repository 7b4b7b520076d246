"""What starts later starts no sooner, and is still about the same things when it does."""

import pytest

from engine.text import compile_card, read_back
from engine.text.grammar.reach import doubtful_reach
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import Duel, Table, action, reaction, ship


@pytest.fixture
def duel():
    return Duel()


def a_round(duel):
    duel.me.ends_turn()
    duel.foe.ends_turn()
    return duel.foe.base


def test_a_combat_skipped_in_mid_combat_is_the_next_one_and_not_this_one_too(duel):
    duel.me.has(ship("When this ship leaves the grid, skip your next combat", weapons=1, durability=1), 0)
    duel.me.has(ship(weapons=3), 1)
    duel.foe.has(ship("Retaliate 2"), 3)

    assert [a_round(duel) for _ in range(3)] == [27, 27, 24]


def test_before_combat_the_next_one_is_that_of_this_turn(duel):
    duel.me.has(ship(weapons=3))
    duel.me.plays(action("Skip your next combat"))

    assert [a_round(duel) for _ in range(2)] == [30, 27]


def test_each_opponent_skips_a_combat_of_their_own():
    me, *others = Table(3).seats
    for other in others:
        other.has(ship(weapons=3), 0)
        other.has(ship(weapons=3), 3)
    me.plays(action("Each opponent skips their next combat"))
    for seat in (me, *others):
        seat.ends_turn()

    assert [seat.base for seat in (me, *others)] == [30, 30, 30]


def test_a_rule_for_the_next_combat_does_not_hold_before_it(duel):
    mine = duel.me.has(ship(weapons=1))
    card = action("During your next combat, a ship gains 2 weapons and cannot lose durability")
    duel.me.plays(card, mine)
    duel.me.plays(action("A ship loses 4 durability"), mine)

    assert (mine.traits.weapons, mine.durability) == (1, 6)
    assert [a_round(duel) for _ in range(2)] == [27, 26]
    assert reads_back_exactly(card)


@pytest.mark.parametrize(
    "text",
    [
        "That ship cannot attack during its owner's next combat",
        "The next time an opponent's combat begins, that ship cannot attack this turn",
        "Its owner skips their next combat",
    ],
)
def test_a_later_event_does_not_take_over_that_ship(duel, text):
    card = reaction(f"React to an enemy ship attacking\n{text}")
    duel.me.has(ship(weapons=3))
    answer = duel.foe.holds(card)
    duel.me.ends_turn()
    duel.foe.reacts(answer)
    duel.foe.ends_turn()

    assert [duel.foe.base, a_round(duel), a_round(duel)] == [27, 27, 24]
    assert reads_back_exactly(card)


def test_losses_are_turned_to_the_ship_of_the_first_event(duel):
    text = "When you deploy a ship, all damage dealt to your base is dealt to that ship instead this turn"
    duel.me.has(ship(text))
    shield = duel.me.deploys(ship())
    duel.me.plays(action("Your base loses 4 durability"))

    assert (duel.me.base, shield.durability) == (30, 6)


def test_slow_is_gained_at_once_though_the_rest_of_the_line_waits(duel):
    text = "That ship gains Slow and generates no income during its owner's next turn"
    answer = duel.foe.holds(reaction(f"React to an opponent deploying a ship\n{text}"))
    duel.me.deploys(ship(weapons=3, income="X"))
    duel.foe.reacts(answer)

    assert (a_round(duel), duel.me.resources) == (30, "")


@pytest.mark.parametrize("time", ["turn", "combat"])
def test_any_other_gain_beside_what_starts_later_needs_a_comma(time):
    text = "A ship gains Plating 1{} cannot attack during its owner's next " + time

    assert [u.reason for u in compile_card(action(text.format(" and"))).unsimulated] == [
        str(doubtful_reach())
    ]
    assert "has Plating 1 permanently" in read_back(action(text.format(", and")))[0]


@pytest.mark.parametrize(
    "card",
    [
        action("A ship gains Slow during its owner's next turn"),
        action("Enemy ships cannot attack during their owner's next combat"),
    ],
)
def test_what_could_not_start_at_the_right_time_is_refused(card):
    assert compile_card(card).unsimulated
