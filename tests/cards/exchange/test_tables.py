import csv
import io
import shutil
import unicodedata

import pytest
from django.db import connection
from hypothesis import given
from hypothesis import strategies as st

from cards.arsenals.models import Arsenal
from cards.catalog.data import CardData, content_of
from cards.catalog.folding import fold
from cards.catalog.models import Card, Origin, Release, has_official_cards
from cards.catalog.saving import revise, save_cards, save_release
from cards.exchange.exporting import release_table
from cards.exchange.importing import import_delivery
from cards.exchange.seeding import STARTER_FOLDER, load_starter_set
from engine.cards import CardType
from tests.cards.exchange.helpers import (
    HEADER,
    SLOOP,
    card_named,
    import_sample,
    import_table,
    own_release,
    read,
)

pytestmark = pytest.mark.django_db


def test_a_table_imports_as_unofficial_and_updates_by_name():
    assert import_table(SLOOP).added == 1

    outcome = import_table(SLOOP.replace("Ember", "EMBER").replace("4,9", "5,9"))

    assert (outcome.added, outcome.updated) == (0, 1)
    assert (Card.objects.get().revision.weapons, Release.objects.get().name) == (5, "Imported cards")
    assert not has_official_cards()


def test_a_name_may_return_in_another_release_but_not_in_the_same():
    outcome = import_table(f"{SLOOP},One", f"{SLOOP},Two", f"{SLOOP},one", header=f"{HEADER},release")

    assert outcome.added == 2
    assert outcome.skipped == [
        {"name": "Ember Sloop", "reason": "Line 4: The same card is given earlier, and that one was kept."}
    ]
    assert [release.name for release in Release.objects.all()] == ["One", "Two"]


def test_a_renamed_card_is_not_overwritten_by_a_new_one_with_its_old_name():
    import_table(SLOOP)
    revise(card_named("Ember Sloop"), name="Ash Sloop")

    assert import_table(SLOOP).added == 1
    assert Card.objects.count() == 2


def test_an_exported_official_release_comes_back_official_with_its_edits():
    import_sample("cards")
    table = release_table(Release.objects.get(name="Sample Dawn"))

    outcome = import_delivery(read(table.replace(b"reveal your hand", b"draw a card")))

    assert (outcome.added, outcome.updated, outcome.unchanged) == (0, 1, 18)
    assert {release.origin for release in Release.objects.all()} == {"official"}


def test_a_table_in_one_s_own_release_copies_other_cards_and_never_takes_them(sign_in):
    import_sample("cards")
    dawn, mine = Release.objects.get(name="Sample Dawn"), own_release(sign_in().user)

    first = import_delivery(read(release_table(dawn)), into=mine)
    again = import_delivery(read(release_table(dawn)), into=mine)
    for_the_site = import_delivery(read(release_table(mine)))

    assert (first.added, again.added, again.updated, for_the_site.added) == (19, 0, 0, 19)
    assert (dawn.cards.count(), mine.cards.count()) == (19, 19)


def test_formulas_stay_text_in_an_export():
    import_table('=SUM(A1),Action,,,,,,,"+1 weapons"')

    _, row = csv.reader(io.StringIO(release_table(Release.objects.get()).decode("utf-8-sig")))

    assert (row[0], row[8]) == ("'=SUM(A1)", "'+1 weapons")


TEXTS = st.text(st.sampled_from("=+-@'\",;|\t\n aZ1éœ’<>&"), max_size=12).map(str.strip)


@given(TEXTS.map(lambda name: " ".join(name.split())).filter(fold), TEXTS, TEXTS)
def test_any_exported_card_reads_back_unchanged(name, text, text_fr):
    release = save_release("Round trip", Origin.TABLE)
    text = unicodedata.normalize("NFC", text)
    data = CardData(name=name, type=CardType.SHIP, text=text, text_fr=text_fr, uuid=release.uuid)
    [card] = save_cards([(release, data)]).cards

    [back] = read(release_table(release)).cards

    assert content_of(back.data.to_revision()) == content_of(card.revision)


def test_the_starter_set_loads_once_and_follows_its_files(tmp_path, django_assert_num_queries):
    load_starter_set()
    assert Card.objects.filter(release__origin="starter").count() == 150
    assert dict(Arsenal.objects.public().values_list("slug", "size")) == {
        **{f"starter-{faction}": 30 for faction in ("terran", "invader", "organic", "pirate")},
        "starter-200": 200,
        "starter-400": 400,
    }
    with django_assert_num_queries(1):
        load_starter_set()

    dart, mule = card_named("Cinder Dart"), card_named("Kerosene Mule")
    folder = shutil.copytree(STARTER_FOLDER, tmp_path / "starter")
    for file in folder.iterdir():
        text = file.read_text("utf-8").replace("Kerosene Mule", "Diesel Mule")
        file.write_text(text.replace("a seat if there is room", "a seat"), "utf-8")
    load_starter_set(folder)

    assert card_named("Cinder Dart").revision != dart.revision
    assert card_named("Cinder Dart").pk == dart.pk
    assert Card.objects.get(retired=True) == mule
    assert card_named("Diesel Mule").entries.filter(arsenal__slug="starter-400").exists()
    assert Arsenal.objects.count() == 6


def test_a_card_edited_while_an_import_is_worked_out_is_not_written_over_with_old_values(db):
    [sloop] = import_table(SLOOP).cards
    edits = [lambda: revise(sloop, name_fr="Sloop de braise")]

    def edit_after_the_cards_are_read(execute, sql, *arguments):
        if sql.startswith("SAVEPOINT") and edits:
            edits.pop()()
        return execute(sql, *arguments)

    with connection.execute_wrapper(edit_after_the_cards_are_read):
        import_table(SLOOP.replace("Bombard 1", "Slow"))

    revision = card_named("Ember Sloop").revision
    assert (revision.name_fr, revision.text) == ("Sloop de braise", "Slow")
