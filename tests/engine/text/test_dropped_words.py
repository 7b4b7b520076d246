"""A word that changes what a card says is played, or its line is refused: it is never just left out.

Each refused text stands beside one that differs in that word alone and is understood.
"""

import pytest

from engine.text import compile_card
from tests.engine.scenario import Duel, action, reaction, ship, structure


def understood(kind, text, *words):
    return [not compile_card(kind(text.format(word))).unsimulated for word in words]


@pytest.mark.parametrize(
    ("kind", "text", "noun"),
    [
        (structure, "Once per turn, you may deploy {} from your scrap pile by paying their cost", "ship"),
        (reaction, "React to an action targeting {}\nIt fails", "ship"),
        (reaction, "React to an action that would damage {}\nIt fails", "ship"),
        (ship, "When you deploy {}, draw a card", "structure"),
        (ship, "When {} attack, draw a card", "ship"),
        (ship, "This ship's weapons are doubled while it is attacking {}", "base"),
        (ship, "This ship costs [X] less to deploy if it replaces {}", "ship"),
        (ship, "This ship can only be deployed next to {}", "ship"),
        (ship, "This ship has 2 extra weapons while it is next to {}", "ship"),
        (ship, "This ship cannot attack {}", "base"),
        (ship, "This ship cannot lose durability from {}", "ship"),
        (ship, "This ship cannot be attacked by {}", "ship"),
        (ship, "This ship cannot be the target of {}", "reaction"),
        (structure, "You pay [X] less for {}", "ship"),
        (action, "Destroy a ship that shares a faction with {}", "structure"),
    ],
)
def test_a_count_is_refused_where_nothing_is_chosen_or_counted(kind, text, noun):
    assert understood(kind, text, f"a {noun}", f"two {noun}s") == [True, False]


@pytest.mark.parametrize(
    ("kind", "text", "own", "other"),
    [
        (action, "An opponent of your choosing draws two cards, then skip {} next turn", "your", "their"),
        (action, "An opponent of your choosing draws two cards, then skip {} next combat", "your", "their"),
        (action, "An opponent of your choosing draws two cards, then skip {} next draw", "your", "their"),
        (action, "Deny an opponent of your choosing, then draw a card from {} arsenal", "your", "their"),
        (action, "Deny an opponent of your choosing, then lose all {} resources", "your", "their"),
        (action, "An opponent of your choosing skips {} next turn", "their", "your"),
        (action, "An opponent of your choosing loses 2 of {} resources", "their", "your"),
        (action, "An opponent of your choosing discards until {} have 2 cards", "they", "you"),
        (action, "An opponent of your choosing gains a resource of {} choosing", "their", "your"),
        (action, "Move an enemy ship to an empty slot on {} side", "their", "your"),
        (
            reaction,
            "React to an action\nIts owner must choose another target of {} choosing",
            "their",
            "your",
        ),
        (structure, "Your opponents may spend {} [X] as if they were [T]", "their", "your"),
        (structure, "Your opponents cannot replace {} ships", "their", "your"),
        (structure, "When an opponent draws a card at the beginning of {} turn, predict", "their", "your"),
    ],
)
def test_your_and_their_must_mean_the_player_who_acts(kind, text, own, other):
    assert understood(kind, text, own, other) == [True, False]


@pytest.mark.parametrize("narrower", ["a Pirate card", "a ship", "a card that costs 2 or more"])
def test_nothing_is_known_of_a_card_that_has_yet_to_be_drawn(narrower):
    text = "If you would draw {}, gain [P] instead"

    assert understood(structure, text, "a card", narrower) == [True, False]


@pytest.mark.parametrize("own_attack", ["while attacking", "by attacking", "during its attack"])
def test_harm_during_its_own_attack_is_not_harm_from_an_attack(own_attack):
    assert understood(ship, "When this ship is destroyed {}, predict", "in combat", own_attack) == [
        True,
        False,
    ]
    assert understood(ship, "When this ship destroys a ship {}, predict", own_attack) == [True]


def test_a_cap_on_each_loss_is_no_cap_on_an_action_that_causes_several():
    text = "Your ships cannot lose more than 5 durability from a single {}"

    assert understood(structure, text, "attack", "action") == [True, False]


def test_a_maximum_of_income_must_say_whether_the_printed_income_counts():
    text = "This structure generates {} for each enemy ship, up to a maximum of [X][X]"

    assert understood(structure, text, "an extra [X]", "[X]") == [True, False]


@pytest.mark.parametrize(
    ("text", "left"),
    [
        ("All enemy structures behind a ship lose 2 durability", [5, 3]),
        ("All structures you control behind a ship lose 2 durability", [3, 5]),
    ],
)
def test_cards_that_stand_by_any_card_keep_their_owner(text, left):
    duel = Duel()
    structures = [seat.has(structure()) for seat in duel.seats]
    for seat in duel.seats:
        seat.has(ship())
    duel.me.plays(action(text))

    assert [each.durability for each in structures] == left


def test_all_structures_behind_a_ship_are_behind_any_ship():
    me = Duel().me
    structures = [me.has(structure()) for _ in range(3)]
    me.has(ship(), 0), me.has(ship(), 2)
    me.plays(action("Each structure behind a ship loses 2 durability"))

    assert [each.durability for each in structures] == [3, 5, 3]


def test_an_attack_is_not_redirected_from_only_some_targets():
    text = "When this ship attacks, you may have it attack the enemy base instead of the {} ship facing it"

    assert understood(ship, text, "enemy", "enemy Pirate") == [True, False]


@pytest.mark.parametrize(
    ("change", "income"),
    [("[T][T] instead of [T]", "TTX"), ("[O][O] instead of [X]", "TOO"), ("[T] instead of [T][X]", "T")],
)
def test_only_the_income_that_is_named_is_replaced(change, income):
    duel = Duel()
    duel.foe.has(structure(f"If you have no ships, this structure generates {change}", income="TX"))
    duel.me.ends_turn()
    assert duel.foe.resources == income


def test_an_ability_is_not_played_without_a_line_about_what_it_does_this_way():
    permission = "You may deploy ships from your scrap pile as though they were in your hand"

    compiled = compile_card(structure(f"{permission}\nShips deployed this way have Slow"))

    assert (compiled.abilities, compiled.left_out) == ((), (permission,))
