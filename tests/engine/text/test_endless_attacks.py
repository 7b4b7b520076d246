"""An attack that earns the next one is understood only if something ends the run."""

import pytest

from engine.text import compile_card
from tests.engine.scenario import Duel, action, ship, structure


@pytest.mark.parametrize(
    "card",
    [
        ship("If this ship's attack hits a base, it attacks one more time this combat"),
        ship("When this ship attacks a base, it attacks again"),
        ship("When one of your ships attacks, this ship attacks again"),
        structure("When one of your ships attacks, it attacks again"),
        action("Until the end of the turn, whenever one of your ships attacks, it attacks again"),
    ],
    ids=lambda card: card.text,
)
def test_an_attack_that_always_earns_another_is_refused(card):
    assert [line.reason for line in compile_card(card).unsimulated] == ["This would set itself off again."]


@pytest.mark.parametrize(
    "text",
    [
        "The first time this ship attacks each turn, it attacks again",
        "When another of your ships attacks, this ship attacks again",
    ],
)
def test_a_run_of_attacks_that_ends_is_played(text):
    duel = Duel()
    duel.me.has(ship())
    duel.me.has(ship(text, weapons=3))
    duel.me.attacks()
    assert duel.foe.base == 24
