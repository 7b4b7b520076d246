import csv
import io
import json
from collections import Counter
from zipfile import ZipFile

import pytest
from django.db.models import Sum

from cards.arsenals.contents import Line, contents_of
from cards.arsenals.editing import apply_delta, replace_contents
from cards.arsenals.legality import legality_of, limit_of
from cards.catalog.saving import revise
from cards.proxies.models import PrintJob
from drafts.events.handouts import pull_tables, standings_rows
from drafts.events.lists import arsenal_of
from drafts.models import Draft, Seat
from engine.formats import Format
from fi_site.accounts import lifecycle
from tests.drafts.events.evenings import pages_of
from tests.drafts.tables import Table

pytestmark = pytest.mark.usefixtures("pool")


def picked_names(table, position):
    state = table.state
    return [state.deal.cards[place].name for place in state.packets.taken[position]]


def test_the_builder_opens_once_and_is_limited_to_the_seats_picks():
    table = Table(rounds=4)
    assert table.host.do("build").status_code == 409
    table.finish()

    addresses = {table.host.do("build")["HX-Redirect"] for _ in range(2)}

    arsenal = table.seat(0).arsenal
    assert addresses == {arsenal.get_absolute_url()}
    assert sorted(card.name for card in limit_of(arsenal).deck()) == sorted(picked_names(table, 0))
    assert table.host.url in table.host.get(f"/drafts/banner/{arsenal.slug}/").text
    assert table.players[1].get(f"/drafts/banner/{arsenal.slug}/").status_code == 404
    assert table.host.get(f"/drafts/banner/{arsenal.limited_by.slug}/").status_code == 204


def test_picks_arrive_in_the_builder_as_they_were_sorted():
    table = Table()
    first, second, theirs = (table.pick(position)["place"] for position in (0, 0, 1))
    for place in (first, second, second):
        table.host.do("sort", place=place, to_reserves=True)
    table.host.do("sort", place=first)
    assert table.host.do("sort", place=theirs, to_reserves=True).status_code == 400

    table.finish().host.do("build")

    contents = contents_of(table.seat(0).arsenal)
    assert [line.card.name for line in contents if line.reserves] == [table.state.deal.cards[second].name]
    assert (contents.main_size, contents.reserves_size) == (29, 1)


def test_a_bot_builds_a_legal_thirty_with_the_other_picks_in_reserve():
    table = Table(rounds=4).finish().get_ready(0)
    arsenal = table.seat(0).arsenal

    contents = contents_of(arsenal)
    assert (contents.main_size, contents.reserves_size) == (30, 10)
    assert legality_of(contents, Format.ARCHITECT, limit_of(arsenal)).legal
    assert table.players[1].post(f"/drafts/suggest/{arsenal.slug}/").status_code == 404


def test_only_a_legal_arsenal_is_ready_and_later_edits_wait_to_be_handed_in():
    table = Table(rounds=4).finish()
    table.host.do("build")
    replace_contents(table.seat(0).arsenal, [], "Emptied")
    assert "Add 30 more" in table.host.do("ready").text
    arsenal = table.get_ready(0).seat(0).arsenal
    handed_in = Counter(card.name for card in contents_of(arsenal).deck())

    apply_delta(arsenal, [Line(contents_of(arsenal).cards[0], 20)])

    assert "you drafted" in table.host.do("ready").text
    assert Counter(card.name for card in arsenal_of(table.player(0)).elements()) == handed_in


def test_a_card_renamed_after_the_draft_can_still_be_handed_in(pool):
    table = Table().finish()
    for card in contents_of(pool).cards:
        revise(card, name=f"New {card.name}")

    table.get_ready(0)

    assert arsenal_of(table.player(0)).total() == 30


@pytest.mark.parametrize("phone_builds_first", [False, True])
def test_an_arsenal_works_on_both_devices_and_stays_its_player_s(phone_builds_first):
    table = Table().finish()
    laptop, phone = table.players[1], table.visitor()
    if not phone_builds_first:
        laptop.do("build")
    phone.post(table.seat(1).get_absolute_url())

    builder = phone.do("build")["HX-Redirect"]

    for device in (laptop, phone):
        assert device.post(f"{builder}details/", {"name": "Renamed"}).status_code == 200
    assert table.host.get(builder).status_code == 404
    assert phone.post(f"{builder}delete/").status_code == 403
    phone.post("/account/delete/")
    assert table.seat(1).arsenal.owner == table.seat(1).pick_list.owner == table.player(1).user
    assert laptop.get(builder).status_code == 200


def test_a_new_link_takes_the_builder_from_a_device_that_came_by_the_old_one():
    table = Table().finish()
    lost = table.visitor()
    lost.post(table.seat(1).get_absolute_url())
    builder = lost.do("build")["HX-Redirect"]

    table.host.at_event(f"players/{table.player(1).pk}/reissue")

    assert [device.get(builder).status_code for device in (lost, table.players[1])] == [404, 200]


def test_a_player_whose_removal_ends_the_draft_is_still_told():
    table = Table()
    table.on_seat(0, "hand-to-bot")

    table.on_seat(1, "remove")

    assert table.state.draft.event
    assert "The host removed you" in table.players[1].see().text


def test_a_seat_s_arsenal_outlives_deleting_its_picks():
    table = Table().finish().get_ready(1)

    table.seat(1).pick_list.delete()
    table.players[1].do("build")

    assert limit_of(table.seat(1).arsenal).main_size == 30


def test_the_host_gets_a_pull_list_and_one_print_job_once_everybody_is_ready():
    table = Table(rounds=4).finish().get_ready(0)
    assert table.host.see("pull-list/").text == "Not ready yet: Bo."
    table.get_ready(1).host.at_event("reveal")

    pulls = table.host.see("pull-list/").context["tables"][0].pulls
    table.host.at_event("print", bots="on")

    for position in (0, 1):
        held = Counter(card.name for card in contents_of(table.seat(position).arsenal).deck())
        assert Counter({pull.revision.name: pull.copies[position] for pull in pulls}) == held
    printed = PrintJob.objects.get().lines.values_list("label").annotate(Sum("copies"))
    assert dict(printed) == {"Ada": 30, "Bo": 30, "Vega": 30}
    assert table.players[1].see("pull-list/").status_code == 403


def test_the_pull_list_follows_the_printed_pool_and_comes_on_paper_with_headings_and_slips(pool):
    table = Table().finish().get_ready()
    table.host.at_event("reveal")
    printed = [
        item.revision for item in table.host.get(f"/print/?arsenal={pool.slug}").context["order"].items
    ]

    pulled = [pull.revision for pull in table.host.see("pull-list/").context["tables"][0].pulls]
    sheets, slips = (pages_of(table.host.see(f"pull-list/?pdf{more}").content) for more in ("", "&slips"))

    assert pulled == [revision for revision in printed if revision in pulled]
    assert all("Ada" in page and "Bo" in page for page in sheets)
    assert "".join(slips).count("30 cards") == 2


def test_a_large_event_s_pull_list_is_cut_into_tables_that_hold_only_their_players_cards(pool):
    revisions = [card.revision for card in contents_of(pool).cards]

    tables = pull_tables({f"Player {n}": Counter({revisions[n % 13]: 2}) for n in range(25)})

    assert [len(table.totals) for table in tables] == [8, 8, 9]
    assert [name for table in tables for name, _ in table.totals] == [f"Player {n}" for n in range(25)]
    assert {pull.revision for pull in tables[0].pulls} == set(revisions[:8])


def test_revealed_arsenals_open_and_become_playtest_opponents():
    table = Table().finish().get_ready()
    table.host.at_event("pairings", bots="on")
    page = table.player(1).get_absolute_url()
    assert all(factions for _, _, factions in standings_rows(table.event))
    assert "Hull" not in table.host.get(page).text
    assert table.host.post(f"{page}copy/").status_code == 403

    table.host.at_event("reveal")
    asked = {"playtest": "", "arsenal": table.seat(0).arsenal.slug}
    [address] = {table.host.post(f"{page}copy/", asked).url for _ in range(2)}

    form = table.host.get(address).context["form"]
    [opponent] = form.initial["opponents"]
    assert contents_of(form.lists[opponent]).deck() == contents_of(table.seat(1).arsenal).deck()
    assert "Hull" in table.visitor().get(page).text


def test_somebody_who_leaves_after_the_draft_is_anonymous_in_its_event_and_replay():
    table = Table().finish()
    table.host.at_event("reveal")

    lifecycle.delete(table.player(0).user)

    assert all("Ada" not in table.players[1].see(page).text for page in ("", "replay/", "picks.csv"))
    assert table.players[1].at_event("pairings", bots="on").status_code == 204


def test_the_replay_shows_each_packet_as_it_was_seen():
    table = Table()
    table.pick(0)
    seen = table.state.packets.turn(0).places
    table.finish()

    page = table.host.see("replay/?pick=2")

    assert tuple(place for place, _ in page.context["packet"]) == seen
    assert table.host.see("replay/?pick=x&seat=99").status_code == 200


def test_the_csv_lists_every_pick_in_order_and_keeps_names_as_text():
    table = Table(nickname="=1+1").finish()
    table.host.at_event("reveal")

    rows = list(csv.DictReader(io.StringIO(table.host.see("picks.csv").content.decode("utf-8-sig"))))

    assert [row["Card"] for row in rows] == [name for at in range(3) for name in picked_names(table, at)]
    assert rows[0]["Player"] == "'=1+1"


def test_signing_in_keeps_a_guests_seat(sign_in):
    table, account = Table(), sign_in()

    lifecycle.merge(table.seat(1).user, account.user)

    assert (
        account.post(f"{table.host.url}pick/", table.choice(1), headers={"HX-Request": "true"}).status_code
        == 204
    )


def test_merging_two_users_at_one_table_leaves_one_seat_to_a_bot():
    table = Table(people=3)
    phone = table.visitor()
    phone.post(table.seat(0).get_absolute_url())
    account = table.seat(0).user

    lifecycle.merge(table.seat(0).resumed_by.get(), account)
    lifecycle.merge(table.seat(1).user, account)

    assert list(Seat.objects.held_by(account.pk)) == [table.seat(0)]
    assert table.seat(1).is_bot


def test_a_deleted_host_leaves_an_anonymous_bot_and_a_new_host():
    table = Table()
    first = table.pick(0)["place"]

    lifecycle.delete(table.seat(0).user)

    assert (table.seat(0).name, table.seat(0).is_bot, table.taken(0)[0]) == ("Former player 1", True, first)
    assert "Ada" not in table.players[1].see().text
    assert table.players[1].do("pause").status_code == 204


def test_a_draft_goes_with_the_last_of_its_people():
    table = Table().finish().get_ready()

    for player in table.event.players[:2]:
        lifecycle.delete(player.user)

    assert not Draft.objects.exists()


def test_a_users_download_holds_their_own_picks():
    table = Table()
    table.pick(0)
    table.pick(1)

    with ZipFile(lifecycle.export(table.seat(1).user)) as archive:
        [draft] = json.loads(archive.read("drafts.json"))["drafts"]

    assert (draft["nickname"], draft["hosted"], draft["picks"]) == ("Bo", False, picked_names(table, 1))
