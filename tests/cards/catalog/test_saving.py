from uuid import uuid4

import pytest
from django.db import connection
from django.test.utils import CaptureQueriesContext

from cards.arsenals.contents import Line
from cards.arsenals.storing import create_list
from cards.catalog.data import InvalidCard
from cards.catalog.models import Card, Release, Revision
from cards.catalog.retiring import remove_release, retire_or_delete
from cards.catalog.saving import revise, save_cards
from fi_site.errors import Refused
from tests.cards.catalog.making import card, data, own_release, release

pytestmark = pytest.mark.django_db


def test_saving_the_same_card_again_changes_nothing():
    first = card("Ember Skiff", tags=("Cheap",))

    saved = save_cards([(release(), data("Ember Skiff", tags=("cheap",)))])

    assert (saved.added, saved.updated, saved.cards) == ([], {}, [first])
    assert Revision.objects.count() == 1


def test_an_edit_makes_a_revision_and_leaves_the_old_one_as_it_was():
    old = card("Ember Skiff", weapons=2).revision

    saved = save_cards([(release(), data("Ember Skiff", weapons=3))])

    old.refresh_from_db()
    assert (saved.added, list(saved.updated.values())) == ([], [["weapons"]])
    assert (old.weapons, Card.objects.get().revision.weapons) == (2, 3)
    connection.check_constraints()


def test_a_revision_refuses_to_change():
    with pytest.raises(TypeError):
        card("Ember Skiff").revision.save()


def test_a_renamed_card_keeps_its_uuid_and_its_address():
    before = card("Ember Skiff")

    after = revise(Card.objects.get(), name="Ash Skiff")

    assert (after.uuid, after.slug) == (before.uuid, "ember-skiff")
    assert Card.objects.get().name_key == "ash skiff"


def test_namesakes_and_names_of_pages_get_addresses_of_their_own():
    slugs = [
        card(name, release(group)).slug for name, group in [("Echo", "A"), ("Écho", "B"), ("Releases", "A")]
    ]

    assert slugs == ["echo", "echo-2", "releases-2"]


def test_an_engine_text_survives_an_import_until_the_printed_text_changes():
    revise(card("Ember Skiff", text="Is sluggish"), engine_text="Slow")

    assert card("Ember Skiff", text="Is sluggish", weapons=5).to_engine().text == "Slow"
    assert card("Ember Skiff", text="Plating 1").to_engine().text == "Plating 1"


def test_tags_are_replaced_when_given_and_kept_when_not():
    card("Ember Skiff", tags=("Cheap", "Fast"))

    assert save_cards([(release(), data("Ember Skiff", tags=("fast", "Bold", " ")))]).updated
    assert [tag.name for tag in card("Ember Skiff").tags.all()] == ["Bold", "Fast"]


def test_a_card_given_twice_saves_nothing():
    with pytest.raises(InvalidCard, match="twice"):
        save_cards([(release(), data(name)) for name in ("Other", "Echo", "écho")])

    assert not Card.objects.exists()


def test_a_uuid_cannot_pull_a_card_into_a_custom_release(user):
    public = card("Ember Skiff")

    with pytest.raises(InvalidCard, match="another release"):
        card("Mine now", own_release(user), uuid=public.uuid)


@pytest.mark.parametrize(
    ("content", "message"),
    [({"text": "x" * 2001}, "2,000"), ({"weapons": -1}, "0 to 999"), ({"name_fr": "a\0"}, "not text")],
)
def test_content_past_a_limit_is_refused(content, message):
    with pytest.raises(InvalidCard, match=message):
        data("Ember Skiff", **content)


def test_many_cards_are_saved_in_few_queries():
    wave = release()
    entries = [(wave, data(f"Drone {n}", uuid=uuid4(), tags=("Drone",))) for n in range(300)]

    with CaptureQueriesContext(connection) as queries:
        assert len(save_cards(entries).added) == 300

    assert len(queries) < 30


def test_a_card_in_use_is_retired_and_an_unused_one_deleted(user):
    used, unused = card("Used"), card("Unused")
    create_list(user, "Mine", [Line(used, 2)])

    assert retire_or_delete([used, unused]) == (1, 1)
    assert list(Card.objects.values_list("name_key", "retired")) == [("used", True)]
    connection.check_constraints()


def test_an_edit_leaves_a_card_retired_but_an_import_brings_it_back():
    card("Ember Skiff")
    Card.objects.update(retired=True)

    revise(Card.objects.get(), weapons=9)
    assert Card.objects.get().retired
    card("Ember Skiff")
    assert not Card.objects.get().retired


def test_a_release_goes_with_its_last_card(user):
    kept, gone = release("Kept"), release("Gone")
    create_list(user, "Mine", [Line(card("Used", kept), 1)])
    card("Unused", gone)

    remove_release(kept)
    remove_release(gone)

    assert list(Release.objects.all()) == [kept]


def test_a_user_s_own_cards_are_limited_across_releases_but_can_still_be_edited(sign_in, monkeypatch):
    monkeypatch.setattr("cards.catalog.saving.OWN_CARDS_LIMIT", 2)
    user = sign_in().user
    first, _ = (card(name, own_release(user, name)) for name in ("One", "Two"))

    with pytest.raises(Refused, match="2 cards of your own"):
        card("Three", own_release(user))

    assert revise(first, weapons=5).revision.weapons == 5
