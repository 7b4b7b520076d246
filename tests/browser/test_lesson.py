import pytest
from django.utils.translation.trans_real import translation
from playwright.sync_api import expect

from cards.table.lesson import script
from tests.browser.reach import in_view, tap


@pytest.mark.parametrize("language", ["en", pytest.param("fr", marks=pytest.mark.slow)])
def test_a_newcomer_finishes_the_lesson_by_tapping_what_is_lit(visit, language):
    page, words = visit("/", locale=language), translation(language)
    tap(page.get_by_role("button", name=words.gettext("Learn to play")))

    for step in script.steps(of_learner=True):
        expect(page.locator(".prompt h2")).to_contain_text(words.pgettext("lesson", step.title))
        in_view(page.locator(".coaching"))
        if not page.locator(".prompt .option").count():
            tap(page.locator("#table .usable"))
        tap(page.locator('#table [name="option"]:visible').first)

    for choice in ("Play a bot", "Build an arsenal", "Print two starters"):
        in_view(page.get_by_role("link", name=words.gettext(choice)))

    tap(page.get_by_role("link", name=words.gettext("Play a bot")))
    in_view(page.get_by_role("button", name=words.gettext("Play a bot")))
