"""A backup is a zip file: a manifest, the data as an SQLite database, and the media folder."""

# English: the command line.

import json
import shutil
import sqlite3
import zlib
from collections.abc import Iterator
from contextlib import contextmanager, nullcontext, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, BadZipFile, ZipFile

from django.conf import settings
from django.db import DEFAULT_DB_ALIAS, DatabaseError, connections
from django.utils import timezone

from cards.exchange.backup.rescue import untouched_database
from cards.exchange.backup.staging import fill, staged
from cards.exchange.reading.fields import Field
from fi_site import disk
from fi_site.errors import DiskFull, Refused

FORMAT = "shipyard-backup"
VERSION = 1
MANIFEST = "manifest.json"
DATABASE = "database.sqlite3"
MEDIA = "media"


def back_up(path: Path, site_is_writable: bool = True) -> None:
    """An earlier file of that name is replaced only by a whole new one."""
    try:
        with (
            TemporaryDirectory(prefix=".shipyard-", dir=path.parent) as name,
            nullcontext() if site_is_writable else untouched_database(Path(name)),
            disk.writing_whole(path) as unfinished,
        ):
            site, database = connections[DEFAULT_DB_ALIAS], Path(name, DATABASE)
            with staged(database) as staging:
                fill(staging, site)
            unfinished.touch(0o600)
            _pack(unfinished, database)
    except (OSError, DatabaseError, sqlite3.Error) as error:
        if disk.ran_out_of_space(error, path.parent):
            raise DiskFull(str(path)) from error
        raise Refused(f"Cannot write {path}: {getattr(error, 'strerror', None) or error}.") from error


def _pack(path: Path, database: Path) -> None:
    manifest = {"format": FORMAT, "version": VERSION, "created": timezone.now().isoformat()}
    media = Path(settings.MEDIA_ROOT)
    with ZipFile(path, "w", strict_timestamps=False) as archive:
        archive.writestr(MANIFEST, json.dumps(manifest))
        archive.write(database, DATABASE, ZIP_DEFLATED)
        # A file is stored before the row that names it, so copying files last misses none.
        for file in files_under(media):
            with suppress(FileNotFoundError):
                archive.write(file, MEDIA / file.relative_to(media))


def files_under(folder: Path) -> list[Path]:
    return sorted(file for file in folder.rglob("*") if file.is_file())


@contextmanager
def unpacked(path: Path) -> Iterator[Path]:
    """A folder with the archive's files, each of which has passed its checksum."""
    with TemporaryDirectory(prefix="restoring-", dir=settings.DATA_DIR) as name:
        try:
            with ZipFile(path) as archive:
                _check_manifest(archive, path)
                if sum(member.file_size for member in archive.infolist()) > shutil.disk_usage(name).free:
                    raise DiskFull(str(settings.DATA_DIR))
                archive.extractall(name)
        except (BadZipFile, zlib.error, EOFError, ValueError, RuntimeError) as error:
            raise Refused(f"{path} is damaged, or is not a Shipyard backup.") from error
        except OSError as error:
            raise Refused(f"Cannot unpack {path}: {error.strerror or error}.") from error
        yield Path(name)


def _check_manifest(archive: ZipFile, path: Path) -> None:
    is_whole = {MANIFEST, DATABASE} <= set(archive.namelist())
    manifest = Field(json.loads(archive.open(MANIFEST).read(10_000)) if is_whole else None)
    if manifest["format"].text != FORMAT:
        raise Refused(f"{path} is not a Shipyard backup.")
    if manifest["version"].number != VERSION:
        raise Refused("The backup comes from a later Shipyard. Upgrade this one first.")
