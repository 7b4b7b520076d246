import json
import re
from random import Random

import pytest
from django.utils.translation import override

from cards.arsenals.contents import contents_of
from cards.arsenals.models import Arsenal
from cards.catalog.models import Revision
from cards.runestones.narration import action_of, action_words
from cards.table.invaders import lobby, starting
from cards.table.invaders.quoting import mode_names, quoted
from cards.table.models import Seat, StoredGame
from engine.abilities.compiled import walk
from engine.abilities.control import OneOf
from engine.game.rules import Rules
from engine.runestones.card_set import BY_NAME, CARDS
from engine.runestones.decisions import Ask, Option, Verb
from engine.text import compile_card
from tests.cards.catalog.making import card
from tests.cards.table.seating import Table, controls, skiffs, words
from tests.hosting.players import start_draft
from tests.languages.leaks import leaks


@pytest.fixture
def odile(sign_in):
    client = sign_in("odile")
    client.cookies["card_language"] = "fr"
    return client


def test_two_players_each_read_the_table_in_their_own_language(odile, sign_in):
    table = Table((sign_in("ada"), skiffs(name_fr="Esquif")), (odile, skiffs("Raider", name_fr="Pillard")))

    english, french = words(table.click("Deploy Skiff in lane 1")), words(table.page(1))

    assert "You deploy Skiff." in english
    assert "Ada déploie Esquif." in french
    assert "Tour 1 d’Ada" in french
    assert "Skiff" not in french


def test_each_stream_of_one_page_is_in_its_readers_language(site):
    host, friend = site.visitor(), site.visitor()
    friend.cookies["card_language"] = "fr"
    draft = start_draft(host, friend)

    with host.stream("GET", f"{draft}events/") as english, friend.stream("GET", f"{draft}events/") as french:
        lines = [
            next(line for line in each.iter_lines() if line.startswith("data: "))
            for each in (english, french)
        ]

    to_host, to_friend = (" ".join(json.loads(line.removeprefix("data: ")).values()) for line in lines)
    assert leaks(to_host)
    assert not leaks(to_friend)


def test_a_game_with_starter_cards_shows_no_english(starter, odile):
    pirates, organics = (
        [line.card for line in contents_of(Arsenal.objects.get(slug=slug)) for _ in range(line.main)]
        for slug in ("starter-pirate", "starter-organic")
    )
    table, random = Table((odile, pirates), ("greedy", organics), rules=Rules(base_durability=15)), Random(1)

    while offered := controls(page := table.on_screen()):
        assert leaks(page) == []
        table.post("move", option=random.choice(offered)[1])

    assert leaks(table.page(0, "log/")) == []
    assert "Greedy déploie" in words(table.page(0, "log/"))


def test_a_stored_notice_is_worded_for_its_reader(odile, sign_in):
    host = sign_in("ada")
    seats = [Seat(name="Ada", user=host.user, is_person=True), lobby.open_seat()]
    stored = starting.set_table(seats, owner=host.user, setup=starting.settings(Rules()))
    assert "Place libre" in odile.get(stored.get_absolute_url()).text

    with override("fr"):
        lobby.leave(stored, host.user)

    assert "Ada a annulé cette partie." in odile.get(stored.get_absolute_url()).text
    assert "Ada called this game off." in host.get(stored.get_absolute_url()).text


@pytest.mark.parametrize(
    ("french", "expected"),
    [
        ("Lent\n<b>Action</b> Payez [T] : piochez", "<b>Action</b> Payez [T] : piochez"),
        ("Lent. Piochez", "Lent. Piochez"),
        ("", "Action Pay [T] then draw a card"),
    ],
)
def test_an_ability_is_quoted_from_the_french_text(db, french, expected):
    revision = card("Seer", text="Slow\n<b>Action</b> Pay [T] then draw a card", text_fr=french).revision

    with override("fr"):
        assert quoted(revision, "Action Pay [T] then draw a card") == expected


@pytest.mark.parametrize(
    ("text", "french", "expected"),
    [
        (
            "Choose one: draw 2 cards; or your base regains 6 durability",
            "Choisissez : piochez 2 cartes ; ou votre base regagne 6 de durabilité",
            ["piochez 2 cartes", "votre base regagne 6 de durabilité"],
        ),
        (
            "Choose one of the following effects\nDraw a card\nDestroy a ship with 3 or less durability",
            "Choisissez un effet\nPiochez une carte\nDétruisez un vaisseau d'au plus 3 de durabilité",
            ["Piochez une carte", "Détruisez un vaisseau d'au plus 3 de durabilité"],
        ),
        (
            "Either draw two cards or add [T][T]",
            "Soit piochez deux cartes, soit ajoutez [T][T]",
            ["piochez deux cartes", "ajoutez [T][T]"],
        ),
        ("Add [T] or [O]", "", ["Ajouter [T]", "Ajouter [O]"]),
        (
            "A ship of your choosing gains plating 1 or retaliate 2 until the end of the turn",
            "",
            ["Blindage 1", "Riposte 2"],
        ),
        (
            "Draw a card or predict",
            "Au choix, pioche et prédiction, une seule",
            ["Draw a card", "Prédiction"],
        ),
    ],
)
def test_modes_are_named_by_their_french_clauses(db, text, french, expected):
    seer = card("Seer", type="action", durability=0, text=text, text_fr=french)
    choice = next(node for node in walk(compile_card(seer.to_engine())) if isinstance(node, OneOf))

    with override("fr"):
        assert mode_names(seer.revision, choice.labels) == expected


def test_a_mode_s_button_is_french_and_draws_its_resource(odile):
    modal = card("Tap", type="action", durability=0, text="Add [T] or [O]")
    table = Table((odile, [modal] * 20), ("greedy", skiffs()))

    page = table.click("Jouer Tap")

    assert re.search(r'Ajouter <[^>]*class="(icon|resources)', page)


def test_runestones_is_played_in_french(odile):
    page, random = odile.post("/runestones/", {"players": 3}, follow=True), Random(1)
    stored = StoredGame.objects.get()

    for _ in range(12):
        assert leaks(page.text) == []
        stored.refresh_from_db()
        move = {"version": stored.version, "option": random.choice(controls(page.text))[1]}
        page = odile.post(f"{stored.get_absolute_url()}move/", move)

    gallery = words(odile.get("/runestones/cards/").text)
    assert [card.name for card in CARDS if f"{card.name} " in gallery] == ["Lichen", "Solstice"]


def test_a_runestones_move_is_named_for_undo_in_the_language_of_the_moment():
    with override("fr"):
        stored = json.loads(json.dumps(action_of(Ask.RESPOND, Option(Verb.PLAY, card=BY_NAME["Dowsing"]))))
        assert action_words(stored) == "jouer Sourcier"

    with override("en"):
        assert action_words(stored) == "play Dowsing"


def test_a_guest_who_gives_no_name_is_a_guest_to_readers_of_both_languages(starter, client):
    client.cookies["card_language"] = "fr"
    address = client.post("/play/new/", {"arsenal": "starter-terran", "mode": "friend"}).url

    french = words(client.get(address).text)
    client.cookies["card_language"] = "en"

    assert "Guest" not in french
    assert "Invité" not in words(client.get(address).text)


def test_an_event_s_former_player_is_named_in_french_at_the_table():
    with override("fr"):
        assert Seat(game=StoredGame(), name="Former player 3").shown_name == "Ancien joueur 3"


def test_a_line_that_is_also_a_message_of_the_site_is_quoted_from_the_card():
    with override("fr"):
        assert quoted(Revision(text="Draw a card", text_fr="Piochez"), "Draw a card") == "Piochez"
