"""The one Celery task, and the recovery of jobs whose worker or messages were lost."""

from datetime import timedelta
from typing import Any

from django.db import close_old_connections, transaction
from django.db.models import Exists, OuterRef, Q
from django.utils import timezone
from django.utils.translation import gettext, override

from fi_site.jobs import queue
from fi_site.jobs.celery import app
from fi_site.jobs.kinds import JobKind, Report
from fi_site.jobs.models import SILENCE, Chunk, Job, Worker
from fi_site.jobs.running import run_next_chunk
from fi_site.live.ticks import every

MOST_ATTEMPTS = 4
LOST_MESSAGE = timedelta(seconds=3)


@app.task(name=queue.RUN_CHUNK)  # type: ignore[untyped-decorator]
def run_chunk(job_id: int, dispatch: int) -> None:
    close_old_connections()
    run_next_chunk(job_id, dispatch)


class Checkup(JobKind):
    """What `doctor` sends through a worker."""

    name = "checkup"

    def work(self, job: Job, chunk: Any, report: Report) -> Any:
        return {}


@every(seconds=1)
def revive_stalled_jobs() -> None:
    now = timezone.now()
    chunks = Chunk.objects.filter(job=OuterRef("pk"))
    lost_worker = Exists(chunks.filter(alive_at__lt=now - SILENCE))
    lost_messages = Q(stirred_at__lt=now - LOST_MESSAGE) & ~Exists(chunks.exclude(alive_at=None))
    stalled = Job.objects.filter(lost_worker | lost_messages, status=Job.Status.ACTIVE)
    for job_id in stalled.values_list("pk", flat=True):
        with transaction.atomic():
            if Worker.alive().exists() and (job := stalled.select_for_update().filter(pk=job_id).first()):
                _revive(job)


def _revive(job: Job) -> None:
    silent = job.chunks.filter(alive_at__lt=timezone.now() - SILENCE)
    if silent.filter(attempts__gte=MOST_ATTEMPTS).exists():
        with override(job.language):
            message = gettext("This job stopped its worker {count} times, so we gave up.")
        queue.stop(job, Job.Status.FAILED, message.format(count=MOST_ATTEMPTS))
        return
    silent.update(alive_at=None)
    queue.dispatch(job, waiting=job.chunks.filter(alive_at=None).count())


@every(seconds=3600)
def forget_dead_workers() -> None:
    Worker.objects.exclude(pk__in=Worker.alive()).delete()
