import io

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from cards.arsenals.lists.reading import read_list, text_of
from cards.arsenals.lists.rows import Verdict
from fi_site.errors import Refused
from tests.cards.arsenals.fleet import add_cards, counts

SKIFF, MULE, VESK = "Ember Skiff", "Iron Mule", "Vesk, Last Tollkeeper"
USUAL = {SKIFF: (2, 0), VESK: (1, 0), MULE: (0, 1)}


@pytest.fixture(autouse=True)
def _catalog(db):
    add_cards(
        {"name": SKIFF, "name_fr": "Esquif de braise"},
        MULE,
        VESK,
        "Élan's Courier",
        "404",
        "7 Sisters",
        "Probe (Mk 2)",
        "Xeno Drone",
        'The "Quiet" One',
        "Reserves",
    )


TWELVE_SKIFFS = [
    "12 Ember Skiff",
    "12x Ember Skiff",
    "12 x Ember Skiff",
    "12× Ember Skiff",
    "12X EMBER  SKIFF",
    "x12 Ember Skiff",
    "Ember Skiff x12",
    "Ember Skiff ×12",
    "Ember Skiff (12)",
    "Ember Skiff: 12",
    "Ember Skiff 12x",
    "- 12 Ember Skiff",
    "• Ember Skiff x12",
    "* 12x ember skiff",
    "1. 12 Ember Skiff",
    "12 esquif de braise",
    "12 Ember Skiff (SET) 34",
    "12 Ember Skiff (SET) 34 *F* #ramp #early game",
    "12 Ember Skiff [SET]",
    "12x Ember Skiff (Pack Name) •••",
    "12 Ember Skiff // the best",
    "12\tEmber Skiff",
    "Ember Skiff\t12",
    "12,Ember Skiff",
    "Ember Skiff;12",
    '"12","Ember Skiff"',
    '"12 Ember Skiff",,',
    "12\xa0Ember\xa0Skiff",
    "10 Ember Skiff\nEmber Skiff\n- Ember Skiff",
]


def test_every_way_to_write_a_count_gives_that_count():
    for line in TWELVE_SKIFFS:
        assert counts(read_list(line).complete()) == {SKIFF: (12, 0)}, line


ODD_NAMES = [
    ("404", "404", 1),
    ("2 404", "404", 2),
    ("404 x2", "404", 2),
    ("7 Sisters", "7 Sisters", 1),
    ("2 7 Sisters", "7 Sisters", 2),
    ("Probe (Mk 2)", "Probe (Mk 2)", 1),
    ("Probe (Mk 2) (2)", "Probe (Mk 2)", 2),
    ("2 Probe (Mk 2) (SET) 7", "Probe (Mk 2)", 2),
    ("2 Xeno Drone", "Xeno Drone", 2),
    (VESK, VESK, 1),
    (f'2,"{VESK}"', VESK, 2),
    ("2 elan’s courier", "Élan's Courier", 2),
    ("2 Reserves", "Reserves", 2),
    ("2 The “Quiet” One", 'The "Quiet" One', 2),
]


def test_names_may_hold_digits_commas_brackets_and_quotes():
    for line, name, copies in ODD_NAMES:
        assert counts(read_list(line).complete()) == {name: (copies, 0)}, line


SHAPES = {
    "by hand": f"My fleet\n\n# tried on Friday\nShips (2)\n2 {SKIFF}\n\nBig ones (1)\n1 {VESK}\n\n"
    f"Réserves :\n1 {MULE}",
    "markdown": f"## Main\n- 2 {SKIFF}\n\nRemoval:\n- {VESK}\n---\n## Sideboard (1)\n### Ships\n- {MULE}",
    "arena": f"About\nName My fleet\n\nDeck\n2 {SKIFF} (ABC) 1\n1 {VESK} (ABC) 2\n\n"
    f"Sideboard\n1 {MULE} (ABC) 3",
    "moxfield": f"2 {SKIFF} (ABC) 1 *F*\n1 {VESK} [ABC]\n\nSIDEBOARD:\n1 {MULE}\n\nMAYBEBOARD:\n1 404",
    "prefixes": f"2 {SKIFF}\n\nSB: 1 {MULE}\n1 {VESK}",
    "two blocks": f"My fleet\n\n2 {SKIFF}\n1 {VESK}\n\n\n1 {MULE}\n\n",
    "netrunnerdb": f"My fleet\n\nEvent (3)\n2x {SKIFF} (Core) ••\n1x {VESK} (Core)\n\nSide\n1x {MULE}\n\n"
    "15 influence spent (max 15)\n45 cards (min 45)\nCards up to Core\n\nDeck built on a website",
    "csv": f'Count,Name,Reserves\n2,{SKIFF},0\n1,"{VESK}",\n,{MULE},1',
    "french csv": f"My fleet;;\n;;\nNom;Quantité;Réserves\n{SKIFF};2,0;\n;;\n"
    f"{VESK};1;non\n{MULE};1;oui\nTotal;4;",
    "pasted cells": f"Type\tCard\tQTY\nShip\t{SKIFF}\t2\nShip\t{VESK}\t1\n\tReserves\t\nShip\t{MULE}\t1",
    "section column": f"sep=;\nBoard;Name;Quantity\nmain;{SKIFF};2\nmain;{VESK};1\nsideboard;{MULE};1",
    "fenced": f'```csv\nName,Qty,Side\n{SKIFF},2.00E+00,\n"{VESK}",1,\n{MULE},0,1\n```',
    "counted comments": f"// 3 Maindeck\n2 {SKIFF}\n\n1 {VESK}\n\n// 1 Sideboard\n1 {MULE}",
    "own words": f"Deck: My fleet\n\u200b2 {SKIFF} ★\n1 {VESK}\nSideboard against pirates:\n1 {MULE}",
    "marked lines": f"2 {SKIFF}\n1 {MULE} (reserves)\n1 {VESK}",
    "heading and card": f"2 {SKIFF}\n1 {VESK}\nReserves: 1 {MULE}",
    "fenced json": f'```json\n{{"cards": [{{"name": "{SKIFF}", "main": 2.0}}, '
    f'{{"name": "{VESK}", "main": "1"}}, '
    f'{{"name": "{MULE}", "reserves": 1}}]}}\n```\n',
    "labels": f"Deck: 2 {SKIFF}\nShips (1): {VESK}\nSideboard: 1 {MULE}\nCut: 1 404\n2 7 Sisters",
    "labels on each line": f"Side: 1 {MULE}\n2 {SKIFF}\nSide: 0 404\n1 {VESK}",
    "qualified headings": f"// Main (30)\n2 {SKIFF}\n1 {VESK}\n"
    f"# Réserves contre les pirates\n1 {MULE}\n# Maybe later\n1 404",
    "misspelt heading": f"Without a sideboard at first:\n2 {SKIFF}\n1 {VESK}\nSidebaord:\n1 {MULE}",
    "categories": f"2x {SKIFF} (abc) 1 *F* [Ramp] ^Have,#37d67a^\n1x {VESK} (abc) 2 [Big{{top}}]\n"
    f"1x {MULE} (abc) 3 [Ramp,Sideboard]\n1x 404 (abc) 4 [Ideas{{noDeck}}{{noPrice}}]",
    "tagged": f"2 {SKIFF}\n1 {MULE} #sideboard\n1 {VESK} // not for the sideboard\n1 404 // cut",
    "ticks": f"Name;Qty;Side;Include;Cut\n{SKIFF};2;;yes;\n{VESK};1;;x;\n{MULE};1;x;x;\n"
    "404;1;;no;\n404;1;;x;x",
    "two tables": f"Qty;Card\n2;{SKIFF}\n1;{VESK}\n–;404\nSideboard (vs pirates)\nName;Count\n{MULE};1",
    "both languages": f"Name;Nom;Qty;Tags\n{SKIFF};Esquif de braise;2;\n{VESK};;1;\n{MULE};;1;slow, reserves",
    "own columns": f"Name;Number of copies;Reserve qty\n{SKIFF};2;\n{VESK};1;\n{MULE};0;1",
    "locations": f"Name;Qty;Location\n{SKIFF};2;Red box\n{VESK};1;main\n{MULE};1;sideboard",
    "reserves first": f"Reserves\nCount;Name\n1;{MULE}\nMain\n2;{SKIFF}\n1;{VESK}",
    "one column": f'Name\n{SKIFF}\n\n{SKIFF}\n"{VESK}"\nSideboard\n{MULE}',
}


@pytest.mark.parametrize("shape", SHAPES)
def test_the_lists_of_other_tools_are_read_whole(shape):
    read = read_list(SHAPES[shape])

    assert counts(read.complete()) == USUAL
    assert read.title == ("My fleet" if "My fleet" in SHAPES[shape] else "")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
def test_a_file_reads_alike_however_it_was_saved(encoding):
    saved = "2 Élan’s Courier\r\nRéserves\r\n1 Iron Mule\r\n".encode(encoding)

    assert counts(read_list(text_of(io.BytesIO(saved))).complete()) == {
        "Élan's Courier": (2, 0),
        MULE: (0, 1),
    }


def test_three_blocks_are_all_the_main_arsenal():
    assert read_list(f"1 {SKIFF}\n\n1 {MULE}\n\n1 {VESK}").contents.main_size == 3


def test_a_near_miss_is_suggested_and_never_taken():
    read = read_list(f"1 {MULE}\n2x Embr Skif (SET) 4")

    assert counts(read.contents) == {MULE: (1, 0)}
    assert [(row.number, row.suggestions) for row in read.unread] == [(2, [SKIFF])]
    with pytest.raises(Refused, match=r"Line 2.*Did you mean “Ember Skiff”"):
        read.complete()


def test_a_suggestion_that_is_taken_keeps_the_count():
    for line in ("12 Embr Skiff", "Ember Skiff 12", "(12) Ember Skiff"):
        (row,) = read_list(line).unread
        assert counts(read_list(line, accepted=row.offers).complete()) == {SKIFF: (12, 0)}, line


def test_words_above_the_cards_do_not_make_them_the_reserves():
    sized, doubtful = (read_list(f"{words}\n\n2 {SKIFF}") for words in ("My fleet (30)", "4 Lanes of Pain"))

    assert (sized.title, len(doubtful.unread)) == ("My fleet (30)", 1)
    assert counts(sized.complete()) == counts(doubtful.contents) == {SKIFF: (2, 0)}


ONE_DOUBTFUL_LINE = [
    f"Embr Skif\n{MULE}",
    f"Embr Skiff\n\n1 {MULE}",
    f"Embr Skiff\nCount,Name\n1,{MULE}",
    f"2 Zork\nCount,Name\n1,{MULE}",
    f"[10:32] ann: 2 {SKIFF}\n1 {MULE}",
    f"ann says 2x {SKIFF}\n\n1 {MULE}",
    f"1 {MULE}\n// Cards I cut\n1 {MULE}",
    f"Reserves to come later:\n1 {MULE}",
    f"{SKIFF} - good early\n1 {MULE}",
    f"Removal: 2 {SKIFF}\n1 {MULE}",
    f"1 {MULE}\nBench:\n1 {MULE}",
    f"1 {MULE}\nFriday:\n1 {MULE}",
    f"1 {MULE}\n// sideboard needs work\n1 {MULE}",
    f"Zork\n{MULE}",
    f"2 Zork\n\n1 {MULE}",
    f"Zork (2)\n{MULE} (2)",
    f"Zork (3)\n1 {MULE}",
    f"-2 {SKIFF}\n1 {MULE}",
    f"1 {MULE}\n2. {SKIFF}",
    f"1 {MULE}\n2 {SKIFF} (3)",
    f"1 {MULE}\n2 Cards of Fate",
    f'Name;Notes\n{MULE};\n"Zork,\nZork";',
    f"Count,Name\n1,{MULE}\n1.5,{SKIFF}",
    f"Count,Name\n1,{MULE}\n,{SKIFF}",
    f"Count,Name\n1,{MULE}\n1,{VESK}",
    f"Count,Name,Reserves\n1,{MULE},0\n,{SKIFF},0",
    f"2 {SKIFF}\nCount,Name\n1,{MULE}",
]


def test_a_doubtful_line_is_reported_and_not_guessed():
    for text in ONE_DOUBTFUL_LINE:
        read = read_list(text)
        assert (len(read.unread), list(counts(read.contents))) == (1, [MULE]), text


def test_a_release_chooses_between_namesakes_and_a_choice_made_for_the_user_is_told():
    (reprint,) = add_cards(SKIFF, release="Second Wave")

    first, second, unsaid = read_list(f"1 {SKIFF} (Core)\n1 {SKIFF} [second wave]\n1 {SKIFF}").sheet.rows

    assert (first.card.release.name, second.card) == ("Core", reprint)
    assert not first.remark
    assert "Second Wave" in unsaid.remark


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("x" * 1_048_577, "1 MB"),
        ("1 Iron Mule\n" * 5001, "5,000 lines"),
        ("- 1 a(a)(b)(c)(d)(e)(f) *A* *B* *C* *D*\n" * 3000, "too many brackets"),
        ("2001 Iron Mule", "2,000 cards"),
        ("PK\x03\x04\0", "not a text file"),
        ("Name,Amt\nIron Mule,2", "no column is called Count"),
        ("Qty,Card,Qty,Card\n2,404,1,Iron Mule", "several columns"),
        ("Name,Count\n" + "a," * 20_000, "16,384 cells"),
        ("Qty,Card,N,Other\n2,404,1,Iron Mule", "side by side"),
        ("Card,Card name\n404,Iron Mule", "several columns"),
        ("Card,Mine\n404,2\nIron Mule,?\nReserves,-", "no column is called Count"),
        ('{"cards": [', "line 1 is broken"),
        ('{"cards": [{"name": "404", "main": -1}]}', "whole numbers"),
        ('{"cards":' + "[" * 100_000, "needs"),
        ('{"version": 2, "cards": []}', "later Shipyard"),
    ],
    ids=lambda value: value[:20],
)
def test_what_cannot_be_read_is_refused_with_the_cause(text, message):
    with pytest.raises(Refused, match=message):
        read_list(text)


def test_a_list_at_the_limits_is_read():
    assert read_list("1 Iron Mule\n" * 2000 + "# more\n" * 3000).contents.main_size == 2000


PIECES = [
    SKIFF,
    VESK,
    "404",
    "2",
    "12x",
    "٣",
    "²",
    " ",
    "\n",
    "\n\n",
    "\r",
    "\t",
    ",",
    ";",
    '"',
    "(",
    ")",
    "[",
    "]",
    "#",
    "//",
    "SB:",
    "Reserves",
    "Name",
    "Count",
    "About",
    ":",
    "-",
    "1.",
    '{"cards": [{"name": ',
    "}]}",
]


def test_cards_are_found_among_thousands_of_unknown_names():
    read = read_list("".join(f"1 Zork {n}\n" for n in range(1100)) + "2 ESQUIF de braise")

    assert (counts(read.contents), len(read.unread)) == ({SKIFF: (2, 0)}, 1100)


def test_any_text_gets_a_verdict_on_every_card_or_a_refusal():
    @settings(max_examples=150)
    @given(st.lists(st.sampled_from(PIECES) | st.text(max_size=3), max_size=25).map("".join))
    def read_anything(text):
        try:
            read = read_list(text)
        except Refused:
            return
        cards = [row for row in read.sheet.rows if row.verdict is Verdict.CARD]
        assert all(row.card and row.main + row.reserves > 0 for row in cards)
        assert sum(row.main for row in cards) == read.contents.main_size
        assert sum(row.text.count(SKIFF) for row in read.sheet.rows) == text.count(SKIFF) or '{"' in text

    read_anything()
