from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta
from threading import Barrier

import pytest
from django.db import connections, transaction
from django.db.models import F
from django.utils import timezone
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.arsenals.contents import contents_of
from cards.catalog.saving import revise
from drafts import hosting, lobby, picking
from drafts.models import Draft, Seat, Status
from drafts.state import State
from drafts.tasks import enforce_deadlines
from engine.bots.drafter import choose_place
from fi_site.accounts.models import User
from fi_site.errors import Refused
from tests.drafts.tables import Table

pytestmark = pytest.mark.usefixtures("pool")


def let_time_pass(seconds):
    earlier = timedelta(seconds=seconds)
    Seat.objects.update(deadline=F("deadline") - earlier)
    Draft.objects.update(paused_at=F("paused_at") - earlier)
    enforce_deadlines()


def seconds_left(seat):
    return (seat.deadline - timezone.now()).total_seconds()


def test_a_double_click_makes_one_pick_even_with_the_next_packet_waiting():
    table = Table()
    choice = table.pick(0)

    assert table.state.packets.turn(0)
    assert table.host.do("pick", **choice).status_code == 204
    assert table.taken(0) == [choice["place"]]


def test_a_second_tab_is_told_what_the_first_one_took():
    table = Table()
    stale = table.choice(0, index=1)
    name = table.state.deal.cards[table.pick(0)["place"]].name

    refused = table.host.do("pick", **stale)

    assert (refused.status_code, refused.text) == (409, f"That pick was already made: you got {name}.")
    assert len(table.taken(0)) == 1


def test_a_stale_page_cannot_pick_from_its_packet_when_that_comes_round_again():
    table = Table(people=1, seat_count=2)
    stale = table.choice(0)
    table.pick(0)
    table.pick(0)
    again = table.choice(0)

    assert again["packet"] == stale["packet"]
    assert table.host.do("pick", **stale | {"place": again["place"]}).status_code == 409


@pytest.mark.parametrize("wrong", [{"place": 15}, {"packet": 1}, {"number": 2}, {"place": ""}, {"number": 0}])
def test_a_pick_that_does_not_fit_the_seats_packet_is_refused(wrong):
    table = Table()

    assert table.host.do("pick", **table.choice(0) | wrong).status_code in (400, 409)
    assert table.taken(0) == []


@pytest.mark.django_db(transaction=True)
def test_of_simultaneous_requests_one_per_seat_picks():
    table = Table(people=3)
    attempts = [
        (table.seat(at), picking.Choice(**table.choice(at, index))) for at in range(3) for index in range(3)
    ]
    together = Barrier(len(attempts))

    def attempt(seat, choice):
        together.wait()
        try:
            picking.pick(seat, choice)
            return choice.place
        except Refused:
            return None
        finally:
            connections.close_all()

    with ThreadPoolExecutor(len(attempts)) as threads:
        accepted = [
            place for place in threads.map(attempt, *zip(*attempts, strict=True)) if place is not None
        ]

    assert table.state.packets.taken == [[place] for place in accepted]


def test_a_time_out_takes_the_selected_card_or_else_the_bots_choice():
    table = Table(timer=30)
    state, selected = table.state, table.choice(0, index=7)
    bots_choice = choose_place(state.deal.cards, state.packets, state.packets.turn(1))
    table.host.do("select", **selected)

    let_time_pass(20)
    assert table.taken(0) == []
    let_time_pass(11)

    assert (table.taken(0), table.taken(1)) == ([selected["place"]], [bots_choice])
    assert "Time ran out" in table.host.see().text


def test_a_click_after_the_time_out_takes_nothing_from_the_next_packet():
    table = Table(timer=30)
    table.host.do("select", **table.choice(0, index=0))
    late = table.choice(0, index=1)
    let_time_pass(31)

    assert table.host.do("pick", **late).text.startswith("Time ran out: you got")
    assert len(table.taken(0)) == 1


def test_a_stale_tab_does_not_replace_the_selection():
    table = Table(timer=30)
    stale = table.pick(0)
    selected = table.choice(0, index=4)

    table.host.do("select", **selected)
    table.host.do("select", **stale)
    let_time_pass(31)

    assert table.taken(0)[1] == selected["place"]


def test_a_long_outage_costs_each_seat_one_pick_and_gives_the_next_its_full_time():
    table = Table(timer=30)

    let_time_pass(86400)
    enforce_deadlines()

    assert (len(table.taken(0)), len(table.taken(1))) == (1, 1)
    assert seconds_left(table.seat(0)) > 20


def test_a_clock_runs_only_for_a_packet_in_hand_and_other_picks_leave_it_alone():
    table = Table(people=3, timer=30)
    deadline = table.seat(1).deadline

    table.pick(0)

    assert (table.seat(0).deadline, table.seat(1).deadline) == (None, deadline)


def test_a_pause_stops_picks_and_clocks():
    table = Table(timer=60)
    let_time_pass(20)
    table.host.do("pause")
    let_time_pass(1000)

    assert "paused" in table.host.do("pick", **table.choice(0)).text
    table.host.do("unpause")

    assert table.taken(0) == []
    assert 30 < seconds_left(table.seat(0)) <= 40


def test_a_cancelled_draft_takes_no_more_picks():
    table = Table(timer=15)

    table.host.do("cancel")
    let_time_pass(60)

    assert table.host.do("pick", **table.choice(0)).text == "The draft was cancelled."
    assert table.taken(0) == []


def test_a_bot_stands_in_until_the_player_comes_back():
    table = Table()

    table.on_seat(1, "hand-to-bot")
    assert len(table.taken(1)) == 1
    assert "A bot is picking for you" in table.players[1].see().text
    table.players[1].do("back")
    table.pick(0)

    assert len(table.taken(1)) == 1
    table.pick(1)


def test_suggestions_come_only_if_the_host_allows_them():
    allowed, forbidden = Table(suggestions=True), Table()
    state = allowed.state

    place = choose_place(state.deal.cards, state.packets, state.packets.turn(0))
    assert f'data-place="{place}"' in allowed.host.see("suggestion/").text
    assert forbidden.host.see("suggestion/").status_code == 403


def test_a_private_link_resumes_the_seat_on_another_device_and_both_work():
    table = Table()
    phone, link = table.visitor(), table.seat(0).get_absolute_url()

    assert "Continue as Ada" in phone.get(link).text
    assert phone.do("pick", **table.choice(0)).status_code == 403
    phone.post(link)

    assert phone.do("pick", **table.choice(0)).status_code == 204
    table.pick(0)
    assert phone.do("pause").status_code == 204
    assert "already sit at this table as Bo" in table.players[1].post(link).text


def test_a_card_edited_during_the_draft_stays_as_it_was_dealt(pool):
    table = Table()

    for card in contents_of(pool).cards:
        revise(card, text="Plating 9")

    assert "Plating" not in table.host.see().text


@settings(max_examples=8)
@given(
    seats=st.integers(2, 6),
    packet_size=st.sampled_from([3, 7, 10, 15, 30]),
    all_at_once=st.booleans(),
    timer=st.sampled_from([0, 30]),
    random=st.randoms(use_true_random=True),
)
def test_whatever_happens_no_card_is_gained_or_lost_and_all_seats_end_equal(
    pool, seats, packet_size, all_at_once, timer, random
):
    with transaction.atomic():
        rounds = -(-30 // packet_size)
        plan = {"seat_count": seats, "rounds": rounds, "packet_size": packet_size, "all_at_once": all_at_once}
        draft = Draft(name="Chaos", pool=pool, timer=timer, **plan)
        people = [User.objects.create(username=f"user{number}") for number in range(random.randint(1, seats))]
        lobby.create(draft, people[0], None)
        for user in people:
            lobby.join(draft, user, user.username)
        lobby.shuffle_seats(draft)
        lobby.start(draft)

        acknowledged = play_at_random(draft, random)

        state = State.load(draft.pk)
        assert state.draft.status == Status.DONE
        assert sorted(draft.picks.values_list("place", flat=True)) == list(range(draft.plan.cards))
        assert Counter(state.deal.cards) <= Counter(contents_of(pool).deck())
        for seat in state.seats:
            numbers = seat.picks.order_by("pk").values_list("number", flat=True)
            assert list(numbers) == list(range(1, draft.plan.picks_each + 1))
        for seat, choice in acknowledged:
            assert state.packets.taken[seat.position][choice.number - 1] == choice.place
        transaction.set_rollback(True)


def play_at_random(draft, random):
    """Picks, repeats, stale clicks, time-outs and the host's meddling, in any order."""
    pages, acknowledged = [], []
    for _ in range(50):
        state = State.load(draft.pk)
        if state.packets.is_over:
            break
        turn, anyone = random.choice(state.packets.turns()), random.choice(state.seats)
        choice = picking.Choice(turn.packet, turn.number, random.choice(turn.places))
        pages.append((state.seats[turn.seat], choice))
        action, *arguments = random.choice(
            [
                *[(picking.pick, *pages[-1])] * 6,
                *[(picking.pick, *random.choice(pages))] * 3,
                (picking.select, *random.choice(pages[-3:])),
                (let_time_pass, 31),
                (random.choice([hosting.pause, hosting.unpause, hosting.unpause, hosting.unpause]), draft),
                (
                    random.choice([hosting.hand_to_bot, hosting.hand_back, hosting.hand_back]),
                    draft,
                    anyone.pk,
                ),
            ]
        )
        try:
            action(*arguments)
        except Refused:
            continue
        if action is picking.pick:
            acknowledged.append(arguments)
    if State.load(draft.pk).draft.status == Status.PAUSED:
        hosting.unpause(draft)
    for seat in draft.seats.all():
        if State.load(draft.pk).draft.event_id is None:
            hosting.hand_to_bot(draft, seat.pk)
    return acknowledged
