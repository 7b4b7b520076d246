from playwright.sync_api import expect

from tests.browser.drafting import wait_until_live
from tests.browser.reach import in_view, tap
from tests.drafts.events.evenings import SETTINGS


def test_a_player_finds_their_table_keeps_score_through_a_reload_and_reports(visit, home_site):
    host = home_site.visitor()
    event = host.post("/drafts/events/new/paper/", data=SETTINGS | {"names": "Ada, Bo"}).url.path
    page = visit(event)
    page.get_by_label("Give your name").fill("Ada")
    tap(page.get_by_role("button", name="Join"))
    in_view(page.get_by_text("You are in, Ada"))
    wait_until_live(page)
    host.post(f"{event}pairings/")
    tap(page.get_by_role("link", name="Keep score"))
    mine, theirs = (page.get_by_role("region", name=name) for name in ("Ada", "Bo"))

    tap(theirs.get_by_role("button", name="−5"), times=2)
    tap(page.get_by_role("button", name="Set income"))
    tap(mine.get_by_role("button", name="One more terran"), times=2)
    tap(mine.get_by_role("button", name="New turn"))
    page.reload()

    expect(theirs.get_by_label("Base durability")).to_have_text("20")
    expect(mine.locator('[data-shows="terran"]')).to_have_text("2")
    tap(mine.get_by_role("button", name="Won"), times=2)
    expect(theirs.get_by_label("Base durability")).to_have_text("30")
    expect(page.locator("option:checked")).to_have_text("Ada won 1–0")
    tap(page.get_by_role("button", name="Report"))
    in_view(page.get_by_text("You won!"))
