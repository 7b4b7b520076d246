import re

import pytest

from cards.catalog.search import search
from cards.table.lesson import script
from cards.table.models import StoredGame
from tests.cards.table.seating import controls

pytestmark = pytest.mark.django_db
TITLES = [step.title for step in script.steps(of_learner=True)]


def move(client, path, option):
    return client.post(f"{path}move/", {"option": option, "version": StoredGame.objects.get().version})


def offered(page):
    return {value for _, value in controls(page)}


def test_every_step_offers_one_move_refuses_the_others_and_survives_undo(client):
    path = client.post("/play/learn/").url

    for number, title in enumerate(TITLES, 1):
        page = client.get(path).text
        (option,) = offered(page)
        assert f"{number} of {len(TITLES)}: {title}" in page
        others = {str(index) for index in range(12)} - {option}
        assert {move(client, path, other).status_code for other in others} == {400}
        move(client, path, option)
        if number < len(TITLES):
            client.post(f"{path}undo/", {"version": StoredGame.objects.get().version})
            assert offered(client.get(path).text) == {option}
            move(client, path, option)

    ending = client.get(path).text
    assert StoredGame.objects.get().winners == [0]
    assert re.findall("Play a bot|Build an arsenal|Print two starters", ending) == [
        "Play a bot",
        "Build an arsenal",
        "Print two starters",
    ]


def test_the_lesson_s_cards_stay_out_of_the_catalog(client):
    client.post("/play/learn/")

    assert search(None, {}).count == 0
