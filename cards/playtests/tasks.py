from typing import Any

from cards.playtests import models, rating  # noqa: F401
from cards.playtests.experiment_job import ExperimentJob, tally_of
from cards.playtests.plans import playtest_of
from cards.table.invaders.starting import store_replay
from engine.simulation.deals import Playtest
from fi_site.jobs.kinds import Report, Stage
from fi_site.jobs.models import Job


class PlaytestJob(ExperimentJob):
    """After the experiment, one more stage plays the example games again and stores their replays."""

    name = "playtest"

    def experiment(self, job: Job) -> Playtest:
        return playtest_of(job.params)

    def next_stage(self, job: Job) -> Stage | None:
        if job.result.get("played"):
            return None
        if stage := super().next_stage(job):
            return stage
        job.result["played"] = True
        return Stage([self.experiment(job).examples(tally_of(job))])

    def work(self, job: Job, chunk: Any, report: Report) -> Any:
        if not job.result.get("played"):
            return super().work(job, chunk, report)
        playtest = self.experiment(job)
        deals = {label: playtest.deal(number) for label, number in chunk.items()}
        return [(label, deal, deal.choices()) for label, deal in deals.items()]

    def merge(self, job: Job, outcome: Any) -> None:
        if not job.result.get("played"):
            super().merge(job, outcome)
            return
        # Locked, so that a change of sharing comes wholly before the examples or wholly after.
        report = models.Report.objects.select_for_update(no_key=True).get(job=job)
        for label, deal, choices in outcome:
            names = [*(entrant.name for entrant in deal.entrants), "Goldfish"]
            game = store_replay(
                list(zip(names, deal.setup.arsenals, strict=False)),
                deal.setup.rules,
                deal.seed,
                deal.first,
                choices,
                title=f"{report.title[:280]}: {label} game"
                if " " not in label
                else " against ".join(names[:2]),
                owner=report.owner,
                is_private=not report.shared,
                event_url=report.get_absolute_url(),
            )
            report.examples.create(label=label, game=game)
