import pytest

from engine.protocol import Outcome
from engine.runestones.cards import Deck
from engine.runestones.state import Step
from tests.engine.runestones.scene import Scene, cards


def test_triggers_queue_clockwise_from_the_current_player():
    scene = Scene(3)
    for player in scene.state.players:
        scene.place(player, "Tolling Bell")
    scene.state.active = 1
    scene.begin(Step.END)

    assert [seat for seat, _ in scene.happened("fire")] == [1, 2, 0]


def test_a_trigger_set_off_by_another_waits_at_the_back_of_the_queue():
    scene = Scene()
    scene.place(scene.me, "Nightfall", "Kindle")
    scene.place(scene.me, "Clink of Coin", "Delve")
    scene.place(scene.foe, "Tolling Bell", "Glean")
    scene.begin(Step.END)

    assert scene.happened("fire") == [(0, "Kindle"), (1, "Glean"), (0, "Delve")]


def test_a_runestone_that_feeds_itself_triggers_once_in_each_turn():
    scene = Scene()
    scene.place(scene.me, "Tolling Bell", "Kindle")
    scene.place(scene.me, "Clink of Coin", "Glean")
    scene.begin(Step.END)
    assert scene.me.power == 7

    while scene.state.active == 1:
        scene.game.choose(0)
    assert scene.me.power == 9


@pytest.mark.parametrize(("trigger", "seats"), [("First Light", [0]), ("Sleepless Watch", [1])])
def test_a_trigger_says_whose_doings_it_waits_for(trigger, seats):
    scene = Scene()
    scene.place(scene.me, trigger)
    scene.place(scene.foe, trigger)
    scene.begin()

    assert [seat for seat, _ in scene.happened("fire")] == seats


def test_drawing_sets_off_draw_triggers():
    scene = Scene()
    scene.place(scene.me, "Turning Leaf", "Kindle")
    scene.place(scene.foe, "Envious Eye", "Glean")
    scene.begin(Step.DRAW)

    scene.draws(Deck.RED_WHITE)
    assert scene.happened("fire") == [(0, "Kindle")]
    scene.draws(Deck.ADVANCED)
    assert scene.happened("fire") == [(0, "Kindle"), (1, "Glean")]


def test_a_runestone_sees_its_own_creation_but_not_its_own_dispelling():
    scene = Scene()
    scene.place(scene.me, "Settling Dust", "Stoke")
    scene.place(scene.foe, "Settling Dust", "Glean")
    scene.give(scene.me, "Ring of Chisels", "Kindle", "Lichen")
    scene.begin(Step.DISPEL)

    scene.answer("dispel")
    scene.creates("Ring of Chisels", "Kindle", "Lichen")

    assert scene.happened("fire") == [(1, "Glean"), (0, "Kindle")]


def test_an_effect_is_paid_to_the_pool_and_discarded():
    scene = Scene()
    scene.give(scene.me, "Windfall")
    scene.place(scene.foe, "Whispered Word")
    scene.begin(Step.DRAW)

    scene.plays("Windfall")

    assert (scene.me.power, scene.foe.power, scene.state.pool) == (7, 6, 37)
    assert scene.state.discards[Deck.GREEN_BLACK] == cards("Windfall")
    assert scene.game.view(0).draws_left == 2


def test_an_effect_may_be_played_throughout_a_rivals_turn():
    scene = Scene(every_chance=True)
    scene.give(scene.foe, "Windfall")
    scene.begin()

    steps = []
    while scene.state.active == 0:
        if scene.asked == (1, "respond"):
            steps.append(scene.state.step)
        scene.game.choose(0)

    assert steps == list(Step)[:-1]


def test_an_effect_that_cannot_be_paid_for_or_aimed_is_not_offered():
    scene = Scene()
    scene.give(scene.me, "Thunderbolt", "Leech", "Hush", "Windfall")
    scene.place(scene.foe, static="Thorn Ring")
    scene.begin(Step.DRAW)

    assert [option.card for option in scene.offered("play")] == cards("Windfall")


def test_a_player_plays_five_effects_in_a_turn_at_most():
    scene = Scene()
    scene.give(scene.me, *["Windfall"] * 6)
    scene.begin(Step.DRAW)

    while scene.offered("play"):
        scene.plays("Windfall")

    assert scene.me.hand == cards("Windfall")


def about_to_win(answer, static="Moss"):
    scene = Scene()
    scene.place(scene.me, "Nightfall", "Ascend", static)
    scene.foe.power = 6
    scene.give(scene.foe, answer)
    scene.begin(Step.END)
    return scene


@pytest.mark.parametrize("answer", ["Hush", "Thunderbolt"])
def test_an_effect_resolves_ahead_of_the_queue_and_can_stop_a_win(answer):
    scene = about_to_win(answer)

    scene.plays(answer)

    assert (scene.game.outcome, scene.asked) == (None, (1, "draw"))


def test_a_win_that_nobody_answers_ends_the_game():
    scene = about_to_win("Hush")

    scene.passes()

    assert (scene.game.outcome, scene.game.decision) == (Outcome((0,)), None)


@pytest.mark.parametrize("answer", ["Hush", "Thunderbolt"])
def test_a_warded_win_cannot_be_answered(answer):
    assert about_to_win(answer, "Thorn Ring").game.outcome == Outcome((0,))


def test_an_effect_can_top_up_a_win_that_would_fall_short():
    scene = Scene()
    scene.me.power = 16
    scene.place(scene.me, "Nightfall", "Dragon’s Hoard")
    scene.give(scene.me, "Windfall")
    scene.begin(Step.END)

    scene.plays("Windfall")

    assert scene.game.outcome == Outcome((0,))
