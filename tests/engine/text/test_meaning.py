"""Wordings that fit the grammar in more ways than they mean: each is played as it is meant, or refused."""

import pytest

from engine.text import compile_card, read_back
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import FILLER, Duel, Table, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


@pytest.fixture
def seats():
    return Table(3).seats


@pytest.mark.parametrize("link", [", ", "\n"])
def test_each_opponent_answers_for_what_they_cannot_do(seats, link):
    me, poor, rich = seats
    card = rich.holds(FILLER)
    me.plays(
        action(f"Each opponent discards a card{link}if they cannot, their base loses 3 durability"), card
    )
    assert (poor.base, rich.base, rich.hand) == (27, 30, [])


@pytest.mark.parametrize("link", [", then ", "\n"])
def test_each_opponent_is_measured_by_their_own_card(seats, link):
    me, left, right = seats
    ships = left.has(ship(cost="T")), right.has(ship(cost="TTT"))
    text = f"Each opponent sacrifices a ship{link}their base loses durability equal to that ship's cost"
    me.plays(action(text), *ships)
    assert (left.base, right.base) == (29, 27)


def test_each_base_goes_by_its_own_players_hand(seats):
    me, left, right = seats
    right.holds(FILLER)
    me.plays(action("Each opponent draws a card\nTheir base loses 1 durability for each card in their hand"))
    assert (left.base, right.base) == (29, 28)


def test_the_other_opponents_leave_out_the_chosen_one(seats):
    me, left, right = seats
    card = action("An opponent of your choosing draws a card\nEach other opponent's base loses 2 durability")
    me.plays(card, left)
    assert (left.base, right.base, reads_back_exactly(card)) == (30, 28, True)


def test_an_opponent_returns_only_their_own_card_to_their_hand(duel):
    mine = duel.me.has(structure())
    duel.me.plays(action("Each opponent returns a structure to their hand"), mine)
    assert mine in duel.me.structures


def test_a_third_ship_is_other_than_both_before_it(duel):
    first, second, third, _ = (duel.foe.has(ship()) for _ in range(4))
    text = "A ship loses 3 durability\nAnother ship loses 2 durability\nAnother ship loses 1 durability"
    duel.me.plays(action(text), first, second, first, third)
    assert [piece.durability for piece in (first, second, third)] == [7, 8, 9]


@pytest.mark.parametrize("both", ["they both", "they each", "both ships"])
def test_both_are_the_two_ships_of_the_attack(duel, both):
    mine = duel.me.has(ship(f"When this ship attacks a ship, {both} lose 2 durability"), 0)
    theirs, bystander = duel.foe.has(ship(), 3), duel.foe.has(ship(), 0)
    duel.me.attacks()
    assert (mine.durability, theirs.durability, bystander.durability, duel.foe.base) == (8, 8, 10, 30)


@pytest.mark.parametrize(("faction", "drawn"), [("terran", 1), ("pirate", 0)])
def test_a_condition_on_a_draw_is_not_about_the_card_to_be_drawn(duel, faction, drawn):
    victim = duel.foe.has(ship(faction=faction))
    duel.me.plays(action("Destroy a ship\nDraw a card if it was Terran"), victim)
    assert len(duel.me.hand) == drawn


@pytest.mark.parametrize("price", ["discard a card", "destroy one of your structures"])
@pytest.mark.parametrize("link", [" to", ", if you do,"])
def test_it_is_not_the_card_that_was_given_up_for_it(price, link):
    def reading(card):
        return read_back(
            ship(f"When this ship is destroyed, you may {price}{link} return {card} to your hand")
        )

    assert not compile_card(ship(reading("it")[0])).unsimulated
    assert reading("it") == reading("this ship")


@pytest.mark.parametrize("last", ["Then predict", "Either way, predict", "Remove this action from the game"])
def test_a_closing_line_is_no_mode(last):
    play = compile_card(action(f"Choose one of the following\nDraw a card\nDestroy a ship\n{last}")).play
    (choice,), closing = play.lines
    assert (len(choice.branches), len(closing)) == (2, 1)


def test_what_costs_you_less_costs_others_the_same():
    assert read_back(ship("Structures cost you [X] less")) == read_back(ship("Your structures cost [X] less"))


def test_the_one_with_the_most_is_among_those_that_were_named(duel):
    weak, strong, _ = (duel.foe.has(ship(weapons=weapons)) for weapons in (1, 2, 3))
    card = action("Choose two ships\nThe one with the most weapons loses 4 durability")
    duel.me.plays(card, weak, strong, strong)
    assert [piece.durability for piece in duel.foe.ships if piece] == [10, 6, 10]
    assert reads_back_exactly(card)


ACTIONS = """
Reveal the top 3 cards of your arsenal / Put a ship in your hand
Reveal the top 3 cards of your arsenal / You may deploy a ship for free
An opponent reveals their hand / Their base loses 1 durability for each ship
Destroy a ship of each opponent
Each player's cheapest ship is destroyed
Remove a card in each opponent's scrap pile from the game
Choose one ship for each opponent / It loses 3 durability
At the start of each opponent's next turn, their base loses 2 durability
Each opponent loses 1 resource, if they cannot, their base loses 2 durability
Each opponent may pay [X] / If any opponent does, draw two cards
Each opponent may draw a card, then you draw two cards
Each ship loses durability equal to the weapons of the ship facing it
A ship loses 3 durability / If it was damaged, draw a card
A ship regains 3 durability / If it had 2 or less durability, draw a card
A ship loses 5 durability / Your base regains as much durability as it had
Your base regains 5 durability / If your base's durability was 10 or less, draw a card
Destroy a ship / Draw a card / If it cost 3 or more, draw another card
Discard your hand, then draw as many cards as you had
A ship loses 3 durability, then your base loses 1 durability / If that ship is Slow, it loses 6 instead
You may pay [X], if you do, predict / Destroy one of your ships / If you do, draw two cards
You may draw a card, and you may predict
If you have a Terran ship, draw a card, if you have an Organic ship, predict
Choose a ship, if it is yours, it regains 4 durability, if it is an enemy ship, it loses 4 durability
An enemy ship cannot attack next turn
Next turn, your opponents cannot deploy ships
"""
SHIPS = """
When this ship attacks a ship, the structure behind it regains 2 durability
When this ship attacks a ship, if it is damaged, it regains 3 durability
When this ship attacks a ship, this ship loses 1 durability, if that ship is destroyed, draw a card
The first time each of your ships loses durability each turn, it regains 1 durability
Each of your ships has 1 extra weapon if there is a structure behind it
Enemy ships have 1 fewer weapon for each card in their owner's hand
At the start of your turn, if there is a ship facing this ship, it loses 2 durability
At the start of your turn, if the ship facing this ship has more weapons than it, draw a card
When this ship loses durability, if it had its maximum durability, draw a card
When this ship attacks a ship, each adjacent ship loses 1 durability
When this ship is destroyed, draw a card and put it on top of your arsenal
Action Pay [X] or discard a card, then this ship regains 3 durability
"""


@pytest.mark.parametrize(
    "card",
    [
        *(action(text.replace(" / ", "\n")) for text in ACTIONS.strip().splitlines()),
        *map(ship, SHIPS.strip().splitlines()),
        reaction("React to an enemy ship attacking one of your ships\nThey lose 2 durability"),
    ],
    ids=lambda card: card.text,
)
def test_what_would_be_played_otherwise_than_it_is_meant_is_refused(card):
    assert compile_card(card).unsimulated


@pytest.mark.parametrize(
    "card",
    [
        ship("This ship attacks the enemy base as well"),
        ship("This ship attacks each enemy ship"),
        ship("Action Any opponent may pay [X] to destroy this ship"),
        ship("Action Your opponents may pay [X] to destroy this ship"),
        action("Return an enemy ship to its owner's hand\nIt costs [X] more to deploy next turn"),
        ship("This ship has Plating 1 against Terran ships"),
        action("Destroy a ship and a structure belonging to different players"),
        structure("Your ships generate [T][T] instead of [X]"),
        structure("Prevent the first 2 durability each of your ships would lose each turn"),
    ],
    ids=lambda card: card.text,
)
def test_a_wording_is_not_played_as_a_simpler_one(card):
    assert compile_card(card).unsimulated


def test_one_resource_instead_of_another_leaves_the_rest_of_an_income(duel):
    duel.foe.has(structure("Your ships generate [T] instead of [X]"))
    duel.foe.has(ship(income="OXX"))
    duel.me.ends_turn()
    assert sorted(duel.foe.resources) == sorted("OTT")


def test_you_choose_which_of_two_neighbours_a_loss_is_turned_to(duel):
    text = "If this ship would lose durability, the ship next to it loses that much instead"
    left, middle, right = (duel.me.has(card) for card in (ship(), ship(text), ship()))
    duel.me.plays(action("A ship of your choosing loses 3 durability"), middle, right)
    assert [each.durability for each in (left, middle, right)] == [10, 10, 7]


@pytest.mark.parametrize(("top", "offered"), [(ship(), True), (structure(), False)])
def test_the_if_of_a_permission_asks_about_the_card_to_be_deployed(duel, top, offered):
    crane = duel.me.has(structure("You may deploy the top card of your arsenal if it is a ship"))
    duel.me.has_on_top(top)
    assert duel.me.can_play(crane) == offered


@pytest.mark.parametrize(("ships", "answers", "base"), [(0, (), 27), (1, (False,), 30)])
def test_otherwise_belongs_to_the_if_and_not_to_the_offer_inside_it(duel, ships, answers, base):
    for _ in range(ships):
        duel.me.has(ship())
    card = action("If you have a ship, you may draw a card, otherwise your base loses 3 durability")
    duel.me.plays(card, *answers)
    assert (duel.me.base, reads_back_exactly(card)) == (base, True)


def test_a_ship_that_gains_its_weapons_gains_those_of_the_other_ship(duel):
    heir = duel.me.has(ship("When another ship is destroyed, this ship gains its weapons", weapons=1))
    duel.me.plays(action("Destroy a ship"), duel.foe.has(ship(weapons=5)))
    assert heir.traits.weapons == 6


@pytest.mark.parametrize(("hit", "left"), [("base", (5, 27)), ("structure or base behind them", (2, 30))])
def test_an_attack_that_skips_ships_hits_what_the_text_names(duel, hit, left):
    duel.me.has(ship(f"This ship's attacks skip enemy ships and hit the {hit}", weapons=3), 0)
    duel.foe.has(ship(), 3)
    behind = duel.foe.has(structure(), 3)
    duel.me.attacks()

    assert (behind.durability, duel.foe.base) == left


def test_how_a_base_falls_is_not_known_so_it_cannot_be_asked():
    text = "React to your base being destroyed{}\nYour base's durability becomes 1"

    assert not compile_card(reaction(text.format(" by an enemy ship"))).unsimulated
    assert compile_card(reaction(text.format(" by an attack"))).unsimulated
