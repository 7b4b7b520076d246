from django.conf import settings
from django.db import models
from django.urls import reverse

from cards.arsenals.models import Version
from cards.catalog.models import Card, Revision
from fi_site.jobs.models import Job
from fi_site.secret import unguessable

CARD_LIMIT = 2_000
TITLE_LIMIT = 200
OWNED_LIMIT = 9_999


class PrintJob(models.Model):
    """An order at the print shop. Its job holds the owner, the options and the outcome."""

    job = models.OneToOneField(Job, models.CASCADE, related_name="print_job")
    title = models.CharField(max_length=TITLE_LIMIT)
    version = models.ForeignKey(Version, models.SET_NULL, null=True, blank=True, related_name="+")
    share_key = models.CharField(
        max_length=32,
        unique=True,
        default=unguessable,
        help_text="Opens a Tabletop Simulator export's images.",
    )
    marked = models.BooleanField(
        default=False, help_text="Its cards have been added to the owner's collection."
    )

    def __str__(self) -> str:
        return self.title

    def get_absolute_url(self) -> str:
        return reverse("proxies:job", args=[self.job.token])


class PrintLine(models.Model):
    print_job = models.ForeignKey(PrintJob, models.CASCADE, related_name="lines")
    label = models.CharField(max_length=TITLE_LIMIT, blank=True)
    revision = models.ForeignKey(Revision, models.PROTECT, related_name="+")
    main = models.PositiveSmallIntegerField()
    reserves = models.PositiveSmallIntegerField()
    copies = models.PositiveSmallIntegerField(help_text="How many are printed, whatever the list holds.")

    def __str__(self) -> str:
        return f"{self.copies} of revision {self.revision_id}"


class OwnedCard(models.Model):
    """The copies of a card that somebody has on paper, and how the card read when they printed it."""

    owner = models.ForeignKey(settings.AUTH_USER_MODEL, models.CASCADE, related_name="owned_cards")
    card = models.ForeignKey(Card, models.CASCADE, related_name="+")
    revision = models.ForeignKey(Revision, models.CASCADE, related_name="+")
    language = models.CharField(max_length=2, default="en")
    copies = models.PositiveSmallIntegerField()

    class Meta:
        constraints = [models.UniqueConstraint(fields=["owner", "card"], name="one_count_per_owned_card")]

    def __str__(self) -> str:
        return f"{self.copies} of card {self.card_id}"
