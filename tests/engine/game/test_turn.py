import pytest

from engine.game.model.blueprint import Pile
from engine.game.model.decisions import SECOND_DRAW, Ask, IllegalMove
from engine.game.model.state import Step
from engine.game.rules import MAX_USES_PER_TURN, Rules
from engine.protocol import Outcome
from tests.engine.scenario import Duel, Table, action, reaction, ship, structure


def test_resources_drop_to_zero_then_each_deployed_card_adds_its_income():
    duel = Duel()
    duel.foe.resources = "PPP"
    duel.foe.has(ship(income="TO"))
    duel.foe.has(structure(income="X"))

    duel.me.ends_turn()
    assert duel.foe.resources == "TOX"
    duel.foe.ends_turn()

    assert duel.foe.resources == "TOX"


def test_deploying_and_the_second_draw_exclude_each_other():
    duel = Duel()
    duel.me.deploys(ship())
    assert SECOND_DRAW not in duel.decision.options

    duel.me.ends_turn()
    held = duel.foe.holds(ship())
    duel.foe.draws_second_card()

    assert len(duel.foe.hand) == 3
    assert not duel.foe.can_play(held)
    assert SECOND_DRAW not in duel.decision.options


def test_combat_follows_a_second_draw():
    duel = Duel()
    duel.me.has(ship(weapons=4))

    duel.me.draws_second_card()
    duel.me.attacks()

    assert duel.foe.base == 26


def test_in_the_first_round_only_the_last_player_has_combat():
    table = Table(3, turn=1)
    for chair in table.seats:
        chair.has(ship(weapons=2), lane=0)

    for chair in table.seats:
        chair.ends_turn()

    assert [event.seat for event in table.events("attack")] == [2]


def test_a_ship_hits_the_ship_else_the_structure_else_the_base_and_excess_is_lost():
    duel = Duel()
    attackers = [duel.me.has(ship(weapons=7), lane) for lane in range(3)]
    duel.foe.has(ship(weapons=9, durability=1), lane=3)
    sheltered = duel.foe.has(structure(), lane=3)
    duel.foe.has(structure(durability=1), lane=2)

    duel.me.attacks()

    assert duel.foe.player.deployed() == [sheltered]
    assert (sheltered.durability, duel.foe.base) == (5, 23)
    assert all(attacker.durability == 10 for attacker in attackers)


def test_the_owner_orders_the_attacks():
    duel = Duel()
    duel.me.has(ship(weapons=4), lane=0)
    sweeper = duel.me.has(ship("Spread shot 1"), lane=1)
    duel.foe.has(ship(durability=1), lane=3)

    duel.me.attacks_with(sweeper)

    assert duel.foe.base == 26


def test_a_destroyed_card_is_scrapped_only_if_it_has_income():
    duel = Duel()
    earner, idler = duel.foe.has(ship(income="T")), duel.foe.has(ship())

    duel.me.plays(action("Destroy all ships"))

    assert duel.foe.scrap == [earner]
    assert duel.foe.arsenal[-1] is idler


def test_a_replaced_card_goes_under_the_arsenal_and_is_not_destroyed():
    duel = Duel()
    old = duel.me.has(ship("When this ship is destroyed, draw a card", income="T"), lane=2)

    new = duel.me.deploys(ship(), lane=2)

    assert (duel.me.ships[2], duel.me.arsenal[-1], duel.me.hand) == (new, old, [])


def test_the_occupant_cannot_be_given_up_for_its_own_replacement():
    duel = Duel()
    old = duel.me.has(ship(), lane=0)
    breaker = duel.me.holds(
        ship("When you deploy this ship, destroy one of your ships or this ship fails to deploy")
    )
    assert duel.me.view.would_fail(breaker, lane=0)
    assert not duel.me.view.would_fail(breaker, lane=1)

    duel.me.deploys(breaker, lane=0)

    assert (duel.me.ships[0], duel.me.arsenal[-1]) == (old, breaker)


def test_a_price_on_text_that_can_make_its_card_fail_must_be_paid():
    duel = Duel()
    duel.me.has(structure())
    duel.me.has(structure())
    duel.me.resources = "T"
    text = (
        "[T] Reaction When you deploy this ship, destroy one of your structures or this ship fails to deploy"
    )

    paid_for = duel.me.deploys(ship(text), duel.me.structures[0])
    unpaid = duel.me.deploys(ship(text))

    assert (paid_for.pile, unpaid.pile, duel.me.resources) == (Pile.GRID, Pile.ARSENAL, "")
    assert duel.me.structures[1] is not None


def test_having_to_draw_from_an_empty_arsenal_loses():
    duel = Duel(arsenal=0)

    duel.me.ends_turn()

    assert duel.outcome == Outcome((duel.me.seat,))


def test_a_player_with_an_empty_arsenal_recycles_in_time_to_draw():
    duel = Duel(arsenal=0)
    wreck = duel.foe.has_scrapped(ship(income="T"))

    duel.me.ends_turn()

    assert (duel.outcome, duel.foe.hand) == (None, [wreck])


def test_a_lasting_effect_ends_with_the_turn_and_does_not_follow_a_card_out_of_play():
    duel = Duel()
    stays, leaves = duel.me.has(ship(weapons=1)), duel.me.has(ship(weapons=1))
    duel.me.plays(action("Each of your ships has its weapons raised by 4 until the end of the current turn"))
    duel.me.plays(action("Return one of your ships to your hand"), leaves)
    duel.me.deploys(leaves)
    assert [duel.me.view.weapons(each) for each in (stays, leaves)] == [5, 1]

    duel.me.ends_turn()

    assert duel.me.view.weapons(stays) == 1


def test_a_lasting_rule_covers_a_later_ship_but_a_lasting_bonus_does_not():
    duel = Duel()
    duel.me.plays(action("Your ships do not attack this turn"))
    duel.me.plays(action("Each of your ships has its weapons raised by 4 until the end of the current turn"))

    latecomer = duel.me.deploys(ship(weapons=1))
    duel.me.attacks()

    assert (duel.me.view.weapons(latecomer), duel.foe.base) == (1, 30)


def test_a_seat_is_asked_in_a_window_only_when_it_can_act():
    duel = Duel()
    duel.foe.holds(action("Draw a card", cost="T"))
    duel.foe.holds(action("Destroy an enemy structure of your choosing"))
    duel.me.deploys(ship())
    assert duel.me.is_asked

    duel.foe.resources = "T"
    duel.me.deploys(ship())

    assert (duel.decision.seat, duel.decision.kind) == (duel.foe.seat, Ask.WINDOW)


def test_a_standing_pass_lasts_for_the_turn_and_still_allows_reactions():
    duel = Duel()
    duel.foe.holds(action("Draw a card"))
    duel.foe.holds(reaction("React to an action\nIt fails"))
    duel.me.deploys(ship())

    duel.foe.declines(for_the_turn=True)
    duel.me.deploys(ship())
    assert duel.me.is_asked
    duel.me.plays(action("Draw a card"))
    assert duel.decision.kind is Ask.REACT
    duel.foe.declines(for_the_turn=True)
    duel.me.plays(action("Draw a card"))
    assert duel.me.is_asked

    duel.pass_until(lambda: duel.foe.is_asked)
    assert (duel.state.active, duel.state.step) == (duel.foe.player, Step.START)


def test_before_attacking_ends_with_the_first_attack():
    duel = Duel()
    first = duel.me.has(ship())
    duel.me.has(ship())
    duel.me.has(ship())
    orders = duel.me.holds(action("Use this action only on your turn, before attacking\nDraw a card"))
    duel.me.waits_for(Step.COMBAT)
    assert duel.me.can_play(orders)

    duel.me.attacks_with(first)

    assert duel.me.view.why_not(orders) == "It can be used only before attacking."


def test_a_loop_of_triggers_stops_at_the_bound_on_uses():
    duel = Duel()
    text = "When this ship loses durability, this ship regains 1 durability and this ship loses 1 durability"
    looper = duel.me.has(ship(text))

    duel.me.plays(action("All ships lose 1 durability each"))

    assert len(duel.events("trigger")) == MAX_USES_PER_TURN
    assert (looper.pile, duel.outcome) == (Pile.GRID, None)


def test_an_endless_turn_leaves_the_game_unfinished():
    duel = Duel(arsenal=0)
    one, other = duel.me.holds(action("Draw a card")), duel.me.has_on_top(action("Draw a card"))

    while duel.decision:
        duel.me.plays(one)
        one, other = other, one

    assert duel.outcome == Outcome((), finished=False)


def test_a_stalled_game_is_unfinished_after_the_last_turn():
    duel = Duel(rules=Rules(max_turns=4))

    duel.me.ends_turn()
    duel.foe.ends_turn()

    assert duel.outcome == Outcome((), finished=False)
    with pytest.raises(IllegalMove):
        duel.game.choose(0)
