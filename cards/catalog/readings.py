"""How much of a card the engine understands.

Pages ask the compiler each time. Only `is:simulated` needs the answer stored, and each stored answer names
the grammar that gave it, so that an upgrade of the engine makes it due again.
"""

import hashlib
import time
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import NamedTuple

from django.db.models.functions import Length
from django.utils.translation import gettext

import engine
from cards.catalog.models import Card, CardQuerySet, Revision, name_order
from engine import design
from engine.cards import Card as EngineCard
from engine.cards import CardType
from engine.text import compile_card, read_back
from engine.text.glossary import definition
from engine.text.lines import rules_lines
from engine.text.statuses import possible_statuses
from engine.text.suggest import Suggestion, suggestions

_BATCH = 200
_MOST_HELPED = 3


@dataclass(frozen=True, slots=True)
class Line:
    """A line of text, cut around the first word that was not understood."""

    before: str
    word: str = ""
    after: str = ""
    problem: str = ""
    """Why the line is not simulated."""
    suggestions: Sequence[Suggestion] = ()


class Reading(NamedTuple):
    lines: list[Line]
    played: list[str]
    """What is simulated, in the engine's own words."""

    @property
    def has_problems(self) -> bool:
        return any(line.problem for line in self.lines)


def reading_of(revision: Revision, *, suggest: bool = True) -> Reading:
    """Suggestions take some work, so they are for those who can take one up."""
    card = revision.to_engine()
    compiled = compile_card(card)
    unsimulated = {line.text: line for line in compiled.unsimulated}
    lines = []
    for text in (line.printed for line in rules_lines(card.text)):
        if line := unsimulated.get(text):
            word, space, rest = text[line.position :].partition(" ")
            problem = line.shown_reason or gettext("The engine cannot follow it from the marked word on.")
            nearest = (
                suggestions(card, line) if suggest and line in compiled.unsimulated[:_MOST_HELPED] else ()
            )
            lines.append(Line(text[: line.position], word, space + rest, problem, nearest))
        elif text in compiled.left_out:
            lines.append(
                Line(text, problem=gettext("It is understood, but another line of the same ability is not."))
            )
        else:
            lines.append(Line(text))
    return Reading(lines, read_back(card))


def keyword_fault(name: str, text: str) -> str:
    """Why a keyword is simulated on no type of card, if so."""
    example = definition(name, text).reminder("2")
    faults = [compile_card(EngineCard("", kind, text=example)).unsimulated for kind in CardType]
    return (
        ""
        if not all(faults)
        else gettext("Not simulated, from “{text}” on.").format(
            text=faults[0][0].text[faults[0][0].position :]
        )
    )


def design_remarks(revision: Revision, among: CardQuerySet) -> list[design.Remark]:
    """What the design check says of a card's printed text."""
    weaker = among.alias(size=Length("revision__cost")).filter(
        revision__type=revision.type,
        revision__weapons__lte=revision.weapons,
        revision__durability__lte=revision.durability,
        size__gte=len(revision.cost),
    )
    others = weaker.with_faces().order_by(name_order())
    return design.check(revision.as_printed(), (other.revision.as_printed() for other in others))


@cache
def grammar_version() -> str:
    folder = Path(engine.__file__).parent
    sources = sorted(
        [*folder.glob("text/**/*.py"), *folder.glob("text/*.txt"), *folder.glob("abilities/*.py")]
    )
    return hashlib.sha256(b"".join(path.read_bytes() for path in sources)).hexdigest()[:16]


def refresh_simulated(cards: CardQuerySet, seconds: float) -> int:
    """Read the cards that are due, for about that long, and return how many still are."""
    deadline = time.monotonic() + seconds
    due = cards.exclude(grammar=grammar_version())
    while batch := list(due.with_faces()[:_BATCH]):
        verdicts: dict[bool, list[Card]] = {True: [], False: []}
        for card in batch:
            verdicts[not card.revision.unsimulated].append(card)
            if time.monotonic() > deadline:
                break
        _with_their_statuses(verdicts)
        for simulated, read in verdicts.items():
            # A card that was edited meanwhile has another revision, and stays due.
            unchanged = Card.objects.filter(
                pk__in=[c.pk for c in read], revision__in=[c.revision for c in read]
            )
            unchanged.update(simulated=simulated, grammar=grammar_version())
        if time.monotonic() > deadline:
            return due.count()
    return 0


def _with_their_statuses(verdicts: dict[bool, list[Card]]) -> None:
    """A card that gives a status changes the verdict on those that ask about it."""
    read = [*verdicts[True], *verdicts[False]]
    words = {word for card in read for word in possible_statuses(card.revision.as_written())}
    if words:
        for card in Card.objects.mentioning(words).exclude(pk__in=[card.pk for card in read]).with_faces():
            verdicts[not card.revision.unsimulated].append(card)
