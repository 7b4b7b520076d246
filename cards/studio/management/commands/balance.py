from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import CommandParser

from cards.arsenals.models import Arsenal, HouseRules
from cards.catalog.files.text import add_encoding
from cards.catalog.models import Release
from cards.exchange.reading.files import read_engine_cards
from cards.playtests.console import SimulationCommand
from cards.studio.balancing import check_count, experiment_of, plan_for, pool_of_set, reference_cards
from cards.studio.subjects import Subject
from engine.simulation.balance.report import Balance, usual_games
from fi_site.errors import Refused


class Command(SimulationCommand):
    help = "Judge each card of a pool, a set or a card file against the catalog, by games between bots."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "cards", metavar="FILE|SLUG", help="a card table, or the slug of a pool or release"
        )
        super().add_arguments(parser)
        add_encoding(parser)
        parser.set_defaults(games=None, workers=settings.WORKER_SLOTS)

    def handle(self, *args: Any, **options: Any) -> None:
        experiment = self.experiment(options["cards"], options["games"], options["seed"], options["encoding"])
        tally, seconds = self.play(experiment, options["workers"])
        figures = experiment.figures(tally) | {"seconds": round(seconds, 4)}
        if options["json"]:
            self.write_json(figures)
        else:
            self.show(figures)

    def experiment(self, argument: str, games: int | None, seed: int, encoding: str) -> Balance:
        stored = (
            Arsenal.objects.filter(slug=argument).first() or Release.objects.filter(slug=argument).first()
        )
        if stored and not Path(argument).is_file():
            return experiment_of(plan_for(Subject(stored), None, seed, games))
        if not Path(argument).exists():
            raise Refused(f"{argument} is neither a file nor the slug of a pool or a release.")
        read, skipped = read_engine_cards(Path(argument), encoding)
        for each in skipped:
            self.stderr.write(f"Skipped “{each.name}”. {each.reason}")
        cards = list({card.name: card for card in read}.values())
        check_count(len(cards))
        catalog = [card.to_engine() for card in reference_cards()]
        games = games or usual_games(len(cards))
        return Balance(
            tuple(cards), tuple(catalog), pool_of_set(cards, catalog), games, seed, HouseRules.current()
        )

    def show(self, figures: dict[str, Any]) -> None:
        rated = sorted(
            (row for row in figures["cards"] if row["value"] is not None), key=lambda row: -row["value"]
        )
        self.table(
            ["Card", "Verdict", "Points of win rate", "95% interval"],
            (
                [
                    row["name"],
                    row["verdict"] + ", never played" * row["never_played"],
                    f"{100 * row['value']:+.1f}",
                    f"{100 * row['low']:+.1f} to {100 * row['high']:+.1f}",
                ]
                for row in rated
            ),
        )
        if unsimulated := [row["name"] for row in figures["cards"] if not row["simulated"]]:
            self.stdout.write(f"Not fully simulated, so not judged: {', '.join(unsimulated)}.")
        for names in figures["loops"]:
            self.stdout.write(f"A loop: {' + '.join(names)}.")
        for each in figures["early_wins"]:
            self.stdout.write(
                f"Wins too early in {each['rate']:.0%} of its games: {' + '.join(each['cards'])}."
            )
        self.stdout.write(f"{figures['games']:,} games in {figures['seconds']:.0f} s. Bots are not people.")
