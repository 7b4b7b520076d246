import html
import re
from collections import Counter

import pytest

from cards.arsenals.contents import contents_of
from cards.arsenals.models import Arsenal
from cards.catalog.models import Card, Release
from engine.draft.pools import generate_pool
from tests.cards.catalog.making import card, own_release

pytestmark = pytest.mark.usefixtures("starter")


@pytest.fixture
def pool(client):
    return client.post("/arsenals/new/", {"kind": "pool"}).url.partition("#")[0]


def stored(path):
    return Arsenal.objects.get(slug=path.split("/")[2])


@pytest.mark.parametrize("size", [100, 200, 500])
def test_a_generated_pool_has_its_size_even_factions_and_enough_free_income(size):
    cards = [card.to_engine() for card in Card.objects.with_faces()]

    pool = generate_pool(cards, size)

    factions = Counter(card.faction for card in pool.elements())
    assert pool.total() == size
    assert max(factions.values()) - min(factions.values()) <= size / 12
    assert 0.25 <= sum(card.is_opener for card in pool.elements()) / size <= 0.4
    assert pool == generate_pool(cards[::-1], size)


def test_a_pool_is_filled_from_a_release_in_one_action(client, pool):
    client.post(f"/studio/{stored(pool).slug}/fill/", {"release": Release.objects.get().slug, "seats": 6})
    assert stored(pool).size == 300

    client.post(f"{pool}undo/")

    assert stored(pool).size == 0


def test_the_largest_release_is_offered_first_so_that_one_custom_card_does_not_fill_a_pool(client, pool):
    starter, own = Release.objects.get(), own_release(stored(pool).owner)
    card("Lone", own)

    menu = client.get(f"/studio/{stored(pool).slug}/workbench/").context["generator"].fields["release"]

    assert list(menu.queryset) == [starter, own]


def test_all_results_are_added_and_a_search_inside_takes_some_away(client, pool):
    client.post(f"{pool}add-all/", {"q": "terran ships", "copies": 1})
    client.post(f"{pool}add-all/", {"q": "is:free", "inside": "1", "copies": -1})

    ships = Card.objects.filter(revision__faction="terran", revision__type="ship")
    assert set(contents_of(stored(pool)).cards) == set(ships.exclude(revision__cost=""))


@pytest.mark.parametrize("by", ["cost", "type"])
def test_each_count_of_the_workbench_leads_to_just_those_cards(client, by):
    held = {line.card: line.main for line in contents_of(Arsenal.objects.get(slug="starter-400"))}
    page = client.get(f"/studio/starter-400/workbench/?by={by}").text
    counts = re.findall(r'href="([^"]*inside=1)#find"\s*>[^<\d]*(?:<span[^>]*>)?\s*(\d+)', page)

    for link, copies in counts[::5]:
        found = client.get(f"{html.unescape(link)}&part=results").context["results"].cards

        assert sum(held[card] for card in found) == int(copies), link
    assert len(counts) > 25
    assert "8 seats</strong>with 50 picks each, or 10 with 30" in page
    assert page.count('class="face"') == 10
