import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import httpx
import psutil
import pytest
from django.db import connection

from fi_site.server import listen_on_a_free_port
from tests.programs import wait_until
from tests.site import PROGRAM, Site


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


@pytest.mark.slow
def test_a_dead_worker_is_replaced_and_ctrl_c_then_stops_everything_quietly(own_site):
    first, second = own_site.start().slots()
    first.kill()
    wait_until(lambda: len({first, second, *own_site.slots()}) == 3, "a new worker process")
    processes = own_site.processes()

    assert own_site.stop() == 0

    wait_until(lambda: all(map(has_ended, processes)), "every process to end", seconds=10)
    assert "Traceback" not in own_site.log


@pytest.mark.slow
def test_the_worker_does_not_outlive_a_killed_server(own_site):
    slots = own_site.start().slots()

    slots[0].parent().kill()

    wait_until(lambda: all(map(has_ended, slots)), "the worker to end")


def test_a_first_start_shows_its_steps_takes_a_free_port_and_opens_the_browser(tmp_path):
    opened = tmp_path / "opened"
    (tmp_path / "browser.py").write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    browser = f'"{Path(sys.executable).as_posix()}" browser.py %s'
    with listen_on_a_free_port("127.0.0.1") as busy, Site(tmp_path, BROWSER=browser) as site:
        site.spawn("serve", "--open")

        url = wait_until(lambda: opened.exists() and opened.read_text(), "the browser", seconds=120)

        assert urlsplit(url).port > busy.getsockname()[1]
        assert "Shipyard" in httpx.get(url, timeout=60).text
        assert site.log.index("database") < site.log.index("starter cards") < site.log.index(url)


def test_health_names_the_database_the_broker_and_the_workers(site):
    assert site.health().json() == {"database": True, "broker": True, "workers": 1}


def test_a_port_in_use_gets_one_clear_line(own_site):
    with socket.create_server(("127.0.0.1", own_site.port)):
        result = own_site.run("serve", "--port", own_site.port)

    (line,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert f"Port {own_site.port} is in use" in line


def test_an_unwritable_data_folder_gets_one_clear_line(tmp_path):
    (tmp_path / "a file").touch()

    result = Site(tmp_path, SHIPYARD_DATA=str(tmp_path / "a file" / "data")).run("serve")

    (line,) = result.stderr.splitlines()
    assert result.returncode == 2
    assert "Cannot write to the data folder" in line


def test_importing_the_settings_writes_nothing(tmp_path):
    subprocess.run([sys.executable, "-c", "import fi_site.settings"], env=Site(tmp_path).env, check=True)

    assert not list(tmp_path.iterdir())


def test_the_documented_https_set_up_passes_the_deployment_checks(tmp_path):
    site = Site(tmp_path, SHIPYARD_URL="https://shipyard.example")

    result = site.run("check", "--deploy", "--fail-level", "WARNING")

    assert result.returncode == 0, result.stderr


def test_hsts_leaves_subdomains_alone(tmp_path):
    site = Site(tmp_path, SHIPYARD_URL="https://shipyard.example")
    ask = "django.test.Client().get('/static', secure=True, HTTP_HOST='localhost')"

    header = site.python(f"import django.test; print({ask}['Strict-Transport-Security'])")

    assert header == "max-age=31536000"


def test_sqlite_waits_for_the_disk_at_each_commit(db):
    if connection.vendor != "sqlite":
        pytest.skip("Only SQLite has this setting.")
    with connection.cursor() as cursor:
        values = [cursor.execute(f"PRAGMA {name}").fetchone()[0] for name in ("synchronous", "fullfsync")]

    assert values == [2, 1]


@pytest.mark.parametrize("command", ["check_cards --json", "export starter-terran --as text", "help"])
def test_a_command_whose_reader_has_gone_ends_quietly(site, command):
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*PROGRAM, *command.split()], env=site.env, **pipes) as process:
        process.stdout.close()

        assert (process.stderr.read(), process.wait()) == (b"", 0)


@pytest.mark.parametrize("in_chunks", [False, True])
def test_a_body_past_the_limit_gets_the_limit_as_json_in_the_api(site, in_chunks):
    body = b'{"list": "%s"}' % (b"x" * 5_000_000)

    response = site.visitor().post("/api/validate", content=iter([body]) if in_chunks else body)

    assert (response.status_code, "limited to 1 MB" in response.json()["detail"]) == (413, True)


@pytest.mark.parametrize(
    ("form", "limit"),
    [
        ({"data": {"text": "x" * 5_000_000}}, "limited to 1 MB"),
        ({"data": {"text": "x" * 5_000_000}, "files": {"file": b""}}, "limited to 1 MB"),
        ({"files": {"file": b"x" * 54_000_000}}, "50 MB for cards"),
    ],
    ids=["text", "text beside a file", "file"],
)
def test_a_form_past_the_limit_gets_a_page_that_names_it(site, form, limit):
    response = site.visitor().post("/arsenals/import/", **form)

    assert (response.status_code, limit in response.text) == (413, True)
