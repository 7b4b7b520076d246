"""One action happens once, however often a double tap or a retry sends it."""

import time
from collections.abc import Callable
from datetime import timedelta
from hashlib import sha256
from typing import Any

from django.db import transaction
from django.http import HttpRequest, HttpResponse, HttpResponseBase, HttpResponseRedirect
from django.utils import timezone
from django_htmx.middleware import HtmxDetails

from fi_site.errors import error_response, refusal_for
from fi_site.receipts.models import Receipt

View = Callable[[], HttpResponseBase]
SAME_PRESS = timedelta(seconds=30)
"""For this long, the same form sent from the same showing of a page counts as the same press."""
ALREADY_DONE, TOO_EARLY = 208, 425
_EARLIER_EDIT_SECONDS = 5


class OnceMiddleware:
    """Comes last: it runs the view itself, after every other middleware has let the request through."""

    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        return self.get_response(request)

    def process_view(
        self, request: HttpRequest, view: Callable[..., HttpResponseBase], args: Any, kwargs: Any
    ) -> HttpResponseBase | None:
        if request.method != "POST" or getattr(view, "csrf_exempt", False):
            return None
        if "X-Once" in request.headers:
            once = _edit_once
        elif not HtmxDetails(request) and "csrfmiddlewaretoken" in request.POST:
            once = _form_once
        else:
            return None
        return _explaining(request, lambda: once(request, lambda: view(request, *args, **kwargs)))


def _explaining(request: HttpRequest, view: View) -> HttpResponseBase:
    """What `RefusalMiddleware` does for the views that Django runs."""
    try:
        return view()
    except Exception as error:
        if refusal := refusal_for(error):
            return error_response(request, str(refusal), refusal.status)
        raise


def _key(*parts: object) -> str:
    return sha256(repr(parts).encode()).hexdigest()


def _edit_once(request: HttpRequest, view: View) -> HttpResponseBase:
    """An edit names itself, and the one before it too if a closing page sends them all at once."""
    if earlier := request.headers.get("X-After"):
        is_taken = Receipt.objects.filter(key=_key(request.user.pk, earlier)).exists
        if not _soon(is_taken, _EARLIER_EDIT_SECONDS):
            return HttpResponse(status=TOO_EARLY)
    with transaction.atomic():
        _, is_new = Receipt.objects.get_or_create(key=_key(request.user.pk, request.headers["X-Once"]))
        # A refused edit keeps its receipt, or it might be taken later, out of its turn.
        return _explaining(request, transaction.atomic(view)) if is_new else HttpResponse(status=ALREADY_DONE)


def _form_once(request: HttpRequest, view: View) -> HttpResponseBase:
    """The double of a form that led somewhere leads there too. Each page stamps its forms as its own."""
    files = [(file.name, file.size) for _, files in request.FILES.lists() for file in files]
    key = _key(request.get_full_path(), list(request.POST.lists()), files)
    receipts = Receipt.objects.filter(key=key)
    receipts.filter(created__lt=timezone.now() - SAME_PRESS).delete()
    if not Receipt.objects.get_or_create(key=key)[1]:
        _soon(lambda: not receipts.filter(location="").exists(), SAME_PRESS.total_seconds())
        if first := receipts.exclude(location="").first():
            return _lead_on(request, first)
    location = ""
    try:
        response = view()
        if location := response.get("Location", ""):  # English: a header.
            if request.session.modified and not request.session.is_empty():
                request.session.save()  # Or the double might find it unfinished.
            receipts.update(location=location, session=request.session.session_key or "")
        return response
    finally:
        if not location:
            receipts.delete()


def _lead_on(request: HttpRequest, first: Receipt) -> HttpResponse:
    """The browser has dropped the first answer, and with it the cookie of a new guest or a sign-in."""
    if first.session:
        request.session = type(request.session)(first.session)
        request.session.modified = True
    return HttpResponseRedirect(first.location)


def _soon(condition: Callable[[], bool], seconds: float) -> bool:
    deadline = time.monotonic() + seconds
    while not (holds := condition()) and time.monotonic() < deadline:
        time.sleep(0.05)
    return holds
