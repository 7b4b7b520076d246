from engine.bots.greedy import Greedy
from engine.game.decisions import Ask
from tests.engine.scenario import Duel, Table, action, reaction, ship, structure

BOLT = "A ship of your choosing loses 6 durability"
SHELL = "An enemy base of your choosing loses 4 durability"
COUNTER = "React to an action\nThe action fails"


def plays_turn(chair):
    """Greedy plays this seat to the end of the present turn. Everyone else declines whatever they can."""
    table, bot, turn = chair.table, Greedy(), chair.view.turn
    while table.decision and chair.view.turn == turn:
        table.game.choose(bot.choose(chair.view, table.decision) if chair.is_asked else 0)


def answers(chair):
    """Greedy answers for as long as this seat is asked about the present event."""
    table, bot = chair.table, Greedy()
    assert chair.is_asked
    while chair.is_asked and table.decision.kind not in (Ask.MAIN, Ask.WINDOW, Ask.ATTACK):
        table.game.choose(bot.choose(chair.view, table.decision))


def fleet(chair, **stats):
    return [chair.has(ship(**stats), lane) for lane in range(4)]


# Deploying


def test_it_opens_with_its_free_income():
    duel = Duel()
    skiff = duel.me.holds(ship(weapons=2, durability=6, income="T"))
    well = duel.me.holds(structure(income="T"))

    plays_turn(duel.me)

    assert skiff in duel.me.ships
    assert duel.me.structures[skiff.lane] is well


def test_it_builds_income_before_a_slightly_stronger_ship_without_any():
    duel = Duel()
    duel.me.resources = "T"
    duel.me.holds(ship(weapons=4, durability=9, cost="T"))
    earner = duel.me.holds(ship(weapons=3, durability=9, cost="T", income="T"))

    plays_turn(duel.me)

    assert [piece for piece in duel.me.ships if piece] == [earner]


def test_it_buys_two_ships_that_outweigh_one_dear_one():
    duel = Duel()
    duel.me.resources = "TT"
    dear = duel.me.holds(ship(weapons=5, durability=10, cost="TT", income="T"))
    for _ in range(2):
        duel.me.holds(ship(weapons=4, durability=9, cost="T", income="T"))

    plays_turn(duel.me)

    assert duel.me.hand == [dear]


def test_it_picks_the_lane_where_it_destroys_a_ship_at_once():
    duel = Duel()
    duel.foe.has(ship(weapons=3, durability=12), lane=0)
    duel.foe.has(ship(weapons=3, durability=4), lane=2)
    raider = duel.me.holds(ship(weapons=4, durability=10, income="T"))

    plays_turn(duel.me)

    assert raider.lane == 1
    assert duel.foe.ships[2] is None


def test_it_keeps_a_frail_ship_out_of_the_way_of_a_big_one():
    duel = Duel()
    duel.foe.has(ship(weapons=6, durability=20), lane=3)
    raider = duel.me.holds(ship(weapons=6, durability=5, income="T"))

    plays_turn(duel.me)

    assert raider.lane != 0
    assert duel.foe.base == 24


def test_it_blocks_the_attack_that_would_end_the_game():
    duel = Duel()
    duel.me.base = 6
    duel.foe.has(ship(weapons=6, durability=20), lane=3)
    raider = duel.me.holds(ship(weapons=6, durability=5, income="T"))

    plays_turn(duel.me)

    assert duel.me.ships[0] is raider


def test_it_blocks_with_a_structure_when_it_has_no_ship():
    duel = Duel()
    duel.me.base = 5
    duel.foe.has(ship(weapons=6), lane=1)
    wall = duel.me.holds(structure())

    plays_turn(duel.me)

    assert duel.me.structures[2] is wall


def test_it_aims_on_deploy_text_by_its_choice_of_lane():
    duel = Duel()
    duel.foe.has(ship(weapons=5, durability=5), lane=1)
    duel.me.holds(structure("When you deploy this structure, the enemy ship facing it loses 5 durability"))

    plays_turn(duel.me)

    assert duel.foe.ships[1] is None


def test_it_replaces_its_weakest_ship_with_a_much_better_one():
    duel = Duel()
    for lane in (0, 1, 3):
        duel.me.has(ship(weapons=4, durability=10), lane)
    duel.me.has(ship(weapons=1, durability=6), lane=2, durability=1)
    flagship = duel.me.holds(ship(weapons=7, durability=18))

    plays_turn(duel.me)

    assert duel.me.ships[2] is flagship


def test_it_does_not_replace_a_ship_with_its_like():
    duel = Duel()
    ships = fleet(duel.me, weapons=3, durability=9)
    duel.me.holds(ship(weapons=3, durability=10))

    plays_turn(duel.me)

    assert duel.me.ships == ships


def test_it_takes_the_second_draw_rather_than_deploy_one_poor_card():
    duel = Duel()
    for lane in range(3):
        duel.me.has(structure(income="TT"), lane)
    hut = duel.me.holds(structure(durability=2, income="T"))

    plays_turn(duel.me)

    assert duel.events("second_draw")
    assert hut in duel.me.hand


def test_it_does_not_draw_its_arsenal_dry():
    duel = Duel(arsenal=2)

    plays_turn(duel.me)

    assert not duel.events("second_draw")


# Paying


def test_it_recycles_to_afford_a_ship_and_no_more_than_it_must():
    duel = Duel()
    duel.me.resources = "T"
    tanker = duel.me.has_scrapped(ship(income="TT"))
    duel.me.has_scrapped(ship(income="T"))
    cruiser = duel.me.holds(ship(weapons=6, durability=14, cost="TT", income="T"))

    plays_turn(duel.me)

    assert cruiser in duel.me.ships
    assert duel.me.scrap == [tanker]


def test_it_pays_with_the_resource_that_its_next_card_does_not_need():
    duel = Duel()
    duel.me.resources = "TI"
    duel.me.holds(ship(weapons=6, durability=14, cost="X"))
    duel.me.holds(ship(weapons=4, durability=10, cost="T"))

    plays_turn(duel.me)

    assert duel.me.hand == []


def test_it_recycles_when_its_text_rewards_that():
    duel = Duel()
    duel.me.has(structure("When you recycle a card, an enemy ship of your choosing loses 2 durability"))
    duel.me.has_scrapped(ship(income="P"))
    duel.foe.has(ship(weapons=4, durability=2), lane=1)

    plays_turn(duel.me)

    assert duel.foe.ships[1] is None


def test_it_pays_with_its_base_for_resources_only_when_they_buy_something():
    for cost, base in (("OO", 28), ("OOOO", 30)):
        duel = Duel()
        duel.me.holds(action("Your base loses 2 durability\nAdd [O][O] to your available resources"))
        duel.me.holds(ship(weapons=6, durability=14, cost=cost, income="O"))

        plays_turn(duel.me)

        assert duel.me.base == base
        assert any(duel.me.ships) == (base < 30)


# Actions and abilities


def test_it_spends_an_action_on_the_best_ship_that_it_can_destroy():
    duel = Duel()
    duel.foe.has(ship(weapons=1, durability=6), lane=0)
    duel.foe.has(ship(weapons=6, durability=6), lane=1)
    duel.foe.has(ship(weapons=3, durability=15), lane=2)
    duel.me.holds(action(BOLT))

    plays_turn(duel.me)

    assert [bool(piece) for piece in duel.foe.ships] == [True, False, True, False]


def test_it_saves_its_removal_when_an_attack_will_do_the_job():
    duel = Duel()
    duel.me.has(ship(weapons=3), lane=0)
    duel.foe.has(ship(weapons=2, durability=3), lane=3)
    removal = duel.me.holds(action("Destroy an enemy ship of your choosing"))

    plays_turn(duel.me)

    assert removal in duel.me.hand


def test_it_raises_the_weapons_of_the_ship_that_then_destroys_its_blocker():
    duel = Duel()
    duel.me.resources = "T"
    duel.me.has(
        structure(
            "Action Once per turn, pay [T] then one of your ships has its weapons raised by 2 "
            "until the end of the current turn"
        )
    )
    for lane, durability in ((0, 12), (1, 5)):
        duel.me.has(ship(weapons=3), lane)
        duel.foe.has(ship(weapons=3, durability=durability), 3 - lane)

    plays_turn(duel.me)

    assert duel.foe.ships[2] is None


def test_it_stops_using_an_ability_that_is_free_and_never_runs_out():
    duel = Duel()
    duel.me.has(structure("Action Predict"))

    plays_turn(duel.me)

    assert 0 < len(duel.events("use")) < 10


def test_it_attacks_with_spread_shot_first_to_clear_the_way():
    duel = Duel()
    duel.me.has(ship(weapons=5), lane=0)
    duel.me.has(ship("Spread shot 1"), lane=3)
    duel.foe.has(ship(durability=1), lane=3)

    plays_turn(duel.me)

    assert duel.foe.base == 25


def test_it_buries_what_it_cannot_pay_for_and_keeps_what_it_needs():
    for cost, kept in (("TTTTTTT", False), ("T", True)):
        duel = Duel()
        duel.me.has(structure(income="T"))
        top = duel.me.has_on_top(ship(weapons=5, durability=12, cost=cost, income="T"))
        duel.me.plays(action("Predict"))

        answers(duel.me)

        assert (duel.me.arsenal[0] is top) == kept


def test_it_denies_an_opponent_a_strong_card():
    duel = Duel()
    bomb = duel.foe.has_on_top(ship(weapons=8, durability=20))
    duel.me.plays(action("Deny an opponent of your choosing"))

    answers(duel.me)

    assert duel.foe.arsenal[-1] is bomb


def test_it_keeps_its_best_ships_when_it_must_choose():
    duel = Duel()
    ships = [duel.foe.has(ship(weapons=weapons), lane) for lane, weapons in enumerate((1, 6, 2, 5))]
    duel.me.plays(
        action("Each player chooses two of their ships\nEach player destroys all their other ships")
    )

    answers(duel.foe)

    assert duel.foe.ships == [None, ships[1], None, ships[3]]


# On the opponent's turn


def test_it_counters_an_action_that_would_destroy_its_flagship():
    duel = Duel()
    flagship = duel.foe.has(ship(weapons=7, durability=6))
    duel.foe.holds(reaction(COUNTER))
    duel.me.plays(action(BOLT), flagship)

    answers(duel.foe)

    assert flagship in duel.foe.ships


def test_it_lets_a_trifling_action_pass():
    duel = Duel()
    counter = duel.foe.holds(reaction(COUNTER))
    duel.me.plays(action("An enemy base of your choosing loses 1 durability"))

    answers(duel.foe)

    assert counter in duel.foe.hand


def test_it_does_not_counter_its_own_action():
    duel = Duel()
    duel.foe.has(ship(weapons=7, durability=6), lane=0)
    duel.me.holds(action(BOLT))
    duel.me.holds(reaction(COUNTER))

    plays_turn(duel.me)

    assert duel.foe.ships[0] is None


def test_it_turns_an_action_on_the_ship_of_its_user():
    duel = Duel()
    own = duel.me.has(ship(weapons=5, durability=6))
    flagship = duel.foe.has(ship(weapons=7, durability=6))
    duel.foe.has(ship(weapons=1))
    duel.foe.holds(reaction("React to an action targeting one of your ships\nChange one of its targets"))
    duel.me.plays(action(BOLT), flagship)

    answers(duel.foe)

    assert flagship in duel.foe.ships
    assert own not in duel.me.ships


def test_it_shoots_down_a_lethal_attacker_on_the_opponents_turn():
    duel = Duel()
    duel.foe.base = 2
    duel.me.has(ship(weapons=2, durability=3), lane=0)
    duel.foe.holds(action(BOLT))

    plays_turn(duel.foe)

    assert duel.foe.base == 2


def test_it_spends_last_turns_resources_before_they_lapse():
    duel = Duel()
    duel.foe.resources = "TT"
    duel.foe.holds(action("Draw two cards", cost="TT"))

    plays_turn(duel.foe)
    plays_turn(duel.foe)

    assert duel.events("play")
    assert duel.events("income")[0].details["unspent"] == ""


# Lethal lines


def test_it_adds_two_actions_to_its_attack_for_the_win():
    duel = Duel()
    duel.foe.base = 11
    duel.me.resources = "TT"
    duel.me.has(ship(weapons=3), lane=0)
    duel.me.holds(ship(weapons=2, durability=40, cost="TT", income="TT"))
    for _ in range(2):
        duel.me.holds(action(SHELL, cost="T"))

    plays_turn(duel.me)

    assert duel.outcome.winners == (0,)


def test_it_removes_a_worthless_blocker_for_the_win():
    duel = Duel()
    duel.foe.base = 8
    duel.me.has(ship(weapons=5), lane=0)
    duel.foe.has(ship(durability=1), lane=3)
    duel.foe.has(ship(weapons=9, durability=6), lane=0)
    duel.me.holds(action(BOLT))
    duel.me.holds(action(SHELL))

    plays_turn(duel.me)

    assert duel.outcome.winners == (0,)


def test_it_replaces_a_better_ship_for_the_win():
    duel = Duel()
    duel.foe.base = 13
    fleet(duel.me, weapons=3, durability=20)
    duel.me.holds(ship(weapons=4, durability=1))

    plays_turn(duel.me)

    assert duel.outcome.winners == (0,)


# Self-harm


def test_it_does_not_shoot_its_own_ship_for_want_of_another():
    duel = Duel()
    duel.me.has(ship(weapons=2))
    bolt = duel.me.holds(action(BOLT))

    plays_turn(duel.me)

    assert bolt in duel.me.hand


def test_it_wipes_the_board_only_when_it_is_behind():
    for own_weapons, wiped in ((6, False), (0, True)):
        duel = Duel()
        duel.me.has(ship(weapons=own_weapons, durability=2 + 3 * own_weapons), lane=0)
        duel.foe.has(ship(weapons=5, durability=14), lane=0)
        duel.me.holds(action("Destroy all ships"))

        plays_turn(duel.me)

        assert (duel.foe.ships[0] is None) == wiped


def test_it_does_not_pay_with_its_last_durability():
    duel = Duel()
    duel.me.base = 3
    duel.me.holds(action("Your base loses 3 durability\nDraw three cards"))

    plays_turn(duel.me)

    assert duel.me.base == 3


def test_it_holds_a_ship_that_would_fail_and_else_gives_up_its_weakest():
    devourer = ship(
        "When you deploy this ship, destroy another of your ships or this ship fails to deploy",
        weapons=9,
        durability=22,
    )
    alone, escorted = Duel(), Duel()
    held = alone.me.holds(devourer)
    cruiser = escorted.me.has(ship(weapons=4))
    escorted.me.has(ship(weapons=1, durability=2))
    deployed = escorted.me.holds(devourer)

    plays_turn(alone.me)
    plays_turn(escorted.me)

    assert held in alone.me.hand
    assert {piece for piece in escorted.me.ships if piece} == {cruiser, deployed}


def test_it_never_replaces_a_ship_that_takes_the_game_with_it():
    duel = Duel()
    ark = duel.me.has(ship("If this ship is replaced or destroyed, you lose the game", durability=2), lane=0)
    for lane in (1, 2, 3):
        duel.me.has(ship(weapons=4), lane)
    duel.me.holds(ship(weapons=9, durability=25))

    plays_turn(duel.me)

    assert duel.me.ships[0] is ark


# More players


def test_it_finishes_off_an_opponent_whom_it_does_not_face():
    table = Table(4)
    me, _, across, _ = table.seats
    across.base = 4
    me.holds(action(SHELL))

    plays_turn(me)

    assert not across.alive


def test_it_spares_and_protects_an_ally():
    table = Table(4, rivals=True)
    first, second, _, ally = table.seats
    flagship = ally.has(ship(weapons=7, durability=6))
    bolt = second.holds(action(BOLT))
    second.holds(reaction(COUNTER))
    first.plays(action(BOLT), flagship)

    answers(second)
    plays_turn(second)
    plays_turn(second)

    assert flagship in ally.ships
    assert bolt in second.hand
