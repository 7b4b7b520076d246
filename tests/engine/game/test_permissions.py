"""Costs, and what text allows or forbids."""

from dataclasses import replace

import pytest

from engine.game.model.blueprint import Pile
from engine.game.model.decisions import PASS, SECOND_DRAW, STANDING_PASS, Ask, DeployCard
from engine.text.render.card import reads_back_exactly
from tests.engine.card_tables import expansion
from tests.engine.scenario import Duel, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


def lanes_offered(duel, piece):
    return [o.lane for o in duel.decision.options if isinstance(o, DeployCard) and o.card is piece]


def test_a_structure_that_must_go_behind_a_pirate_ship_is_offered_only_there(duel):
    duel.me.has(ship(faction="terran"), 0)
    duel.me.has(ship(faction="pirate"), 2)
    den = duel.me.holds(structure("Deploy this structure behind a Pirate ship you control"))

    assert lanes_offered(duel, den) == [2]
    assert duel.me.deploys(den, lane=2).pile is Pile.GRID


def test_a_discount_can_depend_on_the_slot(duel):
    duel.me.has(ship(faction="organic"), 1)
    duel.me.resources = "O"
    cicada = duel.me.holds(expansion()["Molting Cicada"])
    assert lanes_offered(duel, cicada) == [1]

    duel.me.deploys(cicada, lane=1)

    assert (duel.me.ships[1], duel.me.resources) == (cicada, "")


@pytest.mark.parametrize(
    ("discount", "lanes"),
    [
        ("if it is deployed facing an enemy ship", [0]),
        ("if there is a structure behind it", [3]),
        ("for each ship adjacent to it", [0, 2]),
    ],
)
def test_a_discount_can_depend_on_what_is_around_the_slot(duel, discount, lanes):
    duel.foe.has(ship(), 3)
    duel.me.has(ship(), 1)
    duel.me.has(structure(), 3)
    duel.me.resources = "X"

    newcomer = duel.me.holds(ship(f"This ship costs [X] less {discount}", cost="XX"))

    assert lanes_offered(duel, newcomer) == lanes


@pytest.mark.parametrize(
    ("card", "left"),
    [
        (structure("The first ship you deploy during each of your turns costs [X] less"), 6 - 1 - 2 - 2),
        (action("The next two ships you deploy this turn each cost [X] less"), 6 - 1 - 1 - 2),
    ],
)
def test_a_discount_is_for_so_many_cards(duel, card, left):
    (duel.me.has if card.type.is_deployed else duel.me.plays)(card)
    duel.me.resources = "X" * 6

    for _ in range(3):
        duel.me.deploys(ship(cost="XX"))

    assert len(duel.me.resources) == left


def test_a_limit_on_deploying_counts_what_came_before_it(duel):
    second = duel.me.holds(ship())
    regulator = duel.me.holds(structure("Each player cannot deploy more than one ship per turn"))
    duel.me.deploys(ship())

    duel.me.deploys(regulator)

    assert not duel.me.can_play(second)


def test_a_ship_is_deployed_from_the_scrap_pile_at_a_surcharge_and_remembers_it(duel):
    ghost = duel.me.has_scrapped(expansion()["Ghost Brigantine"])
    duel.me.resources = "PPPPP"
    duel.me.uses(ghost, 2)
    assert (duel.me.ships[2], duel.me.resources) == (ghost, "")
    assert SECOND_DRAW not in duel.decision.options

    duel.me.plays(action("Destroy one of your ships"))

    assert ghost.pile is Pile.REMOVED


def test_a_ship_may_be_deployed_on_an_opponents_turn(duel):
    duel.foe.resources = "OO"
    anemone = duel.foe.holds(expansion()["Ambush Anemone"])

    duel.foe.plays(anemone, 1)

    assert duel.foe.ships[1] is anemone


def test_an_action_may_be_paid_for_in_another_way(duel):
    card = action(
        "Instead of paying this action's cost, you may destroy two of your ships\nDraw a card", cost="OOOO"
    )
    held = duel.me.holds(card)
    duel.me.has(ship())
    assert not duel.me.can_play(held)

    duel.me.has(ship())
    duel.me.plays(held)

    assert (duel.me.player.deployed(), len(duel.me.hand)) == ([], 1)


def test_resources_may_stand_in_for_others(duel):
    duel.me.resources = "XX"
    cruiser = duel.me.holds(ship(cost="TT"))
    assert not duel.me.can_play(cruiser)

    duel.me.plays(replace(expansion()["Currency Swap"], cost=""), "oil")
    duel.me.deploys(cruiser)

    assert duel.me.resources == ""


def test_unspent_resources_can_be_kept(duel):
    duel.foe.has(expansion()["Capacitor Vault"])
    duel.foe.resources = "IIIX"

    duel.me.ends_turn()

    assert duel.foe.resources == "III"


def test_forbidden_actions_and_recycling_are_not_offered(duel):
    duel.foe.has(structure("Your opponents cannot use actions, and cannot recycle cards"))
    duel.me.has_scrapped(ship(income="X"))
    duel.me.holds(action("Draw a card"))
    duel.me.holds(ship(cost="X"))

    assert list(duel.decision.options) == [PASS, STANDING_PASS, SECOND_DRAW]


def test_a_pinned_ship_is_not_replaced_moved_or_returned(duel):
    pinned = duel.me.has(ship(), 0)
    duel.foe.has(expansion()["Grapple Raider"], 3)
    assert lanes_offered(duel, duel.me.holds(ship())) == [1, 2, 3]

    duel.me.plays(action("Move one of your ships to an empty slot\nReturn it to your hand"))

    assert duel.me.ships[0] is pinned


def test_a_deployment_that_cannot_be_reacted_to_is_not(duel):
    duel.foe.holds(reaction("React to a ship being deployed\nIt fails to deploy"))

    assert duel.me.deploys(ship("This ship's deployment cannot be reacted to")).pile is Pile.GRID


def test_what_is_chosen_under_an_if_cannot_be_untargetable(duel):
    duel.me.has(ship())
    hidden, open_ = (
        duel.foe.has(structure("This structure cannot be the target of actions or reactions")),
        duel.foe.has(structure()),
    )

    duel.me.plays(action("If you have a ship, destroy a structure of your choosing"))

    assert (hidden.pile, open_.pile) == (Pile.GRID, Pile.ARSENAL)


def test_any_player_may_use_a_shared_ability_at_their_own_expense(duel):
    duel.foe.has(warship := expansion()["Auctioned Warship"])
    duel.me.resources = "XXX"
    duel.me.uses(duel.foe.ships[0])

    duel.me.ends_turn()
    duel.foe.ends_turn()
    assert (duel.me.base, duel.me.resources) == (30, "")

    duel.me.ends_turn()
    duel.foe.ends_turn()
    assert duel.me.base == 30 - warship.weapons


@pytest.mark.parametrize(("kind", "usable"), [("", []), ("Action ", ["reacts"]), ("Reaction ", ["acts"])])
def test_a_ban_on_abilities_is_on_the_kind_that_it_names(duel, kind, usable):
    duel.foe.has(structure(f"Enemy ships cannot use their {kind}abilities"))
    cruiser = duel.me.has(ship("Action: draw a card\nReaction: React to deploying a structure, draw a card"))
    used = ["acts"] if duel.me.can_play(cruiser) else []

    duel.me.deploys(structure())

    assert used + ["reacts"] * (duel.decision.kind is Ask.REACT) == usable


def test_a_ban_by_cost_asks_an_abilitys_price_and_not_its_cards(duel):
    duel.foe.has(structure("Players cannot use actions that cost 3 or more resources"))
    duel.me.resources = "XXX"
    free = duel.me.has(ship("Action: draw a card", cost="XXXX"))
    dear = duel.me.has(ship("Action: pay [X][X][X] then draw a card"))

    assert (duel.me.can_play(free), duel.me.can_play(dear)) == (True, False)


def test_what_another_players_card_has_granted_does_not_trace_that_card(duel):
    offer = "until the end of the turn, you may pay [X] to draw a card"
    market = duel.foe.has(structure(f"Action Any player may use this action, once per turn, {offer}"))
    duel.me.resources = "X"
    bounce = duel.me.holds(action("Return an enemy structure to its owner's hand"))
    duel.me.uses(market)
    duel.me.plays(bounce)
    (granted,) = duel.decision.uses
    assert (granted.card.card, granted.card.id) == (market.card, 0)

    duel.game.choose(duel.decision.options.index(granted))

    assert (len(duel.me.hand), duel.me.resources) == (1, "")


@pytest.mark.parametrize(
    "ban",
    ["This ship's deployment cannot be reacted to", "Opponents cannot react to this ship being deployed"],
)
def test_an_unanswerable_deployment_leaves_its_cards_abilities_open(duel, ban):
    answer = duel.foe.holds(reaction("React to a ship being deployed or an action being used\nDraw a card"))
    runner = duel.me.deploys(ship(f"{ban}\nAction: predict"))
    assert not duel.foe.can_play(answer)

    duel.me.uses(runner)

    assert duel.foe.can_play(answer)
    assert reads_back_exactly(runner.card)
