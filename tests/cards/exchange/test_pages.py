import os

import pytest
from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from cards.catalog.models import Card, Ruling
from cards.catalog.saving import catalog_stamp
from cards.exchange.reading.limits import SIZE_LIMIT
from cards.exchange.tasks import delete_finished_uploads
from fi_site.jobs import queue
from fi_site.jobs.models import Job
from fi_site.jobs.running import run_next_chunk
from tests.cards.exchange.helpers import HEADER, SLOOP, import_sample, import_table, own_release
from tests.official_site import SAMPLES, status

PAGE, START, NOTICE, FILE = (reverse(f"exchange:{name}") for name in ("import", "official", "notice", "file"))


def upload(text):
    return {"file": SimpleUploadedFile("cards.csv", text.encode())}


def test_the_notice_says_that_the_cards_are_invented_until_official_ones_come(client, owner):
    assertContains(client.get(NOTICE), "invented")
    assertNotContains(client.get(NOTICE), "<button")
    assertContains(owner.get(NOTICE), START)

    import_sample("cards")

    assertNotContains(client.get(NOTICE), "invented")
    assertContains(client.get(NOTICE), "Éric Bisceglia")


def test_only_the_owner_imports_and_others_are_told_how(client, sign_in):
    for visitor in (client, sign_in()):
        assertContains(visitor.get(PAGE), "shipyard import_cards --official")
        assert visitor.post(START).status_code == 403
        assert visitor.post(FILE, upload(f"{HEADER}\n{SLOOP}")).status_code == 403
    assert not Job.objects.exists()
    assert not Card.objects.exists()


def test_the_button_starts_one_job_whose_page_lists_what_was_skipped(small_official, owner, run_jobs):
    owner.post(START)
    owner.post(START)
    assert Job.objects.count() == 1

    run_jobs()

    page = owner.get(PAGE)
    assertContains(page, "<strong>21</strong> cards added")
    assertContains(page, "Unlabelled Crate")


def test_a_failed_job_shows_its_cause(official, owner, run_jobs):
    official.answers["/api/cards"] = status(503)
    owner.post(START)

    run_jobs()

    assertContains(owner.get(PAGE), "HTTP status 503")


def test_an_import_cancelled_while_it_downloads_changes_nothing(official, owner, transactional_db):
    owner.post(START)
    job, cards = Job.objects.get(), official.answer_for("/api/cards")

    def cancel_then_answer(request):
        queue.stop(job, Job.Status.CANCELLED)
        connection.close()
        cards(request)

    official.answers["/api/cards"] = cancel_then_answer
    run_next_chunk(job.pk, job.dispatch)

    assert official.requests[0] == "/api/cards"
    assert not Card.objects.exists()


@pytest.fixture
def send(run_jobs):
    """Uploads a file, confirms its preview, and gives the page as it is when the job has ended."""

    def send(client, address, text):
        page = client.post(address, upload(text)).url
        run_jobs()
        if "Nothing is saved yet" in client.get(page).text:
            client.post(page)
            run_jobs()
        return client.get(page)

    return send


def test_the_owner_uploads_a_file_and_markup_in_it_stays_text(owner, send):
    page = send(owner, FILE, f"{HEADER}\n{SLOOP}\n<b>Raft</b>,Boat,,,,,,,")

    assertContains(page, "&lt;b&gt;Raft&lt;/b&gt;")
    assert Card.objects.get().name == "Ember Sloop"
    assertContains(send(owner, FILE, "hello"), "Nothing was imported")
    assertContains(owner.post(FILE), "Choose a file", status_code=400)


def test_an_upload_waits_for_a_worker_and_is_deleted_once_its_job_has_ended(
    owner, run_jobs, settings, tmp_path
):
    settings.MEDIA_ROOT = tmp_path
    page = owner.post(FILE, upload(f"{HEADER}\n{SLOOP}"), follow=True)
    [stored] = tmp_path.glob("uploads/*")
    os.utime(stored, (0, 0))
    delete_finished_uploads()

    assertContains(page, "Reading the file")
    run_jobs()
    delete_finished_uploads()
    owner.post(page.request["PATH_INFO"])
    delete_finished_uploads()
    run_jobs()
    delete_finished_uploads()

    assert Card.objects.exists()
    assert not stored.exists()


def test_a_preview_writes_nothing_and_names_the_cards_that_it_would_overwrite(owner, run_jobs):
    import_table(SLOOP)
    stamp = catalog_stamp()

    address = owner.post(FILE, upload(f"{HEADER}\n{SLOOP.replace('4,9', '5,9')}\nSpark,Action,,,,,,,")).url
    run_jobs()

    page = owner.get(address)
    assert catalog_stamp() == stamp
    assertContains(page, "Will be overwritten")
    assertContains(page, '<th scope="row">Ember Sloop</th><td>Imported cards</td><td>weapons</td>', html=True)
    assertContains(page, "<bdi>Spark</bdi>")


def test_a_preview_names_cards_in_the_language_of_the_moment(owner, run_jobs):
    import_table(SLOOP)
    table = f"{HEADER},name_fr\n{SLOOP},Sloop de braise\nSpark,Action,,,,,,,,Étincelle"
    address = owner.post(FILE, upload(table)).url
    run_jobs()

    assertContains(owner.get(address), "<bdi>Spark</bdi>")
    owner.cookies["card_language"] = "fr"
    page = owner.get(address)
    assertContains(page, "<bdi>Étincelle</bdi>")
    assertContains(page, '<th scope="row">Sloop de braise</th>')
    assert "Imported cards" not in page.text


def test_a_preview_is_read_again_in_another_encoding_and_imported_once(owner, sign_in, run_jobs):
    file = SimpleUploadedFile("cards.csv", f"{HEADER}\nŁódź,Action,,,,,,,".encode("cp1250"))
    first = owner.post(FILE, {"file": file}).url
    second = owner.post(first, {"encoding": "cp1250"}).url
    run_jobs()
    assertContains(owner.get(first), "£ódŸ")
    assertContains(owner.get(second), "Łódź")
    assert sign_in().post(second).status_code == 404

    results = {owner.post(address).url for address in (second, second, first)}
    run_jobs()

    assert len(results | {owner.post(second).url}) == 1
    assert [card.name for card in Card.objects.all()] == ["Łódź"]
    assertContains(owner.get(first), "The file was imported")


def test_an_import_overwrites_no_card_that_its_preview_did_not_name(owner, run_jobs):
    address = owner.post(FILE, upload(f"{HEADER}\n{SLOOP}")).url
    run_jobs()
    import_table(SLOOP.replace("4,9", "5,9"))

    page = owner.post(address).url
    run_jobs()

    assertContains(owner.get(page), "has changed since the preview")
    assert Card.objects.get().revision.weapons == 5


def test_an_upload_past_the_limit_is_refused_at_once(owner):
    assertContains(owner.post(FILE, upload("a" * (SIZE_LIMIT.size + 1))), "limited to 50 MB", status_code=400)
    assert not Job.objects.exists()


def test_a_user_imports_into_their_own_release_only_and_exports_it(client, sign_in, send):
    designer = sign_in("designer")
    release = own_release(designer.user)
    address = reverse("exchange:import_release", args=[release.slug])

    for stranger in (client, sign_in("other")):
        assert stranger.post(address, upload(f"{HEADER}\n{SLOOP}")).status_code == 404
    assertContains(send(designer, address, (SAMPLES / "rulings.json").read_text("utf-8")), "holds no cards")
    assert not Ruling.objects.exists()
    assertContains(send(designer, address, f"{HEADER},release\n{SLOOP},Other"), "card added")

    assert Card.objects.get().release == release
    assertContains(
        designer.get(reverse("exchange:export_release", args=[release.slug])), '"Ember Sloop","Ship"'
    )
