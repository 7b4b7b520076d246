from datetime import timedelta

from django.conf import settings
from django.db import models
from django.utils import timezone
from django.utils.translation import pgettext_lazy

from fi_site.secret import unguessable

HEARTBEAT = timedelta(seconds=2)
SILENCE = timedelta(seconds=10)
"""A worker or a chunk that has been silent for this long is taken for dead."""


class Job(models.Model):
    """Work for the Celery workers. This row is the truth; messages only say that it is worth a look."""

    class Status(models.TextChoices):
        ACTIVE = "active", pgettext_lazy("a job", "Active")
        DONE = "done", pgettext_lazy("a job", "Done")
        FAILED = "failed", pgettext_lazy("a job", "Failed")
        CANCELLED = "cancelled", pgettext_lazy("a job", "Cancelled")

    token = models.CharField(max_length=32, unique=True, default=unguessable)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, null=True, related_name="jobs")
    kind = models.CharField(max_length=40)
    language = models.CharField(max_length=2, default="en", help_text="That of its messages.")
    params = models.JSONField(default=dict)
    result = models.JSONField(default=dict)
    status = models.CharField(max_length=10, choices=Status, default=Status.ACTIVE, db_index=True)
    progress = models.FloatField(default=0)
    message = models.TextField(blank=True, help_text="What the job is doing, or why it failed.")
    dispatch = models.PositiveIntegerField(
        default=0, help_text="How often its messages have been sent afresh."
    )
    stirred_at = models.DateTimeField(default=timezone.now)
    advanced_at = models.DateTimeField(default=timezone.now, help_text="When it last made any progress.")
    created_at = models.DateTimeField(default=timezone.now)
    ended_at = models.DateTimeField(null=True)

    def __str__(self) -> str:
        return f"{self.kind} job {self.pk}"

    @property
    def is_active(self) -> bool:
        return self.status == Job.Status.ACTIVE

    @property
    def is_done(self) -> bool:
        return self.status == Job.Status.DONE

    @property
    def percent(self) -> int:
        return int(self.progress * 100)

    @property
    def is_nearly_done(self) -> bool:
        """Its page then asks more often: for the last stretch, or with under a second left at its pace."""
        seconds = (timezone.now() - self.created_at).total_seconds()
        return self.percent >= 85 or seconds * (1 - self.progress) < self.progress


class Chunk(models.Model):
    """A piece of a job that is still to do. Running it twice is harmless, and it is merged only once."""

    job = models.ForeignKey(Job, models.CASCADE, related_name="chunks")
    params = models.JSONField(null=True)
    share = models.FloatField(help_text="Its part of the job's progress.")
    attempts = models.PositiveSmallIntegerField(default=0)
    alive_at = models.DateTimeField(null=True, help_text="Set while a worker holds it.")

    def __str__(self) -> str:
        return f"chunk {self.pk} of job {self.job_id}"


class Worker(models.Model):
    name = models.CharField(max_length=300, unique=True)
    slots = models.PositiveSmallIntegerField()
    alive_at = models.DateTimeField()

    def __str__(self) -> str:
        return self.name

    @classmethod
    def alive(cls) -> models.QuerySet["Worker"]:
        return cls.objects.filter(alive_at__gte=timezone.now() - SILENCE)

    @classmethod
    def total_slots(cls) -> int:
        return sum(cls.alive().values_list("slots", flat=True))
