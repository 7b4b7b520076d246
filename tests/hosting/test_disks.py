"""Full and read-only disks: real ones, mounted in memory."""

import re
import shutil
import subprocess
import sys
from contextlib import suppress

import pytest

from tests.hosting.players import start_printing
from tests.programs import is_root, unavailable, wait_until
from tests.site import Site

pytestmark = pytest.mark.slow

TABLE = "name,type,faction,rarity,cost,income,weapons,durability,text\nGust,Action,Neutral,Standard,X,,,,Deny"


class Disk:
    def __init__(self, folder):
        self.folder = folder

    def fill(self, leaving=0):
        with suppress(OSError), (self.folder / "ballast").open("wb", buffering=0) as ballast:
            ballast.write(bytes(shutil.disk_usage(self.folder).free - leaving))

    def make_read_only(self):
        subprocess.run(["mount", "-o", "remount,ro", self.folder], check=True)


@pytest.fixture
def disk(tmp_path):
    folder = tmp_path / "disk"
    folder.mkdir()
    mount = ["mount", "-t", "tmpfs", "-o", "size=24m", "tmpfs", folder]
    if sys.platform != "linux" or not is_root() or subprocess.call(mount):
        unavailable("Run as root on Linux, so that this test can mount a small disk.")
    yield Disk(folder)
    subprocess.run(["umount", "--lazy", folder], check=True)


@pytest.fixture
def site(disk, _prepared_data, tmp_path):
    with Site(tmp_path, SHIPYARD_DATA=str(shutil.copytree(_prepared_data, disk.folder / "data"))) as site:
        yield site


def says_that_the_disk_is_full(result):
    return result.returncode == 2 and "The disk is full" in result.stderr and result.stderr.count("\n") == 1


@pytest.mark.parametrize("leaving", [0, 40_000])
def test_an_import_says_that_the_disk_is_full(site, disk, leaving):
    (site.data / "cards.csv").write_text(TABLE)
    disk.fill(leaving)

    result = site.run("import_cards", "cards.csv")

    assert says_that_the_disk_is_full(result), result.stderr


@pytest.mark.parametrize("leaving", [0, 300_000])
def test_a_backup_onto_a_full_disk_says_so_and_keeps_the_one_before(own_site, disk, leaving):
    (disk.folder / "site.zip").write_text("earlier")
    disk.fill(leaving)

    result = own_site.run("backup", disk.folder / "site.zip")

    assert says_that_the_disk_is_full(result), result.stderr
    assert {path.name for path in disk.folder.iterdir()} == {"ballast", "site.zip"}
    assert (disk.folder / "site.zip").read_text() == "earlier"


@pytest.mark.parametrize("trouble", [Disk.fill, Disk.make_read_only])
@pytest.mark.parametrize("killed", [False, True], ids=["closed", "with commits still in the log"])
def test_a_data_folder_that_takes_no_writes_backs_up_to_another_disk(site, disk, tmp_path, trouble, killed):
    rename = "from cards.arsenals.models import Arsenal; Arsenal.objects.update(name='Kept')"
    site.python(rename + "; import os; os._exit(0)" * killed)
    trouble(disk)

    result = site.run("backup", "site.zip")

    assert result.returncode == 0, result.stderr
    other = Site(tmp_path / "other")
    assert other.run("restore", site.data / "site.zip").returncode == 0
    assert "Kept" in other.run("export", "starter-terran", "--as", "json").stdout


def test_on_a_full_disk_pages_and_art_show_and_what_cannot_be_kept_says_why(site, disk):
    visitor = site.start().visitor()
    art = re.search(r'src="(/faces/[^"]+)"', visitor.get("/cards/").text)[1]
    disk.fill(leaving=600_000)

    job = start_printing(visitor)
    wait_until(lambda: "The disk is full" in visitor.get(job).text, "the job to say why", seconds=120)
    (disk.folder / "ballast").unlink()
    shutil.rmtree(disk.folder / "data" / "cache")
    disk.fill()

    assert visitor.get(art).headers["Content-Type"] == "image/jpeg"
    assert site.health().json()["problem"] == "The disk is full."
    refusal = wait_until(lambda: (page := visitor.post("/arsenals/new/")).is_error and page, "a refusal")
    assert (refusal.status_code, "The disk is full" in refusal.text) == (507, True)
    assert "FAILED   Data folder" in site.run("doctor").stdout
