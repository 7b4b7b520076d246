"""Lists and card tables as people really save them."""

import csv
import io
import json
import zipfile
from pathlib import Path

import pytest
from django.core.management import CommandError
from openpyxl import Workbook

from cards.arsenals.lists.reading import read_list, text_of
from cards.exchange.reading.files import read_card_path
from cards.exchange.seeding import load_starter_set
from fi_site.errors import Refused
from tests.cards.exchange.helpers import HEADER, SLOOP, card_named, import_table, read, run

FILES = Path(__file__).parents[2] / "data" / "awkward"
LISTS, TABLES = (
    json.loads((FILES / folder / "expected.json").read_text("utf-8")) for folder in ("lists", "card-tables")
)
DOUBTFUL = {"chat-paste.txt", "cells-without-header.txt"}
COLUMNS, SLOOP_CELLS = csv.reader([HEADER, SLOOP])


def sections(read):
    return {
        part: {line.card.name: getattr(line, part) for line in read.contents if getattr(line, part)}
        for part in ("main", "reserves")
    }


def xlsx(**sheets):
    book = Workbook()
    book.remove(book.active)
    for name, rows in sheets.items():
        sheet = book.create_sheet(name)
        sheet.sheet_state = "hidden" if name == "hidden" else "visible"
        for row in rows:
            sheet.append(row)
    return saved(book)


def saved(book):
    book.save(file := io.BytesIO())
    return file.getvalue()


def ods_with(rows):
    """The sample card table, with more rows at its end."""
    file = io.BytesIO()
    with (
        zipfile.ZipFile(FILES / "card-tables" / "cards.ods") as old,
        zipfile.ZipFile(file, "w", zipfile.ZIP_DEFLATED) as new,
    ):
        for name in old.namelist():
            new.writestr(name, old.read(name).replace(b"</table:table>", f"{rows}</table:table>".encode()))
    return file.getvalue()


def ods_row(*cells, times=1):
    return f'<table:table-row table:number-rows-repeated="{times}">{"".join(cells)}</table:table-row>'


def ods_cell(inside="", times=1):
    return f'<table:table-cell table:number-columns-repeated="{times}">{inside}</table:table-cell>'


def test_each_awkward_list_is_read_rightly_or_asks_about_the_doubtful_line(db):
    load_starter_set()
    for name, expected in LISTS.items():
        text = text_of(io.BytesIO((FILES / "lists" / name).read_bytes()))
        if expected["main"] is None:
            with pytest.raises(Refused, match="side by side"):
                read_list(text)
            continue
        unread = read_list(text).unread
        assert [row.number for row in unread] == [1] * (name in DOUBTFUL), name
        taken = [next(iter(row.offers)) for row in unread]
        assert sections(read_list(text, accepted=taken)) == {
            part: expected[part] for part in ("main", "reserves")
        }, name


@pytest.mark.parametrize("name", [name for name in TABLES if TABLES[name]["names"]])
def test_an_awkward_table_imports_its_cards(db, name):
    encoding = TABLES[name].get("encoding", "")
    _, output = run("import_cards", FILES / "card-tables" / name, "--json", f"--encoding={encoding}")

    assert (json.loads(output)["new"], json.loads(output)["skipped"]) == (TABLES[name]["names"], [])


@pytest.mark.parametrize(
    ("name", "cause"), [("formula-error", "error #NAME?"), ("no-durability", "needs a durability")]
)
def test_a_row_that_lost_a_value_is_skipped_with_the_cause(name, cause):
    delivery = read_card_path(FILES / "card-tables" / f"{name}.csv")

    assert [card.data.name for card in delivery.cards] == ["Plain Hull"]
    assert cause in delivery.skipped[0].reason


def test_a_number_may_have_a_spreadsheet_s_decimals_or_exponent():
    card = read(f"{HEADER}\n{SLOOP.replace('4,9', '4.0,1.20E+01')}").cards[0].data

    assert (card.weapons, card.durability) == (4, 12)


def test_a_file_in_another_encoding_asks_for_its_name():
    with pytest.raises(Refused, match="Name its encoding"):
        read_card_path(FILES / "card-tables" / "mac-roman.csv")
    with pytest.raises(Refused, match="not in UTF-8"):
        read_card_path(FILES / "card-tables" / "mac-roman.csv", "utf_8")


@pytest.mark.parametrize(
    "command",
    [
        "validate @",
        "export @",
        "goldfish @",
        "matchup @ @",
        "swap_test @ @",
        "tune @",
        "proxies @ -o x.pdf",
        "mock_draft --pool @",
        "check_cards @",
        "import_cards @",
    ],
)
def test_every_command_that_reads_a_file_takes_its_encoding(db, command):
    arguments = [FILES / "card-tables" / "mac-roman.csv" if word == "@" else word for word in command.split()]

    with pytest.raises(CommandError, match="not in ascii"):
        run(*arguments, "--encoding", "ascii")
    with pytest.raises(CommandError, match="not an encoding"):
        run(*arguments, "--encoding", "base64")


def test_a_dry_run_names_what_it_would_overwrite_and_changes_nothing(db, tmp_path):
    import_table(SLOOP)
    (tmp_path / "cards.csv").write_text(f"{HEADER}\n{SLOOP.replace('4,9', '5,9')}")

    _, output = run("import_cards", tmp_path / "cards.csv", "--dry-run")

    assert "“Ember Sloop” of Imported cards (weapons)" in output
    assert card_named("Ember Sloop").revision.weapons == 4


def test_every_card_table_of_a_workbook_is_read_with_its_line_breaks_and_errors():
    first = [
        ["My cards"],
        [],
        COLUMNS,
        ["Two Lines", "Action", *[None] * 6, 'Say "hi"\nDraw a card'],
        ["Broken", "Action", *[None] * 6, "#REF!"],
    ]
    delivery = read(
        xlsx(
            Notes=[["hello"]], First=first, hidden=[COLUMNS, ["Old", "Action"]], Second=[COLUMNS, SLOOP_CELLS]
        )
    )

    assert [card.data.text for card in delivery.cards] == ['Say "hi"\nDraw a card', "Bombard 1"]
    assert delivery.skipped[0].reason.startswith(
        "Sheet “First”, line 5: The text is the spreadsheet error #REF!"
    )
    assert delivery.warnings == ["The sheet “Notes” holds no card table, and was not read."]


def test_an_ods_sheet_may_repeat_cells_hold_comments_and_run_to_its_far_edge():
    comment = "<office:annotation><text:p>Too good?</text:p></office:annotation>"
    text = "<text:p>Draw <text:span>a</text:span> card</text:p><text:p>Slow</text:p>"
    cells = (
        ods_cell("<text:p>Action</text:p>", 2),
        ods_cell(times=6),
        ods_cell(comment + text),
        ods_cell(times=16_000),
    )

    card = read(ods_with(ods_row(*cells) + ods_row(ods_cell(times=16_384), times=1_048_000))).cards[-1].data

    assert (card.name, card.type, card.text) == ("Action", "action", "Draw a card\nSlow")


def test_an_ods_cell_gives_a_link_s_words_and_a_failed_formula_is_no_zero():
    link = ods_cell(
        '<text:p>Old <text:a xmlns:x="http://www.w3.org/1999/xlink" x:href="a.png">Spark</text:a> II</text:p>'
    )
    action = (link, ods_cell("<text:p>Action</text:p>"))
    failed = '<table:table-cell office:value="0"><text:p>#DIV/0!</text:p></table:table-cell>'

    delivery = read(ods_with(ods_row(*action) + ods_row(*action, ods_cell(times=4), failed)))

    assert delivery.cards[-1].data.name == "Old Spark II"
    assert "#DIV/0!" in delivery.skipped[-1].reason


def test_a_list_s_sheets_may_be_its_main_arsenal_and_its_reserves(db):
    import_table(SLOOP)
    main, reserves = [["Qty", "Card"], [2, "Ember Sloop"]], [["Name", "Count"], ["Ember Sloop", 1]]

    for book in (
        xlsx(Sideboard=reserves, Notes=[["hello"]], Sheet1=main),
        xlsx(Main=main[1:], Reserves=[["Ember Sloop"]]),
    ):
        read = read_list(text_of(io.BytesIO(book)))
        assert (sections(read), read.unread) == (
            {"main": {"Ember Sloop": 2}, "reserves": {"Ember Sloop": 1}},
            [],
        )
    with pytest.raises(Refused, match="several lists"):
        text_of(io.BytesIO(xlsx(Terrans=main, Pirates=main)))


def far_cell(address):
    book = Workbook()
    book.active["A1"] = book.active[address] = "x"
    return saved(book)


@pytest.mark.parametrize(
    ("make", "cause"),
    [
        (lambda: far_cell("XFD1048576"), "50,000 rows and 200 columns"),
        (lambda: far_cell("XFD2"), "50,000 rows and 200 columns"),
        (lambda: ods_with(ods_row(ods_cell("<text:p>x</text:p>", 10**9))), "200 columns"),
        (lambda: ods_with(ods_row(ods_cell("<text:p>x</text:p>"), times=10**9)), "50,000 rows"),
        (lambda: ods_with(ods_row(ods_cell(f"<text:p>{'x' * 9000}</text:p>", 99), times=9999)), "too much"),
        (lambda: ods_with(ods_row(ods_cell('<text:p>x<text:s text:c="9999999999"/></text:p>'))), "too much"),
        (lambda: ods_with(" " * 11_000_000), "too much"),
        (lambda: ods_with("<table:table-row/>" * 500_000), "too much"),
        (lambda: ods_with("<broken"), "can be opened"),
        (lambda: far_cell("B2")[:900], "can be opened"),
    ],
)
def test_a_workbook_that_is_broken_or_past_a_limit_is_refused(make, cause):
    with pytest.raises(Refused, match=cause):
        text_of(io.BytesIO(make()))
