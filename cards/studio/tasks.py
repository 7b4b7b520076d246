from django.utils.translation import gettext_lazy

from cards.playtests.experiment_job import ExperimentJob, tally_of
from cards.studio.balancing import experiment_of
from engine.simulation.balance.report import Balance
from fi_site.jobs.kinds import Stage
from fi_site.jobs.models import Job


class BalanceJob(ExperimentJob):
    name = "balance"
    label = gettext_lazy("Balance report")

    def experiment(self, job: Job) -> Balance:
        return experiment_of(job.params)

    def next_stage(self, job: Job) -> Stage | None:
        stage = super().next_stage(job)
        if stage is None:
            # Only the figures are kept, so that the report pins no card and outlives any change of method.
            figures = self.experiment(job).figures(tally_of(job))
            for row, (key, _) in zip(figures["cards"], job.params["cards"], strict=True):
                row["revision"] = key
            job.result = {"version": 1, "figures": figures}
        return stage
