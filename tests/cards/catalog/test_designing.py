import json
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import reverse
from PIL import Image

from cards.arsenals.contents import Line
from cards.arsenals.storing import create_list
from cards.catalog.models import Card, Release, Revision
from fi_site.accounts import lifecycle
from tests.cards.catalog.making import card, data, own_release

pytestmark = pytest.mark.django_db

SKIFF = {"name": "Ember Skiff", "type": "ship", "faction": "terran", "rarity": "standard", "durability": "6"}


def picture():
    file = BytesIO()
    Image.new("RGB", (30, 20), "red").save(file, "PNG")
    return SimpleUploadedFile("art.png", file.getvalue())


@pytest.fixture
def homebrew(user):
    return own_release(user)


@pytest.fixture
def new_card(homebrew):
    return reverse("catalog:new_card", args=[homebrew.slug])


def url_for(name, own):
    return reverse(f"catalog:{name}", args=[own.release.slug, own.slug])


def test_starting_a_release_makes_a_visitor_a_guest(client):
    response = client.post(reverse("catalog:releases"), {"name": "Homebrew"}, follow=True)

    assert Release.objects.get().owner.is_guest
    assert "Design a card" in response.text
    assert "already have" in client.post(reverse("catalog:releases"), {"name": "homebrew"}).text


def test_a_designed_card_s_uuid_cannot_be_worked_out_from_its_name(designer, homebrew, new_card):
    designer.post(new_card, SKIFF)

    assert Card.objects.get().uuid != data("Ember Skiff").uuid_in(homebrew)


def test_a_designed_card_is_saved_as_people_type_it(designer, new_card):
    designer.post(new_card, SKIFF | {"cost": "t, t [x]", "text": "Slow\r\nPlating 1", "art": picture()})

    revision = Card.objects.get().revision
    assert (revision.cost, revision.text) == ("TTX", "Slow\nPlating 1")
    assert default_storage.exists(revision.art.name)


def test_edits_in_two_tabs_add_up_and_a_field_that_both_changed_is_asked_about(designer, new_card):
    designer.post(new_card, SKIFF)
    own = Card.objects.get()
    edit, opened = url_for("edit_card", own), SKIFF | {"opened_at": own.revision_id}
    assert f'name="opened_at" value="{own.revision_id}"' in designer.get(edit).text

    designer.post(edit, opened | {"weapons": "4"})
    designer.post(edit, opened | {"text": "Slow"})
    asked = designer.post(edit, opened | {"weapons": "5"})

    revision = Card.objects.get().revision
    assert (revision.weapons, revision.text) == (4, "Slow")
    assert "changed elsewhere, to “4”" in asked.text
    designer.post(edit, asked.context["form"].data.dict())
    revision = Card.objects.get().revision
    assert (revision.weapons, revision.text) == (5, "Slow")


def test_an_engine_text_goes_with_the_text_that_it_reworded(designer, new_card):
    reworded = SKIFF | {"text": "Sluggish", "engine_text": "Slow"}
    designer.post(new_card, reworded)
    edit = url_for("edit_card", Card.objects.get())

    designer.post(edit, reworded | {"weapons": "1"})
    designer.post(edit, reworded | {"text": "Armoured", "engine_text": "Plating 1"})
    designer.post(edit, reworded | {"text": "Yodel", "engine_text": "Plating 1"})

    assert [each.engine_text for each in Revision.objects.order_by("pk")] == ["Slow", "Slow", "Plating 1", ""]
    assert Card.objects.get().revision.unsimulated


def test_an_edit_keeps_the_art_until_it_is_removed(designer, new_card):
    designer.post(new_card, SKIFF | {"art": picture()})
    edit = url_for("edit_card", Card.objects.get())
    assert "Remove the uploaded art" in designer.get(edit).text

    designer.post(edit, SKIFF | {"type": "action", "weapons": "4"})
    designer.post(edit, SKIFF | {"remove_art": "on"})

    history = [(each.weapons, each.durability, bool(each.art)) for each in Revision.objects.order_by("pk")]
    assert history == [(0, 6, True), (0, 0, True), (0, 6, False)]


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"cost": "3"}, "one letter for each resource"),
        ({"durability": ""}, "at least 1"),
        ({"text": "x" * 2001}, "2000 characters"),
        ({"name": "écho"}, "already has a card"),
        ({"name": "\u200b"}, "no name"),
        ({"art": SimpleUploadedFile("art.png", b"not a picture")}, "damaged"),
    ],
)
def test_a_wrong_card_is_explained_and_not_saved(designer, homebrew, new_card, fields, message):
    card("Echo", homebrew)

    page = designer.post(new_card, SKIFF | {"name_fr": "Kept"} | fields).text

    assert message in page
    assert "Kept" in page
    assert Card.objects.count() == 1


def test_the_preview_shows_a_half_written_card_and_saves_nothing(designer, new_card):
    fields = {"type": "ship", "cost": "?", "text": "Slow\nJuggle"}

    page = designer.post(f"{new_card}?preview", fields, headers={"HX-Request": "true"}).text

    assert "Unnamed card" in page
    assert "<mark>Juggle</mark>" in page
    assert not Revision.objects.exists()


def test_a_new_card_may_take_the_name_that_another_gave_up(designer, new_card):
    designer.post(new_card, SKIFF)
    designer.post(url_for("edit_card", Card.objects.get()), SKIFF | {"name": "Ash Skiff"})
    designer.post(new_card, SKIFF)

    assert sorted(each.name for each in Card.objects.all()) == ["Ash Skiff", "Ember Skiff"]


def test_only_its_owner_changes_a_release(sign_in, homebrew, new_card):
    own, stranger = card("Echo", homebrew), sign_in("stranger")
    urls = [
        new_card,
        *(url_for(name, own) for name in ("edit_card", "delete_card", "restore_card")),
        *(reverse(f"catalog:{name}", args=[homebrew.slug]) for name in ("rename_release", "delete_release")),
    ]

    assert {stranger.post(url, SKIFF).status_code for url in urls} == {404}


def test_deleting_a_card_in_use_retires_it_and_it_can_come_back(designer, user, homebrew):
    own = card("Echo", homebrew)
    create_list(user, "Mine", [Line(own, 2)])

    assert "Retired, but still in use" in designer.post(url_for("delete_card", own), follow=True).text
    designer.post(url_for("restore_card", own))

    assert not Card.objects.get().retired


def test_a_release_is_renamed_and_deleted(designer, homebrew):
    designer.post(reverse("catalog:rename_release", args=[homebrew.slug]), {"name": "Better"})
    assert "Better" in designer.get(homebrew.get_absolute_url()).text

    designer.post(reverse("catalog:delete_release", args=[homebrew.slug]))
    assert not Release.objects.exists()


def test_a_guests_release_joins_the_account_under_a_name_of_its_own(sign_in, user, homebrew):
    guest = sign_in("guest", is_guest=True).user
    own_release(guest)

    lifecycle.merge(guest, user)

    assert [release.name for release in user.releases.all()] == ["Homebrew", "Homebrew (2)"]


def test_a_user_downloads_their_cards_and_art(designer, user, new_card):
    designer.post(new_card, SKIFF | {"art": picture()})

    archive = ZipFile(lifecycle.export(user))

    [described] = json.loads(archive.read("cards.json"))
    assert described["name"] == "Ember Skiff"
    assert Image.open(archive.open(described["art"])).size == (30, 20)


def test_a_deleted_user_leaves_only_the_cards_that_others_use(
    designer, user, sign_in, homebrew, new_card, django_capture_on_commit_callbacks
):
    designer.post(new_card, SKIFF | {"art": picture()})
    private = Card.objects.get()
    create_list(user, "Mine", [Line(private, 1)])
    create_list(sign_in("friend").user, "Theirs", [Line(card("Shared", homebrew), 1)])

    with django_capture_on_commit_callbacks(execute=True):
        art = private.revision.art.name
        lifecycle.delete(user)

    [left] = Card.objects.all()
    assert (left.name, left.retired, left.release.name) == ("Shared", True, "Custom cards")
    assert not default_storage.exists(art)
