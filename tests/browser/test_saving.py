"""What a page shows is what is stored: on a slow network, with double taps, lost requests and second tabs."""

import re
from secrets import token_hex

import pytest
from playwright.sync_api import expect

from tests.browser.reach import in_view, tap


def open_builder(visit):
    page = visit("/arsenals/")
    tap(page.get_by_role("button", name="New arsenal"), times=2)
    expect(page.locator("#workshop[data-tab]")).to_be_visible()
    return page


def show(page, tab):
    link = page.locator(f'.workshop-tabs [href="#{tab}"]')
    if link.is_visible():
        tap(link)


def stored(page, path):
    return page.evaluate("path => fetch(path).then(answer => answer.text())", path)


def wait_until_saved(page):
    expect(page.locator(".workshop-title [data-save-state]")).to_have_text("Every change is saved")


def add_first_card(page, copies):
    x, y = in_view(page.locator("#search .result .face-name").first)
    for _ in range(copies):
        page.mouse.click(x, y)


def test_a_double_tap_makes_one_arsenal_and_one_import(visit):
    page = open_builder(visit)
    builder = page.url
    page.goto(f"{builder}import/")
    page.locator("#list-text").fill("2 Cinder Dart")

    tap(page.get_by_role("button", name="Import", exact=True), times=2)

    expect(page.locator("#tab-count")).to_have_text("2")
    assert len(set(re.findall(r'href="/arsenals/[0-9a-f]{24}/"', stored(page, "/arsenals/?scope=mine")))) == 1


def test_a_page_works_though_another_first_page_has_set_its_own_cookie(visit, home_site):
    def another_page_arrives():
        page.context.add_cookies(
            [{"name": "shipyard_csrf", "value": token_hex(16), "url": home_site.home_url}]
        )

    page = visit("/arsenals/")
    another_page_arrives()
    tap(page.get_by_role("button", name="New arsenal"))
    expect(page.locator("#workshop[data-tab]")).to_be_visible()

    another_page_arrives()
    add_first_card(page, 1)
    wait_until_saved(page)
    expect(page.locator("#tab-count")).to_have_text("1")


def test_edits_outlast_lost_requests_and_lost_answers_and_count_once(visit):
    page = open_builder(visit)
    faults = iter([lambda route: route.abort(), lambda route: route.fulfill(status=502)])
    page.route("**/details/", lambda route: next(faults, lambda route: route.continue_())(route))

    def lose_the_answer(route):
        request = route.request
        url = request.url.replace("shipyard.test", "127.0.0.1")
        route.fetch(url=url, headers=request.all_headers() | {"origin": url.split("/arsenals")[0]})
        route.abort()

    page.route("**/edit/", lose_the_answer, times=1)

    page.get_by_label("Name", exact=True).fill("Night shift")
    page.keyboard.press("Enter")
    expect(page.locator(".workshop-title")).to_contain_text("Not saved yet")
    add_first_card(page, copies=2)

    wait_until_saved(page)
    expect(page.locator("#tab-count")).to_have_text("2")
    assert 'value="Night shift"' in stored(page, page.url)


@pytest.mark.slow
def test_edits_still_on_their_way_survive_closing_the_tab(visit):
    page = open_builder(visit)
    other = visit(page.url, beside=page)
    page.bring_to_front()
    add_first_card(page, copies=6)
    page.get_by_label("Name", exact=True).fill("Half typed")

    page.goto("about:blank")
    other.reload()

    expect(other.locator("#tab-count")).to_have_text("6")
    expect(other.get_by_label("Name", exact=True)).to_have_value("Half typed")


def test_a_refused_change_goes_back_and_a_second_tab_catches_up(visit):
    page = open_builder(visit)
    other = visit(page.url, beside=page)
    tap(page.get_by_role("button", name="Share"))
    tap(page.get_by_label("Everyone"))
    expect(other.locator('[value="public"]')).to_be_checked()

    page.route("**/details/", lambda route: route.fulfill(status=500), times=1)
    tap(page.get_by_label("Only you"))

    in_view(page.locator(".toast.bad"))
    expect(page.get_by_label("Everyone")).to_be_checked()


def test_notes_from_two_tabs_are_merged_without_copies(visit):
    page = open_builder(visit)
    other = visit(page.url, beside=page)
    for tab in (page, other):
        show(tab, "plan")

    for tab, word in [(page, "Attack."), (other, "Defend."), (page, "Early."), (other, "Late.")]:
        tab.locator("#notes").press("ControlOrMeta+End")
        tab.locator("#notes").press_sequentially(f" {word}")
        tab.locator("#notes").blur()

    for tab in (page, other):
        wait_until_saved(tab)
    for tab in (page, other):
        expect(tab.locator("#notes")).to_have_value(re.compile(r"^(\s*(Attack|Defend|Early|Late)\.){4}\s*$"))
    assert len(set(page.locator("#notes").input_value().split())) == 4


def test_undo_names_what_it_takes_back(visit):
    page = open_builder(visit)
    add_first_card(page, copies=1)
    show(page, "list")
    expect(page.locator("#undo")).to_contain_text("Undo: Added 1 ×")
    tap(page.locator("#format-standard"))
    expect(page.locator("#undo")).to_contain_text("Changed the format to Standard")

    tap(page.locator("#undo"))

    expect(page.locator("#format-prepared")).to_have_attribute("aria-pressed", "true")
    expect(page.locator("#tab-count")).to_have_text("1")


def test_copy_works_in_a_dialog_without_a_secure_context(visit):
    page = open_builder(visit)
    tap(page.get_by_role("button", name="Share"))
    tap(page.get_by_label("Anyone with the link"))

    tap(page.locator("#share").get_by_role("button", name="Copy"))

    in_view(page.locator(".toast.good"))
    page.keyboard.press("Escape")
    page.get_by_label("Search cards").press("ControlOrMeta+v")
    expect(page.get_by_label("Search cards")).to_have_value(page.locator("#share [readonly]").input_value())


@pytest.mark.slow
def test_back_keeps_the_print_order_and_the_import_preview(visit):
    page = visit("/print/?arsenal=starter-terran")
    page.get_by_label("Letter").check(force=True)
    page.locator(".stepper input").first.fill("7")
    expect(page.locator("#preview")).to_contain_text("42 cards")
    page.goto("/arsenals/import/")
    page.locator("#list-text").fill("2 Cinder Dartt")
    page.get_by_label("Cinder Dart", exact=True).check()
    expect(page.locator("#preview")).to_contain_text("Every line read")
    page.goto("/")

    page.go_back()
    expect(page.locator("#preview")).to_contain_text("Every line read")
    page.go_back()
    expect(page.locator("#preview")).to_contain_text("42 cards")
    expect(page.get_by_label("Letter")).to_be_checked()


@pytest.mark.parametrize("is_live", [False, True], ids=["builder", "draft"])
@pytest.mark.slow
def test_somebody_who_is_signed_out_in_another_tab_is_told(visit, is_live):
    page = open_builder(visit)
    if is_live:
        page.goto("/drafts/")
        tap(page.get_by_role("button", name="Practi"))
        expect(page.locator("[data-connected]")).to_be_visible()
    other = visit("/account/delete/", beside=page)
    other.locator("main form button").click()
    expect(other.locator(".toast")).to_be_visible()

    page.evaluate("dispatchEvent(new Event('focus'))")

    expect(page.locator("#halted")).to_contain_text("You have been signed out")
    in_view(page.locator("#halted").get_by_role("link", name="Sign in"))
    expect(page.locator("main")).to_be_hidden()


def test_a_shared_list_opens_on_its_overview_with_stats_and_income(visit):
    page = visit("/arsenals/starter-terran/")

    row = page.locator(".list-row", has_text="Cinder Dart")

    in_view(row)
    in_view(page.locator(".verdict-line"))
    expect(row.locator(".card-stats")).to_have_text(re.compile(r"Free\s*\+\s*3/5"))
