from typing import Any

from django.core.management.base import CommandParser

from cards.arsenals.arguments import HELP
from cards.playtests.console import PlaytestCommand, add_opponents
from cards.playtests.models import Kind
from cards.playtests.plans import Plan, make_plan
from engine.bots.registry import BOTS
from engine.simulation.findings import listing


class Command(PlaytestCommand):
    help = "Say whether the second version of an arsenal wins more than the first. Each plays --games games."
    default_games = 3000

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("before", help=HELP)
        parser.add_argument("after")
        add_opponents(parser)
        super().add_arguments(parser)
        parser.add_argument("--bot", choices=BOTS, default="greedy")
        parser.add_argument("--unpaired", action="store_true", help="shuffle the two versions independently")

    def plan(self, **options: Any) -> Plan:
        versions = [self.entrant(options[version], options["bot"]) for version in ("before", "after")]
        entrants = versions + self.opponents(options["against"], options["bot"])
        return make_plan(
            Kind.SWAP, entrants, options["games"], options["seed"], paired=not options["unpaired"]
        )

    def show(self, figures: dict[str, Any]) -> None:
        self.stdout.write(f"Out: {listing(figures['out'])}\nIn: {listing(figures['in'])}")
