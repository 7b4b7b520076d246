"""Text that changes attacks and the order of play, or looks back on the turn."""

from dataclasses import replace

import pytest

from tests.engine.card_tables import expansion
from tests.engine.scenario import Duel, action, ship, structure


@pytest.fixture
def duel():
    return Duel()


def test_a_ship_attacks_twice_in_each_of_two_combats(duel):
    duel.me.has(ship("This ship attacks twice during each of your combats", weapons=1))
    duel.me.plays(action("After your combat ends this turn, you get a second combat"))

    duel.me.attacks()

    assert duel.foe.base == 26


def test_excess_goes_behind_and_a_drain_is_what_was_lost(duel):
    duel.me.has(expansion()["Railgun Destroyer"], 0)
    lamprey = duel.me.has(expansion()["Star Lamprey"], 1, durability=1)
    duel.foe.has(ship(durability=2), 3)
    duel.foe.has(ship("Plating 1"), 2)

    duel.me.attacks()

    assert (duel.foe.base, lamprey.durability) == (30 - 5, 1 + 2)


@pytest.mark.parametrize(("pays", "base"), [(True, 25), (False, 30)])
def test_a_ship_attacks_only_if_it_is_paid(duel, pays, base):
    duel.me.has(expansion()["Unpaid Mercenaries"])
    duel.me.resources = "X"

    duel.me.attacks(pays)

    assert duel.foe.base == base


def test_an_attack_passes_what_cannot_be_attacked_and_may_ignore_keywords(duel):
    duel.me.has(ship(weapons=1), 0)
    bomber = duel.me.has(expansion()["Tungsten Dart Bomber"], 1)
    duel.foe.has(expansion()["Diplomatic Enclave"], 3)
    urchin = duel.foe.has(ship("Plating 2\nRetaliate 2"), 2)

    duel.me.attacks()

    assert (duel.foe.base, urchin.durability, bomber.durability) == (29, 7, 9)


def test_an_extra_turn_comes_next_and_play_then_goes_on_as_it_would_have(duel):
    duel.me.plays(replace(expansion()["Fold Time"], cost=""))

    duel.me.ends_turn()
    assert (duel.state.active.seat, duel.me.hand) == (0, [])

    duel.me.ends_turn()
    assert duel.state.active.seat == 1


def test_a_turn_can_be_cut_short_after_a_second_deployment(duel):
    bell = duel.foe.holds(replace(expansion()["Closing Bell"], cost=""))
    duel.me.deploys(ship(weapons=3))
    assert not duel.foe.can_play(bell)

    duel.me.deploys(structure(), bell)

    assert (duel.state.active.seat, duel.foe.base) == (1, 30)


@pytest.mark.parametrize(("deploys", "base"), [(True, 30), (False, 28)])
def test_a_condition_looks_back_on_the_turn(duel, deploys, base):
    duel.me.has(replace(expansion()["Patient Observer"], weapons=0))
    if deploys:
        duel.me.deploys(structure())

    duel.me.ends_turn()

    assert duel.foe.base == base


def test_a_loan_is_taken_from_the_next_income(duel):
    duel.me.has(structure(income="TTTT"))
    duel.me.plays(expansion()["Payday Loan"])

    duel.me.ends_turn()
    duel.foe.ends_turn()

    assert duel.me.resources == "T"


def test_an_effect_can_wait_for_an_opponents_next_turn(duel):
    duel.me.plays(action("At the start of your opponent's next turn, their base loses 2 durability"))
    assert duel.foe.base == 30

    duel.me.ends_turn()

    assert duel.foe.base == 28


def test_no_more_is_no(duel):
    duel.me.plays(action("If you have no more cards in your hand, draw two cards"))

    assert len(duel.me.hand) == 2


def test_each_player_draws_at_the_start_of_their_own_turn_only(duel):
    duel.me.has(structure("Each player draws an additional card at the start of their turn"))
    before = len(duel.me.arsenal), len(duel.foe.arsenal)

    duel.me.ends_turn()

    assert (before[0] - len(duel.me.arsenal), before[1] - len(duel.foe.arsenal)) == (0, 2)
