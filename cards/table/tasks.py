from datetime import timedelta
from typing import Any

from django.utils import timezone

from cards.table.models import Status, StoredGame
from cards.table.storage import playing
from fi_site.jobs.kinds import JobKind, Report
from fi_site.jobs.models import Job
from fi_site.live.ticks import every


class Thinking(JobKind):
    name = playing.THINKING

    def work(self, job: Job, chunk: Any, report: Report) -> None:
        if stored := StoredGame.objects.filter(pk=job.params["game"], thinking=job).first():
            playing.think(stored)

    def merge(self, job: Job, outcome: Any) -> None:
        """The moves are in the game, so the job has no result."""


@every(seconds=3600)
def forget_finished_thinking() -> None:
    Job.objects.filter(kind=Thinking.name, ended_at__lt=timezone.now() - timedelta(hours=1)).delete()


@every(seconds=3600)
def forget_games_called_off() -> None:
    StoredGame.objects.filter(
        status=Status.CALLED_OFF, updated__lt=timezone.now() - timedelta(days=30)
    ).delete()
