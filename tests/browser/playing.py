"""Playing at the table as a person would, for browser tests."""

import json

from playwright.sync_api import expect

from tests.browser.reach import LOCATE, tap

ON_THE_TABLE = "#table :is(.slot, .plate, .hand li, .rune-player, .rune-hand li, button, select)"
UNDER_A_LIT_PLACE = ":has(~ .spot:not([hidden])), .plate:has(.spot:not([hidden])) *"


def stage(site, scene):
    """The addresses of a scene's games (see `scenes`), and the cookie that seats a browser at them."""
    pages, cookie = json.loads(site.python(f"from tests.browser.scenes import run; run({scene!r})"))
    return pages, cookie | {"url": site.home_url}


def without_art(page):
    page.route("**/faces/**", lambda route: route.abort())
    return page


def sit_at(visit, path, cookie, **options):
    page = visit("/healthz", **options)
    page.context.add_cookies([cookie])
    page.goto(path)
    return page


def out_of_reach(page):
    """Whatever on the table is outside the window or under something else, once it has come to rest."""
    page.evaluate("""() => document.getAnimations()
      .filter((each) => each.effect.getComputedTiming().endTime < Infinity)
      .forEach((each) => each.finish())""")
    return page.evaluate(f"""() => [...document.querySelectorAll("{ON_THE_TABLE}")]
      .filter((each) => each.offsetParent)
      .filter((each) => each.matches(".spot") || !each.matches("{UNDER_A_LIT_PLACE}"))
      .map((each) => [each.className, each.textContent.trim().slice(0, 30), ({LOCATE})(each).fault])
      .filter(([, , fault]) => fault)""")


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


def press(page, control, times=1):
    """Tap, and wait for the table that answers."""
    table = page.locator("#table > *")
    version = table.get_attribute("data-version")
    tap(control, times)
    expect(table).not_to_have_attribute("data-version", version)


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def tool(page, name):
    """On a phone it is in the menu."""
    expect(page.locator("#table .desk")).to_be_visible()
    if button(page, "Menu").is_visible():
        tap(button(page, "Menu"))
    return button(page, name)


def make_a_move(page):
    """Deploy into an empty slot if that can be done, and otherwise move the game along."""
    vacancies = page.locator(".slot:not(:has(.tile.bare)) > .spot[data-for]")
    if page.locator("[data-asking=main]").count() and vacancies.count():
        tap(page.locator(f".hand [data-select='{vacancies.first.get_attribute('data-for')}']"))
        press(page, page.locator(".slot:not(:has(.tile.bare)) > .spot:visible").first)
    elif page.locator("[data-asking=main]").count():
        press(page, page.get_by_role("button", name="end the turn"))
    else:
        primary = page.locator(".option.primary")
        press(page, primary if primary.count() else page.locator("[name=option]:visible").first)


def play_to_the_end(page):
    while not page.locator(".result").count():
        make_a_move(page)
