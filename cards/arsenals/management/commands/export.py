from argparse import ArgumentParser
from typing import Any

from cards.arsenals.arguments import HELP, load_argument
from cards.arsenals.lists.writing import EXPORTS
from cards.catalog.files.text import add_encoding
from fi_site.commands import ShipyardCommand


class Command(ShipyardCommand):
    help = "Print an arsenal as a text, CSV or JSON list."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("arsenal", metavar="ARSENAL", help=HELP)
        parser.add_argument("--as", dest="shape", choices=list(EXPORTS), default="text")
        add_encoding(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.stdout.write(
            EXPORTS[options["shape"]].write(load_argument(options["arsenal"], options["encoding"]), None)
        )
