import re
from html import unescape

import pytest
from django.test import Client

from cards.runestones import games
from cards.table.models import StoredGame
from engine.runestones import snapshot
from engine.runestones.card_set import CARDS
from engine.runestones.cards import Deck
from engine.runestones.state import Step
from tests.engine.runestones.scene import Scene, cards

BENCH = "?part=First+Light&part=Kindle&part=Taproot"


@pytest.fixture
def player(sign_in):
    return sign_in("<b>mason")


def seated(player, scene, step):
    """A stored game that stands at this scene, with the player in its first seat."""
    stored = games.start_game(player.user, len(scene.state.players) - 1, every_chance=False)
    stored.steps.all().delete()
    stored.seats.update(user=None, is_person=False, bot="carver", name="Basalt")
    stored.seats.filter(number=0).update(user=player.user, is_person=True, bot="", name=player.user.username)
    scene.state.step = step
    stored.saved |= {"snapshot": snapshot.save(scene.state), "moves": [], "step": stored.last_step}
    stored.save()
    return stored


def act(client, stored, action="move/", **data):
    stored.refresh_from_db()
    url = stored.get_absolute_url() + action
    return client.post(url, {"version": stored.version, **data}, headers={"HX-Request": "true"})


def named_in(response):
    return {card.name for card in CARDS if re.search(rf"\b{card.name}\b", unescape(response.text))}


def test_a_guest_can_start_a_game_and_find_it_again(client, db, monkeypatch):
    monkeypatch.setattr(
        games, "randrange", lambda seats: 0
    )  # Going first, so that no deal asks anything else.

    page = client.post("/runestones/", {"players": 4}, follow=True)

    stored = StoredGame.objects.get()
    assert "Draw a card" in page.text
    assert sorted(seat.is_person for seat in stored.players) == [False, False, False, True]
    assert stored.get_absolute_url() in client.get("/runestones/").text


def test_a_table_of_five_is_refused(client, db):
    assert "valid choice" in client.post("/runestones/", {"players": 5}).text
    assert not StoredGame.objects.exists()


def test_hidden_cards_never_reach_the_browser(player):
    scene = Scene()
    scene.give(scene.me, "Moss")
    scene.give(scene.foe, "Ascend", "Thunderbolt")
    scene.state.decks = {
        Deck.RED_WHITE: cards(*["Stoke"] * 9, "Glean", "Kindle"),
        Deck.GREEN_BLACK: cards(*["Hush"] * 9),
        Deck.ADVANCED: cards(*["Henge"] * 9),
    }
    stored = seated(player, scene, Step.DRAW)
    url = stored.get_absolute_url()

    assert named_in(player.get(url + "?hint&part=Ascend")) == {"Moss"}
    assert named_in(act(player, stored, option=0)) == {"Moss", "Kindle"}
    after_their_turn = act(player, stored, option=0)
    assert "Basalt drew from" in after_their_turn.text
    assert named_in(after_their_turn) == {"Moss", "Kindle", "Glean"}
    assert named_in(Client().get(url + "?hint&part=Moss")) == set()
    act(player, stored, "concede/")
    assert named_in(Client().get(url)) == set()
    assert stored.seed not in player.get(url).text


@pytest.mark.parametrize("action", ["move/", "undo/", "concede/"])
def test_only_the_player_can_act(player, sign_in, action):
    stored = seated(player, Scene(), Step.DRAW)

    assert act(sign_in("onlooker"), stored, action, option=0).status_code == 403


@pytest.mark.parametrize("data", [{"option": 99}, {"option": "x"}, {"option": -1}, {}])
def test_a_bad_move_is_refused_and_changes_nothing(player, data):
    stored = seated(player, Scene(), Step.DRAW)

    assert act(player, stored, **data).status_code == 400
    assert StoredGame.objects.get().version == stored.version


def test_a_move_sent_twice_counts_once_and_can_be_undone(player):
    stored = seated(player, Scene(), Step.DRAW)
    version = stored.version

    act(player, stored, option=0)
    assert "1 to draw" in act(player, stored, option=0, version=version).text
    assert "2 to draw" in act(player, stored, "undo/").text


@pytest.mark.parametrize(
    ("query", "power", "verdict"),
    [
        ("", 5, "can make 1 runestone."),
        ("?part=Kindle&part=Moss", 5, "Kindle and Moss complete no rune."),
        (BENCH, 3, "It costs 4, and you have 3 unspent."),
        (BENCH, 4, "Create for 4"),
    ],
)
def test_the_bench_says_why_parts_do_or_do_not_make_a_runestone(player, query, power, verdict):
    scene = Scene()
    scene.me.power = power
    scene.place(scene.me)
    scene.give(scene.me, "First Light", "Kindle", "Taproot", "Moss")
    stored = seated(player, scene, Step.DISPEL)

    assert verdict in player.get(stored.get_absolute_url() + query).text


@pytest.mark.parametrize("every_chance", [False, True])
def test_a_runestone_is_created_straight_from_the_dispel_step_and_undone_as_one(player, every_chance):
    scene = Scene(every_chance=every_chance)
    scene.place(scene.me)
    scene.give(scene.me, "First Light", "Kindle", "Taproot", "Windfall")
    stored = seated(player, scene, Step.DISPEL)
    bench = player.get(stored.get_absolute_url() + BENCH).text

    page = act(player, stored, option=re.search(r'id="create".*?value="(.*?)"', bench, re.S)[1]).text

    assert "You created First Light + Kindle + Taproot for 4." in page
    assert "Undo: create First Light + Kindle + Taproot" in page
    assert "Done dispelling" in act(player, stored, "undo/").text


def test_a_finished_game_keeps_its_table_and_names_the_winner_as_text(player):
    scene = Scene()
    scene.place(scene.me, "Nightfall", "Ascend")
    stored = seated(player, scene, Step.DISPEL)
    act(player, stored, option=0)

    page = Client().get(stored.get_absolute_url())

    assert re.search(r"&lt;b&gt;mason\s+won\s+in round 2", page.text)
    assert "<b>mason" not in page.text
    assert named_in(page) == {"Nightfall", "Ascend", "Clearing"}
    assert ">Won<" in player.get("/runestones/").text


def test_a_game_whose_cards_have_left_the_set_stops_and_says_so(player):
    stored = seated(player, Scene(), Step.DRAW)
    stored.saved["snapshot"]["players"][0]["hand"] = ["Forgotten"]
    stored.save()

    assert "cannot go on" in player.get(stored.get_absolute_url()).text


def test_stopping_at_every_chance_says_which_moment_it_is(player):
    scene = Scene(every_chance=True)
    scene.give(scene.me, "Windfall")

    page = player.get(seated(player, scene, Step.EMPOWER).get_absolute_url()).text

    assert "Your empower step is ending. Play an Effect?" in page
    assert re.search(r">\s*Continue\s*</button>", page)
