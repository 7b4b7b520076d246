"""The board, the hand and the question's buttons are all in view at once."""

import pytest
from playwright.sync_api import expect

from engine.game.model.decisions import Ask
from tests.browser.playing import button, out_of_reach, sit_at, stage
from tests.browser.reach import in_view, tap


@pytest.fixture(scope="module")
def questions(home_site):
    return stage(home_site, "questions")


@pytest.fixture(scope="module")
def five_bots(home_site):
    return stage(home_site, "five_bots")


@pytest.mark.parametrize("locale", ["en-US", pytest.param("fr-FR", marks=pytest.mark.slow)])
def test_every_kind_of_question_fits(visit, questions, locale):
    pages, cookie = questions
    page = sit_at(visit, "/healthz", cookie, locale=locale)
    assert set(pages) > set(Ask)

    for name, path in pages.items():
        page.goto(path, wait_until="domcontentloaded")
        expect(page.locator(f"[data-asking={name.split()[0]}]")).to_be_visible()
        assert out_of_reach(page) == [], name


def test_a_hint_covers_nothing(visit, questions):
    pages, cookie = questions
    page = sit_at(visit, pages["main"], cookie)

    tap(button(page, "Hint"))

    in_view(page.locator(".hinted:visible").first)
    in_view(page.locator("[data-hint]:visible"))
    assert out_of_reach(page) == []


def test_a_replay_of_five_players_fits_and_leads_back_to_its_report(visit, five_bots):
    page = visit(five_bots[0]["replay"] + "replay/?at=30")
    expect(page.locator(".lane")).to_have_count(10)
    assert out_of_reach(page) == []

    tap(button(page, "Forward"))

    expect(page.locator(".replay-head")).to_contain_text("step 31")
    in_view(page.get_by_role("link", name="Back to the report"))
