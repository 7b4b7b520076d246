"""Which things each selector names, and what each amount and condition comes to, on one fixed table."""

import pytest

from engine.game.model.decisions import Ask
from tests.engine.scenario import Duel, action, ship, structure

MY_SHIPS = {"this", "sprout"}
THEIR_SHIPS = {"rival", "giant"}


def lay_out(text):
    """`this` has the text as an action ability. It faces `rival`, with `dock` and `wall` behind them."""
    duel = Duel()
    things = {
        "this": duel.me.has(ship(f"Action {text}", weapons=2, cost="T", faction="terran"), lane=0),
        "sprout": duel.me.has(ship("Regenerate 1\nThis ship is Blossoming", faction="organic"), lane=1),
        "dock": duel.me.has(structure(cost="TT", faction="terran"), lane=0),
        "rival": duel.foe.has(ship(weapons=3, cost="OO", faction="organic"), lane=3, durability=8),
        "giant": duel.foe.has(ship(weapons=6, durability=20, cost="XXXXX"), lane=0),
        "wall": duel.foe.has(structure(income="X"), lane=3),
        "my base": duel.me.home,
        "their base": duel.foe.home,
    }
    return duel, things


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("this ship", {"this"}),
        ("all ships", MY_SHIPS | THEIR_SHIPS),
        ("each of your ships", MY_SHIPS),
        ("your other ships", {"sprout"}),
        ("all of your ships and structures", MY_SHIPS | {"dock"}),
        ("all enemy structures", {"wall"}),
        ("all other Organic ships", {"sprout", "rival"}),
        ("all non-Organic ships", {"this", "giant"}),
        ("all Blossoming ships", {"sprout"}),
        ("all damaged ships", {"rival"}),
        ("all bases", {"my base", "their base"}),
        ("your base", {"my base"}),
        ("your opponent's base", {"their base"}),
        ("each player", {"my base", "their base"}),
        ("all enemy structures, all enemy bases, and your base", {"wall", "their base", "my base"}),
        ("the enemy ship facing it", {"rival"}),
        ("the enemy structure in front of it", {"wall"}),
        ("the enemy base facing this ship", {"their base"}),
        ("the enemy ship and structure in front of it", {"rival", "wall"}),
        ("the ship facing it and the structure facing it", {"rival", "wall"}),
        ("the structure behind it", {"dock"}),
        ("the ships next to it", {"sprout"}),
        ("all ships facing you", THEIR_SHIPS),
        ("all ships that cost 2 or fewer resources", MY_SHIPS | {"rival"}),
        ("all ships that cost 2 resources or more", THEIR_SHIPS),
        ("all ships which do not regenerate", {"this"} | THEIR_SHIPS),
        ("all ships with more than 2 weapons", THEIR_SHIPS),
        ("all ships with less durability than this ship", {"rival"}),
        ("all structures with less maximum durability than this ship", {"dock", "wall"}),
        ("all structures without income", {"dock"}),
    ],
)
def test_a_selector_names_exactly_these(selector, expected):
    duel, things = lay_out(f"{selector} loses 1 durability")
    before = {name: thing.durability for name, thing in things.items()}
    duel.me.uses(things["this"])
    assert {name for name, thing in things.items() if thing.durability < before[name]} == expected


@pytest.mark.parametrize(
    ("selector", "expected"),
    [
        ("a ship of your choosing", MY_SHIPS | THEIR_SHIPS),
        ("an enemy ship", THEIR_SHIPS),
        ("another ship", {"sprout"} | THEIR_SHIPS),
        ("an Organic ship", {"sprout", "rival"}),
        ("one of your own ships", MY_SHIPS),
        ("another one of your ships or structures", {"sprout", "dock"}),
        ("a structure or a base of your choosing", {"dock", "wall", "my base", "their base"}),
        ("an enemy ship or your base", THEIR_SHIPS | {"my base"}),
    ],
)
def test_a_choice_offers_exactly_these(selector, expected):
    duel, things = lay_out(f"{selector} loses 1 durability")
    duel.me.uses(things["this"])
    assert duel.decision.kind is Ask.TARGET
    assert {name for name, thing in things.items() if thing in duel.decision.options} == expected


@pytest.mark.parametrize(
    ("amount", "expected"),
    [
        ("three durability", 3),
        ("2 durability for each enemy ship", 4),
        ("1 durability for each of your ships and structures", 3),
        ("1 durability for each Terran ship and each enemy structure", 2),
        ("durability equal to this ship's weapons", 2),
        ("as much durability as the enemy ship facing this ship has remaining", 8),
        ("durability equal to twice the number of your ships", 4),
    ],
)
def test_an_amount_comes_to_this(amount, expected):
    duel, things = lay_out(f"your base loses {amount}")
    duel.me.uses(things["this"])
    assert duel.me.base == 30 - expected


@pytest.mark.parametrize(
    ("condition", "holds"),
    [
        ("this ship costs 1 resource or more", True),
        ("this ship costs 2 resources or more", False),
        ("you have another ship", True),
        ("you control three or more ships", False),
        ("you have no cards in your hand", True),
        ("your scrap pile is empty and you have no structures", False),
        ("there is an enemy ship facing this ship", True),
        ("the enemy ship facing it is Organic", True),
        ("your base has 10 durability or less", False),
        ("you have more ships than your opponent", False),
        ("you can afford to pay [T]", False),
        ("it is your turn", True),
    ],
)
def test_a_condition_picks_its_branch(condition, holds):
    duel, things = lay_out(
        f"If {condition}, your base loses 1 durability, otherwise your base loses 2 durability"
    )
    duel.me.uses(things["this"])
    assert duel.me.base == (29 if holds else 28)


@pytest.mark.parametrize("reference", ["It", "That ship", "The ship", "The chosen ship"])
def test_a_later_line_refers_to_the_chosen_ship(reference):
    duel, things = lay_out(
        f"Choose an enemy ship\nYour base loses 1 durability\n{reference} loses 5 durability"
    )
    duel.me.uses(things["this"], things["giant"])
    assert (things["giant"].durability, things["this"].durability, duel.me.base) == (15, 10, 29)


def test_another_ship_is_not_the_one_just_named():
    duel, things = lay_out("Draw a card")
    duel.me.plays(
        action("An enemy ship loses 1 durability\nAnother enemy ship loses 2 durability"), things["giant"]
    )
    assert (things["giant"].durability, things["rival"].durability) == (19, 6)


def test_a_destroyed_ship_still_answers_for_its_owner_and_what_it_had_left():
    text = (
        "Destroy an enemy ship\nIts owner's base loses as much durability as the destroyed ship had remaining"
    )
    duel, things = lay_out(text)
    duel.me.uses(things["this"], things["rival"])
    assert (duel.me.base, duel.foe.base) == (30, 22)


def test_any_ship_destroyed_by_an_action_costs_its_own_owner():
    duel, _ = lay_out("Draw a card")
    text = (
        "All ships lose 10 durability\nAny ship destroyed by this action"
        " causes its owner's base to lose 1 durability"
    )
    duel.me.plays(action(text))
    assert (duel.me.base, duel.foe.base) == (28, 29)


def test_a_ship_and_the_structure_behind_it_are_on_the_same_side():
    duel, things = lay_out("Destroy an enemy ship and the structure behind it")
    duel.me.uses(things["this"], things["rival"])
    assert not any(duel.foe.structures)
    assert things["dock"] in duel.me.structures


def test_each_player_keeps_the_ship_that_they_choose():
    duel, things = lay_out("Draw a card")
    text = """Each player chooses one of their ships and destroys all their other ships
        Players choose in turn order, you choose first"""
    duel.me.plays(action(text))
    duel.me.chooses(things["sprout"])
    duel.foe.chooses(things["giant"])
    assert [card for card in duel.me.ships + duel.foe.ships if card] == [things["sprout"], things["giant"]]


def test_they_is_the_player_when_only_a_player_could_do_it():
    duel, things = lay_out("Choose an opponent\nEach of their ships loses 2 durability and they draw a card")
    duel.me.uses(things["this"])
    assert (things["giant"].durability, len(duel.foe.hand), len(duel.me.hand)) == (18, 1, 0)


def test_each_destroyed_ship_causes_a_loss_of_its_own():
    duel, _ = lay_out("Draw a card")
    text = "Any ship destroyed by this action causes your base to lose 1 durability"
    duel.me.plays(action(f"Destroy all ships\n{text}"))
    assert duel.me.base == 26
