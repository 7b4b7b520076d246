from contextlib import suppress

from django.db import OperationalError
from django.http import HttpRequest, HttpResponseBase
from django.utils import timezone
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext

from fi_site.accounts.guests import current_user
from fi_site.errors import error_response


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


class SameVisitorMiddleware(MiddlewareMixin):
    """A page's requests say whom it was made for. If that has changed, nothing is done, and we say why."""

    def process_request(self, request: HttpRequest) -> HttpResponseBase | None:
        is_form = request.method == "POST" and not request.path.startswith("/api/")
        sent = request.POST if is_form else request.GET
        made_for = request.headers.get("X-Visitor") or sent.get("visitor")
        if not made_for or made_for == str(request.user.pk):
            return None
        if request.user.is_authenticated:
            return error_response(
                request, gettext("You have signed in since this page was opened. Reload it."), 401
            )
        return error_response(
            request, gettext("You have been signed out, in another tab or on another device."), 401
        )
