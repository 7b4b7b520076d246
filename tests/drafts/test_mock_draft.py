import json
from collections import Counter
from io import StringIO

import pytest
from django.core.management import CommandError, call_command


def mock_draft(*arguments):
    output = StringIO()
    call_command("mock_draft", *arguments, stdout=output)
    return output.getvalue()


def test_a_seed_gives_the_same_table_of_picks_and_arsenals(starter):
    first, again, other = (mock_draft("--seats", "2", "--seed", seed, "--json") for seed in "112")

    assert first == again != other
    seats = json.loads(first)["seats"]
    assert [(len(seat["picks"]), sum(seat["main"].values())) for seat in seats] == [(50, 30)] * 2
    assert all(Counter(seat["main"]) <= Counter(seat["picks"]) for seat in seats)


def test_without_json_each_arsenal_is_a_plain_list(pool):
    assert "Seat 8: 30 of 30 picks" in mock_draft("--pool", pool.slug)


def test_an_impossible_draft_is_bad_input(pool):
    # One test, since the first command of each loads the starter set.
    for arguments, cause in (
        (["--seats", "0"], "2 to 10 seats"),
        (["--seats", "9"], "at least 270 cards"),
        (["--pool", "none"], "none"),
    ):
        with pytest.raises(CommandError, match=cause) as error:
            mock_draft("--pool", pool.slug, *arguments)

        assert error.value.returncode == 2
