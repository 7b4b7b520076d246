from playwright.sync_api import expect

from tests.cards.proxies.measuring import sheets_of

OVERFLOWING = """faces => faces.filter(face => {
  const edges = name => face.querySelector(name)?.getBoundingClientRect();
  return edges(".face-text > div").bottom > edges(".face-text").bottom
    || edges(".face-name p").height > edges(".face-name").height
    || edges(".face-cost").right > edges(".face-income")?.left;
}).map(face => face.innerText)"""


def test_a_player_adjusts_a_list_sees_the_preview_follow_and_downloads_the_pdf(site, new_page):
    page = new_page(phone=True)
    page.goto(f"{site.url}/print/")
    page.get_by_label("A pasted list").fill("9 Cinder Dart")
    page.get_by_role("button", name="Read the list").click()
    expect(page.locator("#totals")).to_contain_text("9 cards on 1 page")

    page.get_by_label("One more").click()
    page.get_by_label("Letter").check()
    page.get_by_label("3 mm bleed").check()
    expect(page.locator("#totals")).to_contain_text("10 cards on 2 pages")
    expect(page.locator(".sheet .face")).to_have_count(6)
    assert page.evaluate("document.documentElement.scrollWidth") == 390

    page.get_by_role("button", name="Make the PDF").click()
    with page.expect_download(timeout=60_000) as download:
        page.get_by_role("link", name="Download the PDF").click(timeout=60_000)
    assert [len(sheet.cards) for sheet in sheets_of(download.value.path().read_bytes())] == [6, 4]

    page.get_by_role("button", name="Mark as printed").click()
    page.get_by_role("link", name="your printed cards").click()
    page.get_by_label("One fewer").click()
    expect(page.get_by_text("Saved.")).to_be_visible()
    page.goto(f"{site.url}/print/?q=cinder+dart")
    expect(page.get_by_text("You have 9")).to_be_visible()
    page.get_by_label("Only what I lack").check()
    expect(page.get_by_label("Copies of Cinder Dart")).to_have_value("0")


def test_the_text_of_every_starter_card_fits_its_face_on_screen_too(site, new_page):
    page = new_page()
    page.route("**/faces/art/**", lambda route: route.abort())
    page.context.add_cookies([{"name": "card_language", "value": "fr", "url": site.url}])
    page.goto(f"{site.url}/print/?q=")
    page.evaluate("document.fonts.ready")

    faces = page.locator("#counts .face")

    assert faces.count() >= 150
    assert faces.evaluate_all(OVERFLOWING) == []
