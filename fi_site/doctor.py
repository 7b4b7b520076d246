"""The checks of `shipyard doctor`. Each returns what it found, or raises `Refused` with the remedy."""

import shutil
import sys
import time
from collections.abc import Callable
from contextlib import nullcontext
from urllib.parse import urlsplit

from django.conf import settings
from django.db import DatabaseError, connection

from cards.proxies.sheets import pango
from cards.proxies.sheets.typesetting import print_a_test_page
from fi_site import server
from fi_site.addresses import network_addresses
from fi_site.cli import command_line
from fi_site.errors import Refused
from fi_site.jobs import health, queue
from fi_site.jobs.models import Job, Worker
from fi_site.jobs.tasks import Checkup, revive_stalled_jobs
from fi_site.jobs.worker import running_worker
from fi_site.preparation import check_data_folder, prepare

ENOUGH_MEGABYTES = 200
JOB_SECONDS = 40


def data_folder() -> str:
    check_data_folder()
    free = shutil.disk_usage(settings.DATA_DIR).free // 2**20
    if free < ENOUGH_MEGABYTES:
        raise Refused(
            f"The disk that holds {settings.DATA_DIR} is full or nearly so, with {free} MB free. "
            f"Make room for {ENOUGH_MEGABYTES} MB, or move the folder and set SHIPYARD_DATA. "
            "Its cache folder is safe to delete."
        )
    return f"{settings.DATA_DIR}, with {free / 1024:,.1f} GB free."


def database() -> str:
    is_sqlite = connection.vendor == "sqlite"
    remedy = (
        f"Stop Shipyard, move {connection.settings_dict['NAME']} away, "
        f"and run “{command_line('restore FILE')}”."
        if is_sqlite
        else "Start PostgreSQL, and check DATABASE_URL."
    )
    try:
        prepare()
        with connection.cursor() as cursor:
            cursor.execute("PRAGMA quick_check(1)" if is_sqlite else "SELECT 'ok'")
            (verdict,) = cursor.fetchone()
    except (DatabaseError, Refused) as error:
        raise Refused(f"{str(error).splitlines()[0].rstrip('.')}. {remedy}") from error
    if verdict != "ok":
        raise Refused(f"It is damaged. {remedy}")
    return f"{connection.display_name}, up to date."


def jobs() -> str:
    if not health.broker_answers():
        raise Refused(
            "Redis is not answering. Start it, or check REDIS_URL."
            if settings.REDIS_URL
            else f"Let Shipyard write to everything in {settings.DATA_DIR}."
        )
    has_worker = Worker.alive().exists()
    if settings.REDIS_URL and not has_worker:
        raise Refused(f"No worker is running. Start one with “{command_line('worker')}”.")
    with nullcontext() if has_worker else running_worker(slots=1):
        job = queue.start(Checkup.name, {}, owner=None)
        try:
            _wait_for(job)
        finally:
            job.delete()
    return f"{'The running worker' if has_worker else 'A worker started for this check'} did one."


def _wait_for(job: Job) -> None:
    deadline = time.monotonic() + JOB_SECONDS
    while job.is_active and time.monotonic() < deadline:
        time.sleep(0.1)
        revive_stalled_jobs()
        job.refresh_from_db()
    if not job.is_done:
        cause = job.message or health.obstacle() or f"A job was not done within {JOB_SECONDS} seconds."
        raise Refused(f"{cause} Restart Shipyard and its workers, and read what they print.")


def printing() -> str:
    try:
        print_a_test_page()
    except Refused:
        raise
    except Exception as error:
        raise Refused(
            f"A test page failed ({error}). Run “{command_line('setup_printing --force')}”."
        ) from error
    source = f"the Pango in {pango.folder()}" if pango.is_fetched() else "the system's Pango"
    return f"Made a PDF, with {source}."


def phones() -> str:
    if settings.SITE_URL:
        parts = urlsplit(settings.SITE_URL)
        if parts.scheme not in ("http", "https") or parts.hostname in (None, "localhost", "127.0.0.1", "::1"):
            raise Refused("Phones cannot reach SHIPYARD_URL. Unset it, or give the public https:// address.")
        return f"They use {settings.SITE_URL}/."
    addresses = network_addresses()
    if not addresses:
        raise Refused(
            "This computer is on no network. Join the same Wi-Fi as the phones, or start a hotspot."
        )
    firewall = {"win32": "Windows Firewall, for private networks", "darwin": "System Settings, Firewall"}
    return (
        f"After “{command_line('serve --lan')}” they use http://{addresses[0]}:{server.USUAL_PORT}/, "
        "or the port that it prints. If that does not load, allow Python in "
        f"{firewall.get(sys.platform, 'the firewall')}, and avoid guest Wi-Fi, which keeps devices apart."
    )


CHECKS: dict[str, tuple[Callable[[], str], str | None]] = {
    "Data folder": (data_folder, None),
    "Database": (database, "Data folder"),
    "Jobs": (jobs, "Database"),
    "Printing": (printing, None),
    "Phones": (phones, None),
}
"""By name: the check, and the one that must pass before it can run."""
