"""How much of a text a condition, a count or an "each" is said of."""

import pytest

from engine.text import compile_card, read_back
from engine.text.grammar.reach import doubtful_reach
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import FILLER, Duel, Table, action, ship, structure


@pytest.fixture
def duel():
    return Duel()


@pytest.fixture
def seats():
    return Table(3).seats


@pytest.mark.parametrize(
    "text",
    [
        "Action Draw a card{} gain [X] if you have no ships",
        "Action Draw a card{} gain [X] for each of your ships",
        "Action Draw a card{} predict for each of your ships",
        "Action Draw a card{} your base regains 2 durability unless an opponent pays [X]",
        "This ship has Plating 1{} cannot be targeted if you have no structures",
        "This ship has Plating 1{} ignores Retaliate while attacking",
        "This ship has 1 extra weapon{} Plating 1 for each of your structures",
    ],
)
def test_what_trails_two_parts_is_refused_until_a_comma_parts_them(text):
    doubtful, parted = ship(text.format(" and")), ship(text.format(", and"))

    assert [line.reason for line in compile_card(doubtful).unsimulated] == [str(doubtful_reach())]
    assert not compile_card(parted).unsimulated
    assert reads_back_exactly(parted)


@pytest.mark.parametrize(
    "text",
    [
        "A ship loses 2 durability{} you draw a card if it is destroyed",
        "Each ship loses 2 durability{} you gain [X] for each ship destroyed this way",
        "Draw a card for each of your ships{} gain [X] for each of your structures",
        "Draw a card{} if you have no ships, gain [X]",
    ],
)
def test_what_cannot_be_said_of_the_first_step_is_said_of_the_second(text):
    assert read_back(action(text.format(" and"))) == read_back(action(text.format(", then"))) != []


def test_rules_of_one_subject_share_as_long_as(duel):
    text = "This ship has 2 extra weapons and cannot be targeted as long as you have no structures"
    mine = duel.me.has(ship(text))
    assert mine.traits.weapons == 2

    duel.me.has(structure())
    assert mine.traits.weapons == 0


def test_a_second_verb_keeps_the_subject_of_the_first():
    assert (
        read_back(ship("This ship has Plating 1 and ignores Retaliate"))[1] == "This ship ignores Retaliate"
    )


@pytest.mark.parametrize("opening", ["Discard", "You may discard"])
@pytest.mark.parametrize("link", ["\n", ", "])
@pytest.mark.parametrize(("held", "hand", "destroyed"), [(0, 0, False), (1, 3, True)])
def test_if_you_do_asks_about_all_the_steps_that_and_joins(duel, opening, link, held, hand, destroyed):
    mine, cards = duel.me.has(ship()), [duel.me.holds(FILLER) for _ in range(held)]
    card = action(f"Predict\n{opening} a card and destroy one of your ships{link}if you do, draw three cards")
    duel.me.plays(card, mine, False, True, *cards, mine)

    assert (len(duel.me.hand), mine not in duel.me.ships) == (hand, destroyed)
    assert reads_back_exactly(card)


def test_an_offer_of_two_cards_is_not_met_with_one(duel):
    only = duel.foe.holds(FILLER)
    duel.me.plays(
        action("An opponent may discard two cards\nIf they do not, their base loses 4 durability"), True
    )

    assert (duel.foe.hand, duel.foe.base) == ([only], 26)


def test_each_opponent_has_a_first_card_of_their_own(seats):
    me, left, right = seats
    right.has(structure("The first action each opponent uses each turn costs [X] more"))
    me.resources = left.resources = "XXX"
    theirs = left.holds(action("Draw a card"))
    me.plays(action("Draw a card"))
    me.plays(action("Draw a card"))
    left.plays(theirs)

    assert (me.resources, left.resources) == ("XX", "XX")


@pytest.mark.parametrize(
    ("asked", "hits", "drawn"),
    [
        ("an enemy base lost 4 or more durability", "Each enemy base loses 2 durability", 0),
        ("an enemy base lost 4 or more durability", "An enemy base loses 4 durability", 1),
        ("each opponent has lost durability", "Each enemy base loses 2 durability", 1),
        ("each opponent has lost durability", "An enemy base loses 4 durability", 0),
    ],
)
def test_what_opponents_lost_is_not_added_up(seats, asked, hits, drawn):
    me, left, _ = seats
    card = me.holds(action(f"Gain [X]\nIf {asked} this turn, draw a card"))
    me.plays(action(hits), left.home)
    me.plays(card)

    assert len(me.hand) == drawn
    assert reads_back_exactly(card.card)


@pytest.mark.parametrize(("cards", "base"), [("a card", 30), ("two cards", 27)])
def test_what_opponents_did_is_not_added_up(seats, cards, base):
    me, *_ = seats
    card = me.holds(
        action("Gain [X]\nIf an opponent drew two or more cards this turn, your base loses 3 durability")
    )
    me.plays(action(f"Each opponent draws {cards}"))
    me.plays(card)

    assert me.base == base
    assert reads_back_exactly(card.card)


@pytest.mark.parametrize("whose", ["you use during each of your", "each opponent uses during each of their"])
def test_the_first_card_of_ones_own_turn_is_not_the_first_of_anothers(duel, whose):
    (duel.foe if "you" in whose else duel.me).has(structure(f"The first action {whose} turns fails"))
    duel.foe.plays(action("Each enemy base loses 2 durability"))

    assert duel.me.base == 28


def test_it_is_one_card_throughout_a_list(duel):
    both = "the ship in front of it and the enemy ship in its lane"
    text = f"When this structure is destroyed, {both} lose 3 durability"
    mine, theirs = duel.me.has(structure(text), 0), duel.foe.has(ship(), 3)
    duel.me.plays(action("Destroy a structure"), mine)

    assert theirs.durability == 7


def test_two_ships_of_the_same_opponent_are_no_others(seats):
    me, left, right = seats
    me.has(ship())
    right.has(ship())
    first, second = left.has(ship()), left.has(ship())
    card = action("Exchange the positions of two ships belonging to the same opponent")
    me.plays(card, me, left, first, second)

    assert left.ships[:2] == [second, first]
    assert "opponent" in read_back(card)[0]


def test_each_of_two_chosen_ships_is_measured_by_itself(duel):
    cheap, dear, spared = (duel.foe.has(ship(cost="T" * cost)) for cost in (1, 2, 3))
    card = action("Two enemy ships lose durability equal to their cost")
    duel.me.plays(card, cheap, dear)

    assert [piece.durability for piece in (cheap, dear, spared)] == [9, 8, 10]
    assert reads_back_exactly(card)


@pytest.mark.parametrize(
    "text",
    [
        "If two of your ships attacked this turn, draw a card",
        "Destroy all enemy ships unless their owner pays [X]",
        "Return a ship to your hand and discard a card, if you do, draw a card",
        "Draw a card or gain [X] and predict",
        "Gain [X] and draw a card or predict",
        "Enemy ships and Terran structures lose 1 durability",
        "Choose a ship, then draw a card and gain [X] if it is damaged",
    ],
)
def test_a_word_whose_reach_is_in_doubt_is_refused(text):
    assert compile_card(action(text)).unsimulated


@pytest.mark.parametrize("yours", ["Your ships and structures", "All ships and structures you control"])
def test_two_nouns_keep_their_owner_in_a_longer_list(duel, yours):
    cards = [player.has(card) for player in duel.seats for card in (ship(), structure())]
    duel.me.plays(action(f"{yours} and each enemy base lose 1 durability"))

    assert ([card.durability for card in cards], duel.foe.base) == ([9, 4, 10, 5], 29)


def test_your_is_said_of_a_second_plural_too():
    assert read_back(ship("Your Terran ships and Organic structures have Plating 1")) == [
        "Your Terran ships and your Organic structures have Plating 1"
    ]


@pytest.mark.parametrize("way", ["Discard a card", "destroy one of your ships"])
def test_if_you_do_asks_about_whichever_way_was_chosen(duel, way):
    duel.me.has(ship())
    kept = duel.me.holds(FILLER)
    duel.me.plays(action("Discard a card or destroy one of your ships, if you do, gain [X]"), way)

    assert (duel.me.resources, kept in duel.me.hand) == ("X", way != "Discard a card")


def test_the_last_mode_keeps_its_second_step():
    ((choice,),) = compile_card(action("Choose one: draw a card; or gain [X] and predict")).play.lines

    assert [len(branch) for branch in choice.branches] == [1, 2]


@pytest.mark.parametrize(
    "text",
    [
        "Each opponent loses 2 durability unless they pay [X]",
        "Each enemy base loses 2 durability unless its owner pays [X]",
        "Each opponent loses 2 durability unless they discard a card",
        "Each opponent discards a card or loses 2 durability",
    ],
)
def test_each_opponent_buys_off_only_their_own_loss(seats, text):
    me, rich, poor = seats
    rich.resources = "X"
    rich.holds(FILLER)
    me.plays(action(text), True, "Each opponent discards a card")

    assert (rich.base, poor.base) == (30, 28)
    assert reads_back_exactly(action(text))


@pytest.mark.parametrize(
    ("asked", "holds"),
    [
        ("control a ship and a structure", False),
        ("control a ship and no structures", True),
        ("control an Organic ship or a Terran ship", True),
        ("control an Organic ship or a Pirate ship", False),
        ("don't control a structure or a ship", False),
    ],
)
def test_what_you_control_may_be_a_list(duel, asked, holds):
    duel.me.has(ship(faction="terran"))
    card = action(f"Draw a card\nIf you {asked}, gain [X]")
    duel.me.plays(card)

    assert duel.me.resources == "X" * holds
    assert reads_back_exactly(card)


def test_a_second_step_for_each_player_reads_back_exactly():
    assert reads_back_exactly(action("Each player draws a card, then discards a card"))


@pytest.mark.parametrize(
    ("short", "long"),
    [
        ("an opponent deploys a ship or uses an action", "or when an opponent uses an action"),
        ("an enemy ship attacks or is destroyed", "or when an enemy ship is destroyed"),
        ("this ship attacks a ship or destroys a structure", "or when this ship destroys a structure"),
        ("this ship is destroyed by an attack or an action", "or when an action destroys this ship"),
    ],
)
def test_a_second_event_keeps_what_the_first_said(short, long):
    first = short.partition(" or ")[0]

    assert read_back(ship(f"When {short}, draw a card")) == [f"When {first} {long}, draw a card"]


def test_an_opponents_second_deed_is_not_yours(duel):
    duel.me.has(structure("When an opponent deploys a ship or uses an action, their base loses 1 durability"))
    duel.me.plays(action("Draw a card"))
    duel.foe.plays(action("Draw a card"))

    assert (duel.me.base, duel.foe.base) == (30, 29)


@pytest.mark.parametrize("events", ["attacks or is deployed", "is deployed or attacks"])
def test_it_is_refused_where_each_event_gives_it_another_role(events):
    assert compile_card(ship(f"When an enemy ship {events}, it loses 1 durability")).unsimulated


def test_a_duration_covers_a_whole_list_of_changes(duel):
    mine = duel.me.has(ship())
    duel.me.plays(action("A ship gains 2 weapons, gains Plating 1, and cannot be targeted this turn"))
    duel.me.ends_turn()

    assert mine.traits.weapons == 0
    assert duel.foe.base == 28


@pytest.mark.parametrize(
    "text",
    [
        "Each ship{} and each structure with Plating lose 2 durability",
        "Draw a card for each ship{} and each structure you control",
        "Return a ship{} and a structure in your scrap pile to your hand",
    ],
)
def test_what_follows_the_second_of_two_like_nouns_is_said_of_both(text):
    qualifier = next(
        each for each in (" with Plating", " you control", " in your scrap pile") if each in text
    )

    assert read_back(action(text.format(""))) == read_back(action(text.format(qualifier))) != []


def test_weapons_are_asked_only_of_the_ship_in_a_list(duel):
    duel.foe.has(structure())
    duel.me.plays(action("Destroy a structure or a ship with 3 or more weapons"))

    assert not any(duel.foe.structures)


def test_it_is_the_card_that_both_events_are_about():
    (reading,) = read_back(ship("When an enemy ship is deployed or loses durability, it gains 1 weapon"))

    assert reading.endswith("that ship has 1 extra weapon permanently")
