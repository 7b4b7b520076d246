import pytest

from tests.official_site import OfficialSite


@pytest.fixture
def official(db, settings):
    with OfficialSite() as site:
        settings.OFFICIAL_API_URL = site.url
        yield site


@pytest.fixture
def small_official(official):
    """With one card's images only, for tests that are about something else."""
    for card in official.documents["cards"]["cards"]:
        if card["name"]["en"] != "Admiral Magpie":
            card["images"] = []
    return official
