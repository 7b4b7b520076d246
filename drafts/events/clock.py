"""The round clock. It tells the room the time, and decides nothing."""

from datetime import timedelta

from django.utils import timezone

from drafts.events.models import Event
from drafts.events.state import changing

EXTENSION = timedelta(minutes=5)


def is_started(event: Event) -> bool:
    return event.clock_ends is not None or event.clock_left is not None


def time_left(event: Event) -> timedelta:
    if event.clock_ends:
        return max(event.clock_ends - timezone.now(), timedelta())
    return timedelta(minutes=event.minutes) if event.clock_left is None else event.clock_left


def reset(event: Event) -> None:
    event.clock_ends = event.clock_left = None


def start(event: Event) -> None:
    with changing(event) as state:
        state.event.clock_ends, state.event.clock_left = timezone.now() + time_left(state.event), None


def pause(event: Event) -> None:
    with changing(event) as state:
        if state.event.clock_ends:
            state.event.clock_ends, state.event.clock_left = None, time_left(state.event)


def extend(event: Event) -> None:
    with changing(event) as state:
        left = time_left(state.event) + EXTENSION
        if state.event.clock_ends:
            state.event.clock_ends = timezone.now() + left
        else:
            state.event.clock_left = left
