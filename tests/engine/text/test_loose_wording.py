"""Wordings that are easy to misread, checked by what they do in play."""

import pytest

from engine.text import compile_card
from tests.engine.scenario import Duel, Table, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize(
    ("line", "base", "durability"),
    [
        ("Your base regains as much durability as it had remaining", 14, 10),
        ("Your base loses 1 durability for each resource in its cost", 8, 10),
        ("Another ship loses as much durability as it had remaining", 10, 6),
        ("A ship loses as much durability as the ship had remaining", 10, 6),
        ("An enemy ship loses as much durability as that ship's weapons", 10, 7),
    ],
)
def test_an_amount_is_taken_from_the_card_that_was_given_up(duel, line, base, durability):
    duel.me.base = 10
    duel.me.has(ship(weapons=3, cost="TT"), durability=4)
    theirs = duel.foe.has(ship(weapons=1))
    duel.me.plays(action(f"Destroy one of your ships\n{line}"))
    assert (duel.me.base, theirs.durability) == (base, durability)


def test_one_of_two_chosen_ships_is_named_alone(duel):
    mine, theirs = duel.me.has(ship(weapons=3)), duel.foe.has(ship())
    text = "Choose one of your ships and an enemy ship\nThe enemy ship loses 3 durability"
    duel.me.plays(action(text))
    assert (mine.durability, theirs.durability) == (10, 7)


def test_the_ship_that_drains_is_the_one_that_regains(duel):
    text = "When this ship attacks, the enemy ship facing it loses 2 durability and it regains 2 durability"
    mine, theirs = duel.me.has(ship(text), 0, durability=5), duel.foe.has(ship(), 3)
    duel.me.attacks()
    assert (mine.durability, theirs.durability) == (7, 8)


@pytest.mark.parametrize(
    "line",
    [
        "This action fails",
        "Any durability loss caused by this action is reduced to 0",
        "It cannot lose durability this turn",
        "This ship cannot lose durability this turn",
        "Return it to your hand",
        "Your opponent must destroy one of their ships or the action fails",
        "Its owner may pay [X], otherwise the action fails",
        "Its owner must pay [X] or this action fails",
    ],
)
def test_a_reaction_points_at_the_action_or_at_its_target(duel, line):
    theirs = duel.foe.has(ship())
    guard = duel.foe.holds(reaction(f"React to an action targeting one of your ships\n{line}"))
    duel.me.plays(action("An enemy ship loses 3 durability"), guard)
    assert (theirs.durability, duel.foe.arsenal[-1]) == (10, guard)


def test_a_failed_action_is_sent_back(duel):
    stop = duel.foe.holds(reaction("React to an action\nIt fails, and is sent back to its owner's hand"))
    card = duel.me.plays(action("Draw a card"), stop)
    assert duel.me.hand == [card]


def test_an_attack_can_fail(duel):
    duel.me.has(ship(weapons=5))
    duel.me.attacks(duel.foe.holds(reaction("React to a ship attacking your base\nThe attack fails")))
    assert duel.foe.base == 30


def test_this_structure_on_a_ship_is_the_one_just_spoken_of(duel):
    duel.me.has(ship("When this ship attacks a structure, this structure loses 3 durability"), lane=0)
    theirs = duel.foe.has(structure(), lane=3)
    duel.me.attacks()
    assert theirs.durability == 2


def test_a_bound_after_a_list_covers_all_of_it(duel):
    duel.foe.has(ship(cost="TTT"))
    card = duel.me.holds(action("Destroy an enemy ship or an enemy structure that costs 2 resources or less"))
    assert not duel.me.can_play(card)


def test_another_ship_in_the_scrap_pile_is_not_the_one_just_destroyed(duel):
    mine = duel.me.has(ship(income="T"))
    duel.me.plays(action("Destroy one of your ships\nReturn another ship from your scrap pile to your hand"))
    assert (duel.me.scrap, duel.me.hand) == ([mine], [])


@pytest.mark.parametrize(("faction", "durability"), [("organic", 4), ("terran", 7)])
def test_instead_stands_in_for_the_step_before(duel, faction, durability):
    theirs = duel.foe.has(ship(faction=faction))
    duel.me.plays(action("A ship loses 3 durability\nIf it is Organic, it loses 6 durability instead"))
    assert theirs.durability == durability


def test_the_others_are_the_cards_not_chosen(duel):
    under, kept = duel.me.has_on_top(ship()), duel.me.has_on_top(structure())
    text = "Look at your top two cards, put one of them in your hand and the other under your arsenal"
    card = duel.me.plays(action(text), kept)
    assert (duel.me.hand, duel.me.arsenal[-2:]) == ([kept], [under, card])


@pytest.mark.parametrize(
    ("text", "cards"),
    [
        ("Destroy all your ships, then draw that many cards", 2),
        ("All ships loose 3 durability\nDraw a card for each ship destroyed", 1),
        ("As an additional cost, destroy one of your structures\nDraw a card", None),
        ("Reveal the top card of your arsenal, if it is a ship, draw it", 1),
        ("Draw a card for each ship on your side of the grid", 2),
        ("If you have no cards in hand, draw three cards", 3),
    ],
)
def test_cards_drawn(duel, text, cards):
    duel.me.has(ship(durability=3))
    duel.me.has(ship())
    duel.foe.has(ship())
    card = duel.me.holds(action(text))
    if duel.me.can_play(card):
        duel.me.plays(card)
    assert (None if card in duel.me.hand else len(duel.me.hand)) == cards


def test_a_rule_can_depend_on_what_its_ship_faces(duel):
    mine = duel.me.has(ship("If this ship is not facing an enemy ship, it has +2 weapons"), lane=0)
    assert duel.me.view.weapons(mine) == 2
    duel.foe.has(ship(), lane=3)
    assert duel.me.view.weapons(mine) == 0


def test_enemy_ships_next_to_it_are_beside_the_ship_attacked(duel):
    duel.me.has(ship("When this ship attacks a ship, the enemy ships next to it lose 2 durability"), lane=0)
    theirs = [duel.foe.has(ship(), lane) for lane in (1, 2, 3)]
    duel.me.attacks()
    assert [piece.durability for piece in theirs] == [10, 8, 10]


def test_the_chosen_ships_are_those_of_every_player(duel):
    pieces = [seat.has(ship()) for seat in duel.seats for _ in range(2)]
    text = "Each player chooses one of their ships\nThe chosen ships lose 4 durability"
    duel.me.plays(action(text), pieces[0], pieces[3])
    assert [piece.durability for piece in pieces] == [6, 10, 10, 6]


def test_a_target_can_be_placed_by_one_of_your_ships(duel):
    duel.me.has(ship(), lane=0)
    faced, free = duel.foe.has(ship(), lane=3), duel.foe.has(ship(), lane=0)
    duel.me.plays(action("Destroy an enemy ship facing one of your ships"))
    assert (faced in duel.foe.ships, free in duel.foe.ships) == (False, True)


def test_one_of_two_resources_is_added(duel):
    duel.me.plays(action("Add [T] or [I] to your available resources"), "Add [I]")
    assert duel.me.resources == "I"


def test_slow_can_be_spelled_out():
    spelled = compile_card(ship("This ship does not attack on the turn it is deployed"))
    assert spelled == compile_card(ship("Slow"))


def test_a_price_may_follow_the_reaction_label(duel):
    duel.me.resources = "P"
    piece = duel.me.holds(ship("Reaction [P] When you deploy this ship, draw a card"))
    duel.me.deploys(piece, piece)
    assert (duel.me.resources, len(duel.me.hand)) == ("", 1)


@pytest.mark.parametrize(
    "card",
    [
        ship("When this ship attacks, destroy it"),
        structure("When a ship is deployed in front of this structure, it loses 2 durability"),
        structure("When you recycle a card, remove this card from the game"),
        action("Reveal the top card of your arsenal, if this card is a ship, put this card in your hand"),
        ship("When this ship attacks a ship, the ships next to it lose 2 durability"),
        ship("When this ship attacks an enemy ship, your structure behind it regains 2 durability"),
        structure("If an opponent would recycle a card, they remove it from the game instead"),
        action("Your ships regain 2 durability, then each enemy ship loses 1 durability for each of them"),
        ship("At the end of your turn, if this ship hit a base this turn, draw a card"),
        action("Destroy a Pinnacle ship"),
        action("Destroy a Teran ship"),
        action("Scrap one of your ships"),
        action("Draw a card\nIf you have no ships, predict instead"),
        reaction("React to a reaction\nThis reaction fails"),
    ],
    ids=lambda card: card.text,
)
def test_a_wording_with_two_meanings_is_refused(card):
    assert compile_card(card).unsimulated


@pytest.mark.parametrize(
    ("line", "cards"),
    [
        ("If one of your ships was destroyed this turn, draw a card", 1),
        ("If one of your ships lost durability this turn, draw a card", 1),
        ("Draw a card for each ship you deployed this turn", 1),
        ("If none of your ships was destroyed this turn, draw a card", 0),
        ("Draw a card for each of your ships that was destroyed this turn", 1),
    ],
)
def test_the_turn_remembers_cards_that_have_left_play(duel, line, cards):
    asking = duel.me.holds(action(line))
    duel.me.deploys(ship())
    duel.me.plays(action("One of your ships loses 10 durability"))
    duel.me.plays(asking)
    assert len(duel.me.hand) == cards


def test_the_ships_of_one_opponent_are_not_those_of_all():
    table = Table(3)
    me, first, second = table.seats
    ships = first.has(ship()), second.has(ship())
    me.plays(action("Each ship of an opponent of your choosing loses 2 durability"), second)
    assert [each.durability for each in ships] == [10, 8]


def test_one_verb_can_give_each_its_own_amount(duel):
    duel.me.base = 10
    mine = duel.me.has(ship(), durability=4)
    duel.me.plays(action("Restore 3 durability to each of your ships, and 2 durability to your base"))
    assert (mine.durability, duel.me.base) == (7, 12)


@pytest.mark.parametrize(("keywords", "durability"), [("", 7), ("Slow", 5)])
def test_an_amount_may_be_more_under_a_condition(duel, keywords, durability):
    theirs = duel.foe.has(ship(keywords))
    duel.me.plays(action("A ship of your choosing loses 3 durability, and 2 more if it has Slow"))
    assert theirs.durability == durability


@pytest.mark.parametrize(("pays", "base", "cards"), [(True, 27, 0), (False, 30, 1)])
def test_an_attack_may_have_a_price_in_kind(duel, pays, base, cards):
    duel.me.has(ship("This ship cannot attack unless you discard a card before its attack", weapons=3))
    duel.me.holds(ship(cost="TT"))
    duel.me.attacks(pays)
    assert (duel.foe.base, len(duel.me.hand)) == (base, cards)


def test_a_combat_can_end_after_its_second_attack(duel):
    text = "React to an opponent's second attack this turn\nOnce that attack is over, their combat ends"
    stoppage = duel.foe.holds(reaction(text))
    for lane in range(3):
        duel.me.has(ship(weapons=2), lane)
    duel.me.attacks()
    duel.foe.reacts(stoppage)
    assert duel.foe.base == 26


@pytest.mark.parametrize(("spare", "left"), [(0, 0), (1, 1)])
def test_nothing_is_given_up_instead_unless_there_is_something_to_give_up(duel, spare, left):
    text = "If this ship would be destroyed, destroy one of your structures instead"
    mine = duel.me.has(ship(text))
    for _ in range(spare):
        duel.me.has(structure())
    duel.me.plays(action("Destroy one of your ships"))
    assert (duel.me.ships.count(mine), any(duel.me.player.structures)) == (left, False)


@pytest.mark.parametrize("ships", ["one of your ships", "each of your ships", "a ship"])
def test_a_ship_that_attacked_is_no_ship_that_will_be_attacked(duel, ships):
    duel.me.has(ship(weapons=1))
    asking = duel.me.holds(action(f"If {ships} attacked this turn, draw a card"))
    duel.me.attacks()
    duel.me.plays(asking)
    assert len(duel.me.hand) == 1


@pytest.mark.parametrize(
    ("mine", "theirs", "durability"),
    [
        ("When this ship attacks a ship, it causes 3 extra durability loss", "", 3),
        ("When this ship attacks, if it is facing a ship with Slow, this ship gains 1 weapon", "Slow", 5),
        ("", "Ships attacking this ship have 2 fewer weapons", 8),
    ],
)
def test_an_attack_may_depend_on_what_it_meets(duel, mine, theirs, durability):
    duel.me.has(ship(mine, weapons=4), 0)
    target = duel.foe.has(ship(theirs), 3)
    duel.me.attacks()
    assert target.durability == durability


@pytest.mark.parametrize("said", ["deals 2 damage to it", "causes it to lose 2 durability"])
def test_what_a_card_does_to_it_is_done_to_the_other_card(duel, said):
    guard = duel.foe.has(ship(f"When an enemy ship is deployed, this ship {said}"))
    newcomer = duel.me.deploys(ship())
    assert (guard.durability, newcomer.durability) == (10, 8)


def test_its_owners_scrap_pile_is_that_of_whichever_card_goes_there(duel):
    duel.me.has(structure("When a ship is sent to its owner's scrap pile, draw a card"))
    duel.foe.has(ship(income="T"))
    duel.me.plays(action("Destroy an enemy ship"))
    assert len(duel.me.hand) == 1


def test_two_cards_that_may_swap_are_offered_it_once(duel):
    first = duel.me.has(ship("Action This ship and another of your ships may exchange places"), lane=0)
    second = duel.me.has(ship(), lane=2)
    duel.me.uses(first, True)
    assert (first.lane, second.lane) == (2, 0)


@pytest.mark.parametrize("buries", [True, False])
def test_the_draw_after_a_look_does_not_hang_on_what_is_done_with_the_card(duel, buries):
    top = duel.me.has_on_top(ship())
    text = "Look at the top card of your arsenal, you may put it on the bottom, then draw a card"
    duel.me.plays(action(text), buries)
    assert (len(duel.me.hand), top in duel.me.hand) == (1, not buries)


@pytest.mark.parametrize(("answers", "cards"), [((True, True), 2), ((True, False), 1)])
def test_up_to_two_cards_may_be_fewer(duel, answers, cards):
    duel.me.plays(action("You may draw up to two cards"), *answers)
    assert len(duel.me.hand) == cards
