import json
from io import StringIO

import pytest
from django.core.management import call_command

from cards.arsenals.models import Arsenal, HouseRules
from cards.catalog.models import Card, Rating
from cards.catalog.saving import revise
from cards.catalog.search import search
from cards.playtests import rating
from fi_site.jobs.models import Job

pytestmark = pytest.mark.usefixtures("starter")


def command(*arguments):
    call_command(*arguments, "--json", "--workers", "1", stdout=(out := StringIO()))
    return json.loads(out.getvalue())


def card(name):
    return Card.objects.with_faces().get(revision__name=name)


def panel(client, name):
    return client.get(f"/playtests/ratings/{card(name).uuid}/").text


def test_every_starter_card_is_rated_at_the_first_start_and_says_by_whom(client):
    assert Rating.objects.count() == Card.objects.count()
    assert "between bots" in panel(client, "Cinder Dart")
    assert "Stale" not in panel(client, "Cinder Dart") + client.get("/playtests/ratings/").text


def test_ratings_go_stale_when_a_card_or_the_house_rules_change(client):
    HouseRules.objects.create(values={"base_durability": 20})
    assert "house rules have changed" in panel(client, "Cinder Dart")

    HouseRules.objects.all().delete()
    revise(card("Cinder Dart"), weapons=9)
    assert "This card has changed" in panel(client, "Cinder Dart")
    assert "Some cards have changed" in panel(client, "Kerosene Mule")


def test_an_unsimulated_card_has_no_rating(client):
    revise(card("Cinder Dart"), text="Sing a shanty")

    assert not panel(client, "Cinder Dart").strip()
    assert "Cinder Dart" not in {row["name"] for row in command("rate_cards", "--games", "40")["cards"]}


def test_the_search_sorts_and_filters_by_rating():
    best = Rating.objects.order_by("-value").first()
    found = search(None, {"q": "rating>1.5", "sort": "rating"})

    assert found.page[0] == best.card
    assert found.count == Rating.objects.filter(value__gt=0.015).count()
    assert search(None, {"q": "rating<-1"}).count == Rating.objects.filter(value__lt=-0.01).count() > 0


def test_a_job_rates_a_pool_as_the_command_does(run_jobs):
    job = rating.start(Arsenal.objects.get(slug="starter-200"), None, games=60)
    run_jobs()
    printed = command("rate_cards", "--pool", "starter-200", "--games", "60")

    assert Job.objects.get(pk=job.pk).is_done
    stored = Rating.objects.filter(scope="starter-200").values_list("revision__name", "value")
    assert dict(stored) == pytest.approx({row["name"]: row["value"] for row in printed["cards"]})


def test_an_import_has_the_cards_rated_again(settings, tmp_path):
    settings.RATE_AFTER_IMPORT = True
    table = tmp_path / "cards.csv"
    table.write_text(
        "name,type,faction,rarity,cost,income,weapons,durability,text\nSkiff,Ship,Terran,Standard,,T,2,6,\n"
    )

    call_command("import_cards", str(table), stdout=StringIO())

    assert rating.running("").count() == 1


def test_only_the_sites_owner_can_have_the_catalog_rated_again(sign_in, owner):
    assert sign_in().post("/playtests/ratings/").status_code == 403
    assert "Cancel" in owner.post("/playtests/ratings/", follow=True).text


@pytest.mark.parametrize("games", ["0", "200"])
def test_build_keeps_to_its_factions_and_to_the_cards_asked_for(games):
    main = command("build", "--around", "aurora lancer", "--faction", "Invaders", "--games", games)["main"]

    assert sum(main.values()) == 30
    assert main["Aurora Lancer"] >= 1
    assert {card(name).revision.faction for name in main} <= {"invader", "neutral"}
