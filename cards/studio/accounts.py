from typing import Any

from django.dispatch import receiver

from cards.studio.models import BalanceReport
from fi_site.accounts.models import User
from fi_site.accounts.signals import exporting


@receiver(exporting)
def export_reports(user: User, **_: Any) -> dict[str, object]:
    reports = BalanceReport.objects.filter(job__owner=user, job__status="done").select_related("job")
    return {f"balance/{report.job.token}.json": report.job.result["figures"] for report in reports}
