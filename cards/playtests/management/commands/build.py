import os
from collections import Counter
from typing import Any

from django.core.management.base import CommandParser

from cards.arsenals.arguments import HELP, load_argument, read_argument
from cards.arsenals.building import Supply, completed
from cards.arsenals.contents import Contents, Line
from cards.catalog.names import Names
from cards.playtests.console import PlaytestCommand, add_factions, add_opponents, whole
from cards.playtests.plans import entrant, playtest_of, revisions_of
from cards.playtests.tuning import tune_plan
from engine.building.completing import Shape
from engine.building.suggesting import earned
from engine.formats import Format
from fi_site.errors import Refused

MOST_SWAPS = 8


class Command(PlaytestCommand):
    help = "Build a legal arsenal from a few cards, some factions or a half-built list."
    default_games = 24_000
    default_workers = os.cpu_count() or 1
    games_type = staticmethod(whole)

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "--around", action="append", default=[], metavar="CARD", help="a card that it must hold"
        )
        add_factions(parser)
        parser.add_argument("--from", dest="start", metavar="ARSENAL", help=f"whose cards all stay: {HELP}")
        parser.add_argument("--format", type=str.lower, choices=[each.value for each in Format])
        add_opponents(parser)
        super().add_arguments(parser)

    def handle(self, *args: Any, **options: Any) -> None:
        self.encoding = options["encoding"]
        start = load_argument(options["start"], self.encoding) if options["start"] else None
        stored = read_argument(options["start"], self.encoding).stored if start else None
        format = Format(options["format"] or (start and start.format) or Format.PREPARED)
        kept = _with(start.contents if start else Contents(), options["around"])
        supply = Supply(kept, format, stored.limited_by if stored else None, None)
        built = completed(kept, supply, options["factions"])
        if options["games"]:
            built = self.improved(built, kept, supply, options)
        main = {line.card.name: line.main for line in built if line.main}
        shape = Shape(built.deck(), supply.strengths, built.main_size, earned(built.deck()))
        reasons = {card.name: shape.reason(card) for card in built.engine_main()}
        reasons |= {line.card.name: "Asked for" for line in kept if line.main}
        if options["json"]:
            self.write_json({"main": main, "reasons": reasons})
        else:
            self.table(["Copies", "Card", "Why"], [(n, name, reasons[name]) for name, n in main.items()])

    def improved(self, built: Contents, kept: Contents, supply: Supply, options: dict[str, Any]) -> Contents:
        """With the swaps that did best in Tune, if they gained anything on fresh seeds."""
        opponents = self.opponents(options["against"], "greedy")
        if not opponents:
            raise Refused("There is no arsenal to play against. Name one with --against, or use --games 0.")
        plan = tune_plan(
            [entrant("Built", built, "greedy"), *opponents],
            supply.beside(built),
            supply.format,
            options["games"],
            options["seed"],
            locked=[line.card.name for line in kept if line.main],
            lock_unplayed=False,
            most_swaps=MOST_SWAPS,
            factions=options["factions"],
        )
        tune = playtest_of(plan)
        finalists = tune.figures(self.play(tune, options["workers"])[0])["finalists"]
        if not finalists or finalists[0]["difference"]["value"] <= 0:
            return built
        cards = {each.name: each.card for each in revisions_of(plan | {"lists": plan["lists"][:1]}).values()}
        change = Counter(finalists[0]["in"])
        change.subtract(finalists[0]["out"])
        return Contents([*built, *(Line(cards[name], copies) for name, copies in change.items())])


def _with(contents: Contents, typed: list[str]) -> Contents:
    """With one copy of each card for each time that it is named, unless the list holds as many."""
    names, wanted = Names(None, typed, prefer=contents.cards), []
    for name in typed:
        if (card := names.find(name)) is None:
            hint = "".join(f" Did you mean {near}?" for near in names.suggest(name, limit=1))
            raise Refused(f"No card is named “{name}”.{hint}")
        wanted.append(Line(card, 1))
    return Contents(
        [*contents, *(Line(line.card, line.main) for line in Contents(wanted) - contents if line.main > 0)]
    )
