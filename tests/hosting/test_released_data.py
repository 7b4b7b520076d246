import json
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
