import re

from cards.arsenals.contents import Line
from cards.arsenals.models import Arsenal, HouseRules
from cards.arsenals.storing import create_list
from cards.catalog.models import Revision
from cards.table.models import StoredGame
from tests.cards.proxies.making import card


def test_a_report_is_in_its_readers_language_and_its_download_in_english(sign_in, run_jobs):
    HouseRules.objects.create(pk=1, values={"base_durability": 6})  # Short games.
    player = sign_in()
    arsenal = create_list(player.user, "Embers", [Line(card(cost="", text=""), 30)])
    Revision.objects.update(name_fr="Esquif")
    Arsenal.objects.update(name_fr="Braises", owner=None, origin="starter", visibility="public")
    player.cookies["card_language"] = "fr"
    form = {"games": 4, "bot": "greedy", "seed": 1}
    report = player.post(f"/playtests/new/?kind=goldfish&arsenal={arsenal.slug}", form).url
    run_jobs()

    french, download = player.get(report).text, player.get(f"{report}download/")
    example = StoredGame.objects.earliest("pk")
    replay = f"{example.get_absolute_url()}replay/"
    assert "Place 1\xa0: Braises" in player.get(replay).text
    assert "Ember" not in player.get(replay).text
    player.cookies["card_language"] = "en"

    assert "<h1>Braises</h1>" in french
    assert re.search(r"frappe le plus fort est Esquif, avec \d+,\d dégâts", french)
    assert "Ember" not in french
    assert "Ember Skiff hits hardest" in player.get(report).text
    assert "Seat 1: Embers" in player.get(replay).text
    assert "Braises" not in player.get(replay).text
    assert download.json() == player.get(f"{report}download/").json()
    assert download.json()["title"] == "Embers"
