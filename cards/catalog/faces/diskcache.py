"""Files that can be made again, bounded in size and age, and safe for several processes at once."""

import hashlib
import os
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path
from uuid import uuid4

from django.conf import settings


class DiskCache:
    def __init__(self, name: str, max_bytes: int, max_days: int) -> None:
        self.name, self.max_bytes, self.max_days = name, max_bytes, max_days
        # A full measure, so that a process's first write prunes.
        self._written_since_pruning = max_bytes

    @property
    def folder(self) -> Path:
        return Path(settings.CACHE_DIR) / self.name

    def path(self, key: str) -> Path:
        return self.folder / hashlib.sha256(key.encode()).hexdigest()

    def get(self, key: str) -> bytes | None:
        path = self.path(key)
        try:
            content = path.read_bytes()
        except OSError:
            return None
        with suppress(OSError):
            os.utime(path)
        return content

    @contextmanager
    def writing(self, key: str) -> Iterator[Path]:
        """A path to write to. Readers see the file only once it is whole."""
        self.folder.mkdir(parents=True, exist_ok=True)
        draft = self.folder / f"{uuid4().hex}.part"
        try:
            yield draft
            self._written_since_pruning += draft.stat().st_size
            draft.replace(self.path(key))
        finally:
            draft.unlink(missing_ok=True)
        if self._written_since_pruning > self.max_bytes // 20:
            self.prune()

    def put(self, key: str, content: bytes) -> None:
        """Keep it if the disk lets us: whoever asked has the content already."""
        with suppress(OSError), self.writing(key) as path:
            path.write_bytes(content)

    def get_or_make(self, key: str, make: Callable[[], bytes]) -> bytes:
        content = self.get(key)
        if content is None:
            content = make()
            self.put(key, content)
        return content

    def prune(self) -> None:
        """Delete what has gone unused for too long, and the least recently used of what exceeds the size."""
        self._written_since_pruning = 0
        files = []
        for path in self.folder.glob("*"):
            with suppress(FileNotFoundError):
                status = path.stat()
                files.append((status.st_mtime, status.st_size, path))
        oldest_kept = time.time() - self.max_days * 24 * 60 * 60
        total = 0
        for used_at, size, path in sorted(files, reverse=True):
            total += size
            if total > self.max_bytes or used_at < oldest_kept:
                with suppress(OSError):  # Windows deletes no file that somebody is reading.
                    path.unlink()
