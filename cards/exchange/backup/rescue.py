"""Backing up a site whose data folder is read-only or full, which is when a backup matters most."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from django.db import connection

from cards.exchange.backup.staging import bring_up_to_date, staged
from fi_site.preparation import migrate


@contextmanager
def untouched_database(workspace: Path) -> Iterator[None]:
    """Even reading SQLite writes beside it, so a copy in `workspace` stands in for the site's database."""
    if connection.vendor != "sqlite":
        migrate()
        yield
        return
    copy = workspace / "site.sqlite3"
    _copy(Path(connection.settings_dict["NAME"]), copy)
    with staged(copy) as stand_in:
        bring_up_to_date(stand_in)
        yield


def _copy(source: Path, target: Path) -> None:
    try:
        with (
            closing(sqlite3.connect(f"{source.as_uri()}?mode=ro", uri=True)) as original,
            closing(sqlite3.connect(target)) as copy,
        ):
            original.backup(copy)
    except sqlite3.OperationalError:
        # SQLite could not make its index file, so no process has the database open: its files are at rest.
        for file in (source, *source.parent.glob(f"{source.name}-wal")):
            shutil.copyfile(file, target.with_name(file.name.replace(source.name, target.name)))
