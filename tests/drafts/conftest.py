import pytest

from tests.drafts.tables import make_pool


@pytest.fixture(autouse=True)
def _many_visitors(settings):
    settings.CREATE_RATE = "10000/m"


@pytest.fixture
def pool(db):
    return make_pool(240, copies=12)
