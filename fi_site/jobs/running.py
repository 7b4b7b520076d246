"""A worker's side of a job: claim a chunk, do it, and merge it exactly once."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import partial
from threading import Event, Thread
from typing import Any

from django.db import InterfaceError, OperationalError, transaction
from django.db.models import QuerySet
from django.utils import timezone, translation
from django.utils.translation import gettext

from fi_site.errors import refusal_for
from fi_site.jobs import queue, slot
from fi_site.jobs.kinds import KINDS
from fi_site.jobs.models import HEARTBEAT, Chunk, Job
from fi_site.live.ticks import run_safely

logger = logging.getLogger(__name__)


class Abandoned(Exception):
    """The job was cancelled while one of its chunks ran."""


def run_next_chunk(job_id: int, dispatch: int) -> None:
    slot.vitals.steps += 1
    chunk = _claim(job_id)
    if chunk is not None:
        with translation.override(chunk.job.language):
            _run(chunk, dispatch)


def _run(chunk: Chunk, dispatch: int) -> None:
    job = chunk.job
    try:
        with _kept_alive(chunk):
            outcome = KINDS[job.kind].work(job, chunk.params, partial(_report, job))
        _merge(chunk, outcome, dispatch)
    except Abandoned:
        pass
    except Exception as error:
        if refusal := refusal_for(error):
            # If even this cannot be stored, the chunk is tried again, and meanwhile the job's page says why.
            with suppress(OperationalError):
                queue.stop(job, Job.Status.FAILED, str(refusal))
        elif isinstance(error, OperationalError | InterfaceError):
            logger.warning("The database failed during %s, which will be tried again: %s", job, error)
        else:
            logger.exception("%s failed", job)
            queue.stop(
                job,
                Job.Status.FAILED,
                gettext("Something went wrong on our side. The site's log has the details."),
            )


def _claim(job_id: int) -> Chunk | None:
    waiting = Chunk.objects.filter(job=job_id, alive_at=None)
    while chunk := waiting.select_related("job").order_by("pk").first():
        unclaimed = waiting.filter(pk=chunk.pk, attempts=chunk.attempts)
        chunk.attempts += 1
        if unclaimed.update(attempts=chunk.attempts, alive_at=timezone.now()):
            return chunk
    return None


def _still_ours(chunk: Chunk) -> QuerySet[Chunk]:
    return Chunk.objects.filter(pk=chunk.pk, attempts=chunk.attempts)


@contextmanager
def _kept_alive(chunk: Chunk) -> Iterator[None]:
    finished = Event()

    def beat() -> None:
        while not finished.wait(HEARTBEAT.total_seconds()):
            run_safely(lambda: _still_ours(chunk).update(alive_at=timezone.now()))

    Thread(target=beat, daemon=True).start()
    slot.vitals.chunk, slot.vitals.attempt = chunk.pk, chunk.attempts
    try:
        yield
    finally:
        finished.set()
        slot.vitals.chunk = 0


def _report(job: Job, progress: float, message: str) -> None:
    slot.vitals.steps += 1
    active = Job.objects.filter(pk=job.pk, status=Job.Status.ACTIVE)
    if not active.update(progress=progress, message=message, advanced_at=timezone.now()):
        raise Abandoned


@transaction.atomic
def _merge(chunk: Chunk, outcome: Any, dispatch: int) -> None:
    job = Job.objects.select_for_update().filter(pk=chunk.job_id).first()
    if job is None or not _still_ours(chunk).delete()[0]:
        return
    kind = KINDS[job.kind]
    kind.merge(job, outcome)
    job.progress = min(job.progress + chunk.share, 1)
    job.stirred_at = job.advanced_at = timezone.now()
    if not job.chunks.exists():
        queue.begin_stage(job, kind.next_stage(job))
        return
    job.save()
    # A message that was given up for lost has a successor already.
    if dispatch == job.dispatch and job.chunks.filter(alive_at=None).exists():
        transaction.on_commit(partial(queue.send, job.pk, dispatch))
