"""Add-ons."""

import pytest

from engine.cards import Card, CardType, Faction
from engine.game.model.blueprint import Pile
from engine.game.model.decisions import SECOND_DRAW
from engine.text import compile_card
from engine.text.render.card import reads_back_exactly
from tests.engine.card_tables import add_ons
from tests.engine.scenario import Duel, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


def add_on(text="", **stats):
    return Card("Module", CardType.ADD_ON, Faction.NEUTRAL, text=text, **stats)


@pytest.mark.parametrize("card", add_ons(), ids=lambda card: card.text)
def test_its_text_is_simulated_and_read_back(card):
    assert not compile_card(card).unsimulated
    assert reads_back_exactly(card)


def test_it_is_paid_for_and_changes_the_chosen_card_only(duel):
    host, other = duel.me.has(ship(weapons=1)), duel.me.has(ship(weapons=1))
    duel.me.resources = "XX"

    duel.me.plays(
        add_on("The attached ship has plating 1", cost="XX", weapons=2, durability=3, income="T"), host
    )

    assert (host.traits.weapons, host.durability, host.traits.plating, host.traits.income) == (3, 13, 1, "T")
    assert (other.traits.weapons, other.traits.plating, duel.me.resources) == (1, 0, "")
    assert SECOND_DRAW not in duel.decision.options


def test_it_needs_a_host_of_the_type_that_it_names(duel):
    duel.me.has(structure())
    for_ships, for_any = (
        duel.me.holds(add_on("The attached ship has plating 1")),
        duel.me.holds(add_on("Plating 1")),
    )
    picky = duel.me.holds(add_on("Attach to a Terran structure\nPlating 1"))

    assert [duel.me.can_play(card) for card in (for_ships, for_any, picky)] == [False, True, False]
    assert duel.me.view.why_not(for_ships) == "None of your cards can take it."


@pytest.mark.parametrize(("income", "pile"), [("T", Pile.SCRAP), ("", Pile.ARSENAL)])
def test_it_leaves_with_its_host_and_its_parting_text_works(duel, income, pile):
    duel.me.has(ship())
    module = duel.me.holds(
        add_on("When the attached ship is destroyed, an enemy base loses 4 durability", income=income)
    )
    duel.me.plays(module)

    duel.me.plays(action("Destroy one of your ships"))

    assert (module.pile, duel.foe.base) == (pile, 26)


def test_it_moves_with_its_host(duel):
    host = duel.me.has(ship(), 0)
    duel.me.plays(module := duel.me.holds(add_on(weapons=2)))

    duel.me.plays(action("Move one of your ships to an empty slot"), 2)

    assert (module.lane, host.traits.weapons) == (2, 2)


def test_destroying_it_leaves_the_host_as_it_was(duel):
    host = duel.me.has(ship(), durability=2)
    duel.me.plays(add_on(weapons=2, durability=5))

    duel.me.plays(action("Destroy an add-on"))

    assert (host.pile, host.traits.weapons, host.durability) == (Pile.GRID, 0, 2)


def test_it_fails_if_its_host_is_gone_before_it_lands(duel):
    duel.me.has(ship())
    module = duel.me.holds(add_on("Plating 1"))
    veto = duel.foe.holds(
        reaction(
            "React to an opponent deploying an add-on\nIf you have no ships, it fails to deploy\nDestroy"
            " an enemy ship"
        )
    )
    duel.foe.has(ship())

    duel.me.plays(module, veto)

    assert module.pile is Pile.ARSENAL
