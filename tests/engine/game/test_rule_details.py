"""Small print of the rules, one sentence to a scenario."""

import pytest

from engine.game.model.decisions import Ask
from engine.game.model.state import Step
from tests.engine.scenario import Duel, Table, action, reaction, ship, structure

LAST_STAND = (
    "React to your base's durability falling to zero or below\n"
    "You do not lose the game from your base being destroyed"
)


@pytest.fixture
def duel():
    return Duel()


def test_a_base_is_not_repaired_past_its_start(duel):
    duel.me.base = 28
    duel.me.plays(action("Your base regains 5 durability"))
    assert duel.me.base == 30


def test_resources_last_through_the_opponents_turn(duel):
    duel.me.resources = "TT"
    strike = duel.me.holds(action("An enemy base loses 3 durability", cost="TT"))
    duel.me.ends_turn()
    duel.me.plays(strike)
    assert (duel.foe.base, duel.me.resources) == (27, "")


def test_text_does_nothing_from_a_hand_or_a_scrap_pile(duel):
    text = "Your ships have plating 3\nWhen you use an action, your base loses 1 durability"
    duel.me.holds(structure(text, income="X"))
    duel.me.has_scrapped(structure(text, income="X"))
    mine = duel.me.has(ship())
    duel.me.plays(action("A ship loses 3 durability"))
    assert (mine.durability, duel.me.base) == (7, 30)


def test_a_card_that_comes_back_has_forgotten_its_damage_and_attacks_again(duel):
    mine = duel.me.has(ship(weapons=2), durability=1)
    duel.me.plays(action("Return one of your ships to your hand"))
    duel.me.deploys(mine)
    duel.me.attacks()
    assert (mine.durability, duel.foe.base) == (10, 28)


def test_a_ship_without_weapons_still_attacks_and_bombards(duel):
    duel.me.has(ship("Bombard 2\nWhen this ship attacks, draw a card"), lane=0)
    duel.foe.has(ship("Retaliate 3"), lane=3)
    duel.me.attacks()
    assert (len(duel.me.hand), duel.foe.base, duel.me.ships[0].durability) == (1, 28, 10)


def test_bombard_adds_nothing_to_a_hit_on_a_base(duel):
    duel.me.has(ship("Bombard 2", weapons=3))
    duel.me.attacks()
    assert duel.foe.base == 27


def test_weapons_stop_at_zero_and_a_loss_of_nothing_sets_nothing_off(duel):
    duel.me.has(ship(weapons=2), lane=0)
    wall = duel.foe.has(ship("When this ship loses durability, draw a card"), lane=3, durability=5)
    duel.me.plays(action("One of your ships has its weapons lowered by 5 this turn"))
    duel.me.attacks()
    assert (wall.durability, duel.foe.hand) == (5, [])


def test_a_moved_ship_attacks_only_once(duel):
    runner = duel.me.has(ship(weapons=3), lane=0)
    duel.me.has(ship(weapons=1), lane=1)
    shift = duel.me.holds(action("Move one of your ships to one of your empty slots"))
    duel.me.attacks_with(runner)
    duel.me.plays(shift, runner, 3)
    assert (runner.lane, duel.foe.is_asked, duel.foe.base) == (3, True, 26)


def test_a_ship_deployed_in_combat_attacks(duel):
    first = duel.me.has(ship(weapons=1))
    duel.me.has(ship(weapons=1))
    duel.me.holds(ship(weapons=5, cost="TTT"))
    call = duel.me.holds(action("Deploy a ship from your hand for free"))
    duel.me.attacks_with(first)
    duel.me.plays(call, 3)
    duel.me.ends_turn()
    assert duel.foe.base == 23


def test_an_attacker_destroyed_before_its_hit_hits_nothing(duel):
    duel.me.has(ship(weapons=5, durability=2))
    ambush = duel.foe.holds(reaction("React to an enemy ship attacking\nIt loses 2 durability"))
    duel.me.attacks(ambush)
    assert (duel.foe.base, duel.me.ships[0]) == (30, None)


def test_an_attack_hits_what_is_left_in_the_lane_after_its_own_trigger(duel):
    duel.me.has(ship("When this ship attacks, the enemy ship facing it loses 2 durability", weapons=4), 0)
    duel.foe.has(ship(durability=2), lane=3)
    duel.me.attacks()
    assert duel.foe.base == 26


def test_retaliate_answers_any_loss_that_a_ship_causes(duel):
    duel.foe.has(ship("Retaliate 2"), lane=0)
    duel.foe.has(structure("Retaliate 1"), lane=3)
    duel.foe.has(ship(), lane=3)
    gunner = duel.me.has(ship("Bombard 1\nSpread shot 1"), lane=0)
    duel.me.attacks()
    assert gunner.durability == 7


def test_a_destruction_by_retaliate_is_credited_to_the_defender(duel):
    duel.me.has(ship("When this ship is destroyed by an opponent, draw a card", weapons=1, durability=1), 0)
    duel.foe.has(ship("Retaliate 1\nWhen this ship destroys a ship, draw two cards"), lane=3)
    duel.me.attacks()
    assert (len(duel.me.hand), len(duel.foe.hand)) == (1, 2)


def test_a_card_destroyed_by_its_owner_was_not_destroyed_by_an_opponent(duel):
    duel.me.has(ship("When this ship is destroyed by an opponent, draw a card"))
    duel.me.plays(action("Destroy one of your ships"))
    assert duel.me.hand == []


def test_a_removed_card_is_neither_destroyed_nor_scrapped(duel):
    theirs = duel.foe.has(ship("When this ship is destroyed, draw a card", income="X"))
    duel.me.plays(action("Remove an enemy ship from the game"))
    assert (duel.foe.removed, duel.foe.scrap, duel.foe.hand) == ([theirs], [], [])


def test_an_untargetable_ship_is_still_hit_by_all_and_by_lanes(duel):
    ghost = duel.foe.has(ship("This ship cannot be the target of actions or reactions"), lane=3)
    aimed = duel.me.holds(action("A ship loses 1 durability"))
    assert not duel.me.can_play(aimed)
    duel.me.plays(action("All ships lose 2 durability"))
    duel.me.has(structure("Action The enemy ship facing it loses 3 durability"), lane=0)
    duel.me.uses(duel.me.structures[0])
    assert ghost.durability == 5


def test_a_failed_reaction_lets_the_action_through_and_all_go_under_their_arsenals(duel):
    stop = duel.foe.holds(reaction("React to an action\nIt fails"))
    insist = duel.me.holds(reaction("React to a reaction\nIt fails"))
    shot = duel.me.plays(action("An enemy base loses 3 durability"), stop, insist)
    assert (duel.foe.base, duel.foe.arsenal[-1], duel.me.arsenal[-2:]) == (27, stop, [insist, shot])


def test_once_per_turn_comes_back_on_the_opponents_turn(duel):
    gun = duel.me.has(structure("Action Once per turn, an enemy base loses 1 durability"))
    duel.me.uses(gun)
    assert not duel.me.can_play(gun)
    duel.me.ends_turn()
    duel.me.uses(gun)
    assert duel.foe.base == 28


def test_two_copies_each_have_their_own_use(duel):
    gun = structure("Action Once per turn, an enemy base loses 1 durability")
    for piece in duel.me.has(gun), duel.me.has(gun):
        duel.me.uses(piece)
    assert duel.foe.base == 28


def test_an_ability_resolves_although_its_card_was_destroyed_in_reaction(duel):
    gun = duel.me.has(structure("Action An enemy base loses 4 durability"))
    raid = duel.foe.holds(reaction("React to an action\nDestroy an enemy structure"))
    duel.me.uses(gun, raid)
    assert (duel.me.structures[0], duel.foe.base) == (None, 26)


def test_a_last_stand_ends_with_that_players_next_turn(duel):
    stand = duel.foe.holds(reaction(LAST_STAND))
    duel.me.plays(action("An enemy base loses 30 durability"), stand)
    duel.me.ends_turn()
    assert duel.foe.alive
    duel.foe.ends_turn()
    assert duel.outcome.winners == (0,)


def test_a_last_stand_on_ones_own_turn_lasts_through_the_next_one(duel):
    stand = duel.me.holds(reaction(LAST_STAND))
    duel.me.plays(action("Your base loses 30 durability"), stand)
    duel.me.ends_turn()
    duel.foe.ends_turn()
    assert duel.me.alive
    duel.me.ends_turn()
    assert duel.outcome.winners == (1,)


def test_a_last_stand_survives_further_hits_and_does_not_cover_an_empty_arsenal(duel):
    stand = duel.foe.holds(reaction(LAST_STAND))
    duel.me.has(ship(weapons=5))
    duel.me.plays(action("An enemy base loses 30 durability"), stand)
    duel.me.attacks()
    assert duel.foe.alive
    duel.me.plays(action("An opponent draws 20 cards"))
    assert duel.outcome.winners == (0,)


def test_players_who_run_out_of_cards_on_one_line_draw_the_game():
    duel = Duel(arsenal=1)
    duel.me.plays(action("Each player draws two cards"))
    assert (duel.outcome.winners, duel.outcome.finished) == ((), True)


def test_the_next_line_comes_too_late_for_a_fallen_base(duel):
    duel.me.base = 2
    duel.me.plays(action("Your base loses 3 durability\nYour base regains 9 durability"))
    assert duel.outcome.winners == (1,)


def test_a_forbidden_draw_from_an_empty_arsenal_does_not_lose():
    duel = Duel(arsenal=0)
    duel.me.has(ship("You may not draw more than one card on each of your turns"))
    duel.me.plays(action("Draw a card\nAn enemy base loses 1 durability"))
    assert duel.me.alive


def test_a_card_recycled_on_an_opponents_turn_pays_for_a_reaction(duel):
    wreck = duel.foe.has_scrapped(ship(income="P"))
    stop = duel.foe.holds(reaction("React to an action\nIt fails", cost="P"))
    duel.me.plays(action("An enemy base loses 3 durability"), stop)
    assert (duel.foe.base, duel.foe.arsenal[-2:]) == (30, [wreck, stop])


def test_a_card_gives_no_income_on_the_turn_it_arrives_or_after_dying_at_turn_start(duel):
    duel.me.deploys(ship(income="T"))
    assert duel.me.resources == ""
    duel.foe.has(
        ship("At the beginning of your turn, this ship loses 1 durability", durability=1, income="O")
    )
    duel.me.ends_turn()
    assert duel.foe.resources == ""


def test_a_failed_deployment_loses_its_cost_sets_off_nothing_and_forbids_the_second_draw(duel):
    duel.me.resources = "TT"
    duel.me.has(structure("When you deploy a ship, draw a card"))
    stop = duel.foe.holds(reaction("React to a ship being deployed\nThe ship fails to deploy"))
    lost = duel.me.deploys(ship("When you deploy this ship, draw a card", cost="TT", income="T"), stop)
    assert (duel.me.resources, duel.me.hand, duel.me.arsenal[-1]) == ("", [], lost)
    with pytest.raises(AssertionError, match="not offered"):
        duel.me.draws_second_card()


def test_a_newcomer_cannot_give_itself_up(duel):
    text = "When you deploy this ship, destroy one of your ships or this ship fails to deploy"
    lost = duel.me.deploys(ship(text, income="P"))
    assert (duel.me.scrap, duel.me.arsenal[-1]) == ([], lost)


def test_the_replaced_cards_text_comes_before_the_newcomers(duel):
    duel.me.base = 20
    duel.me.has(ship("When you replace this ship, your base regains 15 durability"), lane=0)
    duel.me.deploys(ship("When you deploy this ship, your base loses 5 durability"), lane=0)
    assert duel.me.base == 25


def test_ships_destroyed_together_each_see_the_others_go(duel):
    for _ in range(2):
        duel.foe.has(ship("When this ship is destroyed, draw a card"))
    duel.foe.has(structure("When one of your ships is destroyed, draw a card"))
    duel.me.plays(action("Destroy all ships"))
    while duel.decision.kind is Ask.ORDER:
        duel.game.choose(0)
    assert len(duel.foe.hand) == 4


def test_a_discount_is_not_spent(duel):
    duel.me.has(structure("Your Invader cards cost [I] less to deploy or use"))
    meter = duel.me.has(ship("Each time you spend one Invader resource, this ship gains 1 durability"), 0)
    meter.durability = 1
    duel.me.resources = "II"
    duel.me.plays(action("Draw a card", cost="II", faction="invader"))
    assert (duel.me.resources, meter.durability) == ("I", 2)


def test_an_action_used_as_the_turn_ends_lasts_only_for_that_turn(duel):
    theirs = duel.foe.has(ship(weapons=3))
    duel.me.holds(action("Draw a card"))
    calm = duel.me.holds(action("An enemy ship does not attack this turn"))
    duel.me.waits_for(Step.END)
    duel.me.plays(calm, theirs)
    duel.foe.attacks()
    assert duel.me.base == 27


def test_a_third_player_cannot_be_hit_through_an_opponents_lane():
    table = Table(4)
    me, left, across, right = table.seats
    for lane in range(4):
        me.has(ship(weapons=lane + 1), lane)
    table.state.turn = 5
    me.attacks()
    assert (left.base, across.base, right.base) == (27, 30, 23)


def test_an_eliminated_players_lasting_effects_leave_with_them():
    table = Table(3)
    me, left, _ = table.seats
    mine = me.has(ship(weapons=4), lane=0)
    left.has(structure("Enemy ships have their weapons lowered by 3"))
    me.plays(action("An enemy base loses 30 durability"), left.home)
    assert me.view.weapons(mine) == 4


def test_a_ship_without_income_sees_itself_sent_to_the_scrap_pile(duel):
    hulk = duel.me.has(ship("When this ship is sent to your scrap pile, an enemy base loses 2 durability"))
    duel.me.plays(action("Destroy one of your ships"))
    assert (duel.foe.base, duel.me.scrap) == (28, [])
    assert hulk in duel.me.arsenal
