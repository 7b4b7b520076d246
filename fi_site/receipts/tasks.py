from datetime import timedelta

from django.utils import timezone

from fi_site.live.ticks import every
from fi_site.receipts.middleware import SAME_PRESS
from fi_site.receipts.models import Receipt

EDITS_KEPT = timedelta(days=8)
"""Longer than a browser's outbox keeps trying."""


@every(seconds=60)
def forget_old_receipts() -> None:
    now = timezone.now()
    forms = Receipt.objects.exclude(location="").filter(created__lt=now - SAME_PRESS)
    (forms | Receipt.objects.filter(created__lt=now - EDITS_KEPT)).delete()
