import os
import shutil
import socket
import time

import pytest


def require(*names, folders=()):
    """The path of the first of these programs that is installed. Without one: a skip, or in CI a failure."""
    search_path = os.pathsep.join([*map(str, folders), os.environ["PATH"]])
    found = next(filter(None, (shutil.which(name, path=search_path) for name in names)), None)
    if not found:
        unavailable(f"Install {names[0]} to run this test.")
    return found


def unavailable(reason):
    (pytest.fail if os.environ.get("CI") else pytest.skip)(reason)


def is_root():
    return hasattr(os, "geteuid") and os.geteuid() == 0


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def wait_until(condition, what, seconds=60):
    deadline = time.monotonic() + seconds
    while not (result := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}"
        time.sleep(0.05)
    return result
