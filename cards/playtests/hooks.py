from typing import Any

from django.db.models.signals import post_delete
from django.dispatch import receiver

from cards.playtests.models import Example
from cards.playtests.reports import as_download
from cards.table.models import StoredGame
from fi_site.accounts import signals
from fi_site.accounts.models import User


@receiver(signals.exporting)
def export_reports(user: User, **kwargs: Any) -> dict[str, Any]:
    return {f"playtests/{report.token}.json": as_download(report) for report in user.reports.all()}


@receiver(signals.leaving)
def release_pinned_cards(user: User, **kwargs: Any) -> None:
    user.reports.all().delete()


@receiver(post_delete, sender=Example)
def delete_replay(instance: Example, **kwargs: Any) -> None:
    StoredGame.objects.filter(pk=instance.game_id).delete()
