"""House formats, settings for one seat, and pools that are too small."""

import pytest

from cards.arsenals.contents import Contents, contents_of
from drafts.models import Draft
from tests.drafts.tables import SETTINGS, Table

pytestmark = pytest.mark.usefixtures("pool")


def test_pick_two_keeps_a_packet_for_two_picks_and_the_last_two_take_themselves():
    table = Table(people=1, seat_count=2, style="pick-two")
    assert "First of two" in table.host.see().text

    packets = [table.pick(0)["packet"] for _ in range(8)]

    assert packets == [0, 0, 1, 1, 0, 0, 1, 1]
    assert [len(table.taken(0)), len(table.finish().taken(0))] == [10, 30]


def test_sealed_deals_everybody_their_cards_and_goes_straight_to_building():
    table = Table(style="sealed", start=False)
    lobby = table.host.see().text
    assert "house format" in lobby
    assert "30 cards each" in lobby
    assert "No timer" not in lobby

    table.host.do("start")

    assert [len(taken) for taken in table.state.packets.taken] == [30] * 3
    room = table.host.see().text
    assert "Build your arsenal" in room
    assert "Review my picks" not in room
    assert table.get_ready().player(1).ready


def test_a_draft_with_picks_offers_to_review_them():
    assert "Review my picks" in Table().finish().host.see().text


def test_a_draft_with_no_name_of_its_own_is_named_after_its_format():
    table = Table(name="", style="sealed", start=False)
    assert table.state.draft.name == "Sealed draft"
    assert 'value="Sealed draft"' not in table.host.see("settings/").text

    table.host.do("settings", **SETTINGS | {"name": "", "style": "pick-two"})

    assert table.state.draft.name == "Pick-two draft"


def test_a_seat_has_its_own_timer_and_suggestions():
    table = Table(timer=30)

    table.host.do(f"seats/{table.seat(1).pk}", own_timer=0, own_suggestions=True)

    assert [bool(table.seat(at).deadline) for at in (0, 1)] == [True, False]
    assert [player.see("suggestion/").status_code for player in table.players] == [403, 200]
    assert table.players[1].do(f"seats/{table.seat(1).pk}", own_timer=0).status_code == 403


def test_the_host_gives_a_new_link_to_a_player_whose_phone_died():
    table = Table()
    spare, old = table.visitor(), table.seat(1).get_absolute_url()

    link = table.on_seat(1, "reissue").context["link"]["url"]

    assert spare.post(old).status_code == 404
    spare.post(link)
    assert spare.do("pick", **table.choice(1)).status_code == 204
    assert "new private link" in table.players[1].see().text


@pytest.mark.parametrize("packet_size", [2, 5, 7, 10, 29, 30])
def test_automatic_rounds_give_enough_picks_whatever_the_packet_size(packet_size):
    plan = Table(rounds="", packet_size=packet_size, start=False).state.draft.plan

    assert 50 <= plan.picks_each < 50 + packet_size


def test_too_few_seats_for_those_present_stays_on_the_form():
    table = Table(people=3, start=False)

    form = table.host.do("settings", **SETTINGS | {"seat_count": 2, "name": "Typed"}).context["form"]

    assert ("3 seats are taken" in form.errors["seat_count"][0], form["name"].value()) == (True, "Typed")


def test_a_pool_that_is_too_small_offers_to_top_itself_up_and_print_the_extra_cards(client, pool):
    settings = {"seat_count": 8, "rounds": 4, "pool": pool.slug}
    assert "up with 80 more" in client.post("/drafts/new/", SETTINGS | settings | {"nickname": "Ada"}).text
    assert not Draft.objects.exists()

    table = Table(start=False, top_up="on", **settings)

    draft = table.state.draft
    assert (draft.extras.size, contents_of(pool).main_size) == (80, 240)
    assert contents_of(draft.pool) == Contents([*contents_of(pool), *contents_of(draft.extras)])
    assert f"/print/?arsenal={draft.extras.slug}" in table.host.see().text
    assert table.host.do("start").status_code == 204
