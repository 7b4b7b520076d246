"""Imports as jobs: of the official cards, and of an uploaded file."""

from collections import defaultdict
from contextlib import suppress
from datetime import timedelta
from typing import Any

from django.conf import settings
from django.core.files.storage import default_storage
from django.db import transaction
from django.db.models import Q
from django.utils import timezone
from django.utils.translation import gettext, gettext_lazy

from cards.catalog.models import Release
from cards.exchange.download import download
from cards.exchange.importing import Outcome, import_delivery
from cards.exchange.reading.files import read_card_file
from fi_site.accounts.models import User
from fi_site.errors import Refused
from fi_site.jobs import queue
from fi_site.jobs.kinds import JobKind, Report
from fi_site.jobs.models import Job
from fi_site.live.ticks import every

UPLOADS = "uploads"
UPLOAD_GRACE = timedelta(minutes=1)
"""A file is stored just before the job that names it."""
PREVIEW_LIFE = timedelta(days=1)
PREVIEWS_KEPT = 3
"""The files of each user's latest previews."""


class OfficialImport(JobKind):
    name = "official import"
    label = gettext_lazy("Import of the official cards")

    def work(self, job: Job, chunk: Any, report: Report) -> dict[str, Any]:
        return _result(import_delivery(download(job.params["url"], report)))


class FileImport(JobKind):
    """Its `preview` is the token of the job whose outcome the user agreed to."""

    name = "file import"
    label = gettext_lazy("Import of a file")
    dry_run = False

    def work(self, job: Job, chunk: Any, report: Report) -> dict[str, Any]:
        report(0.1, gettext("Reading the file"))
        with default_storage.open(job.params["file"]) as file:
            delivery = read_card_file(file, job.params.get("encoding", ""))
        report(0.4, gettext("Comparing the cards") if self.dry_run else gettext("Saving the cards"))
        release = Release.objects.filter(uuid=job.params["release"], owner=job.owner_id).first()
        if job.params["release"] and release is None:
            raise Refused(gettext("The release has been deleted."))
        agreed = outcome_of(Job.objects.filter(token=job.params.get("preview")).first())
        return _result(import_delivery(delivery, release, dry_run=self.dry_run, agreed=agreed))


class FilePreview(FileImport):
    name = "file preview"
    dry_run = True


def _result(outcome: Outcome) -> dict[str, Any]:
    return {"version": 1, "outcome": outcome.as_stored()}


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
        queue.start(OfficialImport.name, {"url": settings.OFFICIAL_API_URL}, owner)


@every(seconds=60)
def delete_finished_uploads() -> None:
    """Apart from the jobs, since a job may run twice, and a cancelled one never."""
    if not default_storage.exists(UPLOADS):
        return
    stored = {f"{UPLOADS}/{name}" for name in default_storage.listdir(UPLOADS)[1]}
    for name in stored and stored - _wanted_files():
        with suppress(FileNotFoundError):  # Every web process does this.
            if default_storage.get_modified_time(name) < timezone.now() - UPLOAD_GRACE:
                default_storage.delete(name)


def _wanted_files() -> set[str]:
    recent = Q(status=Job.Status.ACTIVE) | Q(created_at__gt=timezone.now() - PREVIEW_LIFE)
    jobs = Job.objects.filter(recent, kind__in=[FileImport.name, FilePreview.name]).defer("result")
    active, imported = set(), set()
    previewed: dict[int | None, dict[str, None]] = defaultdict(dict)
    for job in jobs.order_by("-pk"):
        file = job.params["file"]
        if job.is_active:
            active.add(file)
        elif job.kind == FilePreview.name:
            previewed[job.owner_id][file] = None
        elif job.is_done:
            imported.add(file)
    latest = {file for files in previewed.values() for file in list(files)[:PREVIEWS_KEPT]}
    return active | (latest - imported)
