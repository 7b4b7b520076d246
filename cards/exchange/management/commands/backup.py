from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.exchange.backup.archive import back_up
from fi_site.commands import ShipyardCommand


class Command(ShipyardCommand):
    help = "Save the whole site, images included, in one file. The site may be running."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="the zip file to write")

    def handle(self, *args: Any, **options: Any) -> None:
        back_up(options["file"])
        self.stdout.write(f"Saved the site in {options['file']}.")
