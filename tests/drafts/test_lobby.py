import pytest

from cards.arsenals.contents import Line, contents_of
from cards.arsenals.editing import apply_delta
from cards.arsenals.models import Kind, Origin
from cards.arsenals.storing import create_list, store_site_list
from drafts.models import Draft
from tests.drafts.tables import SETTINGS, Table, make_pool

pytestmark = pytest.mark.usefixtures("pool")


def summary(client, **settings):
    return client.get("/drafts/new/summary/", {"seat_count": 4, "packet_size": 10, **settings}).text


def names(table):
    return [seat.name for seat in table.state.seats]


def test_the_defaults_are_all_at_once_no_timer_and_the_smallest_pool_for_fifty_picks(client):
    small, _ = make_pool(200, 10, "small"), make_pool(160, 8, "too-small")
    form = client.get("/drafts/new/").context["form"]

    untouched = {field.name: field.value() for field in form if field.value() is not None}

    client.post("/drafts/new/", untouched | {"nickname": "Ada"})

    draft = Draft.objects.get()
    assert (draft.pool, draft.plan.picks_each, draft.all_at_once, draft.timer) == (small, 50, True, 0)


def test_an_official_pool_is_preferred_unless_it_is_too_small(client, pool):
    lines = [Line(card, 8) for card in contents_of(pool).cards]
    store_site_list(Origin.OFFICIAL, "Architect 160", lines, slug="official", kind=Kind.POOL)

    assert "Architect 160" in summary(client)
    assert "Pool of 240" in summary(client, seat_count=6)


def test_the_form_shows_the_picks_warns_under_forty_and_refuses_under_thirty(client):
    assert "50 picks per player" in summary(client)
    assert "fewer than 40" not in summary(client, rounds=4)
    assert "fewer than 40" in summary(client, rounds=3)

    refused = client.post("/drafts/new/", {**SETTINGS, "nickname": "Ada", "rounds": 2})

    assert "20 picks each, and an arsenal needs 30" in refused.text
    assert not Draft.objects.exists()


@pytest.mark.parametrize(
    "bad", [{"seat_count": 11}, {"seat_count": "x"}, {"packet_size": 0}, {"rounds": 10**30}]
)
def test_impossible_numbers_are_refused(client, bad):
    assert "notice bad" in summary(client, **bad)
    assert client.post("/drafts/new/", {**SETTINGS, "nickname": "Ada", **bad}).context["form"].errors


def test_ones_own_pool_can_be_drafted_but_not_somebody_elses(sign_in, pool):
    mine, other = sign_in("mine"), sign_in("other")
    slug = create_list(mine.user, "Cube", contents_of(pool), kind=Kind.POOL).slug
    settings = {**SETTINGS, "nickname": "Ada", "pool": slug}

    assert f'value="{slug}" selected' in mine.get(f"/drafts/new/?pool={slug}").text
    assert other.post("/drafts/new/", settings).status_code == 200
    assert mine.post("/drafts/new/", settings).status_code == 302


def test_bots_fill_the_empty_seats_at_the_start_and_latecomers_only_watch():
    table = Table(seat_count=4)

    assert [seat.is_bot for seat in table.state.seats] == [False, False, True, True]
    assert table.visitor().do("join", nickname="Late").status_code == 409
    assert "You are watching" in table.visitor().see().text


def test_a_friend_takes_a_bots_seat_but_not_a_persons():
    table = Table(people=1, seat_count=2, start=False)
    table.host.do("add-bot")

    table.visitor().do("join", nickname="Bo")

    assert names(table) == ["Ada", "Bo"]
    assert table.visitor().do("join", nickname="Cy").text == "Every seat is taken."


@pytest.mark.parametrize("nickname", [" ÁDA ", "", "   ", "x" * 31, "a\0b"])
def test_a_taken_or_unusable_nickname_is_refused(nickname):
    table = Table(people=1, start=False)

    assert table.visitor().do("join", nickname=nickname).status_code == 400
    assert names(table) == ["Ada"]


def test_joining_twice_takes_one_seat_and_names_stay_text():
    table = Table(people=1, start=False, name="<i>Friday</i>")
    friend = table.visitor()

    for _ in range(2):
        friend.do("join", nickname="<b>Bo</b>")

    assert names(table) == ["Ada", "<b>Bo</b>"]
    assert "<b>Bo" not in friend.see().text
    assert "<i>Friday" not in friend.see().text


def test_the_host_shuffles_and_removes_and_a_player_leaves():
    table = Table(people=3, start=False)
    orders = set()
    for _ in range(20):
        table.host.do("shuffle")
        orders.add(tuple(names(table)))

    table.on_seat(names(table).index("Bo"), "remove")
    table.players[2].do("leave")

    assert len(orders) > 1
    assert [(seat.position, seat.name) for seat in table.state.seats] == [(0, "Ada")]


def test_only_the_host_runs_the_table():
    table = Table(start=False)
    seat = f"seats/{table.seat(0).pk}"
    actions = [
        "add-bot",
        "shuffle",
        "start",
        "pause",
        "unpause",
        "cancel",
        "settings",
    ]
    actions += [f"{seat}/{action}" for action in ("remove", "hand-to-bot", "hand-back", "reissue")]

    for visitor in (table.players[1], table.visitor()):
        assert {visitor.do(action).status_code for action in actions} == {403}


def test_settings_change_in_the_lobby_but_never_unseat_anybody():
    table = Table(people=3, start=False)

    assert table.host.do("settings", **SETTINGS | {"seat_count": 2}).context["form"].errors
    table.host.do("settings", **SETTINGS | {"seat_count": 5, "timer": 60})

    assert (table.state.draft.seat_count, table.state.draft.timer) == (5, 60)


def test_a_pool_that_shrank_or_was_deleted_stops_the_start_but_not_a_started_draft(pool):
    waiting, started = Table(start=False), Table()

    apply_delta(pool, [Line(card, -10) for card in contents_of(pool).cards])
    assert "this one has 40" in waiting.host.do("start").text
    pool.delete()

    assert "deleted" in waiting.host.do("start").text
    assert started.finish().state.packets.is_over


def test_invitations_carry_the_network_address_or_say_how_to_get_one(settings):
    table = Table(people=1, start=False)

    def page():
        return table.host.get(table.host.url, headers={"Host": "localhost:8000"}).text

    assert "python run.py --lan" in page()
    settings.LAN_URL = "http://192.168.1.20:8000"
    assert f'value="http://192.168.1.20:8000{table.host.url}"' in page()
    assert "python run.py --lan" not in page()


def test_one_click_starts_a_practice_draft_that_the_index_lists(client):
    page = client.post("/drafts/practice/", follow=True)

    assert "Your pick" in page.text
    assert "Practice draft" in client.get("/drafts/").text


def test_the_index_says_which_drafts_wait_for_you():
    table = Table(all_at_once=False)

    assert ["Your pick" in player.get("/drafts/").text for player in table.players] == [True, False]
