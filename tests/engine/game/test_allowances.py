"""What a text allows only so often: recycling, prevention, attacks, and each player's next card."""

import json
from itertools import combinations

import pytest

from engine.game.copies import snapshot
from engine.game.copies.clone import clone
from engine.text import compile_card
from engine.text.render.card import reads_back_exactly
from tests.engine.scenario import FILLER, Duel, Table, action, ship, structure

RATION = structure("Each player cannot recycle more than one card per turn")
SCREEN = structure("Prevent the first 3 durability your base would lose each turn")
STING = action("Your base loses 2 durability")
SECOND_COMBAT = action("You get an additional combat this turn")


@pytest.fixture
def duel():
    return Duel()


def test_a_limit_on_recycling_is_counted_anew_each_turn(duel):
    duel.foe.has(RATION)
    first, second = (duel.me.has_scrapped(ship(income="T")) for _ in range(2))
    duel.me.recycles(first)
    assert duel.decision.scrap == []

    duel.me.ends_turn()
    duel.foe.ends_turn()
    assert duel.decision.scrap == [second]


def test_under_a_limit_any_one_card_can_pay_but_no_two_together(duel):
    duel.foe.has(RATION)
    for income in ("T", "OO", "P"):
        duel.me.has_scrapped(ship(income=income))
    costs = ("T", "P", "OO", "XX", "TP", "XXX")
    held = [duel.me.holds(action("Draw a card", cost=cost)) for cost in costs]

    assert [duel.me.can_play(card) for card in held] == [True] * 4 + [False] * 2


def test_a_generous_limit_is_reckoned_over_a_scrap_pile_of_many_incomes(duel):
    duel.foe.has(structure("Each player cannot recycle more than 14 cards per turn"))
    for income in [*"TIOPX", *map("".join, combinations("TIOPX", 2)), "T"]:
        duel.me.has_scrapped(ship(income=income))
    held = [duel.me.holds(action("Draw a card", cost="X" * size)) for size in (24, 25)]

    assert [duel.me.can_play(card) for card in held] == [True, False]


def test_under_a_limit_a_payment_recycles_only_what_completes_it(duel):
    duel.foe.has(RATION)
    small, _ = (duel.me.has_scrapped(ship(income=income)) for income in ("T", "OO"))
    duel.me.plays(action("Your base loses 1 durability", cost="XX"))

    assert (duel.me.scrap, duel.me.resources, duel.me.base) == ([small], "", 29)


def test_the_first_points_of_each_turn_are_prevented_over_several_losses(duel):
    duel.me.has(SCREEN)
    bases = []
    for _ in range(3):
        duel.me.plays(STING)
        bases.append(duel.me.base)
    duel.me.ends_turn()
    duel.foe.plays(action("An enemy base loses 5 durability"))

    assert (bases, duel.me.base) == ([30, 29, 27], 25)


def test_a_prevention_that_is_granted_twice_prevents_twice_in_each_turn(duel):
    text = "Action Until your next turn, prevent the first 2 durability your base would lose each turn"
    screen = duel.me.has(structure(text))
    for _ in range(2):
        duel.me.uses(screen)
    bases = []
    for _ in range(5):
        duel.me.plays(action("Your base loses 1 durability"))
        bases.append(duel.me.base)
    duel.me.ends_turn()
    duel.foe.plays(action("An enemy base loses 5 durability"))

    assert (bases, duel.me.base) == ([30, 30, 30, 30, 29], 28)


def test_what_was_prevented_this_turn_is_kept_in_copies(duel):
    duel.me.has(SCREEN)
    duel.me.plays(STING)
    loaded = duel.setup.lay_out(seed=0, first=0, record=False)
    snapshot.load(loaded, json.loads(json.dumps(snapshot.save(duel.state))))

    for copy in (loaded, clone(duel.state)):
        assert [count for (_, script), count in copy.uses.items() if script.ability.absorbs] == [2]


@pytest.mark.parametrize(
    ("text", "attacks"), [("twice this turn", 3), ("again", 3), ("twice in each combat this turn", 4)]
)
def test_one_more_attack_is_not_repeated_in_a_second_combat(duel, text, attacks):
    duel.me.has(ship(weapons=1))
    duel.me.plays(action(f"One of your ships attacks {text}"))
    duel.me.plays(SECOND_COMBAT)
    duel.me.ends_turn()

    assert duel.foe.base == 30 - attacks


@pytest.mark.parametrize(("pays", "base"), [(True, 26), (False, 30)])
def test_a_ship_whose_attack_is_not_paid_for_sets_nothing_off(duel, pays, base):
    duel.me.has(ship("This ship cannot attack unless you pay [X]", weapons=1))
    duel.foe.has(structure("When an enemy ship attacks, your base loses 1 durability"), 0)
    duel.me.has(
        structure("At the end of your turn, if you attacked this turn, an enemy base loses 2 durability")
    )
    duel.me.resources = "X"
    duel.me.ends_turn(pays)

    assert duel.foe.base == base


def test_the_enemy_base_that_a_ship_may_attack_is_the_one_that_it_faces():
    me, left, right = Table(3).seats
    me.has(ship("This ship may attack the enemy base even if a ship is in the way", weapons=2), 0)
    left.has(ship(), 3)
    me.ends_turn(True)

    assert (left.base, right.base) == (28, 30)


def test_each_opponent_has_a_next_ship_of_their_own():
    me, *others = Table(3).seats
    me.plays(action("The next ship each opponent deploys loses 3 durability"))
    ships, last = [], me
    for other in others:
        last.ends_turn()
        ships += [other.deploys(ship(), lane=lane) for lane in range(2)]
        last = other

    assert [each.durability for each in ships] == [7, 10, 7, 10]


def test_each_player_discards_down_to_a_number_of_cards(duel):
    duel.me.holds(FILLER)
    held = [duel.foe.holds(FILLER) for _ in range(4)]
    duel.me.plays(action("Each player discards down to 2 cards"), *held[:2])

    assert (len(duel.me.hand), len(duel.foe.hand)) == (1, 2)


def test_only_the_player_whose_turn_begins_draws_two_cards_instead_of_one(duel):
    duel.me.has(structure("Each player draws two cards instead of one at the start of their turn"))
    duel.me.ends_turn()

    assert (len(duel.me.hand), len(duel.foe.hand)) == (0, 2)


@pytest.mark.parametrize(
    ("rule", "cards"), [("If you would deny an opponent, draw a card instead", 1), ("You cannot deny", 0)]
)
def test_denying_can_be_replaced_or_forbidden(duel, rule, cards):
    duel.me.has(structure(rule))
    duel.me.plays(action("Deny an opponent"))

    assert (len(duel.me.hand), duel.events("peek")) == (cards, [])


@pytest.mark.parametrize("frame", ["If you have a structure, {}", "At the end of this turn, {}"])
@pytest.mark.parametrize(
    "steps",
    [
        "each player discards a card, then draw a card",
        "each opponent loses 2 durability unless they pay [X], then draw a card",
        "if you have a ship, each opponent loses 2 durability unless they pay [X], otherwise predict",
    ],
)
def test_a_step_for_each_player_inside_another_step_reads_back(frame, steps):
    card = action(frame.format(steps).replace("structure, if you have", "structure and you have"))

    assert not compile_card(card).unsimulated
    assert reads_back_exactly(card)
