import re

import pytest
from playwright.sync_api import expect

from tests.browser.drafting import draft_with_two_bots
from tests.cards.proxies.measuring import sheets_of
from tests.official_site import OfficialSite
from tests.site import Site


@pytest.mark.slow
def test_the_whole_journey_from_an_empty_data_folder(tmp_path, new_page):
    with OfficialSite() as official, Site(tmp_path, SHIPYARD_OFFICIAL_API=official.url) as site:
        site.start()
        host, friend = new_page(), new_page(phone=True)

        become_the_owner(host, site)
        import_the_official_cards(host)
        arsenal = build_a_legal_arsenal(host, site)
        goldfish(host, arsenal)
        print_proxies(host, arsenal)
        draft_with_two_bots(host, friend, site.url)

        for page in (host, friend):
            expect(page.locator(".verdict-line strong")).to_have_text("Legal in Architect")
        assert site.stop() == 0
        assert "Traceback" not in site.log


def become_the_owner(page, site):
    page.goto(site.owner_link)
    page.get_by_label("Username").fill("owner")
    for field in page.locator("[type=password]").all():
        field.fill("quiet nebula")
    page.get_by_role("button", name="Become the owner").click()


def import_the_official_cards(page):
    expect(page.get_by_text("The cards on this site are invented.")).to_be_visible()
    page.get_by_role("button", name="Import the official cards").click()
    expect(page.get_by_text("The import finished")).to_be_visible(timeout=90_000)


def build_a_legal_arsenal(page, site):
    page.goto(f"{site.url}/arsenals/")
    page.get_by_role("button", name="New arsenal").click()
    page.wait_for_url(f"{site.url}/arsenals/*/")
    page.get_by_label("Search cards").fill("r:standard -marmot")
    expect(page.get_by_role("button", name="Add Admiral Magpie")).to_have_count(0)
    expect(page.get_by_role("button", name="Add Marmot Picket")).to_have_count(0)
    verdict = page.locator(".verdict-line")
    for count in range(1, 31):
        expect(verdict).to_contain_text("Not legal in Prepared")
        page.locator(".result").nth((count - 1) // 2).click()
        expect(verdict).to_contain_text(f"{count} card")
    expect(verdict.locator("strong")).to_have_text("Legal in Prepared")
    return page.url


def goldfish(page, arsenal):
    page.goto(arsenal)
    page.locator("main").get_by_role("link", name="Playtest").click()
    page.get_by_label("Games").fill("1000")
    page.get_by_role("button", name="Run the playtest").click()
    expect(page.locator(".findings")).to_contain_text("destroys a base on turn", timeout=90_000)
    expect(page.locator("#figures")).to_have_attribute("data-games", "1000")
    expect(page.get_by_text("These lines were not simulated")).to_be_visible()
    for chart in ("Share of kills by turn", "Mean income by turn"):
        expect(page.get_by_label(chart).first).to_contain_text(re.compile(r"\d"))


def print_proxies(page, arsenal):
    page.goto(arsenal)
    page.locator("main").get_by_role("link", name="Print").click()
    page.get_by_role("button", name="Make the PDF").click()
    with page.expect_download(timeout=90_000) as download:
        page.get_by_role("link", name="Download the PDF").click(timeout=90_000)
    assert [len(sheet.cards) for sheet in sheets_of(download.value.path().read_bytes())] == [9, 9, 9, 3]
