import sys
from argparse import ArgumentParser
from pathlib import Path
from typing import Any

from rich.cells import cell_len

from cards.catalog.files.text import add_encoding
from cards.catalog.models import Card, Revision
from cards.exchange.delivery import Skipped
from cards.exchange.reading.files import read_card_path
from engine import cards as engine
from engine import design
from engine.abilities.compiled import UnsimulatedLine
from engine.text import compile_card, read_back, read_together
from fi_site.commands import ShipyardCommand

Checked = list[tuple[str, tuple[UnsimulatedLine, ...]]]


class Command(ShipyardCommand):
    help = "List the card text that the rules engine does not understand. Exits with 1 if there is any."

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument(
            "file", metavar="FILE", nargs="?", type=Path, help="a card file to check instead of the catalog"
        )
        add_encoding(parser)
        parser.add_argument("--design", action="store_true", help="also list what the design check says")
        parser.add_argument("--json", action="store_true", help="print the result as JSON")

    def handle(self, *args: Any, **options: Any) -> None:
        revisions, cards, skipped = _cards_of(options["file"], options["encoding"])
        wanted = options["json"] or options["design"]
        remarks = _remarks(revisions, options["file"] is not None) if wanted else [[] for _ in cards]
        checked = [(card.name, compile_card(card).unsimulated) for card in cards]
        if options["json"]:
            self.write_json(
                {
                    "cards": [
                        {
                            "name": name,
                            "unsimulated": [line.text for line in lines],
                            "reading": read_back(card),
                            "design": [remark._asdict() for remark in said],
                        }
                        for card, (name, lines), said in zip(cards, checked, remarks, strict=True)
                    ],
                    "skipped": [each.as_json() for each in skipped],
                }
            )
        else:
            for card, said in zip(cards, remarks, strict=True):
                for remark in said:
                    self.stdout.write(f"{card.name}: {remark.message}")
            self._describe(checked, skipped)
        if skipped or any(lines for _, lines in checked):
            sys.exit(1)

    def _describe(self, checked: Checked, skipped: list[Skipped]) -> None:
        faulty = [(name, lines) for name, lines in checked if lines]
        for name, lines in faulty:
            self.stdout.write(name)
            for line in lines:
                self.stdout.write(f"  {line.text}\n  {_pointer(line)}")
        for each in skipped:
            self.stdout.write(f"Skipped “{each.name}”. {each.reason}")
        self.stdout.write(f"Cards fully simulated: {len(checked) - len(faulty):,} of {len(checked):,}.")


def _cards_of(file: Path | None, encoding: str) -> tuple[list[Revision], list[engine.Card], list[Skipped]]:
    if file is None:
        revisions = _catalog()
        return revisions, [revision.to_engine() for revision in revisions], []
    delivery = read_card_path(file, encoding)
    revisions = [card.data.to_revision() for card in delivery.cards]
    return revisions, read_together([revision.to_engine() for revision in revisions]), delivery.skipped


def _catalog() -> list[Revision]:
    cards = Card.objects.searchable_by(None).with_faces().order_by("name_key", "pk")
    return [card.revision for card in cards]


def _remarks(revisions: list[Revision], is_file: bool) -> list[list[design.Remark]]:
    """A file's cards are compared with the catalog's, and with each other."""
    cards = [revision.as_printed() for revision in revisions]
    others = cards + [revision.as_printed() for revision in (_catalog() if is_file else ())]
    return [design.check(card, others) for card in cards]


def _pointer(line: UnsimulatedLine) -> str:
    """Carets under the first word that was not understood."""
    word = line.text[line.position :].partition(" ")[0]
    return (
        f"{' ' * cell_len(line.text[: line.position])}{'^' * max(cell_len(word), 1)} {line.reason}".rstrip()
    )
