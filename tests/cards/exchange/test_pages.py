from django.core.files.uploadedfile import SimpleUploadedFile
from django.db import connection
from django.urls import reverse
from pytest_django.asserts import assertContains, assertNotContains

from cards.catalog.models import Card, Ruling
from fi_site.jobs import queue
from fi_site.jobs.models import Job
from fi_site.jobs.running import run_next_chunk
from tests.cards.exchange.helpers import HEADER, SLOOP, import_sample, own_release
from tests.official_site import SAMPLES, status

PAGE, START, NOTICE = (reverse(f"exchange:{name}") for name in ("import", "official", "notice"))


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
        assert visitor.post(reverse("exchange:file"), upload(f"{HEADER}\n{SLOOP}")).status_code == 403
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


def test_the_owner_uploads_a_file_and_markup_in_it_stays_text(owner):
    page = owner.post(reverse("exchange:file"), upload(f"{HEADER}\n{SLOOP}\n<b>Raft</b>,Boat,,,,,,,"))

    assertContains(page, "&lt;b&gt;Raft&lt;/b&gt;")
    assert Card.objects.get().name == "Ember Sloop"
    assertContains(
        owner.post(reverse("exchange:file"), upload("hello")), "Nothing was imported", status_code=400
    )
    assertContains(owner.post(reverse("exchange:file")), "Choose a file", status_code=400)


def test_a_user_imports_into_their_own_release_only_and_exports_it(client, sign_in):
    designer = sign_in("designer")
    release = own_release(designer.user)
    address = reverse("exchange:import_release", args=[release.slug])

    for stranger in (client, sign_in("other")):
        assert stranger.post(address, upload(f"{HEADER}\n{SLOOP}")).status_code == 403
    assert designer.post(address, upload((SAMPLES / "rulings.json").read_text("utf-8"))).status_code == 400
    assert not Ruling.objects.exists()
    assertContains(designer.post(address, upload(f"{HEADER},release\n{SLOOP},Other")), "card added")

    assert Card.objects.get().release == release
    assertContains(
        designer.get(reverse("exchange:export_release", args=[release.slug])), '"Ember Sloop","Ship"'
    )
