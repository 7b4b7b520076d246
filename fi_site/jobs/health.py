"""Why work is not getting done. A job's page, `/healthz` and `doctor` all ask here."""

import os

from django.conf import settings
from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone
from django.utils.translation import gettext

from fi_site import disk
from fi_site.jobs.celery import BROKER_DIR
from fi_site.jobs.models import SILENCE, Chunk, Job, Worker
from fi_site.live import relay


def broker_answers() -> bool:
    if settings.REDIS_URL:
        return relay.attempt(lambda: relay.client().ping())
    return os.access(BROKER_DIR if BROKER_DIR.exists() else settings.DATA_DIR, os.W_OK | os.X_OK)


def _chunks_in_hand() -> QuerySet[Chunk]:
    return Chunk.objects.filter(alive_at__gte=timezone.now() - SILENCE)


def _neglected_jobs() -> QuerySet[Job]:
    in_hand = Exists(_chunks_in_hand().filter(job=OuterRef("pk")))
    return Job.objects.filter(~in_hand, status=Job.Status.ACTIVE, advanced_at__lt=timezone.now() - SILENCE)


def work_is_ignored() -> bool:
    """A job has waited too long, though a worker has a free slot. A heartbeat alone proves nothing."""
    if not _neglected_jobs().exists():
        return False
    # Slots are free for an instant between two chunks, even when the queue is long.
    others_advance = Job.objects.filter(advanced_at__gte=timezone.now() - SILENCE, progress__gt=0).exists()
    return not others_advance and _chunks_in_hand().count() < Worker.total_slots()


def obstacle() -> str | None:
    if disk.is_full(settings.DATA_DIR):
        return gettext("The disk is full.")
    if not broker_answers():
        return (
            gettext("Redis is not answering.")
            if settings.REDIS_URL
            else gettext("The data folder cannot be written to.")
        )
    if not Worker.alive().exists():
        return gettext("No worker is running.")
    if work_is_ignored():
        return gettext("The worker is not taking any work.")
    return None


def delay_of(job: Job | None) -> str | None:
    """What holds up a job, for its page."""
    if not job or not job.is_active:
        return None
    is_moving = timezone.now() - job.advanced_at < SILENCE / 3
    if is_moving and Worker.alive().exists():
        return None
    if cause := obstacle():
        return gettext("{cause} This job is waiting, and goes on by itself once that is mended.").format(
            cause=cause
        )
    if _neglected_jobs().filter(pk=job.pk).exists():
        return gettext("Other jobs are keeping the workers busy. This one is waiting for its turn.")
    return None
