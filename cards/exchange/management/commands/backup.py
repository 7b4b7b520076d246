from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from django.db import OperationalError

from cards.exchange.backup.archive import back_up
from fi_site.commands import ShipyardCommand
from fi_site.errors import Refused
from fi_site.preparation import prepare


class Command(ShipyardCommand):
    help = "Save the whole site, images included, in one file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="the zip file to write")

    def prepare(self) -> None:
        """A backup is made even of a data folder that cannot be prepared."""

    def handle(self, *args: Any, **options: Any) -> None:
        try:
            prepare()
            is_writable = True
        except (Refused, OSError, OperationalError):
            if not settings.DATA_DIR.is_dir():
                raise
            is_writable = False
        back_up(options["file"], site_is_writable=is_writable)
        self.stdout.write(f"Saved the site in {options['file']}.")
