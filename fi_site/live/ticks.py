"""Chores that every web process does on a timer. Several may do one at once, so each is idempotent."""

import logging
from collections import defaultdict
from collections.abc import Callable
from threading import Event, Thread

from django.db import InterfaceError, OperationalError, connection

logger = logging.getLogger(__name__)
Chore = Callable[[], object]
_chores: dict[int, list[Chore]] = defaultdict(list)


def every(*, seconds: int) -> Callable[[Chore], Chore]:
    """Register a chore. It first runs when the server starts; put it in the app's `tasks` module."""

    def register(chore: Chore) -> Chore:
        _chores[seconds].append(chore)
        return chore

    return register


def run_safely(chore: Chore, keep_sqlite_open: bool = False) -> None:
    """For background threads, which must outlive any failure and hold no pooled connection while they sleep.

    Closing the last connection to SQLite rewrites its log under a lock, so the web process keeps some open.
    """
    try:
        chore()
    except (OperationalError, InterfaceError) as error:
        logger.warning("The database is unavailable: %s", error)
    except Exception:
        logger.exception("A background chore failed")
    finally:
        if not (keep_sqlite_open and connection.vendor == "sqlite"):
            connection.close()


def start(stopping: Event) -> None:
    """One thread per period, so that slow housekeeping never delays a deadline."""

    def repeat(seconds: int) -> None:
        while not stopping.is_set():
            for chore in _chores[seconds]:
                run_safely(chore, keep_sqlite_open=True)
            stopping.wait(seconds)

    for seconds in _chores:
        Thread(target=repeat, args=[seconds], daemon=True).start()
