"""How fast card text compiles, on real cards and on the worst texts that the length limit allows."""

import csv
import time
from pathlib import Path

from engine.cards import Card, CardType
from engine.text import compile_card

DATA = Path(__file__).parents[1] / "data"
TANGLES = [
    "a. ",
    "destroy a ship facing a ship facing a ship facing a ship facing a ship facing a ship. ",
    "when a ship or a ship or a ship attacks a ship or a ship or a ship attacks it loses 1 durability. ",
    "choose a ship, it loses 1 durability. ",
]


def milliseconds(cards):
    start = time.process_time()
    for card in cards:
        compile_card(card)
    return (time.process_time() - start) * 1000 / len(cards)


def main():
    rows = []
    for name in ("phrasebook.csv", "blind-batch.csv"):
        with (DATA / name).open(encoding="utf-8", newline="") as table:
            rows += csv.DictReader(table)
    # The reminder text makes every text new to the cache.
    cards = [
        Card(row["name"], CardType(row["type"].lower()), text=f"({copy}) \n{row['text']}")
        for copy in range(20)
        for row in rows
    ]
    print(f"Compiling a card: {milliseconds(cards):.2f} ms (target: 3 ms)")
    worst = max(
        milliseconds([Card("Tangle", kind, text=tangle * (2000 // len(tangle)))])
        for kind in CardType
        for tangle in TANGLES
    )
    print(f"Slowest of the 2,000-character tangles: {worst:.0f} ms (target: 500 ms)")
