from typing import Any

from django.core.management.base import CommandParser

from cards.arsenals.arguments import HELP, load_argument, read_argument
from cards.arsenals.legality import limit_of
from cards.catalog.folding import fold
from cards.playtests.console import PlaytestCommand, add_factions, add_opponents
from cards.playtests.plans import Plan, entrant
from cards.playtests.tuning import Source, locked_at_first, spare_cards, tune_plan
from engine.formats import Format
from engine.simulation.findings import listing, percent, points
from fi_site.errors import Refused


class Command(PlaytestCommand):
    help = "Search for legal swaps that win more games."
    default_games = 40_000

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("arsenal", help=HELP)
        add_opponents(parser)
        super().add_arguments(parser)
        parser.add_argument(
            "--from", dest="source", choices=Source.values, help="default: picks, else catalog"
        )
        parser.add_argument("--swaps", type=int, choices=range(1, 11), default=6, metavar="1-10")
        parser.add_argument(
            "--lock", action="append", default=[], metavar="CARD", help="a card that must stay"
        )
        add_factions(parser)
        parser.add_argument("--unlock", action="store_true", help="free unsimulated and never-played cards")

    def plan(self, **options: Any) -> Plan:
        loaded, stored = (
            load_argument(options["arsenal"], self.encoding),
            read_argument(options["arsenal"], self.encoding).stored,
        )
        picks = limit_of(stored) if stored else None
        tuned = entrant(loaded.name, loaded.contents, "greedy")
        names = {fold(card.name): card.name for card in tuned.cards}
        if absent := [name for name in options["lock"] if fold(name) not in names]:
            raise Refused(f"{loaded.name} holds no card named “{absent[0]}”.")
        locked = {names[fold(name)] for name in options["lock"]}
        source = options["source"] or (Source.PICKS if picks else Source.CATALOG)
        return tune_plan(
            [tuned, *self.opponents(options["against"], "greedy")],
            spare_cards(source, loaded.contents, picks, None),
            Format(loaded.format or Format.PREPARED),
            options["games"],
            options["seed"],
            locked=locked if options["unlock"] else locked.union(locked_at_first(tuned)),
            lock_unplayed=not options["unlock"],
            most_swaps=options["swaps"],
            factions=options["factions"],
        )

    def show(self, figures: dict[str, Any]) -> None:
        rows = [
            (listing(swap["out"]), listing(swap["in"]), points(swap["difference"]), percent(swap["after"]))
            for swap in figures["suggestions"]
        ]
        if rows:
            self.table(["Out", "In", "Gain", "Then wins"], rows)
        if figures["locked"]:
            self.stdout.write(f"Locked: {', '.join(figures['locked'])}")
