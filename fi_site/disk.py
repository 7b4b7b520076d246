"""Full disks, and files that must survive a power cut."""

import errno
import os
import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from typing import Any
from uuid import uuid4

from django.core.files import File
from django.core.files.storage import FileSystemStorage

_NEXT_TO_NOTHING = 256 * 1024
_POSTGRESQL_DISK_FULL = "53100"


def is_full(folder: Path) -> bool:
    with suppress(OSError):
        return shutil.disk_usage(folder).free < _NEXT_TO_NOTHING
    return False


def ran_out_of_space(error: BaseException | None, folder: Path) -> bool:
    """Libraries wrap the system's error in their own, and SQLite often says no more than "I/O error"."""
    while error:
        if (
            getattr(error, "errno", None) in (errno.ENOSPC, errno.EDQUOT)
            or getattr(error, "sqlite_errorcode", None) == sqlite3.SQLITE_FULL
            or getattr(error, "sqlstate", None) == _POSTGRESQL_DISK_FULL
            or (isinstance(error, sqlite3.OperationalError) and is_full(folder))
        ):
            return True
        error = error.__cause__ or error.__context__
    return False


@contextmanager
def writing_whole(path: Path) -> Iterator[Path]:
    """A path to write to. What is written takes the place of `path` only once all of it is on the disk."""
    unfinished = path.with_name(f".{uuid4().hex}.part")
    try:
        yield unfinished
        with unfinished.open("r+b") as file:
            os.fsync(file)
        unfinished.replace(path)
    finally:
        unfinished.unlink(missing_ok=True)


class DurableStorage(FileSystemStorage):
    """Media are named by their digests, so half a file would pass for the whole one for ever."""

    def _save(self, name: str, content: "File[Any]") -> str:
        path = Path(self.path(name))
        path.parent.mkdir(parents=True, exist_ok=True)
        with writing_whole(path) as unfinished, unfinished.open("wb") as file:
            file.writelines(content.chunks())
        return name.replace("\\", "/")
