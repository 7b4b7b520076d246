import re

import pytest
from playwright.sync_api import expect

from tests.browser.drafting import host_draft, join_draft, pick, start_draft, wait_for_pick, wait_until_live
from tests.browser.reach import in_view, tap
from tests.drafts.tables import SETTINGS

SELECTED = ".draft-card:has(:checked) .face-name"


@pytest.fixture
def open_page(new_page):
    def without_art(phone=False):
        page = new_page(phone)
        page.route("**/faces/**", lambda route: route.abort())
        page.on("dialog", lambda dialog: dialog.accept())
        return page

    return without_art


def select(page, index):
    page.locator(".draft-card").nth(index).click()
    return page.locator(SELECTED).inner_text()


def hide_tab(page):
    page.evaluate("""() => {
        Object.defineProperty(document, "hidden", { value: true });
        document.dispatchEvent(new Event("visibilitychange"));
    }""")


def test_a_phone_picks_by_touch_keeps_its_place_offline_and_ends_in_the_builder(site, open_page):
    host, phone = open_page(), open_page(phone=True)
    join_draft(phone, host_draft(host, site.url, seats=2, suggestions=True))
    start_draft(host)
    confirm = phone.get_by_role("button", name="Pick this card")
    expect(confirm).to_be_disabled()
    name = select(phone, 3)

    phone.context.set_offline(True)
    confirm.tap()
    expect(phone.get_by_text("The site cannot be reached")).to_be_visible()
    pick(host, 1)
    phone.context.set_offline(False)
    expect(phone.locator(".draft-me .draft-held")).to_have_text("10 cards +1 packet")

    expect(phone.locator(SELECTED)).to_have_text(name)
    expect(confirm).to_be_in_viewport()
    assert phone.evaluate("document.documentElement.scrollWidth") == 390
    confirm.dblclick()
    wait_for_pick(phone, 2)
    expect(phone.locator("#your-picks [data-zoom]")).to_have_text([re.compile(re.escape(name))])

    phone.get_by_role("button", name="Suggest").tap()
    expect(phone.locator(".draft-card:has(:checked)")).to_contain_text("A bot would take this")
    confirm.tap()
    expect(phone).to_have_title(re.compile("^Waiting"))
    hide_tab(phone)
    pick(host, 2)
    expect(phone).to_have_title(re.compile("Your pick"))

    for left in (1, 0):
        host.get_by_role("button", name="Hand to a bot").last.click()
        expect(host.get_by_role("button", name="Hand to a bot")).to_have_count(left)
    host.wait_for_url(re.compile("/arsenals/"))
    expect(host.get_by_role("button", name="Mark as ready")).to_be_visible()


@pytest.mark.slow
def test_picks_survive_a_killed_server_and_the_clock_runs_with_no_browser_open(own_site, open_page):
    site, page = own_site.start(wait_for_worker=False), open_page()
    address = host_draft(page, site.url, timer="5 minutes")
    start_draft(page)
    expect(page.get_by_role("timer")).to_have_text(re.compile(r"[345]:\d\d"))
    pick(page, 1)
    wait_for_pick(page, 2)
    with page.expect_response("**/select/"):
        name = select(page, 5)

    site.kill()
    expect(page.locator("body")).to_have_attribute("data-offline", "Reconnecting…")
    site.start(wait_for_worker=False)
    expect(page.locator("body")).not_to_have_attribute("data-offline", "Reconnecting…")

    wait_for_pick(page, 2)
    expect(page.locator("#curve")).to_contain_text("1 of 30")
    page.reload()
    expect(page.locator(SELECTED)).to_have_text(name)

    page.goto("about:blank")
    site.python(
        "from django.utils.timezone import now; from drafts.models import Seat\n"
        "from time import sleep\n"
        "Seat.objects.exclude(deadline=None).update(deadline=now())\n"
        "while Seat.objects.filter(deadline__lte=now()).exists(): sleep(0.1)"
    )
    page.goto(address)

    expect(page.locator("#status")).to_contain_text(f"Time ran out: you got {name}.")
    wait_for_pick(page, 3)


def test_a_packet_fits_sorted_picks_reach_the_builder_and_each_press_counts_once(visit):
    page = visit("/drafts/")
    page.on("dialog", lambda dialog: dialog.accept())
    page.get_by_role("button", name="Start a practice draft").click()
    wait_for_pick(page, 1)
    draft, screen = page.url, page.viewport_size
    for size in [{"width": 1440, "height": 900}, screen] if screen["width"] > 1000 else []:
        page.set_viewport_size(size)
        for index in (0, 4, 5, 9):
            in_view(page.locator(".draft-card").nth(index))
    expect(page.locator(".draft-me")).to_contain_text("10 cards")
    tap(page.locator(".draft-card").first)
    tap(page.get_by_role("button", name="Pick this card"))
    wait_for_pick(page, 2)

    page.get_by_role("button", name=re.compile("to reserves")).click()
    expect(page.locator("#picks-reserves li")).to_have_count(1)
    page.get_by_role("button", name="Hand to a bot").click()
    page.wait_for_url(re.compile("/arsenals/"))
    expect(page.locator("#tab-count")).to_have_text("49")

    hand_in = page.get_by_role("button", name="Mark as ready")
    in_view(hand_in)
    page.locator('#list-rows [data-action="remove"]').evaluate_all("all => [0, 1].map(at => all[at].click())")
    tap(hand_in)
    page.wait_for_url(draft)
    expect(page.get_by_text("with 47 cards")).to_be_visible()

    wait_until_live(page)
    printing = page.get_by_role("button", name="Print all arsenals")
    printing.evaluate("button => button.scrollIntoView({ block: 'center' })")
    tap(printing, times=2)
    page.wait_for_url(re.compile("/print/jobs/"))
    page.goto("/print/")
    expect(page.locator(".shop-name")).to_have_count(1)


def test_a_removed_player_is_told_at_once_and_after_a_reload(visit, home_site):
    host, friend = home_site.visitor(), visit("/drafts/")
    path = host.post("/drafts/new/", data=SETTINGS | {"nickname": "Ada"}).url.path
    join_draft(friend, path)

    host.post(re.search(r'"([^"]+/remove/)"', host.get(path).text)[1])

    in_view(friend.get_by_text("The host has removed you"))
    friend.reload()
    in_view(friend.get_by_text("The host has removed you"))
