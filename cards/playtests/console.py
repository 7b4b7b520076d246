"""What the simulating commands share."""

# English, like all of the command line.

from argparse import ArgumentTypeError
from collections.abc import Iterable, Sequence
from time import perf_counter
from typing import Any

from django.core.management.base import CommandParser
from rich import box
from rich.console import Console
from rich.progress import Progress
from rich.table import Table

from cards.arsenals.access import site_lists
from cards.arsenals.arguments import load_argument
from cards.arsenals.models import Kind
from cards.catalog.files.text import add_encoding
from cards.catalog.search.vocabulary import FACTIONS, BadValue, choose
from cards.playtests.plans import Plan, entrant, playtest_of
from cards.playtests.summaries import summarise
from engine.simulation.deals import Entrant
from engine.simulation.experiment import Experiment, run
from engine.simulation.tally import Tally
from fi_site.commands import ShipyardCommand

MOST_WORKERS = 61  # What a process pool allows on every platform.


def positive(text: str) -> int:
    if not text.isdecimal() or not int(text):
        raise ArgumentTypeError(f"{text!r} is not a whole number from 1 up")
    return int(text)


def watching(details: bool) -> dict[str, Any]:
    """Following each card is slow, so a command does it only when asked."""
    return {} if details else {"watched": 0}


def add_opponents(parser: CommandParser) -> None:
    parser.add_argument("--against", nargs="+", metavar="ARSENAL", help="default: the site's own arsenals")


def whole(text: str) -> int:
    if not text.isdecimal():
        raise ArgumentTypeError(f"{text!r} is not a whole number")
    return int(text)


def faction(text: str) -> str:
    try:
        return choose(text, FACTIONS, "a faction").value
    except BadValue as problem:
        raise ArgumentTypeError(str(problem)) from None


def add_factions(parser: CommandParser) -> None:
    parser.add_argument(
        "--faction", dest="factions", action="append", default=[], type=faction, help="new cards keep to it"
    )


class SimulationCommand(ShipyardCommand):
    default_games = 1000
    default_workers = 1
    games_type = staticmethod(positive)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--games", type=self.games_type, default=self.default_games, help="default: %(default)s"
        )
        parser.add_argument("--seed", type=int, default=1, help="the same seed gives the same figures")
        parser.add_argument(
            "--workers", type=positive, default=self.default_workers, help="processes to play in"
        )
        parser.add_argument("--json", action="store_true")

    def play(self, experiment: Experiment, workers: int) -> tuple[Tally, float]:
        """The tally, and the seconds spent playing."""
        console = Console(stderr=True)
        # Refreshed from here rather than from a thread, since the workers are forked.
        with Progress(
            console=console, transient=True, auto_refresh=False, disable=not console.is_terminal
        ) as bar:
            task = bar.add_task("Playing", total=1)
            started = perf_counter()
            tally = run(
                experiment,
                min(workers, MOST_WORKERS),
                lambda done: bar.update(task, completed=done, refresh=True),
            )
            return tally, perf_counter() - started

    def table(self, headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
        table = Table(*headings, box=box.SIMPLE_HEAD, pad_edge=False)
        for row in rows:
            table.add_row(*map(str, row))
        console = Console(markup=False, emoji=False, width=120)
        with console.capture() as captured:
            console.print(table)
        self.stdout.write("\n".join(line.rstrip() for line in captured.get().splitlines()))


class PlaytestCommand(SimulationCommand):
    encoding: str

    def add_arguments(self, parser: CommandParser) -> None:
        super().add_arguments(parser)
        add_encoding(parser)

    def entrant(self, argument: str, bot: str) -> Entrant:
        loaded = load_argument(argument, self.encoding)
        return entrant(loaded.name, loaded.contents, bot)

    def opponents(self, arguments: list[str] | None, bot: str) -> list[Entrant]:
        stock = site_lists(Kind.ARSENAL).filter(size__gt=0).values_list("slug", flat=True)
        return [self.entrant(argument, bot) for argument in arguments or stock]

    def plan(self, **options: Any) -> Plan:
        raise NotImplementedError

    def show(self, figures: dict[str, Any]) -> None:
        """The tables that follow the findings."""

    def handle(self, *args: Any, **options: Any) -> None:
        self.encoding = options["encoding"]
        plan = self.plan(**options)
        playtest = playtest_of(plan)
        tally, seconds = self.play(playtest, options["workers"])
        figures = summarise(plan, playtest, tally) | {"seconds": round(seconds, 4)}
        if options["json"]:
            self.write_json(figures)
            return
        for card in figures["unsimulated"]:
            self.stdout.write(f"Not simulated on {card['name']}: {' / '.join(card['lines'])}")
        for arsenal in figures["never_played_by"]:
            self.stdout.write(f"The bot never played {', '.join(arsenal['cards'])} in {arsenal['name']}.")
        self.stdout.write("\n".join(figures["findings"]))
        self.show(figures)
        self.stdout.write(
            f"{figures['games']:,} games in {seconds:.1f} s, from seed {plan['seed']}, played by "
            f"{' and '.join(figures['bots'])}. Bots are not people; ranges are 95% intervals."
        )
