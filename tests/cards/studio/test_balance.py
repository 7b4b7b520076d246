import json
from dataclasses import replace

import pytest
from django.core.management import call_command

from cards.catalog.models import Card
from cards.studio import balancing
from engine import cards as engine
from engine.simulation.balance import combos
from engine.simulation.balance.changes import Change, ladder
from engine.simulation.balance.report import Balance
from engine.simulation.balance.verdicts import Range, discounted, verdict_of
from engine.simulation.experiment import run
from engine.simulation.tally import Tally
from engine.text import compile_card
from tests.cards.catalog.making import card, own_release
from tests.languages.leaks import leaks

SHIP = engine.Card(
    "Sloop", engine.CardType.SHIP, engine.Faction.TERRAN, cost="TTX", income="T", weapons=3, durability=9
)
PLAIN = tuple(
    replace(
        SHIP,
        name=f"Hull {cost}{weapons}{durability}",
        cost=cost,
        weapons=weapons + len(cost),
        durability=durability,
    )
    for cost in ("", "T")
    for weapons in (1, 2)
    for durability in (5, 7)
)
MANY_PLAIN = tuple(replace(each, name=f"{each.name}/{copy}") for each in PLAIN for copy in range(4))


def estimate(value, margin=0.01):
    return {"value": value, "low": value - margin, "high": value + margin, "games": 1000}


@pytest.mark.parametrize(
    ("rated", "if_cheap", "verdict"),
    [
        (estimate(0.12), None, "strong"),
        (estimate(0.02), None, "fair"),
        (estimate(-0.06), estimate(-0.03), "weak"),
        (estimate(-0.06), estimate(0.1), "fair"),
        (estimate(0.12, margin=0.2), None, "unknown"),
        (estimate(0.02, margin=0.2), None, "unknown"),
    ],
)
def test_a_verdict_needs_games_enough_and_spares_a_good_card_that_is_only_dear(rated, if_cheap, verdict):
    figures = {SHIP.name: rated} | ({discounted(SHIP).name: if_cheap} if if_cheap else {})

    assert verdict_of(SHIP, figures, Range(-0.035, 0.085)) == verdict


def test_changes_are_tried_from_the_smallest_and_stay_printable():
    assert ladder(SHIP, stronger=False)[:3] == [
        Change("durability", 7),
        Change("weapons", 2),
        Change("cost", "TTTX"),
    ]
    assert [value for field, value in ladder(SHIP, stronger=True) if field == "cost"] == ["TT", "T", ""]
    assert min(value for field, value in ladder(SHIP, stronger=False) if field == "durability") == 1


def test_a_pair_that_wins_early_is_named_unless_one_card_explains_it():
    tally = Tally()
    tally["dealt"].update({"Bomb": 100, "Spark": 1000, "Fuse": 1000, "Hull": 1000})
    tally["won together"].update({"Fuse\nSpark": 50, "Bomb\nHull": 20})
    tally["won early"].update({"Bomb": 60, "Bomb\nHull": 12, "Fuse": 30, "Spark": 30, "Fuse\nSpark": 30})

    assert [each["cards"] for each in combos.early_wins(tally)] == [["Bomb"], ["Fuse", "Spark"]]


def test_a_loop_is_named_even_if_a_careful_bot_avoids_it():
    text = (
        "Whenever this ship loses durability, it regains 1 durability\n"
        "Whenever this ship regains durability, it loses 1 durability"
    )
    balance = Balance((replace(SHIP, name="Echo", cost="", text=text),), PLAIN, (), games=500, seed=1)

    assert balance.figures(run(balance))["loops"] == [["Echo"]]


def test_an_early_win_and_an_unplayable_card_are_named_with_any_number_of_workers():
    cards = (replace(SHIP, name="Cannon", cost="", weapons=30), replace(SHIP, name="Folly", cost="T" * 30))
    balance = Balance(cards, PLAIN, (), games=400, seed=1)

    figures = balance.figures(run(balance))

    assert figures["early_wins"][0]["cards"] == ["Cannon"]
    assert [row["name"] for row in figures["cards"] if row["never_played"]] == ["Folly"]
    assert balance.figures(run(balance, workers=2)) == figures


@pytest.mark.slow
def test_a_card_judged_alone_rates_like_its_twin_in_the_catalog():
    brute = replace(SHIP, name="Brute", cost="T", weapons=7)
    balance = Balance((replace(brute, name="Twin"),), (*MANY_PLAIN, brute), (), games=4000, seed=1)

    rated, _ = balance._judged(run(balance))

    assert rated["Twin"]["low"] > 0
    assert abs(rated["Twin"]["value"] - rated["Brute"]["value"]) < 0.04


@pytest.mark.slow
def test_a_proposed_change_is_fair_in_the_next_report(monkeypatch):
    monkeypatch.setattr("engine.simulation.balance.report.TRIED", 0.04)
    monkeypatch.setattr("engine.simulation.balance.report.CONFIRMED", 0.2)
    brute = replace(SHIP, name="Brute", cost="T", weapons=6, durability=6)
    balance = Balance((brute,), MANY_PLAIN, (), games=3000, seed=1, changeable=frozenset({"Brute"}))
    (before,) = balance.figures(run(balance))["cards"]

    changed = Change(before["proposal"]["field"], before["proposal"]["value"]).applied(brute)
    again = Balance((changed,), MANY_PLAIN, (), games=3000, seed=9)

    assert (before["verdict"], again.figures(run(again))["cards"][0]["verdict"]) == ("strong", "fair")


def test_the_cheaper_copy_of_a_card_that_names_itself_keeps_its_text():
    card = replace(SHIP, text="When Sloop attacks, draw a card")

    assert compile_card(discounted(card)) == compile_card(card)
    assert not compile_card(card).unsimulated


@pytest.fixture
def designer(sign_in, monkeypatch):
    monkeypatch.setattr(balancing, "usual_games", lambda cards: 2500)
    monkeypatch.setattr("cards.studio.reports.randbelow", lambda limit: 1)
    monkeypatch.setattr("fi_site.commands.prepare", lambda: None)  # It would add the starter set.
    for each in PLAIN:
        card(
            each.name,
            faction="terran",
            cost=each.cost,
            income="T",
            weapons=each.weapons,
            durability=each.durability,
        )
    client = sign_in()
    client.set = own_release(client.user)
    client.brute = card("Brute", client.set, faction="terran", income="T", weapons=8, durability=6)
    card("Oracle", client.set, text="Roll a die")
    return client


def test_a_proposal_is_applied_once_and_the_next_report_compares(designer, run_jobs, sign_in, monkeypatch):
    monkeypatch.setattr("engine.simulation.balance.report.TRIED", 0.03)
    monkeypatch.setattr("engine.simulation.balance.report.CONFIRMED", 0.15)
    path = designer.post(f"/studio/{designer.set.slug}/balance/").url
    run_jobs()
    report = designer.get(path)
    brute, oracle = (row.figures for row in report.context["rows"])
    assert (brute["verdict"], oracle["verdict"], oracle["value"]) == ("strong", "unknown", None)
    assert report.context["figures"]["factions"][0]["faction"] == "terran"
    assert sign_in("other").get(path).status_code == 404
    assert leaks(designer.get(path, headers={"Accept-Language": "fr"}).text) == []

    answers = [designer.post(f"{path}apply/{brute['revision']}/") for _ in range(2)]

    changed = Card.objects.get(pk=designer.brute.pk).revision
    assert [answer.status_code for answer in answers] == [302, 409]
    assert answers[0].url == f"{path}#flagged"
    assert getattr(changed, brute["proposal"]["field"]) == brute["proposal"]["value"]
    monkeypatch.setattr(balancing, "usual_games", lambda cards: 200)
    again = designer.post(f"/studio/{designer.set.slug}/balance/").url
    run_jobs()
    assert [row.figures["name"] for row in designer.get(again).context["moved"]] == ["Brute"]


def test_the_command_judges_a_file_without_importing_it(designer, tmp_path, capsys):
    header = "name,type,faction,rarity,cost,income,weapons,durability,text"
    (tmp_path / "set.csv").write_text(f"{header}\nTitan,Ship,Terran,Standard,,T,15,20,")

    call_command("balance", tmp_path / "set.csv", "--games=1000", "--seed=1", "--workers=1", "--json")

    (titan,) = json.loads(capsys.readouterr().out)["cards"]
    assert (titan["name"], titan["verdict"]) == ("Titan", "strong")
    assert 0 < titan["low"] < titan["value"] < titan["high"]
    assert not Card.objects.filter(name_key="titan").exists()
