import os
from typing import Any

from django.core.management.base import CommandParser

from cards.arsenals.models import Arsenal
from cards.playtests import rating
from cards.playtests.console import SimulationCommand
from engine.simulation.findings import points
from fi_site.errors import Refused


class Command(SimulationCommand):
    help = "Measure each card's effect on the win rate, in games between bots."
    default_games = rating.USUAL_GAMES
    default_workers = os.cpu_count() or 1

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--pool", metavar="SLUG", help="a draft pool; default: the catalog, for Prepared")
        parser.add_argument("--save", action="store_true", help="make these the site's ratings")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        pool = None
        if options["pool"] and not (pool := Arsenal.objects.filter(slug=options["pool"]).first()):
            raise Refused(f"No stored pool has the slug “{options['pool']}”.")
        plan = rating.plan_for(pool, options["games"], options["seed"])
        experiment = rating.experiment_of(plan)
        tally, seconds = self.play(experiment, options["workers"])
        figures = experiment.figures(tally)
        if options["save"]:
            rating.save(plan, figures)
        if options["json"]:
            self.write_json(figures | {"seed": plan["seed"], "rules": plan["rules"]})
            return
        cards = sorted(figures["cards"], key=lambda card: -card["value"])
        rows = [
            (card["name"], points(card), ", ".join(p["name"] for p in card["partners"])) for card in cards
        ]
        self.table(["Card", "Effect on the win rate", "Works best with"], rows)
        self.stdout.write(
            f"{figures['games']:,} games in {seconds:.0f} s, from seed {plan['seed']}, played by greedy. "
            "Bots are not people; ranges are 95% intervals."
        )
