import pytest

from cards.table.storage import playing
from drafts import tournament
from drafts.building import arsenal_of
from tests.drafts.tables import Table

pytestmark = pytest.mark.usefixtures("pool")


def paired(people, bots=False, **settings):
    table = Table(people=people, **{"seat_count": people} | settings).finish()
    assert table.host.do("pairings", **{"bots": "on"} if bots else {}).status_code == 204
    return table


def match_of(table, position):
    return [match for match in table.state.matches if table.seat(position) in match.players][-1]


def report(player, match, score):
    return player.do(f"matches/{match.pk}/result", score=score)


def records(table):
    return {seat.name: (row.wins, row.losses) for seat, row in tournament.ranking(table.state)}


def test_either_player_reports_and_only_the_host_corrects():
    table = paired(4)
    match = match_of(table, 1)
    first, second = (table.players[seat.position] for seat in match.players)

    assert report(table.players[3], match, "2-0").status_code == 403
    assert report(first, match, "9-0").status_code == 400
    assert report(second, match, "2-1").status_code == 204
    assert report(first, match, "2-1").status_code == 204
    assert "Ask the host" in report(second, match, "0-2").text
    report(table.host, match, "0-2")

    assert (records(table)[match.first.name], records(table)[match.second.name]) == ((0, 1), (1, 0))


def test_rounds_follow_as_results_come_in_until_the_final_standings():
    table = paired(3)

    for number in (1, 2, 3):
        [match] = [match for match in table.state.matches if match.is_open]
        assert match.round == number
        report(table.host, match, "2-0" if match.first.position < match.second.position else "0-2")
    report(table.host, table.state.matches[0], "1-0" if table.state.matches[0].score == (2, 0) else "0-1")

    assert list(records(table).items()) == [("Ada", (3, 0)), ("Bo", (2, 1)), ("Cy", (1, 2))]
    assert "Final standings" in table.visitor().see().text
    assert table.host.do("pairings").status_code == 409


def test_a_dropped_player_forfeits_and_is_not_paired_again():
    table = paired(5)
    match = match_of(table, 1)

    table.on_seat(1, "drop")
    report(table.host, match_of(table, 0), "1-0")

    assert records(table)["Bo"] == (0, 1)
    assert match_of(table, 1) == match
    assert [each.is_open for each in tournament.rounds(table.state)[1]] == [True, True]


def test_bringing_back_a_dropped_player_resumes_a_tournament_that_had_run_out_of_players():
    table = paired(3)
    table.on_seat(0, "drop")
    table.on_seat(1, "drop")
    assert not any(match.is_open for match in table.state.matches)

    table.on_seat(0, "undrop")

    assert [match.players for match in table.state.matches if match.is_open] == [table.state.seats[::2]]


def test_bots_are_left_out_unless_the_host_wants_them():
    assert set(records(paired(2, seat_count=4))) == {"Ada", "Bo"}
    assert "at least two players" in Table(people=1).finish().host.do("pairings").text


def test_matches_between_bots_are_simulated_in_a_job_and_peoples_are_not(run_jobs):
    table = paired(1, bots=True, seat_count=4)
    assert "being simulated" in table.host.see().text

    run_jobs()

    mine, theirs = table.state.matches
    assert mine.is_open
    assert max(theirs.score) == 2

    table.on_seat(0, "hand-to-bot")
    run_jobs()

    assert [match.is_open for match in table.state.matches] == [False] * 6


def play(player, match):
    return player.do(f"matches/{match.pk}/play")


def test_a_pairing_is_played_at_the_table_with_the_arsenals_handed_in_and_records_its_result():
    table = paired(2).get_ready(0)
    [match] = table.state.matches
    assert play(table.host, match).text == "Bo has not marked an arsenal ready."
    table.get_ready(1)

    addresses = {play(player, match)["HX-Redirect"] for player in table.players}

    game = table.state.matches[0].game
    assert addresses == {game.get_absolute_url()}
    assert play(table.visitor(), match).status_code == 403
    for seat, side in zip(table.state.seats, game.players, strict=True):
        assert side.user == seat.user
        assert side.deck["main"] == [revision.pk for revision in arsenal_of(table.state, seat)]

    playing.concede(game, 0)

    assert records(table) == {"Bo": (1, 0), "Ada": (0, 1)}


def test_a_game_against_a_bot_follows_its_player_and_never_overrules_a_reported_result():
    table = paired(1, bots=True, seat_count=2).get_ready(0)
    [match] = table.state.matches
    play(table.host, match)
    phone = table.visitor()
    phone.post(table.seat(0).get_absolute_url())

    play(phone, match)
    report(table.host, match, "2-1")
    game = table.state.matches[0].game
    playing.concede(game, 0)

    assert [side.user for side in game.players] == [table.seat(0).resumed_by.get(), None]
    assert table.state.matches[0].score == (2, 1)
