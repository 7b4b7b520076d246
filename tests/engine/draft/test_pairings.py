import random
from collections import Counter
from itertools import combinations

import pytest

from engine.draft.pairings import round_robin, swiss, swiss_rounds, top_cut, within_tables
from engine.draft.standings import Match, standings


def play_out(players, rng, scores=((2, 0), (1, 2), (1, 1)), rounds=None):
    played, rounds = [], rounds or swiss_rounds(len(players))
    for number in range(1, rounds + 1):
        matches = swiss(players, played, players, is_last=number == rounds)
        played.append([match._replace(score=rng.choice(scores)) for match in matches])
    return played


@pytest.mark.parametrize("count", [2, 3, 4, 7, 10])
def test_in_a_round_robin_each_meets_every_other_once_in_the_fewest_rounds(count):
    played = []
    while matches := round_robin(range(count), played, range(count)):
        played.append(matches)

    met = [sorted(match[:2]) for matches in played for match in matches if match.second is not None]
    assert sorted(met) == [list(pair) for pair in combinations(range(count), 2)]
    assert len(played) == count - 1 + count % 2


@pytest.mark.parametrize(
    ("count", "rounds"), [(5, 3), (5, 5), (6, 5), (7, 4), (8, 3), (9, 4), (10, 4), (21, 6)]
)
def test_swiss_rounds_seat_everybody_and_repeat_no_match_or_bye(count, rounds):
    for seed in range(10):
        played = play_out(range(count), random.Random(seed), rounds=rounds)

        for matches in played:
            assert sorted(player for match in matches for player in match.players) == list(range(count))
        assert max(Counter(frozenset(match[:2]) for matches in played for match in matches).values()) == 1


@pytest.mark.parametrize("count", [5, 6, 7])
def test_a_few_swiss_players_never_end_with_two_unbeaten(count):
    for seed in range(100):
        played = play_out(range(count), random.Random(seed), scores=[(1, 0), (0, 1)])

        table = standings(range(count), [match for matches in played for match in matches])
        assert table[1].losses


def test_the_best_two_of_a_top_cut_can_meet_only_in_its_final():
    assert [match[:2] for match in top_cut(range(9), 8, [])] == [(0, 7), (3, 4), (1, 6), (2, 5)]
    assert len(top_cut(range(7), 8, [])) == 2


def test_head_to_head_is_the_last_tie_break():
    results = [(1, 0), (0, 2), (0, 3), (2, 1), (1, 3), (3, 2)]

    table = standings(range(4), [Match(winner, loser, (1, 0)) for winner, loser in results])

    assert table[0].record == table[1].record
    assert [(row.player, row.rank) for row in table] == [(1, 1), (0, 2), (3, 3), (2, 4)]


def test_eight_swiss_players_end_with_one_unbeaten():
    played = play_out(range(8), random.Random(1), scores=[(1, 0), (0, 1)])

    table = standings(range(8), [match for matches in played for match in matches])
    assert [row.wins for row in table] == [3, 2, 2, 2, 1, 1, 1, 0]


def test_the_bye_goes_to_the_lowest_player():
    first_round = [Match(0, 2, (2, 0)), Match(1, 3, (2, 1)), Match(4, None)]

    assert swiss(range(5), [first_round], range(5))[-1] == Match(2, None)


@pytest.mark.parametrize(("count", "pair"), [(4, round_robin), (6, swiss)])
def test_a_dropped_player_is_not_paired_and_leaves_a_bye(count, pair):
    first_round = [match._replace(score=(1, 0)) for match in pair(range(count), [], range(count))]

    matches = pair(range(count), [first_round], set(range(count)) - {1})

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


def test_once_the_draft_s_tables_have_met_each_round_still_seats_everybody():
    players, played = range(1, 14), []
    for _ in range(9):
        played.append(within_tables([players[:7], players[7:]], played, players))

    for matches in played:
        assert sorted(player for match in matches for player in match[:2] if player) == [*players]
    assert len({frozenset(match[:2]) for matches in played for match in matches}) == 9 * 7
