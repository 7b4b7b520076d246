from playwright.sync_api import expect

from tests.browser.playing import button, import_copies, make_a_move, play_to_the_end, press, start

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


def without_art(page):
    page.route("**/faces/**", lambda route: route.abort())
    return page


def play_a_bot(page, url):
    """Free ships against free structures: the player goes first, and is never asked in the bot's turn."""
    theirs, mine = (import_copies(page, url, name) for name in ("Lunar Pumpjack", "Cinder Dart"))
    start(page, url, "Play a bot", mine, bot_arsenal=theirs, first="0")


def test_a_whole_game_against_a_bot_and_its_replay(site, new_page):
    page = without_art(new_page())
    page.emulate_media(reduced_motion="reduce")
    play_a_bot(page, site.url)
    expect(page.locator(".hand .face")).to_have_count(6)
    assert page.evaluate("document.documentElement.scrollHeight <= innerHeight")

    make_a_move(page)
    press(page, button(page, "Undo"))
    expect(page.locator(".arena .face")).to_have_count(0)
    button(page, "Hint").click()
    expect(page.locator(".hinted:visible").first).to_be_visible()
    page.keyboard.press("Escape")

    button(page, "By hand").click()
    press(page, button(page, "Change resources"))
    expect(page.locator(".log")).to_contain_text("You gain 1 oil.")

    play_to_the_end(page)
    result = page.locator(".result").inner_text()
    assert result == "You win"

    page.get_by_role("link", name="Watch the replay").click()
    button(page, "To the end").click()
    expect(page.locator(".log")).to_contain_text(result)
    page.keyboard.press("ArrowLeft")
    expect(page.locator(".log")).not_to_contain_text(result)


def test_one_click_in_the_builder_waits_for_the_last_edit_and_starts_a_game(site, new_page):
    page = without_art(new_page())
    import_copies(page, site.url, "Cinder Dart")
    page.wait_for_load_state()
    held = []
    page.route("**/edit/", lambda route: held.append(route))
    page.locator("[data-section=main] [data-action=add]").click()

    button(page, "Play alone").click()
    while not held:
        page.wait_for_timeout(10)
    held[0].continue_()

    expect(page.locator(".plate.near .piles b")).to_have_text(["6", "25", "0"])


def test_a_double_click_ends_one_turn_and_the_bot_s_turn_is_played_out(site, new_page):
    page = without_art(new_page())
    play_a_bot(page, site.url)

    button(page, "End the turn").dblclick()

    expect(page.locator(".clock")).to_contain_text("Greedy bot’s turn")
    expect(page.locator(".clock")).to_contain_text("Turn 3")
    expect(page.locator("[data-asking]")).to_be_visible()
    page.reload()
    expect(page.locator(".clock")).to_contain_text("Turn 3")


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
    bob.get_by_role("button", name="Guest’s Flare is about to resolve").click()
    expect(ada.locator(".link > span > b")).to_have_text(["Bob’s Veto", "Your Flare"])

    expect(ada.locator(".hand .unusable", has_text="Veto")).to_have_count(0)

    own_site.kill()
    own_site.start(wait_for_worker=False)

    ada.get_by_role("button", name="Bob’s Veto is about to resolve").click()
    expect(bob.locator(".link > span > b")).to_have_count(3)
    button(bob, "Don’t ask again this turn").click()

    expect(ada.locator(".result")).to_have_text("You win")
    expect(bob.locator(".result")).to_have_text("Guest wins")
    expect(bob.locator(".log")).to_contain_text("Veto fails.")
