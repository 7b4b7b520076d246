import json
from typing import Any

from django.core.management.base import BaseCommand, CommandError

from fi_site.errors import refusal_for
from fi_site.preparation import prepare

BAD_INPUT = 2


class ShipyardCommand(BaseCommand):
    """Prepares the site first, and turns a refusal into one line and exit status 2."""

    requires_system_checks = []
    suppressed_base_arguments = {
        "--version", "--verbosity", "--settings", "--pythonpath", "--traceback", "--no-color",
        "--force-color",
    }  # fmt: skip

    def prepare(self) -> None:
        prepare()

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            self.prepare()
            return super().execute(*args, **options)
        except Exception as error:
            if refusal := refusal_for(error):
                raise CommandError(str(refusal), returncode=BAD_INPUT) from error
            raise

    def say(self, line: str) -> None:
        """At once, even into a pipe or a log."""
        self.stdout.write(line)
        self.stdout.flush()

    def write_json(self, result: object) -> None:
        self.stdout.write(json.dumps(result, indent=2))
