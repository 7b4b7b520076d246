"""What the table shows is what is stored, for people with slow networks, double taps and second tabs."""

import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, play_to_the_end, press, sit_at, stage, tool
from tests.browser.reach import in_view, tap


@pytest.fixture
def practice(visit, home_site):
    pages, cookie = stage(home_site, "practice")
    return sit_at(visit, pages["game"], cookie)


def pick(page, card):
    tap(page.locator(".hand").get_by_role("button", name=card).first)


def test_a_game_against_a_bot_from_the_first_card_to_its_replay(practice):
    page = practice
    for lane in (1, 2):
        pick(page, "Dart")
        press(page, button(page, f"Deploy Dart in lane {lane}"), times=2)
    expect(page.locator(".arena .tile")).to_have_count(2)

    pick(page, "Zap")
    press(page, button(page, "Play Zap on your Dart").last)
    expect(page.locator(".tile .durability")).to_have_text(["6", "5"])
    press(page, button(page, "Undo use Zap"))
    expect(page.locator(".tile .durability")).to_have_text(["6", "6"])
    expect(page.locator("[data-asking=main]")).to_be_visible()

    tap(button(page, "End the turn"), times=2)
    expect(page.locator(".clock")).to_contain_text("Bot’s turn 1")
    in_view(button(page, "Attack and end the turn"))
    expect(page.locator(".clock")).to_contain_text("Your turn 2")
    expect(page.locator(".plates .coming b")).to_have_text(["−15", "−15"])

    play_to_the_end(page)
    expect(page.locator(".result")).to_have_text("You win")
    tap(page.get_by_role("link", name="Watch the replay"))
    tap(button(page, "To the end"))
    expect(page.locator(".log-window")).to_contain_text("You win")
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".log-window")).not_to_contain_text("You win")


def test_a_move_that_fails_or_comes_too_late_says_so(practice, visit):
    page, draw = practice, button(practice, "Draw a second card")
    page.route("**/move/", lambda route: route.abort(), times=1)

    tap(draw)
    in_view(page.get_by_text("cannot be reached"))

    held, other_tab = [], visit(page.url, beside=page)
    page.route("**/move/", lambda route: held.append(route))
    page.bring_to_front()
    tap(draw)
    other_tab.bring_to_front()
    press(other_tab, button(other_tab, "Draw a second card"))
    page.bring_to_front()
    expect(draw).to_have_count(0)
    held[0].continue_()

    in_view(page.get_by_text("The game had moved on"))
    expect(page.locator(".hand li")).to_have_count(8)


def test_a_move_is_taken_though_another_first_page_has_set_its_own_cookie(practice, home_site):
    practice.context.add_cookies([{"name": "shipyard_csrf", "value": "a" * 32, "url": home_site.home_url}])

    press(practice, button(practice, "Draw a second card"))

    expect(practice.locator(".hand li")).to_have_count(8)


def test_a_failure_is_shown_though_the_stream_has_replaced_the_pressed_button(practice, visit):
    page, draw = practice, button(practice, "Draw a second card")
    held, other_tab = [], visit(page.url, beside=page)
    page.route("**/move/", lambda route: held.append(route))
    page.bring_to_front()
    tap(draw)
    other_tab.bring_to_front()
    press(other_tab, button(other_tab, "Draw a second card"))
    page.bring_to_front()
    expect(draw).to_have_count(0)

    held[0].abort()

    in_view(page.get_by_text("cannot be reached"))


@pytest.mark.slow
def test_friends_set_stops_agree_on_changes_by_hand_and_hear_of_a_rematch_called_off(visit):
    ada = visit("/play/")
    ada.locator("[name=first]").select_option("0")
    ada.locator("[name=arsenal]").select_option(index=1)
    button(ada, "Invite a friend").click()
    bob = visit(ada.get_by_label("The link to this game").input_value())
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_label("Your arsenal").select_option(index=1)
    button(bob, "Sit down").click()
    expect(ada.locator("[data-asking=main]")).to_be_visible()

    tap(tool(bob, "Stops"))
    tap(bob.get_by_label("As their turn ends"))
    tap(button(bob, "Save"))
    in_view(bob.get_by_text("Your stops are saved."))

    for answer, base in (("Refuse", "30"), ("Allow it", "0")):
        tap(tool(ada, "By hand"))
        tap(ada.get_by_text("Change durability"))
        ada.get_by_label("Of", exact=True).select_option(label="Bob’s base")
        ada.locator("#durability-amount").fill("-30")
        press(ada, button(ada, "Ask"))
        in_view(bob.get_by_text("Your base loses 30 durability."))
        press(bob, button(bob, answer))
        expect(button(ada, "Withdraw")).to_have_count(0)
        expect(ada.locator(".plates .base p b")).to_have_text(base)

    tap(button(ada, "Rematch"))
    tap(button(bob, "Join the rematch"))
    in_view(button(bob, "Leave"))
    tap(button(ada, "Call it off"))
    in_view(bob.get_by_text("Guest called the rematch off."))


def test_an_add_on_goes_behind_the_ship_that_is_picked(visit, home_site):
    pages, cookie = stage(home_site, "add_ons")
    page = sit_at(visit, pages["game"], cookie)
    for lane in (1, 2):
        pick(page, "Dart")
        press(page, button(page, f"Deploy Dart in lane {lane}"))

    pick(page, "Gun Pod")
    press(page, button(page, "Play Gun Pod"))
    press(page, button(page, "Choose your Dart").last)

    host = page.locator(".arena .tile", has_text="+ Gun Pod")
    expect(host).to_have_attribute("aria-label", "Dart, 4 weapons, 6 durability")
