import json
from io import StringIO

import pypdfium2
import pytest
from django.core.management import CommandError, call_command

from cards.proxies import jobs
from cards.proxies.models import PrintJob
from cards.runestones.tasks import figures_of
from engine.runestones.card_set import CARDS
from fi_site.accounts import lifecycle, signals
from fi_site.jobs.models import Job
from tests.cards.proxies.measuring import sheets_of


def command(*arguments):
    output = StringIO()
    call_command("runestones", *map(str, arguments), stdout=output)
    return output.getvalue()


def test_the_cards_page_shows_the_set_or_one_kind(client, db):
    everything, effects = (client.get(f"/runestones/cards/{query}").text for query in ("", "?kind=effect"))

    assert all(f">{card.name}<" in everything for card in CARDS)
    assert {card.kind for card in CARDS if f">{card.name}<" in effects} == {"effect"}


def test_the_rules_credit_their_source(client, db):
    assert "MaxDymond/CardGame1" in client.get("/runestones/rules/").text


def test_a_simulation_job_and_the_command_give_the_same_figures(sign_in, run_jobs):
    client = sign_in()
    report = client.post("/runestones/simulations/", {"players": 3, "games": 8, "seed": 5}).url
    assert "Wins by seat" not in client.get(report).text
    run_jobs()

    printed = json.loads(command("--players", 3, "--games", 8, "--seed", 5, "--json"))

    assert printed.pop("seconds") > 0
    assert printed == figures_of(Job.objects.get(owner=client.user))
    assert (len(printed["wins"]), sum(printed["wins"]) + printed["unfinished"]) == (3, 8)
    page = client.get(report).text
    assert all(name in page for name in ["Going 3rd", *printed["winning_parts"]["action"]])
    exported = {
        name: v for _, files in signals.exporting.send(None, user=client.user) for name, v in files.items()
    }
    assert [v["wins"] for name, v in exported.items() if name.startswith("runestones/")] == [printed["wins"]]


def test_the_command_prints_tables_and_refuses_a_table_of_five(db):
    assert "Winning Action" in command("--games", 2)
    with pytest.raises(CommandError, match="--players"):
        command("--players", 5)


def test_a_simulation_past_the_limit_is_refused(sign_in):
    page = sign_in().post("/runestones/simulations/", {"players": 2, "games": 200_001})

    assert "The limit is 200,000 games." in page.text
    assert not Job.objects.exists()


def test_the_printed_set_has_every_copy_in_full_and_goes_when_its_owner_leaves(sign_in, run_jobs):
    client = sign_in()
    layout = {"paper": "a4", "spacing": "edge", "marks": "corners", "backs": "none"}
    url = client.post("/runestones/print/", layout).url
    assert client.get(url + "file").status_code == 404
    run_jobs()

    pdf = client.get(url + "file").getvalue()

    text = "".join(
        "".join(page.get_textpage().get_text_range().split()) for page in pypdfium2.PdfDocument(pdf)
    )
    for card in CARDS:
        face = f"{card.cost}{card.name}{'ADVANCED' * card.advanced}{card.kind.upper()}{card.text}"
        assert text.count("".join(face.split())) == card.copies, card
    assert len(sheets_of(pdf)) == 13

    assert "106 cards" in client.get(url).text
    assert "Mark as printed" not in client.get(url).text
    print_job = PrintJob.objects.get()
    assert client.get(f"/runestones/print/{print_job.job.token}/").url == url

    path = jobs.FILES.path(jobs.file_key(print_job, 0))
    lifecycle.delete(client.user)
    assert not path.exists()
