from datetime import timedelta
from pathlib import Path
from typing import Any

from django.db.models import QuerySet
from django.utils import timezone

from cards.playtests.experiment_job import ExperimentJob, tally_of
from cards.proxies.jobs import FILES
from cards.proxies.sheets.layout import Layout
from cards.runestones.printing import write_set
from engine.runestones.simulation import Simulation
from fi_site.accounts.models import User
from fi_site.jobs.kinds import JobKind, Report
from fi_site.jobs.models import Job
from fi_site.live.ticks import every


class SimulationJob(ExperimentJob):
    name = "runestones simulation"

    def experiment(self, job: Job) -> Simulation:
        return Simulation(job.params["players"], job.params["games"], job.params["seed"])


def figures_of(job: Job) -> dict[str, Any]:
    return SimulationJob().experiment(job).figures(tally_of(job))


def simulations_of(user: User | None) -> QuerySet[Job]:
    return user.jobs.filter(kind=SimulationJob.name).order_by("-pk") if user else Job.objects.none()


class PrintingJob(JobKind):
    name = "runestones printing"

    def work(self, job: Job, chunk: Any, report: Report) -> dict[str, int]:
        report(0.15, "Laying out the cards")
        with FILES.writing(job.token) as path:
            return {"version": 1, "pages": write_set(path, Layout(**job.params["layout"]))}


def file_of(job: Job) -> Path | None:
    path = FILES.path(job.token)
    return path if job.is_done and path.exists() else None


@every(seconds=3600)
def forget_old_prints() -> None:
    expired = timezone.now() - timedelta(days=FILES.max_days)
    Job.objects.filter(kind=PrintingJob.name, created_at__lt=expired).delete()
