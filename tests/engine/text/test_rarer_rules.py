"""Deploying from a hand or a scrap pile, bans on two things at once, and changes to one income."""

import pytest

from engine.text import compile_card, read_back
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import Duel, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize("place", ["in front of it", "in the slot facing it"])
def test_a_reaction_may_deploy_its_own_ship_from_the_hand(duel, place):
    text = f"Reaction React to an enemy ship attacking, you may deploy this ship from your hand {place}"
    guard = duel.foe.holds(ship(text, cost="T"))
    duel.me.has(ship(weapons=3), 1)
    duel.foe.resources = "TT"
    duel.me.attacks()
    duel.foe.reacts(guard)
    assert (guard in duel.foe.ships, duel.foe.resources) == (True, "T")
    assert (guard.durability, duel.foe.base) == (7, 30)


@pytest.mark.parametrize(
    "text",
    [
        "While this ship is in your scrap pile, you may pay [P] on your turn to deploy it",
        "You may pay [P] to deploy this ship from your scrap pile",
        "Action Pay [P] to deploy this ship from your scrap pile",
    ],
)
def test_a_price_for_deploying_itself_is_all_that_a_card_costs(duel, text):
    ghost = duel.me.has_scrapped(ship(text, cost="PP"))
    duel.me.resources = "PPP"
    duel.me.uses(ghost, 0)
    assert (ghost in duel.me.ships, duel.me.resources) == (True, "PP")


def test_a_card_may_be_deployed_worn_and_without_income(duel):
    wreck = duel.me.has_scrapped(structure(income="T"))
    text = "Deploy a structure from your scrap pile for free\nIt has 1 durability and generates no income"
    duel.me.plays(action(text), 0)
    duel.me.ends_turn()
    duel.foe.ends_turn()
    assert (wreck.durability, duel.me.resources) == (1, "")


@pytest.mark.parametrize(("who", "side"), [("Your opponents", "foe"), ("You", "me")])
def test_a_ban_on_two_kinds_in_one_turn_leaves_either(duel, who, side):
    getattr(duel, side).has(structure(f"{who} cannot deploy a ship and a structure during the same turn"))
    second, building = duel.me.holds(ship()), duel.me.holds(structure())
    assert duel.me.can_play(building)
    duel.me.deploys(ship())
    assert (duel.me.can_play(second), duel.me.can_play(building)) == (True, False)


@pytest.mark.parametrize(
    "text", ["this structure generates an extra [T]", "the income of each of your structures is doubled"]
)
def test_a_change_to_income_at_the_start_of_each_turn_does_not_pile_up(duel, text):
    duel.foe.has(structure(f"At the start of your turn, {text}", income="T"))
    for _ in range(2):
        duel.me.ends_turn()
        assert duel.foe.resources == "TT"
        duel.foe.ends_turn()


def test_more_income_at_the_start_of_your_next_turn_comes_once(duel):
    duel.me.has(structure(income="T"))
    duel.me.plays(action("At the start of your next turn, your structures generate an extra [T]"))
    for income in ("TT", "T"):
        duel.me.ends_turn()
        duel.foe.ends_turn()
        assert duel.me.resources == income


def test_a_lost_keyword_is_not_gained_again(duel):
    duel.foe.has(structure("Enemy ships lose Plating and cannot gain it"))
    plated = duel.me.has(ship())
    duel.me.plays(action("Your ships gain Plating 2"))
    duel.me.plays(action("Your ships lose 3 durability"))
    assert plated.durability == 7


def test_two_ships_get_the_average_that_they_had_before(duel):
    one, other = duel.me.has(ship(), durability=2), duel.foe.has(ship(), durability=9)
    text = "Choose two ships\nThe durability of each becomes the average of their durabilities, rounded down"
    duel.me.plays(action(text), one, other)
    assert (one.durability, other.durability) == (5, 5)


def test_half_of_a_loss_is_said_of_its_subject_alone(duel):
    spared = "React to an action\nYour base only loses half as much durability from that action, rounded up"
    answer, bystander = duel.foe.holds(reaction(spared)), duel.foe.has(ship())
    duel.me.plays(action("Each enemy ship and base loses 5 durability"))
    duel.foe.reacts(answer)
    assert (duel.foe.base, bystander.durability) == (27, 5)


def test_a_repair_that_an_action_would_make_can_be_turned_into_a_loss(duel):
    text = "React to an action that would make an enemy ship regain durability\n"
    text += "It loses that much durability instead"
    answer, patient = duel.foe.holds(reaction(text)), duel.me.has(ship(), durability=5)
    duel.me.plays(action("Your ships regain 3 durability"))
    duel.foe.reacts(answer)
    assert patient.durability == 2


def test_a_loss_after_its_attack_waits_for_the_hit(duel):
    attacker = duel.me.has(ship(weapons=1))
    text = "Choose a ship\nIt has 3 extra weapons this turn, and loses 2 durability after it attacks"
    duel.me.plays(action(text))
    assert attacker.durability == 10
    duel.me.attacks()
    assert (attacker.durability, duel.foe.base) == (8, 26)


@pytest.mark.parametrize(
    ("make", "text", "plainer"),
    [
        (action, "After this turn ends, you take an extra turn", "Take an extra turn"),
        (ship, "This ship can attack a second time", "This ship attacks twice"),
        (structure, "Your unspent resources do not drop to zero", "You keep your unspent resources"),
        (
            reaction,
            "React to an enemy ship attacking\nOne of your ships hits it first, if it is destroyed, predict",
            "React to an enemy ship attacking\nOne of your ships hits it first, if the attacker is"
            " destroyed, predict",
        ),
        (action, "Your ships can attack a second time this turn", "Your ships attack again"),
        (
            action,
            "Look at the top 2 cards of each player's arsenal, you may swap their order",
            "Look at the top 2 cards of each player's arsenal, you may put them back in any order",
        ),
        (action, "Your ships attack as if it were your combat", "Your ships attack now"),
        (
            action,
            "One of your ships and the ship facing it each cause the other to lose durability equal to"
            " their own weapons",
            "One of your ships and the ship facing it fight",
        ),
        (
            action,
            "Each opponent destroys their ship with the lowest durability, they choose in case of a tie",
            "Each opponent destroys their ship with the lowest durability",
        ),
        (
            action,
            "Choose a ship\nDestroy it at the end of your next turn unless its owner pays [X]",
            "Choose a ship\nAt the end of your next turn, destroy it unless its owner pays [X]",
        ),
        (
            action,
            "Choose an opponent and a card type\nThey cannot use cards of that type this turn",
            "Choose an opponent, then choose a card type\nThey cannot use cards of that type this turn",
        ),
        (
            action,
            "Look at the top 2 cards of your arsenal, put one on the bottom and leave the other on top",
            "Look at the top 2 cards of your arsenal, put one on the bottom",
        ),
        (
            action,
            "Choose a lane\nEvery ship in that lane, yours and your opponent's, loses 5 durability",
            "Choose a lane\nEvery ship in that lane loses 5 durability",
        ),
        (action, "Your opponents cannot recycle again this turn", "Your opponents cannot recycle this turn"),
        (
            action,
            "Take 2 resources from an opponent and add them to yours",
            "Steal 2 resources from an opponent",
        ),
        (
            structure,
            "Instead of regenerating, your ships may have your base regain that much durability",
            "If one of your ships would regenerate, you may have your base regain that much durability"
            " instead",
        ),
        (
            structure,
            "Enemy actions cannot move your ships or return them to your hand",
            "Your ships cannot be moved or returned to your hand by enemy actions",
        ),
        (
            structure,
            "Your ships' Repair and Regenerate restore double the durability",
            "Your ships' Repair restores double the durability\nYour ships' Regenerate restores double"
            " the durability",
        ),
        (
            structure,
            "Prevent the first 2 durability your base would lose during each opponent's turn",
            "As long as it is not your turn, prevent the first 2 durability your base would lose each turn",
        ),
        (
            structure,
            "All resources your ships generate are [X]",
            "When one of your ships generates its income, change the type of each resource generated"
            " this way to [X]",
        ),
        (
            structure,
            "Action Draw a card, your opponents may also use this action",
            "Action Any player may use this action, draw a card",
        ),
        (
            ship,
            "Neither this ship nor the structure behind it can be the target of actions",
            "This ship cannot be the target of actions\nThe structure behind this ship cannot be the"
            " target of actions",
        ),
        (
            ship,
            "Any durability loss greater than 3 that this ship would take is prevented",
            "If this ship would lose 4 or more durability, prevent that loss",
        ),
        (
            ship,
            "This ship's weapons count double against ships that have not lost any durability",
            "This ship has double weapons against undamaged ships",
        ),
        (
            ship,
            "When this ship destroys a ship, it makes one more attack",
            "When this ship destroys a ship, it attacks again",
        ),
        (
            ship,
            "Attacks cannot cause this ship to lose more than 3 durability each",
            "This ship cannot lose more than 3 durability from a single attack",
        ),
    ],
)
def test_it_means_what_the_plainer_wording_does(make, text, plainer):
    assert not compile_card(make(text)).unsimulated
    assert read_back(make(text)) == read_back(make(plainer))
    assert reads_back_exactly(make(text))


@pytest.mark.parametrize(
    ("make", "text"),
    [
        (ship, "When an enemy ship attacks your base, you may deploy this ship from your hand"),
        (ship, "Reaction React to this ship attacking, deploy this ship from your hand"),
        (structure, "Action Pay [P] to deploy a ship from your scrap pile"),
        (structure, "Instead of regaining durability, enemy ships lose that much durability"),
        (action, "After this turn, you take an extra turn and draw a card"),
        (action, "Look at the top 2 cards of your arsenal, then swap their order"),
        (action, "Choose a ship\nIt has 1 durability"),
        (action, "Destroy the enemy ship with the lowest durability, they choose in case of a tie"),
    ],
)
def test_what_could_mean_two_things_is_refused(make, text):
    assert compile_card(make(text)).unsimulated
