import sys
from typing import Any

from fi_site.commands import ShipyardCommand
from fi_site.doctor import CHECKS
from fi_site.errors import refusal_for


class Command(ShipyardCommand):
    help = "Check the data folder, the database, jobs, printing and the address for phones."

    def prepare(self) -> None:
        """Whether the site can be prepared is one of the checks."""

    def handle(self, *args: Any, **options: Any) -> None:
        passed: set[str | None] = {None}
        for name, (check, needs) in CHECKS.items():
            if needs not in passed:
                self.say(f"skipped  {name}: mend the failure above first.")
                continue
            try:
                self.say(f"ok       {name}: {check()}")
                passed.add(name)
            except Exception as error:
                self.say(f"FAILED   {name}: {refusal_for(error) or repr(error)}")
        if not passed.issuperset(CHECKS):
            sys.exit(1)
