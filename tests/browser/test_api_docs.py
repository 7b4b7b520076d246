from playwright.sync_api import expect


def test_the_api_docs_work_with_nothing_from_another_host(site, new_page):
    page, asked = new_page(), []
    page.on("request", lambda request: asked.append(request.url))
    page.goto(f"{site.url}/api/")

    page.get_by_text("/api/validate").click()
    page.get_by_role("button", name="Execute").click()

    expect(page.locator(".live-responses-table")).to_contain_text('"Cinder Dart": 2')
    assert [url for url in asked if not url.startswith((site.url, "data:", "blob:"))] == []
