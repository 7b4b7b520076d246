"""Steps for running a draft in Chromium."""

import re

from playwright.sync_api import expect

BUILDER = re.compile("/arsenals/")


def host_draft(page, site_url, nickname="Ada", seats=4, rounds=3, timer=None, suggestions=False):
    """Opens a lobby with the default pool, and gives its invitation link."""
    page.goto(f"{site_url}/drafts/new/")
    page.get_by_label("Your nickname").fill(nickname)
    page.get_by_label("Seats").fill(str(seats))
    page.get_by_label("Rounds").fill(str(rounds))
    if timer:
        page.get_by_label("Time for each pick").select_option(label=timer)
    page.get_by_label("Players may ask a bot").set_checked(suggestions)
    page.get_by_role("button", name="Open the lobby").click()
    wait_until_live(page)
    return page.get_by_label("Invitation link").input_value()


def join_draft(page, invitation, nickname="Bo"):
    page.goto(invitation)
    wait_until_live(page)
    page.get_by_label("Your nickname").fill(nickname)
    page.get_by_role("button", name="Take a seat").click()
    expect(page.get_by_text("You are in.")).to_be_visible()
    wait_until_live(page)


def start_draft(host):
    host.get_by_role("button", name="Start the draft").click()
    wait_for_pick(host, 1)


def wait_until_live(page):
    page.locator("[data-connected]").wait_for()


def wait_for_pick(page, number):
    page.locator(f'#packet[data-number="{number}"]').wait_for()


def pick(page, number):
    """Takes the first card of pick `number`, by keyboard."""
    wait_for_pick(page, number)
    page.keyboard.press("1")
    page.keyboard.press("Enter")


def finish_draft(pages, first=1, picks=30):
    """Everybody picks to the end, and lands in the builder. The tenth card of a packet takes itself."""
    for number in range(first, picks + 1):
        for page in pages if number % 10 else ():
            pick(page, number)
    for page in pages:
        page.wait_for_url(BUILDER)


def draft_with_two_bots(host, friend, site_url):
    """A whole 30-pick draft. Both pages end in the builder, with their picks. Gives the draft's link."""
    invitation = host_draft(host, site_url)
    join_draft(friend, invitation)
    start_draft(host)
    finish_draft([host, friend])
    return invitation
