from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.utils.deprecation import MiddlewareMixin


class Refused(Exception):
    """Something that cannot be done, in words for the user. Pages, jobs and commands all show it as it is."""

    def __init__(self, message: str, status: int = 400) -> None:
        super().__init__(message)
        self.status = status


def error_response(request: HttpRequest, message: str, status: int) -> HttpResponse:
    if "HX-Request" in request.headers:
        return HttpResponse(message, status=status, content_type="text/plain; charset=utf-8")
    return render(request, "site/error.html", {"message": message, "status": status}, status=status)


class RefusalMiddleware(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, exception: Exception) -> HttpResponse | None:
        if isinstance(exception, Refused):
            return error_response(request, str(exception), exception.status)
        return None


def forbidden(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, str(exception) or "You are not allowed to do that.", 403)


def not_found(request: HttpRequest, exception: Exception) -> HttpResponse:
    return error_response(request, "Nothing is here. It may be private, or it may have been deleted.", 404)


def stale_form(request: HttpRequest, reason: str = "") -> HttpResponse:
    return error_response(request, "This page is out of date. Reload it and try again.", 403)
