import socket
import subprocess
import sys

import psutil

from tests.programs import wait_until
from tests.site import Site


def has_ended(process):
    try:
        return process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_dead_worker_is_replaced_and_ctrl_c_then_stops_everything_quietly(own_site):
    own_site.start()
    first_worker = own_site.processes()[1:]
    first_worker[0].kill()
    wait_until(lambda: all(map(has_ended, first_worker)), "the worker's children to end")
    wait_until(lambda: len(own_site.processes()) == 4, "a new worker")
    processes = own_site.processes()

    assert own_site.stop() == 0

    wait_until(lambda: all(map(has_ended, processes)), "every process to end", seconds=10)
    assert "Traceback" not in own_site.log


def test_the_worker_does_not_outlive_a_killed_server(own_site):
    server, *worker = own_site.start().processes()

    server.kill()

    wait_until(lambda: all(map(has_ended, worker)), "the worker to end")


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
