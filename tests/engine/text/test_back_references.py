"""After an event between two cards, the verb decides which of them "it" or "that ship" is."""

import pytest

from engine.text import compile_card
from tests.engine.scenario import Duel, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


def clash(duel, text, *, durability=10):
    """Your ship of 3 weapons, with 5 of its 10 durability, attacks one of 4 weapons."""
    mine = duel.me.has(ship(text, weapons=3), 0, durability=5)
    theirs = duel.foe.has(ship(weapons=4, cost="TTT", income="I"), 3, durability=durability)
    duel.me.attacks()
    return mine, theirs


@pytest.mark.parametrize("victim", ["it", "that ship"])
def test_a_changed_loss_stays_with_the_card_that_was_to_take_it(duel, victim):
    text = (
        f"If one of your ships would cause an enemy ship to lose durability, {victim} loses twice that much"
    )
    mine, theirs = clash(duel, f"{text} durability instead")
    assert (mine.durability, theirs.durability) == (5, 4)


def test_the_same_loss_turns_on_its_cause(duel):
    text = "If an enemy ship would cause your base to lose durability, it loses that much durability instead"
    duel.foe.has(structure(text), 0)
    mine = duel.me.has(ship(weapons=3), 0)
    duel.me.attacks()
    assert (mine.durability, duel.foe.base) == (7, 30)


def test_the_card_that_would_be_destroyed_is_the_one_left_standing(duel):
    text = "If an enemy ship would destroy this ship, it is left with 1 durability instead"
    mine, theirs = duel.me.has(ship(weapons=12), 0), duel.foe.has(ship(text), 3)
    duel.me.attacks()
    assert (mine.durability, theirs.durability, theirs in duel.foe.ships) == (10, 1, True)


@pytest.mark.parametrize(
    ("change", "weapons"),
    [("has 2 fewer weapons", (3, 2)), ("has 2 extra weapons", (5, 4)), ("has no weapons", (3, 0))],
)
def test_what_helps_is_for_your_ship_and_what_weakens_for_the_other(duel, change, weapons):
    mine, theirs = clash(duel, f"When this ship attacks a ship, it {change} until your next turn")
    assert (mine.traits.weapons, theirs.traits.weapons) == weapons


@pytest.mark.parametrize(
    ("event", "said"),
    [
        ("destroys", "remove {} from the game"),
        ("destroys", "if {} cost 3 or more, draw a card"),
        ("attacks", "if {} has Slow, draw a card"),
        ("attacks", "{} cannot be moved or replaced until your next turn"),
        ("attacks", "{} generates no income until the end of your next turn"),
        ("attacks", "move {} to an empty slot"),
    ],
)
def test_it_is_the_ship_that_was_acted_upon(event, said):
    def lines(words):
        return compile_card(ship(f"When this ship {event} a ship, {said.format(words)}")).abilities[0].lines

    assert lines("it") == lines("that ship") != lines("this ship")


@pytest.mark.parametrize(("verb", "durabilities"), [("regains", (10, 4)), ("loses", (8, 2))])
def test_that_ship_is_either_of_two_that_the_event_named(duel, verb, durabilities):
    duel.foe.has(structure(f"When an enemy ship attacks one of your ships, that ship {verb} 2 durability"), 0)
    mine, theirs = duel.me.has(ship(weapons=3), 0), duel.foe.has(ship(), 3, durability=5)
    duel.me.attacks()
    assert (mine.durability, theirs.durability) == durabilities


def test_that_base_is_not_your_own_while_another_was_named(duel):
    duel.me.base = 10
    text = "When this ship attacks a base, your base regains as much durability as that base lost"
    duel.me.has(ship(text, weapons=3), 0)
    duel.me.attacks()
    assert (duel.me.base, duel.foe.base) == (13, 27)


def test_they_are_whoever_uses_an_ability_that_is_open_to_all(duel):
    piece = duel.foe.has(structure("Action Any player may use this action, pay [X] then they draw a card"))
    duel.me.resources = "X"
    duel.me.uses(piece)
    assert (len(duel.me.hand), len(duel.foe.hand)) == (1, 0)


@pytest.mark.parametrize(
    "card",
    [
        ship("If an enemy ship would cause this ship to lose durability, it loses 2 durability instead"),
        reaction("React to an enemy ship destroying one of your ships\nDraw cards equal to that ship's cost"),
        action("Your ships attack twice this turn\nSkip your next combat"),
    ],
    ids=lambda card: card.text,
)
def test_what_the_verb_does_not_settle_is_refused(card):
    assert compile_card(card).unsimulated


def test_it_is_not_an_action_where_a_lane_is_needed(duel):
    text = (
        "If one of your ships would lose durability from {}, the structure behind it loses that durability"
        " instead"
    )
    guarded, behind = duel.me.has(ship(text.format("an action"))), duel.me.has(structure())
    duel.me.plays(action("All ships lose 3 durability"))

    assert (guarded.durability, behind.durability) == (10, 2)
    assert compile_card(ship(text.format("an enemy ship"))).unsimulated


def test_the_enemy_ship_in_front_of_an_enemy_structure_is_on_its_side(duel):
    mine, theirs, doomed = duel.me.has(ship(), 3), duel.foe.has(ship(), 0), duel.foe.has(structure(), 0)
    duel.me.plays(
        action("Destroy an enemy structure\nThe enemy ship in front of it loses 2 durability"), doomed
    )

    assert (mine.durability, theirs.durability) == (10, 8)


def test_your_ship_in_an_event_is_the_one_that_was_chosen():
    duel = Duel()
    bound, other, enemy = duel.me.has(ship()), duel.me.has(ship()), duel.foe.has(ship())
    text = "This turn, whenever your ship loses durability, the enemy ship loses that much durability"
    duel.me.plays(action(f"Choose one of your ships and an enemy ship\n{text}"), bound)

    for victim, loss in ((other, 1), (bound, 2)):
        duel.me.plays(action(f"One of your ships loses {loss} durability"), victim)

    assert enemy.durability == 8
