import json
import unicodedata
from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cards.exchange.reading.limits import SIZE_LIMIT
from fi_site.errors import Refused
from tests.cards.exchange.helpers import HEADER, SLOOP, read
from tests.official_site import sample

WIND = 'Élan Wind,Action,Neutral,Renowned,X,,0,0,"Draw a card\nGain [X]"'
CLEAN = f"{HEADER}\n{SLOOP}\n{WIND}\n"


def cards_in(content):
    return [card.data for card in read(content).cards]


VARIANTS = {
    "semicolons": CLEAN.replace(",", ";"),
    "tabs": CLEAN.replace(",", "\t"),
    "spaces after commas": CLEAN.replace(",", ", "),
    "Windows": CLEAN.replace("\n", "\r\n").encode("cp1252"),
    "old Mac line ends": CLEAN.replace("\n", "\r"),
    "UTF-16": CLEAN.encode("utf-16"),
    "byte order mark": CLEAN.encode("utf-8-sig"),
    "decomposed accents": unicodedata.normalize("NFD", CLEAN),
    "title and empty rows": f"sep=,\nMy cards,,\n\n{HEADER}\n,,,,\n{SLOOP}\n\n{HEADER}\n{WIND}\n,,",
    "pasted from a chat": f"```csv\n{CLEAN}```",
    "total row": f"{CLEAN}Total,,,,,,4,9,",
    "capitals": CLEAN.replace(HEADER, HEADER.upper()).replace("Ship,Terran", "SHIP.,terrans"),
    "French": CLEAN.replace("name,", "Nom,").replace("cost", "Coût").replace("Renowned", "Renommée"),
    "typed values": CLEAN.replace("TX,T,4,9", "[t] [x],t,4.0,09").replace("X,,0,0", "X,-,,n/a"),
    "blank faction and rarity": CLEAN.replace("Standard", "").replace("Neutral", ""),
}


@pytest.mark.parametrize("variant", VARIANTS)
def test_a_table_reads_the_same_however_it_was_saved(variant):
    delivery = read(VARIANTS[variant])

    assert [card.data for card in delivery.cards] == cards_in(CLEAN)
    assert delivery.skipped == []


def test_a_row_gives_every_part_of_a_card():
    sloop, wind = cards_in(CLEAN)

    assert (sloop.name, sloop.type, sloop.faction, sloop.rarity) == (
        "Ember Sloop",
        "ship",
        "terran",
        "standard",
    )
    assert (sloop.cost, sloop.income, sloop.weapons, sloop.durability) == ("TX", "T", 4, 9)
    assert (wind.name, wind.rarity, wind.text) == ("Élan Wind", "renowned", "Draw a card\nGain [X]")


@pytest.mark.parametrize(
    ("row", "reason"),
    [
        ("A,Boat,,,,,,,", "“Boat” is not a type"),
        ("A,,,,,,,,", "has no type"),
        ("A,Ship,Martian,,,,,,", "“Martian” is not a faction"),
        ("A,Ship,,,3,,,,", "one letter per resource"),
        ("A,Ship,,,,,2.5,,", "whole number"),
        ("A,Ship,,,,,1.000,,", "whole number"),
        ("A,Ship,,,,,,1000,", "from 0 to 999"),
        ("\x1b[32mA,Ship,,,,,,,", "control character"),
        (",Ship,,,,,,,", "no name"),
        ("A,Ship,,,,,,,Slow, then more", "more cells than the header"),
        ("A,Ship,,,,,,," + "a" * 2001, "the limit is 2,000"),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_row_is_skipped_with_its_line_and_the_cause(row, reason):
    delivery = read(CLEAN + row)

    [skipped] = delivery.skipped
    assert skipped.reason.startswith("Line 5: ")
    assert reason in skipped.reason
    assert len(delivery.cards) == 2


def test_an_unknown_column_is_named():
    assert read(f"{HEADER},artist\n{SLOOP},me").warnings == ["The column “artist” was not read."]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("", "empty"),
        (b"PK\x03\x04\x00\x00\xff\xfe\x81\x00", "not a text file"),
        ("2 Ember Sloop", "neither JSON .* nor a card table"),
        (CLEAN.replace("cost", "price"), "no column for cost"),
        (f"{HEADER},Cost\n", "two columns for cost"),
        (f'{HEADER}\nA,Ship,,,,,,,"Slow\n{SLOOP}', "Line 2 has a quote"),
        ('{"cards": [{', "broken at line 1"),
        ('{"cards": 3}', 'no list of "cards"'),
        ('{"formats": []}', "not from the official API"),
        (sample("arsenals"), "no amounts"),
    ],
    ids=range(10),
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(content, cause):
    with pytest.raises(Refused, match=cause):
        read(content)


def test_files_past_a_limit_are_refused():
    with pytest.raises(Refused, match="50 MB"):
        read(bytes(SIZE_LIMIT.size + 1))
    with pytest.raises(Refused, match="20,000 cards"):
        read(HEADER + "\nA" * 20_001)
    with pytest.raises(Refused, match="20,000 cards"):
        read({"cards": [{}] * 20_001})
    with pytest.raises(Refused, match="cannot be read"):
        read('{"cards":' + "[" * 100_000)


def test_both_shapes_of_the_api_give_the_same_cards():
    current, october = read(sample("cards")), read(sample("cards_2024-10"))

    assert len(current.cards) == 21
    assert [card.data for card in current.cards] == [card.data for card in october.cards]
    assert [card.release.name for card in current.cards] == [card.release.name for card in october.cards]


def test_the_quirks_of_official_cards_are_understood():
    delivery = read(sample("cards"))
    cards = {card.data.name: card for card in delivery.cards}

    assert [(each.name, each.reason) for each in delivery.skipped] == [
        ("Unlabelled Crate", "The card has no type.")
    ]
    assert delivery.warnings == [
        "404: the rarity “Unrated” sets no limit on copies, so it counts as Standard."
    ]
    assert cards["404"].release.date is None
    assert cards["Wayside Noodle Bar"].data.rarity == "standard"
    assert "&nbsp;" in cards["Wayside Noodle Bar"].data.text_fr
    assert cards["Vesk, Last Tollkeeper"].data.rarity == "renowned"
    assert cards["Admiral Magpie"].data.rarity == "pinnacle"
    assert cards["Admiral Magpie"].data.faction == "pirate"


def test_doubtful_official_values_are_kept_with_a_warning():
    document = sample("card")
    document["card"] |= {"cost": "o?", "faction": [], "rarity": {"en": "Mythic", "max_card_count": "1"}}

    delivery = read(document)

    card = delivery.cards[0].data
    assert (card.cost, card.faction, card.rarity, card.tags) == (
        "O?",
        "neutral",
        "renowned",
        ("Repair", "Draw"),
    )
    assert len(delivery.warnings) == 3


def test_a_link_cut_short_by_the_official_database_is_passed_over():
    document = sample("rulings")
    document["rulings"][0]["cards"]["uuids"].append("010acb42-8e3b-11ef-9c11-0")

    assert len(read(document).rulings[0].cards) == 2


CELLS = st.text() | st.sampled_from(["Ship", "Terran", "TX", "4", '"', "'=", "\n", "\r", ";", "²", ""])
JSON = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats() | st.text(st.characters()),
    lambda inner: st.lists(inner) | st.dictionaries(st.sampled_from(["en", "name", "uuid", "names"]), inner),
    max_leaves=4,
)


@given(st.binary() | st.text().map(lambda text: HEADER + text))
def test_any_bytes_give_cards_or_a_refusal(content):
    with suppress(Refused):
        assert all(card.name for card in cards_in(content))


@given(st.integers(0, 8), CELLS)
def test_a_row_with_any_cell_is_read_or_skipped_or_refused(place, cell):
    cells = SLOOP.split(",")
    cells[place] = cell
    with suppress(Refused):
        delivery = read(f"{HEADER}\n{','.join(cells)}")
        assert delivery.cards or delivery.skipped


@given(st.sampled_from(["card", "arsenal", "ruling"]), JSON)
def test_official_json_with_any_value_in_any_field_is_read_or_accounted_for(route, value):
    row = sample(route)[route]
    row["cards"] = row.get("cards", [])[:2]
    for key in row:
        delivery = read(json.dumps({route: row | {key: value}}))
        assert delivery.cards or delivery.lists or delivery.rulings or delivery.skipped or delivery.warnings
