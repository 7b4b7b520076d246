"""What sets each trigger off, and what does not. Most of them report by costing the enemy base 1."""

import pytest

from engine.game.model.state import Step
from tests.engine.scenario import Duel, Table, action, reaction, ship, structure

PING = "all enemy bases lose 1 durability"
DESTROY = "Destroy all ships"


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize("trigger", ["When you deploy this ship", "When this ship is deployed"])
def test_a_ship_answers_its_own_deployment_only(duel, trigger):
    duel.me.deploys(ship(f"{trigger}, {PING}"))
    duel.me.deploys(ship())
    assert duel.foe.base == 29


def test_deploying_another_ship_leaves_out_this_one_and_structures(duel):
    duel.me.deploys(ship(f"If you deploy another ship, {PING}"))
    duel.me.deploys(structure())
    assert duel.foe.base == 30
    duel.me.deploys(ship())
    assert duel.foe.base == 29


def test_a_reaction_ability_can_be_declined_and_its_price_is_paid_only_when_used(duel):
    duel.me.resources = "T"
    watcher = duel.me.has(structure(f"[T] Reaction React to deploying a ship, {PING}"))
    duel.me.deploys(ship())
    duel.me.declines()
    assert (duel.foe.base, duel.me.resources) == (30, "T")
    duel.me.deploys(ship(), watcher)
    assert (duel.foe.base, duel.me.resources) == (29, "")


def test_replacing_is_not_destroying(duel):
    duel.me.has(ship(f"When you replace this ship, {PING}"), lane=0)
    duel.me.has(ship("When this ship is destroyed, draw a card"), lane=1)
    duel.me.deploys(ship(), lane=0)
    duel.me.deploys(ship(), lane=1)
    assert (duel.foe.base, duel.me.hand) == (29, [])


def test_replaced_or_destroyed_answers_both(duel):
    for lane in (0, 1):
        duel.me.has(ship(f"If this ship is replaced or destroyed, {PING}"), lane=lane)
    duel.me.deploys(ship(), lane=0)
    duel.me.plays(action(DESTROY))
    assert duel.foe.base == 28


@pytest.mark.parametrize(("destroyer", "base"), [("me", 30), ("foe", 28)])
def test_destroyed_by_an_opponent_needs_an_opponent(duel, destroyer, base):
    duel.me.has(ship("When this ship is destroyed by an opponent, their base loses 2 durability"))
    getattr(duel, destroyer).plays(action(DESTROY))
    assert duel.foe.base == base


def test_the_ship_that_destroys_a_structure_can_be_hit_back(duel):
    duel.foe.has(structure("When a ship destroys this structure, that ship loses 4 durability"), lane=3)
    attacker = duel.me.has(ship(weapons=5), lane=0)
    duel.me.attacks()
    assert attacker.durability == 6


def test_one_of_your_cards_being_destroyed_leaves_out_the_enemys(duel):
    duel.me.has(structure(f"Each time one of your ships or structures is destroyed, {PING}"))
    for chair in (duel.me, duel.foe, duel.foe):
        chair.has(ship())
    duel.me.plays(action(DESTROY))
    assert duel.foe.base == 29


def test_destroying_an_enemy_ship_counts_any_card_of_yours(duel):
    duel.me.has(structure(f"When you destroy an enemy ship, {PING}"))
    duel.me.has(ship())
    duel.foe.has(ship())
    duel.me.plays(action(DESTROY))
    assert duel.foe.base == 29


@pytest.mark.parametrize("trigger", ["When attacking", "Whenever this ship attacks"])
def test_an_attack_trigger_ignores_other_attackers(duel, trigger):
    duel.me.has(ship(f"{trigger}, {PING}"))
    duel.me.has(ship())
    duel.me.attacks()
    assert duel.foe.base == 29


def test_a_loss_that_a_ship_causes_is_passed_behind_its_victim(duel):
    text = "When this ship causes a ship to lose durability, it also reduces the durability of the"
    duel.me.has(ship(f"{text} structure or base behind it by 2", weapons=1), lane=0)
    mine = duel.me.has(structure(), lane=0)
    duel.foe.has(ship(), lane=3)
    theirs = duel.foe.has(structure(), lane=3)
    duel.me.attacks()
    assert (mine.durability, theirs.durability, duel.foe.base) == (5, 3, 30)


def test_that_much_is_the_loss_of_the_event(duel):
    duel.me.base = 20
    text = "When this ship causes a base to lose durability, your base regains that much durability"
    duel.me.has(ship(text, weapons=3))
    duel.me.attacks()
    assert duel.me.base == 23


@pytest.mark.parametrize("verb", ["recycle", "scrap"])
def test_recycling_a_card(duel, verb):
    duel.me.has(ship(f"When you {verb} a card, {PING}"))
    duel.me.recycles(duel.me.has_scrapped(ship(income="P")))
    assert duel.foe.base == 29


def test_a_card_can_answer_its_own_recycling(duel):
    duel.me.recycles(duel.me.has_scrapped(ship(f"When you recycle this ship, {PING}", income="P")))
    assert duel.foe.base == 29


def test_spending_counts_each_resource_of_the_named_kind(duel):
    duel.me.has(ship(f"Each time you spend one Invader resource [I], {PING}"))
    duel.me.resources = "TII"
    duel.me.deploys(ship(cost="TII"))
    assert duel.foe.base == 28


def test_a_structure_can_generate_another_resource(duel):
    text = "When this structure generates resources, you may have it generate a resource of your choosing"
    duel.foe.has(structure(f"{text} instead of [X]", income="TX"))
    duel.me.ends_turn(True, "O")
    assert duel.foe.resources == "TO"


def test_an_opponents_action_sets_a_trigger_off_and_your_own_does_not(duel):
    duel.me.has(structure(f"When an opponent uses an action, {PING}"))
    duel.me.plays(action("Draw a card"))
    duel.foe.plays(action("Draw a card"))
    assert duel.foe.base == 29


def test_an_opponents_second_draw(duel):
    trigger = "When an opponent chooses to draw a second card instead of deploying ships and structures"
    duel.foe.has(structure(f"{trigger}, their base loses 2 durability"))
    duel.me.draws_second_card()
    assert duel.me.base == 28


@pytest.mark.parametrize(("edge", "after_my_turn"), [("start", 30), ("end", 29)])
def test_the_edges_of_your_own_turns(duel, edge, after_my_turn):
    duel.me.has(structure(f"At the {edge} of each of your turns, {PING}"))
    duel.me.ends_turn()
    assert duel.foe.base == after_my_turn
    duel.foe.ends_turn()
    assert duel.foe.base == 29


def test_the_turn_of_each_player_facing_you_hits_only_their_ships_in_your_lanes():
    table = Table(4)
    me, left, opposite, _ = table.seats
    trigger = "At the beginning of the turn of each player facing you"
    me.has(structure(f"{trigger}, each of their ships facing you loses 1 durability"))
    neighbours = [left.has(ship()) for _ in range(4)]
    distant = opposite.has(ship())
    me.ends_turn()
    left.ends_turn()
    assert sorted(card.durability for card in neighbours) == [9, 9, 10, 10]
    assert distant.durability == 10


def test_the_first_time_each_turn(duel):
    duel.me.has(structure(f"The first time you deploy a ship each turn, {PING}"))
    duel.me.deploys(ship())
    duel.me.deploys(ship())
    assert duel.foe.base == 29


def test_a_reaction_to_an_action_targeting_a_ship_waits_for_one(duel):
    target = duel.foe.has(ship())
    answer = duel.foe.holds(reaction("React to an action targeting a ship\nIt fails"))
    duel.me.plays(action("Draw a card"))
    assert not duel.foe.can_play(answer)
    duel.me.plays(action("Destroy a ship"), target)
    duel.foe.reacts(answer)
    assert target in duel.foe.ships


def test_a_falling_base_can_be_kept_up_for_one_more_turn(duel):
    text = """React to your base's durability falling to zero or below
        You do not lose the game from your base being destroyed
        If you have not won the game by the end of your next turn, you lose the game"""
    answer = duel.foe.holds(reaction(text))
    duel.me.plays(action("An enemy base of your choosing loses 30 durability"), duel.foe.home)
    duel.foe.reacts(answer)
    duel.me.ends_turn()
    assert duel.foe.alive
    duel.foe.ends_turn()
    assert not duel.foe.alive


def test_a_trigger_granted_for_the_turn_ends_with_it(duel):
    first, second = (duel.me.has_scrapped(ship(income="P")) for _ in range(2))
    duel.me.plays(action(f"Until the end of the current turn, each time you recycle a card, {PING}"))
    duel.me.recycles(first)
    duel.me.ends_turn()
    duel.foe.ends_turn()
    duel.me.recycles(second)
    assert duel.foe.base == 29


@pytest.mark.parametrize("limit", ["Once per turn", "Up to once per turn", "No more than once per turn"])
def test_once_per_turn(duel, limit):
    card = duel.me.has(structure(f"Action {limit}, {PING}"))
    duel.me.uses(card)
    assert duel.foe.base == 29
    assert not duel.me.can_play(card)


def test_before_attacking_ends_with_the_first_attack(duel):
    card = duel.me.has(ship(f"Action Use this action only on your turn, before attacking, {PING}"))
    assert duel.me.can_play(card)
    duel.me.attacks()
    assert duel.me.is_asked
    assert not duel.me.can_play(card)


def test_an_action_for_the_beginning_of_an_opponents_turn_knows_that_opponent(duel):
    duel.foe.has(structure(income="T"))
    text = "Use this action only at the beginning of an opponent's turn"
    card = duel.me.holds(
        action(f"{text}\nThat opponent draws a card and cannot gain any resources this turn")
    )
    assert not duel.me.can_play(card)
    duel.me.waits_for(Step.START)
    duel.me.plays(card)
    duel.foe.waits_for(Step.END)
    assert (len(duel.foe.hand), duel.foe.resources) == (2, "")
