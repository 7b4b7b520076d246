from abc import abstractmethod
from typing import Any

from django.utils.translation import gettext

from engine.simulation.experiment import Batch, Experiment
from engine.simulation.tally import Tally
from fi_site.jobs.kinds import JobKind, Report, Stage
from fi_site.jobs.models import Job


def tally_of(job: Job) -> Tally:
    return Tally.from_json(job.result.get("tally", {}))


class ExperimentJob(JobKind):
    """Runs an experiment of any game on the workers, one batch to a chunk."""

    @abstractmethod
    def experiment(self, job: Job) -> Experiment: ...

    def first_stage(self, job: Job) -> Stage:
        return self.next_stage(job) or Stage([])

    def next_stage(self, job: Job) -> Stage | None:
        number = job.result["stage"] = job.result.get("stage", -1) + 1
        stage = self.experiment(job).stage(number, tally_of(job))
        job.message = gettext("Playing…")
        return Stage(*stage) if stage else None

    def work(self, job: Job, chunk: Any, report: Report) -> Any:
        return self.experiment(job).play(Batch(*chunk))

    def merge(self, job: Job, outcome: Any) -> None:
        job.result["tally"] = tally_of(job).add(outcome).as_json()
