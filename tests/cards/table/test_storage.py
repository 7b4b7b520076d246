import json
from random import Random
from zipfile import ZipFile

import pytest
from django.db.models import ProtectedError

from cards.catalog.saving import revise
from cards.table.invaders.starting import Entrant, start_game, store_replay
from cards.table.models import StoredGame
from cards.table.phrases import RESUMED
from cards.table.storage import history, sitting
from engine.bots.registry import BOTS
from engine.game.game import Setup
from engine.game.rules import Rules
from fi_site.accounts import lifecycle
from fi_site.jobs.models import Job
from tests.cards.catalog.making import card
from tests.cards.table.seating import Table, skiffs, words


@pytest.fixture
def mid_question(ada):
    """A game whose last move is stored after its snapshot, since a question is open."""
    table = Table((ada, skiffs("Seer", text="When you deploy this ship, predict")), (None, None))
    table.click("Deploy Seer in lane 1")
    assert len(table.stored.saved["moves"]) == 1
    return table


def change_saved(table, change):
    stored = table.stored
    change(stored.saved)
    stored.save()


def test_a_game_is_taken_up_in_the_middle_of_a_question(mid_question):
    assert "Top or bottom?" in mid_question.page()
    assert "Seer stays there" in words(mid_question.click("Leave it on top"))
    assert mid_question.stored.saved["moves"] == []


def test_a_move_that_no_longer_replays_resumes_at_the_snapshot_and_says_so(mid_question):
    change_saved(mid_question, lambda saved: saved["moves"][0].update(asked="0 main 99"))

    assert RESUMED in mid_question.page()
    assert mid_question.stored.picture["ships-0"] == [None] * 4
    assert mid_question.stored.steps.count() == 1
    assert RESUMED not in mid_question.click("Deploy Seer in lane 1")


def test_a_snapshot_that_cannot_be_read_ends_the_game_and_keeps_its_replay(mid_question):
    change_saved(mid_question, lambda saved: saved["snapshot"].update(version=0))

    assert sitting.STOPPED in words(mid_question.page())
    assert (mid_question.stored.is_over, mid_question.stored.winners) == (True, None)
    assert "You deploy Seer." in words(mid_question.page(path="replay/?at=1"))


def test_a_game_keeps_the_cards_that_it_began_with(ada):
    cards = skiffs()
    table = Table((ada, cards), (None, None))
    first = cards[0].revision

    revise(cards[0], weapons=9)
    table.click("Deploy Skiff in lane 1")

    assert table.stored.picture["ships-0"][0]["weapons"] == 2
    with pytest.raises(ProtectedError):
        first.delete()


def test_the_steps_add_up_to_the_table_as_it_stood(practice):
    seen = {}
    for label in ("Deploy Skiff in lane 1", "End the turn", "Attack and end the turn"):
        practice.click(label)
        seen[practice.stored.last_step] = practice.stored.picture

    assert {number: history.picture_at(practice.stored, number) for number in seen} == seen


def test_the_planner_thinks_in_the_worker(ada, run_jobs):
    table = Table((ada, skiffs()), ("planner", skiffs("Raider", cost="T") + skiffs("Scout", 1)))

    assert "Waiting for Planner" in table.click("End the turn")
    assert "This job is waiting" in table.page()
    run_jobs()

    assert table.stored.waiting_for == 0
    assert "Planner d" in words(table.page())
    assert {job.status for job in Job.objects.all()} == {Job.Status.DONE}


def test_undoing_while_the_planner_waits_leaves_it_nothing_to_do(ada, run_jobs):
    table = Table((ada, skiffs()), ("planner", skiffs("Raider")))
    table.click("End the turn")
    table.post("undo")

    run_jobs()

    assert table.stored.last_step == 0


def test_a_failed_thought_is_tried_again_when_the_table_is_opened(ada):
    table = Table((ada, skiffs()), ("planner", skiffs("Raider")))
    table.click("End the turn")
    Job.objects.update(status=Job.Status.FAILED)

    table.page()

    assert table.stored.thinking.is_active


def test_a_simulated_game_is_stored_as_a_replay_with_open_hands(db, client):
    lists = [[each.to_engine() for each in skiffs(name, 20)] for name in ("Skiff", "Raider")]
    game, bot, choices = Setup(lists).start(7, 1), BOTS["random"](Random(0)), []
    while game.decision:
        choices.append(bot.choose(game.view(game.decision.seat), game.decision))
        game.choose(choices[-1])

    stored = store_replay(list(zip("AB", lists, strict=True)), Rules(), 7, 1, choices)

    assert stored.winners == list(game.outcome.winners)
    start = client.get(stored.get_absolute_url(), follow=True)
    assert "step 0 of" in start.text
    assert "Raider" not in start.text
    assert "Raider" in client.get(start.request["PATH_INFO"], {"seat": 1}).text
    assert f"{'AB'[stored.winners[0]]} wins." in client.get(start.request["PATH_INFO"], {"at": 10**6}).text


def test_a_pairing_leads_back_to_its_draft_and_has_no_rematch(ada):
    cards = [card("Skiff", income="T").revision] * 10
    stored = start_game(
        [Entrant("Ada", ada.user, cards), Entrant("Bot", None, cards)], "Round 1", "/drafts/x/"
    )

    ending = ada.post(f"{stored.get_absolute_url()}concede/").text

    assert 'href="/drafts/x/"' in ending
    assert ada.post(f"{stored.get_absolute_url()}rematch/").status_code == 409


def test_a_leaving_user_concedes_and_is_anonymised_in_shared_games(duel, practice, ada):
    duel.click("Deploy Skiff in lane 1")

    lifecycle.delete(ada.user)

    assert list(StoredGame.objects.all()) == [duel.stored]
    page = duel.page(1)
    assert "A former player deploys Skiff. A former player concedes. You win." in words(page)
    assert "Ada" not in page


def test_a_guest_who_signs_in_to_the_opponent_s_account_plays_both_seats(duel, ada, bob):
    lifecycle.merge(bob.user, ada.user)

    duel.click("End the turn")

    assert "You deploy Raider." in words(duel.click("Deploy Raider in lane 1"))


def test_downloaded_data_has_the_games_as_the_user_saw_them(duel, bob):
    duel.click("Deploy Skiff in lane 1")

    game = json.loads(ZipFile(lifecycle.export(bob.user)).read(f"games/{duel.stored.token}-1.json"))

    cards = {(e["kind"], e["details"]["card"]["name"]) for e in game["events"] if "card" in e["details"]}
    assert cards == {("draw", "Raider"), ("play", "Skiff"), ("deploy", "Skiff")}
    assert game["players"] == ["Ada", "Bob"]
    assert "seed" not in game
