import csv
import io
import re

import pytest

from cards.arsenals.contents import Line, contents_of
from cards.arsenals.editing import replace_contents
from cards.arsenals.models import Arsenal
from cards.arsenals.storing import create_list
from drafts.events.lists import arsenal_of
from tests.drafts.events.evenings import SETTINGS, Evening, pages_of
from tests.drafts.tables import Player, Table

pytestmark = pytest.mark.django_db


def legal_list(pool):
    return "\n".join(f"2 {card.name}" for card in contents_of(pool).cards)


@pytest.mark.parametrize("typed", ["Ada\r\n\r\n  Bo  Li\nCy\n", "Ada, Bo Li; Cy,", "1. Ada\n2) Bo Li\n- Cy"])
def test_names_are_read_as_people_type_them(typed):
    assert sorted(player.name for player in Evening(names=typed).state.players) == ["Ada", "Bo Li", "Cy"]


@pytest.mark.parametrize(
    ("typed", "cause"), [("Zoë\nzoe", "twice"), ("x" * 31, "longer"), ("a\n" * 129, "128")]
)
def test_unusable_names_stay_on_the_form_with_the_cause(client, typed, cause):
    form = client.post("/drafts/events/new/paper/", SETTINGS | {"names": typed}).context["form"]

    assert cause in form.errors["names"][0]


def test_a_paper_draft_gives_the_seating_and_says_how_to_deal():
    page = " ".join(Evening(13, begin=False, pool_size=600).host.see().text.split())

    assert [table.count("<li>") for table in re.findall('"event-seats">(.*?)</ol>', page)] == [6, 7]
    assert "52 packets of 10" in page
    assert "40 cards short" in " ".join(Evening(8, begin=False, pool_size=200).host.see().text.split())


def test_a_phone_takes_over_an_entered_name_once_and_entries_close_with_the_pairings():
    evening = Evening()

    assert "Table" in evening.phone("ADA").see().context["live"]["mine"]
    assert {evening.phone().do("join", nickname=name).status_code for name in ("Ada", "Zed")} == {409}


def test_a_prepared_list_is_validated_pinned_locked_and_hidden_until_revealed(pool):
    evening = Evening(1, "prepared", begin=False)
    phone, stranger = evening.phone("Zed"), evening.phone()
    zed, page = evening.player("Zed"), evening.player("Zed").get_absolute_url()
    own = create_list(zed.user, "Mine", [Line(card, 2) for card in contents_of(pool).cards])
    assert "Add" in phone.post(page, {"text": "2 Hull 000"}).context["form"].non_field_errors()[0]
    assert stranger.post(page, {"text": legal_list(pool)}).status_code == 403

    assert phone.post(page, {"arsenal": own.slug}).status_code == 302
    assert (
        evening.host.post(evening.player("Ada").get_absolute_url(), {"text": legal_list(pool)}).status_code
        == 302
    )
    replace_contents(Arsenal.objects.get(pk=own.pk), [], "Emptied")
    evening.host.do("pairings")

    assert arsenal_of(evening.player("Zed")).total() == 40
    assert "locked" in phone.post(page, {"text": legal_list(pool)}).context["form"].non_field_errors()[0]
    assert stranger.do("join", nickname="Ada").status_code == 409
    assert "Hull" in phone.get(page).text
    for visitor in (evening.host, stranger):
        shown = [visitor.get(page), *map(visitor.see, ("", "screen/", "standings.csv", "pull-list/"))]
        assert not re.search("Hull|[Tt]erran", "".join(each.text for each in shown))
    evening.host.do("reveal")
    assert "Hull" in stranger.get(page).text
    assert "Terran" in stranger.see().text


def test_a_new_link_moves_a_player_to_another_phone_and_kills_the_old_link():
    evening = Evening()
    first, spare = evening.phone("Ada"), evening.phone()
    old = evening.player("Ada").private_path

    link = evening.on("Ada", "reissue").context["link"]["url"]

    assert spare.post(old).status_code == 404
    spare.post(link)
    assert evening.report(evening.match_of("Ada"), "2-0", spare).status_code == 204
    assert "new private link" in first.see().text


def test_the_standings_come_as_csv_and_pdf_with_names_as_text():
    evening = Evening(names="=1+1\n<b>Bo</b>").play_out()

    rows = list(csv.DictReader(io.StringIO(evening.phone().see("standings.csv").content.decode("utf-8-sig"))))
    [page] = pages_of(evening.phone().see("standings.pdf").content)

    assert [(row["Rank"], row["Player"], row["Points"]) for row in rows] == [
        ("1", "<b>Bo</b>", "3"),
        ("2", "'=1+1", "0"),
    ]
    assert "<b>Bo</b>" in page
    assert all("<b>Bo" not in evening.host.see(path).text for path in ("", "screen/"))


def test_a_league_adds_up_players_by_name_and_cards_once_they_are_revealed(pool):
    host = Player("")
    league = host.post("/drafts/leagues/new/", {"name": "Winter"}).url
    first = Evening(3, host=host).play_out()
    host.post(f"{league}add/", {"event": first.state.event.token})
    second = Evening(
        kind="prepared", names="ADA\nZed", host=host, league=first.state.event.league_id
    ).play_out()
    host.post(second.player("ADA").get_absolute_url(), {"text": legal_list(pool)})
    assert not host.get(league).context["season"].cards

    host.do("reveal")

    season = Player("").get(league).context["season"]
    totals = [(each.name, each.points, each.titles, each.record.wins) for each in season.members]
    assert totals == [("ADA", 12, 2, 3), ("Bo", 6, 0, 1), ("Cy", 3, 0, 0), ("Zed", 0, 0, 0)]
    assert [(usage.arsenals, usage.record.wins) for _, usage in season.cards] == [(1, 1)] * 20
    assert [usage.record.wins for _, usage in season.factions] == [1] * 5
    assert Evening().host.post(f"{league}add/", {"event": first.state.event.token}).status_code == 403


def test_a_league_never_adds_two_players_of_one_event_together():
    host = Player("")
    league = host.post("/drafts/leagues/new/", {"name": "Winter"}).url
    first = Evening(2, host=host)
    ada = first.phone("Ada")
    second = Evening(1, host=host, begin=False)
    ada.post(f"{second.url}join/", {"nickname": "Ada L"})
    host.do("pairings")
    for evening in (first, second):
        host.url = evening.url
        host.post(f"{league}add/", {"event": evening.play_out().state.event.token})

    members = host.get(league).context["season"].members

    assert {each.name: len(each.outings) for each in members} == {"Ada L": 2, "Ada": 1, "Bo": 1}


def test_a_paper_draft_tops_up_a_small_pool_and_prints_the_extra_cards(pool):
    evening = Evening(10, begin=False, pool_size=240)
    assert f"{evening.url}top-up/" in evening.host.see().text
    assert f'value="{pool.slug}" selected' in evening.host.see("top-up/").text
    assert evening.phone().do("top-up", pool=pool.slug).status_code == 403

    shop = evening.host.do("top-up", pool=pool.slug).url

    extras = Arsenal.objects.get(slug=shop.removeprefix("/print/?arsenal="))
    assert (extras.size, evening.state.event.pool_size) == (60, 300)
    assert "cards short" not in evening.host.see().text
    assert "large enough" in evening.host.do("top-up", pool=pool.slug).text


def test_renaming_a_drafts_event_or_player_renames_them_in_lists(pool):
    table = Table(people=1).finish()

    table.host.at_event("settings", **SETTINGS)
    table.host.at_event(f"players/{table.player(0).pk}/rename", nickname="Adele")

    assert (table.state.draft.name, table.seat(0).name) == ("Tuesday", "Adele")


def test_home_lists_an_event_for_its_organiser_and_players_only():
    evening = Evening()

    homes = [each.get("/").text for each in (evening.host, evening.phone("Ada"), evening.phone())]

    assert [evening.url in home for home in homes] == [True, True, False]
