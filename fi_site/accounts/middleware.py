from contextlib import suppress

from django.db import OperationalError
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin

from fi_site.accounts.guests import current_user


class LastSeenMiddleware(MiddlewareMixin):
    """Once a day, notes a user's visit and renews their session, so only the truly absent expire."""

    def process_response(self, request: HttpRequest, response: HttpResponseBase) -> HttpResponseBase:
        user = current_user(request) if request.session.accessed and response.status_code < 400 else None
        if user and user.last_seen != timezone.localdate():
            user.last_seen = timezone.localdate()
            with suppress(OperationalError):  # A full disk must not keep anybody from reading.
                user.save(update_fields=["last_seen"])
                request.session.modified = True
        return response
