"""A user's simulations. Their games and PDFs are seen to with the site's others."""

from typing import Any

from django.dispatch import receiver

from cards.runestones.tasks import figures_of, simulations_of
from fi_site.accounts import signals
from fi_site.accounts.models import User


@receiver(signals.exporting)
def export_simulations(user: User, **kwargs: Any) -> dict[str, Any]:
    return {f"runestones/{job.token}.json": job.params | figures_of(job) for job in simulations_of(user)}
