"""The SQLite database inside an archive. Being a database, it can be migrated like any older site's."""

# English: the command line.

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.contrib.contenttypes.models import ContentType
from django.core.management import call_command
from django.db import DEFAULT_DB_ALIAS, connections, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder
from django.db.utils import ConnectionHandler

from cards.exchange.backup.tables import Database, replace_rows, snapshot, stored_models
from fi_site.errors import Refused


@contextmanager
def staged(path: Path) -> Iterator[Database]:
    """Makes that file this thread's default database, so that no migration can touch the site's own."""
    site = connections[DEFAULT_DB_ALIAS]
    staging = connections[DEFAULT_DB_ALIAS] = open_sqlite(path)
    ContentType.objects.clear_cache()
    try:
        yield staging
    finally:
        connections[DEFAULT_DB_ALIAS] = site
        ContentType.objects.clear_cache()
        staging.close()


def open_sqlite(path: Path) -> Database:
    settings = {"ENGINE": "django.db.backends.sqlite3", "NAME": path}
    return ConnectionHandler({DEFAULT_DB_ALIAS: settings})[DEFAULT_DB_ALIAS]


def fill(staging: Database, site: Database) -> None:
    with staging.schema_editor() as editor:
        for model in stored_models():
            if not model._meta.auto_created:
                editor.create_model(model)
    recorder = MigrationRecorder(staging)
    recorder.ensure_schema()
    with transaction.atomic():
        # A command migrates the site before it runs, so the site has all of this release's migrations.
        for app, name in MigrationExecutor(staging).loader.disk_migrations:
            recorder.record_applied(app, name)
        with snapshot(site):
            replace_rows(site, staging)


def bring_up_to_date(staging: Database) -> None:
    executor = MigrationExecutor(staging)
    loader = executor.loader
    if not loader.applied_migrations:
        raise Refused("The backup's database is empty.")
    squashed = {(app, name) for each in loader.disk_migrations.values() for app, name in each.replaces}
    if unknown := loader.applied_migrations.keys() - loader.disk_migrations.keys() - squashed:
        migration = ".".join(min(unknown))
        raise Refused(f"The backup comes from a later Shipyard (it has {migration}). Upgrade this one first.")
    if executor.migration_plan(loader.graph.leaf_nodes()):
        call_command("migrate", interactive=False, verbosity=0)
