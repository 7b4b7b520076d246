import random
from collections import Counter

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.draft.packets import IllegalPick, Packets
from engine.draft.plan import Plan, usual_rounds


def test_a_packet_passes_to_the_next_seat_without_the_card_that_was_kept():
    packets = Packets(Plan(seats=3, rounds=1, packet_size=4))

    packets.pick(0, 2)
    packets.pick(1, 4)

    assert packets.turn(0) is None
    assert packets.turn(1) == (1, 0, 2, (0, 1, 3))


def test_packets_wait_in_order_in_front_of_a_slow_seat():
    packets = Packets(Plan(seats=3, rounds=1, packet_size=4))

    for seat, place in [(0, 0), (1, 4), (1, 1)]:
        packets.pick(seat, place)

    assert packets.held_by(2) == (2, 1, 0)


def test_one_packet_at_a_time_is_gone_before_the_next_seat_opens_another():
    packets = Packets(Plan(seats=3, rounds=1, packet_size=2, all_at_once=False))

    assert [turn.seat for turn in packets.turns()] == [0]
    packets.pick(0, 0)
    packets.pick(1, 1)

    assert packets.turns() == [(1, 1, 2, (2, 3))]


def test_picking_from_a_copy_leaves_the_original_alone():
    packets = Packets(Plan(seats=2, rounds=1, packet_size=4))
    before = packets.turns()

    packets.copy().pick(0, 0)

    assert (packets.turns(), packets.picks, packets.taken) == (before, [], [[], []])


@pytest.mark.parametrize(("seat", "place"), [(0, 1), (1, 1), (1, 0), (1, 99), (1, -1)])
def test_a_card_outside_the_packet_in_hand_cannot_be_picked(seat, place):
    packets = Packets(Plan(seats=2, rounds=1, packet_size=4))
    packets.pick(0, 0)

    with pytest.raises(IllegalPick):
        packets.pick(seat, place)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(
    st.builds(Plan, st.integers(2, 10), st.integers(1, 3), st.integers(2, 12), st.booleans()), st.integers()
)
def test_in_any_order_of_picking_every_seat_gets_each_position_once_a_round(plan, seed):
    rng, packets, seen = random.Random(seed), Packets(plan), []

    while turns := packets.turns():
        turn = rng.choice(turns)
        seen.append((turn, rng.choice(turn.places)))
        packets.pick(turn.seat, seen[-1][1])

    assert packets.is_over
    assert sorted(place for taken in packets.taken for place in taken) == list(range(plan.cards))
    positions = Counter((turn.seat, turn.packet // plan.seats, len(turn.places)) for turn, _ in seen)
    assert set(positions.values()) == {1}
    assert {len(taken) for taken in packets.taken} == {plan.picks_each}
    assert list(Packets(plan, packets.picks).history()) == seen


@pytest.mark.parametrize(("pool", "seats", "rounds"), [(400, 8, 5), (400, 2, 5), (400, 10, 4), (150, 4, 3)])
def test_rounds_default_to_five_or_what_the_pool_allows(pool, seats, rounds):
    assert usual_rounds(pool, seats) == rounds


@pytest.mark.parametrize(
    ("plan", "pool", "cause"),
    [
        (Plan(1, 5), 400, "2 to 10 seats"),
        (Plan(11, 3), 400, "2 to 10 seats"),
        (Plan(2, 40, 1), 400, "2 to 30 cards"),
        (Plan(8, 2), 200, "at least 240 cards"),
        (Plan(4, 6), 200, "deals 240 cards"),
        (Plan(4, 1, 29), 200, "29 picks each"),
    ],
)
def test_a_draft_that_cannot_give_thirty_picks_each_says_why(plan, pool, cause):
    assert cause in plan.problem(pool)


def test_thirty_picks_are_allowed_with_a_warning_and_forty_without():
    assert Plan(5, 3).problem(150) is None
    assert Plan(5, 3, 13).warning
    assert Plan(5, 4).warning is None
