from typing import Any

from django.conf import settings
from django.db import models
from django.db.models.signals import post_delete
from django.dispatch import receiver
from django.urls import reverse
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from cards.arsenals.models import Version
from cards.catalog.models import Revision
from cards.table.models import StoredGame
from fi_site.jobs.models import Job
from fi_site.secret import unguessable


class Kind(models.TextChoices):
    GOLDFISH = "goldfish", pgettext_lazy("playtest", "Goldfish")
    MATCHUP = "matchup", gettext_lazy("Match-up")
    SWAP = "swap", gettext_lazy("Swap test")
    TUNE = "tune", pgettext_lazy("playtest", "Tune")
    VARIANTS = "variants", gettext_lazy("Variants")


class Report(models.Model):
    """A playtest. Its job's parameters say what was played (see `plans`), and its result is the tally."""

    token = models.CharField(max_length=32, unique=True, default=unguessable)
    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="reports")
    kind = models.CharField(max_length=10, choices=Kind)
    title = models.CharField(max_length=300)
    shared = models.BooleanField(default=False)
    choices = models.JSONField(default=dict, help_text="Its form as it was filled in, for testing again.")
    job = models.OneToOneField(Job, models.CASCADE, related_name="report")
    version = models.ForeignKey(Version, models.SET_NULL, null=True, related_name="reports")
    revisions: "models.ManyToManyField[Revision, PinnedRevision]" = models.ManyToManyField(
        Revision, through="PinnedRevision", related_name="+"
    )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("playtests:report", args=[self.token])


class PinnedRevision(models.Model):
    report = models.ForeignKey(Report, models.CASCADE, related_name="+")
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")

    def __str__(self) -> str:
        return f"Revision {self.revision_id} in report {self.report_id}"


class Example(models.Model):
    """The replay of one of a report's games."""

    report = models.ForeignKey(Report, models.CASCADE, related_name="examples")
    label = models.CharField(max_length=20)
    game = models.OneToOneField(StoredGame, models.CASCADE, related_name="+")

    class Meta:
        ordering = ["label"]  # fastest, typical, worst

    def __str__(self) -> str:
        return self.label

    @property
    def shown_label(self) -> str:
        return {"fastest": gettext("Fastest"), "typical": gettext("Typical"), "worst": gettext("Worst")}[
            self.label
        ]

    @property
    def opponent(self) -> int:
        """The place of the opponent that it is an example of, or 0."""
        return int(self.label.removeprefix("opponent ")) if self.label.startswith("opponent ") else 0


@receiver(post_delete, sender=Example)
def delete_replay(instance: Example, **kwargs: Any) -> None:
    StoredGame.objects.filter(pk=instance.game_id).delete()
