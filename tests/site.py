"""A real Shipyard in processes of its own, for tests and benchmarks."""

import os
import re
import signal
import subprocess
import sys
from contextlib import suppress
from pathlib import Path

import httpx
import psutil

from tests.programs import free_port, wait_until

INSTALLED = os.environ.get("SHIPYARD_TEST_PROGRAM")
PROGRAM = [INSTALLED] if INSTALLED else [sys.executable, "-m", "fi_site"]
HOME_HOST = "shipyard.test"
"""Test browsers find it at the loopback address, and trust it as little as any host on a home network."""
OWN_GROUP = getattr(subprocess, "CREATE_NEW_PROCESS_GROUP", 0)
INHERITED = ("SHIPYARD_", "DJANGO_", "DATABASE_URL", "REDIS_URL", "EMAIL_URL")


class Site:
    def __init__(self, data, **env):
        self.data = Path(data)
        self.data.mkdir(parents=True, exist_ok=True)
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.home_url = f"http://{HOME_HOST}:{self.port}"
        self.env = {name: value for name, value in os.environ.items() if not name.startswith(INHERITED)} | {
            "SHIPYARD_LIBRARIES": os.environ.get("SHIPYARD_LIBRARIES", ""),
            "SHIPYARD_DATA": str(data),
            "SHIPYARD_WORKER_SLOTS": "2",
            "SHIPYARD_CREATE_RATE": "10000/m",
            "SHIPYARD_OFFICIAL_API": "",
            "SHIPYARD_RATE_AFTER_IMPORT": "0",
            **env,
        }
        self.process = None
        self._log = self.data / f"{self.port}.log"

    def run(self, *arguments, timeout=300):
        """Run a `shipyard` command on this site's data."""
        command = [*PROGRAM, *map(str, arguments)]
        return subprocess.run(
            command, env=self.env, cwd=self.data, capture_output=True, encoding="utf-8", timeout=timeout
        )

    def add_module(self, name, code):
        """Every process of this site then finds that module first."""
        (self.data / "modules").mkdir(exist_ok=True)
        (self.data / "modules" / f"{name}.py").write_text(code)
        paths = [str(self.data / "modules"), self.env.get("PYTHONPATH")]
        self.env["PYTHONPATH"] = os.pathsep.join(filter(None, paths))

    def python(self, code):
        """Run code against this site's database, and give what it prints."""
        result = self.run("shell", "--no-imports", "--command", code)
        assert result.returncode == 0, result.stderr
        return result.stdout.strip()

    def spawn(self, *arguments):
        with self._log.open("a") as log:
            command = [*PROGRAM, *arguments]
            self.process = subprocess.Popen(
                command, env=self.env, cwd=self.data, stdout=log, stderr=log, creationflags=OWN_GROUP
            )
        return self

    def spawn_server(self, *arguments):
        return self.spawn("serve", "--port", str(self.port), *arguments)

    def start(self, *arguments, wait_for_worker=True):
        return self.spawn_server(*arguments).wait_until_ready(wait_for_worker)

    def wait_until_ready(self, wait_for_worker=True):
        def is_ready():
            assert self.process.poll() is None, self.log
            return (health := self.health()) and (health.status_code == 200 or not wait_for_worker)

        wait_until(is_ready, "the site to start", seconds=120)
        return self

    def health(self):
        with suppress(httpx.TransportError):
            return httpx.get(f"{self.url}/healthz", timeout=30, verify=False)

    @property
    def log(self):
        return self._log.read_text("utf-8")

    @property
    def owner_link(self):
        return self.url + re.search(r"/account/owner/\w+/", self.log).group()

    def processes(self):
        main = psutil.Process(self.process.pid)
        return [main, *main.children(recursive=True)]

    def slots(self):
        return [each for each in self.processes() if "--multiprocessing-fork" in _command_of(each)]

    def kill(self):
        """`kill -9` the server and its worker. `start` brings it back on the same port."""
        if self.process and self.process.poll() is None:
            for process in self.processes():
                with suppress(psutil.NoSuchProcess):
                    process.kill()
            self.process.wait()

    def stop(self):
        """Ctrl-C, or on Windows Ctrl-Break, which alone can be aimed at one program."""
        self.process.send_signal(getattr(signal, "CTRL_BREAK_EVENT", signal.SIGINT))
        return self.process.wait(30)

    def visitor(self, account=None):
        visitor = Visitor(self.url)
        if account:
            visitor.post("/account/sign-in/", data=account)
        return visitor

    def __enter__(self):
        return self

    def __exit__(self, *exception):
        self.kill()


def _command_of(process):
    with suppress(psutil.Error):
        return process.cmdline()
    return []


class Visitor(httpx.Client):
    """An HTTP client with cookies of its own, which passes the CSRF check."""

    def __init__(self, url):
        super().__init__(base_url=url, timeout=30, follow_redirects=True, verify=False)
        self.cookies.set("shipyard_csrf", "a" * 32, domain="127.0.0.1")
        self.event_hooks["request"].append(self._add_token)

    def _add_token(self, request):
        request.headers["X-CSRFToken"] = self.cookies["shipyard_csrf"]
