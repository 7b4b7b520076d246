"""Random games that release 0.1 played and saved: each move's index and its number of options."""

import json
from operator import itemgetter

import pytest

from engine.game.game import Setup
from engine.game.rules import Rules
from tests.engine.card_tables import ROOT, phrasebook, starter_cards

GAMES = [*map(json.loads, (ROOT / "tests/data/games-0.1.jsonl").read_text(encoding="utf-8").splitlines())]


def setup_of(old):
    cards = phrasebook() | starter_cards()
    arsenals = [names and [cards[name] for name in names] for names in old["arsenals"]]
    return Setup(arsenals, Rules(**old["rules"]), rivals=old["rivals"], by_hand=old["by_hand"])


def play_on(game, old, start):
    for index, options in old["moves"][start:]:
        assert game.decision.count == options
        game.choose(index)
    assert list(game.outcome.winners) == old["winners"]
    assert [player.base.durability for player in game.state.players] == old["bases"]


@pytest.mark.parametrize("old", GAMES, ids=itemgetter("seed"))
def test_a_released_game_plays_as_it_did_from_its_start_and_from_its_snapshot(old):
    play_on(setup_of(old).start(old["seed"]), old, 0)
    play_on(setup_of(old).restore(old["snapshot"], record=True), old, old["saved_at"])
