import pytest

from tests.drafts.events.evenings import Evening

pytestmark = pytest.mark.django_db


def test_either_player_reports_and_only_the_organiser_corrects():
    evening = Evening()
    match, other = evening.state.current
    first, second, third = (evening.phone(player.name) for player in (*match.players, other.first))

    assert evening.report(match, "2-0", third).status_code == 403
    assert {evening.report(match, score, first).status_code for score in ("9-0", "2-2", "")} == {400}
    assert [evening.report(match, "2-1", phone).status_code for phone in (second, first)] == [204, 204]
    assert "Ask the organiser" in evening.report(match, "0-2", second, correcting="on").text
    assert evening.report(match, "0-2").status_code == 409
    evening.report(match, "0-2", correcting="on")

    assert evening.state.match(match.pk).score == (0, 2)


def test_rounds_follow_as_results_come_in_until_the_final_standings():
    evening = Evening(3).play_out()

    assert list(evening.records().items()) == [("Ada", (3, 0)), ("Bo", (2, 1)), ("Cy", (1, 2))]
    assert "Final standings" in evening.phone().see().text
    assert evening.host.do("pairings").status_code == 409


def test_the_organiser_chooses_the_system_the_rounds_and_the_length_of_a_match():
    evening = Evening(6, system="round-robin", best_of=1, rounds=4)
    assert evening.report(evening.state.current[0], "2-0").status_code == 400
    assert len(evening.play_out().state.rounds) == 4

    refused = evening.host.do("settings", **evening.settings | {"rounds": 2})
    evening.host.do("settings", **evening.settings | {"rounds": ""})

    assert "Round 3 has started" in refused.context["form"].non_field_errors()[0]
    assert [wins for wins, _ in evening.play_out().records().values()] == [5, 4, 3, 2, 1, 0]


def winners_meet(evening):
    winners = {name for name, (wins, _) in evening.records().items() if wins}
    return all(pair <= winners or pair.isdisjoint(winners) for pair in evening.pairs())


def test_correcting_a_mistyped_last_result_pairs_the_next_round_again():
    evening = Evening(8)
    evening.play_round()
    mistyped, stale = evening.state.rounds[0][-1], evening.state.current[0]

    evening.report(mistyped, "{1}-{0}".format(*mistyped.score), correcting="on")

    assert winners_meet(evening)
    assert "paired again" in evening.report(stale, "2-0").text


@pytest.mark.parametrize("system", ["swiss", "round-robin"])
def test_a_correction_that_could_not_change_the_pairings_leaves_them_alone(system):
    evening = Evening(8, system=system)
    evening.play_round()
    corrected, paired = evening.state.matches[0], evening.state.current
    first_won = corrected.score == (1, 0)

    evening.report(corrected, "2-1" if first_won == (system == "swiss") else "1-2", correcting="on")

    assert sum(evening.state.matches[0].score) == 3
    assert evening.state.current == paired


def test_a_round_that_has_started_stays_until_its_results_are_taken_back():
    evening = Evening(8)
    evening.play_round()
    mistyped, played, pairs = evening.state.rounds[0][-1], evening.state.current[0], evening.pairs()
    evening.report(played, "2-0")

    evening.report(mistyped, "{1}-{0}".format(*mistyped.score), correcting="on")

    assert evening.pairs() == pairs
    assert evening.host.do("pair-again", number=2).status_code == 409
    evening.report(played, "none", correcting="on")
    assert evening.host.do("pair-again", number=1).status_code == 409
    evening.host.do("pair-again", number=2)
    assert winners_meet(evening)


def test_pairing_by_hand_gives_the_opponents_left_over_to_each_other():
    evening = Evening(5)
    one, two, bye = evening.state.current

    evening.host.do("pair-by-hand", number=1, first_id=one.first.pk, second_id=two.first.pk)
    evening.host.do("pair-by-hand", number=1, first_id=one.second.pk)

    assert [(match.table, match.players) for match in evening.state.current] == [
        (1, [one.first, two.first]),
        (2, [two.second, bye.first]),
        (3, [one.second]),
    ]
    evening.report(evening.state.current[0], "2-0")
    assert evening.host.do("pair-by-hand", number=1, first_id=one.first.pk).status_code == 409


def test_a_dropped_player_forfeits_and_is_not_paired_again():
    evening = Evening(6)

    evening.on("Bo", "drop")

    assert evening.play_out().records()["Bo"] == (0, 1)


def test_a_player_dropped_before_the_pairings_and_brought_back_is_paired():
    evening = Evening(6, begin=False)
    evening.on("Bo", "drop")
    evening.host.do("pairings")

    evening.on("Bo", "bring-back")

    assert "Not paired in this round: Bo" in evening.host.see().text
    evening.play_round()
    assert evening.match_of("Bo").round == 2


def test_a_late_entry_resumes_an_event_that_had_run_out_of_players():
    evening = Evening(3)
    for name in ("Ada", "Bo"):
        evening.on(name, "drop")
    assert evening.state.is_over

    evening.host.do("enter", names="Di")

    assert frozenset(("Cy", "Di")) in evening.pairs()


@pytest.mark.parametrize("people", [3, 4])
def test_a_late_entry_to_a_round_robin_meets_everybody_and_all_get_as_many_matches(people):
    evening = Evening(people)
    evening.play_round()

    evening.host.do("enter", names="Zed")

    met = [frozenset(match.players) for match in evening.play_out().state.matches if match.second]
    assert len(met) == len(set(met)) == people * (people + 1) // 2
    assert len({sum(record) for record in evening.records().values()}) == 1


def test_the_top_cut_is_seeded_has_no_draws_and_decides_the_places():
    evening = Evening(8, cut=4, rounds=2)
    for _ in range(2):
        evening.play_round()
    first, second, third, fourth = sorted(
        (player for match in evening.state.current for player in match.players),
        key=[player for player, _ in evening.state.ranking()].index,
    )
    assert [match.players for match in evening.state.current] == [[first, fourth], [second, third]]
    assert evening.report(evening.state.current[0], "1-1").status_code == 400
    assert evening.host.do("enter", names="Late").status_code == 409

    for match in evening.state.current:
        evening.report(match, "0-2")
    evening.report(evening.state.current[0], "2-1")

    assert [player for player, _ in evening.state.ranking()][:4] == [fourth, third, first, second]
    assert evening.report(evening.state.rounds[2][0], "2-0", correcting="on").status_code == 409


def test_the_clock_pauses_extends_and_is_reset_by_a_new_round():
    evening = Evening()

    for action in ("start-clock", "extend-clock", "pause-clock"):
        evening.host.do(action)

    assert 54 * 60 < evening.state.event.clock_left.total_seconds() <= 55 * 60
    evening.play_round()
    assert "50:00" in evening.phone().see("screen/").text


@pytest.mark.parametrize(
    "action", ["pairings", "enter", "reveal", "pair-again", "start-clock", "settings", "delete"]
)
def test_only_the_organiser_runs_the_event(action):
    assert Evening().phone("Ada").do(action, names="Zed", number=1).status_code == 403


def test_correcting_an_early_round_seeds_a_cut_that_has_not_begun_again():
    evening = Evening(3, cut=2)
    for _ in range(3):
        evening.play_round()
    assert evening.pairs() == {frozenset(("Ada", "Bo"))}
    early = next(match for match in evening.state.matches if match.score)
    seeded = evening.state.current

    evening.report(early, "{1}-{0}".format(*early.score), correcting="on")

    assert evening.state.in_cut
    assert evening.state.current != seeded
    evening.play_round()
    final = evening.state.current
    evening.report(early, "{}-{}".format(*early.score), correcting="on")
    assert evening.state.current == final


def test_a_late_entry_paired_by_hand_makes_no_second_bye():
    evening = Evening(3)
    match, bye = evening.state.current
    evening.host.do("enter", names="Zed")

    evening.host.do("pair-by-hand", number=1, first_id=evening.player("Zed").pk, second_id=match.first.pk)

    assert evening.pairs() == {
        frozenset(("Zed", match.first.name)),
        frozenset((match.second.name, bye.first.name)),
    }


@pytest.mark.parametrize(("dropped", "across"), [(0, 0), (1, 1)])
def test_a_short_round_robin_stays_within_the_draft_s_tables(dropped, across):
    evening = Evening(13, system="round-robin", rounds=2)
    table_of = {player: number for number, table in enumerate(evening.state.draft_tables) for player in table}
    for player in evening.state.draft_tables[0][:dropped]:
        evening.on(player.name, "drop")

    matches = evening.play_out().state.matches

    assert sum(len({table_of[each] for each in match.players}) > 1 for match in matches) == across
    assert len({frozenset(match.players) for match in matches}) == 14 - dropped
