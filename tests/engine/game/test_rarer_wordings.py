"""The game does what the readings of rarer wordings say."""

import json
from dataclasses import replace

import pytest

from engine.game.copies import snapshot
from engine.game.copies.clone import clone
from engine.game.model.blueprint import blueprint_of
from engine.game.model.decisions import SECOND_DRAW
from engine.text.render.card import reads_back_exactly
from tests.engine.card_tables import ROOT, read_table
from tests.engine.scenario import FILLER, Duel, Table, action, reaction, ship, structure

CARDS = {
    name: replace(card, cost="") for name, card in read_table(ROOT / "tests/data/blind-batch-8.csv").items()
}
SHOT = action("An enemy base loses 1 durability")
QUIET = "if your base has not lost durability since your last turn"


@pytest.fixture
def duel():
    return Duel()


@pytest.mark.parametrize("edge", ["start", "end"])
@pytest.mark.parametrize(("shooter", "base"), [(None, 26), (1, 29), (2, 29)])
def test_since_your_last_turn_covers_the_turns_of_all_the_others(edge, shooter, base):
    me, *others = seats = Table(3).seats
    me.ends_turn()
    watch = me.has(structure(f"At the {edge} of your turn, {QUIET}, your base loses 4 durability"))
    for other in others:
        if other.seat == shooter:
            other.plays(SHOT, me.home)
        other.ends_turn()
    seats[0].ends_turn()

    assert me.base == base
    assert reads_back_exactly(watch.card)


def test_since_your_last_turn_leaves_that_turn_out_and_is_kept_in_copies(duel):
    guard = duel.me.has(ship(f"This ship has Plating 2 {QUIET}"))
    duel.me.plays(action("Your base loses 1 durability"))
    assert not guard.traits.keywords

    for _ in range(3):
        duel.me.ends_turn()
        assert guard.traits.keywords
        duel.foe.ends_turn()
    duel.me.ends_turn()
    duel.foe.plays(SHOT)
    duel.foe.ends_turn()
    loaded = duel.setup.lay_out(seed=0, first=0, record=False)
    snapshot.load(loaded, json.loads(json.dumps(snapshot.save(duel.state))))

    for state in (duel.state, loaded, clone(duel.state)):
        assert not state.players[0].ships[0].traits.keywords
        assert 2 < len(state.annals) < 6


@pytest.mark.parametrize(("weapons", "left"), [((1, 2), 1), ((2, 1), 0), ((2, 2), None)])
def test_the_one_with_fewer_weapons_is_neither_in_a_tie(duel, weapons, left):
    pair = [duel.foe.has(ship(weapons=each)) for each in weapons]
    weakest = duel.foe.has(ship())
    card = action("Choose two enemy ships\nDestroy the one with fewer weapons")
    duel.me.plays(card, *pair)

    assert [*filter(None, duel.foe.ships)] == [*(pair if left is None else [pair[left]]), weakest]
    assert reads_back_exactly(card)


def test_doubling_resources_keeps_their_types(duel):
    duel.me.resources = "TTPX"
    duel.me.plays(action("Double your resources", cost="P"))

    assert duel.me.resources == "TTTTXX"


@pytest.mark.parametrize(
    ("mover", "card", "stays"),
    [
        ("foe", action("Return a ship to its owner's hand"), True),
        ("foe", action("Move an enemy ship to an empty adjacent slot"), True),
        ("foe", structure("Action Once per turn, return a ship to its owner's hand"), True),
        ("foe", structure("When you deploy this structure, return a ship to its owner's hand"), False),
        ("me", action("Return a ship to its owner's hand"), False),
    ],
)
def test_a_ship_pinned_against_enemy_actions_yields_to_anything_else(duel, mover, card, stays):
    text = "This ship cannot be returned to your hand or moved by your opponents' actions"
    pinned = duel.me.has(ship(text), 0)
    duel.me.has(ship(), 2)
    player = getattr(duel, mover)
    if mover == "foe":
        duel.me.ends_turn()
    if card.text.startswith("When"):
        player.deploys(card, pinned)
    else:
        player.plays(player.has(card) if card.type.stays_in_play else card, pinned, 1)

    assert (duel.me.ships[0] is pinned) == stays


def test_lowered_weapons_stop_at_their_minimum(duel):
    duel.me.has(structure("Enemy ships have their weapons reduced by 2, to a minimum of 1"))
    ships = [duel.foe.has(ship(weapons=weapons)) for weapons in (0, 1, 2, 5)]

    assert [piece.traits.weapons for piece in ships] == [0, 1, 1, 3]


def test_a_loss_stops_at_its_minimum(duel):
    ships = [duel.foe.has(ship(durability=durability)) for durability in (1, 3, 9)]
    duel.me.plays(action("Each enemy ship loses 4 durability, to a minimum of 1"))

    assert [piece.durability for piece in ships] == [1, 1, 5]


@pytest.mark.parametrize(
    "text", ["Plating 2", "If this ship would lose durability, it loses 1 more durability instead"]
)
def test_a_minimum_holds_of_a_loss_as_it_has_been_altered(duel, text):
    victim = duel.foe.has(ship(text, durability=3))
    duel.me.plays(action("An enemy ship loses 9 durability, to a minimum of 1"))

    assert (duel.foe.ships[0], victim.durability) == (victim, 1)


@pytest.mark.parametrize(("loss", "left"), [(1, 9), (2, 9), (5, 7)])
def test_a_reduced_loss_stops_at_its_minimum(duel, loss, left):
    text = "If this ship would lose durability, reduce that loss by 2, to a minimum of 1"
    armoured = duel.foe.has(ship(text))
    duel.me.plays(action(f"An enemy ship loses {loss} durability"))

    assert armoured.durability == left


def test_a_cap_on_attacks_is_none_on_actions(duel):
    duel.foe.has(structure("Your base cannot lose more than 5 durability from a single attack"), 0)
    duel.me.has(ship(weapons=9), 0)
    duel.me.has(ship(weapons=2), 1)
    duel.me.plays(action("An enemy base loses 7 durability"))
    duel.me.attacks()

    assert duel.foe.base == 30 - 7 - 5 - 2


def test_the_lanes_beside_a_ship_need_no_card_in_its_own(duel):
    duel.me.has(ship("When this ship attacks, each enemy ship in an adjacent lane loses 2 durability"), 1)
    ships = [duel.foe.has(ship(), lane) for lane in (0, 1, 3)]
    duel.me.attacks()

    assert [piece.durability for piece in ships] == [10, 8, 8]


@pytest.mark.parametrize(("theirs", "gained"), [((1, 1), "X"), ((2, 0), "")])
def test_fewer_than_each_opponent_is_fewer_than_the_poorest(theirs, gained):
    me, *others = Table(3).seats
    for other, count in zip(others, theirs, strict=True):
        for _ in range(count):
            other.has(structure())
    me.plays(action("Draw a card\nIf you control fewer structures than each opponent, gain [X]"))

    assert me.resources == gained


@pytest.mark.parametrize(("pays", "base"), [(True, 29), (False, 30)])
def test_unless_may_come_first(duel, pays, base):
    duel.me.resources = "XX"
    toll = duel.foe.holds(reaction("React to an opponent using an action\nUnless they pay [X][X], it fails"))
    duel.me.plays(SHOT)
    duel.foe.reacts(toll, pays)

    assert duel.foe.base == base


@pytest.mark.parametrize(("mine", "allowed"), [(1, True), (2, False)])
def test_each_opponent_is_compared_with_you(mine, allowed):
    table = Table(3)
    me, owner, _ = table.seats
    owner.has(CARDS["Blockade Command"])
    me.has(ship())
    for _ in range(mine):
        owner.has(ship())

    assert (SECOND_DRAW in table.decision.options) == allowed


def test_a_lane_has_two_sides(duel):
    duel.me.has(CARDS["Neutral Ground"], 0)
    duel.me.has(ship(weapons=1), 0)
    duel.me.has(ship(weapons=2), 1)
    facing = duel.foe.has(ship(weapons=4), 3)
    duel.foe.has(ship(weapons=8), 0)
    duel.me.ends_turn()
    duel.foe.ends_turn()

    assert (duel.me.ships[0].durability, facing.durability, duel.me.base, duel.foe.base) == (10, 10, 22, 28)


def test_the_income_of_a_recycled_card_changes_hands(duel):
    answer, wreck = duel.foe.holds(CARDS["Cut of the Take"]), duel.me.has_scrapped(ship(income="TT"))
    duel.me.recycles(wreck)
    duel.foe.reacts(answer)

    assert (duel.me.resources, duel.foe.resources) == ("", "TT")


def test_an_attack_stays_in_its_lane_when_its_target_moves(duel):
    duel.me.has(ship(weapons=3), 0)
    dodger, behind = duel.foe.has(CARDS["Blink Fighter"], 3), duel.foe.has(structure(), 3)
    duel.foe.resources = "I"
    duel.me.attacks()
    duel.foe.reacts(dodger, 0)

    assert (dodger.lane, dodger.durability, behind.durability) == (0, 7, 2)


@pytest.mark.parametrize(("pays", "hands"), [(True, (1, 0)), (False, (0, 1))])
def test_an_opening_unless_governs_the_rest_of_its_line(duel, pays, hands):
    answer = duel.foe.holds(CARDS["Energy Tithe"])
    duel.me.resources = "XX"
    duel.me.plays(action("Draw a card"))
    duel.foe.reacts(answer, pays)

    assert (len(duel.me.hand), len(duel.foe.hand)) == hands


def test_a_cost_is_compared_with_that_of_the_destroyed_ship(duel):
    lost, answer = duel.foe.has(ship(cost="XX")), duel.foe.holds(CARDS["Mutual Destruction"])
    cheap, dear = duel.me.has(ship(cost="X")), duel.me.has(ship(cost="XX"))
    duel.me.plays(action("Destroy an enemy ship"), lost)
    duel.foe.reacts(answer, cheap, dear)

    assert duel.me.ships[:2] == [cheap, None]


def test_all_scrap_piles_are_counted(duel):
    victim = duel.foe.has(ship())
    for seat in (duel.me, duel.foe, duel.foe):
        seat.has_scrapped(ship(income="X"))
    duel.me.plays(CARDS["Junk Cannonade"], victim)

    assert victim.durability == 7


def test_you_choose_from_the_hand_that_you_look_at(duel):
    kept, taken = duel.foe.holds(FILLER), duel.foe.holds(ship())
    duel.me.plays(CARDS["Mind Probe"], taken)

    assert (duel.foe.hand, duel.foe.arsenal[-1]) == ([kept], taken)


def test_a_hand_is_put_away_down_to_a_size(duel):
    held = [duel.me.holds(FILLER) for _ in range(3)]
    duel.me.plays(action("Put cards from your hand on top of your arsenal until you have one"), *held[1:])

    assert (duel.me.hand, duel.me.arsenal[:2]) == (held[:1], held[:0:-1])


def test_a_repair_is_matched_with_one_more(duel):
    duel.me.base = duel.foe.base = 10
    answer = duel.foe.holds(CARDS["Price Match"])
    duel.me.plays(action("Your base regains 3 durability"))
    duel.foe.reacts(answer)

    assert (duel.me.base, duel.foe.base) == (13, 14)


@pytest.mark.parametrize(
    ("event", "lane", "drawn"),
    [
        ("this ship replaces a ship", 0, 1),
        ("this ship replaces a ship", 1, 0),
        ("one of your ships is replaced", 0, 0),
    ],
)
def test_a_newcomer_sees_only_that_it_has_replaced_a_card(duel, event, lane, drawn):
    duel.me.has(ship(), 0)

    duel.me.deploys(ship(f"When {event}, draw a card"), lane=lane)

    assert len(duel.me.hand) == drawn


@pytest.mark.parametrize(
    ("now", "weapons"),
    [
        ("Your ships gain Plating 1 this turn\nYour ships have 2 extra weapons this turn", 2),
        ("Your ships gain Plating 1 permanently", 0),
    ],
)
def test_a_saved_effect_is_never_taken_for_another_once_its_card_reads_differently(duel, now, weapons):
    duel.me.has(ship())
    boost = duel.me.plays(action("Your ships have 2 extra weapons this turn"))
    saved = json.loads(json.dumps(snapshot.save(duel.state)))
    duel.setup.blueprints[0][boost.position] = blueprint_of(action(now))

    traits = duel.setup.load(saved).players[0].ships[0].traits

    assert (traits.weapons, traits.plating) == (weapons, 0)
