import re

import pytest
from django.test import Client

from cards.arsenals.contents import Line
from cards.arsenals.models import HouseRules, Origin
from cards.arsenals.storing import create_list, store_site_list
from cards.catalog.models import RulesCard, Visibility
from cards.table.invaders import screens
from cards.table.models import Status, StoredGame
from cards.table.storage import playing
from cards.table.storage.viewers import Viewer
from fi_site.accounts import lifecycle
from tests.cards.catalog.making import card
from tests.cards.table.seating import Table, skiffs, words


@pytest.fixture
def fleet(db):
    return store_site_list(Origin.STARTER, "Fleet", [Line(card("Skiff", income="T"), 30)], slug="fleet")


def start(client, mode, **fields):
    return client.post("/play/new/", {"arsenal": "fleet", "mode": mode} | fields, follow=True)


def names():
    return [seat.name for seat in StoredGame.objects.latest("pk").players]


def test_the_form_starts_a_game_for_a_visitor_with_no_account(fleet, client):
    assert '<option value="fleet" selected>' in client.get("/play/new/?arsenal=fleet").text

    page = start(client, "goldfish")

    assert "Draw a second card" in page.text
    assert names() == ["Guest", "Goldfish"]
    assert "Your move" in client.get("/play/").text


@pytest.mark.parametrize(
    ("mode", "opponent"), [("bot", "Greedy bot"), ("goldfish", "Goldfish"), ("friend", "Open seat")]
)
def test_an_arsenal_s_page_starts_each_kind_of_game(fleet, client, mode, opponent):
    form = re.search(r'<form class="quick-play.*?</form>', client.get(fleet.get_absolute_url()).text, re.S)[0]
    assert f'name="mode" value="{mode}"' in form
    fields = dict(re.findall(r'<input type="hidden" name="(\w+)" value="([^"]*)"', form))

    client.post(re.search(r'action="([^"]*)"', form)[1], fields | {"mode": mode})

    assert names() == ["Guest", opponent]


def test_a_bot_with_no_chosen_arsenal_takes_one_that_is_not_at_the_table(fleet, ada):
    for name, copies in (("Armada", 30), ("Flotilla", 30), ("Nothing", 0)):
        lines = [Line(card(f"{name} ship"), copies)] if copies else []
        store_site_list(Origin.STARTER, name, lines, slug=name.lower())

    assert '<option value="" selected>One of the site’s, at random' in ada.get("/play/").text

    start(ada, "table", player_2="greedy", player_3="greedy")

    assert {seat.deck["name"] for seat in StoredGame.objects.get().players} == {"Fleet", "Armada", "Flotilla"}


def test_a_game_follows_the_house_rules_of_the_day_it_began(fleet, ada):
    HouseRules.objects.create(values={"base_durability": 12})
    url = start(ada, "bot", bot="greedy", first=0).request["PATH_INFO"]
    HouseRules.objects.all().delete()

    assert '<progress max="12" value="12"' in ada.get(url).text


def test_a_private_or_empty_arsenal_cannot_be_played(fleet, ada, bob):
    empty = create_list(ada.user, "Blank")
    assert empty.visibility == Visibility.PRIVATE

    assert bob.get(f"/play/new/?arsenal={empty.slug}").status_code == 404
    assert start(bob, "bot", bot_arsenal=empty.slug).status_code == 400
    assert "has no cards yet" in start(ada, "goldfish", arsenal=empty.slug).text
    assert not StoredGame.objects.exists()


def test_a_table_needs_enough_players(fleet, ada):
    assert "at least one more player" in start(ada, "table").text
    assert "fill all four seats" in start(ada, "table", player_2="greedy", rivals="on").text
    assert not StoredGame.objects.exists()


def test_friends_join_by_link_and_the_last_seat_starts_the_game(fleet, ada):
    url = start(ada, "table", player_2="friend", player_3="greedy", player_4="friend", rivals="on").request[
        "PATH_INFO"
    ]
    friend, late = Client(), Client()
    assert "Join this game" in friend.get(url).text

    for _ in range(2):
        friend.post(f"{url}join/", {"name": "ada", "arsenal": "fleet"})
    assert StoredGame.objects.get().status == Status.LOBBY
    assert friend.post(f"{url}add-bot/").status_code == 403
    ada.post(f"{url}add-bot/")

    assert names() == ["ada", "ada 2", "Greedy bot", "Greedy bot 2"]
    assert StoredGame.objects.get().status == Status.PLAYING
    assert late.post(f"{url}join/", {"arsenal": "fleet"}).status_code == 409
    assert "You are watching" in late.get(url).text


def test_a_friend_can_leave_the_lobby_and_the_host_can_call_it_off(fleet, ada, bob):
    url = start(ada, "table", player_2="friend", player_3="friend").request["PATH_INFO"]
    bob.post(f"{url}join/", {"arsenal": "fleet"})
    for path in ("move/", "concede/", "undo/", "by-hand/"):
        assert bob.post(url + path, {"version": 1, "option": 0}).status_code in (403, 409)
    assert bob.get(f"{url}replay/").status_code == 302
    assert bob.get(f"{url}steps/0/").status_code == 404

    bob.post(f"{url}leave/")
    assert names() == ["ada", "Open seat", "Open seat"]
    assert "bob has left." in ada.get(url).text

    ada.post(f"{url}leave/")
    assert "ada called this game off." in bob.get(url).text
    assert "was called off" in bob.post(f"{url}join/", {"arsenal": "fleet"}).text
    assert url not in ada.get("/play/").text


def test_a_host_who_deletes_their_account_calls_the_game_off(fleet, ada, bob):
    url = start(ada, "table", player_2="friend", player_3="friend").request["PATH_INFO"]
    bob.post(f"{url}join/", {"arsenal": "fleet"})

    lifecycle.delete(ada.user)

    assert "A former player called this game off." in bob.get(url).text


def test_a_rematch_that_is_called_off_says_so_and_can_be_asked_for_again(duel, ada, bob):
    duel.post("concede")
    url = duel.post("rematch")["HX-Redirect"]

    ada.post(f"{url}leave/")

    assert "Ada called the rematch off." in bob.get(url).text
    assert "Ada called the rematch off." in duel.page(1)
    assert duel.post("rematch", 1)["HX-Redirect"] != url


def test_the_page_of_a_seat_that_moves_to_another_device_says_so(duel, ada, sign_in):
    version = duel.version

    playing.hand_over(duel.stored, 0, sign_in("tablet").user)

    assert duel.version > version
    for user, is_told in ((ada.user.pk, True), (None, False)):
        sent = screens.fragments(playing.take_up(duel.stored), Viewer(user))["incoming"]
        assert ("Your seat has moved" in sent) == is_told
        assert "Skiff" not in sent


def test_a_friend_who_deletes_their_account_frees_their_seat_in_a_lobby(fleet, ada, bob):
    url = start(ada, "table", player_2="friend", player_3="friend").request["PATH_INFO"]
    bob.post(f"{url}join/", {"arsenal": "fleet"})

    lifecycle.delete(bob.user)

    assert names() == ["ada", "Open seat", "Open seat"]


def test_a_rematch_against_a_bot_with_no_reserves_starts_at_once(practice):
    assert practice.post("rematch").status_code == 409
    practice.post("concede")

    url = practice.post("rematch")["HX-Redirect"]

    assert url == practice.stored.rematch.get_absolute_url()
    assert practice.stored.rematch.status == Status.PLAYING
    assert practice.stored.rematch.seed != practice.stored.seed


def test_a_rematch_waits_for_both_players_to_swap_reserves_in(ada, bob):
    cards, spares = skiffs(copies=10), skiffs("Sloop", 2)
    table = Table((ada, cards), (bob, cards), reserves=spares)
    table.post("concede")
    url = table.post("rematch")["HX-Redirect"]
    assert "Join the rematch" in table.page(1)
    assert table.post("rematch", 1)["HX-Redirect"] == url

    assert (
        "your arsenal had 10 cards, and this is 12"
        in ada.post(f"{url}ready/", {"card_0": 2, "card_1": 10}).text
    )
    assert ada.post(f"{url}ready/", {"card_0": 3, "card_1": 7}).status_code == 400
    ada.post(f"{url}ready/", {"card_0": 2, "card_1": 8})
    assert table.stored.rematch.status == Status.LOBBY
    bob.post(f"{url}ready/", {"card_0": 0, "card_1": 10})

    rematch, skiff, sloop = table.stored.rematch, cards[0].revision_id, spares[0].revision_id
    assert rematch.status == Status.PLAYING
    assert [seat.deck["main"].count(sloop) for seat in rematch.players] == [2, 0]
    assert rematch.players[0].deck["reserves"] == [skiff, skiff]


def test_how_to_play_marks_house_rules_and_shows_the_official_cards_once_imported(db, client):
    page = client.get("/play/how/").text
    assert "The opening hand has 6 cards. house rule" in words(page)
    assert "https://futureinvaders.com/" in page
    assert "They appear here once" in page

    RulesCard.objects.create(kind="rules", name="Order of play", text="Take turns.")

    assert "Order of play Take turns." in words(client.get("/play/how/").text)
