from argparse import ArgumentParser
from collections import Counter
from random import Random
from typing import Any

from cards.arsenals.arguments import load_argument
from cards.catalog.files.text import add_encoding
from cards.catalog.ratings import strengths_for
from engine.bots.drafter import build_arsenal, draft_table, picker_by
from engine.cards import Card
from engine.draft.plan import Plan, usual_rounds
from fi_site.commands import ShipyardCommand
from fi_site.errors import Refused


class Command(ShipyardCommand):
    help = "Run an Architect draft between bots, and show what each picks and builds."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("--seats", type=int, default=8, metavar="N")
        parser.add_argument("--seed", type=int, default=0, metavar="S")
        parser.add_argument(
            "--pool", default="starter-400", metavar="SLUG", help="a stored pool, or a list file"
        )
        add_encoding(parser)
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        pool = load_argument(options["pool"], options["encoding"]).contents.deck()
        plan = Plan(options["seats"], usual_rounds(len(pool), options["seats"]))
        if problem := plan.problem(len(pool)):
            raise Refused(problem)
        strengths = strengths_for(pool, options["pool"])
        table = draft_table(pool, plan, Random(options["seed"]), [picker_by(strengths)] * plan.seats)
        seats = [(picks, build_arsenal(picks, strengths)) for picks in table]
        if options["json"]:
            rows = [{"picks": [card.name for card in picks], "main": _counts(main)} for picks, main in seats]
            self.write_json({"seats": rows})
        else:
            self.stdout.write("\n\n".join(_described(number, *seat) for number, seat in enumerate(seats, 1)))


def _counts(cards: list[Card]) -> dict[str, int]:
    return dict(sorted(Counter(card.name for card in cards).items()))


def _described(number: int, picks: list[Card], main: list[Card]) -> str:
    factions = Counter(card.faction.title() for card in main).most_common()
    shares = ", ".join(f"{copies} {faction}" for faction, copies in factions)
    heading = f"Seat {number}: {len(main)} of {len(picks)} picks ({shares})"
    return "\n".join([heading, *(f"{copies} {name}" for name, copies in _counts(main).items())])
