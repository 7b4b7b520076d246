"""Greedy against a goldfish."""

from engine.bots.greedy import Greedy
from engine.game.game import GOLDFISH, Setup
from engine.game.rules import Rules
from engine.protocol import play_out
from tests.engine.scenario import FILLER, action, ship


def race(cards, **rules):
    """The game once greedy has played it, going second with all these cards in its opening hand."""
    setup = Setup([cards + [FILLER] * 20, GOLDFISH], Rules(hand_size=len(cards) + 10, **rules))
    for seed in range(1000):
        game = setup.start(seed, first=1, record=True)
        if sum(piece.card is not FILLER for piece in game.view(0).hand) == len(cards):
            play_out(game, [Greedy()])
            return game
    raise AssertionError("No opening hand held them all.")


def played(game):
    return [event.details["card"]["name"] for event in game.events if event.kind == "play"]


def test_the_four_strongest_ships_get_the_lanes():
    game = race([ship(name=str(weapons), weapons=weapons) for weapons in range(1, 6)])

    assert played(game) == ["5", "4", "3", "2"]


def test_an_action_finishes_what_a_new_ship_leaves():
    game = race(
        [ship(weapons=4), action("An enemy base of your choosing loses 1 durability")], base_durability=5
    )

    assert game.outcome.winners == (0,)
    assert game.view(0).sides[0].turns == 1


def test_removal_stays_in_hand():
    game = race([ship(weapons=4), action("A ship of your choosing loses 4 durability")])

    assert played(game) == ["Ship"]
