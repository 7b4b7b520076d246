from collections import Counter
from random import Random
from statistics import mean

import pytest

from engine.bots.drafter import build_arsenal, choose, draft_table
from engine.cards import Card, CardType, Faction
from engine.draft.plan import Plan
from engine.formats import Format, check
from tests.benchmarks.drafters import bots_win_rate
from tests.engine.card_tables import starter_arsenal


def ship(letter, cost=1, weapons=4, durability=9, text=""):
    faction = next(faction for faction in Faction if faction.letter == letter)
    name = f"{letter} {cost} {weapons}/{durability}"
    stats = {"weapons": weapons, "durability": durability, "text": text}
    return Card(name, CardType.SHIP, faction, cost=letter * cost, income=letter, **stats)


@pytest.fixture(scope="module")
def table():
    picks = draft_table(starter_arsenal("starter-400"), Plan(seats=8, rounds=5), Random(1))
    return [(each, build_arsenal(each)) for each in picks]


def test_a_first_pick_goes_by_stats_and_by_what_the_text_does():
    assert choose([ship("T"), ship("O", weapons=6), ship("P")], [], 50) == 1
    assert choose([ship("T"), ship("T", text="Slow"), ship("T", text="Plating 1")], [], 50) == 2


def test_a_bot_that_has_settled_passes_a_better_card_of_another_faction():
    packet = [ship("O", weapons=6), ship("T")]

    assert choose(packet, [ship("T"), ship("T", 0, 2, 6)] * 8, 50) == 1


def test_a_bot_short_of_free_income_takes_it_over_a_stronger_card():
    opener, stronger = ship("T", 0, 2, 6), ship("T", weapons=5, durability=10)

    assert choose([opener, stronger], [stronger] * 20, 50) == 0
    assert choose([opener, stronger], [opener] * 20, 50) == 1


def test_every_bot_builds_a_legal_thirty_with_enough_free_income(table):
    for picks, arsenal in table:
        verdict = check(Format.ARCHITECT, Counter(arsenal), picks=Counter(picks))
        assert (len(arsenal), verdict.problems, verdict.warnings) == (30, (), ())
        assert sum(card.is_opener for card in arsenal) >= 8


def test_bots_settle_into_two_factions_at_most(table):
    for _, arsenal in table:
        assert len({letter for card in arsenal for letter in card.cost} - {"X"}) <= 2


def test_the_builder_plays_everything_when_it_has_no_more_than_thirty():
    picks = [ship(letter) for letter in "TIOPX"] * 6

    assert Counter(build_arsenal(picks)) == Counter(picks)
    assert build_arsenal([]) == []


def test_bots_arsenals_beat_those_of_random_pickers():
    assert mean(bots_win_rate(seed, games_per_pairing=2) for seed in range(2)) > 0.6
