"""Greedy has no code for these texts. It finds out what they do by playing them on a copy."""

from random import Random

import pytest

from engine.bots.greedy import Greedy
from engine.bots.imagination import Imagination
from engine.bots.registry import bot_against_people
from engine.cards import Card, CardType, Faction
from engine.game.game import Setup
from tests.engine.bots.seats import plays_turn
from tests.engine.card_tables import starter_arsenal, starter_cards
from tests.engine.scenario import Duel, action, reaction, ship, structure


def test_it_deploys_over_its_own_ships_when_their_arrivals_add_up_to_a_kill():
    duel = Duel()
    for _ in range(6):
        duel.me.holds(ship("When you deploy this ship, an enemy base of your choosing loses 5 durability"))
    plays_turn(duel.me)
    assert duel.outcome.winners == (0,)


@pytest.mark.parametrize("lane", range(4))
def test_a_structure_that_needs_a_ship_in_front_of_it_goes_behind_one(lane):
    duel = Duel()
    duel.me.has(ship(weapons=1, durability=2), lane)
    text = "When you deploy this structure, "
    text += "destroy your ship in front of this structure or it fails to deploy"
    forge = duel.me.holds(structure(text, durability=9, income="TTT"))
    plays_turn(duel.me)
    assert duel.me.structures[lane] is forge


def test_it_does_not_cancel_its_own_action_for_the_sake_of_a_card():
    duel = Duel()
    duel.me.holds(action("An enemy base of your choosing loses 4 durability"))
    counter = duel.me.holds(reaction("React to an action\nThe action fails\nIts owner draws a card"))
    plays_turn(duel.me)
    assert duel.foe.base == 26
    assert counter in duel.me.hand


def test_it_plays_a_structure_that_wears_down_the_facing_ships_as_their_turn_begins():
    duel = Duel()
    for lane in range(3):
        duel.foe.has(ship(weapons=3), lane)
    text = "At the start of each opponent's turn, all enemy ships facing you lose 1 durability each"
    duel.me.holds(ship(weapons=3, income="T"))
    mill = duel.me.holds(structure(text))
    plays_turn(duel.me)
    assert mill in duel.me.structures


def test_it_uses_an_action_ability_that_moves_a_ship_out_of_a_blocked_lane():
    duel = Duel()
    duel.foe.base = 5
    duel.foe.has(ship(durability=30), lane=3)
    duel.me.has(ship("Action Once per turn, move this ship to one of your empty ship slots", weapons=5), 0)
    plays_turn(duel.me)
    assert duel.outcome.winners == (0,)


def test_it_takes_the_branch_that_gains_most():
    duel = Duel()
    duel.foe.has(ship(weapons=7, durability=6))
    text = "Choose one of the following effects\nPredict\nA ship of your choosing loses 6 durability"
    duel.me.holds(action(text))
    plays_turn(duel.me)
    assert not any(duel.foe.ships)


@pytest.mark.parametrize("name", ["greedy", "planner"])
def test_against_people_a_bot_does_not_know_their_list(name):
    """The second lists share the first's opening, and differ in all that is still unseen."""
    mine, theirs, catalog = (
        starter_arsenal("starter-organic"),
        starter_arsenal("starter-terran"),
        [*starter_cards().values()],
    )
    games = [
        Setup([mine, theirs]).start(2, first=0),
        Setup([mine, starter_arsenal("starter-invader")]).start(2, first=0),
    ]
    bots = [bot_against_people(name, Random(1), catalog) for _ in games]
    while games[0].decision.seat == 0 and games[0].state.turn == 1:
        choices = [bot.choose(game.view(0), game.decision) for bot, game in zip(bots, games, strict=True)]
        assert choices[0] == choices[1]
        for game in games:
            game.choose(choices[0])


def test_unseen_cards_are_imagined_in_the_faction_that_has_been_seen():
    game = Setup([starter_arsenal("starter-organic"), starter_arsenal("starter-terran")]).start(2, first=1)
    bots = [Greedy(), Greedy()]
    while game.state.turn < 6:
        game.choose(bots[game.decision.seat].choose(game.view(game.decision.seat), game.decision))
    imagined = Imagination(game.view(0), [*starter_cards().values()])(1, 200, Random(0))
    assert sum(blueprint.card.faction is Faction.TERRAN for blueprint in imagined) > 120
    assert {blueprint.card for blueprint in imagined} - set(starter_arsenal("starter-terran"))


def test_it_deploys_an_add_on_that_gives_nothing_but_plating():
    duel = Duel()
    duel.me.has(ship(weapons=2, durability=12))
    duel.me.holds(Card("Hull Plates", CardType.ADD_ON, Faction.NEUTRAL, text="Plating 2"))
    duel.me.holds(ship(weapons=4, durability=12))
    plays_turn(duel.me)
    assert sum(card.traits.plating for card in duel.me.view.sides[0].ships if card) == 2


@pytest.mark.parametrize(
    ("text", "weapons_left"),
    [
        ("Return a ship from your scrap pile to your hand\nDraw a card", [1, 2]),
        ("Remove a card in your scrap pile from the game or this action fails\nDraw two cards", [2, 5]),
    ],
)
def test_it_learns_whether_a_text_wants_its_best_card_or_its_worst(text, weapons_left):
    duel = Duel()
    for weapons in (2, 5, 1):
        duel.me.has_scrapped(ship(weapons=weapons, income="X"))
    duel.me.plays(action(text))
    duel.game.choose(Greedy(copies=0).choose(duel.me.view, duel.decision))
    assert sorted(piece.card.weapons for piece in duel.me.view.sides[0].scrap) == weapons_left


def test_it_puts_an_add_on_where_it_does_most():
    duel = Duel()
    duel.foe.base = 7
    duel.foe.has(ship(durability=30), lane=3)
    for lane in range(2):
        duel.me.has(ship(weapons=4), lane)
    duel.me.holds(Card("Cannon", CardType.ADD_ON, text="The attached ship has 3 extra weapons"))
    plays_turn(duel.me)
    assert duel.outcome.winners == (0,)


def test_with_no_copies_it_takes_the_reaction_that_it_deployed_a_ship_for():
    duel = Duel()
    for lane in range(4):
        duel.foe.has(ship(weapons=3), lane)
    text = "Reaction React to deploying this ship, return the enemy ship facing it to its owner's hand"
    duel.me.holds(ship(text, weapons=2))
    plays_turn(duel.me, Greedy(copies=0))
    assert duel.foe.ships.count(None) == 1


def test_with_no_copies_it_aims_at_the_best_card_of_the_sort_that_pays():
    duel = Duel()
    mine = duel.me.has(ship(weapons=8))
    weak, _, middling = (duel.foe.has(ship(weapons=weapons)) for weapons in (1, 6, 3))
    duel.me.holds(action("Pick any deployed ship or structure, its owner places it under their arsenal"))
    plays_turn(duel.me, Greedy(copies=0))
    assert mine in duel.me.ships
    assert [*filter(None, duel.foe.ships)] == [weak, middling]


def test_with_no_copies_and_a_low_base_it_still_uses_what_costs_its_base_nothing():
    duel = Duel()
    duel.me.base = 6
    duel.foe.has(ship(weapons=5, durability=7))
    duel.me.holds(action("Select a ship whose remaining durability is no higher than 7, it is destroyed"))
    plays_turn(duel.me, Greedy(copies=0))
    assert not any(duel.foe.ships)


def test_against_people_it_tries_even_a_text_that_gained_on_every_sparring_table():
    duel = Duel()
    duel.foe.has(ship(durability=1))
    removal = duel.me.holds(
        action("Pick any deployed ship or structure, its owner places it under their arsenal")
    )
    plays_turn(duel.me, bot_against_people("greedy", Random(1), [*starter_cards().values()]))
    assert removal in duel.me.hand
