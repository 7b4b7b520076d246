from contextlib import suppress

from django.http import HttpRequest
from django_ratelimit.core import is_ratelimited
from redis import RedisError

from fi_site.errors import Refused


def throttle(request: HttpRequest, group: str, key: str, rate: str, message: str) -> None:
    # The counts are in Redis when there is one, and the site stays usable while it is down.
    with suppress(RedisError):
        if is_ratelimited(request, group=group, key=lambda group, request: key, rate=rate, increment=True):
            raise Refused(message, status=429)
