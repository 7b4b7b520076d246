import pytest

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
