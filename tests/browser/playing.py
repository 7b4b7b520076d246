"""Playing at the table as a person would, for browser tests."""

from playwright.sync_api import expect


def import_copies(page, url, name):
    """An arsenal of one card, so that no shuffle can change the game. Gives its slug, with its page open."""
    page.goto(f"{url}/arsenals/import/")
    page.get_by_label("Paste or type it").fill(f"30 {name}")
    page.get_by_role("button", name="Import", exact=True).click()
    return page.locator(".quick-play [name=arsenal]").input_value()


def start(page, url, button, arsenal, **fields):
    page.goto(f"{url}/play/new/?arsenal={arsenal}")
    for label, value in fields.items():
        page.locator(f"[name={label}]").select_option(value)
    with page.expect_navigation():
        page.get_by_role("button", name=button).click()


def press(page, control):
    """Click, and wait for the table that answers."""
    version = page.locator(".table").get_attribute("data-version")
    control.click()
    expect(page.locator(".table")).not_to_have_attribute("data-version", version)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def make_a_move(page):
    """Deploy into an empty slot if that can be done, and otherwise move the game along."""
    vacancies = page.locator(".slot:not(:has(.tile.bare)) > .spot[data-for]")
    if page.locator("[data-asking=main]").count() and vacancies.count():
        page.locator(f".hand [data-select='{vacancies.first.get_attribute('data-for')}']").click()
        press(page, page.locator(".slot:not(:has(.tile.bare)) > .spot:visible").first)
    elif page.locator("[data-asking=main]").count():
        press(page, page.get_by_role("button", name="end the turn"))
    elif page.locator("[data-asking=window]").count():
        press(page, button(page, "Don’t ask again this turn"))
    else:
        primary = page.locator(".option.primary")
        press(page, primary if primary.count() else page.locator("[name=option]:visible").first)


def play_to_the_end(page):
    while not page.locator(".result").count():
        make_a_move(page)
