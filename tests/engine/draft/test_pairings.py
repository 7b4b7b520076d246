import random
from collections import Counter
from itertools import combinations

import pytest

from engine.draft.pairings import next_round
from engine.draft.standings import Match, standings


def play_out(players, rng, scores=((2, 0), (1, 2), (1, 1))):
    played = []
    while matches := next_round(players, played):
        played.append([match._replace(score=rng.choice(scores)) for match in matches])
    return played


@pytest.mark.parametrize("count", [2, 3, 4])
def test_up_to_four_players_each_meet_every_other_once(count):
    played = play_out(range(count), random.Random(0))

    met = [sorted(match[:2]) for matches in played for match in matches if match.second is not None]
    assert sorted(met) == [list(pair) for pair in combinations(range(count), 2)]


@pytest.mark.parametrize(("count", "rounds"), [(5, 3), (6, 3), (7, 3), (8, 3), (9, 4), (10, 4)])
def test_swiss_rounds_seat_everybody_and_repeat_no_match_or_bye(count, rounds):
    for seed in range(4):
        played = play_out(range(count), random.Random(seed))

        assert len(played) == rounds
        for matches in played:
            seated = [player for match in matches for player in match[:2] if player is not None]
            assert sorted(seated) == list(range(count))
        assert max(Counter(frozenset(match[:2]) for matches in played for match in matches).values()) == 1


def test_eight_swiss_players_end_with_one_unbeaten():
    played = play_out(range(8), random.Random(1), scores=[(1, 0), (0, 1)])

    table = standings(range(8), [match for matches in played for match in matches])
    assert [row.wins for row in table] == [3, 2, 2, 2, 1, 1, 1, 0]


def test_the_bye_goes_to_the_lowest_player():
    first_round = [Match(0, 2, (2, 0)), Match(1, 3, (2, 1)), Match(4, None)]

    assert next_round(range(5), [first_round])[-1] == Match(2, None)


@pytest.mark.parametrize("count", [4, 6])
def test_a_dropped_player_is_not_paired_and_leaves_a_bye(count):
    first_round = [match._replace(score=(1, 0)) for match in next_round(range(count), [])]

    matches = next_round(range(count), [first_round], dropped={1})

    assert {player for match in matches for player in match[:2]} == {None, *range(count)} - {1}


def test_equal_points_are_split_by_the_strength_of_opponents_and_then_by_games():
    matches = [Match(0, 1, (2, 0)), Match(2, 3, (2, 0)), Match(0, 2, (2, 1)), Match(3, 1, (2, 0))]

    table = standings(range(4), matches)

    assert [(row.player, row.points) for row in table] == [(0, 6), (2, 3), (3, 3), (1, 0)]
    assert [row.player for row in standings(range(4), [Match(0, 1, (2, 1)), Match(2, 3, (2, 0))])][:2] == [
        2,
        0,
    ]


def test_a_draw_gives_a_point_each_and_a_shared_rank():
    table = standings([0, 1], [Match(0, 1, (1, 1))])

    assert [(row.rank, row.points) for row in table] == [(1, 1), (1, 1)]
