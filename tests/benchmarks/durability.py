"""What waiting for the disk adds to each of SQLite's commits."""

import sqlite3
import statistics
import time
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory

COMMITS = 1000


def main():
    for level in ("NORMAL", "FULL"):
        # Not in the system's temporary folder, which may be in memory.
        with (
            TemporaryDirectory(dir=Path(__file__).parent) as folder,
            closing(sqlite3.connect(Path(folder, "test.sqlite3"), isolation_level=None)) as database,
        ):
            database.executescript(
                f"PRAGMA journal_mode=WAL; PRAGMA synchronous={level}; PRAGMA fullfsync=ON"
            )
            database.execute("CREATE TABLE picks (card)")
            milliseconds = []
            for number in range(COMMITS):
                start = time.perf_counter()
                database.execute("INSERT INTO picks VALUES (?)", [number])
                milliseconds.append(1000 * (time.perf_counter() - start))
        median, p95 = statistics.median(milliseconds), statistics.quantiles(milliseconds, n=20)[-1]
        print(f"synchronous={level}: median {median:.2f} ms, p95 {p95:.2f} ms")
