"""Throwaway servers on loopback. `python -m tests.services COMMAND…` runs tests on PostgreSQL."""

import os
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager, suppress
from pathlib import Path

import psutil
import psycopg
import redis

from tests.programs import free_port, is_root, require, wait_until


class Service:
    def __enter__(self):
        return self.start()

    def __exit__(self, *exception):
        self.stop()


class Postgres(Service):
    def __init__(self):
        debian = sorted(Path("/usr/lib/postgresql").glob("*/bin"), reverse=True)
        self._programs = Path(require("initdb", folders=debian)).parent
        self._folder = Path(tempfile.mkdtemp(prefix="shipyard-postgres-"))
        self._user = "postgres" if is_root() else None  # It refuses to run as root.
        if self._user:
            shutil.chown(self._folder, self._user)
        self.port = free_port()
        self.url = f"postgres://shipyard@127.0.0.1:{self.port}/postgres"
        self._run(
            "initdb", "--username=shipyard", "--auth=trust", "--encoding=UTF8", "--no-locale", "--no-sync"
        )

    def _run(self, program, *arguments, check=True):
        command = [self._programs / program, "-D", self._folder / "data", *arguments]
        subprocess.run(command, user=self._user, cwd=self._folder, check=check, stdout=subprocess.DEVNULL)

    def start(self):
        options = f"-h 127.0.0.1 -p {self.port} -k {self._folder} -c fsync=off"
        self._run("pg_ctl", "start", "--wait", "--log", self._folder / "log", "--options", options)
        return self

    def stop(self):
        self._run("pg_ctl", "stop", "--mode=fast", check=False)

    def new_database(self, name):
        with psycopg.connect(self.url, autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return f"{self.url.rpartition('/')[0]}/{name}"

    def __exit__(self, *exception):
        self.stop()
        shutil.rmtree(self._folder)


class Redis(Service):
    def __init__(self):
        self._program = require("redis-server")
        self.port = free_port()
        self.url = f"redis://127.0.0.1:{self.port}/0"

    def start(self):
        command = [self._program, "--bind", "127.0.0.1", "--port", str(self.port), "--save", ""]
        self._process = subprocess.Popen(command, stdout=subprocess.DEVNULL)
        wait_until(self._answers, "Redis to start")
        return self

    def _answers(self):
        with suppress(redis.ConnectionError), redis.Redis.from_url(self.url) as client:
            return client.ping()

    @contextmanager
    def frozen(self):
        psutil.Process(self._process.pid).suspend()
        try:
            yield
        finally:
            psutil.Process(self._process.pid).resume()

    def stop(self):
        self._process.kill()
        self._process.wait()


if __name__ == "__main__":
    with Postgres() as postgres:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {"SHIPYARD_TEST_DATABASE_URL": postgres.url}))
