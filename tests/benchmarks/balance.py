"""Broken and useless cards planted among fair ones: what the balance report finds, and how fast."""

import csv
import json
import time
from random import Random
from tempfile import TemporaryDirectory

from tests.engine.card_tables import ROOT, STARTER
from tests.site import Site

FAIR = 20
SEEDS = (1, 2, 3)


def rows_of(path):
    with path.open(encoding="utf-8", newline="") as table:
        return list(csv.DictReader(table))


def main():
    planted, starter = rows_of(ROOT / "tests/data/planted.csv"), rows_of(STARTER / "cards.csv")
    found = flagged = 0
    for seed in SEEDS:
        fair = [row | {"name": f"Twin of {row['name']}"} for row in Random(seed).sample(starter, FAIR)]
        with TemporaryDirectory() as folder:
            site = Site(folder)
            with (site.data / "set.csv").open("w", encoding="utf-8", newline="") as table:
                writer = csv.DictWriter(table, list(planted[0])[:-1], extrasaction="ignore")
                writer.writeheader()
                writer.writerows(planted + fair)
            started = time.perf_counter()
            report = json.loads(site.run("balance", "set.csv", "--seed", seed, "--json", timeout=1800).stdout)
            seconds = time.perf_counter() - started
        judged = {card["name"]: card for card in report["cards"]}
        missed = [row["name"] for row in planted if judged[row["name"]]["verdict"] != row["planted"]]
        wronged = [row["name"] for row in fair if judged[row["name"]]["verdict"] in ("strong", "weak")]
        found, flagged = found + len(planted) - len(missed), flagged + len(wronged)
        print(f"Seed {seed}: {len(judged)} cards, {report['games']:,} games, {seconds:.0f} s (target: 180 s)")
        print(f"  Fair from {report['fair']['least']:+.1%} to {report['fair']['most']:+.1%}.")
        print(f"  Missed {missed}; flagged {wronged}.", flush=True)
    print(f"Found {found} of {len(planted) * len(SEEDS)} planted (target: 90%)")
    print(f"Flagged {flagged} of {FAIR * len(SEEDS)} fair (target: under 10%)")
