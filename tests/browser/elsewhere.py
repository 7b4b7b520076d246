"""A player's journey in Firefox and WebKit, which Playwright cannot drive as Debian builds them."""

import os
from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common import (
    ElementNotInteractableException,
    NoSuchElementException,
    StaleElementReferenceException,
)
from selenium.webdriver.support.ui import WebDriverWait

from tests.programs import require

PASSING = (ElementNotInteractableException, NoSuchElementException, StaleElementReferenceException)


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = require("firefox-esr", "firefox")
    return webdriver.Firefox(options, webdriver.FirefoxService(require("geckodriver")))


def webkit():
    options = webdriver.WebKitGTKOptions()
    options.binary_location = require("MiniBrowser", folders=Path("/usr/lib").glob("*/webkit2gtk-4.*"))
    options.add_argument("--automation")
    return webdriver.WebKitGTK(options, webdriver.WebKitGTKService(require("WebKitWebDriver")))


class Player:
    def __init__(self, driver, url):
        self.driver, self.url = driver, url

    def until(self, condition):
        return WebDriverWait(self.driver, 40, 0.1, PASSING).until(lambda _: condition())

    def find(self, selector, text=""):
        def shown():
            is_ready = self.driver.execute_script("return document.readyState") == "complete"
            found = self.driver.find_elements("css selector", selector) if is_ready else []
            return next(
                (each for each in found if text.lower() in each.text.lower() and each.is_displayed()), None
            )

        return self.until(shown)

    def click(self, selector, text=""):
        self.until(lambda: self.find(selector, text).click() or True)

    def go(self, path):
        self.driver.get(self.url + path)

    def look(self, name):
        """Set SHOTS to a folder to see the pages."""
        if folder := os.environ.get("SHOTS"):
            self.driver.save_screenshot(f"{folder}/{self.driver.name}-{name}.png")


@pytest.mark.parametrize("start", [firefox, webkit])
def test_a_player_builds_tests_prints_drafts_and_plays(site, start):
    with start() as driver:
        driver.set_window_size(1280, 900)
        player = Player(driver, site.url)

        player.go("/arsenals/starter-terran/")
        player.click("button", "Copy")
        player.find("[name=q]").send_keys("cheap pirate ships")
        player.find("#search-meaning", "Pirate")
        player.click(".result")
        player.find(".verdict-line", "31 cards")
        assert player.find(".workshop-list").value_of_css_property("background-color").count("19, 26, 44")
        player.look("builder")
        player.click("#undo")
        player.find(".verdict-line", "30 cards")
        arsenal = driver.current_url.removeprefix(site.url).partition("?")[0]

        player.click(".workshop-actions a", "Playtest")
        player.click("button", "Run the playtest")
        player.find(".findings", "destroys a base on turn")
        player.look("report")

        player.go(arsenal)
        player.click(".workshop-actions a", "Print")
        player.click("button", "Make the PDF")
        player.find("a", "Download the PDF")

        player.go("/drafts/")
        player.click("button", "practi")
        player.find("[data-connected]")
        player.click("#packet label")
        player.click("#confirm")
        player.find('#packet[data-number="2"]')
        player.look("draft")

        player.go(arsenal)
        player.click("summary", "Play")
        player.click("button", "Play alone")
        player.click("#table button", "Draw a second card")
        player.find("#table .log", "second card")
        player.look("table")
