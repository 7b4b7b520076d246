import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, import_copies, start, without_art

DUELLISTS = """
from cards.arsenals.contents import Line
from cards.arsenals.storing import store_site_list
from cards.catalog.data import CardData
from cards.catalog.saving import save_cards, save_release

FLARE = "An enemy base of your choosing loses 30 durability"
VETO = "React to an enemy action or reaction. It fails"
release = save_release("Duels", "table")
flare, veto = save_cards([
    (release, CardData(name="Flare", type="action", text=FLARE)),
    (release, CardData(name="Veto", type="reaction", text=VETO)),
]).cards
store_site_list("starter", "Flares", [Line(flare, 4), Line(veto, 4)], slug="flares")
store_site_list("starter", "Vetoes", [Line(veto, 8)], slug="vetoes")
"""


def test_one_click_in_the_builder_waits_for_the_last_edit_and_starts_a_game(site, new_page):
    page = without_art(new_page())
    import_copies(page, site.url, "Cinder Dart")
    page.wait_for_load_state()
    held = []
    page.route("**/edit/", lambda route: held.append(route))
    page.locator("[data-section=main] [data-action=add]").click()

    page.locator("summary", has_text="Play").click()
    page.get_by_role("button", name="Play alone").click()
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()

    piles = page.locator(".plate.near .piles b")
    expect(piles).to_have_count(3)
    assert sum(map(int, piles.all_text_contents())) == 31


@pytest.mark.slow
def test_two_friends_play_a_reaction_chain_across_a_restart(own_site, new_page):
    own_site.python(DUELLISTS)
    own_site.start(wait_for_worker=False)
    ada, bob = without_art(new_page()), without_art(new_page(phone=True))
    start(ada, own_site.url, "Invite a friend", arsenal="flares", first="0")
    bob.goto(ada.get_by_label("The link to this game").input_value())
    bob.get_by_label("Your name").fill("Bob")
    bob.get_by_label("Your arsenal").select_option("vetoes")
    button(bob, "Sit down").click()

    ada.locator(".hand").get_by_role("button", name="Flare").first.click()
    expect(bob.locator(".clock")).to_contain_text("Guest’s turn")
    assert "Flare" not in bob.content()
    assert bob.evaluate("document.documentElement.scrollWidth <= innerWidth")
    button(ada, "Play Flare on Bob’s base").click()
    expect(bob.locator(".prompt")).to_contain_text("Guest’s Flare is about to resolve")
    bob.locator(".prompt").get_by_role("button", name="Play Veto").click()
    expect(ada.locator(".link > span > b")).to_have_text(["Bob’s Veto", "Your Flare"])

    expect(ada.locator(".hand .unusable", has_text="Veto")).to_have_count(0)

    own_site.kill()
    own_site.start(wait_for_worker=False)

    ada.locator(".prompt").get_by_role("button", name="Play Veto").click()
    expect(bob.locator(".link > span > b")).to_have_count(3)
    button(bob, "Don’t ask again this turn").click()

    expect(ada.locator(".result")).to_have_text("You win")
    expect(bob.locator(".result")).to_have_text("Guest wins")
    expect(bob.locator(".log-window")).to_contain_text("Veto fails.")
