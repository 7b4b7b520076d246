from tests.engine.bots.seats import plays_turn
from tests.engine.scenario import Duel, Table, action, ship, structure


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


# Lethal lines


def test_it_replaces_a_better_ship_for_the_win():
    duel = Duel()
    duel.foe.base = 13
    fleet(duel.me, weapons=3, durability=20)
    duel.me.holds(ship(weapons=4, durability=1))

    plays_turn(duel.me)

    assert duel.outcome.winners == (0,)


def test_a_strong_fleet_finds_the_win_against_a_healthy_base():
    duel = Duel()
    duel.foe.base = 29
    fleet(duel.me, weapons=7, durability=20)
    duel.me.holds(ship(weapons=8, durability=1))

    plays_turn(duel.me)

    assert duel.outcome.winners == (0,)


def test_it_goes_on_building_while_it_finishes_one_of_two_opponents():
    table = Table(3)
    me, left, _ = table.seats
    left.base = 3
    me.has(ship(weapons=4), lane=0)
    cruiser = me.holds(ship(weapons=5, durability=14, income="T"))

    plays_turn(me)

    assert not left.alive
    assert cruiser in me.ships


def test_it_does_not_deploy_on_top_of_the_ship_that_it_has_just_deployed():
    duel = Duel()
    duel.foe.has(ship(weapons=3, durability=3), lane=1)
    text = "When you deploy this ship, the enemy ship facing it loses 1 durability"
    held = {duel.me.holds(ship(weapons=9, durability=12)), duel.me.holds(ship(text, weapons=2, durability=4))}

    plays_turn(duel.me)

    assert held <= set(duel.me.ships)


def test_it_finds_the_win_with_ships_from_its_hand():
    duel = Duel()
    duel.foe.base = 13
    for lane, weapons in enumerate((7, 6)):
        duel.foe.has(ship(weapons=4, durability=3), lane)
        duel.me.holds(ship(weapons=weapons, durability=5))

    plays_turn(duel.me)

    assert duel.outcome.winners == (0,)


def test_it_does_not_replace_the_ship_that_is_about_to_eliminate_an_opponent():
    table = Table(3)
    me, left, _ = table.seats
    left.base = 2
    me.has(ship(weapons=2, durability=1), lane=0)
    for lane in (1, 2, 3):
        me.has(ship(durability=30), lane)
    me.holds(ship("Slow", weapons=8, durability=15))

    plays_turn(me)

    assert not left.alive
