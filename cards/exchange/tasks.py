"""The official import as a job."""

from typing import Any

from django.conf import settings
from django.db import transaction

from cards.exchange.download import download
from cards.exchange.importing import Outcome, import_delivery
from fi_site.accounts.models import User
from fi_site.jobs import queue
from fi_site.jobs.kinds import JobKind, Report
from fi_site.jobs.models import Job


class OfficialImport(JobKind):
    name = "official_import"

    def work(self, job: Job, chunk: Any, report: Report) -> dict[str, Any]:
        return {"version": 1, "outcome": import_delivery(download(job.params["url"], report)).as_json()}


def latest_import() -> Job | None:
    return Job.objects.filter(kind=OfficialImport.name).order_by("pk").last()


def outcome_of(job: Job) -> Outcome:
    return Outcome(**job.result["outcome"])


@transaction.atomic
def start_import(owner: User) -> None:
    """Does nothing while one is running, so a double click starts one import."""
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    job = latest_import()
    if job is None or not job.is_active:
        queue.start(OfficialImport, {"url": settings.OFFICIAL_API_URL}, owner)
