from argparse import ArgumentParser
from io import BytesIO
from pathlib import Path
from typing import Any

from django.utils.translation import override

from cards.arsenals.arguments import HELP, load_argument
from cards.arsenals.models import Arsenal
from cards.catalog.files.text import add_encoding
from cards.proxies.documents import write_sheets
from cards.proxies.orders import Options, Order, items_of
from cards.proxies.sheets.layout import PAPERS, Layout
from cards.proxies.stamps import remarks
from fi_site.commands import ShipyardCommand
from fi_site.errors import Refused


class Command(ShipyardCommand):
    help = "Write an arsenal as a PDF of 63 × 88 mm cards, nine to a page with cut marks."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("arsenal", metavar="ARSENAL", help=HELP)
        parser.add_argument("-o", "--output", metavar="FILE", type=Path, required=True)
        parser.add_argument("--paper", type=str.lower, choices=list(PAPERS), default="a4")
        parser.add_argument("--style", choices=["official", "typeset", "ink"], default="official")
        parser.add_argument("--language", choices=["en", "fr"], default="en")
        parser.add_argument("--no-reserves", action="store_true", help="leave the reserves out")
        add_encoding(parser)

    def handle(self, *args: Any, **given: Any) -> None:
        named = load_argument(given["arsenal"], given["encoding"])
        options = Options(style=given["style"], language=given["language"], layout=Layout(given["paper"]))
        stock = (
            Arsenal.objects.filter(slug=given["arsenal"], name=named.name).first()
            if given["arsenal"].isprintable()
            else None
        )
        with override(options.language):
            title = stock.shown_name if stock else named.name
            order = Order(title, items_of(named.contents, not given["no_reserves"]), options)
        order.check()
        pdf = BytesIO()
        pages = write_sheets(pdf, order)
        try:
            given["output"].write_bytes(pdf.getbuffer())
        except OSError as error:
            raise Refused(f"Cannot write {given['output']}: {error.strerror}.") from None
        for remark in remarks(order):
            self.stderr.write(remark)
        self.stdout.write(f"{given['output']}: {order.size} cards on {pages} page{'s' * (pages > 1)}")
