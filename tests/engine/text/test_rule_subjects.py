"""A rule is about the subject that it names, and so are its "it", its "them" and its "their turn"."""

import pytest

from engine.text import compile_card, read_back
from tests.engine.scenario import Duel, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize(
    "text",
    [
        "Each ship you deploy costs [X] less if it is Terran",
        "The first ship you deploy each turn costs [X] less if it is Terran",
    ],
)
def test_a_discount_asks_about_the_card_that_is_paid_for(duel, text):
    duel.me.has(structure(text))
    terran, other = duel.me.holds(ship(cost="X", faction="terran")), duel.me.holds(ship(cost="X"))
    assert (duel.me.can_play(terran), duel.me.can_play(other)) == (True, False)


@pytest.mark.parametrize("cards", ["a ship if it costs", "ships if they cost"])
def test_a_ban_asks_about_the_card_that_is_deployed(duel, cards):
    duel.foe.has(ship(f"Your opponents cannot deploy {cards} 2 or more"))
    duel.me.resources = "XX"
    cheap, dear = duel.me.holds(ship(cost="X")), duel.me.holds(ship(cost="XX"))
    assert (duel.me.can_play(cheap), duel.me.can_play(dear)) == (True, False)


@pytest.mark.parametrize(("before", "after"), [(10, 8), (20, 17)])
def test_a_ward_asks_about_what_it_shields(duel, before, after):
    text = "Your base loses 1 less durability from attacks as long as it has 10 or less durability"
    duel.foe.has(structure(text), 0)
    duel.foe.base = before
    duel.me.has(ship(weapons=3), 0)
    duel.me.attacks()
    assert duel.foe.base == after


def test_a_toll_goes_by_the_ship_that_pays_it(duel):
    text = "The enemy ship facing this ship cannot attack unless its owner pays [X] for each of its weapons"
    keeper = duel.foe.has(ship(text, weapons=5), 3)
    duel.me.has(ship(weapons=2), 0)
    duel.me.resources = "XXX"
    duel.me.attacks(True)
    assert (keeper.durability, duel.me.resources) == (8, "X")


@pytest.mark.parametrize(
    "text",
    [
        "It cannot be destroyed this turn",
        "It cannot lose durability from attacks this turn",
        "Prevent the next 30 durability it would lose this turn",
        "Prevent all durability losses it would take this turn",
    ],
)
def test_of_two_ships_a_shield_is_for_yours(duel, text):
    duel.me.has(ship(weapons=20), 0)
    target = duel.foe.has(ship(), 3)
    shield = duel.foe.holds(reaction(f"React to an enemy ship attacking one of your ships\n{text}"))
    duel.me.attacks()
    duel.foe.reacts(shield)
    assert duel.foe.ships[3] is target


def test_of_two_ships_a_ban_on_attacking_is_for_the_other():
    head = "React to one of your ships being attacked by an enemy ship"
    card = reaction(f"{head}\nIt cannot attack your base until the start of your next turn")
    assert "when the attacking ship attacks your base" in read_back(card)[1]


def test_a_loss_is_spared_only_to_what_is_named(duel):
    mine = duel.foe.has(ship())
    text = "React to an action\nYour base loses no durability from that action"
    shield = duel.foe.holds(reaction(text))
    duel.me.plays(action("Each enemy ship and each enemy base loses 3 durability"))
    duel.foe.reacts(shield)
    assert (mine.durability, duel.foe.base) == (7, 30)
    duel.me.plays(action("Each enemy base loses 3 durability"))
    assert duel.foe.base == 27


def test_weapons_count_only_what_you_have(duel):
    counter = duel.me.has(ship("This ship has as many weapons as you have structures"))
    for chair in (duel.me, duel.foe, duel.foe):
        chair.has(structure())
    assert counter.traits.weapons == 1


def test_each_player_goes_by_their_own_turn(duel):
    duel.foe.has(structure("Players cannot use actions during other players' turns"))
    mine, theirs = duel.me.holds(action("Draw a card")), duel.foe.holds(action("Draw a card"))
    assert duel.me.can_play(mine)
    duel.me.ends_turn()
    assert duel.foe.can_play(theirs)
    duel.me.plays(mine)
    assert duel.state.active is duel.me.player  # There was no chance any sooner.


def test_each_of_several_gives_durability(duel):
    ships = duel.me.has(ship()), duel.me.has(ship())
    duel.me.base = 10
    duel.me.plays(action("Move 3 durability from each of your ships to your base"))
    assert [duel.me.base, *(each.durability for each in ships)] == [16, 7, 7]


def test_each_of_several_fights_its_own_rival(duel):
    mine = [duel.me.has(ship(weapons=lane + 1), lane) for lane in (0, 1)]
    theirs = [duel.foe.has(ship(weapons=lane + 1), lane) for lane in (3, 2)]
    duel.me.plays(action("Each of your ships fights the enemy ship facing it"))
    assert [each.durability for each in mine + theirs] == [6, 7, 9, 8]


def test_a_duration_at_the_end_is_also_of_the_keyword_before_a_ward(duel):
    shielded = duel.me.has(ship())
    duel.me.plays(action("One of your ships gains Plating 1 and cannot be destroyed this turn"), shielded)
    assert shielded.traits.plating == 1
    duel.me.ends_turn()
    assert shielded.traits.plating == 0


@pytest.mark.parametrize(
    "card",
    [
        action("Each of your ships regains durability equal to the highest cost among them"),
        action("Choose two enemy ships\nThey each lose durability equal to their combined weapons"),
        structure("If one of your ships would lose durability, your base loses 1 more durability"),
        structure("If an opponent would draw a card, you draw 1 extra card"),
        structure("If an opponent would draw a card, you do not draw that card"),
        ship("If this ship would regain durability, it loses no durability"),
        structure("Ships in your scrap pile cost [X] less to deploy"),
        structure("When you deny an opponent, look at the top 2 cards of their arsenal instead of one"),
        structure("At the start of your turn, you generate [X] less"),
        ship("When an opponent recycles a card, you generate an extra [P]"),
        ship("When an opponent recycles a card, you gain no resources"),
        ship("If this ship fails to deploy, return it to your hand"),
        ship("If this ship would be destroyed while it is undamaged, it is left with 1 durability instead"),
    ],
    ids=lambda card: card.text,
)
def test_what_would_be_played_of_another_subject_is_refused(card):
    assert compile_card(card).unsimulated


def test_a_limit_for_your_turn_leaves_theirs_alone(duel):
    duel.foe.has(ship("Your opponents cannot use more than one action during your turn"))
    first, second = (duel.me.holds(action("Draw a card")) for _ in range(2))
    duel.me.plays(first)
    assert duel.me.can_play(second)


def test_a_cap_for_your_turn_leaves_theirs_alone(duel):
    capped = duel.foe.has(ship("This ship cannot lose more than 3 durability during your turn"))
    duel.me.plays(action("Each enemy ship loses 5 durability"))
    assert capped.durability == 5


@pytest.mark.parametrize(("ships", "drawn"), [(1, 1), (2, 0)])
def test_exactly_one_is_not_at_least_one(duel, ships, drawn):
    duel.me.has(
        structure("At the end of your turn, if exactly one of your ships attacked this turn, draw a card")
    )
    for _ in range(ships):
        duel.me.has(ship())
    duel.me.ends_turn()
    assert len(duel.me.hand) == drawn


def test_a_card_that_fails_may_be_an_action(duel):
    duel.me.has(structure("When one of your cards fails, each enemy base loses 2 durability"))
    veto = duel.foe.holds(reaction("React to an action\nIt fails"))
    duel.me.plays(action("Draw a card"))
    duel.foe.reacts(veto)
    assert duel.foe.base == 28


def test_two_ships_exchange_their_durability(duel):
    ships = duel.me.has(ship(), durability=2), duel.foe.has(ship(), durability=9)
    duel.me.plays(action("Two ships of your choosing exchange their durability"), *ships)
    assert [each.durability for each in ships] == [9, 2]


@pytest.mark.parametrize(
    "text",
    [
        "This ship has Slow unless it replaces one of your ships",
        "This ship has 2 extra weapons for each of your structures, up to a maximum of 8 weapons",
    ],
)
def test_a_rule_that_would_hold_at_the_wrong_time_or_size_is_refused(text):
    assert compile_card(ship(text)).unsimulated


def test_a_question_with_a_moment_is_asked_then(duel):
    doomed = duel.foe.has(ship(), 3)
    duel.me.has(ship(weapons=2), 0)
    duel.me.plays(action("Choose a ship\nIf it is damaged at the end of the turn, destroy it"), doomed)
    duel.me.ends_turn()
    assert duel.foe.ships[3] is None


def test_the_first_card_is_of_any_type(duel):
    duel.me.has(structure("The first card you play each turn costs [X] less"))
    newcomer = duel.me.holds(ship(cost="X"))
    assert duel.me.can_play(newcomer)
    duel.me.plays(action("Draw a card", cost="X"))
    assert not duel.me.can_play(newcomer)
