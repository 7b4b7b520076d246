import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from fi_site.errors import Refused
from fi_site.preparation import prepare

BAD_INPUT = 2


class ShipyardCommand(BaseCommand):
    """Prepares the site first, and turns a refusal into one line and exit status 2."""

    requires_system_checks = []
    suppressed_base_arguments = {
        "--version", "--verbosity", "--settings", "--pythonpath", "--traceback", "--no-color",
        "--force-color",
    }  # fmt: skip
    seeds = True

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            prepare(seed=self.seeds)
            return super().execute(*args, **options)
        except Refused as refusal:
            raise CommandError(str(refusal), returncode=BAD_INPUT) from refusal

    def write_json(self, result: object) -> None:
        self.stdout.write(json.dumps(result, indent=2))
