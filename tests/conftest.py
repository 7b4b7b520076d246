import shutil

import pytest
from django.core.cache import caches
from django.test import Client
from django.utils import translation
from hypothesis import HealthCheck, settings

from fi_site.accounts.models import User
from fi_site.jobs.models import Chunk
from fi_site.jobs.running import run_next_chunk
from fi_site.preparation import seeding
from tests.site import Site

pytest_plugins = ["tests.browser.chromium"]

settings.register_profile(
    "seeded",
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=50,
    suppress_health_check=list(HealthCheck),
)
settings.load_profile("seeded")


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if item.get_closest_marker("django_db") or {"db", "transactional_db"} & set(item.fixturenames):
            item.add_marker("database")


@pytest.fixture(autouse=True)
def _empty_caches():
    for cache in caches.all():
        cache.clear()


@pytest.fixture(autouse=True)
def _english():
    """A request leaves its language active in the thread that served it."""
    translation.deactivate()


@pytest.fixture
def starter(db):
    seeding.send(None)


@pytest.fixture
def sign_in(db):
    """Makes a user, and gives a client that is signed in as them. The user is its `user`."""

    def make(username="player", **fields):
        client = Client()
        client.user = User.objects.create_user(username, password="correct horse", **fields)
        client.force_login(client.user)
        return client

    return make


@pytest.fixture
def owner(sign_in):
    return sign_in("owner", is_staff=True, is_superuser=True)


@pytest.fixture
def run_jobs(db):
    """Does the waiting work in this process, as a worker would."""

    def run():
        while chunk := Chunk.objects.filter(alive_at=None).first():
            run_next_chunk(chunk.job_id, dispatch=0)

    return run


@pytest.fixture(scope="session")
def _prepared_data(tmp_path_factory):
    site = Site(tmp_path_factory.mktemp("prepared"))
    site.python("from fi_site.preparation import prepare; prepare()")
    return site.data


@pytest.fixture
def own_site(_prepared_data, tmp_path):
    """A site with the starter set, not yet started, that this test may change or kill."""
    with Site(shutil.copytree(_prepared_data, tmp_path / "site")) as site:
        yield site


@pytest.fixture(scope="session")
def site(_prepared_data, tmp_path_factory):
    """A running site with the starter set and a worker. Tests share it, so they leave its catalog alone."""
    with Site(shutil.copytree(_prepared_data, tmp_path_factory.mktemp("shared") / "site")) as site:
        yield site.start()


@pytest.fixture(scope="session")
def home_site(_prepared_data, tmp_path_factory):
    """Like `site`, but known by a name on a home network. The `visit` fixture opens its pages."""
    with Site(shutil.copytree(_prepared_data, tmp_path_factory.mktemp("home") / "site")) as site:
        site.env["SHIPYARD_URL"] = site.home_url
        yield site.start()
