"""Rules with exceptions, other ways of naming an event, and choices with several ways out, as they play."""

import pytest

from engine.game.model.state import Step
from tests.engine.scenario import FILLER, Duel, action, reaction, ship, structure


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize("wording", ["only generates income if", "generates income only while"])
@pytest.mark.parametrize(("lane", "income"), [(0, "T"), (1, "")])
def test_only_if_forbids_it_otherwise(duel, wording, lane, income):
    duel.foe.has(structure(f"This structure {wording} there is a ship in front of it", income="T"), 0)
    duel.foe.has(ship(), lane)
    duel.me.ends_turn()
    assert duel.foe.resources == income


def test_a_verb_with_no_subject_goes_on_with_the_last(duel):
    attacker = duel.me.has(ship("This ship has 2 extra weapons but cannot attack bases"))
    duel.me.attacks()
    assert (attacker.traits.weapons, duel.foe.base) == (2, 30)


@pytest.mark.parametrize(("loss", "left"), [(3, 7), (30, 2)])
def test_durability_stays_above_its_floor(duel, loss, left):
    floored = duel.foe.has(ship("This ship's durability cannot fall below 2"))
    duel.me.plays(action(f"Each enemy ship loses {loss} durability"))
    assert floored.durability == left


@pytest.mark.parametrize(
    "text",
    ["Actions cannot cause this ship to lose durability", "Actions cannot make this ship lose durability"],
)
def test_a_ban_may_name_the_source_first(duel, text):
    warded = duel.foe.has(ship(text), 3)
    duel.me.has(ship(weapons=2), 0)
    duel.me.plays(action("Each enemy ship loses 3 durability"))
    duel.me.attacks()
    assert warded.durability == 8


def test_only_the_first_loss_of_a_turn_is_altered(duel):
    warded = duel.foe.has(ship("The first durability loss this ship would take each turn is prevented"))
    for _ in range(2):
        duel.me.plays(action("Each enemy ship loses 3 durability"))
    assert warded.durability == 7


def test_an_action_ignores_plating_for_itself_alone(duel):
    plated = duel.foe.has(ship("Plating 2"))
    duel.me.plays(action("A ship of your choosing loses 3 durability, ignoring Plating"), plated)
    duel.me.plays(action("Each enemy ship loses 3 durability"))
    assert plated.durability == 6


def test_no_loss_is_prevented_for_a_turn(duel):
    plated = duel.foe.has(ship("Plating 2"), 3)
    duel.me.has(ship(weapons=3), 0)
    duel.me.plays(action("Durability losses cannot be prevented this turn"))
    duel.me.plays(action("Each enemy ship loses 3 durability"))
    duel.me.attacks()
    assert plated.durability == 4


def test_an_action_keeps_resources_for_one_turn(duel):
    duel.me.resources = "TT"
    duel.me.plays(action("You do not lose your unspent resources at the start of your next turn"))
    kept = []
    for _ in range(2):
        duel.me.ends_turn()
        duel.foe.ends_turn()
        kept.append(duel.me.resources)
    assert kept == ["TT", ""]


def test_cards_that_are_recycled_are_the_subject(duel):
    scrap = duel.me.has_scrapped(ship(income="T"))
    duel.me.plays(action("Until the end of the turn, each card you recycle generates an additional [X]"))
    duel.me.recycles(scrap)
    assert duel.me.resources == "TX"


def test_something_else_may_happen_instead_of_the_turns_draw(duel):
    text = "Instead of drawing a card at the start of your turn, you may put a card from your scrap pile"
    duel.foe.has(structure(f"{text} into your hand"))
    scrap = duel.foe.has_scrapped(ship(income="T"))
    duel.me.ends_turn(True, scrap)
    assert duel.foe.hand == [scrap]


def test_a_draw_outside_their_turn_is_taken_over(duel):
    duel.me.has(ship("If an opponent would draw a card outside of their turn, you draw a card instead"))
    duel.me.plays(action("Each opponent draws a card"))
    assert (len(duel.me.hand), len(duel.foe.hand)) == (1, 0)
    duel.me.ends_turn()
    assert (len(duel.me.hand), len(duel.foe.hand)) == (1, 1)


def test_a_base_that_would_fall_is_saved(duel):
    text = "If your base would fall to 0 durability or less, destroy this structure instead"
    duel.foe.has(structure(f"{text} and your base's durability becomes 5"), 0)
    duel.me.plays(action("Each enemy base loses 40 durability"))
    assert (duel.foe.base, duel.foe.structures[0]) == (5, None)


@pytest.mark.parametrize(
    ("answers", "base", "resources", "drawn"),
    [((True,), 30, "", 1), ((False, True), 27, "X", 1), ((False, False), 30, "X", 0)],
)
def test_either_way_out_is_enough(duel, answers, base, resources, drawn):
    text = "React to an action\nIt fails unless its owner pays [X] or has their base lose 3 durability"
    tax = duel.foe.holds(reaction(text))
    duel.me.resources = "X"
    duel.me.plays(action("Draw a card"))
    duel.foe.reacts(tax, *answers)
    assert (duel.me.base, duel.me.resources, len(duel.me.hand)) == (base, resources, drawn)


@pytest.mark.parametrize(("ships", "base"), [(0, 27), (1, 30)])
def test_both_modes_happen_on_a_condition(duel, ships, base):
    for _ in range(ships):
        duel.me.has(ship())
    text = "Choose one, or both if you have no ships\nDraw a card\nEach enemy base loses 3 durability"
    duel.me.plays(action(text), "Draw a card")
    assert (len(duel.me.hand), duel.foe.base) == (1, base)


def test_an_ability_for_opponents_is_not_its_owners(duel):
    text = "Action Only your opponents may use this action, once per turn, this ship loses 5 durability"
    mine, theirs = duel.me.has(ship(text)), duel.foe.has(ship(text))
    assert (duel.me.can_play(mine), duel.me.can_play(theirs)) == (False, True)


def test_a_keyword_doubles_for_a_turn(duel):
    plated = duel.me.has(ship("Plating 2"))
    duel.me.plays(action("Double the Plating of one of your ships until the end of the turn"), plated)
    assert plated.traits.plating == 4
    duel.me.ends_turn()
    assert plated.traits.plating == 2


def test_a_place_beside_a_card_is_beside_any(duel):
    duel.me.has(structure("Your ships in front of a structure have Plating 1"), 0)
    duel.me.has(structure(), 1)
    assert [duel.me.has(ship(), lane).traits.plating for lane in range(3)] == [1, 1, 0]


def test_only_the_wrecks_of_this_ship_are_removed(duel):
    text = (
        "If a ship destroyed by this ship would go to its owner's scrap pile, remove it from the game instead"
    )
    duel.me.has(ship(text, weapons=10), 0)
    duel.me.has(ship(weapons=10), 1)
    first, second = (duel.foe.has(ship(income="T"), lane) for lane in (3, 2))
    duel.me.attacks()
    assert (duel.foe.removed, duel.foe.scrap) == ([first], [second])


def test_cheap_repairs_is_an_event(duel):
    duel.me.has(structure("Whenever you use Cheap repairs, each enemy base loses 2 durability"))
    duel.me.has(ship("Cheap repairs", income="I"))
    duel.me.plays(action("Destroy all of your ships"), True)
    assert duel.foe.base == 28


def test_as_many_cards_are_looked_at_as_were_paid_for(duel):
    wanted = duel.me.has_on_top(ship())
    duel.me.has_on_top(FILLER)
    duel.me.resources = "II"
    text = "Pay any amount of [I]\nLook at the top that many cards of your arsenal, put one in your hand"
    duel.me.plays(action(text), 2, wanted)
    assert duel.me.hand == [wanted]


def test_the_next_combat_is_waited_for(duel):
    duel.me.plays(action("At the start of your next combat, draw a card"))
    assert not duel.me.hand
    duel.me.waits_for(Step.END)
    assert len(duel.me.hand) == 1


@pytest.mark.parametrize(
    ("text", "lost"),
    [
        ("It gains 3 weapons for its next attack", [5, 2]),
        ("Its next attack causes twice as much durability loss", [4, 2]),
        ("Its next attack causes no durability loss", [0, 2]),
        ("It skips its next attack", [0, 2]),
    ],
)
def test_only_the_next_attack_is_altered(duel, text, lost):
    attacker = duel.me.has(ship(weapons=2))
    duel.me.plays(action(f"Choose a ship\n{text}"), attacker)
    for loss in lost:
        before = duel.foe.base
        duel.me.ends_turn()
        assert before - duel.foe.base == loss
        duel.foe.ends_turn()


def test_something_happens_on_each_of_two_turns(duel):
    duel.me.plays(action("At the start of each of your next two turns, each enemy base loses 2 durability"))
    bases = []
    for _ in range(3):
        duel.me.ends_turn()
        duel.foe.ends_turn()
        bases.append(duel.foe.base)
    assert bases == [28, 26, 26]


def test_only_the_returned_card_cannot_be_deployed(duel):
    returned, other = duel.foe.has(ship()), duel.foe.holds(ship())
    text = "Return a ship to its owner's hand, it cannot be deployed until the end of their next turn"
    duel.me.plays(action(text), returned)
    duel.me.ends_turn()
    assert (duel.foe.can_play(returned), duel.foe.can_play(other)) == (False, True)


@pytest.mark.parametrize(("durability", "weapons"), [(3, 1), (4, 0)])
def test_less_than_half_of_an_odd_maximum(duel, durability, weapons):
    text = "This ship has 1 extra weapon while it has less than half of its maximum durability"
    assert duel.me.has(ship(text, durability=7), durability=durability).traits.weapons == weapons


def test_a_paid_choice_of_modes_may_end_in_a_duration(duel):
    text = (
        "Action Pay [X] then choose one: draw a card, or this ship gains 1 weapon until the end of the turn"
    )
    modal = duel.me.has(ship(text))
    duel.me.resources = "X"
    duel.me.uses(modal, "this ship gains 1 weapon until the end of the turn")
    assert (modal.traits.weapons, duel.me.hand) == (1, [])
