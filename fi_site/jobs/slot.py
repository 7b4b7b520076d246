"""One process of a worker: a Celery consumer that does a chunk at a time, and shows that it is well.

A new process imports this before Django is set up.
"""

import ctypes
import multiprocessing
import os
import signal
import socket
import sys
from threading import Thread

import django
import psutil
from django.db import connection

PULSE_SECONDS = 1


class Vitals(ctypes.Structure):
    """Shared with the supervisor."""

    _fields_ = [
        ("pulse", ctypes.c_int64),  # Grows every second, from when the slot first listens for work.
        ("steps", ctypes.c_int64),  # Grows with each message taken and each report of progress.
        ("chunk", ctypes.c_int64),  # The chunk in hand, or 0.
        ("attempt", ctypes.c_int64),
    ]


vitals = Vitals()


def run(shared: Vitals) -> None:
    global vitals
    vitals = shared
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # Ctrl-C reaches us too, and the supervisor answers it.
    # Pages and picks come before simulations.
    if sys.platform == "win32":
        psutil.Process().nice(psutil.BELOW_NORMAL_PRIORITY_CLASS)
    else:
        os.nice(10)
    django.setup()
    from fi_site.jobs.celery import app

    options = connection.settings_dict["OPTIONS"]
    options.pop("pool", None)
    if connection.vendor == "sqlite":
        # What a power cut takes from a job is done again, so it need not keep players waiting for the disk.
        options["init_command"] += "; PRAGMA synchronous=NORMAL"

    listening = False

    def start_listening(consumer: object) -> None:
        nonlocal listening
        listening = True

    def beat() -> None:
        supervisor = multiprocessing.parent_process()
        assert supervisor
        while supervisor.is_alive():
            vitals.pulse += listening
            supervisor.join(PULSE_SECONDS / (1 if vitals.pulse else 20))
        os._exit(0)

    Thread(target=beat, daemon=True).start()
    app.WorkController(
        hostname=f"{os.getpid()}@{socket.gethostname()}", concurrency=1, ready_callback=start_listening,
        without_gossip=True, without_mingle=True, without_heartbeat=True,
    ).start()  # fmt: skip
