"""Running a Celery worker in this process, or as a child of the web server."""

import os
import signal
import socket
import subprocess
import sys
import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from threading import Event, Thread
from typing import Any

import psutil
from celery.exceptions import SecurityWarning
from celery.signals import worker_process_init, worker_ready
from django.db import connection
from django.utils import timezone

from fi_site.jobs.celery import BROKER_DIR, app
from fi_site.jobs.models import HEARTBEAT, Worker
from fi_site.live.ticks import run_safely


def run_worker(slots: int, parent: int | None) -> None:
    """Work until told to stop, or until the process `parent` is gone."""
    name = f"{os.getpid()}@{socket.gethostname()}"
    stopped = Event()

    def announce() -> None:
        Worker.objects.update_or_create(name=name, defaults={"slots": slots, "alive_at": timezone.now()})

    def beat() -> None:
        run_safely(announce)
        while not stopped.wait(HEARTBEAT.total_seconds()):
            run_safely(announce)
            if parent and psutil.Process().ppid() != parent:
                os.kill(os.getpid(), signal.SIGTERM)
                return

    @worker_ready.connect(weak=False)  # type: ignore[untyped-decorator]
    def start_beating(**kwargs: Any) -> None:
        Thread(target=beat, daemon=True).start()

    warnings.simplefilter("ignore", SecurityWarning)  # About root and pickles; our messages are JSON.
    BROKER_DIR.mkdir(exist_ok=True)
    _drop_connection_pool()
    if os.name == "nt":
        pool, slots = "solo", 1
    else:
        pool = "prefork"
        # Pages and picks come before simulations.
        worker_process_init.connect(lambda **kwargs: os.nice(10), weak=False)
    try:
        app.Worker(
            hostname=name, pool=pool, concurrency=slots, quiet=True, loglevel="WARNING",
            without_gossip=True, without_mingle=True, without_heartbeat=True,
        ).start()  # fmt: skip
    finally:
        stopped.set()
        run_safely(Worker.objects.filter(name=name).delete)


def _drop_connection_pool() -> None:
    """A pool's threads and sockets do not survive the fork, and each child needs only one connection."""
    connection.close()
    if connection.settings_dict["OPTIONS"].get("pool"):
        connection.close_pool()  # type: ignore[attr-defined]
        del connection.settings_dict["OPTIONS"]["pool"]


@contextmanager
def embedded_worker() -> Iterator[None]:
    """Keep a worker running in a child process. As a thread it would slow every page."""

    def spawn() -> subprocess.Popen[bytes]:
        command = [sys.executable, "-m", "fi_site", "worker", "--parent", str(os.getpid())]
        # In a group of its own it does not get the terminal's Ctrl-C, and is stopped in good order.
        return subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.DEVNULL, process_group=0)

    def supervise() -> None:
        child = spawn()
        while not stopping.wait(1):
            if child.poll() is not None:
                child = spawn()
        child.terminate()
        try:
            child.wait(5)
        except subprocess.TimeoutExpired:
            child.kill()  # Its chunks are done again at the next start.

    stopping = Event()
    supervisor = Thread(target=supervise)
    supervisor.start()
    try:
        yield
    finally:
        stopping.set()
        supervisor.join()
