import re

import pytest
from django.test import Client

from cards.table.invaders import screens
from cards.table.storage import playing
from cards.table.storage.viewers import Viewer
from engine.game.rules import Rules
from tests.cards.catalog.making import card
from tests.cards.table.seating import Table, action, controls, skiffs, words

BRIGHT = r'<button class="option primary.*?</button>'


def ships(table, seat=0):
    return [ship for ship in table.stored.picture[f"ships-{seat}"] if ship]


def test_a_move_is_answered_with_the_table_and_a_sentence(practice):
    assert "as many as you can pay for." in practice.page()

    answer = practice.click("Deploy Skiff in lane 2")

    assert "You deploy Skiff." in words(answer)
    assert practice.stored.picture["ships-0"][1]["durability"] == 6


def test_the_bright_button_never_wastes_a_turn(practice, ada):
    def bright(page):
        return [label for label, _ in controls("".join(re.findall(BRIGHT, page, re.S)))]

    assert bright(practice.page()) == []
    assert bright(practice.click("Deploy Skiff in lane 1")) == ["End the turn"]
    assert bright(Table((ada, skiffs("Cruiser", cost="TT")), (None, None)).page()) == ["Draw a second card"]


def test_the_bot_answers_before_the_table_comes_back(practice):
    answer = words(practice.click("End the turn"))

    assert "Greedy deploys Raider." in answer
    assert "Raider hits your base for 2 (28 left)." in answer
    assert practice.stored.waiting_for == 0


def test_a_double_click_counts_once(practice):
    click = {"option": practice.value_of("Deploy Skiff in lane 1"), "version": practice.stored.version}

    first, second = practice.post("move", **click), practice.post("move", **click)

    assert second.text == first.text
    assert "HX-Trigger" not in first.headers
    assert "that was not done" in second["HX-Trigger"]
    assert practice.side(0)["hand_size"] == 5


def test_of_two_requests_that_read_the_same_game_only_one_is_taken(practice):
    one, other = playing.take_up(practice.stored), playing.take_up(practice.stored)
    version = practice.stored.version
    deploy, draw = (int(practice.value_of(label)) for label in ("Deploy Skiff", "Draw a second"))

    playing.choose(one, 0, version, deploy)
    late = playing.choose(other, 0, version, draw)

    assert late.stored.picture == one.stored.picture == practice.stored.picture
    assert (len(ships(practice)), practice.stored.steps.count()) == (1, 2)


def test_only_the_player_who_is_asked_can_answer(duel, sign_in):
    version = duel.stored.version

    assert duel.post("move", 1, option="0").status_code == 200
    for stranger in (Client(), sign_in("eve")):
        for path in ("move", "undo", "concede", "by-hand", "rematch"):
            assert stranger.post(f"{duel.url}{path}/", {"version": version, "option": 0}).status_code == 403
    assert duel.stored.version == version


@pytest.mark.parametrize("option", ["999", "-1", "", "two", "1:", "9" * 5000])
def test_an_option_that_was_not_offered_is_refused(practice, option):
    assert practice.post("move", option=option).status_code == 400
    assert practice.stored.last_step == 0


def test_an_unplayable_card_says_why(ada):
    table = Table((ada, skiffs(copies=4) + skiffs("Cruiser", 4, cost="TT")), (None, None))

    assert "You are short of 2 oil." in table.page()
    table.click("Draw a second card")
    assert "You drew a second card instead of deploying this turn." in table.page()


def test_a_deployed_card_explains_its_keywords(ada):
    table = Table((ada, skiffs(text="Slow\nPlating 2")), (None, None))

    answer = words(table.click("Deploy Skiff in lane 1"))

    assert "Slow: Does not attack on the turn it arrives." in answer
    assert "Plating 2: Takes 2 less from every loss." in answer


def test_one_click_on_a_target_plays_the_card_and_aims_it(ada):
    zap = action("Zap", "A ship of your choosing loses 1 durability")
    table = Table((ada, [*skiffs(copies=2), *skiffs("Sloop", 2), zap, zap]), (None, None))
    table.click("Deploy Skiff in lane 1")
    table.click("Deploy Sloop in lane 2")

    answer = table.click("Play Zap on your Sloop")

    assert "You play Zap on Sloop." in words(answer)
    assert [ship["durability"] for ship in ships(table)] == [6, 5]


@pytest.mark.parametrize("clicks", [["Play Zap on your Sloop"], ["Play Zap", "Choose your Sloop"]])
def test_undo_names_an_aimed_action_and_takes_all_of_it_back(ada, clicks):
    zap = action("Zap", "A ship of your choosing loses 1 durability")
    table = Table((ada, [*skiffs(copies=2), *skiffs("Sloop", 2), zap, zap]), (None, None))
    table.click("Deploy Skiff in lane 1")
    table.click("Deploy Sloop in lane 2")
    before = table.stored.picture

    for label in clicks:
        answer = table.post("move", option=dict(controls(table.on_screen()))[label]).text

    assert "Undo use Zap" in words(answer)
    assert "Undo deploy Sloop" in words(table.post("undo").text)
    assert table.stored.picture == before


def test_a_question_in_a_new_turn_is_undone_by_itself(ada):
    table = Table((ada, skiffs(text="At the start of your turn, predict")), (None, None))
    table.click("Deploy Skiff in lane 1")
    assert "Undo end the turn" in words(table.click("End the turn"))
    table.click("Leave it on top")

    assert "Top or bottom?" in table.post("undo").text


def test_undo_takes_back_each_move_with_the_bot_s_answer(practice):
    pictures = [practice.stored.picture]
    for label in ("Deploy Skiff in lane 1", "End the turn", "Attack and end the turn"):
        practice.click(label)
        pictures.append(practice.stored.picture)

    for before in reversed(pictures[:-1]):
        practice.post("undo")
        assert practice.stored.picture == before
    practice.post("undo")

    assert practice.stored.steps.count() == 1
    practice.click("Deploy Skiff in lane 1")
    assert practice.stored.picture == pictures[1]


def test_a_hint_names_a_move_that_is_on_offer(practice):
    hint = words(practice.page(path="hint/"))

    assert hint.removeprefix("A bot’s choice: ").rstrip(".") in dict(controls(practice.page()))
    assert "Deploy Skiff" in hint


def test_there_is_no_undo_or_hint_against_a_person_or_for_a_draft(duel, ada):
    pairing = Table((ada, skiffs()), ("greedy", skiffs()), event_url="/drafts/")
    for table in (duel, pairing):
        table.click("Deploy Skiff in lane 1")
        assert table.post("undo").status_code == ada.get(f"{table.url}hint/").status_code == 403
        assert "/undo/" not in table.page()


def test_conceding_out_of_turn_ends_the_game_and_signals_once(duel):
    heard = []

    def listen(game, winners, **_):
        heard.append((game.pk, winners))

    playing.game_ended.connect(listen)
    duel.post("concede", 1)
    duel.post("concede", 0)
    playing.game_ended.disconnect(listen)

    assert heard == [(duel.pk, [0])]
    assert "Bob concedes. You win." in words(duel.page(0))
    assert "Ada wins" in duel.page(None)


def test_a_game_that_reaches_the_turn_limit_is_unfinished(ada):
    table = Table((ada, skiffs()), (None, None), rules=Rules(max_turns=2))

    assert "The game is unfinished" in table.click("End the turn")
    assert table.stored.winners is None


def test_rivals_share_a_base_and_win_together(ada):
    cards = skiffs(copies=30)
    table = Table((ada, cards), *[("greedy", cards)] * 3, rivals=True, rules=Rules(base_durability=5))
    assert table.side(0)["base"] == table.side(2)["base"]
    assert "Ally" in table.page()

    table.post("concede")

    assert table.stored.winners in ([0, 2], [1, 3])


def test_no_hidden_card_reaches_an_opponent_or_a_spectator(ada, bob):
    seer = card("Seer", income="T", text="When you deploy this ship, predict")
    table = Table((ada, [seer, *skiffs("Secret Weapon", cost="TTT")]), (bob, skiffs()))

    def assert_secret_is_kept():
        assert "Secret Weapon" in table.page(0)
        sitting = playing.take_up(table.stored)
        steps = [f"steps/{number}/" for number in range(table.stored.last_step + 1)]
        for seat, user in ((1, bob.user.pk), (None, None)):
            sent = [table.page(seat, path) for path in ("", "log/", "replay/?at=9&seat=0", *steps)]
            sent += screens.fragments(sitting, Viewer(user)).values()
            assert not any("Secret" in page or "secret-weapon" in page for page in sent)

    table.click("Deploy Seer in lane 1")
    assert "Secret" not in table.page(1, "by-hand/")
    assert_secret_is_kept()
    table.click("Put it on the bottom")
    table.post("concede")
    assert_secret_is_kept()


def test_an_arsenal_s_name_is_shown_only_to_whoever_chose_it(duel, practice):
    pages = [practice.page(0), duel.page(0), practice.page(None), duel.page(None, "replay/")]

    assert [page.count("Test fleet") for page in pages] == [2, 1, 0, 0]


def test_names_stay_text(sign_in):
    table = Table((sign_in("<i>ada"), skiffs("<img src=x>")), (sign_in("bob"), skiffs()))
    table.click("Deploy <img src=x> in lane 1")

    for page in (table.page(0), table.page(1), table.page(1, "log/"), table.page(0, "by-hand/")):
        assert "<img src=x" not in page
        assert "<i>ada" not in page
        assert "&lt;img src=x&gt;" in page
