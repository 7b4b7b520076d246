from typing import Any

from django.utils.translation import gettext, gettext_lazy, override

from cards.playtests import models, rating
from cards.playtests.experiment_job import ExperimentJob, tally_of
from cards.playtests.naming import ListNames
from cards.playtests.plans import playtest_of
from cards.table.invaders.starting import store_replay
from cards.table.phrases import GOLDFISH, shown_name
from engine.simulation.deals import Playtest
from engine.simulation.ratings import Ratings
from fi_site.jobs.kinds import Report, Stage
from fi_site.jobs.models import Job


class PlaytestJob(ExperimentJob):
    """After the experiment, one more stage plays the example games again and stores their replays."""

    name = "playtest"
    label = gettext_lazy("Playtest")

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
            names = [*(entrant.name for entrant in deal.entrants), GOLDFISH]
            english, french = (_wording(language, label, job.params, names) for language in ("en", "fr"))
            game = store_replay(
                list(zip(names, deal.setup.arsenals, strict=False)),
                deal.setup.rules,
                deal.seed,
                deal.first,
                choices,
                french=dict(zip(english, french, strict=True)),
                title=english[0],
                owner=report.owner,
                is_private=not report.shared,
                event_url=report.get_absolute_url(),
            )
            report.examples.create(label=label, game=game)


class RatingsJob(ExperimentJob):
    name = rating.JOB
    label = gettext_lazy("Card ratings")

    def experiment(self, job: Job) -> Ratings:
        return rating.experiment_of(job.params)

    def next_stage(self, job: Job) -> Stage | None:
        if stage := super().next_stage(job):
            return stage
        rating.save(job.params, self.experiment(job).figures(tally_of(job)))
        job.result = {}  # The pairs of cards are large, and the ratings are stored now.
        return None


def _wording(language: str, label: str, plan: dict[str, Any], names: list[str]) -> list[str]:
    """An example's title, and then the names of its seats."""
    with override(language):
        lists = ListNames()
        shown = [shown_name(lists.shown(name)) for name in names]
        return [_title(label, lists.title(plan), shown), *shown]


def _title(label: str, report: str, names: list[str]) -> str:
    pattern = {
        "fastest": gettext("{report}: fastest game"),
        "typical": gettext("{report}: typical game"),
        "worst": gettext("{report}: worst game"),
    }.get(label, gettext("{arsenal} against {opponent}"))
    return pattern.format(report=report[:260], arsenal=names[0][:140], opponent=names[1][:140])
