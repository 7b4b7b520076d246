import pytest
from playwright.sync_api import expect

from tests.browser.reach import in_view, tap
from tests.cards.exchange.helpers import HEADER, SLOOP


def upload(page, content):
    page.get_by_label("Card file").set_input_files(
        {"name": "cards.csv", "mimeType": "text/csv", "buffer": content}
    )
    page.get_by_role("button", name="Preview the import").click()


@pytest.mark.slow
def test_a_designer_mends_the_encoding_on_the_preview_which_back_keeps_and_a_double_tap_imports_once(visit):
    page = visit("/cards/releases/")
    page.get_by_label("Name of the set").fill("Homebrew")
    page.keyboard.press("Enter")
    page.get_by_role("link", name="Import").first.click()
    upload(page, f"{HEADER}\n{SLOOP}\nŁódź,Action,,,,,,,\nRaft,Ship,,,,,,,".encode("cp1250"))
    expect(page.get_by_text("£ódŸ")).to_be_visible()

    page.get_by_label("Wrong letters?").select_option("cp1250")
    page.get_by_role("button", name="Read it again").click()
    expect(page.get_by_text("Łódź")).to_be_visible()
    page.get_by_role("link", name="Another file").click()
    expect(page.get_by_label("Card file")).to_be_visible()
    page.go_back()
    expect(page.get_by_text("Łódź")).to_be_visible()

    tap(page.get_by_role("button", name="Import", exact=True), times=2)
    expect(page.get_by_text("The file was imported")).to_be_visible()
    expect(page.get_by_text("2 cards added")).to_be_visible()

    page.get_by_role("link", name="Another file").click()
    upload(page, f"{HEADER}\n{SLOOP.replace('4,9', '5,8')}".encode())
    expect(page.get_by_text("weapons, durability")).to_be_visible()
    in_view(page.get_by_role("rowheader", name="Ember Sloop"))
