import time
from contextlib import suppress
from typing import Any

from django.conf import settings

from fi_site.commands import ShipyardCommand
from fi_site.jobs.worker import running_worker
from fi_site.server import stop_as_on_ctrl_c


class Command(ShipyardCommand):
    help = "Run a Celery worker, with SHIPYARD_WORKER_SLOTS processes."

    def handle(self, *args: Any, **options: Any) -> None:
        stop_as_on_ctrl_c()
        with running_worker(settings.WORKER_SLOTS), suppress(KeyboardInterrupt):
            while True:
                time.sleep(1)  # The one wait that Ctrl-C ends on Windows too.
