from typing import Any

from django.dispatch import receiver

from cards.playtests.reports import as_download
from fi_site.accounts import signals
from fi_site.accounts.models import User


@receiver(signals.exporting)
def export_reports(user: User, **kwargs: Any) -> dict[str, Any]:
    return {f"playtests/{report.token}.json": as_download(report) for report in user.reports.all()}


@receiver(signals.leaving)
def release_pinned_cards(user: User, **kwargs: Any) -> None:
    user.reports.all().delete()
