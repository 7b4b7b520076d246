"""The fifteen rulings that came after the design document, in their order."""

from engine.game.model.blueprint import Pile
from engine.game.model.decisions import Ask
from engine.game.model.state import Step
from tests.engine.scenario import Duel, Table, action, reaction, ship, structure

CANCEL = reaction("React to an action\nIt fails")


def test_a_reaction_ability_with_only_friendly_targets_can_be_declined():
    duel = Duel()
    friend = duel.me.has(ship())

    duel.me.deploys(
        ship("Reaction When you deploy this ship, another ship of your choosing loses 3 durability")
    )
    assert duel.decision.kind is Ask.REACT
    duel.me.declines()

    assert friend.durability == 10


def test_start_of_turn_effects_come_before_the_resource_reset_and_the_draw():
    duel = Duel()
    duel.foe.has(structure("At the start of each of your turns, predict", income="T"))
    duel.foe.resources = "PP"
    unwanted = duel.foe.has_on_top(ship())

    duel.me.ends_turn()
    assert (duel.foe.resources, duel.foe.hand) == ("PP", [])
    duel.foe.chooses(True)

    assert duel.foe.resources == "T"
    assert duel.foe.arsenal[-1] is unwanted
    assert len(duel.foe.hand) == 1


def test_a_structure_is_in_front_of_an_enemy_ship_with_a_ship_between_them():
    duel = Duel()
    duel.foe.has(ship(), lane=3)
    depot = duel.foe.has(structure(durability=5), lane=3)

    duel.me.deploys(
        ship("When you deploy this ship, the enemy structure in front of it loses 3 durability"), lane=0
    )

    assert depot.durability == 2


def test_resources_lost_to_an_effect_are_not_spent():
    duel = Duel()
    hoarder = duel.me.has(
        ship("Each time you spend one Invader resource, this ship gains 1 durability"), durability=1
    )
    duel.me.resources = "IIII"

    duel.me.plays(action("Lose all your remaining resources", cost="I"))

    assert duel.me.resources == ""
    assert hoarder.durability == 2


def test_spread_shot_hits_at_most_two_ships_of_each_neighbour():
    table = Table(3)
    me, left, right = table.seats
    me.has(ship("Spread shot 2"))
    for lane in range(4):
        left.has(ship(), lane)
        right.has(ship(), lane)

    me.attacks()

    assert [each.durability for each in left.ships] == [10, 10, 8, 8]
    assert [each.durability for each in right.ships] == [8, 8, 10, 10]


def test_an_action_that_takes_effect_later_stays_in_view_until_it_has_finished():
    duel = Duel()

    drive = duel.me.plays(
        action("Until the end of the current turn, each time you recycle a card, draw a card")
    )
    assert list(duel.foe.view.sides[0].waiting) == [drive]

    duel.me.ends_turn()
    assert duel.me.arsenal[-1] is drive


def test_bombard_passes_an_empty_structure_slot():
    duel = Duel()
    duel.me.has(ship(weapons=3, text="Bombard 2"), lane=0)
    blocker = duel.foe.has(ship(durability=10), lane=3)

    duel.me.attacks()

    assert blocker.durability == 7
    assert duel.foe.base == 28


def test_of_simultaneous_triggers_the_opponents_resolve_first():
    duel = Duel()
    duel.me.has(ship("When this ship is destroyed, draw a card"))
    duel.foe.has(ship("When this ship is destroyed, draw a card"))

    duel.me.plays(action("Destroy all ships"))

    assert [event.seat for event in duel.events("draw")] == [duel.foe.seat, duel.me.seat]


def test_an_ability_can_deploy_a_ship_after_a_second_draw():
    duel = Duel()
    gantry = duel.me.has(structure("Action Deploy a Terran ship from your hand for free"))
    cruiser = duel.me.holds(ship(faction="terran"))

    duel.me.draws_second_card()
    assert not duel.me.can_play(cruiser)
    duel.me.uses(gantry, 2)

    assert duel.me.ships[2] is cruiser


def test_a_failed_pay_and_destroy_ability_loses_the_payment_and_keeps_the_card():
    duel = Duel()
    bomb = duel.me.has(
        ship("Action Pay [O][O] and destroy this ship, then all enemy bases lose 4 durability")
    )
    duel.me.resources = "OO"
    cancel = duel.foe.holds(CANCEL)

    duel.me.uses(bomb)
    duel.foe.reacts(cancel)

    assert (bomb.pile, duel.me.resources, duel.foe.base) == (Pile.GRID, "", 30)


def test_a_failed_once_per_turn_ability_is_used_up():
    duel = Duel()
    library = duel.me.has(structure("Action Once per turn, draw a card"))
    cancel = duel.foe.holds(CANCEL)

    duel.me.uses(library)
    duel.foe.reacts(cancel)

    assert duel.me.hand == []
    assert not duel.me.can_play(library)
    duel.me.ends_turn()
    duel.me.waits_for(Step.END)
    assert duel.me.can_play(library)


def test_one_may_recycle_to_make_a_payment_that_an_effect_offers():
    duel = Duel()
    wreck = duel.me.has_scrapped(ship(income="T"))
    toll = duel.foe.holds(
        reaction(
            "React to an action\nThe opponent you are reacting to may pay [X]\n"
            "If they do not pay, the action fails"
        )
    )

    duel.me.plays(action("Draw a card"))
    duel.foe.reacts(toll)
    duel.me.chooses(True)

    assert wreck.pile is Pile.ARSENAL
    assert len(duel.me.hand) == 1


def test_a_compulsory_effect_with_no_target_does_nothing_and_its_card_stays():
    duel = Duel()

    loner = duel.me.deploys(ship("When you deploy this ship, destroy another of your ships"))

    assert loner.pile is Pile.GRID


def test_cannot_lose_durability_beats_cannot_be_prevented():
    duel = Duel()
    duel.me.has(ship("Durability losses caused by this ship cannot be prevented", weapons=4), lane=0)
    wall = duel.foe.has(structure("This structure cannot lose durability", durability=1), lane=3)

    duel.me.attacks()

    assert (wall.pile, wall.durability) == (Pile.GRID, 1)


def test_a_changed_target_must_leave_the_actions_other_conditions_true():
    duel = Duel()
    rammer = duel.me.has(ship(durability=12))
    smaller_but_enough = duel.me.has(ship(durability=7))
    too_small = duel.me.has(ship(durability=6))
    larger = duel.me.has(ship(durability=20))
    depot = duel.foe.has(structure(durability=6))
    bend = duel.foe.holds(reaction("React to an action targeting a ship\nChange one of the action's targets"))
    ram = action(
        "Destroy one of your ships\n"
        "Choose a structure with less maximum durability than your destroyed ship's "
        "maximum durability, and destroy that structure"
    )

    duel.me.plays(ram, rammer)
    duel.foe.reacts(bend)
    assert list(duel.decision.options) == [smaller_but_enough, larger]
    duel.foe.chooses(smaller_but_enough)

    assert duel.me.ships == [rammer, None, too_small, larger]
    assert depot.pile is not Pile.GRID
