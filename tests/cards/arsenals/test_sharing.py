import json
from zipfile import ZipFile

import pytest

from cards.arsenals.contents import Line
from cards.arsenals.details import change_details
from cards.arsenals.lists.reading import read_list
from cards.arsenals.models import Arsenal, Kind
from cards.arsenals.storing import create_list
from cards.arsenals.urls import urlpatterns
from fi_site.accounts import lifecycle
from tests.cards.arsenals.fleet import counts, held

ROUTES = [str(route.pattern) for route in urlpatterns if "<slug:slug>" in str(route.pattern)]
WRITING = ["edit/", "quick-add/", "undo/", "details/", "notes/", "delete/", "restore/", "import/"]


def test_a_private_list_is_absent_for_everybody_else_on_every_route(fleet, client, sign_in):
    for visitor in (client, sign_in("other")):
        for route in ROUTES:
            url = "/arsenals/" + route.replace("<slug:slug>", fleet.slug).replace("<slug:shape>", "text")
            assert {visitor.get(url).status_code, visitor.post(url).status_code} - {405} == {404}, url


def test_a_shared_list_can_be_read_and_copied_but_not_changed(fleet, sign_in):
    change_details(fleet, visibility="link", notes="Go wide.")
    other = sign_in("other")

    assert {other.post(fleet.get_absolute_url() + page).status_code for page in WRITING} == {403}
    other.post(f"{fleet.get_absolute_url()}copy/")
    copy = other.user.arsenals.get()
    assert (held(copy), copy.notes, copy.visibility) == (held(fleet), "Go wide.", "private")


@pytest.mark.parametrize(("visibility", "listed"), [("private", False), ("link", False), ("public", True)])
def test_only_public_lists_are_found_by_others(client, fleet, skiff, visibility, listed):
    change_details(fleet, visibility=visibility)

    for url in ("", "?q=FLEET", "?q=braise", "?faction=terran&scope=players", f"holding/{skiff.uuid}/"):
        assert (fleet.slug in client.get(f"/arsenals/{url}").text) is listed
    for url in ("?q=mule", "?faction=pirate", "?kind=pool", "?scope=starter", "?scope=mine"):
        assert fleet.slug not in client.get(f"/arsenals/{url}").text


def test_a_shared_link_has_a_preview(client, fleet):
    change_details(fleet, visibility="link")

    page = client.get(fleet.get_absolute_url()).text

    assert '<meta property="og:title" content="Fleet">' in page
    assert f'<meta property="og:image" content="http://testserver/print/arsenals/{fleet.slug}.png">' in page


def test_sharing_a_drafted_arsenal_does_not_share_its_picks(player, sign_in, skiff, mule):
    picks = create_list(player.user, "Picks", [Line(skiff, 1), Line(mule, 1)], kind=Kind.PICKS)
    arsenal = create_list(player.user, "Drafted", [Line(skiff, 1)], limited_by=picks)
    change_details(arsenal, visibility="link")
    other = sign_in("other")

    seen = other.get(arsenal.get_absolute_url()).text
    other.post(f"{arsenal.get_absolute_url()}copy/")

    assert picks.slug not in seen
    assert "Iron Mule" not in seen
    assert other.user.arsenals.get().limited_by is None


def test_a_guest_who_signs_in_keeps_their_lists(fleet, sign_in):
    account = sign_in("account").user

    lifecycle.merge(fleet.owner, account)

    assert account.arsenals.get() == fleet


def test_the_owner_takes_down_or_deletes_a_shared_list_but_sees_no_private_one(owner, fleet):
    lists = "/admin/arsenals/arsenal/"
    assert "Fleet" not in owner.get(lists).text

    change_details(fleet, visibility="public")
    owner.post(f"{lists}{fleet.pk}/change/", {"visibility": "link"})
    assert Arsenal.objects.get().visibility == "link"

    owner.post(f"{lists}{fleet.pk}/delete/", {"post": "yes"})
    assert not Arsenal.objects.exists()


def test_deleting_a_user_deletes_their_lists_but_not_others_copies(fleet, sign_in):
    change_details(fleet, visibility="public")
    sign_in("other").post(f"{fleet.get_absolute_url()}copy/")

    lifecycle.delete(fleet.owner)

    assert held(Arsenal.objects.get()) == {"Ember Skiff": (2, 0)}


def test_a_users_download_holds_their_lists_and_history(fleet):
    archive = ZipFile(lifecycle.export(fleet.owner))
    stem = f"arsenals/fleet-{fleet.slug[:8]}"

    assert counts(read_list(archive.read(f"{stem}.json").decode()).contents) == held(fleet)
    (version,) = json.loads(archive.read(f"{stem}.history.json"))
    assert version["changes"] == [{"name": "Ember Skiff", "main": 2, "reserves": 0}]
