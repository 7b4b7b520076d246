"""Hybrids and a set's own keywords, from a table to the catalog and back."""

import json

import pytest
from django.urls import reverse

from cards.catalog.faces.html import face_html
from cards.catalog.models import Release
from cards.exchange.exporting import release_table
from cards.exchange.importing import import_delivery
from engine.text import read_back
from tests.cards.exchange.helpers import HEADER, card_named, import_table, own_release, read, run

pytestmark = pytest.mark.django_db

SALVO = 'Salvo N,Keyword,,,,,,,"When this ship attacks, the enemy base in front of it loses N durability"'
CORSAIR = "Oil Corsair,Ship,Terran/Pirate,Standard,TTP,T,4,9,Salvo 2"
PLAYED = ["When this ship attacks, the enemy base facing this ship loses 2 durability"]


def found(client, query):
    return "Oil Corsair" in client.get(reverse("catalog:index"), {"q": query}).text


def test_a_table_s_hybrid_with_a_new_keyword_is_played_printed_and_found(client):
    outcome = import_table(CORSAIR, SALVO)

    card = card_named("Oil Corsair")
    assert (outcome.added, outcome.keywords, outcome.skipped) == (1, 1, [])
    assert read_back(card.to_engine()) == PLAYED
    assert "Terran/Pirate" in face_html(card.revision)
    assert "loses 2 durability)" in face_html(card.revision)
    assert all(found(client, query) for query in ("f:pirate", "f:terran", "is:hybrid", "kw:salvo"))
    assert not found(client, "f:organic")


def test_an_exported_table_and_the_api_bring_back_the_same(client, django_user_model):
    import_table(CORSAIR, SALVO)
    card = card_named("Oil Corsair")
    table = release_table(card.release)
    listed = client.get(reverse("exchange:api_home") + "cards").json()

    again = import_delivery(read(table))
    assert (again.unchanged, again.keywords, again.changes_something) == (1, 0, False)
    for number, source in enumerate((table, listed)):
        own = own_release(django_user_model.objects.create(username=f"maker{number}"))
        [copy] = import_delivery(read(source), own).cards
        assert (copy.revision.factions, read_back(copy.to_engine())) == ("Terran/Pirate", PLAYED)
        assert [*Release.objects.get(pk=own.pk).glossary] == ["Salvo N"]


def test_a_redefined_keyword_changes_its_cards_and_not_what_old_games_pinned():
    import_table(CORSAIR, SALVO)
    pinned = card_named("Oil Corsair").revision

    outcome = import_table('Salvo N,Keyword,,,,,,,"When this ship attacks, draw N cards"')

    assert (outcome.updated, outcome.unchanged) == (1, 0)
    assert read_back(card_named("Oil Corsair").to_engine()) == ["When this ship attacks, draw 2 cards"]
    assert read_back(pinned.to_engine()) == PLAYED


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("Plating N,Keyword,,,,,,,Draw N cards", "own keywords"),
        ("Salvo N,Keyword,,,,,,,", "reminder text"),
        ("2 + 2,Keyword,,,,,,,Draw a card", "one to three words"),
        ("Twin,Ship,Terran/Terran,Standard,T,,1,1,", "two different factions"),
        ("Triple,Ship,Terran/Pirate/Organic,Standard,T,,1,1,", "is not a faction"),
    ],
)
def test_a_faulty_row_is_skipped_with_its_reason(row, reason):
    assert reason in import_table(row).skipped[0]["reason"]


def test_a_designer_defines_a_keyword_uses_it_and_deletes_it(client, django_user_model):
    client.force_login(user := django_user_model.objects.create(username="maker"))
    own = own_release(user)
    define = reverse("catalog:keyword", args=[own.slug])
    card = {"name": "Raider", "type": "ship", "faction": "pirate", "rarity": "standard", "durability": 3}

    page = client.post(
        define, {"name": "Scout N", "text": "When this ship attacks, draw N cards"}, follow=True
    )
    client.post(
        reverse("catalog:new_card", args=[own.slug]), card | {"text": "Scout 1", "minor_faction": "organic"}
    )

    assert "Scout N" in page.text
    assert not card_named("Raider").revision.unsimulated
    assert card_named("Raider").revision.factions == "Pirate/Organic"
    client.post(define, {"delete": "Scout N"})
    assert card_named("Raider").revision.unsimulated
    client.logout()
    assert client.post(define, {"name": "Scout", "text": "Predict"}).status_code == 404


def test_the_design_check_is_live_in_the_editor_and_in_check_cards(client, django_user_model, tmp_path):
    import_table("Old Shot,Action,Terran,Standard,TT,,,,Flip a coin")
    client.force_login(user := django_user_model.objects.create(username="maker"))
    card = {"name": "New Shot", "type": "action", "faction": "terran", "rarity": "standard", "cost": "T"}
    (file := tmp_path / "cards.csv").write_text(f"{HEADER}\nNew Shot,Action,Terran,,T,,,,Flip a coin")

    address = reverse("catalog:new_card", args=[own_release(user).slug]) + "?preview"
    preview = client.post(address, card | {"text": "Flip a coin"}, headers={"HX-Request": "true"}).text
    [checked] = json.loads(run("check_cards", file, "--json")[1])["cards"]

    assert [remark["code"] for remark in checked["design"]] == ["randomness", "power_creep"]
    assert "no randomness" in preview
    assert "It makes Old Shot obsolete." in preview


def test_a_table_s_add_on_needs_no_durability_and_shows_what_it_adds(client):
    outcome = import_table("Oil Corsair,Add-on,Terran,Standard,T,,2,,The attached ship has plating 1")

    card = card_named("Oil Corsair")
    assert (outcome.skipped, outcome.warnings, card.revision.unsimulated) == ([], [], ())
    assert "+2" in face_html(card.revision)
    assert found(client, "t:add-on")
    assert client.get(card.get_absolute_url()).status_code == 200
    assert import_delivery(read(release_table(card.release))).unchanged == 1
