from django.conf import settings
from django.core.exceptions import RequestDataTooBig, TooManyFieldsSent, TooManyFilesSent
from django.http import HttpRequest, HttpResponse, JsonResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext, gettext_lazy
from django.views import defaults
from django_htmx.middleware import HtmxDetails
from django_stubs_ext import StrOrPromise

from fi_site import disk

TEXT_TOO_LARGE = gettext_lazy("That is too much text. A list is limited to 1 MB.")


class Refused(Exception):
    """Something that cannot be done, in words for the user. Pages, jobs and commands all show it as it is."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


class DiskFull(Refused):
    def __init__(self, where: str = "") -> None:
        where = where or gettext("Shipyard's data folder")
        super().__init__(
            gettext("The disk is full. Make room on the one that holds {where}, then try again.").format(
                where=where
            ),
            507,
        )


def refusal_for(error: BaseException) -> Refused | None:
    """What to tell the user, unless the error is a fault of ours."""
    if not isinstance(error, DiskFull) and disk.ran_out_of_space(error, settings.DATA_DIR):
        return DiskFull()
    return error if isinstance(error, Refused) else None


def error_response(request: HttpRequest, message: StrOrPromise, status: int) -> HttpResponse:
    if request.path.startswith("/api/"):
        return JsonResponse({"detail": message}, status=status)
    if HtmxDetails(request):
        return HttpResponse(str(message), status=status, content_type="text/plain; charset=utf-8")
    return render(request, "site/error.html", {"message": message, "status": status}, status=status)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if refusal := refusal_for(exception):
            return error_response(request, str(refusal), refusal.status)
        return None


def bad_request(request: HttpRequest, exception: Exception) -> HttpResponse:
    if isinstance(exception, RequestDataTooBig):
        return error_response(request, TEXT_TOO_LARGE, 413)
    if isinstance(exception, TooManyFieldsSent | TooManyFilesSent):
        return error_response(request, gettext("That form has more fields than any page of this site."), 413)
    return defaults.bad_request(request, exception)


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, str(exception) or gettext("You are not allowed to do that."), 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    message = gettext("Nothing is here. It may be private, or it may have been deleted.")
    if hasattr(request, "user") and not request.user.is_authenticated:
        message += " " + gettext("You are not signed in: if it is yours, sign in to see it.")
    return error_response(request, message, 404)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_response(request, gettext("This page is out of date. Reload it and try again."), 403)
