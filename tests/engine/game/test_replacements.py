"""Replacement effects: what would happen, and what happens instead."""

from dataclasses import replace

import pytest

from engine.game.model.blueprint import Pile
from tests.engine.card_tables import expansion
from tests.engine.scenario import Duel, action, reaction, ship, structure

SHOT = "An enemy ship of your choosing loses {} durability"


@pytest.fixture
def duel():
    return Duel()


def test_plating_comes_first_then_increases_then_reductions_then_caps(duel):
    duel.foe.has(structure("If one of your ships would lose durability, prevent 1 of that loss"))
    duel.me.has(structure("If an enemy ship would lose durability, it loses twice as much instead"))
    target = duel.foe.has(
        ship("Plating 1\nThis ship cannot lose more than 6 durability at once", durability=20)
    )

    duel.me.plays(action(SHOT.format(4)))
    assert target.durability == 20 - ((4 - 1) * 2 - 1)

    duel.me.plays(action(SHOT.format(9)))
    assert target.durability == 15 - 6


def test_each_replacement_applies_once_so_two_guards_do_not_pass_a_loss_for_ever(duel):
    guard = ship(
        "If another of your ships would lose durability, this ship loses that much durability instead"
    )
    first, second = duel.foe.has(guard), duel.foe.has(guard)

    duel.me.plays(action(SHOT.format(3)), first)

    assert (first.durability, second.durability) == (7, 10)


@pytest.mark.parametrize(("takes_it", "left"), [(True, (10, 7)), (False, (7, 10))])
def test_an_optional_replacement_holds_the_loss_until_it_is_answered(duel, takes_it, left):
    duel.me.has(ship(weapons=3), 0)
    ward = duel.foe.has(ship(), 3)
    guard = duel.foe.has(expansion()["Hired Bodyguard"], 2, durability=10)

    duel.me.attacks(takes_it)

    assert (ward.durability, guard.durability) == left


def test_an_unpreventable_loss_ignores_prevention_but_not_a_cap(duel):
    duel.foe.has(
        structure(
            "Prevent all durability losses your ships would take\nYour ships cannot lose more than 4"
            " durability at once"
        )
    )
    target = duel.foe.has(ship())

    duel.me.plays(action(f"{SHOT.format(6)}\nThis loss cannot be prevented"))

    assert target.durability == 6


def test_a_cap_for_the_turn_counts_earlier_losses(duel):
    duel.foe.has(structure("Your base cannot lose more than 5 durability per turn"))

    for _ in range(3):
        duel.me.plays(action("Each enemy base loses 2 durability"))

    assert duel.foe.base == 25


def test_a_shield_wears_down(duel):
    duel.me.plays(action("Prevent the next 5 durability losses your base would take this turn"))

    for _ in range(3):
        duel.me.plays(action("Your base loses 3 durability"))

    assert duel.me.base == 26


@pytest.mark.parametrize(
    ("saves_it", "piles"), [(True, (Pile.GRID, Pile.SCRAP)), (False, (Pile.ARSENAL, Pile.GRID))]
)
def test_a_destruction_can_be_replaced(duel, saves_it, piles):
    ward, coral = duel.foe.has(ship(), 0), duel.foe.has(expansion()["Symbiotic Coral"], 0)

    duel.me.plays(action(SHOT.format(30)), saves_it)

    assert (ward.pile, coral.pile) == piles
    assert ward.durability == 3 * saves_it


def test_a_reaction_that_alters_a_loss_is_offered_before_it(duel):
    ward = duel.foe.has(ship())
    answer = duel.foe.holds(replace(expansion()["Hold Together"], cost=""))
    duel.me.plays(action(SHOT.format(30)))
    assert ward.durability == 10

    duel.foe.reacts(answer)

    assert (ward.pile, ward.durability) == (Pile.GRID, 1)


def test_what_was_prevented_is_known_once_the_attack_is_over(duel):
    raider = duel.me.has(ship(weapons=4))
    screen = duel.foe.holds(replace(expansion()["Refraction Screen"], cost=""))

    duel.me.attacks(screen)

    assert (duel.foe.base, raider.durability, screen.pile) == (30, 6, Pile.ARSENAL)


def test_an_action_is_answered_only_if_it_threatens_and_only_those_losses_are_prevented(duel):
    mine, theirs = duel.me.has(ship()), [duel.foe.has(ship()) for _ in range(2)]
    answer = duel.foe.holds(replace(expansion()["Absorb the Blast"], cost=""))
    duel.me.plays(action("One of your ships loses 1 durability"))
    assert not duel.foe.can_play(answer)

    duel.me.plays(action("All ships lose 3 durability"), answer)

    assert ([each.durability for each in (mine, *theirs)], duel.foe.resources) == ([6, 10, 10], "II")


def test_a_repair_can_be_doubled_or_turned_into_a_loss(duel):
    duel.me.has(structure("Whenever one of your ships regains durability, it regains twice as much"))
    hurt = duel.me.has(ship(), durability=2)
    duel.me.plays(action("One of your ships regains 2 durability"))
    assert hurt.durability == 6

    raid = duel.foe.holds(replace(expansion()["Field Hospital Raid"], cost=""))
    duel.me.plays(action("One of your ships regains 2 durability"), raid)

    assert hurt.durability == 2


def test_a_draw_can_be_replaced_or_skipped(duel):
    duel.foe.has(structure("If you would draw a card at the start of your turn, draw two cards instead"))
    duel.me.plays(action("Skip your next draw"))

    duel.me.ends_turn()
    duel.foe.ends_turn()

    assert (len(duel.foe.hand), len(duel.me.hand)) == (2, 0)


@pytest.mark.parametrize(("copies", "may", "answers"), [(1, "", []), (3, "", []), (1, "you may ", [True])])
def test_a_replacement_leaves_alone_the_draw_that_it_makes_itself(duel, copies, may, answers):
    for _ in range(copies):
        duel.me.has(structure(f"If you would draw a card, {may}instead gain [X] and draw a card"))

    duel.me.plays(action("Draw a card"), *answers)

    assert (len(duel.me.hand), duel.me.resources) == (1, "X" * copies)


def test_a_replacement_leaves_alone_the_loss_that_it_makes_itself(duel):
    text = "If your base would lose durability, instead draw a card and your base loses 1 durability"
    duel.foe.has(structure(text))
    before = duel.foe.base

    duel.me.plays(action("An enemy base of your choosing loses 5 durability"))

    assert (len(duel.foe.hand), duel.foe.base) == (1, before - 1)


def test_a_card_can_be_kept_from_the_scrap_pile(duel):
    duel.me.has(expansion()["Wreck Furnace"])
    wreck = duel.foe.has(ship(income="X"))

    duel.me.plays(action("Destroy an enemy ship"))

    assert duel.foe.arsenal[-1] is wreck


def test_a_structure_can_be_destroyed_instead_of_replaced(duel):
    old = duel.me.has(structure("If this structure would be replaced, destroy it instead", income="X"), 0)

    new = duel.me.deploys(structure(), lane=0)

    assert (old.pile, duel.me.structures[0]) == (Pile.SCRAP, new)


def test_a_prevented_hit_that_is_lost_by_the_attacker_instead_is_counted_first(duel):
    attacker, defender = duel.me.has(ship(weapons=4), 0), duel.foe.has(ship(), 3)
    mirror = duel.foe.holds(
        reaction(
            "React to an enemy ship attacking one of your ships\n"
            "Prevent the durability loss, and the attacking ship loses that much durability instead"
        )
    )

    duel.me.attacks(mirror)

    assert (attacker.durability, defender.durability) == (6, 10)
