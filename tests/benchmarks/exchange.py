"""Importing a card file at the limit, serving it, and backing it up."""

import csv
import statistics
import time
from pathlib import Path
from tempfile import TemporaryDirectory

from tests.site import Site

STARTER = Path(__file__).parents[2] / "cards" / "exchange" / "starter" / "cards.csv"
CARDS = 20_000


def write_table(path):
    with STARTER.open(encoding="utf-8", newline="") as file:
        rows = list(csv.DictReader(file))
    with path.open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, list(rows[0]))
        writer.writeheader()
        for number in range(CARDS):
            row = rows[number % len(rows)]
            writer.writerow(row | {"name": f"{row['name']} {number}", "release": f"Wave {number // 500}"})


def seconds(action, *arguments):
    start = time.perf_counter()
    action(*arguments)
    return time.perf_counter() - start


def main():
    with TemporaryDirectory() as folder, Site(folder) as site:

        def run(*arguments):
            result = site.run(*arguments)
            assert result.returncode == 0, result.stderr

        write_table(Path(folder, "cards.csv"))
        run("validate", "starter-terran")
        for label, arguments in {
            f"Import {CARDS:,} cards": ["import_cards", "cards.csv"],
            "Import them again": ["import_cards", "cards.csv"],
            "Back up": ["backup", "site.zip"],
            "Restore, with its safety backup": ["restore", "site.zip"],
        }.items():
            print(f"{label}: {seconds(run, *arguments):.1f} s (no target)", flush=True)
        visitor = site.start().visitor()

        def get(path):
            visitor.get(path).raise_for_status()

        lookups = [seconds(get, f"/api//cards?name=cinder dart {150 * n}") for n in range(1, 41)]
        p95 = statistics.quantiles(lookups, n=20)[-1]
        print(f"The Discord bot's look-up: {p95 * 1000:.0f} ms at p95 (it gives up after 10 s)")
        print(f"All of /api/cards: {seconds(get, '/api/cards'):.1f} s (an import waits for 20 s)")
