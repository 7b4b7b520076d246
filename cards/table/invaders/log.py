"""Events as plain sentences. What happens every turn, or is plain from the table, gets none."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from django.utils.translation import gettext

from cards.table.invaders.narrator import Narrator
from cards.table.invaders.wording import Reader
from cards.table.models import Json, Step
from engine.protocol import Event


class Line(NamedTuple):
    step: int
    kind: str
    html: str


def lines(steps: Iterable[Step], reader: Reader) -> list[Line]:
    narrator = Narrator(reader)
    found = []
    for step in steps:
        events = step.seen_by(reader.seat)
        if step.number == 0:
            first_turn = next(place for place, event in enumerate(events) if event.kind == "turn")
            events = events[first_turn:]
            found.append(Line(0, "deal", gettext("The opening hands are dealt.")))
        for kind, seat, details, _ in _joined(events):
            tell: Callable[[Any, Json], str] | None = getattr(narrator, f"on_{kind}", None)
            if tell and (html := tell(seat, details)):
                found.append(Line(step.number, kind, html))
    return found


def _joined(events: list[Event]) -> Iterator[Event]:
    """Events that make one sentence become one: the first, with the others' details under their kinds."""
    rest = events[::-1]
    while rest:
        first = last = rest.pop()
        while rest and _follows(last, rest[-1]):
            last = rest.pop()
            first = first._replace(details=first.details | {last.kind: last.details})
        yield first


def _follows(before: Event, after: Event) -> bool:
    match before.kind, after.kind:
        case "attack", "loss":
            return bool(after.details["how"] == "attack")
        case "loss", "destroy":
            return bool(before.details["thing"]["id"] == after.details["card"]["id"])
        case "income" | "second_draw", "draw":
            return before.seat == after.seat
    return False
