from contextlib import ExitStack

import psycopg

from tests.programs import wait_until
from tests.services import Postgres, Redis
from tests.site import Site


class Cluster(ExitStack):
    """The scaled set-up: PostgreSQL, Redis, two web processes and two workers of one slot each."""

    def __init__(self, data):
        super().__init__()
        self._data = data

    def start(self):
        self.postgres, self.redis = self.enter_context(Postgres()), self.enter_context(Redis())
        self.workers = [self.new_process().spawn("worker") for _ in range(2)]
        self.webs = [self.new_process().spawn_server() for _ in range(2)]
        self.wait_until_healthy()
        return self

    def new_process(self):
        env = {"DATABASE_URL": self.postgres.url, "REDIS_URL": self.redis.url, "SHIPYARD_WORKER_SLOTS": "1"}
        return self.enter_context(Site(self._data, **env))

    def wait_until_healthy(self):
        for web in self.webs:
            web.wait_until_ready()
        wait_until(lambda: self.webs[0].health().json()["workers"] >= 2, "both workers")

    def count(self, rows):
        with psycopg.connect(self.postgres.url) as connection:
            return connection.execute(f"SELECT count(*) FROM {rows}").fetchone()[0]
