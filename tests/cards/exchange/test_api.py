from urllib.parse import urlsplit

import pytest
from django.db import connection
from django.test import Client
from django.urls import resolve

from cards.arsenals.contents import Line, contents_of
from cards.arsenals.models import Arsenal
from cards.arsenals.storing import create_list
from cards.catalog.data import content_of
from cards.catalog.models import Card, Origin, Release, RulesCard, Ruling
from cards.catalog.saving import revise, save_release
from cards.exchange.api import routes, schemas
from cards.exchange.download import download
from cards.exchange.importing import import_delivery
from tests.cards.exchange.helpers import (
    SLOOP,
    card_named,
    import_from,
    import_sample,
    import_table,
    own_release,
    read,
)
from tests.official_site import CONVOY, OfficialSite, sample

pytestmark = pytest.mark.django_db


@pytest.fixture
def samples():
    for name in ("cards", "arsenal", "rulings"):
        import_sample(name)


def names(client, **filters):
    return [card["name"]["en"] for card in client.get("/api/cards", filters).json()["cards"] or []]


def list_of(owner, name, visibility):
    arsenal = create_list(owner, name, [Line(card_named("Drowsy Polyp"), 2, 1)])
    Arsenal.objects.filter(pk=arsenal.pk).update(visibility=visibility)
    return arsenal


def assert_covers(ours, theirs):
    assert type(ours) is type(theirs)
    if isinstance(theirs, dict):
        for key in theirs:
            assert_covers(ours[key], theirs[key])


def test_cards_have_every_key_of_the_official_shape(client, samples, django_assert_max_num_queries):
    with django_assert_max_num_queries(6):
        answer = client.get("/api/cards").json()

    assert schemas.Cards(**answer).model_dump(mode="json") == answer
    ours = answer["cards"][1]
    theirs = sample("cards")["cards"][1]
    assert_covers(ours, theirs)
    for key in ("uuid", "name", "cost", "income", "weapons", "durability", "body"):
        assert ours[key] == theirs[key]
    assert ours["arsenals"]["uuids"] == [CONVOY]
    assert client.get(ours["endpoint"]).json()["card"]["arsenals"][0]["uuid"] == CONVOY


def test_the_discord_bot_finds_all_that_it_reads_on_any_card(client, small_official):
    import_from(small_official.url)

    for query in ("amirale", "NOODLE", "404"):
        card = client.get("/api//cards", {"name": query}).json()["cards"][0]
        for language in ("en", "fr"):
            assert card["name"][language]
            assert card["body"][language]
            assert all(card[key]["name"][language] for key in ("faction", "type", "rarity", "release"))
            assert card["images"][language]["path"].startswith("http://testserver/")

    assert client.get(card["url"]).status_code == 200
    assert resolve(urlsplit(card["images"]["en"]["path"]).path).view_name == "proxies:card_image"
    assert client.get("/api//cards", {"name": "no such card"}).json() == {"cards": None}


def test_filters_combine_and_an_exact_name_comes_first(client, samples):
    import_table("Moth,Ship,,,,,1,1,", "Big Moth,Ship,,,,,1,1,")
    faction = client.get("/api/cards", {"name": "vesk"}).json()["cards"][0]["faction"]["uuid"]

    assert names(client, name=" moth ") == ["Moth", "Big Moth", "Grandmother Kelp", "Parallax Moth"]
    assert names(client, name="elan", body="0") == ["Élan Courier"]
    assert names(client, faction=faction, rarity="renowned") == ["Vesk, Last Tollkeeper"]
    assert names(client, tag="repair", type="Réaction", body="PIOCHEZ") == ["Sudden Molt"]
    assert names(client, release="sample dusk") == ["Marmot Picket"]
    assert names(client, q="f:pirate cost>4") == ["Admiral Magpie"]
    assert names(client, name="%") == names(client, type="boat\0") == []
    for bad in ({"q": "cost>"}, {"name": "a" * 501}):
        answer = client.get("/api/cards", bad)
        assert (answer.status_code, bool(answer.json()["detail"])) == (400, True)


def test_custom_cards_are_never_listed_and_starter_cards_step_aside(sign_in):
    designer = sign_in()
    import_table(SLOOP, into=own_release(designer.user))
    import_table("Cinder Dart,Ship,,,,,1,1,", into=save_release("Starter", Origin.STARTER))
    assert names(designer) == ["Cinder Dart"]
    assert names(designer, release="Homebrew") == names(designer, q="ember") == []

    import_sample("cards")

    assert "Cinder Dart" not in names(designer)
    assert names(designer, release="Starter") == ["Cinder Dart"]


def test_public_arsenals_are_listed_in_pages_and_private_ones_are_absent(sign_in, samples, monkeypatch):
    monkeypatch.setattr(routes, "PAGE_SIZE", 1)
    player = sign_in()
    _, linked, private = (list_of(player.user, f"A {each}", each) for each in ("public", "link", "private"))

    first = player.get("/api/arsenals").json()
    second = player.get(first["next"]).json()

    assert [page["arsenals"][0]["name"]["en"] for page in (first, second)] == ["Motley Convoy", "A public"]
    assert second["next"] is None
    assert second["arsenals"][0]["card_count"] == {"main": 2, "reserves": 1}
    detail = player.get(second["arsenals"][0]["endpoint"]).json()["arsenal"]
    assert [card["amount"] for card in detail["cards"]] == [{"main": 2, "reserves": 1}]
    assert player.get(f"/api/arsenal/{linked.slug}").status_code == 200
    for address in (f"arsenal/{private.slug}", "arsenal/%00", "card/1"):
        assert player.get(f"/api/{address}").status_code == 404


def test_a_list_is_validated_without_a_session_or_a_csrf_token(samples):
    def validate(**body):
        return Client(enforce_csrf_checks=True).post("/api/validate", body, content_type="application/json")

    verdict = validate(list="3 Drowsy Polyp\n1 Paralax Moth").json()

    assert (verdict["legal"], verdict["main"], len(verdict["problems"])) == (False, {"Drowsy Polyp": 3}, 2)
    assert verdict["unread"][0]["suggestions"] == ["Parallax Moth"]
    assert validate(list="1 A", format="modern").json()["detail"].startswith("format: ")
    assert "5,000 lines" in validate(list="1 A\n" * 5001).json()["detail"]


class Relay(OfficialSite):
    """Serves the test's own Shipyard on loopback."""

    def answer_for(self, path):
        def answer(request):
            response = Client(headers={"host": urlsplit(self.origin).netloc}).get(request.path)
            connection.close()
            request.reply(response.status_code, response.getvalue())

        return answer


def test_one_shipyard_imports_from_another(small_official, sign_in, transactional_db, monkeypatch):
    def catalog():
        cards = Card.objects.exclude(release__origin="starter").with_faces()
        keys = ("name", "type", "faction", "rarity", "cost", "income", "weapons", "text", "engine_text")
        return {
            card.uuid: (
                [content_of(card.revision)[key] for key in keys],
                [card.release.uuid, card.release.origin, bool(card.revision.image)],
                [tag.name for tag in card.tags.all()],
            )
            for card in cards
        }

    monkeypatch.setattr(routes, "PAGE_SIZE", 1)
    import_from(small_official.url)
    import_table(SLOOP)
    revise(card_named("Drowsy Polyp"), engine_text="Slow")
    list_of(sign_in().user, "A player's", "public")
    theirs = catalog()
    with Relay() as other:
        delivery = download(other.url, lambda progress, message: None)
    for model in (Arsenal, Ruling, RulesCard, Card, Release):
        model.objects.all().delete()

    outcome = import_delivery(delivery)

    assert catalog() == theirs
    assert (outcome.rulings, outcome.rules_cards, outcome.warnings) == (3, 3, [])
    assert {(each.name, each.kind, contents_of(each).main_size) for each in Arsenal.objects.all()} == {
        ("Motley Convoy", "arsenal", 30),
        ("Architect 150", "pool", 150),
    }


def test_another_shipyard_s_starter_cards_never_become_official(client):
    import_table(SLOOP, into=save_release("Starter", Origin.STARTER))

    delivery = read(client.get("/api/cards").content)

    assert delivery.cards == []
    assert "1 starter card was left out" in delivery.warnings[0]


def test_reading_too_quickly_is_refused_in_json(client, db, settings):
    settings.API_RATE = "2/h"

    answers = [client.get(f"/api/{path}") for path in ("rules", "cards", "arsenals")]

    assert [answer.status_code for answer in answers] == [200, 200, 429]
    assert "limit of 2/h" in answers[-1].json()["detail"]
