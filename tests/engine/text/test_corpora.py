import csv
from pathlib import Path

import pytest

from engine.cards import Card, CardType
from engine.text import compile_card

ROOT = Path(__file__).parents[3]


def unsimulated_cards(path):
    with (ROOT / path).open(encoding="utf-8", newline="") as table:
        cards = [
            Card(row["name"], CardType(row["type"].lower()), text=row["text"])
            for row in csv.DictReader(table)
        ]
    assert len(cards) >= 60
    return {card.name: lines for card in cards if (lines := compile_card(card).unsimulated)}


@pytest.mark.parametrize("path", ["tests/data/phrasebook.csv", "cards/exchange/starter/cards.csv"])
def test_every_card_of_our_own_tables_is_fully_simulated(path):
    assert unsimulated_cards(path) == {}


def test_the_model_written_batch_is_fully_simulated():
    assert unsimulated_cards("tests/data/blind-batch.csv") == {}
