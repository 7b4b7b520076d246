import pytest
from django.urls import reverse

from cards.arsenals.contents import Line
from cards.arsenals.storing import create_list
from cards.catalog.models import Card, Revision, Tag
from cards.catalog.saving import revise, tags_named
from tests.cards.catalog.making import card, release

pytestmark = pytest.mark.django_db

SKIFF = {"name": "Ember Skiff", "type": "ship", "faction": "terran", "rarity": "standard", "durability": "6"}
NO_REVISIONS = {"revisions-TOTAL_FORMS": 0, "revisions-INITIAL_FORMS": 0}


@pytest.mark.parametrize("model", ["card", "release", "tag", "ruling", "rulescard"])
def test_every_list_and_form_opens(owner, model):
    card("Ember Skiff")

    for page in ("changelist", "add"):
        assert owner.get(reverse(f"admin:catalog_{model}_{page}")).status_code == 200


def test_a_card_is_added_with_its_tags(owner):
    fields = SKIFF | NO_REVISIONS | {"release": release().pk, "tags": [tags_named(["Cheap"])["Cheap"].pk]}

    owner.post(reverse("admin:catalog_card_add"), fields)

    assert Card.objects.get(tags__name="Cheap").revision.durability == 6
    assert "once had" in owner.post(reverse("admin:catalog_card_add"), fields).text


def test_an_edit_makes_a_revision(owner):
    url = reverse("admin:catalog_card_change", args=[card("Old Name").pk])
    assert 'value="Old Name"' in owner.get(url).text

    owner.post(url, SKIFF | NO_REVISIONS | {"retired": "on"})

    assert [revision.name for revision in Revision.objects.order_by("pk")] == ["Old Name", "Ember Skiff"]
    assert Card.objects.get(retired=True).name == "Ember Skiff"
    assert "Ember Skiff" in owner.get(reverse("admin:catalog_card_changelist"), {"q": "ÉMBER"}).text


def test_a_form_that_was_left_open_reverts_nothing(owner):
    skiff = card("Ember Skiff")
    url = reverse("admin:catalog_card_change", args=[skiff.pk])
    page = owner.get(url)
    assert 'name="initial-retired"' in page.text
    opened = {key: value for key, value in page.context["adminform"].form.initial.items() if value}
    revise(skiff, text="Slow", tags=("Cheap",))
    Card.objects.update(retired=True)

    owner.post(url, opened | NO_REVISIONS | {"initial-retired": "False", "name": "Ash Skiff"})

    stored = Card.objects.get(retired=True, tags__name="Cheap")
    assert (stored.name, stored.revision.text) == ("Ash Skiff", "Slow")


def test_an_edit_can_bring_a_retired_card_back(owner):
    url = reverse("admin:catalog_card_change", args=[card("Ember Skiff").pk])
    Card.objects.update(retired=True)

    owner.post(url, SKIFF | NO_REVISIONS)

    assert not Card.objects.get().retired


def test_deleting_retires_the_cards_in_use(owner):
    used, unused = card("Used"), card("Unused")
    create_list(owner.user, "Mine", [Line(used, 1)])
    selection = {"action": "delete_selected", "post": "yes", "_selected_action": [used.pk, unused.pk]}

    owner.post(reverse("admin:catalog_card_changelist"), selection)
    owner.post(reverse("admin:catalog_release_delete", args=[used.release.pk]), {"post": "yes"})

    assert list(Card.objects.values_list("name_key", "retired")) == [("used", True)]


def test_a_tag_cannot_be_added_twice(owner):
    for name in ("Élan", "elan"):
        owner.post(reverse("admin:catalog_tag_add"), {"name": name})

    assert [tag.key for tag in Tag.objects.all()] == ["elan"]
