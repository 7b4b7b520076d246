import json
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.db import connection
from django.utils import timezone
from PIL import Image

from cards.arsenals.contents import Line
from cards.arsenals.editing import apply_delta
from cards.catalog.models import Origin, Visibility
from cards.proxies import collection, jobs, listing
from cards.proxies.documents import piles_of
from cards.proxies.forms import OrderForm
from cards.proxies.models import OwnedCard, PrintJob
from cards.proxies.orders import Item, Options, Order
from fi_site.accounts import lifecycle
from fi_site.jobs import queue
from fi_site.jobs.models import Job
from tests.cards.proxies.making import arsenal_of, card
from tests.cards.proxies.measuring import sheets_of

pytestmark = pytest.mark.django_db


@pytest.fixture
def player(sign_in):
    return sign_in()


@pytest.fixture
def arsenal(player):
    return arsenal_of(player.user)


def form(**fields):
    return OrderForm.data_for(Options()) | fields


def counts(client, **fields):
    response = client.post("/print/preview/", form(**fields))
    return {item.revision.name: item.copies for item in response.context["order"].items}


def order(client, **fields):
    return client.post("/print/start/", form(**fields)).url


def download(client, page):
    return client.get(f"{page}file").getvalue()


def test_a_visitor_gets_a_pdf_of_a_pasted_list_and_becomes_a_guest(client, run_jobs):
    card()

    page = order(client, list="10x ember skiff", paper="letter")
    assert client.get(f"{page}file").status_code == 404
    run_jobs()

    assert [len(sheet.cards) for sheet in sheets_of(download(client, page))] == [9, 1]
    assert PrintJob.objects.get().job.owner.is_guest
    assert client.get("/print/?q=").context["form"]["paper"].value() == "letter"


def test_each_source_offers_its_own_counts(player, arsenal):
    skiff = card()

    assert counts(player, arsenal=arsenal.slug) == {"Ember Skiff": 3, "Iron Duke": 1}
    assert counts(player, arsenal=arsenal.slug, amount="main") == {"Ember Skiff": 2, "Iron Duke": 1}
    assert counts(player, release=skiff.release.slug) == {"Ember Skiff": 1, "Iron Duke": 1}
    assert counts(player, release=skiff.release.slug, amount="most") == {"Ember Skiff": 2, "Iron Duke": 1}
    assert counts(player, q="r:pinnacle") == {"Iron Duke": 1}
    assert counts(player, card=skiff.uuid) == {"Ember Skiff": 1}


def test_a_typed_count_holds_until_the_way_of_counting_changes(player, arsenal):
    typed = {"arsenal": arsenal.slug, "basis": "listed-False", f"copies-0-{card().uuid.hex}": 17}

    assert player.post("/print/preview/", form(**typed, backs="long")).context["preview"].pages == 4
    assert counts(player, **typed)["Ember Skiff"] == 17
    assert counts(player, **typed, amount="main")["Ember Skiff"] == 2


@pytest.mark.parametrize(
    ("count", "message"), [("2000", "at most 2,000 cards"), ("-1", "whole number"), ("two", "whole number")]
)
def test_a_bad_count_is_refused_before_any_work(player, arsenal, count, message):
    response = player.post(
        "/print/start/", form(arsenal=arsenal.slug, **{f"copies-0-{card().uuid.hex}": count})
    )

    assert message in response.text
    assert not Job.objects.exists()


def test_a_list_with_an_unread_line_comes_back_with_the_reason_and_its_text(client):
    card()

    response = client.post("/print/", {"list": "2 Ember Skiff\n2 Embr Skif"})

    assert response.status_code == 400
    assert "Embr Skif" in response.context["refusal"]
    assert "2 Ember Skiff\n2 Embr Skif</textarea>" in response.text


def test_a_job_prints_the_cards_as_they_were_when_it_was_ordered(player, arsenal, run_jobs):
    page = order(player, arsenal=arsenal.slug)
    apply_delta(arsenal, [Line(card(text="Plating 9"), 5)])
    run_jobs()

    [sheet] = sheets_of(download(player, page))
    assert len(sheet.cards) == 4
    assert "Plating" not in sheet.letters


def test_once_marked_as_printed_only_missing_and_reworded_copies_are_offered(player, arsenal, run_jobs):
    page = order(player, arsenal=arsenal.slug, amount="main")
    run_jobs()
    player.post(f"{page}printed/")
    player.post(f"{page}printed/")
    missing = {"arsenal": arsenal.slug, "only_missing": "on"}
    assert counts(player, **missing) == {"Ember Skiff": 1, "Iron Duke": 0}

    skiff = card(text="<b>Slow</b>", text_fr="Lent", engine_text="Plating 1")
    player.post(f"/print/owned/{skiff.uuid}/", {"copies": 3})
    assert counts(player, **missing) == {"Ember Skiff": 0, "Iron Duke": 0}

    card(text="Plating 1")
    assert counts(player, **missing) == {"Ember Skiff": 3, "Iron Duke": 0}
    assert counts(player, changed="") == {"Ember Skiff": 3}

    player.post("/print/owned/add/", {"list": "1 Ember Skiff"})
    assert counts(player, **missing) == {"Ember Skiff": 2, "Iron Duke": 0}
    assert player.get("/print/owned/").context["changed"] == 0


def test_changing_the_options_of_a_job_counts_owned_copies_once(player):
    player.post(f"/print/owned/{card().uuid}/", {"copies": 2})

    for first in ({"only_missing": "on"}, {}):
        order(player, list="5 Ember Skiff", **first)
        token = Job.objects.latest("pk").token
        assert counts(player, job=token, only_missing="on") == {"Ember Skiff": 3}


@pytest.mark.parametrize(("amount", "has_reserves"), [("listed", True), ("main", False)])
def test_the_list_has_reserves_only_if_the_job_does(player, arsenal, amount, has_reserves):
    order(player, arsenal=arsenal.slug, amount=amount, extras=["list"])

    [pile] = piles_of(jobs.order_of(PrintJob.objects.get()))

    assert ("Reserves" in pile.faces[-1].html) is has_reserves


def test_a_tabletop_job_warns_unless_remote_players_can_reach_the_site(player, arsenal, run_jobs, settings):
    page = order(player, arsenal=arsenal.slug, output="tabletop")
    run_jobs()

    for address, warns in (
        ("http://192.168.1.9:8000", True),
        ("http://den.local", True),
        ("http://shipyard.example", False),
    ):
        settings.SITE_URL = address
        assert ("blank cards" in player.get(page).text) is warns


def test_one_job_takes_several_arsenals_or_one_twice_but_nobody_elses(player, arsenal, sign_in):
    single = player.get("/print/", {"arsenal": arsenal.slug}).context["order"].size

    page = player.get("/print/", {"arsenal": [arsenal.slug] * 2})
    player.post("/print/start/", form(arsenal=page.context["named"][1]))

    order = jobs.order_of(PrintJob.objects.get())
    assert (order.size, len(order.by_label())) == (2 * single, 2)
    assert page.context["preview"].sheets == -(-2 * single // 9)
    assert sign_in("other").get("/print/", {"arsenal": [arsenal.slug] * 2}).status_code == 404


def test_several_players_lists_are_labelled_and_share_the_owned_copies(player, run_jobs):
    skiff = card()
    print_job = jobs.print_lists(
        player.user, "Draft", {"Ada": {skiff.revision_id: 2}, "Bo": {skiff.revision_id: 3}}
    )
    run_jobs()
    collection.set_count(player.user, skiff, 3, "en")

    sheets = sheets_of(download(player, print_job.get_absolute_url()))
    again = player.post("/print/preview/", form(job=print_job.job.token, only_missing="on")).context["order"]

    assert [(len(sheet.cards), "Ada" in sheet.letters) for sheet in sheets] == [(5, True)]
    assert [(item.label, item.copies) for item in again.items] == [("Ada", 0), ("Bo", 2)]


def test_a_large_job_is_shared_out_between_workers(player, arsenal, run_jobs, monkeypatch):
    monkeypatch.setattr("cards.proxies.tasks.BATCH", 1)

    page = order(player, arsenal=arsenal.slug)
    assert Job.objects.get().chunks.count() == 2
    run_jobs()

    assert len(sheets_of(download(player, page))[0].cards) == 4


def test_progress_climbs_as_cards_are_laid_out_and_a_cancelled_job_stops_there(player, run_jobs):
    names = [card(f"Climber {number}").name for number in range(17)]
    order(player, list="\n".join(names), style="ink")
    seen = []

    def cancel_at_the_second_report(execute, sql, params, many, context):
        outcome = execute(sql, params, many, context)
        if params and "Laying out the cards" in params:
            seen.append(Job.objects.get().percent)
            if len(seen) == 2:
                queue.stop(Job.objects.get(), Job.Status.CANCELLED)
        return outcome

    with connection.execute_wrapper(cancel_at_the_second_report):
        run_jobs()

    assert 0 < seen[0] < seen[1] == seen[-1] < 100
    assert not jobs.FILES.path(jobs.file_key(PrintJob.objects.get(), 0)).exists()


def test_a_private_arsenal_stays_private_through_every_output(player, arsenal, sign_in, client, run_jobs):
    page = order(player, arsenal=arsenal.slug)
    run_jobs()
    print_job = PrintJob.objects.get()
    image = f"/print/arsenals/{arsenal.slug}.png"
    addresses = [
        page,
        f"{page}file",
        image,
        f"/print/?arsenal={arsenal.slug}",
        f"/print/?job={print_job.job.token}",
    ]

    assert {player.get(address).status_code for address in addresses} == {200}
    for stranger in (client, sign_in("other")):
        assert {stranger.get(address).status_code for address in addresses} == {404}
        assert {stranger.post(f"{page}{action}/").status_code for action in ("printed", "delete")} == {404}
        assert stranger.get(f"/print/tabletop/{print_job.share_key}/0.jpg").status_code == 404

    arsenal.visibility = Visibility.LINK
    arsenal.save()
    assert Image.open(BytesIO(client.get(image).content)).format == "PNG"


def test_a_card_is_a_png_at_300_dots_per_inch(client):
    assert Image.open(BytesIO(client.get(f"/print/cards/{card().uuid}.png").content)).size == (744, 1039)


def test_a_list_can_be_ordered_as_a_png(player, arsenal, run_jobs):
    page = order(player, arsenal=arsenal.slug, output="png")
    run_jobs()

    assert Image.open(BytesIO(download(player, page))).size == (1326, 607)


def test_a_shared_picture_names_the_cards_by_type_and_counts_what_does_not_fit(monkeypatch):
    skiff, mule, gust = card("Skiff"), card("Mule"), card("Gust", type="action")
    items = [Item(gust.revision, 2, 1, 3), Item(skiff.revision, 2, 0, 2), Item(mule.revision, 1, 0, 1)]
    fleet = Order("A name that is far too long " * 3, items, Options())

    def words():
        return [
            each if isinstance(each, str) else f"{each[0]} {each[1].revision}"
            for each in listing.lines_of(fleet)
        ]

    assert words() == ["Ships · 3", "1 Mule", "2 Skiff", "Actions · 2", "2 Gust", "Reserves · 1", "1 Gust"]
    assert Image.open(BytesIO(listing.listing_png(fleet))).size == (1200, 630)
    monkeypatch.setattr(listing, "MOST_LINES", 4)
    assert words() == ["Ships · 3", "1 Mule", "2 Skiff", "…and 3 more cards"]


def test_the_calibration_page_follows_the_paper_and_refuses_a_wild_offset(client):
    sheets = sheets_of(client.get("/print/calibration.pdf?paper=letter&offset_x=").content)

    assert [sheet.size for sheet in sheets] == [(215.9, 279.4)] * 2
    assert client.get("/print/calibration.pdf?offset_x=nan").status_code == 400
    assert client.get("/print/calibration.pdf?offset_x=6").status_code == 400


def test_the_tabletop_export_has_a_card_per_copy_and_sheets_that_anyone_can_load(
    player, arsenal, client, run_jobs
):
    page = order(player, arsenal=arsenal.slug, output="tabletop")
    run_jobs()

    deck, reserve = json.loads(download(player, page))["ObjectStates"]

    assert deck["DeckIDs"] == [each["CardID"] for each in deck["ContainedObjects"]] == [100, 100, 101]
    assert (reserve["Name"], reserve["Nickname"], reserve["CardID"]) == ("Card", "Ember Skiff", 100)
    sheet = deck["CustomDeck"]["1"]
    assert sheet["FaceURL"].startswith("http://testserver/")
    faces, back = (Image.open(BytesIO(client.get(sheet[key]).content)) for key in ("FaceURL", "BackURL"))
    assert (faces.mode, faces.size) == (
        "RGB",
        (back.width * sheet["NumWidth"], back.height * sheet["NumHeight"]),
    )


def test_an_expired_file_can_be_made_again_and_an_old_job_is_forgotten(player, arsenal, run_jobs):
    page = order(player, arsenal=arsenal.slug)
    run_jobs()
    jobs.FILES.path(jobs.file_keys(PrintJob.objects.get())[0]).unlink()
    jobs.forget_old_jobs()
    assert "Make it again" in player.get(page).text

    Job.objects.update(created_at=timezone.now() - timedelta(days=181))
    jobs.forget_old_jobs()
    assert player.get(page).status_code == 404


def test_signing_in_adds_the_guests_printed_cards(player, sign_in):
    guest, skiff = sign_in("guest", is_guest=True).user, card()
    collection.set_count(guest, skiff, 1, "en")
    collection.set_count(player.user, skiff, 2, "en")

    lifecycle.merge(guest, player.user)

    assert list(OwnedCard.objects.values_list("owner", "copies")) == [(player.user.pk, 3)]


def test_a_user_can_download_their_printing_and_delete_it_with_their_account(player, run_jobs):
    own = card("Mine", Origin.CUSTOM, player.user)
    page = order(player, card=own.uuid)
    run_jobs()
    player.post(f"{page}printed/")
    file = jobs.FILES.path(jobs.file_keys(PrintJob.objects.get())[0])

    archive = ZipFile(lifecycle.export(player.user))
    assert json.loads(archive.read("printed-cards.json"))[0]["copies"] == 1
    assert json.loads(archive.read("print-jobs.json"))[0]["cards"][0]["name"] == "Mine"
    assert file.exists()

    lifecycle.delete(player.user)
    assert not file.exists()
    assert not OwnedCard.objects.exists()
