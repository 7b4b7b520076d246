import json
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, contextmanager
from threading import Thread
from zipfile import ZipFile

import environ
import psycopg
import pytest
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from django.db import DEFAULT_DB_ALIAS, connection, connections
from django.db.utils import ConnectionHandler
from django.test import Client

from cards.arsenals.models import Arsenal
from cards.catalog.models import Card, Tag
from cards.exchange.backup import tables
from cards.exchange.backup.archive import DATABASE, MANIFEST, back_up
from cards.exchange.backup.restoring import restore
from cards.exchange.backup.staging import staged
from cards.exchange.models import LoadedStarter
from fi_site.accounts.models import User
from fi_site.errors import Refused
from fi_site.jobs.models import Job
from tests.cards.exchange.helpers import SLOOP, card_named, import_from, import_table, run
from tests.programs import wait_until
from tests.services import Postgres

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def _own_folders(settings, tmp_path):
    settings.DATA_DIR, settings.MEDIA_ROOT = tmp_path, tmp_path / "media"


@pytest.fixture
def archive(tmp_path):
    import_table(SLOOP)
    back_up(tmp_path / "site.zip")
    return tmp_path / "site.zip"


def everything():
    models = [model for model in tables.stored_models() if model._meta.app_label != "sessions"]
    return {model: list(model._base_manager.order_by("pk").values()) for model in models}


@contextmanager
def rewritten(archive, folder):
    """The archive's files, for the test to change before they are packed again."""
    shutil.unpack_archive(archive, folder)
    yield folder
    shutil.make_archive(archive.with_suffix(""), "zip", folder)


@contextmanager
def on_postgresql():
    with Postgres() as postgres:
        own = connections[DEFAULT_DB_ALIAS]
        other = ConnectionHandler({DEFAULT_DB_ALIAS: environ.Env.db_url_config(postgres.url)})
        connections[DEFAULT_DB_ALIAS] = other[DEFAULT_DB_ALIAS]
        try:
            call_command("migrate", verbosity=0)
            yield postgres.url
        finally:
            connection.close()
            connections[DEFAULT_DB_ALIAS] = own


@contextmanager
def edit_in_progress(url):
    """A transaction that has written to one table and, once a restore waits for that, writes to another."""
    with psycopg.connect(url) as editor, ThreadPoolExecutor() as pool:

        def carry_on():
            waiting = "SELECT 1 FROM pg_locks WHERE NOT granted"
            wait_until(lambda: editor.execute(waiting).fetchone(), "the restore to wait")
            editor.execute("UPDATE accounts_user SET nickname = 'Edited'")
            editor.commit()

        editor.execute("UPDATE arsenals_arsenal SET name = 'Edited'")
        edit = pool.submit(carry_on)
        yield
        edit.result()


def test_a_site_moves_to_postgresql_and_back_with_every_row_image_and_guest(
    small_official, settings, tmp_path
):
    import_from(small_official.url)
    guest = Client()
    guest.post("/arsenals/new/", {"kind": "arsenal"})
    Job.objects.create(kind="any", params={"é": [1.5, None]})
    private, image = Arsenal.objects.get(owner__is_guest=True), card_named("Admiral Magpie").revision.image
    before = everything()
    back_up(tmp_path / "first.zip")
    shutil.rmtree(settings.MEDIA_ROOT)
    settings.SECRET_KEY = "the key of another computer"

    with on_postgresql() as url:
        assert restore(tmp_path / "first.zip") is None
        assert everything() == before
        back_up(tmp_path / "second.zip")
        assert import_table(SLOOP).added == 1, "new rows get free ids"
        with edit_in_progress(url):
            restore(tmp_path / "first.zip")
        assert everything() == before
    User.objects.all().delete()
    restore(tmp_path / "second.zip")

    assert everything() == before
    assert default_storage.exists(image.name)
    assert guest.get(private.get_absolute_url()).status_code == 200
    assert Client().get(private.get_absolute_url()).status_code == 404


def test_restore_never_seeds_and_keeps_what_it_replaces(archive, tmp_path):
    import_table("Later Sloop,Ship,,,,,1,1,")

    status, output = run("restore", archive)

    [previous] = tmp_path.glob("before-restore-*.zip")
    assert (status, str(previous) in output) == (0, True)
    assert Card.objects.get().name == "Ember Sloop"
    with ZipFile(previous) as kept:
        assert b"Later Sloop" in kept.read(DATABASE)


def test_a_backup_is_of_one_moment_and_holds_up_no_writer(tmp_path, monkeypatch):
    def write():
        import_table(SLOOP)
        connection.close()

    def rows_after_a_write(model, *arguments):
        if model is Card:
            writer = Thread(target=write)
            writer.start()
            writer.join()
        return rows(model, *arguments)

    rows = tables._rows
    monkeypatch.setattr(tables, "_rows", rows_after_a_write)

    back_up(tmp_path / "site.zip")

    assert Card.objects.exists()
    with ZipFile(tmp_path / "site.zip") as saved:
        assert b"Ember Sloop" not in saved.read(DATABASE)


def test_an_earlier_release_s_backup_is_migrated_and_ended_sessions_stay_ended(sign_in, tmp_path):
    signed_out = sign_in()
    signed_out.user.set_password("a new one")
    signed_out.user.save()
    back_up(tmp_path / "site.zip")
    with rewritten(tmp_path / "site.zip", tmp_path / "old") as folder, staged(folder / DATABASE):
        call_command("migrate", "exchange", "zero", verbosity=0)
    LoadedStarter.objects.create(digest="since")

    restore(tmp_path / "site.zip")

    assert not LoadedStarter.objects.exists()
    assert User.objects.get() == signed_out.user
    assert signed_out.get("/").wsgi_request.user.is_anonymous


def test_a_bad_archive_is_refused_and_nothing_is_lost(archive, tmp_path):
    def in_database(statement):
        def change(folder):
            with closing(sqlite3.connect(folder / DATABASE)) as database, database:
                database.execute(statement)

        return change

    def later_format(folder):
        (folder / MANIFEST).write_text(json.dumps({"format": "shipyard-backup", "version": 2}))

    faults = [
        (lambda folder: (folder / MANIFEST).unlink(), "not a Shipyard backup"),
        (later_format, "later Shipyard"),
        (lambda folder: (folder / DATABASE).write_text("no database" * 100), "the site is as it was"),
        (
            in_database("INSERT INTO django_migrations VALUES (999, 'catalog', '9999_x', '2040-01-01')"),
            "later",
        ),
        (in_database("DELETE FROM catalog_release"), "the site is as it was"),
        (in_database("DROP TABLE exchange_loadedstarter"), "the site is as it was"),
    ]
    Tag.objects.create(name="Since", key="since")
    before, whole = everything(), archive.read_bytes()
    for number, (spoil, cause) in enumerate(faults):
        archive.write_bytes(whole)
        with rewritten(archive, tmp_path / str(number)) as folder:
            spoil(folder)
        with pytest.raises(Refused, match=cause):
            restore(archive)
    for content in (whole[:-200], whole[:500] + b"flipped" + whole[507:]):
        archive.write_bytes(content)
        with pytest.raises(CommandError, match="damaged"):
            run("restore", archive)

    assert everything() == before


def test_a_backup_to_a_missing_folder_is_refused(tmp_path):
    with pytest.raises(Refused, match="Cannot write"):
        back_up(tmp_path / "absent" / "site.zip")
