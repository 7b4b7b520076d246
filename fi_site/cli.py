import os
import sys
from io import TextIOWrapper

from django.core.management import execute_from_command_line

INTERRUPTED = 130


def command_line(arguments: str) -> str:
    """A command as this user would type it. `run.py` names itself, as `shipyard` is not on the path."""
    return f"{os.environ.get('SHIPYARD_PROGRAM', 'shipyard')} {arguments}"


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fi_site.settings")
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        try:
            execute_from_command_line(["shipyard", *sys.argv[1:]])
        finally:
            sys.stdout.flush()
    except BrokenPipeError:
        # The reader has seen enough, as `head` does. Python would flush once more as it exits.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
    except KeyboardInterrupt:
        sys.exit(INTERRUPTED)
