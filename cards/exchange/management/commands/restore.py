from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from cards.exchange.backup.restoring import restore
from fi_site.commands import ShipyardCommand
from fi_site.preparation import prepare


class Command(ShipyardCommand):
    help = "Replace everything on the site with a backup, after backing up what is there. It may be running."

    def prepare(self) -> None:
        prepare(seed=False)

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("file", metavar="FILE", type=Path, help="a file that `backup` wrote")

    def handle(self, *args: Any, **options: Any) -> None:
        previous = restore(options["file"])
        self.stdout.write(f"Restored {options['file']}.")
        if previous:
            self.stdout.write(f"What the site held before is in {previous}.")
