"""The size of a request's body. Past the limit it is refused unread, with a message that names the limit."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any

from django.conf import settings
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from django.utils.translation import gettext_lazy
from django_stubs_ext import StrOrPromise

from fi_site.errors import TEXT_TOO_LARGE, error_response

Receive = Callable[[], Awaitable[Mapping[str, Any]]]
MOST_UPLOADED = 51 * 2**20  # The largest card file, and the form around it.
UPLOAD_TOO_LARGE = gettext_lazy(
    "That file is too large. The limits are 50 MB for cards, 40 MB for an image and 1 MB for a list."
)


def _limit(content_type: str) -> tuple[int, StrOrPromise]:
    if content_type.startswith("multipart/"):
        return MOST_UPLOADED, UPLOAD_TOO_LARGE
    return settings.DATA_UPLOAD_MAX_MEMORY_SIZE, TEXT_TOO_LARGE


def _size(content_length: str) -> int:
    return int(content_length) if content_length.isdecimal() else 0


def limited(scope: dict[str, Any], receive: Receive) -> Receive:
    """Django stores a whole body before any middleware sees it. This ends one that is too large early."""
    headers = {name: value.decode("latin-1") for name, value in scope["headers"]}
    most, _ = _limit(headers.get(b"content-type", ""))
    announced, received = _size(headers.get(b"content-length", "")), 0

    async def receive_within_limit() -> Mapping[str, Any]:
        nonlocal received
        message = await receive()
        received += len(message.get("body", b""))
        if max(announced, received) <= most or message["type"] != "http.request":
            return message
        if not announced:
            scope["headers"] = [*scope["headers"], (b"content-length", b"%d" % received)]
        return {"type": "http.request"}

    return receive_within_limit


class BodyLimitMiddleware(MiddlewareMixin):
    def process_request(self, request: HttpRequest) -> HttpResponse | None:
        most, message = _limit(request.content_type or "")
        if _size(str(request.META.get("CONTENT_LENGTH", ""))) > most:
            return error_response(request, message, 413)
        return None
