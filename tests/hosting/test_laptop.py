"""The main jobs on the embedded set-up, on whatever system runs this. `make test-windows` runs it in Wine."""

import json
import os
import re
from io import BytesIO

import pikepdf
import pypdfium2
import pytest

from tests.hosting.players import Simulation, live_page, pick, printed, start_draft, start_printing
from tests.programs import wait_until
from tests.site import Site

GOLDFISH = ["goldfish", "starter-organic", "--games", 200, "--seed", 7, "--going", "both", "--json"]


@pytest.fixture(scope="module")
def laptop(tmp_path_factory):
    with Site(tmp_path_factory.mktemp("laptop") / "Données de jeu") as site:
        yield site.start()


@pytest.fixture(scope="module")
def kills(laptop):
    return json.loads(laptop.run(*GOLDFISH).stdout)["kill_turn"]


def test_the_site_makes_a_goldfish_report(laptop, kills):
    assert Simulation(laptop.visitor(), games=200).finished()["kill_turn"] == kills


def test_the_site_makes_a_pdf_in_our_own_fonts(laptop):
    visitor = laptop.visitor()

    pdf = printed(visitor, start_printing(visitor))

    pages = list(pypdfium2.PdfDocument(BytesIO(pdf)))
    with pikepdf.open(BytesIO(pdf)) as document:
        fonts = {
            str(each.FontName)
            for each in document.objects
            if isinstance(each, pikepdf.Dictionary) and "/FontName" in each
        }
    assert "Cinder Dart" in " ".join(page.get_textpage().get_text_range() for page in pages)
    assert {re.search("Barlow|Oxanium|$", font)[0] for font in fonts} == {"Barlow", "Oxanium"}, fonts


def test_the_site_imports_a_card_table(laptop):
    header = "name,type,faction,rarity,cost,income,weapons,durability,text"
    table = f"{header}\nÉclair Bleu,Action,Neutral,Standard,X,,,,Draw 2 cards"
    (laptop.data / "cartes à moi.csv").write_text(table, "utf-8")

    assert laptop.run("import_cards", "cartes à moi.csv").returncode == 0

    assert "Éclair Bleu" in laptop.visitor().get("/cards/?q=eclair").text


def test_a_pick_reaches_the_next_player(laptop):
    host, friend = laptop.visitor(), laptop.visitor()
    draft = start_draft(host, friend)
    with live_page(friend, draft) as wait_for_pick:
        pick(friend, draft)
        pick(host, draft)

        wait_for_pick(2)


def test_a_backup_of_the_running_site_brings_a_deleted_arsenal_back(laptop):
    visitor = laptop.visitor()
    arsenal = visitor.post("/arsenals/starter-terran/copy/").url.path
    assert laptop.run("backup", "copie d’été.zip").returncode == 0
    visitor.post(f"{arsenal}delete/")

    restored = laptop.run("restore", "copie d’été.zip")

    assert restored.returncode == 0, restored.stderr
    assert visitor.get(arsenal).status_code == 200


def test_the_doctor_finds_the_running_site_well(laptop):
    report = laptop.run("doctor").stdout

    assert re.findall(r"^ok +([\w ]+):", report, re.M)[:4] == ["Data folder", "Database", "Jobs", "Printing"]
    assert "The running worker" in report


@pytest.mark.slow
@pytest.mark.parametrize("method", ["spawn", "fork"] if os.name != "nt" else ["spawn"])
def test_jobs_and_workers_run_however_the_system_starts_processes(own_site, kills, method):
    own_site.add_module(
        "sitecustomize",
        f"import billiard, multiprocessing\n"
        f"for library in (billiard, multiprocessing): library.set_start_method({method!r}, force=True)",
    )

    assert json.loads(own_site.run(*GOLDFISH, "--workers", 2).stdout)["kill_turn"] == kills
    assert Simulation(own_site.start().visitor(), games=200).finished()["kill_turn"] == kills


@pytest.mark.slow
def test_stopping_ends_every_process_and_a_new_start_finishes_the_job(own_site):
    visitor = own_site.start().visitor()
    simulation = Simulation(visitor, games=3000)
    wait_until(lambda: simulation.figures().get("games"), "the first figures")
    slots = own_site.slots()

    assert own_site.stop() == 0

    assert len(slots) == 2
    assert not any(slot.is_running() for slot in slots)
    own_site.start()
    assert simulation.finished()["games"] == 3000
    assert "Traceback" not in own_site.log
