import json
from collections import Counter
from dataclasses import replace

import pytest

from engine.cards import Rarity
from engine.formats import Format
from engine.game.rules import Rules
from engine.simulation import findings
from engine.simulation.deals import Entrant
from engine.simulation.experiment import Batch, batches, run
from engine.simulation.goldfish import Goldfish
from engine.simulation.matchup import Matchup
from engine.simulation.swap import SwapTest
from engine.simulation.swaps import candidates
from engine.simulation.tally import Tally
from engine.simulation.tune import Tune
from tests.engine.card_tables import STARTER_ARSENALS, starter_arsenal
from tests.engine.scenario import action, reaction, ship

SKIFF = ship(name="Skiff", weapons=2, durability=6, income="T")
BRUTE = ship(name="Brute", weapons=7, durability=14, income="T")
HULK = ship(name="Hulk", weapons=0, durability=1, income="T")
FOLLY = ship(name="Folly", weapons=9, cost="O" * 9)
ECHO = action("Draw a card", name="Echo")


def entrant(*copies):
    return Entrant("Test", tuple(card for card, count in copies for _ in range(count)))


def figures(experiment, workers=1):
    return experiment.figures(run(experiment, workers))


SKIFFS = entrant((SKIFF, 30))
SHORT = Rules(base_durability=6)
STARTERS = tuple(Entrant(slug, tuple(starter_arsenal(slug))) for slug in STARTER_ARSENALS)


@pytest.mark.parametrize("games", [1, 7, 1000, 10_001])
def test_batches_hold_every_game_once(games):
    assert [number for batch in batches(games, 600) for number in batch.games] == list(range(games))


def test_four_free_ships_kill_a_turn_sooner_going_second():
    result = figures(Goldfish(SKIFFS, games=10, seed=1))

    # Eight damage a turn needs four combats, and the first player has none on turn one.
    assert result["going"]["first"]["histogram"] == {"5": 5}
    assert result["going"]["second"]["histogram"] == {"4": 5}
    assert [turn["damage"] for turn in result["turns"]] == [4, 8, 8, 7, 6]
    assert [turn["income"] for turn in result["turns"]] == [0, 4, 4, 4, 4]
    assert [turn["unspent"] for turn in result["turns"][:3]] == [0, 4, 4]
    (card,) = result["cards"]
    assert (card["first_played"], card["damage"], card["unplayable"]) == (1, 30, 0)


def test_an_arsenal_that_cannot_pay_is_starved_and_never_kills():
    result = figures(Goldfish(entrant((FOLLY, 30)), games=4, seed=1))

    assert (result["kill_turn"]["mean"], result["unfinished"]) == (None, 4)
    assert {name: rate["value"] for name, rate in result["problems"].items()} == {
        "resource starvation": 1,
        "card starvation": 0,
        "lack of options": 1,
    }
    assert result["never_played"] == ["Folly"]
    assert result["cards"][0]["unplayable"] == 1


def test_only_cheap_cards_is_card_starvation():
    problems = figures(Goldfish(SKIFFS, games=2, seed=1))["problems"]

    assert (problems["card starvation"]["value"], problems["resource starvation"]["value"]) == (1, 0)


def test_a_card_that_needs_an_opponent_is_marked_so():
    counter = reaction("React to an action\nIt fails", name="Counter")

    cards = figures(Goldfish(entrant((SKIFF, 25), (counter, 5)), games=5, seed=1))["cards"]

    assert {card["name"]: card["needs_opponent"] for card in cards} == {"Counter": True, "Skiff": False}


def test_watching_a_game_does_not_change_it():
    watched = Matchup(STARTERS[:2], games=20, seed=3)

    assert figures(watched)["arsenals"] == figures(replace(watched, watched=0))["arsenals"]


def test_neither_workers_nor_batches_nor_storage_change_the_figures():
    matchup = Matchup(STARTERS, games=30, seed=5, gauntlet=True)
    backwards = Tally()
    for number in reversed(range(30)):
        backwards.add(matchup.play(Batch(0, number, number + 1)))
        backwards = Tally.from_json(json.loads(json.dumps(backwards.as_json())))

    assert figures(matchup) == figures(matchup, workers=2) == matchup.figures(backwards)
    assert figures(matchup) != figures(replace(matchup, seed=6))


def test_at_a_table_everyone_goes_first_in_turn_and_the_results_add_up():
    result = figures(Matchup(STARTERS, games=12, seed=1))

    assert [arsenal["going_first"]["games"] for arsenal in result["arsenals"]] == [3, 3, 3, 3]
    assert sum(result["wins"]) + result["draws"] + result["unfinished"] == 12


def test_a_gauntlet_reports_each_opponent():
    result = figures(Matchup((SKIFFS, entrant((BRUTE, 30)), entrant((FOLLY, 30))), 8, 1, gauntlet=True))

    assert [other["beaten"]["value"] for other in result["arsenals"][1:]] == [0, 1]
    assert result["wins"] == [4, 4, 0]


def test_the_example_games_are_the_fastest_a_typical_and_the_worst():
    goldfish = Goldfish(STARTERS[0], games=40, seed=1)
    tally = run(goldfish)
    kills = goldfish.figures(tally)["kill_turn"]

    turns = [
        goldfish.deal(number).play().view(0).sides[0].turns for number in goldfish.examples(tally).values()
    ]

    assert turns == [min(map(int, kills["histogram"])), kills["median"], max(map(int, kills["histogram"]))]


def swap_test(old, new, games=24, **options):
    before, after = (entrant((card, 6), (SKIFF, 24)) for card in (old, new))
    return figures(SwapTest(before, after, (SKIFFS,), games, seed=1, rules=SHORT, **options))


def test_a_swap_test_sees_a_stronger_card():
    assert swap_test(HULK, BRUTE)["verdict"] == "better"
    assert swap_test(BRUTE, HULK)["verdict"] == "worse"


def test_a_card_swapped_for_its_twin_plays_the_very_same_games():
    terran, twin = STARTERS[0], replace(STARTERS[0].cards[0], name="Twin")
    after = Entrant("After", (*terran.cards[1:9], twin, *terran.cards[9:]))
    test = SwapTest(terran, after, STARTERS[1:], games=40, seed=1)

    pairs = run(test)["pairs"]
    unpaired = run(replace(test, paired=False))["pairs"]

    assert pairs["gained"] + pairs["lost"] <= 2 < 10 < unpaired["gained"] + unpaired["lost"]


def test_an_unchanged_list_shows_no_clear_difference():
    assert swap_test(HULK, HULK, games=10)["verdict"] == "no clear difference"


@pytest.mark.parametrize("card", [FOLLY, replace(BRUTE, text="Juggle the moon")])
def test_a_swap_of_an_unplayed_or_unsimulated_card_cannot_be_judged(card):
    result = swap_test(HULK, card, games=10)

    assert (result["verdict"], result["cannot_judge"]) == ("cannot judge", [card.name])


def test_candidates_are_legal_payable_and_simulated():
    rare = replace(BRUTE, name="Rare", rarity=Rarity.RENOWNED)
    unread = action("Juggle the moon", name="Unread")
    spare = dict.fromkeys([SKIFF, HULK, BRUTE, rare, unread, FOLLY], 2)
    arsenal = [SKIFF, SKIFF, HULK]

    assert candidates(arsenal, spare, Format.PREPARED) == {BRUTE: 2, rare: 1, HULK: 1}
    assert candidates(arsenal, spare, Format.STANDARD) == {BRUTE: 2, HULK: 1}
    assert candidates(arsenal, {SKIFF: 3}, Format.ARCHITECT) == {SKIFF: 3}


def test_income_on_cards_that_cannot_be_paid_for_attracts_no_candidates():
    stranded, cheap = ship(name="Stranded", cost="O", income="O"), ship(name="Cheap", cost="O")
    bridge = ship(name="Bridge", cost="T", income="O")

    assert candidates([SKIFF, stranded], {cheap: 2}, Format.PREPARED) == {}
    assert candidates([SKIFF, bridge], {cheap: 2}, Format.PREPARED) == {cheap: 2}


def test_tune_swaps_the_weak_for_the_strong_and_leaves_locked_cards():
    keepsake, decoy = replace(HULK, name="Keepsake"), replace(HULK, name="Decoy")
    weak = entrant((SKIFF, 18), (HULK, 6), (keepsake, 4), (FOLLY, 2))
    tune = Tune(
        weak,
        (SKIFFS,),
        {decoy: 2, BRUTE: 2},
        games=250,
        seed=1,
        rules=SHORT,
        locked=["Keepsake"],
        most_swaps=2,
    )

    result = figures(tune)

    best = result["suggestions"][0]
    assert result["locked"] == ["Folly", "Keepsake"]
    assert result["win_rate"] == best["before"]
    assert "Tune left Folly alone" in " ".join(findings.tune(result))
    assert best["in"] == {"Brute": 2}
    assert Counter(best["out"]).total() == 2
    assert not {"Folly", "Keepsake"} & set(best["out"])


def test_tune_suggests_nothing_when_nothing_is_better():
    tune = Tune(entrant((SKIFF, 28), (BRUTE, 2)), (SKIFFS,), {HULK: 2}, games=200, seed=1, rules=SHORT)

    assert figures(tune)["suggestions"] == []


def all_findings(kind, result):
    return " ".join([*kind(result), *findings.gaps(result)])


def test_games_that_an_endless_loop_stops_count_for_nobody_and_its_card_is_named():
    always = figures(Matchup((entrant((ECHO, 30)), SKIFFS), games=2, seed=1))
    sometimes = figures(Matchup((entrant((BRUTE, 30)), SKIFFS, entrant((ECHO, 30))), 4, 1, gauntlet=True))

    assert (always["looped"], always["loop_cards"]) == (2, ["Echo"])
    assert "%" not in all_findings(findings.matchup, always)
    assert "endless loop of Echo stopped 2 games" in all_findings(findings.matchup, always)
    rate = sometimes["arsenals"][0]["win_rate"]
    assert sometimes["looped"] == sometimes["unfinished"] == rate["games"] == 2
    assert rate["value"] == sometimes["cards"][0]["win_rate"]["value"] == 1


def test_no_other_report_draws_a_conclusion_from_a_loop():
    looping = entrant((ECHO, 30))
    swap = figures(SwapTest(SKIFFS, looping, (SKIFFS,), games=2, seed=1))
    goldfish = figures(Goldfish(looping, games=1, seed=1))
    tune = figures(Tune(looping, (SKIFFS,), {}, games=50, seed=1))

    assert (swap["verdict"], swap["games"], swap["left_out"]) == ("cannot judge", 2, 2)
    assert all_findings(findings.goldfish, goldfish) == "An endless loop of Echo stopped 1 game."
    assert "no swap could be judged" in all_findings(findings.tune, tune)


def test_nothing_is_concluded_about_an_opponent_or_a_seat_that_got_no_game():
    opponents = [replace(SKIFFS, name=name) for name in ("First", "Second", "Third")]
    gauntlet = Matchup((entrant((BRUTE, 30)), *opponents), games=4, seed=1, gauntlet=True)

    said = all_findings(findings.matchup, figures(gauntlet))

    assert "worst against First" in said
    assert "No game was played against Third" in said
    assert "goes first" not in all_findings(findings.matchup, figures(replace(gauntlet, games=1)))


def test_every_report_names_the_never_played_cards_of_each_arsenal():
    mine = replace(entrant((SKIFF, 28), (FOLLY, 2)), name="Mine")
    theirs = replace(entrant((SKIFF, 28), (replace(FOLLY, name="Whim"), 2)), name="Theirs")
    unplayed = [{"name": "Mine", "cards": ["Folly"]}, {"name": "Theirs", "cards": ["Whim"]}]

    for playtest in (
        Matchup((mine, theirs), games=4, seed=1, watched=0),
        SwapTest(SKIFFS, mine, (theirs,), games=4, seed=1),
        Tune(mine, (theirs,), {}, games=200, seed=1),
    ):
        assert figures(playtest)["never_played_by"] == unplayed
    assert figures(Goldfish(mine, games=4, seed=1, watched=0))["never_played_by"] == unplayed[:1]
