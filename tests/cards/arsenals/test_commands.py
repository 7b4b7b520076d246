import json

import pytest
from django.core.management import CommandError, call_command

from cards.arsenals.lists.reading import read_list
from tests.cards.arsenals.fleet import counts


@pytest.fixture
def run(db, capsys):
    def run_command(*arguments):
        try:
            call_command(*map(str, arguments))
        except SystemExit as stop:
            return stop.code, capsys.readouterr().out
        except CommandError as error:
            return error.returncode, str(error)
        return 0, capsys.readouterr().out

    return run_command


def test_a_starter_arsenal_is_legal_in_prepared_but_not_in_singleton(run):
    status, said = run("validate", "starter-terran")
    assert status == 0
    assert "legal in Prepared (30 main" in said

    status, said = run("validate", "starter-terran", "--format", "singleton", "--json")
    assert status == 1
    assert {problem["code"] for problem in json.loads(said)["problems"]} == {
        "too_few_cards",
        "too_many_copies",
    }


def test_an_export_validates_until_a_line_is_unread(run, tmp_path):
    _, exported = run("export", "starter-terran", "--as", "csv")
    name, (main, _) = next(iter(counts(read_list(exported).contents).items()))
    path = tmp_path / "list.csv"

    path.write_text(exported)
    status, said = run("validate", path, "--json")
    assert (status, json.loads(said)["main"][name]) == (0, main)

    path.write_text(f"{exported}1,{name}z,0,\n")
    status, said = run("validate", path, "--json")
    report = json.loads(said)
    (unread,) = report["unread"]
    assert (status, report["legal"], report["problems"]) == (1, False, [])
    assert (unread["line"], unread["suggestions"][0]) == (exported.count("\n") + 1, name)
    assert run("export", path)[0] == 2


def test_bad_input_gets_one_message_and_status_two(run, tmp_path):
    (tmp_path / "empty.txt").touch()

    for arguments, message in [
        (("validate", "nowhere"), "neither a file nor the slug"),
        (("validate", tmp_path), "Cannot read"),
        (("validate", "starter-terran", "--format", "architect"), "draft picks"),
        (("export", tmp_path / "empty.txt"), "holds no cards"),
    ]:
        status, said = run(*arguments)
        assert status == 2
        assert message in said
