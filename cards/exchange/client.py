"""HTTP for imports: bounded in time and size, and never leaving the API's own host."""

import time
from urllib.parse import quote

import httpx
from django.utils.translation import gettext

from cards.catalog.files.text import MEGABYTE
from cards.exchange.reading.fields import Field
from cards.exchange.reading.limits import SIZE_LIMIT
from cards.exchange.reading.official import parse_json
from cards.exchange.reading.words import quoted
from fi_site.errors import Refused

SILENCE_SECONDS = 20.0
ANSWER_SECONDS = 180.0
_REDIRECTS = 5


class Absent(Refused):
    """The host has nothing at that address."""


class Unreachable(Refused):
    """The host gave no answer at all."""


class ApiClient:
    def __init__(self, base: str) -> None:
        self.base = _parse(f"{base.strip().rstrip('/')}/")
        self._http = httpx.Client(timeout=SILENCE_SECONDS, headers={"User-Agent": "Shipyard"})

    def close(self) -> None:
        self._http.close()

    def document(self, route: str) -> Field:
        url = self.base.join(route)
        body, was_redirected = self._get(url, SIZE_LIMIT.size)
        try:
            return parse_json(body)
        except Refused:
            # The official site redirects an unknown path to a page, and reports a database fault with 200.
            failure = Absent if was_redirected else Refused
            start = quoted(body[:80].decode(errors="replace"))
            raise failure(
                gettext("{url} answered with something that is not JSON: {start}.").format(
                    url=url, start=start
                )
            ) from None

    def file(self, address: str, limit: int) -> bytes:
        """`address` is as the API gives it: absolute, and not percent-encoded."""
        *origin, path = address.split("/", 3)
        return self._get(_parse("/".join([*origin, quote(path)])), limit)[0]

    def _get(self, url: httpx.URL, limit: int) -> tuple[bytes, bool]:
        deadline = time.monotonic() + ANSWER_SECONDS
        for redirects in range(_REDIRECTS + 1):
            # A port is None where it is the scheme's own, so http may move up to https.
            if (url.raw_host, url.port) != (self.base.raw_host, self.base.port):
                raise Absent(gettext("{url} is not on the API's own host.").format(url=quoted(str(url))))
            try:
                with self._http.stream("GET", url) as response:
                    if response.next_request is None:
                        return _body(response, limit, deadline), redirects > 0
                    url = response.next_request.url
            except httpx.TimeoutException:
                raise Unreachable(gettext("{url} took too long to answer.").format(url=url)) from None
            except httpx.ConnectError as error:
                raise Unreachable(
                    gettext("Cannot reach {url} ({error}).").format(url=url, error=error)
                ) from None
            except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
                raise Refused(
                    gettext("The answer from {url} is broken ({error}).").format(url=url, error=error)
                ) from None
        raise Refused(gettext("{url} redirects without end.").format(url=url))


def _parse(address: str) -> httpx.URL:
    try:
        url = httpx.URL(address)
        if url.scheme in ("http", "https") and url.host and (url.port or 0) < 2**16:
            return url
    except (httpx.InvalidURL, UnicodeError):
        pass
    raise Refused(
        gettext("{address} is not a web address, such as https://example.org/api/.").format(
            address=quoted(address)
        )
    )


def _body(response: httpx.Response, limit: int, deadline: float) -> bytes:
    if response.status_code != httpx.codes.OK:
        failure = Absent if response.status_code == httpx.codes.NOT_FOUND else Refused
        raise failure(
            gettext("{url} answered with HTTP status {status}.").format(
                url=response.url, status=response.status_code
            )
        )
    body = bytearray()
    for piece in response.iter_bytes():
        body += piece
        if len(body) > limit:
            raise Refused(
                gettext("The answer from {url} is past the limit of {limit} MB.").format(
                    url=response.url, limit=limit // MEGABYTE
                )
            )
        if time.monotonic() > deadline:
            raise httpx.ReadTimeout("trickle")
    return bytes(body)
