"""Brings the data folder and the database up to date before a command uses them."""

from collections.abc import Callable

from django.conf import settings
from django.core.management import call_command
from django.db import DatabaseError, connection
from django.db.migrations.executor import MigrationExecutor
from django.dispatch import Signal
from filelock import FileLock

from fi_site.errors import Refused
from fi_site.secret import unguessable

seeding = Signal()
"""Sent before every command, under the lock. Receivers add what a site should have, if it is missing."""

Narrator = Callable[[str], object]


def prepare(*, seed: bool = True, say: Narrator = lambda step: None) -> None:
    check_data_folder()
    with FileLock(settings.DATA_DIR / "prepare.lock"):
        migrated = migrate(say)
        if seed:
            if migrated:
                say("Loading the starter cards…")
            seeding.send(None)


def check_data_folder() -> None:
    try:
        for folder in (settings.MEDIA_ROOT, settings.CACHE_DIR):
            folder.mkdir(parents=True, exist_ok=True)
        # Asking for permission is not enough: Windows says yes to any folder.
        probe = settings.DATA_DIR / f"probe-{unguessable()}"
        probe.touch()
        probe.unlink()
    except OSError as error:
        raise Refused(
            f"Cannot write to the data folder {settings.DATA_DIR} ({error.strerror}). "
            "Set SHIPYARD_DATA to another folder."
        ) from error


def migrate(say: Narrator = lambda step: None) -> bool:
    """True if there was something to do."""
    try:
        executor = MigrationExecutor(connection)
    except DatabaseError as error:
        raise Refused(f"Cannot open the database: {str(error).splitlines()[0]}") from error
    if not executor.migration_plan(executor.loader.graph.leaf_nodes()):
        return False
    say("Bringing the database up to date…")
    call_command("migrate", interactive=False, verbosity=0)
    return True
