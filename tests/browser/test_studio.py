from playwright.sync_api import expect

from tests.browser.reach import in_view, tap


def test_a_curator_fills_a_pool_and_follows_a_count_into_it(visit):
    page = visit("/arsenals/")
    tap(page.get_by_role("button", name="New draft pool"))

    tap(page.get_by_role("button", name="Fill the pool"))
    in_view(page.locator(".stat", has_text="4 seats"))
    page.locator(".census .pirate td a").first.click()
    expect(page.locator("#search-meaning")).to_contain_text("Pirate and cost 0")
    tap(page.get_by_role("button", name="Remove all"), times=2)

    expect(page.locator("#undo")).to_contain_text("Removed one of each of")
    removed = int(page.locator("#undo").text_content().split()[-2])
    expect(page.locator("#tab-count")).to_have_text(str(200 - removed))


def test_a_designer_writes_cards_in_the_table(visit):
    page = visit("/cards/releases/")
    page.get_by_label("Name of the set").fill("Far Rim")
    page.keyboard.press("Enter")
    tap(page.get_by_role("link", name="Table", exact=True))

    page.locator("[data-new] [name=name]").fill("Rim Skiff")
    tap(page.get_by_role("button", name="Add"), times=2)
    row = page.locator("form.sheet-row:not([data-new])")
    row.locator("[name=cost]").fill("Q")
    row.locator("[name=text]").fill("Roll a die")
    expect(row).to_contain_text("Not saved. Cost")
    row.locator("[name=cost]").fill("tx")
    row.locator("[name=cost]").blur()

    expect(row).to_contain_text("Not simulated: Roll a die")
    page.reload()
    expect(row.locator("[name=cost]")).to_have_value("TX")
