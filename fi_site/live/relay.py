"""Carries changes between processes through Redis. What it loses, the next tick finds in the database."""

import logging
import time
from collections.abc import Callable
from functools import cache
from threading import Event

from django.conf import settings
from kombu.exceptions import KombuError
from redis import Redis, RedisError

from fi_site.live.hub import hub
from fi_site.secret import unguessable

CHANNEL = "shipyard:live"
THIS_PROCESS = unguessable()
REST_SECONDS = 5

logger = logging.getLogger(__name__)
_resting_until = 0.0


@cache
def client() -> Redis:
    return Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1, decode_responses=True
    )


def attempt(errand: Callable[[], object]) -> bool:
    """Do something that needs the broker, and say whether it worked.

    A frozen Redis makes each call wait for its time-out, so after a slow failure we leave it alone a while.
    """
    global _resting_until
    started = time.monotonic()
    if started < _resting_until:
        return False
    try:
        errand()
    except (RedisError, KombuError, OSError) as error:
        logger.warning("The broker is unavailable: %s", error)
        if time.monotonic() - started > 0.5:
            _resting_until = time.monotonic() + REST_SECONDS
        return False
    return True


def announce(topic: str, version: int) -> None:
    hub.notify(topic, version)
    if settings.REDIS_URL:
        attempt(lambda: client().publish(CHANNEL, f"{THIS_PROCESS} {topic} {version}"))


def listen(stopping: Event) -> None:
    while not stopping.is_set():
        try:
            with client().pubsub(ignore_subscribe_messages=True) as subscription:  # type: ignore[no-untyped-call]
                subscription.subscribe(CHANNEL)
                while not stopping.is_set():
                    if message := subscription.get_message(timeout=1):
                        sender, topic, version = message["data"].split()
                        if sender != THIS_PROCESS:
                            hub.notify(topic, int(version))
        except RedisError:
            stopping.wait(1)
