"""From an empty list to a built arsenal with a guide, as a player does it."""

from playwright.sync_api import expect

from tests.browser.reach import tap


def test_a_card_leads_to_a_built_arsenal_with_reasons_and_a_guide(visit):
    page = visit("/cards/?q=Aurora+Lancer&view=table")
    page.get_by_role("link", name="Aurora Lancer").first.press("Enter")
    expect(page.get_by_role("region", name="Rating")).to_contain_text("between bots")

    page.get_by_role("button", name="Build around it").click()
    expect(page.locator(".card-reasons")).to_contain_text("Aurora Lancer")

    page.get_by_role("button", name="Build it for me").first.click()
    dialog = page.get_by_role("dialog", name="Build it for me")
    tap(dialog.get_by_label("Terran"))
    tap(dialog.get_by_label("Keep the cards"))
    tap(dialog.get_by_role("button", name="Build", exact=True))
    expect(page.locator(".card-reasons")).to_contain_text("Free oil to start on")

    page.get_by_role("link", name="Guide").click()
    page.get_by_label("Game plan").fill("# Go fast\nKeep [[Cinder Dart]] and spend **every** [T].")
    expect(page.locator("#guide").get_by_role("link", name="Cinder Dart")).to_be_visible()
