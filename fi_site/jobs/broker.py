"""The embedded message broker: a folder of files."""

import time
import uuid
from pathlib import Path
from typing import Any

from kombu.transport import filesystem
from kombu.utils.json import dumps


class Channel(filesystem.Channel):  # type: ignore[misc]
    def _put(self, queue: str, payload: Any, **kwargs: Any) -> None:
        # Kombu writes in place, so a reader can take a half-written message. It ignores names without ".msg".
        folder = Path(self.data_folder_out)
        folder.mkdir(parents=True, exist_ok=True)
        unfinished = folder / f"{time.time_ns()}_{uuid.uuid4().hex}"
        unfinished.write_text(dumps(payload), encoding="utf-8")
        unfinished.rename(f"{unfinished}.{queue}.msg")


class Transport(filesystem.Transport):  # type: ignore[misc]
    Channel = Channel

    def drain_events(self, connection: Any, timeout: float | None = None) -> None:
        # Celery waits two seconds at a time, and twice more after it is told to stop.
        super().drain_events(connection, timeout and min(timeout, 0.1))
