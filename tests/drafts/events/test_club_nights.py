import pytest

from cards.table.storage import playing
from drafts.events.leagues import Season
from drafts.events.models import League
from engine.draft.plan import SEATS, pods
from tests.drafts.events.evenings import SETTINGS, Evening
from tests.drafts.events.test_online import paired, play
from tests.drafts.tables import Table


def test_a_forfeit_counts_for_its_players_and_for_no_card_or_faction(pool):
    table = paired(2).get_ready()
    table.host.post("/drafts/leagues/new/", {"name": "Winter"})
    league = League.objects.get()
    table.host.at_event("settings", **SETTINGS, league=league.pk)
    table.host.at_event("reveal")

    table.host.at_event(f"players/{table.player(1).pk}/drop")

    season = Season(league)
    assert [(each.name, each.record.wins) for each in season.members] == [("Ada", 1), ("Bo", 0)]
    assert {usage.record.matches for _, usage in [*season.cards, *season.factions]} == {0}

    table.host.at_event(f"matches/{table.event.matches[0].pk}/result", score="2-1", correcting="on")
    assert any(usage.record.wins for _, usage in Season(league).cards)


def test_only_the_last_draft_table_can_be_odd():
    for players in range(1, 129):
        *others, last = pods(players)
        assert sum(others) + last == players
        assert all(size % 2 == 0 for size in others)
        assert max(pods(players)) <= SEATS[-1]


@pytest.mark.parametrize("people", [14, 21])
def test_the_first_round_of_a_paper_draft_pairs_opposite_seats_of_one_table(db, people):
    evening = Evening(people)

    opposite = {
        frozenset((first.name, second.name))
        for table in evening.state.draft_tables
        for first, second in zip(table[: len(table) // 2], table[len(table) // 2 :], strict=False)
    }
    assert {pair for pair in evening.pairs() if len(pair) == 2} == opposite
    assert len(opposite) == people // 2


def test_a_round_can_be_paired_again_until_somebody_moves_in_its_browser_game(pool):
    table = paired(2).get_ready()
    address = play(table.host, table.event.matches[0])["HX-Redirect"]

    assert table.host.at_event("pair-again", number=1).status_code == 204
    assert "paired again, so this game is off" in table.players[1].get(address).text

    play(table.host, table.event.matches[0])
    game = table.event.matches[0].game
    playing.choose(playing.take_up(game), game.waiting_for, game.version, 0)

    refusal = table.host.at_event("pair-again", number=1)
    assert refusal.status_code == 409
    assert refusal.text.startswith("Ada and Bo have begun to play in the browser")


def test_a_drafts_matches_are_set_up_before_during_or_after_the_picking(pool):
    table = Table(start=False)
    table.host.post("/drafts/leagues/new/", {"name": "Winter"})
    league = League.objects.get()
    wanted = SETTINGS | {"system": "swiss", "rounds": 2, "best_of": 1, "cut": 2, "league": league.pk}
    assert table.players[1].do("match-settings", **wanted).status_code == 403

    table.host.do("match-settings", **wanted)
    table.host.do("start")
    assert table.host.see("match-settings/").context["form"]["best_of"].value() == 1
    table.host.do("match-settings", **wanted | {"minutes": 25})
    event = table.finish().event.event

    assert (event.system, event.rounds, event.best_of, event.cut, event.minutes) == ("swiss", 2, 1, 2, 25)
    assert event.league == league

    table.host.do("match-settings", **wanted | {"minutes": 40})
    assert table.event.event.minutes == 40


def test_a_host_who_plays_sees_the_others_arsenals_only_when_everybody_does(pool):
    table = Table().finish().get_ready()

    assert table.host.see("pull-list/").status_code == table.host.at_event("print").status_code == 409
    assert "You play too" in table.host.see().text

    table.host.at_event("reveal")
    assert table.host.see("pull-list/").status_code == 200


def test_a_host_who_does_not_play_prints_arsenals_that_stay_hidden_from_the_players(pool):
    table = Table(people=3, start=False)
    table.host.do("leave")
    table.host.do("start")
    table.players.pop(0)
    table.finish().get_ready()

    assert [name for name, *_ in table.host.see("pull-list/").context["arsenals"]] == ["Bo", "Cy"]
    assert not table.event.event.revealed
