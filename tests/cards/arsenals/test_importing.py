import pytest
from django.core.files.uploadedfile import SimpleUploadedFile

from cards.arsenals.models import Arsenal
from tests.cards.arsenals.fleet import held

URL = "/arsenals/import/"
MISSPELT = "Convoy\n\n1 Ember Skiff\nSide\n12 Irn Mule"


def test_a_preview_saves_nothing(client, skiff, mule):
    page = client.post(URL, {"text": MISSPELT})

    assert "1 unread" in page.text
    assert not Arsenal.objects.exists()


def test_an_unread_line_is_left_out_only_when_the_user_agrees(client, skiff, mule):
    refused = client.post(URL, {"text": MISSPELT, "save": ""})
    assert "12 Irn Mule</textarea>" in refused.text
    assert not Arsenal.objects.exists()

    client.post(URL, {"text": MISSPELT, "save": "", "leave_out": "on"})
    assert held(Arsenal.objects.get(name="Convoy")) == {"Ember Skiff": (1, 0)}


def test_a_suggestion_that_is_taken_keeps_its_count_and_section(client, skiff, mule):
    (row,) = client.post(URL, {"text": MISSPELT}).context["read"].unread
    (key,) = row.offers

    assert client.post(URL, {"text": MISSPELT.replace("Irn", "Ion"), "line-5": key}).context["read"].unread
    client.post(URL, {"text": MISSPELT, "line-5": key, "save": ""})
    assert held(Arsenal.objects.get()) == {"Ember Skiff": (1, 0), "Iron Mule": (0, 12)}


@pytest.mark.parametrize(("replace", "skiffs"), [("false", 3), ("true", 1)])
def test_a_list_is_added_to_an_arsenal_or_replaces_it(player, fleet, replace, skiffs):
    player.post(f"{fleet.get_absolute_url()}import/", {"text": "Ember Skiff", "replace": replace, "save": ""})

    assert held(fleet) == {"Ember Skiff": (skiffs, 0)}


def test_a_pool_takes_the_reserves_with_the_rest(client, skiff):
    client.post(URL, {"text": "2 Ember Skiff\nSB: 1 Ember Skiff", "kind": "pool", "save": ""})

    assert held(Arsenal.objects.get(kind="pool")) == {"Ember Skiff": (3, 0)}


@pytest.mark.parametrize("shape", ["text", "csv", "json"])
def test_a_download_uploads_back(player, fleet, shape):
    download = player.get(f"{fleet.get_absolute_url()}export/{shape}/")

    player.post(URL, {"file": SimpleUploadedFile("list", download.content), "save": ""})

    assert held(Arsenal.objects.exclude(pk=fleet.pk).get()) == held(fleet)


def test_an_upload_over_the_limit_is_refused_and_the_typed_text_is_kept(client, db):
    page = client.post(URL, {"text": "2 Typed", "file": SimpleUploadedFile("big", b"1 Skiff\n" * 140_000)})

    assert "limited to 1 MB" in page.text
    assert "2 Typed</textarea>" in page.text
