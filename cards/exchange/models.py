from django.db import models


class LoadedStarter(models.Model):
    """Which edition of the starter files this database holds. There is one row at most."""

    digest = models.CharField(max_length=64)

    def __str__(self) -> str:
        return self.digest
