import html
import re

import pytest

from cards.arsenals.contents import Line, contents_of
from cards.arsenals.editing import apply_delta
from cards.arsenals.models import Arsenal, HouseRules, Kind
from cards.arsenals.storing import create_list
from cards.catalog.data import CardData
from cards.catalog.models import Origin
from cards.catalog.retiring import retire_or_delete
from cards.catalog.saving import revise, save_cards, save_release
from cards.playtests.models import Report
from cards.table.models import StoredGame
from fi_site.accounts import lifecycle
from fi_site.jobs.running import run_next_chunk


@pytest.fixture
def cards(db):
    release = save_release("Trials", Origin.TABLE)
    ships = {
        "Skiff": (2, 6, ""),
        "Brute": (7, 14, ""),
        "Hulk": (0, 1, ""),
        "Oddity": (1, 5, "Juggle <u>moons"),
    }
    common = {"type": "ship", "faction": "terran", "rarity": "standard", "cost": "", "income": "T"}
    rows = [
        (release, CardData(name=name, weapons=weapons, durability=durability, text=text, **common))
        for name, (weapons, durability, text) in ships.items()
    ]
    return {card.name: card for card in save_cards(rows).cards}


@pytest.fixture
def player(sign_in, cards):
    HouseRules.objects.create(pk=1, values={"base_durability": 6})  # Short games.
    client = sign_in()
    lines = [
        Line(cards["Skiff"], 22),
        Line(cards["Hulk"], 6),
        Line(cards["Oddity"], 2),
        Line(cards["Brute"], 0, 2),
    ]
    client.arsenal = create_list(client.user, "<b>Mine</b>", lines)
    client.rival = create_list(client.user, "Rival", [Line(cards["Skiff"], 30)])
    return client


@pytest.fixture
def playtest(player, run_jobs):
    def submit(kind="goldfish", finish=True, **fields):
        form = {"games": 10, "bot": "greedy", "seed": 1, "opponents": player.rival.slug} | fields
        response = player.post(f"/playtests/new/?kind={kind}&arsenal={player.arsenal.slug}", form)
        if response.status_code != 302:
            return response
        if finish:
            run_jobs()
        return player.get(response.url)

    return submit


def test_a_goldfish_report_names_its_bot_and_what_it_left_out(playtest):
    page = playtest().text

    assert "destroys a base on turn" in page
    assert "Income by turn" in page
    assert "Bots are not people" in page
    assert "Juggle &lt;u&gt;moons" in page
    assert "<b>Mine" not in page


def test_a_report_links_replays_that_go_when_it_does(playtest, player):
    page = playtest("matchup", seating="gauntlet", opponents=player.arsenal.slug)
    links = {example.label: example.game.get_absolute_url() for example in page.context["examples"]}

    assert list(links) == ["fastest", "typical", "worst"]
    assert all(
        link in page.text and player.get(link, follow=True).status_code == 200 for link in links.values()
    )

    player.post(f"{page.context['report'].get_absolute_url()}delete/")

    assert not StoredGame.objects.exists()


def test_example_games_are_as_private_as_their_report_and_lead_back_to_it(playtest, player, client):
    page = playtest("goldfish")
    report, game = (
        page.context["report"].get_absolute_url(),
        page.context["examples"][0].game.get_absolute_url(),
    )

    def answers():
        paths = ("", "replay/", "log/", "steps/0/", "live/?title")
        return {client.get(game + path, follow=True).status_code for path in paths}

    assert answers() == {404}
    player.post(f"{report}share/", {"shared": "on"})
    assert answers() == {200}
    player.post(f"{report}share/")
    assert answers() == {404}
    assert f'href="{report}"' in player.get(game, follow=True).text


def test_a_report_fills_in_while_it_runs_and_keeps_that_when_cancelled(playtest, player):
    report = playtest(games=5000, finish=False).context["report"]
    run_next_chunk(report.job_id, dispatch=1)

    partial = player.get(f"{report.get_absolute_url()}?figures")
    player.post(f"/jobs/{report.job.token}/cancel/")

    assert 0 < partial.context["figures"]["games"] < 5000
    assert "Kill turn" in partial.text
    assert "played before it stopped" in player.get(report.get_absolute_url()).text


@pytest.mark.parametrize("seating", ["gauntlet", "table"])
def test_a_match_up_gives_win_rates(playtest, player, seating):
    page = playtest("matchup", seating=seating, opponents=[player.rival.slug, player.arsenal.slug])

    assert len(page.context["figures"]["wins"]) == 3
    assert "Win rate when drawn" in page.text


def test_a_swap_test_of_two_cards(playtest, cards):
    page = playtest("swap", games=20, out=cards["Hulk"].uuid, into="brute", copies=6, other="")

    assert "The change is better" in page.text


def test_a_swap_test_against_an_earlier_version(playtest, player, cards):
    apply_delta(player.arsenal, [Line(cards["Oddity"], -1), Line(cards["Brute"], 1)])

    page = playtest("swap", copies=1, other="version:1")

    assert page.context["figures"]["out"] == {"Oddity": 1}
    assert "cannot judge" in page.text


@pytest.mark.parametrize(
    ("kind", "fields", "message"),
    [
        ("goldfish", {"games": 200_001}, "200,000 games"),
        ("goldfish", {"games": 501, "bot": "planner"}, "with the planner is 500 games"),
        ("swap", {"games": 100_001, "copies": 1, "into": "Brute"}, "200,000 games in all"),
        ("swap", {"copies": 1, "into": "Brutte"}, "Did you mean Brute?"),
        ("swap", {"copies": 1}, "Either swap cards"),
        ("matchup", {"seating": "table", "opponents": []}, "at least one opponent"),
    ],
)
def test_a_playtest_that_cannot_run_says_why(playtest, kind, fields, message):
    assert message in playtest(kind, **fields).text
    assert not Report.objects.exists()


def test_an_empty_arsenal_is_refused(playtest, player):
    player.arsenal = create_list(player.user, "Empty")

    assert "no cards to play with" in playtest().text


def test_tune_starts_with_unsimulated_cards_locked_and_offers_a_drafters_own_picks(player, cards):
    picks = create_list(player.user, "Picks", [Line(cards["Oddity"], 3)], kind=Kind.PICKS)
    drafted = create_list(player.user, "Drafted", [Line(cards["Oddity"], 1)], limited_by=picks)

    form = player.get(f"/playtests/new/?kind=tune&arsenal={drafted.slug}").context["form"]

    assert form["locked"].initial == ["Oddity"]
    assert [value for value, _label in form.fields["source"].choices] == ["picks", "reserves"]


def test_a_tuning_from_the_reserves_is_applied_with_one_click_and_only_once(playtest, player, cards):
    page = playtest("tune", games=200, source="reserves", most_swaps=2, locked=["Oddity", "Skiff"])
    apply = f"{page.context['report'].get_absolute_url()}apply/0/"

    player.post(apply)
    again = player.post(apply)

    contents = contents_of(player.arsenal)
    assert contents.line_for(cards["Brute"]) == Line(cards["Brute"], 2, 0)
    assert contents.line_for(cards["Hulk"]) == Line(cards["Hulk"], 4, 2)
    assert "has changed since" in again.text


def test_a_tuning_from_the_catalog_takes_the_copies_that_wait_in_the_reserves(playtest, player, cards):
    page = playtest("tune", games=200, source="catalog", most_swaps=2, locked=["Oddity", "Skiff"])

    player.post(f"{page.context['report'].get_absolute_url()}apply/0/")

    assert contents_of(player.arsenal).line_for(cards["Brute"]) == Line(cards["Brute"], 2, 0)


def test_a_report_is_private_until_it_is_shared(playtest, player, client):
    url = playtest().context["report"].get_absolute_url()
    assert [client.get(url + part).status_code for part in ("", "?figures", "download/")] == [404] * 3

    player.post(f"{url}share/", {"shared": ""})

    assert "destroys a base" in client.get(url).text
    assert player.arsenal.slug not in client.get(url).text
    assert client.post(f"{url}delete/").status_code == 404


def test_a_report_keeps_the_cards_rules_and_seed_that_made_it(playtest, player, owner, cards):
    rules = {"base_durability": 9, "hand_size": 5, "max_turns": 50}
    owner.post("/playtests/rules/", rules)
    download = playtest(seed=77).context["report"].get_absolute_url() + "download/"
    before = player.get(download).json()

    owner.post("/playtests/rules/", rules | {"base_durability": 40})
    revise(cards["Oddity"], text="Slow")
    Arsenal.objects.all().delete()
    retire_or_delete([cards["Oddity"]])

    assert player.get(download).json() == before
    assert (before["seed"], before["rules"]["base_durability"]) == (77, 9)
    assert "Juggle <u>moons" in [card["text"] for card in before["lists"][0]["cards"]]


def test_the_builders_odds_follow_the_house_rules(owner):
    owner.post("/playtests/rules/", {"base_durability": 30, "hand_size": 7, "max_turns": 50})

    assert HouseRules.current().hand_size == 7


def test_impossible_house_rules_are_refused(owner):
    rules = {"base_durability": 30, "hand_size": 0, "max_turns": 50}

    assert "hand size must be from 1" in owner.post("/playtests/rules/", rules).text


def test_reports_leave_with_their_owner(playtest, player):
    token = playtest().context["report"].token
    assert token.encode() in lifecycle.export(player.user).getvalue()

    lifecycle.delete(player.user)

    assert not Report.objects.exists()


def test_a_report_names_a_loop_and_the_opponent_s_unplayed_cards_and_gives_no_rate(playtest, player, cards):
    rows = [
        CardData(name="Echo", type="action", text="Draw a card"),
        CardData(name="Folly", type="action", cost="OOOO"),
    ]
    echo, folly = save_cards((cards["Skiff"].release, data) for data in rows).cards
    rival = create_list(player.user, "Looper", [Line(echo, 29), Line(folly, 1)])

    page = " ".join(playtest("matchup", opponents=rival.slug, seating="table", games=2).text.split())

    assert "endless loop of Echo stopped 2 games" in page
    assert "Folly" in page.partition("never played")[2].partition("Looper:")[2].partition("</li>")[0]
    assert "0.0%" not in page


def test_testing_again_starts_from_the_earlier_choices(starter, client):
    choices = {"games": 12, "bot": "random", "seating": "table", "opponents": ["starter-pirate"]}
    report = client.post("/playtests/new/?kind=matchup&arsenal=starter-terran", choices).url
    link = re.search(r'href="([^"]*)"\s*>\s*Test again', client.get(report).text)[1]

    form = client.get(html.unescape(link)).context["form"]

    assert {name: str(form[name].value()) for name in choices} == {key: str(v) for key, v in choices.items()}
