"""The project's own cards, read straight from their tables."""

import csv
import json
from functools import cache
from pathlib import Path

from engine.building.strengths import Strengths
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


_ADD_ON_TEXTS = (
    "",
    "Plating 1, Regenerate 2",
    "Bombard 2",
    "The attached ship has plating 1",
    "Attached ship gets +2 weapons and Slow",
    "The attached structure generates an extra [X]",
    "The attached ship or structure cannot be the target of enemy actions",
    "Attach to a ship with 3 or more weapons\nThe attached ship has Spread shot 1",
    "When this add-on is deployed, the attached ship regains 3 durability",
    "When the attached ship attacks, the enemy base in front of it loses 1 durability",
    "When this ship destroys a ship, draw a card",
    "When the attached card is destroyed, draw a card",
    "If the attached ship would be destroyed, destroy this add-on instead",
    "If the attached ship would lose durability, it loses 1 less durability instead",
    "At the start of your turn, the attached card regains 1 durability",
    "Action Once per turn, pay [X] then the attached ship has 2 extra weapons this turn",
    "Deploy behind a structure\nIt generates an extra [O]",
    'The attached ship has "When this ship attacks, predict"',
    "The attached ship gets +2/+3",
    "Action Return this add-on to your hand",
    "When you deploy this add-on, destroy an enemy add-on",
    "Your ships have 1 extra weapon for each add-on you control",
)


@cache
def add_ons():
    return [
        Card(
            f"Module {n}",
            CardType.ADD_ON,
            cost="X" * (n % 3),
            income="X" * (n % 2),
            durability=n % 4,
            text=text,
            key=n,
        )
        for n, text in enumerate(_ADD_ON_TEXTS)
    ]


@cache
def starter_strengths():
    """By the ratings that ship with the starter set."""
    rows = json.loads((STARTER / "ratings.json").read_text(encoding="utf-8"))["cards"]
    rated = {starter_cards()[row["name"]]: row for row in rows}
    return Strengths(
        {card: row["value"] for card, row in rated.items()},
        {card: [partner["name"] for partner in row["partners"]] for card, row in rated.items()},
    )
