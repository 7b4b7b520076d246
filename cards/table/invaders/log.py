"""Events as plain sentences. What happens every turn, or is plain from the table, gets none."""

from collections.abc import Callable, Iterable, Iterator
from typing import Any, NamedTuple

from django.utils.html import format_html, format_html_join
from django.utils.safestring import SafeString
from django.utils.text import capfirst

from cards.catalog.faces.markup import text_html
from cards.table.invaders.wording import UPKEEP, Reader
from cards.table.models import Json, Step
from engine.protocol import Event
from engine.terms import resources_in_words

PLACES = {
    "hand": "to {} hand",
    "scrap pile": "to {} scrap pile",
    "top of the arsenal": "on top of {} arsenal",
    "bottom of the arsenal": "under {} arsenal",
    "removed": "out of the game",
}
BY_HAND = {"durability": "a change of durability", "resources": "a change of resources", "draw": "a draw"}
TURN_CHANGES = {
    "extra turn": ("get", "an extra turn"),
    "skipped turn": ("lose", "the next turn"),
    "extra combat": ("get", "an extra combat"),
    "end": ("lose", "the rest of this turn"),
}
DEFEATS = {
    "base": "the base has fallen",
    "arsenal": "there is no card left to draw",
    "effect": "a card says so",
}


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
            found.append(Line(0, "deal", "The opening hands are dealt."))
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


class Narrator:
    """One method for each kind of event that is worth a sentence."""

    def __init__(self, reader: Reader) -> None:
        self.reader = reader
        self.does, self.html = reader.does, reader.html

    def subject(self, thing: Json) -> str:
        """A thing at the start of a sentence."""
        name = self.html(thing)
        return format_html("Your{}", self.reader.name(thing)[4:]) if name.startswith("your ") else name

    def place(self, seat: int, zone: str) -> str:
        return PLACES[zone].format(self.reader.whose(seat))

    def aimed(self, details: Json) -> str:
        targets = format_html_join(" and ", "{}", ((self.html(thing),) for thing in details["targets"]))
        return format_html(" on {}", targets) if targets else ""

    def with_face(self, card: Json) -> SafeString:
        """For a card that will not stay on the table to be read."""
        return format_html(
            "<span data-zoom>{}<template>{}</template></span>", self.html(card), self.reader.face(card)
        )

    def reminder(self, card: Json) -> str:
        return " Some of its text is not simulated." if self.reader.revision(card).unsimulated else ""

    def on_turn(self, seat: int, details: Json) -> str:
        is_goldfish = not self.reader.stored.players[seat].deck
        heading = self.reader.tone(seat), capfirst(self.reader.whose(seat)), details["own_turn"]
        return "" if is_goldfish else format_html('<span class="tone-{}">{} turn {}</span>', *heading)

    def on_income(self, seat: int, details: Json) -> str:
        """The turn's draw is news only to whoever sees the card."""
        drawn = details.get("draw", {})
        return self.on_draw(seat, drawn) if "card" in drawn else ""

    def on_gain(self, seat: int, details: Json) -> str:
        return self._resources(seat, "gain", details)

    def on_drain(self, seat: int, details: Json) -> str:
        return self._resources(seat, "lose", details)

    def _resources(self, seat: int, verb: str, details: Json) -> str:
        letters = details["resources"]
        return letters and format_html("{} {}.", self.does(seat, verb), resources_in_words(letters))

    def on_draw(self, seat: int, details: Json) -> str:
        card = self.html(details["card"]) if "card" in details else "a card"
        return format_html("{} {}.", self.does(seat, "draw"), card)

    def on_second_draw(self, seat: int, details: Json) -> str:
        card = details.get("draw", {}).get("card")
        named = format_html(": {}", self.html(card)) if card else ""
        return format_html("{} a second card{}.", self.does(seat, "draw"), named)

    def on_play(self, seat: int, details: Json) -> str:
        if "lane" in details:
            return ""
        card = details["card"]
        played = self.does(seat, "play"), self.with_face(card), self.aimed(details), self.reminder(card)
        return format_html("{} {}{}.{}", *played)

    def on_use(self, seat: int, details: Json) -> str:
        card, text = self.html(details["card"]), text_html(details["text"])
        return format_html("{} {}{}: <q>{}</q>", self.does(seat, "use"), card, self.aimed(details), text)

    def on_trigger(self, seat: int, details: Json) -> str:
        text = "" if details["text"] == UPKEEP else details["text"]
        return text and format_html("{}: <q>{}</q>", self.html(details["card"]), text_html(text))

    def on_recycle(self, seat: int, details: Json) -> str:
        card, gained = self.html(details["card"]), resources_in_words(details["resources"])
        return format_html("{} {} for {}.", self.does(seat, "recycle"), card, gained)

    def on_deploy(self, seat: int, details: Json) -> str:
        card = details["card"]
        behind = format_html(" behind {}", self.html(details["host"])) if "host" in details else ""
        return format_html(
            "{} {}{}.{}", self.does(seat, "deploy"), self.html(card), behind, self.reminder(card)
        )

    def on_replace(self, seat: int, details: Json) -> str:
        card, by = self.html(details["card"]), self.html(details["by"])
        return format_html("{} is replaced by {}, and goes under the arsenal.", card, by)

    def on_fail(self, seat: int, details: Json) -> str:
        return format_html("{} fails.", self.with_face(details["card"]))

    def on_prevent(self, seat: int, details: Json) -> str:
        fate = "changed" if details.get("in_part") else "prevented"
        return format_html("The loss that {} would cause is {}.", self.html(details["card"]), fate)

    def on_instead(self, seat: int, details: Json) -> str:
        return self.on_trigger(seat, details)

    def on_name(self, seat: int, details: Json) -> str:
        return format_html("{} {}.", self.does(seat, "name"), details["named"])

    def on_durability(self, seat: int, details: Json) -> str:
        return format_html("{} is left with {}.", self.subject(details["thing"]), details["left"])

    def on_turn_change(self, seat: int, details: Json) -> str:
        verb, what = TURN_CHANGES[details["change"]]
        return format_html("{} {}.", self.does(seat, verb), what)

    def on_retarget(self, seat: int, details: Json) -> str:
        card, old, new = (self.html(details[part]) for part in ("card", "old", "new"))
        return format_html("{} now targets {} instead of {}.", card, new, old)

    def on_attack(self, seat: int, details: Json) -> str:
        ship, target = self.html(details["card"]), self.html(details["target"])
        if "loss" not in details:
            return format_html("{} attacks {}, to no effect.", ship, target)
        if "destroy" in details:
            return format_html("{} hits {} for {}, and destroys it.", ship, target, details["loss"]["amount"])
        loss = details["loss"]
        return format_html("{} hits {} for {} ({} left).", ship, target, loss["amount"], max(loss["left"], 0))

    def on_loss(self, seat: int, details: Json) -> str:
        how = details["how"]
        cause = "" if how in ("attack", "effect", "hand") else f" to {capfirst(how)}"
        end = ", and is destroyed" if "destroy" in details else f" ({max(details['left'], 0)} left)"
        return format_html("{} loses {}{}{}.", self.subject(details["thing"]), details["amount"], cause, end)

    def on_regain(self, seat: int, details: Json) -> str:
        return format_html(
            "{} regains {} (now {}).", self.subject(details["thing"]), details["amount"], details["left"]
        )

    def on_destroy(self, seat: int, details: Json) -> str:
        return format_html("{} is destroyed.", self.html(details["card"]))

    def on_move(self, seat: int, details: Json) -> str:
        card = self.html(details["card"]) if "card" in details else "A hidden card"
        return format_html("{} goes {}.", card, self.place(seat, details["to"]))

    def on_shift(self, seat: int, details: Json) -> str:
        return format_html("{} moves to another lane.", self.html(details["card"]))

    def on_peek(self, seat: int, details: Json) -> str:
        own = details["whose"] == seat and not self.reader.is_me(seat)
        return format_html(
            "{} at the top of {} arsenal. {} {}.",
            self.does(seat, "look"),
            "their own" if own else self.reader.whose(details["whose"]),
            self.html(details["card"]) if "card" in details else "The card",
            "goes to the bottom" if details["buried"] else "stays there",
        )

    def on_reveal(self, seat: int, details: Json) -> str:
        cards = format_html_join(", ", "{}", ((self.with_face(card),) for card in details.get("cards", ())))
        return format_html("{} {}.", self.does(seat, "see"), cards or "some hidden cards")

    def on_manual(self, seat: int, details: Json) -> str:
        return format_html(
            "{} {} by hand:", self.does(seat, "make"), BY_HAND.get(details["what"], "a card move")
        )

    def on_eliminated(self, seat: int, details: Json) -> str:
        if details["reason"] == "conceded":
            return format_html("{}.", self.does(seat, "concede"))
        return format_html("{}: {}.", self.does(seat, "lose"), DEFEATS[details["reason"]])

    def on_end(self, seat: None, details: Json) -> str:
        return format_html("{}.", self.reader.result())
