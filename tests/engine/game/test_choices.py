"""Choices of numbers, modes, order and names."""

from dataclasses import replace

import pytest

from engine.game.model.blueprint import Pile
from engine.game.model.decisions import Ask
from tests.engine.card_tables import expansion
from tests.engine.scenario import Duel, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


def free(name):
    return replace(expansion()[name], cost="")


def test_a_divided_loss_is_all_shared_out_within_its_limit(duel):
    wall = duel.foe.has(structure(durability=9))
    duel.me.plays(free("Cluster Warheads"), wall, duel.foe.home)
    assert (duel.decision.kind, list(duel.decision.options)) == (Ask.NUMBER, [4, 5, 6, 7])

    duel.me.chooses(4)

    assert (wall.durability, duel.foe.base) == (5, 27)


def test_any_amount_may_be_paid(duel):
    duel.me.resources = "TTTTTX"

    duel.me.plays(free("Empty the Magazines"), 4)

    assert (duel.foe.base, duel.me.resources, len(duel.me.hand)) == (26, "TX", 1)


def test_two_different_modes_are_chosen(duel):
    target = duel.foe.has(ship())
    duel.me.base = 20

    duel.me.plays(free("Full Service Package"), "Draw a card", "Your base regains 4 durability")

    assert (duel.me.base, target.durability, len(duel.me.hand)) == (24, 10, 1)


def test_an_opponent_chooses_between_two_evils(duel):
    duel.foe.has(structure())
    duel.me.plays(free("Surrender Terms"))

    duel.foe.chooses("have their base lose 6 durability")

    assert duel.foe.base == 24


def test_cards_are_put_back_in_the_order_picked(duel):
    cards = [duel.me.has_on_top(ship(name=name)) for name in "ABCD"]

    duel.me.plays(free("Chart the Timelines"), *cards[:3])

    assert duel.me.arsenal[:4] == cards


def test_revealed_cards_are_sorted_by_what_they_are(duel):
    dear, skiff, wall = (duel.me.has_on_top(card) for card in (ship(cost="X"), ship(), structure()))

    duel.me.plays(free("Forage"), dear)

    assert (duel.me.hand, duel.me.arsenal[-3:-1]) == ([skiff], [dear, wall])


@pytest.mark.parametrize(("guess", "drawn"), [("ship", 1), ("action", 0)])
def test_a_card_type_is_named(duel, guess, drawn):
    duel.me.deploys(schooner := free("Blackmail Schooner"))
    duel.me.reacts(duel.me.ships[0], guess)

    assert (duel.me.ships[0].card, len(duel.me.hand)) == (schooner, drawn)


def test_a_lane_is_hit_even_where_it_has_no_ship(duel):
    wall = duel.foe.has(structure(), 2)

    duel.me.plays(free("Orbital Lance"), "lane 2")

    assert (wall.durability, duel.foe.base) == (1, 28)


def test_durability_is_moved_and_ships_fight_at_once(duel):
    giver, taker = duel.me.has(ship(weapons=3)), duel.me.has(ship(), durability=6)
    enemy = duel.foe.has(ship(weapons=9, durability=3))
    duel.me.plays(free("Graft Tissue"), giver, 3)
    assert (giver.durability, taker.durability) == (7, 9)

    duel.me.plays(free("Feeding Frenzy"), giver)

    assert (giver.pile, enemy.pile) == (Pile.ARSENAL, Pile.ARSENAL)


def test_all_that_are_tied_for_the_most_are_destroyed(duel):
    ships = [duel.foe.has(ship(weapons=weapons)) for weapons in (5, 2, 5)]

    duel.me.plays(free("Level the Field"))

    assert duel.foe.player.deployed() == [ships[1]]


@pytest.mark.parametrize(("has_structure", "left"), [(True, 10), (False, 7)])
def test_it_is_the_ship_that_has_no_structure_behind_it(duel, has_structure, left):
    mutineer = duel.foe.has(ship(weapons=3), 0)
    if has_structure:
        duel.foe.has(structure(), 0)

    duel.me.plays(free("Incite Mutiny"))

    assert mutineer.durability == left


def test_a_failed_action_comes_back_and_a_failed_ship_is_refunded(duel):
    duel.me.resources = "TT"
    veto, guarantee = (
        duel.foe.holds(reaction("React to an action\nIt fails")),
        duel.me.holds(free("Money Back Guarantee")),
    )
    spell = duel.me.plays(action("Draw a card", cost="TT"), veto, guarantee)
    assert (duel.me.hand, duel.me.resources) == ([spell], "XX")

    cruiser = duel.me.deploys(ship(cost="XX"), duel.foe.holds(free("Not Yet")))

    assert (duel.me.arsenal[0], duel.me.resources) == (cruiser, "XX")
