import pytest

from drafts import records, reviewing
from drafts.models import Status
from tests.drafts.tables import Table

pytestmark = pytest.mark.usefixtures("pool")


def test_the_review_waits_for_the_last_pick_and_then_shows_where_a_bot_differs():
    table = Table(people=1)
    assert table.host.see("review/").status_code == 409

    while table.state.draft.status != Status.DONE:
        table.pick(0)
    page = table.host.see("review/").text

    assert "of your 27" in page
    assert 0 < page.count("A bot takes") < 27


def test_in_pick_two_a_bot_prefers_the_card_that_was_taken_next_only_as_a_second_copy():
    table = Table(people=1, style="pick-two")
    while table.state.draft.status != Status.DONE:
        table.pick(0)
    steps, revisions = records.steps_of(table.state, table.seat(0)), table.state.deal.revisions

    remarks, _ = reviewing.remarks(table.state, table.seat(0))

    firsts = [remark for remark in remarks if remark.number % 2]
    assert firsts
    for remark in firsts:
        second = steps[remark.number]
        assert remark.preferred in [revisions[place] for place in second.turn.places if place != second.place]
