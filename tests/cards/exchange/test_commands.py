import json

import pytest
from django.core.management import CommandError

from cards.catalog.models import Card
from fi_site.preparation import seeding
from tests.cards.exchange.helpers import HEADER, SLOOP, import_table, run

ODD = "Odd Barge,Ship,,,,,1,1,When this ship is destroyed: yodel twice"


@pytest.fixture(autouse=True)
def _without_the_starter_set(db, monkeypatch):
    monkeypatch.setattr(seeding, "receivers", [])


def test_import_cards_prints_what_it_added_updated_and_skipped(small_official):
    status, output = run("import_cards", "--official", "--url", small_official.url, "--json")

    result = json.loads(output)
    assert (status, result["added"], result["updated"]) == (0, 21, 0)
    assert result["skipped"] == [{"name": "Unlabelled Crate", "reason": "The card has no type."}]
    assert "21 cards unchanged" in run("import_cards", "--official")[1]


@pytest.mark.parametrize(
    "arguments",
    [
        ["import_cards"],
        ["import_cards", "cards.csv", "--official"],
        ["import_cards", "no-such-file.csv"],
        ["check_cards", "."],
    ],
)
def test_bad_input_ends_with_status_2(arguments):
    with pytest.raises(CommandError) as error:
        run(*arguments)

    assert error.value.returncode == 2


def test_check_cards_points_at_the_first_word_not_understood_and_imports_nothing(tmp_path):
    file = tmp_path / "cards.csv"
    file.write_text(f'{HEADER}\n{SLOOP}\nOdd Barge,Ship,,,,,1,1,"When this ship is destroyed, yodel twice"')

    status, output = run("check_cards", file)

    name, line, pointer, summary = output.splitlines()
    assert (status, name, summary) == (1, "Odd Barge", "Cards fully simulated: 1 of 2.")
    assert line[pointer.index("^") : pointer.rindex("^") + 1] == "yodel"
    assert json.loads(run("check_cards", file, "--json")[1])["cards"] == [
        {"name": "Ember Sloop", "unsimulated": [], "reading": ["Bombard 1"], "design": []},
        {
            "name": "Odd Barge",
            "unsimulated": ["When this ship is destroyed, yodel twice"],
            "reading": [],
            "design": [],
        },
    ]
    assert not Card.objects.exists()


def test_check_cards_reads_the_catalog_and_plays_engine_text():
    import_table(SLOOP, f"{ODD},Slow", header=f"{HEADER},engine_text")

    assert run("check_cards") == (0, "Cards fully simulated: 2 of 2.\n")


def test_check_cards_does_not_pass_a_file_with_an_unread_row(tmp_path):
    (tmp_path / "cards.csv").write_text(f"{HEADER}\nRaft,Boat,,,,,,,")

    status, output = run("check_cards", tmp_path / "cards.csv")

    assert status == 1
    assert "“Boat” is not a type" in output
