"""Continuous effects: what a card is, as rules make it."""

import pytest

from engine.game.model.blueprint import Pile
from tests.engine.scenario import Duel, action, ship, structure


@pytest.fixture
def duel():
    return Duel()


def test_weapons_are_set_then_raised_then_multiplied_whatever_came_first(duel):
    duel.me.has(structure("Your ships' weapons are doubled"))
    duel.me.has(structure("Your ships have 1 extra weapon"))
    raider = duel.me.has(ship("This ship's weapons are equal to the number of your structures", weapons=9))

    assert raider.traits.weapons == (2 + 1) * 2


def test_weapons_follow_what_they_are_computed_from(duel):
    boar = duel.me.has(
        ship("As long as this ship has 6 or less durability, its weapons are doubled", weapons=3)
    )
    galleon = duel.me.has(
        ship("This ship has 1 extra weapon for each card in your scrap pile, up to a maximum of 2")
    )
    for _ in range(3):
        duel.me.has_scrapped(ship(income="X"))

    duel.me.plays(action("A ship of your choosing loses 4 durability"), boar)

    assert (boar.traits.weapons, galleon.traits.weapons) == (6, 2)


def test_a_bonus_while_attacking_a_structure_spares_ships(duel):
    for lane in (0, 1):
        duel.me.has(ship("This ship has 4 extra weapons while attacking a structure", weapons=1), lane)
    wall, guard = duel.foe.has(structure(durability=9), 3), duel.foe.has(ship(), 2)

    duel.me.attacks()

    assert (wall.durability, guard.durability) == (4, 9)


def test_a_destroyed_ship_answers_for_the_weapons_that_it_had(duel):
    duel.me.has(structure("Your ships have 2 extra weapons"))
    duel.me.has(ship(weapons=1))

    duel.me.plays(
        action(
            "Destroy one of your ships\nEach enemy base loses durability equal to the destroyed ship's"
            " weapons"
        )
    )

    assert duel.foe.base == 27


def test_keywords_are_granted_changed_and_lost(duel):
    duel.me.has(structure("Your ships with Bombard have their Bombard value increased by 1"))
    gunner, plain = duel.me.has(ship("Bombard 2\nSlow")), duel.me.has(ship())
    assert (gunner.traits.bombard, plain.traits.bombard) == (3, 0)

    duel.foe.has(structure("Enemy ships lose all their keywords"))

    assert not gunner.traits.keywords


def test_a_card_that_has_lost_its_text_does_nothing_until_it_is_back(duel):
    banner = duel.foe.has(structure("Plating 1\nYour ships have 2 extra weapons"))
    raider = duel.foe.has(ship())

    duel.me.plays(action("A structure of your choosing loses all of its text until the end of this turn"))
    assert (banner.traits.plating, raider.traits.weapons) == (0, 0)

    duel.me.ends_turn()
    assert (banner.traits.plating, raider.traits.weapons) == (1, 2)


def test_extra_maximum_durability_comes_and_goes_without_destroying(duel):
    bulwark = duel.me.has(structure("Your ships have 3 extra durability"))
    skiff = duel.me.deploys(ship(durability=2))
    duel.me.plays(action("One of your ships loses 4 durability"))
    assert skiff.durability == 1

    duel.me.plays(action("Destroy one of your structures"), bulwark)

    assert (skiff.pile, skiff.durability) == (Pile.GRID, 1)


@pytest.mark.parametrize(
    ("text", "income"),
    [
        ("Your other structures generate twice their income", "TTO"),
        ("This structure generates an extra [X] for each of your structures", "TOXX"),
        ("This structure generates no income while it has less than its maximum durability", "T"),
        (
            "This structure's income is the same as the income printed on the ship in front of it, or"
            " [X] if there is none",
            "TX",
        ),
    ],
)
def test_income_is_what_the_rules_make_it(duel, text, income):
    duel.foe.has(structure(income="T"))
    duel.foe.has(structure(text, income="O"), durability=1)

    duel.me.ends_turn()

    assert duel.foe.resources == income


def test_a_rule_waits_for_an_opponents_next_turn_and_ends_with_it(duel):
    miner = duel.foe.has(ship(income="T"))
    duel.me.plays(
        action("Choose an opponent\nDuring their next turn, their ships do not generate any income")
    )
    assert miner.traits.income == "T"

    duel.me.ends_turn()
    assert duel.foe.resources == ""

    duel.foe.ends_turn()
    assert miner.traits.income == "T"


def test_a_rule_may_work_from_the_scrap_pile(duel):
    raider = duel.me.has(ship())
    ghost = duel.me.has_scrapped(
        ship("While this ship is in your scrap pile, your ships have 1 extra weapon", income="X")
    )
    assert raider.traits.weapons == 1

    duel.me.recycles(ghost)

    assert raider.traits.weapons == 0


def test_a_revealed_top_card_is_in_everyones_view(duel):
    duel.me.has(structure("Your opponents play with the top card of their arsenal revealed"))
    top = duel.foe.has_on_top(ship(name="Secret"))

    assert list(duel.me.view.shown) == [top]
    assert duel.events("reveal")[-1].details["cards"][0]["name"] == "Secret"
