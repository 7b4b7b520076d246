"""What each static rule does while its card is deployed."""

import pytest

from engine.abilities.selectors import KeywordName
from tests.engine.scenario import Duel, action, ship, structure


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize(
    ("text", "after_action", "after_attack"),
    [
        ("This ship cannot lose durability", 10, 10),
        ("Its durability can only be reduced by other ships' weapons", 10, 7),
        ("This ship cannot be the target of actions or reactions", 8, 5),
        ("Plating 1", 9, 7),
    ],
)
def test_protection_against_a_sweep_and_an_attack(duel, text, after_action, after_attack):
    card = duel.foe.has(ship(text), lane=3)
    duel.me.has(ship(weapons=3), lane=0)
    duel.me.plays(action("All enemy ships lose 2 durability"))
    assert card.durability == after_action
    duel.me.attacks()
    assert card.durability == after_attack


def test_static_rules_join_with_and(duel):
    card = duel.foe.has(ship("This ship cannot be the target of actions and cannot lose durability"))
    assert not duel.me.can_play(duel.me.holds(action("Destroy a ship")))
    duel.me.plays(action("All ships and all bases lose 2 durability"))
    assert card.durability == 10


def test_durability_can_exceed_the_printed_value_up_to_a_cap(duel):
    card = duel.me.has(ship("This ship's durability can exceed its initial value, up to a maximum of 13"))
    duel.me.plays(action("A ship gains 5 durability"))
    assert card.durability == 13


def test_unpreventable_losses_go_through_plating(duel):
    duel.me.has(ship("Durability losses caused by this ship cannot be prevented", weapons=3), lane=0)
    blocker = duel.foe.has(ship("Plating 2"), lane=3)
    duel.me.attacks()
    assert blocker.durability == 7


@pytest.mark.parametrize(("verbs", "action_cost"), [("deploy or use", "I"), ("deploy", "II")])
def test_a_discount_covers_only_your_cards_of_that_faction(duel, verbs, action_cost):
    duel.me.has(structure(f"Your Invader cards cost [I] less to {verbs}"))
    cards = [
        duel.me.holds(ship(cost="II", faction="invader")),
        duel.me.holds(action("Draw a card", cost="II", faction="invader")),
        duel.me.holds(ship(cost="II")),
    ]
    theirs = duel.foe.holds(ship(cost="II", faction="invader"))
    assert [duel.me.view.cost(card) for card in cards] == ["I", action_cost, "II"]
    assert duel.foe.view.cost(theirs) == "II"


def test_a_keyword_is_given_only_to_cards_that_do_not_print_it(duel):
    duel.me.has(structure("All your ships which do not regenerate now have regenerate 2"))
    cards = [duel.me.has(ship()), duel.me.has(ship("Regenerate 1")), duel.foe.has(ship())]
    assert [duel.me.view.keywords(card).get(KeywordName.REGENERATE) for card in cards] == [2, 1, None]


def test_ships_of_one_status_cannot_harm_those_of_another(duel):
    duel.me.has(ship("This ship is Overgrown", weapons=3), lane=0)
    duel.me.has(ship(weapons=3), lane=1)
    duel.foe.has(
        structure(
            "Your ships are Blossoming\nOvergrown ships cannot cause Blossoming ships to lose durability"
        )
    )
    spared, hit = duel.foe.has(ship(), lane=3), duel.foe.has(ship(), lane=2)
    duel.me.attacks()
    assert (spared.durability, hit.durability) == (10, 7)


def test_a_limit_on_drawing_in_your_own_turns(duel):
    duel.me.has(ship("You may not draw more than one card on each of your turns"))
    duel.me.plays(action("Each player draws two cards"))
    assert (len(duel.me.hand), len(duel.foe.hand)) == (0, 2)


def test_a_ban_on_drawing_in_your_opponents_turns(duel):
    duel.foe.has(ship("You may not draw any cards during your opponents' turns"))
    duel.me.plays(action("Each player draws a card"))
    assert (len(duel.me.hand), len(duel.foe.hand)) == (1, 0)


def test_a_rule_can_hold_only_as_long_as_a_condition_does(duel):
    card = duel.me.has(
        ship("As long as you have a structure, this ship has its weapons raised by 2", weapons=1)
    )
    assert duel.me.view.weapons(card) == 1
    duel.me.has(structure())
    assert duel.me.view.weapons(card) == 3


def test_the_ship_in_front_of_a_structure_is_its_owners(duel):
    duel.me.has(structure("The ship in front of this structure has +2 weapons"), lane=0)
    mine, theirs = duel.me.has(ship(), lane=0), duel.foe.has(ship(), lane=3)
    assert (duel.me.view.weapons(mine), duel.me.view.weapons(theirs)) == (2, 0)


def test_a_whole_side_can_be_kept_from_harming_structures(duel):
    duel.me.has(ship(weapons=3), lane=0)
    card = duel.foe.has(structure("Enemy ships cannot cause your structures to lose durability"), lane=3)
    duel.me.attacks()
    assert card.durability == 5
