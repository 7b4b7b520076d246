from playwright.sync_api import expect


def without_art(page):
    """Painting a page of new cards' art would take most of a test's time."""
    page.context.route("**/art/**", lambda route: route.fulfill(status=204))
    return page


def row(page, name, section="main"):
    return page.locator(f'[data-section="{section}"] .list-row', has_text=name)


def test_an_arsenal_is_built_by_mouse_and_keyboard_in_two_tabs(site, new_page):
    page = without_art(new_page())
    page.goto(f"{site.url}/arsenals/")
    page.get_by_role("button", name="New arsenal").click()
    page.wait_for_url(f"{site.url}/arsenals/*/")
    page.get_by_label("Search cards").fill("cinder dart")
    expect(page.locator(".result")).to_have_count(1)
    other_tab = page.context.new_page()
    other_tab.goto(page.url)

    # Clicks that come faster than the answers, and from both tabs at once, all count.
    for tab in (page, other_tab):
        tab.locator(".result").evaluate("button => { for (let n = 0; n < 3; n++) button.click(); }")
    expect(other_tab.locator("#said")).to_contain_text("Added")
    page.locator("#undo").focus()
    page.keyboard.press("a")
    page.keyboard.type("2 gravel gun\n")
    page.keyboard.type("short fu")
    page.keyboard.press("Shift+Enter")
    expect(row(page, "Short Fuse", "reserves")).to_be_visible()
    expect(row(page, "Gravel Gunboat")).to_have_attribute("data-count", "2")
    expect(row(page, "Cinder Dart")).to_have_attribute("data-count", "6")
    other_tab.close()

    page.get_by_role("button", name="Fix Cinder Dart").click()
    expect(page.locator("#search output")).to_have_text("2")
    page.get_by_role("button", name="Move Gravel Gunboat to the reserves").press("Enter")
    expect(row(page, "Gravel Gunboat", "reserves")).to_be_visible()
    expect(page.get_by_role("button", name="Move Gravel Gunboat to the reserves")).to_be_focused()

    page.get_by_role("link", name="Analysis").click()
    expect(page.locator(".stat").first).to_have_text("3 cards")
    page.keyboard.press("Control+z")
    expect(page.locator(".stat").first).to_have_text("4 cards")

    page.get_by_role("link", name="Guide").click()
    page.get_by_label("Game plan").fill("Hit first.")
    expect(page.locator("#guide")).to_contain_text("Hit first.")
    page.reload()
    expect(page.get_by_label("Game plan")).to_have_value("Hit first.")


def test_a_pasted_list_is_mended_and_made_legal_on_a_phone(site, new_page):
    exported = site.visitor().get("/arsenals/starter-terran/export/text/").text
    page = without_art(new_page(phone=True))
    page.goto(f"{site.url}/arsenals/import/")
    upload = {"name": "list.txt", "mimeType": "text/plain", "buffer": exported.encode()}
    page.get_by_label("Or upload").set_input_files(upload)
    expect(page.get_by_text("Every line read")).to_be_visible()
    expect(page.get_by_label("Paste or type it")).to_have_value(exported)
    page.get_by_label("Paste or type it").fill(exported.replace("2 Cinder Dart", "1 Cindr Dart"))
    page.get_by_role("radio", name="Cinder Dart").check()
    expect(page.get_by_text("Every line read")).to_be_visible()
    page.get_by_role("button", name="Import").tap()

    page.get_by_role("link", name="List 29").tap()
    expect(page.get_by_text("Add 1 more.")).to_be_visible()
    row(page, "Cinder Dart").get_by_role("button", name="Add Cinder Dart").tap()
    expect(page.locator(".verdict-line strong")).to_have_text("Legal in Prepared")

    page.get_by_role("link", name="Draws").tap()
    page.get_by_role("button", name="Draw for turn 1").tap()
    expect(page.locator(".hand .face")).to_have_count(6)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
