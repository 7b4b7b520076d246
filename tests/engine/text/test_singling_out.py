"""A rule that is played as a trigger is about the ship that was chosen, and not about each that could be."""

import pytest

from engine.text import compile_card
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import Duel, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize(
    ("text", "harm", "left"),
    [
        ("One of your ships cannot be destroyed this turn", "Destroy all ships", [10, None]),
        ("A ship cannot lose durability or be destroyed this turn", "Destroy all ships", [10, None]),
        ("Prevent all damage to a ship of your choosing this turn", "All ships lose 3 durability", [10, 7]),
        ("One of your ships loses 2 less durability this turn", "All ships lose 3 durability", [9, 7]),
    ],
)
def test_only_the_chosen_ship_is_shielded(duel, text, harm, left):
    chosen, _ = duel.me.has(ship()), duel.me.has(ship())
    duel.me.plays(action(text), chosen)
    duel.me.plays(action(harm))

    assert [each and each.durability for each in duel.me.ships[:2]] == left
    assert reads_back_exactly(action(text))


@pytest.mark.parametrize(
    ("text", "base"),
    [
        ("A ship of your choosing cannot attack a base this turn", 27),
        ("Prevent all damage dealt by a ship this turn", 27),
        ("One of your ships deals 2 more damage to a base this turn", 22),
    ],
)
def test_only_the_attack_of_the_chosen_ship_changes(duel, text, base):
    chosen, _ = duel.me.has(ship(weapons=3)), duel.me.has(ship(weapons=3))
    duel.me.plays(action(text), chosen)
    duel.me.attacks()

    assert duel.foe.base == base
    assert reads_back_exactly(action(text))


def test_a_rule_that_always_holds_is_about_any_ship(duel):
    duel.foe.has(structure("An enemy ship cannot attack your base"), 0)
    duel.me.has(ship(weapons=3))
    duel.me.has(ship(weapons=3))
    duel.me.attacks()

    assert duel.foe.base == 30


@pytest.mark.parametrize(
    "card",
    [
        structure("A ship of your choosing cannot be destroyed"),
        action("Until the end of the turn, whenever a ship of your choosing attacks, draw a card"),
    ],
)
def test_a_choice_with_no_moment_to_make_it_is_refused(card):
    assert compile_card(card).unsimulated


@pytest.mark.parametrize("shield", ["be destroyed", "lose durability or be destroyed"])
def test_the_target_stays_shielded_after_the_action_has_resolved(duel, shield):
    card = reaction(
        f"React to one of your ships being targeted by an action\nThat ship cannot {shield} this turn"
    )
    target, _ = duel.foe.has(ship()), duel.foe.has(ship())
    answer, sweep = duel.foe.holds(card), duel.me.holds(action("Destroy all ships"))
    duel.me.plays(action("Destroy a ship"), target)
    duel.foe.reacts(answer)
    duel.me.plays(sweep)

    assert duel.foe.ships[:2] == [target, None]
    assert reads_back_exactly(card)
