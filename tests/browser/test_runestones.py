import pytest
from playwright.sync_api import expect

from tests.browser.playing import button, out_of_reach, press, sit_at, stage
from tests.browser.reach import in_view, tap


@pytest.fixture
def tables(home_site):
    return stage(home_site, "runestones")


def test_a_player_tries_parts_and_wins_from_the_dispel_step(visit, tables):
    page = sit_at(visit, tables[0]["winning"], tables[1])

    def pick(name):
        card = page.locator(".rune-hand button.bare", has_text=name).first
        tap(card)
        expect(card).to_have_attribute("aria-pressed", "true")

    for name in ("Nightfall", "Ascend", "Sunwell"):
        pick(name)
    in_view(page.get_by_text("Ascend and Sunwell complete no rune."))
    pick("Moss")
    press(page, button(page, "Create for 23"))

    expect(page.locator("#rune-result")).to_have_text("You won in round 2")


def test_a_full_table_fits(visit, tables):
    page = sit_at(visit, tables[0]["crowded"], tables[1])
    assert out_of_reach(page) == []


@pytest.mark.parametrize("phone", [True, False])
def test_a_double_tap_is_one_move_even_if_the_answer_comes_between_the_taps(
    new_page, home_site, tables, phone
):
    page = new_page(phone, base_url=home_site.home_url)
    page.context.add_cookies([tables[1]])
    page.goto(tables[0]["crowded"])
    moves = []
    page.on("request", lambda request: request.method == "POST" and moves.append(request))

    press(page, button(page, "Done dispelling"), times=2)

    in_view(button(page, "End the turn"))
    assert len(moves) == 1
