import pytest

from cards.table.storage import playing
from drafts.events.lists import arsenal_of
from tests.drafts.events.evenings import SETTINGS
from tests.drafts.tables import Table

pytestmark = pytest.mark.usefixtures("pool")


def paired(people, bots=False, **settings):
    table = Table(people=people, **{"seat_count": people} | settings).finish()
    assert table.host.at_event("pairings", **{"bots": "on"} if bots else {}).status_code == 204
    return table


def play(player, match):
    return player.at_event(f"matches/{match.pk}/play")


def test_bots_are_left_out_unless_the_host_wants_them():
    assert [player.name for player in paired(2, seat_count=4).event.entrants] == ["Ada", "Bo"]
    assert "at least two players" in Table(people=1).finish().host.at_event("pairings").text


def test_somebody_with_no_phone_can_join_a_drafts_matches():
    table = Table(people=1).finish().get_ready()

    table.host.at_event("enter", names="Zed")
    table.host.at_event("pairings")

    assert [player.name for player in table.event.current[0].players] == ["Ada", "Zed"]
    table.host.at_event("reveal")
    assert table.host.see("pull-list/").status_code == 200


def test_matches_between_bots_are_simulated_in_a_job_and_peoples_are_not(run_jobs):
    table = paired(1, bots=True, seat_count=4)
    assert "being simulated" in table.host.see().text

    run_jobs()

    mine, theirs = table.event.matches
    assert mine.is_open
    assert max(theirs.score) == 2

    table.host.at_event(f"players/{table.player(0).pk}/hand-to-bot")
    run_jobs()

    assert [match.is_open for match in table.event.matches] == [False] * 6


def test_a_best_of_three_is_played_at_the_table_with_the_arsenals_handed_in():
    table = paired(2).get_ready(0)
    [match] = table.event.matches
    assert play(table.host, match).text == "Bo has not handed in an arsenal."
    table.get_ready(1)
    assert play(table.visitor(), match).status_code == 403

    for loser in (0, 1, 0):
        addresses = {play(player, match)["HX-Redirect"] for player in table.players}
        game = table.event.matches[0].game
        assert addresses == {game.get_absolute_url()}
        playing.concede(game, loser)

    for player, side in zip(table.event.players, game.players, strict=True):
        assert side.user == player.user
        assert side.deck["main"] == [revision.pk for revision in arsenal_of(player).elements()]
    assert table.event.matches[0].score == (1, 2)


def test_a_game_against_a_bot_follows_its_player_and_never_overrules_a_reported_result():
    table = paired(1, bots=True, seat_count=2).get_ready(0)
    table.host.at_event("settings", **SETTINGS | {"best_of": 1})
    [match] = table.event.matches
    play(table.host, match)
    phone = table.visitor()
    phone.post(table.seat(0).get_absolute_url())

    play(phone, match)
    table.host.at_event(f"matches/{match.pk}/result", score="1-0")
    game = table.event.matches[0].game
    playing.concede(game, 0)

    assert [side.user for side in game.players] == [table.player(0).resumed_by.get(), None]
    assert table.event.matches[0].score == (1, 0)
