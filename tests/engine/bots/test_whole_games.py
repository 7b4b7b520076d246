from random import Random

import pytest

from engine.bots.greedy import Greedy
from engine.bots.planner import Planner
from engine.bots.registry import BOTS
from engine.game.game import GOLDFISH, Setup
from engine.game.model.decisions import Ask
from engine.protocol import play_out, random_stream
from tests.engine.card_tables import STARTER_ARSENALS, starter_arsenal
from tests.engine.game.random_text import Inventor
from tests.engine.game.soundness import random_setup

FEW_STEPS = 150


@pytest.mark.parametrize("slug", STARTER_ARSENALS)
def test_greedy_beats_random_in_nine_mirror_games_of_ten(slug):
    setup = Setup([starter_arsenal(slug)] * 2)
    outcomes = [
        play_out(setup.start(seed), [Greedy(), BOTS["random"](random_stream(seed))]) for seed in range(20)
    ]

    assert sum(outcome.winners == (0,) for outcome in outcomes) >= 18


@pytest.mark.parametrize("slug", STARTER_ARSENALS)
def test_greedy_makes_short_work_of_a_goldfish(slug):
    setup = Setup([starter_arsenal(slug), GOLDFISH])
    for seed in range(10):
        game = setup.start(seed, first=0)

        assert play_out(game, [Greedy(), Greedy()]).winners == (0,)
        assert game.view(0).sides[0].turns <= 9


@pytest.mark.parametrize("seed", range(12))
def test_a_new_greedy_can_answer_any_decision_at_any_table_with_invented_cards(seed):
    random = Random(seed)
    game = random_setup(random, [Inventor(random).blueprint(number) for number in range(8)]).start(seed)
    while decision := game.decision:
        hint = Greedy().choose(game.view(decision.seat), decision)

        assert hint in range(len(decision.options))
        game.choose(hint if random.random() < 0.7 else random.randrange(len(decision.options)))


@pytest.mark.parametrize("make", [Greedy, lambda: Planner(Random(1), FEW_STEPS)], ids=["greedy", "planner"])
def test_a_bots_choice_does_not_depend_on_hidden_cards(make):
    game = Setup([starter_arsenal("starter-pirate"), starter_arsenal("starter-organic")]).start(3)
    random, compared = Random(0), 0
    while decision := game.decision:
        view = game.view(decision.seat)
        choice = make().choose(view, decision)
        if decision.kind is Ask.MAIN:
            redealt = view.sample(random)
            compared += 1

            assert make().choose(redealt.view(decision.seat), redealt.decision) == choice
        game.choose(choice)
    assert compared > 10


def test_the_planner_plays_the_same_game_from_the_same_seed():
    setup = Setup([starter_arsenal(slug) for slug in STARTER_ARSENALS], rivals=True)
    games = [setup.start(5, record=True) for _ in range(2)]
    for game in games:
        assert play_out(game, [Planner(Random(5), FEW_STEPS), Greedy(), Greedy(), Greedy()]).finished

    assert games[0].events == games[1].events


def test_greedy_plays_the_same_through_a_new_view_at_each_decision():
    setup = Setup([starter_arsenal(slug) for slug in STARTER_ARSENALS[2:]])
    for seed in range(10):
        kept, renewed = setup.start(seed, record=True), setup.start(seed, record=True)
        play_out(kept, [Greedy(), Greedy()])
        bots = [Greedy(), Greedy()]
        while decision := renewed.decision:
            renewed.choose(bots[decision.seat].choose(renewed.view(decision.seat), decision))

        assert renewed.events == kept.events
