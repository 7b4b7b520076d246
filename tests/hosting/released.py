"""`python -m tests.hosting.released NAME` saves a site made by this version, which later ones must open."""

import json
import re
import sqlite3
import sys
from contextlib import closing
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZIP_DEFLATED, ZipFile

from tests.hosting.belongings import furnish
from tests.hosting.players import choice_in, pick
from tests.programs import wait_until
from tests.site import Site

RELEASED = Path(__file__).parents[1] / "data" / "released"
ACCOUNT = {"username": "keeper", "password": "quiet nebula"}


def facts(visitor, things):
    """What must not change. Wording and looks may."""
    pages = {name: visitor.get(path).raise_for_status().text for name, path in things.items()}
    art = re.search(r"/faces/images/[\w/]+\.jpg", pages["release"]).group()
    return {
        "list": visitor.get(f"{things['arsenal']}export/text/").text,
        "kill turns": visitor.get(f"{things['report']}download/").json()["kill_turn"]["histogram"],
        "next pick": choice_in(pages["draft"]),
        "art": visitor.get(art).headers["Content-Type"],
    }


def save(folder):
    with TemporaryDirectory() as data, Site(data) as site:
        visitor = site.start().visitor()
        visitor.post(
            site.owner_link, data=ACCOUNT | dict.fromkeys(["password1", "password2"], ACCOUNT["password"])
        )

        def post(path, fields):
            files = {"art": fields.pop("art")} if "art" in fields else None
            return visitor.post(path, data=fields, files=files).raise_for_status().url.path

        things = furnish(
            post, lambda: wait_until(lambda: "<progress" not in visitor.get("/account/").text, "jobs")
        )
        pick(visitor, things["draft"])
        folder.mkdir(parents=True)
        expected = {"things": things, "facts": facts(visitor, things)}
        (folder / "expected.json").write_text(json.dumps(expected, indent=2) + "\n")
        site.stop()
        site.run("backup", folder / "backup.zip").check_returncode()
        with closing(sqlite3.connect(site.data / "shipyard.sqlite3")) as database:
            database.execute("VACUUM")
        with ZipFile(folder / "data-folder.zip", "w", ZIP_DEFLATED) as archive:
            for path in [site.data / "shipyard.sqlite3", *(site.data / "media").rglob("*.*")]:
                archive.write(path, path.relative_to(site.data))


if __name__ == "__main__":
    save(RELEASED / sys.argv[1])
