import json
from collections import Counter
from itertools import takewhile
from random import Random

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.protocol import play_out
from engine.runestones import snapshot
from engine.runestones.bot import Carver
from engine.runestones.card_set import CARDS
from engine.runestones.cards import PART_KINDS, Deck, Do, Kind
from engine.runestones.game import Runestones
from engine.runestones.simulation import Simulation
from engine.runestones.state import Step
from engine.simulation.experiment import Batch, run
from tests.engine.runestones.scene import Scene

seeds, table_sizes = st.integers(0, 10**6), st.integers(2, 4)
THE_SET = Counter({card: card.copies for card in CARDS})


def all_cards(state):
    piles = [*state.decks.values(), *state.discards.values(), [state.resolving] if state.resolving else []]
    for player in state.players:
        piles += [player.hand, *(stone.parts for stone in player.stones)]
    return Counter(card for pile in piles for card in pile)


def all_power(state):
    stones = [stone for player in state.players for stone in player.stones]
    return [state.pool, *(holder.power for holder in [*state.players, *stones])]


def erratic_choice(game, random):
    """Half sense and half chance, which reaches both rich positions and silly ones."""
    if random.random() < 0.5:
        return random.randrange(len(game.decision.options))
    return Carver().choose(game.view(game.decision.seat), game.decision)


@settings(max_examples=20)
@given(table_sizes, seeds)
def test_cards_and_power_are_conserved_at_every_decision(players, seed):
    game, random = Runestones.start(players, seed), Random(seed)
    while game.decision:
        assert len(game.decision.options) > 1
        if random.random() < 0.002:
            game.concede(random.randrange(players))
        else:
            game.choose(erratic_choice(game, random))
        assert all_cards(game.state) == THE_SET
        assert sum(all_power(game.state)) == 25 * players
        assert min(all_power(game.state)) >= 0


def names_of(kind):
    return st.sampled_from([card.name for card in CARDS if card.kind is kind and not card.wins])


@given(st.lists(st.tuples(*map(names_of, PART_KINDS)), min_size=6, max_size=16), seeds)
def test_whatever_runestones_are_in_play_their_triggers_end_with_the_turn(stones, seed):
    scene, random = Scene(), Random(seed)
    scene.state.pool = 10**9
    for number, names in enumerate(stones):
        scene.place(scene.state.players[number % 2], *names)
    scene.give(scene.me, *(card.name for card in CARDS if card.kind is Kind.EFFECT))
    scene.begin()

    for _ in range(500):
        if scene.state.active == 0 and scene.game.decision:
            scene.game.choose(random.randrange(len(scene.game.decision.options)))

    assert scene.state.active == 1 or scene.game.outcome.winners
    turn = list(takewhile("turn".__ne__, (event.kind for event in scene.game.events[1:])))
    assert turn.count("fire") <= len(stones) + turn.count("create")


@settings(max_examples=8)
@given(table_sizes, seeds)
def test_a_game_restored_at_every_snapshot_plays_the_same(players, seed):
    game, twin, random = Runestones.start(players, seed), Runestones.start(players, seed), Random(seed)
    while game.decision:
        if saved := twin.snapshot():
            twin = Runestones.restore(json.loads(json.dumps(saved)))
        assert twin.decision == game.decision
        choice = erratic_choice(game, random)
        game.choose(choice)
        twin.choose(choice)

    assert (twin.outcome, snapshot.save(twin.state)) == (game.outcome, snapshot.save(game.state))


def test_only_the_drawer_learns_which_card_was_drawn():
    scene = Scene()
    scene.begin(Step.DRAW)
    scene.draws(Deck.ADVANCED)
    [event], [card] = scene.game.events, scene.me.hand

    assert [event.seen_by(seat).details.get("card") for seat in (0, 1, None)] == [card.name, None, None]
    assert [scene.game.view(seat).hand for seat in (0, 1, None)] == [(card,), (), ()]


def test_the_bot_beats_random_play():
    class Chance:
        random = Random(1)

        def choose(self, view, decision):
            return self.random.randrange(len(decision.options))

    winners = [play_out(Runestones.start(2, seed), [Chance(), Carver()]).winners for seed in range(20)]

    assert winners.count((1,)) >= 18


def test_the_bot_saves_a_hostile_card_until_it_stops_a_win():
    scene = Scene(every_chance=True)
    scene.place(scene.me, "First Light", "Kindle")
    scene.place(scene.me, "Nightfall", "Ascend")
    scene.give(scene.foe, *(card.name for card in CARDS if card.rule in (Do.CANCEL, Do.DRAIN)))
    scene.begin()

    while scene.state.active == 0:
        decision = scene.game.decision
        scene.game.choose(Carver().choose(scene.game.view(1), decision) if decision.seat else 0)

    assert (scene.happened("play"), scene.happened("cancel")) == ([(1, "Hush")], [(1, "Ascend")])


@pytest.mark.parametrize(("owner", "verb"), [(0, "dispel"), (1, "pass")])
def test_the_bot_sets_off_its_own_win_and_not_a_rivals(owner, verb):
    scene = Scene()
    scene.place(scene.me, static="Moss", power=20 if owner else 1)
    scene.me.power = 0 if owner else 8
    scene.place(scene.state.players[owner], "Settling Dust", "Ascend")
    scene.begin(Step.DISPEL)

    choice = Carver().choose(scene.game.view(0), scene.game.decision)

    assert scene.game.decision.options[choice].verb == verb


def test_a_simulation_is_the_same_however_it_is_cut_up():
    simulation = Simulation(3, 12, seed=4)
    figures = simulation.figures(run(simulation))

    assert figures == simulation.figures(simulation.play(Batch(0, 0, 12)))
    assert sum(figures["wins"]) + figures["unfinished"] == figures["games"] == 12
    assert [sum(wins.values()) for wins in figures["winning_parts"].values()] == [sum(figures["wins"])] * 3
