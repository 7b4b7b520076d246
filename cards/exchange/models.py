from django.db import models


class LoadedStarter(models.Model):
    """Which edition of the starter files this database holds. There is one row at most."""

    digest = models.CharField(max_length=64)
    files = models.JSONField(default=dict)
    """Their texts by name. What differs from these on the site is its owner's edit."""

    def __str__(self) -> str:
        return self.digest
