from typing import Any

from django.db.models import QuerySet
from django.utils.translation import gettext_lazy

from cards.playtests.experiment_job import ExperimentJob, tally_of
from engine.runestones.simulation import Simulation
from fi_site.accounts.models import User
from fi_site.jobs.models import Job


class SimulationJob(ExperimentJob):
    name = "runestones simulation"
    label = gettext_lazy("Runestones simulation")

    def experiment(self, job: Job) -> Simulation:
        return Simulation(job.params["players"], job.params["games"], job.params["seed"])


def figures_of(job: Job) -> dict[str, Any]:
    return SimulationJob().experiment(job).figures(tally_of(job))


def simulations_of(user: User | None) -> QuerySet[Job]:
    return user.jobs.filter(kind=SimulationJob.name).order_by("-pk") if user else Job.objects.none()
