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


def test_in_pick_two_a_bot_never_prefers_the_card_that_was_taken_next():
    table = Table(people=1, style="pick-two")
    while table.state.draft.status != Status.DONE:
        table.pick(0)
    taken = [step.taken for step in records.steps_of(table.state, table.seat(0))]

    remarks, _ = reviewing.remarks(table.state, table.seat(0))

    firsts = [remark for remark in remarks if remark.number % 2]
    assert firsts
    assert all(remark.preferred != taken[remark.number] for remark in firsts)
