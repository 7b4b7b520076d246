from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from django.conf import settings
from rich.console import Console
from rich.progress import Progress

from cards.catalog.files.text import add_encoding
from cards.exchange.delivery import Delivery
from cards.exchange.download import download
from cards.exchange.importing import Outcome, import_delivery
from cards.exchange.reading.files import read_card_path
from fi_site.commands import ShipyardCommand
from fi_site.errors import Refused


class Command(ShipyardCommand):
    help = (
        "Import a card file, or everything that the official site offers. Importing again updates in place."
    )

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file",
            metavar="FILE",
            nargs="?",
            type=Path,
            help="a card table (CSV, .xlsx, .ods), or JSON saved from the API",
        )
        parser.add_argument("--official", action="store_true", help="download from the official site")
        parser.add_argument("--url", metavar="BASE", help="another API, such as https://example.org/api/")
        add_encoding(parser)
        parser.add_argument(
            "--dry-run", action="store_true", help="say what would change, and change nothing"
        )
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        file, url = options["file"], options["url"]
        if bool(file) == options["official"] or (file and url is not None):
            raise Refused("Give either FILE, or --official with or without --url BASE.")
        base = settings.OFFICIAL_API_URL if url is None else url
        delivery = read_card_path(file, options["encoding"]) if file else _download(base)
        outcome = import_delivery(delivery, dry_run=options["dry_run"])
        if options["json"]:
            self.write_json(outcome.as_json())
        else:
            self._describe(outcome)
            if options["dry_run"]:
                self.stdout.write("This was a dry run: nothing has changed.")

    def _describe(self, outcome: Outcome) -> None:
        for label, count in outcome.counts:
            self.stdout.write(f"{count:,} {label}")
        for card in outcome.overwritten:
            self.stdout.write(
                f"  Overwritten: “{card['name']}” of {card['release']} ({', '.join(card['fields'])})"
            )
        for skipped in outcome.skipped:
            self.stdout.write(f"  Skipped “{skipped['name']}”. {skipped['reason']}")
        for warning in outcome.warnings:
            self.stdout.write(f"  Warning: {warning}")


def _download(base: str) -> Delivery:
    console = Console(stderr=True)
    with Progress(console=console, transient=True, disable=not console.is_terminal) as progress:
        bar = progress.add_task("", total=1)
        return download(base, lambda done, doing: progress.update(bar, completed=done, description=doing))
