from typing import Any

from django.core.management.base import CommandParser

from cards.arsenals.arguments import HELP
from cards.playtests.console import PlaytestCommand, watching
from cards.playtests.models import Kind
from cards.playtests.plans import Plan, make_plan
from engine.bots.registry import BOTS
from engine.simulation import findings
from engine.simulation.goldfish import GOING, PROBLEMS
from fi_site.templatetags.words import percent


class Command(PlaytestCommand):
    help = "Play an arsenal against an opponent that does nothing."

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("arsenal", help=HELP)
        super().add_arguments(parser)
        parser.add_argument("--going", choices=[*GOING, "both"], default="first")
        parser.add_argument("--bot", choices=BOTS, default="greedy")
        parser.add_argument("--details", action="store_true", help="add figures by turn and by card (slower)")

    def plan(self, **options: Any) -> Plan:
        return make_plan(
            Kind.GOLDFISH,
            [self.entrant(options["arsenal"], options["bot"])],
            options["games"],
            options["seed"],
            going=GOING if options["going"] == "both" else [options["going"]],
            **watching(options["details"]),
        )

    def show(self, figures: dict[str, Any]) -> None:
        kills = figures["kill_turn"]["histogram"].items()
        self.table(
            ["Kill turn", "Games", "Share"], [(t, n, percent(n / figures["games"], 1)) for t, n in kills]
        )
        if "watched" in figures:
            self.show_details(figures)

    def show_details(self, figures: dict[str, Any]) -> None:
        turns = [
            (turn["turn"], *(_number(turn[measure]) for measure in ("damage", "income", "unspent")))
            for turn in figures["turns"]
        ]
        self.table(["Turn", "Damage", "Income", "Unspent"], turns)
        problems = [
            (name, findings.percent(rate), PROBLEMS[name]) for name, rate in figures["problems"].items()
        ]
        self.table(["Early problem", "Games", "Meaning"], problems)
        cards = [
            (
                card["name"] + " (needs an opponent)" * card["needs_opponent"],
                _number(card["first_played"]),
                percent(card["unplayable"]),
                _number(card["damage"]),
            )
            for card in figures["cards"]
        ]
        self.table(["Card", "First played", "Unplayable", "Damage"], cards)


def _number(value: float | None) -> str:
    return "–" if value is None else f"{value:.1f}"
