"""Carries changes between processes through Redis. What it loses, the next tick finds in the database."""

from contextlib import suppress
from functools import cache
from threading import Event

from django.conf import settings
from redis import Redis, RedisError

from fi_site.live.hub import hub
from fi_site.secret import unguessable

CHANNEL = "shipyard:live"
THIS_PROCESS = unguessable()


@cache
def client() -> Redis:
    return Redis.from_url(
        settings.REDIS_URL, socket_connect_timeout=1, socket_timeout=1, decode_responses=True
    )


def announce(topic: str, version: int) -> None:
    hub.notify(topic, version)
    if settings.REDIS_URL:
        with suppress(RedisError):
            client().publish(CHANNEL, f"{THIS_PROCESS} {topic} {version}")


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
