"""Imports as jobs: of the official cards, and of an uploaded file."""

from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.core.files.uploadedfile import UploadedFile
from django.db import transaction
from django.utils import timezone

from cards.catalog.models import Release
from cards.exchange.download import download
from cards.exchange.importing import Outcome, import_delivery, import_own_cards
from cards.exchange.reading.files import read_card_file
from cards.exchange.reading.limits import check_file_size
from fi_site.accounts.models import User
from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.jobs.kinds import JobKind, Report
from fi_site.jobs.models import Job
from fi_site.live.ticks import every
from fi_site.secret import unguessable

UPLOADS = "uploads"
UPLOAD_GRACE = timedelta(minutes=1)
"""A file is stored just before the job that names it."""


class OfficialImport(JobKind):
    name = "official import"

    def work(self, job: Job, chunk: Any, report: Report) -> dict[str, Any]:
        return _result(import_delivery(download(job.params["url"], report)))


class FileImport(JobKind):
    name = "file import"

    def work(self, job: Job, chunk: Any, report: Report) -> dict[str, Any]:
        report(0.1, "Reading the file")
        with default_storage.open(job.params["file"]) as file:
            delivery = read_card_file(file)
        report(0.4, "Saving the cards")
        if job.params["release"] is None:
            return _result(import_delivery(delivery))
        if release := Release.objects.filter(uuid=job.params["release"], owner=job.owner_id).first():
            return _result(import_own_cards(delivery, release))
        raise Refused("The release has been deleted.")


def _result(outcome: Outcome) -> dict[str, Any]:
    return {"version": 1, "outcome": outcome.as_json()}


def outcome_of(job: Job | None) -> Outcome | None:
    return Outcome(**job.result["outcome"]) if job and job.is_done else None


def latest_official_import() -> Job | None:
    return Job.objects.filter(kind=OfficialImport.name).order_by("pk").last()


@transaction.atomic
def start_official_import(owner: User) -> None:
    """Does nothing while one is running, so a double click starts one import."""
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    job = latest_official_import()
    if job is None or not job.is_active:
        queue.start(OfficialImport, {"url": settings.OFFICIAL_API_URL}, owner)


def start_file_import(user: User, file: UploadedFile | None, into: Release | None = None) -> Job:
    """Into one of the user's releases, or else into the site's."""
    if file is None:
        raise Refused("Choose a file first.")
    check_file_size(file.size or 0)
    name = default_storage.save(f"{UPLOADS}/{unguessable()}", file)
    try:
        return queue.start(FileImport, {"file": name, "release": str(into.uuid) if into else None}, user)
    except Refused:
        default_storage.delete(name)
        raise


@every(seconds=60)
def delete_finished_uploads() -> None:
    """Apart from the jobs, since a job may run twice, and a cancelled one never."""
    if not default_storage.exists(UPLOADS):
        return
    active = Job.objects.filter(kind=FileImport.name, status=Job.Status.ACTIVE)
    stored = {f"{UPLOADS}/{name}" for name in default_storage.listdir(UPLOADS)[1]}
    for name in stored - {job.params["file"] for job in active}:
        with suppress(FileNotFoundError):  # Every web process does this.
            if default_storage.get_modified_time(name) < timezone.now() - UPLOAD_GRACE:
                default_storage.delete(name)
