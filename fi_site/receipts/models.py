from django.db import models
from django.utils import timezone


class Receipt(models.Model):
    """Proof that a request has been taken, so that its double is not."""

    key = models.CharField(max_length=64, primary_key=True)
    created = models.DateTimeField(default=timezone.now, db_index=True)
    location = models.TextField(blank=True, help_text="Where a form led, once it has.")
    session = models.CharField(
        max_length=40, blank=True, help_text="The one that the form left its sender in."
    )

    def __str__(self) -> str:
        return self.key
