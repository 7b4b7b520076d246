"""Any text gives a result, and whatever compiles is made of the game's own vocabulary."""

import csv
import inspect
from pathlib import Path

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from engine.abilities.compiled import walk
from engine.cards import Card, CardType
from engine.text import compile_card
from engine.text.grammar import GRAMMAR

with (Path(__file__).parents[2] / "data/phrasebook.csv").open(encoding="utf-8", newline="") as table:
    LINES = sorted({line for row in csv.DictReader(table) for line in row["text"].splitlines()})

WORDS = [*sorted(GRAMMAR.words), "2", "[T]", "[S]", "(", ")", "<i>", "</i>", "<br>", "\n", ". ", "Gilded"]


@st.composite
def spliced_line(draw):
    first, second = (draw(st.sampled_from(LINES)).split() for _ in range(2))
    return " ".join(first[: draw(st.integers(0, len(first)))] + second[draw(st.integers(0, len(second))) :])


def check(card_type, text):
    compiled = compile_card(Card("Test", card_type, text=text))
    for line in compiled.unsimulated:
        assert 0 <= line.position < len(line.text)
    assert not any(type(node).__module__.startswith("engine.text") for node in walk(compiled))
    return compiled


@settings(max_examples=400, derandomize=True, deadline=None, database=None)
@given(
    st.sampled_from(CardType),
    st.text(max_size=200)
    | st.lists(st.sampled_from(WORDS), max_size=30).map(" ".join)
    | st.lists(spliced_line() | st.sampled_from(LINES), max_size=4).map("\n".join),
)
def test_any_text_gives_a_result(card_type, text):
    check(card_type, text)


@pytest.mark.parametrize(
    "piece",
    ["(", "[T]", "you may ", "enemy ", "draw a card and ", "a ship and ", "a ship facing ", "if you do, "],
)
def test_a_line_as_long_as_the_limit_is_given_up_on(piece):
    assert check(CardType.ACTION, piece * (2000 // len(piece))).unsimulated


def test_each_wording_has_as_many_parts_as_its_meaning_takes():
    states, waiting = set(), list(GRAMMAR.starts.values())
    while waiting:
        if (state := waiting.pop()) not in states:
            states.add(state)
            waiting += [following for several in state.words.values() for following in several]
            waiting += [following for _, _, following in state.parts]
    for _, meaning, parts in {end for state in states for end in state.ends}:
        inspect.signature(meaning).bind("scope", *range(parts))
