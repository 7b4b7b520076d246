import pytest

from engine.abilities import effects, selectors, statics
from engine.abilities.compiled import walk
from engine.game.effects import handlers
from engine.protocol import random_stream
from tests.engine.game.random_text import Inventor
from tests.engine.game.soundness import check_game


@pytest.mark.parametrize("first_seed", range(0, 150, 50))
def test_random_games_with_our_own_cards_are_sound(first_seed):
    games = [check_game(seed) for seed in range(first_seed, first_seed + 50)]

    assert sum(game.outcome.finished for game in games) > 35


@pytest.mark.parametrize("first_seed", range(0, 100, 50))
def test_random_games_with_random_text_are_sound(first_seed):
    games = [check_game(seed, invented=True) for seed in range(first_seed, first_seed + 50)]

    assert any(event.kind == "lasting" for game in games for event in game.events)


def parts_of(module, *bases):
    return {
        p for p in vars(module).values() if isinstance(p, type) and issubclass(p, bases) and p not in bases
    }


def test_every_effect_has_a_handler():
    assert parts_of(effects, effects.Effect) <= handlers.table().keys()


def test_random_text_uses_the_whole_vocabulary():
    inventor = Inventor(random_stream("vocabulary"))
    used = {type(node) for number in range(400) for node in walk(inventor.blueprint(number).text)}

    assert parts_of(effects, effects.Effect) <= used
    assert parts_of(statics, statics.Static) <= used
    assert (
        parts_of(selectors, selectors.Selector, selectors.Test, selectors.Quantity, selectors.Condition)
        <= used
    )
