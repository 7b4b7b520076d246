import re

import pytest
from django.core.cache import cache
from django.db import connection
from django.test.utils import CaptureQueriesContext
from django.urls import reverse

from cards.catalog.models import Card, Ruling
from cards.catalog.saving import save_cards, tags_named
from cards.catalog.search import search
from cards.catalog.search.examples import examples
from tests.cards.catalog.making import card, data, own_release, release

pytestmark = pytest.mark.django_db


@pytest.mark.parametrize("view", ["gallery", "table"])
def test_the_number_of_queries_does_not_grow_with_the_cards_shown(client, view):
    wave = release()
    save_cards((wave, data(f"Drone {n}", tags=("Drone",))) for n in range(50))

    def queries_and_rows(query):
        cache.clear()
        with CaptureQueriesContext(connection) as queries:
            page = client.get("/cards/", {"q": query, "view": view}).text
        return len(queries), page.count("data-card=")

    (few_queries, few), (many_queries, many) = queries_and_rows("49"), queries_and_rows("drone")

    assert (few, many) == (1, 48)
    assert few_queries == many_queries


def test_results_come_in_pages(client):
    wave = release()
    save_cards((wave, data(f"Drone {n}")) for n in range(50))

    for page, rows in [("2", 2), ("99", 2), ("nonsense", 48)]:
        assert client.get("/cards/", {"page": page, "part": "results"}).text.count("data-card=") == rows


def test_a_search_that_finds_nothing_offers_a_way_on(client):
    card("Ember Skiff", text="Draw a card")

    assert "?q=Ember+Skiff" in client.get("/cards/", {"q": "embre skif"}).text
    assert "?q=t%3Aship+o%3Adraw" in client.get("/cards/", {"q": "t:ship draw"}).text


def test_every_example_on_the_help_page_is_a_valid_search(client):
    queries = [query for queries, _ in examples() for query in queries]

    assert [query for query in queries if search(None, {"q": query}).error] == []
    assert "kw:spread-shot" in client.get(reverse("catalog:syntax")).text


def test_a_cards_page_follows_the_visitors_language(client):
    url = card("Ember Skiff", text="Slow", name_fr="Esquif de braise", text_fr="Lent").get_absolute_url()
    assert "Lent" not in client.get(url).text

    client.cookies["card_language"] = "fr"

    assert "<h1>Esquif de braise</h1>" in client.get(url).text
    assert 'lang="fr"> Lent <' in client.get(url).text


def test_a_cards_page_shows_its_own_rulings_and_those_of_its_tags(client):
    skiff = card("Ember Skiff", tags=("Cheap",))
    own, by_tag, _ = (Ruling.objects.create(title=title, text="So.") for title in ("Own", "By tag", "Global"))
    own.cards.add(skiff)
    for ruling in (own, by_tag):
        ruling.tags.add(tags_named(["cheap"])["cheap"])

    assert list(client.get(skiff.get_absolute_url()).context["rulings"]) == [own, by_tag]
    assert "Global" in client.get(reverse("catalog:rulings")).text


def test_a_cards_page_points_at_the_first_word_not_understood(client):
    skiff = card("Ember Skiff", text="Slow\nWhen you deploy this ship, juggle a card")

    page = client.get(skiff.get_absolute_url()).text

    assert "How Shipyard plays this" in page
    assert "this ship, <mark>juggle</mark> a card" in page


def test_markup_in_a_card_or_a_query_stays_text(client):
    attack = "<script>x</script>"
    skiff = card(attack, release(attack), text=attack, tags=(attack,))
    urls = [skiff.get_absolute_url(), skiff.release.get_absolute_url(), f"/cards/?view=table&q={attack}"]

    for url in [*urls, f"/cards/?q=f:{attack}", "/cards/releases/"]:
        page = client.get(url).text
        assert "&lt;script&gt;" in page
        assert "<script>" not in page


def test_an_editor_sets_an_engine_text_and_nobody_else_does(owner, designer):
    url = reverse("catalog:engine_text", args=[card("Ember Skiff", text="Is sluggish").slug])

    assert designer.post(url, {"engine_text": "Slow"}).status_code == 403
    assert '<li class="good">Slow</li>' in owner.post(f"{url}?preview", {"engine_text": "Slow"}).text
    assert not search(None, {"q": "is:simulated"}).count

    owner.post(url, {"engine_text": "Slow"})

    assert Card.objects.get().revision.text == "Is sluggish"
    assert search(None, {"q": "is:simulated"}).count == 1


def test_a_card_page_says_how_the_card_is_played(client):
    page = client.get(
        card("Ember Skiff", text="Once this ship blows up, heal your base by 2").get_absolute_url()
    )

    assert "When this ship is destroyed, your base regains 2 durability" in page.text


def test_one_click_makes_a_suggested_wording_the_engine_text(owner):
    skiff = card("Ember Skiff", text="Slow\nWhen this ship attacks, bamboozle an enemy structure")
    wording = "Slow\nWhen this ship attacks, destroy an enemy structure"
    assert f'value="{wording}"' in owner.get(skiff.get_absolute_url()).text

    owner.post(reverse("catalog:engine_text", args=[skiff.slug]), {"engine_text": "", "wording": wording})

    revision = Card.objects.get().revision
    assert (revision.engine_text, revision.unsimulated) == (wording, ())


def test_a_status_exists_once_a_card_of_the_catalog_gives_it():
    asker = card("Ember Skiff", text="When this ship attacks, destroy a gilded ship")
    assert not search(None, {"q": "is:simulated"}).count

    card("Gilder", text="Your ships are gilded")

    assert not asker.revision.unsimulated
    assert search(None, {"q": "is:simulated"}).count == 2


def test_a_custom_card_is_seen_by_whoever_has_its_link_and_listed_for_nobody_else(client, user):
    secret = card("Secret Weapon", own_release(user))

    assert "Custom" in client.get(secret.get_absolute_url()).text
    assert client.get("/cards/secret-weapon/").status_code == 404
    assert "Homebrew" not in client.get(reverse("catalog:releases")).text
    assert secret.release.slug not in client.get(secret.get_absolute_url()).text


@pytest.mark.parametrize(
    ("language", "says"),
    [
        ("en", "<b>Plating 2</b>: Takes 2 less from every loss."),
        ("fr", "<b>Blindage 2</b>\xa0: Chaque perte"),
    ],
)
def test_a_keyword_explains_itself_on_the_card_s_page_and_with_its_face(client, language, says):
    seer = card("Seer", text="Plating 2\nWhen this ship attacks, predict\n<i>Slow and steady.</i>")
    client.cookies["card_language"] = language

    own_page, gallery = client.get(seer.get_absolute_url()).text, client.get("/cards/").text

    assert says in re.sub("<template>.*?</template>", "", own_page)
    assert re.search('<template><div class="keyword-help">(.*?)</div>', gallery)[1].count("<p>") == 2
