"""The log, in words."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from cards.table.models import StoredGame
from cards.table.storage import history
from engine.protocol import Event
from engine.runestones.cards import Card
from engine.runestones.decisions import Ask, Option, Verb

SHOWN_STEPS = 70
_LINES = {
    "draw": "{who} drew {card}.",
    "reshuffle": "The {deck} discards were shuffled into a new deck.",
    "discard": "{who} discarded {card}.",
    "gain": "{who} gained {amount} power.",
    "charge": "{whose} {card} charged {amount}.",
    "dispel": "{who} dispelled {card} and reclaimed {amount} power.",
    "create": "{who} created {parts} for {amount}.",
    "play": "{who} played {card} for {amount}.",
    "fire": "{whose} {card} resolved.",
    "short": "{whose} {card} fell short: {amount} of {needed}.",
    "recall": "{who} took {card} from its discard pile.",
    "tap": "{who} took {amount} power off {card}.",
    "steal": "{who} took {amount} power from {rival}.",
    "drain": "{who} drained {amount} power from {rivals} {card}.",
    "cancel": "{who} cancelled {rivals} {card}.",
    "concede": "{who} conceded.",
    "win": "{who} won with {card}.",
    "unfinished": "The rounds ran out.",
}
_WITHOUT_A_CARD = {"draw": "{who} drew from the {deck} deck.", "win": "{who} won."}
_PASSES = {Ask.DISPEL: "finish dispelling", Ask.ENCHANT: "end the turn"}


@dataclass
class Turn:
    title: str
    lines: list[tuple[str, str]] = field(default_factory=list)
    """The kind of each event, and its sentence."""


def _possessive(name: str) -> str:
    return {"You": "Your", "you": "your"}.get(name, f"{name}’s")


def describe(event: Event, names: list[str]) -> str:
    who = "" if event.seat is None else names[event.seat]
    words = {**event.details, "who": who, "whose": _possessive(who)}
    if "card" not in words and event.kind in _WITHOUT_A_CARD:
        return _WITHOUT_A_CARD[event.kind].format(**words)
    if "rival" in words:
        rival = names[event.details["rival"]]
        rival = "you" if rival == "You" else rival
        words |= {"rival": rival, "rivals": _possessive(rival)}
    if "parts" in words:
        words["parts"] = " + ".join(event.details["parts"])
    return _LINES[event.kind].format(**words)


def recent_turns(stored: StoredGame, seat: int | None, names: list[str]) -> list[Turn]:
    """The latest first."""
    turns = [Turn("Earlier")]
    for step in history.eventful_steps(stored, stored.last_step, SHOWN_STEPS):
        for event in step.seen_by(seat):
            if event.kind == "turn":
                turns.append(Turn(f"{_possessive(names[event.seat or 0])} turn {event.details['round']}"))
            else:
                turns[-1].lines.append((event.kind, describe(event, names)))
    return [turn for turn in reversed(turns) if turn.lines]


def creation_words(parts: Sequence[Card]) -> str:
    return "create " + " + ".join(card.name for card in parts)


def action_words(kind: Ask, option: Option) -> str:
    """What follows "Undo"."""
    if option.parts:
        return creation_words(option.parts)
    if option.card:
        return f"{option.verb} {option.card.name}"
    if option.deck:
        return f"draw {option.deck}"
    if option.verb is Verb.PASS:
        return _PASSES.get(kind, "pass")
    return f"{option.verb} a {'runestone' if option.stone else 'player'}"
