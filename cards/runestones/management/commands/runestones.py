from typing import Any

from django.core.management.base import CommandParser

from cards.playtests.console import SimulationCommand
from engine.runestones.game import PLAYERS
from engine.runestones.simulation import Simulation

SHOWN_PARTS = 6


class Command(SimulationCommand):
    help = "Let bots play Runestones, and report who wins, how soon and with what."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--players", type=int, choices=PLAYERS, default=2, help="default: %(default)s")
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        simulation = Simulation(options["players"], options["games"], options["seed"])
        tally, seconds = self.play(simulation, options["workers"])
        figures = simulation.figures(tally)
        if options["json"]:
            self.write_json(figures | {"seconds": round(seconds, 4)})
            return
        seats = [
            (seat, wins, f"{rate['value']:.1%}", f"{rate['low']:.1%} to {rate['high']:.1%}")
            for seat, (wins, rate) in enumerate(zip(figures["wins"], figures["win_rates"], strict=True), 1)
        ]
        self.table(["Seat", "Wins", "Share", "95% interval"], seats)
        for kind, parts in figures["winning_parts"].items():
            self.table([f"Winning {kind.title()}", "Wins"], list(parts.items())[:SHOWN_PARTS])
        if mean := figures["rounds"]["mean"]:
            self.stdout.write(f"A win took {mean['value']:.1f} rounds on average.")
        self.stdout.write(
            f"{figures['games']:,} games in {seconds:.1f} s, from seed {simulation.seed}; "
            f"{figures['unfinished']:,} unfinished."
        )
