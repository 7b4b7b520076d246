"""Takes the manual's pictures, in `docs/pictures/`. `make pictures` runs it; it is not part of the suite."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.drafting import host_draft, join_draft, pick, start_draft, wait_for_pick
from tests.browser.playing import start
from tests.drafts.events.evenings import SETTINGS

FOLDER = Path(__file__).parents[2] / "docs/pictures"
SCREEN = {"width": 1280, "height": 760}
GAP = 12


@pytest.fixture
def page(new_page, site):
    return new_page(base_url=site.url, viewport=SCREEN, reduced_motion="reduce")


def save(name, *pages):
    """Side by side."""
    shots = []
    for page in pages:
        page.mouse.move(0, 0)
        page.evaluate(
            "Promise.all([...document.images].map((each) => (each.loading = 'eager', each.decode())))"
        )
        shots.append(Image.open(BytesIO(page.screenshot(animations="disabled"))))
    picture = Image.new("RGB", (sum(shot.width + GAP for shot in shots) - GAP, shots[0].height), "white")
    for place, shot in enumerate(shots):
        picture.paste(shot, (sum(each.width + GAP for each in shots[:place]), 0))
    FOLDER.mkdir(exist_ok=True)
    picture.save(FOLDER / f"{name}.jpg", quality=78, optimize=True)


def test_search(page):
    page.goto("/cards/?q=t:ship cost>=3")
    save("search", page)


def test_builder(page):
    page.goto("/arsenals/starter-terran/")
    page.get_by_role("button", name=re.compile("Copy")).first.click()
    page.get_by_label("Search cards").fill("f:terran")
    expect(page.locator("#search-meaning")).to_contain_text("Terran")
    expect(page.locator(".toast")).to_have_count(0)
    save("builder", page)


def test_draft(page, new_page, site):
    phone = new_page(phone=True, locale="fr", viewport=SCREEN | {"width": 380})
    invitation = host_draft(page, site.url)
    phone.context.add_cookies([{"name": "card_language", "value": "en", "url": site.url}])
    join_draft(phone, invitation)
    start_draft(page)
    for number in (1, 2, 3):
        pick(page, number)
        pick(phone, number)
    wait_for_pick(phone, 4)
    phone.context.clear_cookies(name="card_language")
    phone.reload()
    wait_for_pick(page, 4)
    save("draft", page, phone)


def test_event(page, site):
    host, names = site.visitor(), ", ".join(f"Player {letter}" for letter in "ABCDEFGH")
    event = host.post("/drafts/events/new/paper/", data=SETTINGS | {"names": names}).url.path
    host.post(f"{event}pairings/")
    host.post(f"{event}start-clock/")
    page.goto(f"{event}screen/")
    page.locator("[data-connected]").wait_for()
    save("event", page)


def test_report(page):
    page.goto("/playtests/new/?arsenal=starter-terran")
    page.get_by_role("button", name="Run the playtest").click()
    expect(page.get_by_role("link", name="Typical")).to_be_visible(timeout=120_000)
    save("report", page)


def test_table(page, site):
    start(page, site.url, "Play a bot", "starter-terran", first="0", bot_arsenal="starter-organic")
    table = page.locator("#table > *")
    while "Your turn 3" not in page.locator(".clock").inner_text():
        version = table.get_attribute("data-version")
        page.get_by_role("button", name="Hint").click()
        page.locator(".hinted:visible").first.click()
        expect(table).not_to_have_attribute("data-version", version)
    save("table", page)


def test_print(page):
    page.goto("/print/?arsenal=starter-pirate")
    save("print", page)


def test_studio(page):
    page.goto("/arsenals/")
    page.get_by_role("button", name="New draft pool").click()
    page.get_by_role("button", name="Fill the pool").click()
    expect(page.locator(".stat", has_text="4 seats")).to_be_visible()
    expect(page.locator(".toast")).to_have_count(0)
    save("studio", page)
