from playwright.sync_api import expect

SET_THE_TABLE = """
from cards.table.models import StoredGame
from engine.runestones.card_set import BY_NAME
from engine.runestones.game import Runestones, deal

stored = StoredGame.objects.get(token="{token}")
state = deal(2, 1, every_chance=False)
state.round, state.active = 2, stored.seats.get(is_person=True).number
state.players[1 - state.active].hand = []
me = state.players[state.active]
me.power, me.hand = 23, [BY_NAME[name] for name in ("Nightfall", "Ascend", "Moss", "Sunwell")]
stored.saved |= dict(snapshot=Runestones(state).snapshot(), moves=[], step=stored.last_step)
stored.save()
"""


def test_a_player_on_a_phone_draws_tries_parts_and_wins(site, new_page):
    page = new_page(phone=True)
    page.goto(f"{site.url}/runestones/")
    page.get_by_role("button", name="Start a game").click()
    page.wait_for_url("**/games/**")
    site.python(SET_THE_TABLE.format(token=page.url.split("/")[-2]))
    page.reload()

    def pick(name):
        card = page.locator(".rune-hand button.bare", has_text=name).first
        card.click()
        expect(card).to_have_attribute("aria-pressed", "true")

    page.get_by_role("button", name="Red/white").click()
    expect(page.locator("#rune-question")).to_contain_text("1 to draw")
    page.get_by_role("button", name="Red/white").click()
    expect(page.locator("#rune-question")).to_contain_text("Create a runestone")
    for name in ("Nightfall", "Ascend", "Sunwell"):
        pick(name)
    expect(page.locator(".rune-bench")).to_contain_text("Ascend and Sunwell complete no rune.")
    assert page.evaluate("document.documentElement.scrollWidth") <= 390
    pick("Moss")
    page.get_by_role("button", name="Create for 23").click()

    expect(page.locator("#rune-result")).to_have_text("You won in round 2")
