from itertools import cycle
from typing import Any

from django.core.management.base import CommandParser

from cards.arsenals.arguments import HELP
from cards.playtests.console import PlaytestCommand, watching
from cards.playtests.models import Kind
from cards.playtests.plans import Plan, make_plan
from engine.bots.registry import BOTS
from engine.game.rules import MAX_PLAYERS
from engine.simulation.findings import percent
from fi_site.errors import Refused


class Command(PlaytestCommand):
    help = "Play arsenals against each other at one table. The first player rotates."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("arsenals", nargs="+", metavar="arsenal", help=HELP)
        super().add_arguments(parser)
        parser.add_argument("--bots", default="greedy", help=f"one for all, or one each: {','.join(BOTS)}")
        parser.add_argument("--gauntlet", action="store_true", help="the first arsenal duels each other one")
        parser.add_argument("--details", action="store_true", help="add the first arsenal's cards (slower)")

    def plan(self, **options: Any) -> Plan:
        arsenals, bots = options["arsenals"], [bot.strip() for bot in options["bots"].split(",")]
        if len(arsenals) < 2 or (len(arsenals) > MAX_PLAYERS and not options["gauntlet"]):
            raise Refused(f"A match-up needs 2 to {MAX_PLAYERS} arsenals.")
        if unknown := [bot for bot in bots if bot not in BOTS]:
            raise Refused(f"There is no bot “{unknown[0]}”. Choose from {', '.join(BOTS)}.")
        if len(bots) not in (1, len(arsenals)):
            raise Refused(f"Name one bot for all the arsenals, or one for each of the {len(arsenals)}.")
        return make_plan(
            Kind.MATCHUP,
            [self.entrant(arsenal, bot) for arsenal, bot in zip(arsenals, cycle(bots))],
            options["games"],
            options["seed"],
            gauntlet=options["gauntlet"],
            **watching(options["details"]),
        )

    def show(self, figures: dict[str, Any]) -> None:
        rates = ("win_rate", "going_first", "going_later")
        rows = [
            (each["name"], each["bot"], *(percent(each[rate]) for rate in rates))
            for each in figures["arsenals"]
        ]
        self.table(["Arsenal", "Bot", "Wins", "Going first", "Not first"], rows)
        if cards := figures.get("cards"):
            self.table(
                ["Card", "Wins when drawn"], [(card["name"], percent(card["win_rate"])) for card in cards]
            )
        if rounds := figures["rounds"]["mean"]:
            self.stdout.write(f"A game lasts {rounds['value']:.1f} rounds on average.")
