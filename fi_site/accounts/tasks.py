from datetime import timedelta

from django.conf import settings
from django.utils import timezone

from fi_site.accounts import lifecycle
from fi_site.accounts.models import User
from fi_site.accounts.sessions import SessionStore
from fi_site.live.ticks import every


@every(seconds=3600)
def clear_abandoned_guests() -> None:
    cutoff = timezone.localdate() - timedelta(days=settings.GUEST_DAYS)
    for guest in User.objects.filter(is_guest=True, last_seen__lt=cutoff):
        lifecycle.delete(guest)
    SessionStore.clear_expired()
