import sys
from argparse import ArgumentParser
from typing import Any

from cards.arsenals.arguments import HELP, read_argument
from cards.arsenals.legality import limit_of
from cards.arsenals.report import validation_report
from cards.catalog.files.text import add_encoding
from engine.formats import Format
from fi_site.commands import ShipyardCommand
from fi_site.errors import Refused


class Command(ShipyardCommand):
    help = "Say whether an arsenal is legal, and how to fix it if not. Exits with 1 if illegal or unread."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("arsenal", metavar="ARSENAL", help=HELP)
        parser.add_argument(
            "--format", choices=[each.value for each in Format], default=Format.PREPARED.value
        )
        add_encoding(parser)
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        argument = read_argument(options["arsenal"], options["encoding"])
        format = Format(options["format"])
        picks = limit_of(argument.stored) if argument.stored else None
        if format is Format.ARCHITECT and picks is None:
            raise Refused("Architect needs the slug of a stored arsenal that is built from draft picks.")
        report = validation_report(argument.read, format, picks)
        if options["json"]:
            self.write_json(report)
        else:
            self._describe(argument.name, format, report)
        if not report["legal"]:
            sys.exit(1)

    def _describe(self, name: str, format: Format, report: dict[str, Any]) -> None:
        verdict = "legal" if report["legal"] else "not legal" if report["problems"] else "not fully read"
        main, reserves = sum(report["main"].values()), sum(report["reserves"].values())
        self.stdout.write(f"{name}: {verdict} in {format.label} ({main} main, {reserves} in reserves)")
        for problem in report["problems"]:
            self.stdout.write(f"  Problem: {problem['message']}")
        for warning in report["warnings"]:
            self.stdout.write(f"  Warning: {warning['message']}")
        for row in report["unread"]:
            hint = f" Did you mean {' or '.join(row['suggestions'])}?" if row["suggestions"] else ""
            self.stdout.write(f"  Line {row['line']}, “{row['text']}”: {row['reason']}{hint}")
