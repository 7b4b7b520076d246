import json
import re
from zipfile import ZipFile

import pytest

from tests.hosting.released import ACCOUNT, RELEASED, facts
from tests.site import Site

SAVED = sorted(RELEASED.iterdir())


def unpack_data_folder(saved, site):
    ZipFile(saved / "data-folder.zip").extractall(site.data)


def restore_backup(saved, site):
    result = site.run("restore", saved / "backup.zip")
    assert result.returncode == 0, result.stderr


@pytest.mark.parametrize("saved", SAVED, ids=lambda folder: folder.name)
@pytest.mark.parametrize("bring_back", [unpack_data_folder, restore_backup])
def test_what_a_released_version_saved_still_opens_whole(saved, bring_back, tmp_path):
    expected = json.loads((saved / "expected.json").read_text())
    with Site(tmp_path) as site:
        bring_back(saved, site)

        visitor = site.start(wait_for_worker=False).visitor(ACCOUNT)

        assert facts(visitor, expected["things"]) == expected["facts"]
        for game in ("game", "runestones game"):
            assert_plays_on(visitor, expected["things"][game])
        replay = re.search(
            r'href="(/play/\w+/)"', visitor.get(expected["things"]["report"]).text.replace("/play/how/", "")
        )[1]
        assert "Back to the report" in visitor.get(replay).text
        assert (
            site.visitor().get(replay).status_code
            == site.visitor().get(expected["things"]["report"]).status_code
        )


def assert_plays_on(visitor, path):
    page = visitor.get(path).text
    version, option = re.search(r'data-version="(\d+)".*?name="option"\s+value="(\d+)"', page, re.S).groups()

    answer = visitor.post(f"{path}move/", data={"version": version, "option": option}).text

    assert "An update changed" not in page
    assert f'data-version="{int(version) + 1}"' in answer
