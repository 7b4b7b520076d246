import re

from PIL import Image
from playwright.sync_api import expect


def test_searching_by_typing_and_clicking_can_be_walked_back(site, new_page):
    page = new_page()
    page.goto(f"{site.url}/cards/?view=table")
    box, meaning, cards = (
        page.get_by_role("searchbox"),
        page.locator("#search-meaning"),
        page.locator("[data-card]"),
    )

    box.press_sequentially("f:terran")
    expect(meaning).to_contain_text("30 cards that are Terran.")
    page.get_by_role("link", name="Ship", exact=True).click()
    expect(box).to_have_value("f:terran t:ship")
    expect(meaning).to_contain_text("that are Terran and are ships")
    ships = cards.count()

    box.fill("f:terran t:ship cost<")
    expect(meaning.locator("mark")).to_have_text("cost<")
    expect(cards).to_have_count(ships)

    page.go_back()
    page.go_back()
    expect(box).to_have_value("f:terran")
    expect(cards).to_have_count(30)

    page.get_by_role("link", name="Weapons", exact=True).click()
    expect(page.locator("[aria-sort=descending]")).to_contain_text("Weapons")
    strongest = cards.first.get_by_role("link")
    name = strongest.inner_text()
    strongest.click()
    expect(page.locator("main h1")).to_have_text(name)

    page.go_back()
    expect(box).to_have_value("f:terran")
    expect(cards.first).to_contain_text(name)


def test_a_visitor_on_a_phone_designs_a_card_with_a_live_face(site, new_page, tmp_path):
    Image.new("RGB", (300, 200), "teal").save(tmp_path / "art.png")
    page = new_page(phone=True)
    page.goto(f"{site.url}/cards/releases/")
    page.get_by_label("Name of the set").fill("Homebrew")
    page.get_by_role("button", name="Start a set").click()
    page.get_by_role("link", name="Design a card").click()
    preview = page.locator("#preview")

    page.get_by_label("Art", exact=True).set_input_files(tmp_path / "art.png")
    page.get_by_label("Name", exact=True).fill("Tea Clipper")
    page.get_by_role("button", name="Add tech to the cost").click()
    page.get_by_label("Text", exact=True).fill("Slow\nWhen you deploy this ship, juggle a card")
    expect(page.locator("#reading mark")).to_have_text("juggle")
    expect(preview.locator(".face")).to_contain_text("Tea Clipper")
    expect(preview.locator("img.face-art")).to_have_attribute("src", re.compile("^data:"))

    page.get_by_label("Durability", exact=True).fill("0")
    page.get_by_role("button", name="Save", exact=True).click()
    expect(page.locator("#card-form")).to_contain_text("at least 1")
    page.get_by_label("Durability", exact=True).fill("7")
    page.get_by_role("button", name="Save", exact=True).click()

    expect(page.locator("main h1")).to_have_text("Tea Clipper")
    page.get_by_role("link", name="Edit", exact=True).click()
    expect(page.get_by_label("Cost", exact=True)).to_have_value("I")
    expect(page.get_by_label("Remove the uploaded art")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= 390


def test_a_designer_picks_a_suggested_wording_and_sees_how_it_is_played(site, new_page):
    page = new_page(phone=True)
    page.goto(f"{site.url}/cards/releases/")
    page.get_by_label("Name of the set").fill("Wordy")
    page.get_by_role("button", name="Start a set").click()
    page.get_by_role("link", name="Design a card").click()

    page.locator("[name=text]").fill("Slow\nWhen this ship attacks, bamboozle an enemy structure")
    page.get_by_role("button", name="When this ship attacks, destroy an enemy structure").click()

    expect(page.locator("[name=engine_text]")).to_have_value(re.compile("attacks, destroy an enemy"))
    expect(page.locator("#reading")).to_contain_text("destroy an enemy structure of your choosing")
    expect(page.locator("#reading .warn")).to_have_count(0)
