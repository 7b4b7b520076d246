from argparse import SUPPRESS
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from fi_site.commands import ShipyardCommand
from fi_site.jobs.worker import run_worker


class Command(ShipyardCommand):
    help = "Run a Celery worker, with SHIPYARD_WORKER_SLOTS processes."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--parent", type=int, help=SUPPRESS)

    def handle(self, *args: Any, parent: int | None, **options: Any) -> None:
        run_worker(settings.WORKER_SLOTS, parent)
