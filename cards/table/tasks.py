from datetime import timedelta

from django.utils import timezone

from cards.table.models import Status, StoredGame
from cards.table.storage.playing import Thinking
from fi_site.jobs.models import Job
from fi_site.live.ticks import every


@every(seconds=3600)
def forget_finished_thinking() -> None:
    Job.objects.filter(kind=Thinking.name, ended_at__lt=timezone.now() - timedelta(hours=1)).delete()


@every(seconds=3600)
def forget_games_called_off() -> None:
    StoredGame.objects.filter(
        status=Status.CALLED_OFF, updated__lt=timezone.now() - timedelta(days=30)
    ).delete()
