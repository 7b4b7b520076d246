"""Effects that few cards have, played from their printed text."""

import pytest

from tests.engine.scenario import Duel, Table, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


def test_winning_the_game_beats_every_opponent_at_once():
    table = Table(3)
    table.seats[0].plays(action("You win the game"))
    assert table.outcome.winners == (0,)


def test_a_rival_wins_for_the_team():
    table = Table(4, rivals=True)
    table.seats[0].plays(action("You win the game"))
    assert table.outcome.winners == (0, 2)


def test_shuffling_reorders_only_your_arsenal(duel):
    mine, theirs = duel.me.arsenal, duel.foe.arsenal
    card = duel.me.plays(action("Shuffle your arsenal"))
    assert duel.me.arsenal[:-1] != mine
    assert (set(duel.me.arsenal[:-1]), duel.me.arsenal[-1], duel.foe.arsenal) == (set(mine), card, theirs)


@pytest.mark.parametrize(("verb", "public"), [("Look at", False), ("Reveal", True)])
def test_only_revealing_shows_a_card_to_the_others(duel, verb, public):
    top = duel.me.has_on_top(ship(name="Secret"))
    duel.me.plays(action(f"{verb} the top card of your arsenal"))
    assert ["Secret" in str(seat.view.events(0)) for seat in duel.seats] == [True, public]
    assert duel.me.arsenal[0] is top


def test_recycling_as_an_effect_adds_the_income_and_sets_off_triggers(duel):
    wrecks = [duel.me.has_scrapped(ship(income=income)) for income in ("T", "PP")]
    duel.me.has(structure("When you recycle a card, an enemy base loses 1 durability"))
    card = duel.me.plays(action("Recycle all cards in your scrap pile"))
    assert (duel.me.resources, duel.foe.base, duel.me.arsenal[-3:]) == ("TPP", 28, [*wrecks, card])


def test_a_card_can_answer_its_own_recycling(duel):
    wreck = duel.me.has_scrapped(ship("When you recycle this ship, draw a card", income="P"))
    duel.me.recycles(wreck)
    assert len(duel.me.hand) == 1


@pytest.mark.parametrize("text", ["Destroy a ship", "Send one of your ships to your scrap pile"])
def test_a_card_can_answer_its_own_going_to_the_scrap_pile(duel, text):
    duel.me.has(ship("When this ship is sent to your scrap pile, draw a card", income="T"))
    duel.me.plays(action(text))
    assert len(duel.me.hand) == 1


@pytest.mark.parametrize("income", ["", "T"])
def test_a_destroyed_ship_is_fetched_from_wherever_it_went(duel, income):
    mine = duel.me.has(ship(income=income))
    rescue = duel.me.holds(reaction("React to one of your ships being destroyed\nReturn it to your hand"))
    duel.me.plays(action("Destroy a ship"), rescue)
    assert duel.me.hand == [mine]


def test_an_action_can_remove_itself(duel):
    card = duel.me.plays(action("Draw a card\nRemove this action from the game"))
    assert (duel.me.removed, card in duel.me.arsenal) == ([card], False)


def test_a_failed_action_can_be_removed_from_the_game(duel):
    stop = duel.foe.holds(reaction("React to an action\nThe action fails\nRemove it from the game"))
    card = duel.me.plays(action("Draw a card"), stop)
    assert (duel.me.removed, duel.me.hand) == ([card], [])


def test_making_an_ability_fail_does_not_remove_its_card(duel):
    gun = duel.me.has(structure("Action Draw a card"))
    stop = duel.foe.holds(reaction("React to an action\nThe action fails\nRemove it from the game"))
    duel.me.uses(gun, stop)
    assert duel.me.structures[0] is gun


def test_an_attacker_can_be_stopped_by_a_reaction(duel):
    duel.me.has(ship(weapons=5))
    halt = duel.foe.holds(reaction("React to an enemy ship attacking\nIt does not attack this turn"))
    duel.me.attacks(halt)
    assert duel.foe.base == 30


def test_a_borrowed_ship_is_destroyed_as_the_turn_ends(duel):
    wreck = duel.me.has_scrapped(ship(weapons=4, income="P"))
    duel.me.plays(
        action("Deploy a ship from your scrap pile for free\nAt the end of the turn, destroy it"), 0
    )
    duel.me.ends_turn()
    assert (duel.foe.base, duel.me.scrap) == (26, [wreck])
