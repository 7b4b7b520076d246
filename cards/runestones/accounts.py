"""A user's simulations and PDFs. Their games are seen to with every other stored game."""

from typing import Any

from django.dispatch import receiver

from cards.runestones.tasks import PrintingJob, figures_of, file_of, simulations_of
from fi_site.accounts import signals
from fi_site.accounts.models import User


@receiver(signals.exporting)
def export_simulations(user: User, **kwargs: Any) -> dict[str, Any]:
    return {f"runestones/{job.token}.json": job.params | figures_of(job) for job in simulations_of(user)}


@receiver(signals.leaving)
def delete_files(user: User, **kwargs: Any) -> None:
    for job in user.jobs.filter(kind=PrintingJob.name):
        if path := file_of(job):
            path.unlink(missing_ok=True)
