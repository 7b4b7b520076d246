"""The eighteen rulings of the design document that are about the rules, in their order."""

from engine.game.model.blueprint import Pile
from engine.game.model.decisions import Ask
from engine.game.model.state import Step
from engine.protocol import Outcome
from tests.engine.scenario import Duel, Table, action, reaction, ship, structure

CANCEL = reaction("React to an action\nIt fails")
SABOTAGE = reaction("React to a ship being deployed\nThe ship fails to deploy")
REDIRECT = reaction(
    "React to an action targeting a ship or a structure\n"
    "Change one of the action's targets, "
    "the new target must be of the same type and belong to the same player"
)


def test_card_text_overrides_the_rules():
    duel = Duel()
    duel.me.has(ship(weapons=5))
    duel.foe.base = 3
    last_stand = duel.foe.holds(
        reaction(
            "React to your base's durability falling to zero or below\n"
            "You do not lose the game from your base being destroyed\n"
            "If you have not won the game by the end of your next turn, you lose the game"
        )
    )

    duel.me.ends_turn()
    duel.foe.reacts(last_stand)
    assert (duel.foe.base, duel.outcome, duel.foe.is_asked) == (-2, None, True)
    duel.foe.ends_turn()

    assert duel.outcome == Outcome((duel.me.seat,))


def test_last_turns_resources_pay_for_an_action_at_the_start_of_the_next():
    duel = Duel()
    duel.foe.resources = "TT"
    shot = duel.foe.holds(action("An enemy base of your choosing loses 3 durability", cost="TT"))

    duel.foe.waits_for(Step.START)
    duel.foe.plays(shot)

    assert duel.state.active is duel.foe.player
    assert duel.me.base == 27


def test_a_ship_attacks_the_new_opponent_after_an_elimination_in_mid_combat():
    table = Table(3)
    me, left, right = table.seats
    me.has(ship(weapons=5), lane=0)
    me.has(ship(weapons=4), lane=1)
    left.base = 5

    me.attacks()

    assert not left.alive
    assert right.base == 26


def test_a_failed_action_costs_its_price_and_nothing_more():
    duel = Duel()
    offering = duel.me.has(ship())
    duel.me.resources = "O"
    cancel = duel.foe.holds(CANCEL)

    duel.me.plays(action("Destroy one of your ships or this action fails\nDraw a card", cost="O"))
    duel.foe.reacts(cancel)

    assert (offering.pile, duel.me.resources, duel.me.hand) == (Pile.GRID, "", [])


def test_the_occupant_stays_when_its_replacement_fails_to_deploy():
    duel = Duel()
    old = duel.me.has(ship(), lane=1)
    sabotage = duel.foe.holds(SABOTAGE)

    duel.me.deploys(ship(), lane=1)
    duel.foe.reacts(sabotage)

    assert duel.me.ships[1] is old


def test_a_ship_that_fails_to_deploy_is_not_destroyed():
    duel = Duel()
    sabotage = duel.foe.holds(SABOTAGE)

    ark = duel.me.deploys(ship("If this ship is replaced or destroyed, you lose the game", income="X"))
    duel.foe.reacts(sabotage)

    assert duel.outcome is None
    assert duel.me.arsenal[-1] is ark


def test_a_trigger_set_off_by_one_line_resolves_before_the_next_line():
    duel = Duel()
    mine = duel.me.has(ship("When this ship is destroyed, draw a card"))
    theirs = duel.foe.has(
        ship("If this ship is destroyed by an opponent, deny the opponent which destroyed it")
    )
    second = duel.me.has_on_top(ship())
    first = duel.me.has_on_top(ship())

    duel.me.plays(
        action("Destroy one of your ships\nAnother ship of your choosing loses 10 durability"), mine, theirs
    )

    assert duel.me.hand == [first]
    assert (duel.decision.kind, duel.decision.subject.about) == (Ask.BURY, second)


def test_an_action_can_come_just_before_an_attack_but_not_between_hit_and_destruction():
    def attack_a_collector(acts_in_time):
        duel = Duel()
        duel.me.has(ship(weapons=3), lane=0)
        text = "Each time you spend one Invader resource, this ship gains 1 durability"
        collector = duel.foe.has(ship(text), lane=3, durability=3)
        duel.foe.resources = "I"
        spend = duel.foe.holds(action("Draw a card", cost="I"))
        duel.foe.waits_for(Step.COMBAT)
        if not acts_in_time:
            duel.foe.declines()
        duel.foe.plays(spend)
        duel.me.attacks()
        return collector.pile is Pile.GRID

    assert attack_a_collector(acts_in_time=True)
    assert not attack_a_collector(acts_in_time=False)


def test_bases_that_fall_to_one_line_draw_the_game():
    duel = Duel()
    duel.me.base, duel.foe.base = 8, 2
    rock = duel.me.has(
        ship("Action All enemy bases and your base lose 8 durability each, then destroy this ship")
    )

    duel.me.uses(rock)

    assert duel.outcome == Outcome(())


def test_a_base_falls_before_a_trigger_can_repair_it():
    duel = Duel()
    text = (
        "When this ship causes a ship or structure to lose durability, "
        "it also reduces the durability of the structure or base behind it by 2"
    )
    duel.me.has(ship(text, weapons=5), lane=0)
    duel.foe.has(ship(durability=5), lane=3)
    duel.foe.has(structure("When one of your ships is destroyed, your base regains 2 durability"), 0)
    duel.foe.base = 1

    duel.me.attacks()

    assert (duel.foe.base, duel.outcome) == (-1, Outcome((duel.me.seat,)))


def test_a_card_without_income_counts_as_scrapped_and_goes_under_the_arsenal():
    duel = Duel()
    rocket = duel.me.holds(ship())

    duel.me.plays(action("Send a ship from your hand to your scrap pile or this action fails\nDraw a card"))

    assert duel.me.scrap == []
    assert duel.me.arsenal[-2] is rocket
    assert len(duel.me.hand) == 1


def test_recycling_to_pay_for_a_reaction_starts_no_side_chain():
    duel = Duel()
    duel.foe.has_scrapped(ship(income="T"))
    exchange = duel.foe.holds(reaction("React to recycling a card\nDraw a card"))
    cancel = duel.foe.holds(reaction("React to an action\nIt fails", cost="T"))

    duel.me.plays(action("Draw a card"))
    duel.foe.reacts(cancel)

    assert duel.decision.kind is Ask.MAIN
    assert (duel.me.hand, duel.foe.hand, duel.foe.scrap) == ([], [exchange], [])


def test_a_ships_own_on_deploy_text_comes_before_other_cards_triggers():
    duel = Duel()
    stolen = duel.me.has(
        ship("If you deploy another ship, send this ship back to the bottom of your arsenal", income="P")
    )

    breaker = duel.me.deploys(
        ship(
            "When you deploy this ship, choose another of your ships and destroy it or "
            "this ship fails to deploy"
        )
    )

    assert (breaker.pile, stolen.pile) == (Pile.GRID, Pile.SCRAP)


def test_recycled_cards_go_under_the_arsenal_first_then_moved_cards_then_the_action():
    duel = Duel()
    recycled = [duel.me.has_scrapped(ship(income="T")) for _ in range(3)]
    moved = duel.me.has(ship())

    played = duel.me.plays(action("Put one of your ships on the bottom of your arsenal", cost="TTT"))

    assert duel.me.arsenal[-5:] == [*recycled, moved, played]


def test_a_choice_within_a_granted_effect_is_not_a_target():
    duel = Duel()
    wreck = duel.me.has_scrapped(ship(income="I"))
    depot = duel.foe.has(structure(durability=2))
    duel.foe.has(structure())
    redirect = duel.foe.holds(REDIRECT)
    text = (
        "Until the end of the current turn, each time you recycle a card, "
        "a structure or a base of your choosing loses 2 durability"
    )

    duel.me.plays(action(text))
    assert not duel.foe.can_play(redirect)
    duel.me.recycles(wreck, depot)

    assert not duel.foe.can_play(redirect)
    assert depot.pile is not Pile.GRID


def test_a_target_cannot_be_changed_to_one_that_undoes_the_other():
    duel = Duel()
    big = duel.me.has(ship(durability=12))
    small = duel.me.has(ship(durability=4))
    victim = duel.foe.has(ship(durability=8))
    redirect = duel.foe.holds(REDIRECT)
    charge = action(
        "Destroy one of your ships\n"
        "Choose a ship with less maximum durability than your destroyed ship's maximum durability, "
        "and destroy that ship"
    )

    duel.me.plays(charge, big, victim)
    duel.foe.reacts(redirect)

    assert duel.me.ships == [None, small, None, None]
    assert victim.pile is not Pile.GRID


def test_a_slow_ship_can_give_up_the_attack_that_it_could_not_make():
    duel = Duel()
    duel.me.resources = "XX"
    fortress = duel.me.deploys(
        ship(
            "Slow\nAction Use this action only on your turn, once per turn, before attacking, "
            "pay [X][X] then this ship does not attack this turn "
            "and an enemy base of your choosing loses 8 durability"
        )
    )

    duel.me.uses(fortress)

    assert duel.foe.base == 22


def test_a_failed_ability_leaves_the_card_that_it_would_have_taken_in_hand():
    duel = Duel()
    market = duel.me.has(
        structure(
            "Action Put a card from your hand on the bottom of your arsenal, "
            "then choose any resource and add it to your current turn's available resources"
        )
    )
    kept = duel.me.holds(ship())
    cancel = duel.foe.holds(CANCEL)

    duel.me.uses(market)
    duel.foe.reacts(cancel)

    assert (duel.me.hand, duel.me.resources) == ([kept], "")
