import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.arsenals.merging import merge


@pytest.mark.parametrize(
    ("base", "theirs", "ours", "merged"),
    [
        ("Hit hard and fast.", "Hit very hard and fast.", "Hit hard and early.", "Hit very hard and early."),
        ("One.\nTwo.\nThree.", "Two.\nThree.", "One.\nTwo.\nThree.\nFour.", "Two.\nThree.\nFour."),
        ("Plan.", "Plan. Attack.", "Plan. Defend.", "Plan. Attack. Defend."),
        ("", "Attack", "Defend", "Attack\nDefend"),
        ("Keep two ships", "Burn all boats", "Save one base", "Burn all boats\nSave one base"),
        ("Plan", "Plan A", "Plan A and B", "Plan A and B"),
        ("Old words", "", "Old words kept", "Old words kept"),
    ],
)
def test_both_tabs_changes_are_kept_once(base, theirs, ours, merged):
    assert merge(base, theirs, ours) == merged


@given(st.lists(st.tuples(st.booleans(), st.integers(0, 20)), max_size=8))
def test_every_word_that_either_tab_adds_stands_exactly_once(additions):
    base = [f"old{letter}" for letter in "abcde"]
    sides = [base.copy(), base.copy()]
    for number, (side, place) in enumerate(additions):
        sides[side].insert(place, f"new{number}")

    merged = merge(*(" ".join(words) for words in (base, *sides)))

    assert sorted(merged.split()) == sorted({*sides[0], *sides[1]})
