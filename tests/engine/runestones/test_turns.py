from collections import Counter

import pytest

from engine.protocol import Outcome
from engine.runestones.cards import Deck
from engine.runestones.game import Runestones, deal
from engine.runestones.state import Step
from engine.runestones.turn import MOST_ROUNDS
from tests.engine.runestones.scene import Scene, cards, parts

RED, GREEN, ADVANCED = Deck
SMALL = ("First Light", "Kindle", "Lichen")


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_player_starts_with_four_and_two_cards_and_five_power(players):
    state = deal(players, 1)

    assert [Counter(card.deck for card in p.hand) for p in state.players] == [{RED: 4, GREEN: 2}] * players
    assert [player.power for player in state.players] == [5] * players
    assert state.pool == 20 * players


@pytest.mark.parametrize("players", [1, 5])
def test_the_game_is_for_two_to_four(players):
    with pytest.raises(ValueError, match="2 to 4"):
        deal(players, 1)


def test_a_turn_has_seven_steps_in_order():
    scene = Scene()
    scene.place(scene.me, "First Light", "Kindle", "Lichen")
    scene.place(scene.me, "Nightfall", "Glean")
    old = scene.place(scene.me, action="Stoke")
    scene.give(scene.me, "Ring of Chisels", "Winnow", "Sunwell", *["Moss"] * 6)
    scene.begin()

    scene.draws(RED, RED)
    scene.answer("dispel", stone=old.number)
    scene.passes()
    scene.creates("Ring of Chisels", "Winnow", "Sunwell")
    scene.draws(RED, RED)
    scene.discards("Moss")
    scene.discards("Moss")
    scene.discards("Moss")

    assert [event.kind for event in scene.game.events] == [
        *("turn", "fire", "gain"),
        "charge",
        *("draw", "draw"),
        "dispel",
        *("create", "fire", "draw", "draw", "discard"),
        *("fire", "gain"),
        *("discard", "discard"),
        "turn",
    ]


def test_turns_go_clockwise_and_the_very_first_has_one_draw():
    game = Runestones.start(3, 1, record=True, every_chance=False)
    while game.state.round < 3:
        game.choose(0)

    assert [event.seat for event in game.events if event.kind == "turn"] == [0, 1, 2, 0, 1, 2, 0]
    assert [event.seat for event in game.events if event.kind == "draw"][:7] == [0, 1, 1, 2, 2, 0, 0]


def test_charge_moves_power_from_the_pool_in_its_owners_empower_step():
    scene = Scene()
    mine, theirs = (scene.place(player, static="Taproot") for player in (scene.me, scene.foe))
    scene.begin()

    assert (mine.power, theirs.power, scene.state.pool) == (5, 3, 38)


def test_a_low_pool_gives_what_it_has():
    scene = Scene()
    scene.state.pool = 1
    stone = scene.place(scene.me, static="Taproot")
    scene.begin()

    assert (stone.power, scene.state.pool) == (4, 0)


@pytest.mark.parametrize(("on_stone", "unspent"), [(4, 1), (5, 0)])
def test_a_player_with_less_than_five_power_in_all_gains_one(on_stone, unspent):
    scene = Scene()
    scene.me.power = 0
    scene.place(scene.me, power=on_stone)
    scene.begin()

    assert scene.me.power == unspent


def test_an_advanced_draw_costs_two_power():
    scene = Scene()
    scene.me.power = 3
    scene.begin(Step.DRAW)

    scene.draws(ADVANCED)

    assert (scene.me.hand[0].advanced, scene.me.power, scene.state.pool) == (True, 1, 42)
    assert [option.deck for option in scene.offered("draw")] == [RED, GREEN]


@pytest.mark.parametrize("deck", Deck)
def test_an_empty_deck_is_made_anew_from_its_own_discards(deck):
    scene = Scene()
    old = scene.state.decks[deck]
    scene.state.decks[deck], scene.state.discards[deck] = [], list(old)
    scene.begin(Step.DRAW)

    scene.draws(deck)

    shuffled = [*scene.state.decks[deck], *scene.me.hand]
    assert Counter(shuffled) == Counter(old)
    assert shuffled != old
    assert scene.state.discards[deck] == []


def test_with_no_basic_card_left_nobody_has_to_pay_for_an_advanced_one():
    scene = Scene()
    scene.state.decks |= {RED: [], GREEN: []}
    scene.begin(Step.DRAW)

    scene.passes()

    assert (scene.me.hand, scene.me.power, scene.state.active) == ([], 5, 1)


def test_creating_moves_the_cost_onto_the_runestone():
    scene = Scene()
    scene.give(scene.me, *SMALL)
    scene.begin(Step.ENCHANTMENT)

    scene.creates(*SMALL)

    assert (scene.me.power, scene.me.hand, scene.state.pool) == (2, [], 40)
    assert [(stone.parts, stone.power) for stone in scene.me.stones] == [(parts(*SMALL), 3)]


def test_both_joins_must_complete_a_rune():
    scene = Scene()
    scene.me.power = 20
    scene.give(scene.me, "Cockcrow", "Nightfall", "Stoke", "Taproot", "Moss")
    scene.begin(Step.ENCHANTMENT)

    assert [option.parts for option in scene.offered("create")] == [parts("Nightfall", "Stoke", "Moss")]


def test_a_runestone_must_be_paid_for_in_full():
    scene = Scene()
    scene.me.power = 3
    scene.give(scene.me, *SMALL, "Taproot")
    scene.begin(Step.ENCHANTMENT)

    assert [option.parts for option in scene.offered("create")] == [parts(*SMALL)]


@pytest.mark.parametrize(("static", "created"), [("Moss", 1), ("Second Chisel", 2)])
def test_one_runestone_a_turn_unless_a_static_allows_more(static, created):
    scene = Scene()
    scene.me.power = 20
    scene.place(scene.me, static=static)
    scene.give(scene.me, *SMALL, *SMALL)
    scene.begin(Step.ENCHANTMENT)

    while scene.offered("create"):
        scene.creates(*SMALL)

    assert len(scene.happened("create")) == created


@pytest.mark.parametrize(("static", "may_create"), [("Moss", False), ("Clearing", True)])
def test_three_runestones_at_most_unless_a_static_makes_room(static, may_create):
    scene = Scene()
    for name in ("Moss", "Moss", static):
        scene.place(scene.me, static=name)
    scene.give(scene.me, *SMALL)
    scene.begin(Step.ENCHANTMENT)

    assert bool(scene.offered("create")) == may_create


def test_losing_room_costs_no_other_runestone():
    scene = Scene()
    clearing = scene.place(scene.me)
    for _ in range(4):
        scene.place(scene.me, static="Moss")
    scene.begin(Step.DISPEL)

    scene.answer("dispel", stone=clearing.number)
    scene.passes()

    assert (len(scene.me.stones), scene.state.active) == (4, 1)


def test_dispelling_reclaims_the_power_and_sends_each_card_to_its_own_pile():
    scene = Scene()
    scene.place(scene.me, "First Light", "Scry", "Lichen", power=9)
    scene.begin(Step.DISPEL)

    scene.answer("dispel")

    assert (scene.me.power, scene.me.stones) == (14, [])
    assert scene.state.discards == {
        RED: cards("First Light"),
        GREEN: cards("Lichen"),
        ADVANCED: cards("Scry"),
    }


@pytest.mark.parametrize(("static", "limit"), [("Moss", 7), ("Deep Pockets", 9)])
def test_tidying_up_discards_down_to_the_hand_limit(static, limit):
    scene = Scene()
    scene.place(scene.me, "Cast-Off", "Read the Bones", static)
    scene.give(scene.me, "Stoke", *["Moss"] * 9)
    scene.begin(Step.TIDY_UP)

    while scene.state.active == 0:
        scene.game.choose(0)

    assert len(scene.me.hand) == limit
    assert len(scene.happened("draw")) == 1


def test_a_game_that_nobody_wins_is_unfinished_rather_than_drawn():
    scene = Scene()
    scene.state.round, scene.state.active = MOST_ROUNDS, 1
    scene.begin(Step.END)

    assert scene.game.outcome == Outcome((), finished=False)


def test_the_last_player_who_has_not_conceded_wins():
    scene = Scene(3)
    scene.place(scene.me, "Tolling Bell")
    scene.begin()

    scene.game.concede(0)
    assert scene.asked == (1, "draw")
    assert (scene.me.power, scene.me.hand, scene.me.stones, scene.state.pool) == (0, [], [], 68)

    scene.game.concede(2)
    assert scene.game.outcome == Outcome((1,))


@pytest.mark.parametrize("index", [-1, 3])
def test_an_option_that_was_not_offered_is_refused(index):
    scene = Scene()
    scene.begin()

    with pytest.raises(ValueError, match="no option"):
        scene.game.choose(index)
