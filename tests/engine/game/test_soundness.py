from random import Random

import pytest

from engine.abilities import circumstances, control, effects, measures, selectors, statics
from engine.abilities.ability import Effect
from engine.abilities.compiled import walk
from engine.abilities.effects import Alteration
from engine.abilities.selectors import Condition, Quantity, Selector
from engine.abilities.statics import Static
from engine.game.queries.prospects import HANDLERS
from engine.protocol import random_stream
from tests.engine.game.random_text import Inventor
from tests.engine.game.soundness import check_game
from tests.engine.scenario import Duel, ship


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


def vocabulary():
    bases = (Effect, Alteration, Static, Selector, selectors.Test, Quantity, Condition)
    return set().union(
        *(
            parts_of(module, *bases)
            for module in (circumstances, control, effects, measures, selectors, statics)
        )
    )


def test_every_effect_has_a_handler():
    assert {part for part in vocabulary() if issubclass(part, Effect)} <= HANDLERS.keys()


def test_random_text_uses_the_whole_vocabulary():
    inventor = Inventor(random_stream("vocabulary"))
    used = {type(node) for number in range(900) for node in walk(inventor.blueprint(number).text)}

    assert vocabulary() <= used


def test_a_copy_remembers_a_card_that_was_hidden_while_its_text_resolves():
    duel = Duel()
    leaving = duel.me.has(
        ship("Action Return this ship to your hand, then draw a card\nPredict"), durability=4
    )
    duel.foe.has(ship("When your opponent draws a card, you may draw a card"))
    duel.me.uses(leaving)
    link = duel.foe.view.sample(Random(0)).state.chain[0]

    assert (leaving in duel.me.hand, duel.foe.is_asked) == (True, True)
    assert link.source.durability == leaving.durability == 4
