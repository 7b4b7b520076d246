"""Whole tables of cards: ours, and the model-written ones that the grammar was measured on."""

import json
import re
from operator import attrgetter

import pytest

from engine.cards import Card, CardType
from engine.text import compile_card, read_back, read_together
from engine.text.render.card import reads_back_exactly
from tests.engine.card_tables import ROOT, STARTER, expansion, read_table

MODEL_WRITTEN = ("phrasebook", "expansion", "blind-batch", *(f"blind-batch-{n}" for n in range(2, 14)))
TABLES = [STARTER / "cards.csv", *(ROOT / f"tests/data/{name}.csv" for name in MODEL_WRITTEN)]
BEYOND_THE_GRAMMAR = json.loads((ROOT / "tests/data/beyond-the-grammar.json").read_text(encoding="utf-8"))


@pytest.fixture(params=TABLES, ids=attrgetter("name"))
def table(request):
    return request.param


@pytest.fixture
def cards(table):
    cards = read_together([*read_table(table).values()])
    assert len(cards) >= 60
    return cards


def test_every_card_is_fully_simulated_but_the_few_that_are_listed(table, cards):
    left_out = {card.name for card in cards if compile_card(card).unsimulated}

    assert left_out == set(BEYOND_THE_GRAMMAR.get(table.stem, ()))


def test_every_reading_compiles_to_the_abilities_that_it_was_written_from(cards):
    assert [card.name for card in cards if not reads_back_exactly(card)] == []


def test_the_readings_of_the_second_set_are_those_that_were_compared_with_its_text():
    """A model compared each with its card. Compare any that changes before recording it."""
    recorded = json.loads((ROOT / "tests/data/expansion-readings.json").read_text(encoding="utf-8"))

    assert {name: read_back(card) for name, card in expansion().items()} == recorded


def test_the_examples_in_the_manual_are_simulated():
    manual = (ROOT / "docs/card-text.md").read_text(encoding="utf-8")
    examples = re.findall(rf"\| ({'|'.join(CardType)}) \| (.+) \|", manual)

    assert len(examples) > 20
    assert [
        text for kind, text in examples if compile_card(Card("", CardType(kind), text=text)).unsimulated
    ] == []
