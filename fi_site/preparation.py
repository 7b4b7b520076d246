"""Brings the data folder and the database up to date before a command uses them."""

from django.conf import settings
from django.core.management import call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor
from django.dispatch import Signal
from filelock import FileLock

from fi_site.errors import Refused

seeding = Signal()
"""Sent before every command, under the lock. Receivers add what a site should have, if it is missing."""


def prepare(*, seed: bool = True) -> None:
    lock = FileLock(settings.DATA_DIR / "prepare.lock")
    try:
        for folder in (settings.MEDIA_ROOT, settings.CACHE_DIR):
            folder.mkdir(parents=True, exist_ok=True)
        lock.acquire()
    except OSError as error:
        raise Refused(
            f"Cannot write to the data folder {settings.DATA_DIR} ({error.strerror}). "
            "Set SHIPYARD_DATA to another folder."
        ) from error
    try:
        _migrate()
        if seed:
            seeding.send(None)
    finally:
        lock.release()


def _migrate() -> None:
    try:
        executor = MigrationExecutor(connection)
    except OperationalError as error:
        raise Refused(f"Cannot open the database: {str(error).splitlines()[0]}") from error
    if executor.migration_plan(executor.loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)
