"""Rate limits. Each process keeps its own counts as well as Redis's, so they hold while Redis is down."""

import re
from dataclasses import dataclass
from hashlib import sha256

from django.conf import settings
from django.core.cache import caches
from django.core.exceptions import ImproperlyConfigured
from django.http import HttpRequest

from fi_site.errors import Refused
from fi_site.live import relay

_SECONDS = {"": 1, "s": 1, "m": 60, "h": 3600, "d": 86400}


def address(request: HttpRequest) -> str:
    return str(request.META["REMOTE_ADDR"])


@dataclass(frozen=True)
class Limit:
    who: str
    rate: str
    """Such as "60/m" or "10/5m"."""
    message: str

    def spend(self) -> None:
        """Count a use, and refuse it if it is one too many."""
        if self._spare_after(1) < 0:
            raise Refused(self.message, status=429)

    def give_back(self) -> None:
        self._spare_after(-1)

    def _spare_after(self, uses: int) -> int:
        found = re.fullmatch(r"(\d+)/(\d*)([smhd]?)", self.rate.lower())
        if not found:
            raise ImproperlyConfigured(f"{self.rate!r} is not a rate such as 60/m.")
        key = f"shipyard:rate:{sha256(self.who.encode()).hexdigest()}"
        return int(found[1]) - _count(key, uses, seconds=int(found[2] or 1) * _SECONDS[found[3]])


def _count(key: str, uses: int, seconds: int) -> int:
    """The uses since the first of this period."""
    local = caches["rates"]
    local.add(key, 0, seconds)
    try:
        counts = [local.incr(key, uses)]
    except ValueError:  # The period ended just now.
        counts = [uses]

    def count_in_redis() -> None:
        commands = relay.client().pipeline()
        commands.set(key, 0, seconds, nx=True)
        commands.incr(key, uses)
        counts.append(commands.execute()[1])

    if settings.REDIS_URL:
        relay.attempt(count_in_redis)
    return max(counts)
