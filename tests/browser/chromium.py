import pytest
from playwright.sync_api import expect, sync_playwright

from tests.programs import require
from tests.site import HOME_HOST

FLAGS = ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update"]
BROWSER_FOLDERS = [
    "/Applications/Google Chrome.app/Contents/MacOS",
    "C:/Program Files/Google/Chrome/Application",
    "C:/Program Files (x86)/Microsoft/Edge/Application",
]
DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}
SMALL_SCREENS = {
    "phone": PHONE | {"viewport": {"width": 360, "height": 640}},
    "laptop": {"viewport": {"width": 1366, "height": 650}},
}
SLOW_NETWORK = {"offline": False, "latency": 300, "downloadThroughput": -1, "uploadThroughput": -1}

HIDE_UNTIL_READY = """{
  const veil = new CSSStyleSheet();
  veil.replaceSync("html { visibility: hidden }");
  document.adoptedStyleSheets = [veil];
  document.addEventListener("DOMContentLoaded", () => veil.replaceSync(""));
}"""
"""Playwright acts on anything visible, far sooner than a person could: even before the page's scripts run."""

expect.set_options(timeout=30_000)


# Not for the whole session: while Playwright's event loop runs, Django refuses to use the database.
@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome", "Google Chrome", "chrome", "msedge")
    program = require(*names, folders=BROWSER_FOLDERS)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(
            executable_path=program, args=[*FLAGS, f"--host-resolver-rules=MAP {HOME_HOST} 127.0.0.1"]
        )


@pytest.fixture
def new_page(browser):
    """Opens a page for a new visitor. A script error or a breach of the security policy fails the test."""
    contexts, faults = [], []

    def open_page(phone=False, **options):
        contexts.append(browser.new_context(**(PHONE if phone else DESKTOP) | options))
        contexts[-1].add_init_script(HIDE_UNTIL_READY)
        contexts[-1].on("weberror", lambda error: faults.append(str(error.error)))
        contexts[-1].on("console", lambda line: "Content Security" in line.text and faults.append(line.text))
        return contexts[-1].new_page()

    yield open_page
    for context in contexts:
        context.close()
    assert not faults


@pytest.fixture(params=["phone", pytest.param("laptop", marks=pytest.mark.slow)])
def visit(request, home_site, new_page):
    """Runs the test on a small phone and a small laptop, over slow plain HTTP. Press things with `reach.tap`.

    `visit(path)` opens a page of `home_site` for a new visitor, and `visit(path, beside=page)` a second tab.
    """

    def open_page(path="/", beside=None, locale="en-US"):
        screen = SMALL_SCREENS[request.param] | {"locale": locale}
        page = beside.context.new_page() if beside else new_page(base_url=home_site.home_url, **screen)
        network = page.context.new_cdp_session(page)
        network.send("Network.enable")
        network.send("Network.emulateNetworkConditions", SLOW_NETWORK)
        page.goto(path)
        return page

    return open_page
