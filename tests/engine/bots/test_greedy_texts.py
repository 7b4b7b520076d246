from tests.engine.bots.seats import answers, plays_turn
from tests.engine.scenario import Duel, Table, action, reaction, ship, structure

BOLT = "A ship of your choosing loses 6 durability"
SHELL = "An enemy base of your choosing loses 4 durability"
COUNTER = "React to an action\nThe action fails"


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


def test_it_recycles_its_scrap_pile_after_an_action_that_rewards_it():
    duel = Duel()
    for _ in range(4):
        duel.me.has_scrapped(ship(income="I"))
    duel.me.holds(
        action(
            "Until the end of the current turn, each time you recycle a card, "
            "an enemy base of your choosing loses 3 durability"
        )
    )

    plays_turn(duel.me)

    assert duel.foe.base == 18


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


def test_it_clears_a_lane_and_then_fills_it_for_the_win():
    duel = Duel()
    duel.foe.base, duel.me.base = 5, 2
    duel.foe.has(ship(durability=1), lane=0)
    duel.foe.has(ship(weapons=9, durability=7), lane=1)
    for lane in (2, 3):
        duel.foe.has(ship(weapons=9, durability=30), lane)
    duel.me.holds(action(BOLT))
    duel.me.holds(ship(weapons=5))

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
