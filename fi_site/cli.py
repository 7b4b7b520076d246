import os
import sys
from io import TextIOWrapper

from django.core.management import execute_from_command_line


def main() -> None:
    os.environ.setdefault("DJANGO_SETTINGS_MODULE", "fi_site.settings")
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    execute_from_command_line(["shipyard", *sys.argv[1:]])
