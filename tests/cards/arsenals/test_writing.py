import csv
import io

import pytest
from django.db import transaction
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.arsenals.contents import Contents, Line
from cards.arsenals.lists.reading import read_list, text_of
from cards.arsenals.lists.writing import EXPORTS, NamedList
from cards.catalog.data import InvalidCard
from cards.catalog.folding import fold
from cards.catalog.models import Origin
from tests.cards.arsenals.fleet import add_cards

pytestmark = pytest.mark.django_db

AWKWARD = [
    "Skiff",
    "Skiff (Core)",
    "2 Skiff",
    "Skiff x2",
    "x Skiff",
    "404",
    "Reserves",
    "Ships",
    "cards",
    "Name",
    "Total",
    "SB: Skiff",
    "# Skiff",
    "// Skiff",
    "=1+1",
    "'=1+1",
    "-",
    "@Skiff",
    'a "b", c; d',
    "Name,Count",
    "Élan",
    "a,Name,b",
    "Skiff,",
    "1. Skiff",
    "{}",
    "0Ͱ",
    "a\nb",
]
names = st.sampled_from(AWKWARD) | st.text(st.characters(exclude_categories=["C"]), min_size=1, max_size=8)
printings = st.tuples(names, st.sampled_from(["Core", "=Wave (2)"]), st.integers(0, 12), st.integers(0, 2))


def exported_and_read(shape, source, visitor=None):
    return read_list(text_of(io.BytesIO(EXPORTS[shape].write(source, visitor).encode())), visitor)


def test_every_export_imports_back_unchanged():
    @settings(max_examples=60)
    @given(
        st.lists(printings, min_size=1, max_size=8, unique_by=lambda each: (fold(each[0]), each[1])), names
    )
    def round_trip(cards, title):
        with transaction.atomic():
            lines = []
            for name, release, main, reserves in cards:
                try:
                    lines.append(Line(*add_cards(name, release=release), main, reserves))
                except InvalidCard:
                    continue
            source = NamedList(title, Contents(lines))
            for shape in EXPORTS:
                read = exported_and_read(shape, source)
                assert (read.contents, read.unread) == (source.contents, []), shape
            transaction.set_rollback(True)

    round_trip()


def test_the_largest_list_is_exported_within_the_limits_of_an_import():
    source = NamedList(
        "Everything", Contents(Line(card, 1) for card in add_cards(*(f"Probe {n}" for n in range(2000))))
    )

    assert exported_and_read("json", source).contents == source.contents


@pytest.mark.parametrize("shape", EXPORTS)
def test_somebody_elses_custom_card_imports_back(shape, sign_in):
    add_cards("Skiff")
    source = NamedList(
        "",
        Contents([Line(*add_cards("Skiff", release="Mine", origin=Origin.CUSTOM, owner=sign_in().user), 2)]),
    )

    assert exported_and_read(shape, source).contents == source.contents


def test_a_name_that_looks_like_a_formula_is_text_in_a_csv():
    cards = add_cards("=1+1", "+Skiff", "-Skiff", "@Skiff")

    written = EXPORTS["csv"].write(NamedList("", Contents(Line(card, 1) for card in cards)), None)

    assert {row["Name"] for row in csv.DictReader(io.StringIO(written))} == {
        f"'{card.name}" for card in cards
    }


def test_json_keeps_the_name_format_and_notes():
    source = NamedList(
        "Fleet", Contents([Line(*add_cards("Skiff"), 1)]), "singleton", "Go wide.\n\nThen win."
    )

    sheet = exported_and_read("json", source).sheet

    assert (sheet.title, sheet.format, sheet.notes) == ("Fleet", "singleton", source.notes)
