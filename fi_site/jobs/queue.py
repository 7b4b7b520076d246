"""Starting, ending and queueing jobs."""

from functools import partial
from typing import Any

from django.conf import settings
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext

from engine.language import language
from fi_site.accounts.models import User
from fi_site.errors import Refused
from fi_site.jobs.celery import app
from fi_site.jobs.kinds import KINDS, Stage
from fi_site.jobs.models import Chunk, Job, Worker
from fi_site.live import relay

RUN_CHUNK = "shipyard.run_chunk"


@transaction.atomic
def start(kind: str, params: dict[str, Any], owner: User | None) -> Job:
    """Queue a job once the current transaction commits. The site's own jobs have no owner, and no cap."""
    if owner:
        _check_cap(owner)
    job = Job.objects.create(kind=kind, params=params, owner=owner, language=language())
    begin_stage(job, KINDS[kind].first_stage(job))
    return job


def _check_cap(owner: User) -> None:
    User.objects.select_for_update(no_key=True).get(pk=owner.pk)
    if owner.jobs.filter(status=Job.Status.ACTIVE).count() >= settings.JOBS_PER_USER:
        raise Refused(
            gettext(
                "You can run {jobs_per_user} jobs at a time. Wait for one to finish, or cancel one on "
                "your account page."
            ).format(jobs_per_user=settings.JOBS_PER_USER),
            status=429,
        )


@transaction.atomic
def stop(job: Job, status: Job.Status, message: str = "") -> None:
    """End a job early, unless it has ended already."""
    active = Job.objects.filter(pk=job.pk, status=Job.Status.ACTIVE)
    if active.update(status=status, message=message, ended_at=timezone.now()):
        job.chunks.all().delete()


def begin_stage(job: Job, stage: Stage | None) -> None:
    if stage is None or not stage.chunks:
        job.status, job.progress, job.message, job.ended_at = Job.Status.DONE, 1, "", timezone.now()
        job.save()
        return
    share = max(stage.reaches - job.progress, 0) / len(stage.chunks)
    Chunk.objects.bulk_create(Chunk(job=job, params=params, share=share) for params in stage.chunks)
    dispatch(job, waiting=len(stage.chunks))


def dispatch(job: Job, waiting: int) -> None:
    """Send one message per worker slot. Each sends the next, so other jobs get their turn in between."""
    job.dispatch += 1
    job.stirred_at = timezone.now()
    job.save()
    copies = min(waiting, max(Worker.total_slots(), 1))
    transaction.on_commit(partial(send, job.pk, job.dispatch, copies))


def send(job_id: int, dispatch: int, copies: int = 1) -> None:
    def publish() -> None:
        for _ in range(copies):
            app.send_task(RUN_CHUNK, (job_id, dispatch), ignore_result=True)

    relay.attempt(publish)
