"""The embedded message broker: a folder with a file for each message.

Kombu's own needs pywin32 on Windows, and writes in place, so that a reader can take half a message.
"""

import time
import uuid
from contextlib import suppress
from pathlib import Path
from queue import Empty
from typing import Any

from kombu.transport import virtual
from kombu.utils.json import dumps, loads


class Channel(virtual.Channel):  # type: ignore[misc]
    @property
    def _folder(self) -> Path:
        return Path(self.connection.client.transport_options["folder"])

    def _messages(self, queue: str) -> list[Path]:
        return sorted(self._folder.glob(f"*.{queue}.msg"))

    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:
        self._folder.mkdir(parents=True, exist_ok=True)
        unfinished = self._folder / f"{time.time_ns()}_{uuid.uuid4().hex}"
        try:
            unfinished.write_text(dumps(payload), encoding="utf-8")
            unfinished.rename(f"{unfinished}.{queue}.msg")
        finally:
            unfinished.unlink(missing_ok=True)

    def _get(self, queue: str, timeout: float | None = None) -> Any:
        for path in self._messages(queue):
            # Whoever deletes a message has taken it. A power cut can leave an empty one.
            with suppress(OSError, ValueError):
                content = path.read_bytes()
                path.unlink()
                return loads(content)
        raise Empty

    def _size(self, queue: str) -> int:
        return len(self._messages(queue))


class Transport(virtual.Transport):  # type: ignore[misc]
    Channel = Channel
    driver_type = driver_name = "folder"
