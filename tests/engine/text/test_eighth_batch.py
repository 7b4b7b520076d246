"""Cards of a blind batch whose wordings have no plainer twin, played to see that they do what they say."""

from dataclasses import replace

import pytest

from engine.game.model.decisions import SECOND_DRAW
from tests.engine.card_tables import ROOT, read_table
from tests.engine.scenario import FILLER, Duel, Table, action, ship, structure

CARDS = {
    name: replace(card, cost="") for name, card in read_table(ROOT / "tests/data/blind-batch-8.csv").items()
}


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize(("mine", "allowed"), [(1, True), (2, False)])
def test_each_opponent_is_compared_with_you(mine, allowed):
    table = Table(3)
    me, owner, _ = table.seats
    owner.has(CARDS["Blockade Command"])
    me.has(ship())
    for _ in range(mine):
        owner.has(ship())

    assert (SECOND_DRAW in table.decision.options) == allowed


def test_a_lane_has_two_sides(duel):
    duel.me.has(CARDS["Neutral Ground"], 0)
    duel.me.has(ship(weapons=1), 0)
    duel.me.has(ship(weapons=2), 1)
    facing = duel.foe.has(ship(weapons=4), 3)
    duel.foe.has(ship(weapons=8), 0)
    duel.me.ends_turn()
    duel.foe.ends_turn()

    assert (duel.me.ships[0].durability, facing.durability, duel.me.base, duel.foe.base) == (10, 10, 22, 28)


def test_the_income_of_a_recycled_card_changes_hands(duel):
    answer, wreck = duel.foe.holds(CARDS["Cut of the Take"]), duel.me.has_scrapped(ship(income="TT"))
    duel.me.recycles(wreck)
    duel.foe.reacts(answer)

    assert (duel.me.resources, duel.foe.resources) == ("", "TT")


def test_an_attack_stays_in_its_lane_when_its_target_moves(duel):
    duel.me.has(ship(weapons=3), 0)
    dodger, behind = duel.foe.has(CARDS["Blink Fighter"], 3), duel.foe.has(structure(), 3)
    duel.foe.resources = "I"
    duel.me.attacks()
    duel.foe.reacts(dodger, 0)

    assert (dodger.lane, dodger.durability, behind.durability) == (0, 7, 2)


@pytest.mark.parametrize(("pays", "hands"), [(True, (1, 0)), (False, (0, 1))])
def test_an_opening_unless_governs_the_rest_of_its_line(duel, pays, hands):
    answer = duel.foe.holds(CARDS["Energy Tithe"])
    duel.me.resources = "XX"
    duel.me.plays(action("Draw a card"))
    duel.foe.reacts(answer, pays)

    assert (len(duel.me.hand), len(duel.foe.hand)) == hands


def test_a_cost_is_compared_with_that_of_the_destroyed_ship(duel):
    lost, answer = duel.foe.has(ship(cost="XX")), duel.foe.holds(CARDS["Mutual Destruction"])
    cheap, dear = duel.me.has(ship(cost="X")), duel.me.has(ship(cost="XX"))
    duel.me.plays(action("Destroy an enemy ship"), lost)
    duel.foe.reacts(answer, cheap, dear)

    assert duel.me.ships[:2] == [cheap, None]


def test_all_scrap_piles_are_counted(duel):
    victim = duel.foe.has(ship())
    for seat in (duel.me, duel.foe, duel.foe):
        seat.has_scrapped(ship(income="X"))
    duel.me.plays(CARDS["Junk Cannonade"], victim)

    assert victim.durability == 7


def test_you_choose_from_the_hand_that_you_look_at(duel):
    kept, taken = duel.foe.holds(FILLER), duel.foe.holds(ship())
    duel.me.plays(CARDS["Mind Probe"], taken)

    assert (duel.foe.hand, duel.foe.arsenal[-1]) == ([kept], taken)


def test_a_hand_is_put_away_down_to_a_size(duel):
    held = [duel.me.holds(FILLER) for _ in range(3)]
    duel.me.plays(action("Put cards from your hand on top of your arsenal until you have one"), *held[1:])

    assert (duel.me.hand, duel.me.arsenal[:2]) == (held[:1], held[:0:-1])


def test_a_repair_is_matched_with_one_more(duel):
    duel.me.base = duel.foe.base = 10
    answer = duel.foe.holds(CARDS["Price Match"])
    duel.me.plays(action("Your base regains 3 durability"))
    duel.foe.reacts(answer)

    assert (duel.me.base, duel.foe.base) == (13, 14)
