from argparse import ArgumentParser
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from multiprocessing import get_context
from typing import Any

import django

from cards.proxies.sheets import pango
from cards.proxies.sheets.typesetting import print_a_test_page
from fi_site.commands import ShipyardCommand
from fi_site.errors import Refused


class Command(ShipyardCommand):
    help = "Fetch the libraries that printing needs, if this machine lacks them. No administrator is needed."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--force", action="store_true", help="fetch them even if printing works")
        parser.add_argument("--channel", default="conda-forge", help="the address of a mirror of conda-forge")

    def prepare(self) -> None:
        """The libraries belong to no data folder."""

    def handle(self, *args: Any, force: bool, channel: str, **options: Any) -> None:
        if force or _failure():
            self.say(f"Fetching Pango for printing (about 40 MB) into {pango.folder()}…")
            pango.fetch(channel)
            if failure := _failure():
                raise Refused(f"Pango was fetched, but does not work here: {failure}")
        self.say("Printing works.")


def _failure() -> str | None:
    """Tried in a new process, since libraries cannot be unloaded, and wrong ones can crash."""
    with ProcessPoolExecutor(1, get_context("spawn"), django.setup) as process:
        try:
            return process.submit(_try_printing).result()
        except BrokenProcessPool:
            return "it crashed."


def _try_printing() -> str | None:
    try:
        print_a_test_page()
    except Exception as error:
        return str(error.__cause__ or error)
    return None
