"""What somebody edited is not lost to a later load or import, and what is outdated goes."""

import shutil

import pytest

from cards.arsenals.contents import Line, contents_of
from cards.arsenals.editing import apply_delta
from cards.arsenals.models import Arsenal
from cards.catalog.data import CardData
from cards.catalog.models import Card, Release, RulesCard
from cards.catalog.saving import revise, save_cards
from cards.exchange.exporting import release_table
from cards.exchange.importing import import_delivery
from cards.exchange.seeding import STARTER_FOLDER, load_starter_set
from tests.cards.exchange.helpers import SLOOP, card_named, import_from, import_table, read

pytestmark = pytest.mark.django_db


def test_a_new_edition_of_the_starter_set_changes_only_what_the_owner_left_alone(tmp_path):
    load_starter_set()
    dart = revise(card_named("Cinder Dart"), name="Ash Dart", weapons=7, tags=("Mine",))
    Card.objects.filter(pk=card_named("Short Fuse").pk).update(retired=True)
    save_cards([(dart.release, CardData(name="Homemade", type="action"))])
    edited = Arsenal.objects.get(slug="starter-200")
    apply_delta(edited, [Line(dart, 5)], "Edited")
    Arsenal.objects.filter(slug="starter-pirate").delete()
    folder = shutil.copytree(STARTER_FOLDER, tmp_path / "starter")
    cards = (folder / "cards.csv").read_text("utf-8")
    (folder / "cards.csv").write_text(
        cards.replace("Cinder Dart,Ship,Terran,Standard,,T,3,5", "Cinder Dart,Ship,Terran,Standard,,T,4,6"),
        "utf-8",
    )
    for slug in ("starter-200", "starter-400"):
        with (folder / f"{slug}.txt").open("a", encoding="utf-8") as file:
            file.write("1 Cinder Dart\n")

    load_starter_set(folder)

    dart = card_named("Ash Dart")
    assert (dart.revision.weapons, dart.revision.durability, dart.tags.get().name) == (7, 6, "Mine")
    assert (Card.objects.count(), Card.objects.get(retired=True).name) == (151, "Short Fuse")
    assert [Arsenal.objects.get(slug=slug).size for slug in ("starter-200", "starter-400")] == [205, 401]
    assert dart in contents_of(Arsenal.objects.get(slug="starter-400")).cards
    assert not Arsenal.objects.filter(slug="starter-pirate").exists()


def test_an_exported_table_whose_text_is_edited_loses_its_engine_text_however_often_it_is_imported():
    revise(import_table(SLOOP).cards[0], engine_text="Slow")
    table = release_table(Release.objects.get())
    assert import_delivery(read(table)).unchanged == 1

    for _ in range(2):
        outcome = import_delivery(read(table.replace(b"Bombard 1", b"Yodel")))
        assert card_named("Ember Sloop").revision.engine_text == ""
        assert "written for an earlier text" in outcome.warnings[0]

    import_delivery(read(table.replace(b"Bombard 1", b"Yodel").replace(b"Slow", b"Plating 1")))
    assert card_named("Ember Sloop").revision.engine_text == "Plating 1"


def test_rules_cards_that_the_site_has_deleted_go_and_the_owner_s_own_stay(small_official):
    own = RulesCard.objects.create(kind="rules", name="Club rules")
    import_from(small_official.url)
    before = set(RulesCard.objects.values_list("uuid", flat=True))
    gone = small_official.documents["rules"]["cards"].pop()["uuid"]

    import_from(small_official.url)

    assert {str(uuid) for uuid in before - set(RulesCard.objects.values_list("uuid", flat=True))} == {gone}
    assert own.uuid in before


def test_an_official_arsenal_keeps_its_french_name(client):
    [sloop] = import_table(SLOOP).cards
    cards = [{"uuid": str(sloop.uuid), "amount": {"main": 2}}]
    names = {"en": "Dawn Patrol", "fr": "Patrouille de l’aube"}
    import_delivery(read({"arsenal": {"uuid": str(sloop.uuid), "name": names, "cards": cards}}))
    client.cookies["card_language"] = "fr"

    assert client.get("/api/arsenals", {"name": "l'aube"}).json()["arsenals"][0]["name"] == names
    assert names["fr"] in client.get(Arsenal.objects.get().get_absolute_url()).text
