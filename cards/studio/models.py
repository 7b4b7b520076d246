from django.db import models
from django.urls import reverse

from cards.arsenals.models import Arsenal
from cards.catalog.models import Release
from fi_site.jobs.models import Job


class BalanceReport(models.Model):
    """Its job holds the owner, what was played and, once done, the figures."""

    job = models.OneToOneField(Job, models.CASCADE, related_name="balance_report")
    pool = models.ForeignKey(Arsenal, models.CASCADE, null=True, related_name="+")
    release = models.ForeignKey(Release, models.CASCADE, null=True, related_name="+")

    def __str__(self) -> str:
        return f"Balance of {self.pool or self.release}"

    def get_absolute_url(self) -> str:
        return reverse("studio:report", args=[self.job.token])
