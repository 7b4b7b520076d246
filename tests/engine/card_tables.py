"""The project's own cards, read straight from their tables."""

import csv
from functools import cache
from pathlib import Path

from engine.cards import Card, CardType, Faction, Rarity

ROOT = Path(__file__).parents[2]
STARTER = ROOT / "cards/exchange/starter"
STARTER_ARSENALS = ("starter-terran", "starter-invader", "starter-organic", "starter-pirate")


def read_table(path):
    with path.open(encoding="utf-8", newline="") as table:
        return {
            row["name"]: Card(
                row["name"],
                CardType(row["type"].lower()),
                Faction(row["faction"].lower()),
                Rarity(row["rarity"].lower()),
                row["cost"],
                row["income"],
                int(row["weapons"] or 0),
                int(row["durability"] or 0),
                row["text"],
                key,
            )
            for key, row in enumerate(csv.DictReader(table), 1)
        }


@cache
def phrasebook():
    """By name."""
    return read_table(ROOT / "tests/data/phrasebook.csv")


@cache
def expansion():
    """A model-written second set, by name."""
    return read_table(ROOT / "tests/data/expansion.csv")


@cache
def starter_cards():
    """By name."""
    return read_table(STARTER / "cards.csv")


def starter_arsenal(slug):
    main = (STARTER / f"{slug}.txt").read_text(encoding="utf-8").partition("Reserves")[0]
    rows = [line.split(" ", 1) for line in main.splitlines() if line]
    return [starter_cards()[name] for count, name in rows for _ in range(int(count))]
