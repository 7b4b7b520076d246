from dataclasses import replace

import pytest
from django.core.files.storage import default_storage

from cards.arsenals.contents import contents_of
from cards.arsenals.models import Arsenal
from cards.catalog.models import Card, Release, Revision, RulesCard, Ruling
from cards.catalog.saving import revise
from cards.exchange import client, download
from fi_site.errors import Refused
from tests.cards.exchange.helpers import card_named, import_from, import_sample
from tests.official_site import CONVOY, OfficialSite, body, cut_short, redirect, silence, status, trickle

MAGPIE_IMAGE = "/img/cards/en/sample_admiralmagpie.png"


@pytest.fixture
def impatient(monkeypatch):
    monkeypatch.setattr(client, "SILENCE_SECONDS", 0.3)
    monkeypatch.setattr(client, "ANSWER_SECONDS", 0.3)


def test_everything_that_the_official_site_offers_is_imported(official):
    outcome = import_from(official.url)

    assert (outcome.added, outcome.arsenals, outcome.pools, outcome.rulings) == (21, 1, 1, 3)
    assert outcome.skipped == [{"name": "Unlabelled Crate", "reason": "The card has no type."}]
    magpie = card_named("Admiral Magpie").revision
    assert magpie.image != magpie.image_fr
    assert default_storage.exists(magpie.image.name)
    assert (bool(card_named("404").revision.image), bool(card_named("404").revision.image_fr)) == (
        False,
        True,
    )
    assert Card.objects.filter(name_key="marmot picket").count() == 2

    convoy, pool = Arsenal.objects.get(name="Motley Convoy"), Arsenal.objects.get(kind="pool")
    contents = contents_of(convoy)
    assert (contents.main_size, contents.reserves_size, len(contents)) == (30, 4, 19)
    assert "Open with free structures." in convoy.notes
    assert (pool.name, pool.size, pool.origin) == ("Architect 150", 150, "official")

    toll = Ruling.objects.get(title="Refusing the toll")
    assert {card.name for card in toll.cards.all()} == {"Polite Refusal", "Vesk, Last Tollkeeper"}
    assert str(Ruling.objects.get(tags__name="Repair").date) == "2025-01-05"
    assert [(card.kind, bool(card.image)) for card in RulesCard.objects.all()] == [
        ("rules", True),
        ("rules", True),
        ("reminder", True),
    ]


def test_importing_again_updates_in_place_and_retires_what_was_withdrawn(small_official):
    import_from(small_official.url)
    before = revise(card_named("Admiral Magpie"), engine_text="Slow")
    small_official.card("Admiral Magpie")["name"]["en"] = "Admiral Jackdaw"
    small_official.documents["cards"]["cards"].remove(small_official.card("Drowsy Polyp"))
    small_official.card("Parallax Moth")["type"] = []

    outcome = import_from(small_official.url)

    assert (outcome.added, outcome.updated, outcome.retired) == (0, 1, 1)
    after = card_named("Admiral Jackdaw")
    assert (after.pk, after.revision.engine_text) == (before.pk, "Slow")
    assert [card.name for card in Card.objects.filter(retired=True)] == ["Drowsy Polyp"]
    assert Arsenal.objects.get(name="Motley Convoy").size == 30
    assert (Arsenal.objects.count(), Ruling.objects.count(), RulesCard.objects.count()) == (2, 3, 3)


def test_a_saved_file_fetches_nothing_and_keeps_images_releases_and_other_cards(small_official):
    assert import_sample("cards_2024-10").added == 21
    assert small_official.requests == []
    assert import_from(small_official.url).updated == 1
    revisions = Revision.objects.count()

    for name in ("cards", "cards_2024-10", "card"):
        assert import_sample(name).updated == 0
    assert import_sample("cards_no_match").warnings == ["There were no cards to import."]

    assert (Revision.objects.count(), Release.objects.count()) == (revisions, 3)
    assert not Card.objects.filter(retired=True).exists()


def test_arsenals_and_rulings_import_from_saved_files_once_their_cards_are_there(db):
    assert "none of its cards" in import_sample("arsenal").warnings[0]
    import_sample("cards")

    assert import_sample("arsenal").arsenals == 1
    assert import_sample("ruling").rulings == 1
    assert Ruling.objects.get().cards.count() == 2


@pytest.mark.parametrize(
    ("path", "answer", "cause"),
    [
        ("/api/cards", status(404), "HTTP status 404"),
        ("/api/cards", body("MySQL error: gone away"), "not JSON: “MySQL error"),
        ("/api/cards", body("[]"), 'no list of "cards"'),
        ("/api/cards", cut_short, "is broken"),
        ("/api/cards", silence, "took too long"),
        ("/api/cards", trickle, "took too long"),
        ("/api/cards", redirect("/api/cards"), "redirects without end"),
        (f"/api/arsenal/{CONVOY}", status(500), "HTTP status 500"),
        (f"/api/arsenal/{CONVOY}", body("{}"), 'no "arsenal"'),
        ("/api/reminders", body("MySQL error"), "not JSON"),
    ],
)
def test_a_failed_import_says_why_and_changes_nothing(official, request, path, answer, cause):
    if answer in (silence, trickle):
        request.getfixturevalue("impatient")
    official.answers[path] = answer

    with pytest.raises(Refused, match=cause):
        import_from(official.url)

    assert not Release.objects.exists()
    assert not any(path.startswith("/img/") for path in official.requests)


def test_a_site_that_is_down_or_no_site_at_all_is_refused():
    with OfficialSite() as gone:
        pass
    with pytest.raises(Refused, match="Cannot reach"):
        import_from(gone.url)
    for address in ("", "cards.json", "ftp://127.0.0.1/"):
        with pytest.raises(Refused, match="not a web address"):
            import_from(address)


def test_an_answer_past_the_limit_is_refused(official, monkeypatch):
    monkeypatch.setattr(client, "SIZE_LIMIT", replace(client.SIZE_LIMIT, megabytes=1))
    official.answers["/api/cards"] = body(bytes(2 * 1024 * 1024))

    with pytest.raises(Refused, match="limit of 1 MB"):
        import_from(official.url)


def test_a_site_with_only_cards_imports_and_says_what_it_lacks(small_official):
    small_official.documents = {"cards": small_official.documents["cards"], "rulings": {"rulings": None}}

    outcome = import_from(small_official.url.rstrip("/"))

    assert outcome.added == 21
    assert "The site offers no arsenals." in outcome.warnings
    assert any("No draft pool" in warning for warning in outcome.warnings)


def test_an_arsenal_with_hidden_cards_says_how_many_it_lacks(small_official):
    convoy = small_official.documents[f"arsenal/{CONVOY}"]["arsenal"]
    convoy["card_count"]["main"] += 1
    convoy["cards"][0]["uuid"] = small_official.card("Unlabelled Crate")["uuid"]

    outcome = import_from(small_official.url)

    assert "“Motley Convoy” lacks 3 of its cards, which are hidden or were skipped." in outcome.warnings


@pytest.mark.parametrize("answer", [status(404), body("not a picture")])
def test_a_missing_image_does_not_fail_the_import_and_the_old_one_stays(small_official, answer):
    import_from(small_official.url)
    small_official.answers[MAGPIE_IMAGE] = answer

    outcome = import_from(small_official.url)

    assert card_named("Admiral Magpie").revision.image
    assert any("en/sample_admiralmagpie.png was not imported" in warning for warning in outcome.warnings)


def test_images_come_only_from_the_api_s_own_host_redirects_included(small_official):
    with OfficialSite() as elsewhere:
        small_official.card("Admiral Magpie")["images"]["fr"]["path"] = f"{elsewhere.origin}/img/a.png"
        small_official.answers[MAGPIE_IMAGE] = redirect(f"{elsewhere.origin}/img/b.png")
        small_official.card("404")["images"] = {"en": {"path": f"{small_official.origin}/é #1? 5%.png"}}
        small_official.answers["/é #1? 5%.png"] = redirect("/img/moved.png")

        outcome = import_from(small_official.url)

    assert elsewhere.requests == []
    assert sum("not on the API's own host" in warning for warning in outcome.warnings) == 2
    assert card_named("404").revision.image


def test_images_are_given_up_when_the_site_stops_answering(official, monkeypatch):
    monkeypatch.setattr(download, "_PATIENCE", 2)
    monkeypatch.setattr(client, "SILENCE_SECONDS", 0.5)
    for card in official.documents["cards"]["cards"]:
        for image in dict(card["images"]).values():
            official.answers[image["path"].partition(".com")[2]] = silence

    outcome = import_from(official.url)

    assert outcome.added == 21
    assert "stopped answering" in outcome.warnings[-1]
    assert sum(path.startswith("/img/") for path in official.requests) < 20
