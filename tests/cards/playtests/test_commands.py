import json
from io import StringIO

import pytest
from django.core.management import CommandError, call_command

pytestmark = pytest.mark.django_db


def shipyard(line, *more):
    output = StringIO()
    call_command(*line.split(), *more, stdout=output)
    return json.loads(output.getvalue()) if "--json" in line else output.getvalue()


def test_goldfish_gives_the_promised_keys_and_the_same_figures_on_two_workers():
    one, two = (shipyard(f"goldfish starter-terran --games 40 --seed 3 --workers {n} --json") for n in (1, 2))

    assert one.pop("seconds") > 0 < two.pop("seconds")
    assert one == two
    assert sum(one["kill_turn"]["histogram"].values()) + one["unfinished"] == one["games"] == 40
    assert one["kill_turn"]["mean"] > 2
    assert one["unsimulated"] == []


def test_matchup_seats_the_named_bots():
    result = shipyard("matchup starter-pirate starter-pirate --games 20 --seed 1 --bots greedy,random --json")

    assert result["wins"][0] > 3 * result["wins"][1]
    assert sum(result["wins"]) + result["draws"] + result["unfinished"] == 20


@pytest.mark.parametrize(
    ("line", "words"),
    [
        ("goldfish starter-organic --games 10 --going both --details", "resource starvation"),
        (
            "matchup starter-terran starter-invader starter-pirate --games 8 --gauntlet --details",
            "when drawn",
        ),
        ("swap_test starter-terran starter-terran --games 8", "no clear difference"),
        ("tune starter-terran --games 60 --from reserves --against starter-pirate", "Bots are not people"),
    ],
)
def test_each_playtest_reads_well_in_a_terminal(line, words):
    assert words in shipyard(line)


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("matchup starter-terran", "2 to 8 arsenals"),
        ("matchup starter-terran starter-terran --bots greedy,wizard", "no bot “wizard”"),
        ("matchup starter-terran starter-terran --bots greedy,random,random", "one for each"),
        ("goldfish nothing-here", "neither a file nor"),
        ("tune starter-terran --lock Nothing", "no card named"),
        ("tune starter-terran --from picks", "not built from draft picks"),
    ],
)
def test_bad_input_gets_one_message_and_status_two(line, message):
    with pytest.raises(CommandError, match=message) as refusal:
        shipyard(line)

    assert refusal.value.returncode == 2
