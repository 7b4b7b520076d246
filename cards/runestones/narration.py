"""The log, in words."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from django.utils.text import capfirst
from django.utils.translation import gettext, gettext_lazy, pgettext_lazy

from cards.runestones.terms import DECKS, card_name
from cards.table.models import Json, StoredGame
from cards.table.storage import history
from engine.language import fill
from engine.protocol import Event
from engine.runestones.cards import Card
from engine.runestones.decisions import Ask, Option, Verb

SHOWN_STEPS = 70
_HAPPENINGS = {
    "reshuffle": gettext_lazy("The {deck} discards were shuffled into a new deck."),
    "charge": gettext_lazy("{stone} charged {amount}."),
    "fire": gettext_lazy("{stone} resolved."),
    "short": gettext_lazy("{stone} fell short: {amount} of {needed}."),
    "unfinished": gettext_lazy("The rounds ran out."),
}
_DEEDS = {
    "draw": (gettext_lazy("You drew {card}."), gettext_lazy("{player} drew {card}.")),
    "discard": (gettext_lazy("You discarded {card}."), gettext_lazy("{player} discarded {card}.")),
    "gain": (gettext_lazy("You gained {amount} power."), gettext_lazy("{player} gained {amount} power.")),
    "dispel": (
        gettext_lazy("You dispelled {card} and reclaimed {amount} power."),
        gettext_lazy("{player} dispelled {card} and reclaimed {amount} power."),
    ),
    "create": (
        gettext_lazy("You created {parts} for {amount}."),
        gettext_lazy("{player} created {parts} for {amount}."),
    ),
    "play": (
        gettext_lazy("You played {card} for {amount}."),
        gettext_lazy("{player} played {card} for {amount}."),
    ),
    "recall": (
        gettext_lazy("You took {card} from its discard pile."),
        gettext_lazy("{player} took {card} from its discard pile."),
    ),
    "tap": (
        gettext_lazy("You took {amount} power off {card}."),
        gettext_lazy("{player} took {amount} power off {card}."),
    ),
    "steal": (
        gettext_lazy("You took {amount} power from {rival}."),
        gettext_lazy("{player} took {amount} power from {rival}."),
    ),
    "drain": (
        gettext_lazy("You drained {amount} power from {stone}."),
        gettext_lazy("{player} drained {amount} power from {stone}."),
    ),
    "cancel": (gettext_lazy("You cancelled {stone}."), gettext_lazy("{player} cancelled {stone}.")),
    "concede": (gettext_lazy("You conceded."), gettext_lazy("{player} conceded.")),
    "win": (gettext_lazy("You won with {card}."), gettext_lazy("{player} won with {card}.")),
}
_DEEDS_WITHOUT_A_CARD = {
    "draw": (
        gettext_lazy("You drew from the {deck} deck."),
        gettext_lazy("{player} drew from the {deck} deck."),
    ),
    "win": (gettext_lazy("You won."), gettext_lazy("{player} won.")),
}
_ACTIONS = {
    "create": gettext_lazy("create {parts}"),
    "play": gettext_lazy("play {card}"),
    "discard": gettext_lazy("discard {card}"),
    "take": gettext_lazy("take {card}"),
    "draw": gettext_lazy("draw {deck}"),
    "finish": gettext_lazy("finish dispelling"),
    "end": gettext_lazy("end the turn"),
    "pass": pgettext_lazy("what Undo takes back", "pass"),
    "dispel": gettext_lazy("dispel a runestone"),
    "stone": gettext_lazy("choose a runestone"),
    "player": gettext_lazy("choose a player"),
}


class Company(NamedTuple):
    """The players, as the one at `seat` calls them."""

    names: list[str]
    seat: int | None

    def name(self, seat: int) -> str:
        return gettext("You") if seat == self.seat else self.names[seat]

    def about(self, seat: int, mine: Any, theirs: Any, **parts: object) -> str:
        return fill(str(mine if seat == self.seat else theirs), player=self.names[seat], **parts)

    def owned(self, seat: int, card: str) -> str:
        return self.about(seat, gettext("your {card}"), gettext("{player}’s {card}"), card=card)


@dataclass
class Turn:
    title: str
    lines: list[tuple[str, str]] = field(default_factory=list)
    """The kind of each event, and its sentence."""


def describe(event: Event, company: Company) -> str:
    seat, words = event.seat or 0, dict(event.details)
    if "card" in words:
        words["card"] = card_name(words["card"])
        words["stone"] = company.owned(words.get("rival", seat), words["card"])
    if "deck" in words:
        words["deck"] = DECKS[words["deck"]]
    if "parts" in words:
        words["parts"] = " + ".join(map(card_name, words["parts"]))
    if event.kind == "steal" and words["rival"] == company.seat:
        return gettext("{player} took {amount} power from you.").format(player=company.names[seat], **words)
    if "rival" in words:
        words["rival"] = company.names[words["rival"]]
    if event.kind in _HAPPENINGS:
        return str(capfirst(_HAPPENINGS[event.kind].format(**words)))
    deeds = _DEEDS if "card" in words else _DEEDS | _DEEDS_WITHOUT_A_CARD
    return company.about(seat, *deeds[event.kind], **words)


def recent_turns(stored: StoredGame, company: Company) -> list[Turn]:
    """The latest first."""
    turns = [Turn(gettext("Earlier"))]
    for step in history.eventful_steps(stored, stored.last_step, SHOWN_STEPS):
        for event in step.seen_by(company.seat):
            if event.kind == "turn":
                titles = gettext("Your turn {number}"), gettext("{player}’s turn {number}")
                turns.append(Turn(company.about(event.seat or 0, *titles, number=event.details["round"])))
            else:
                turns[-1].lines.append((event.kind, describe(event, company)))
    return [turn for turn in reversed(turns) if turn.lines]


def creation(parts: Sequence[Card]) -> Json:
    return {"verb": "create", "cards": [card.name for card in parts]}


def action_of(kind: Ask, option: Option) -> Json:
    """What is stored of a move, so that Undo can name it in either language."""
    if option.parts:
        return creation(option.parts)
    if option.card:
        verbs = {Verb.PLAY: "play", Verb.DISCARD: "discard"}
        return {"verb": verbs.get(option.verb, "take"), "cards": [option.card.name]}
    if option.deck:
        return {"verb": "draw", "deck": option.deck.value}
    if option.verb is Verb.PASS:
        return {"verb": {Ask.DISPEL: "finish", Ask.ENCHANT: "end"}.get(kind, "pass")}
    if option.verb is Verb.DISPEL:
        return {"verb": "dispel"}
    return {"verb": "stone" if option.stone else "player"}


def action_words(action: Json) -> str:
    """What follows "Undo"."""
    cards = " + ".join(map(card_name, action.get("cards", ())))
    words = _ACTIONS.get(action.get("verb", ""), gettext("your last move"))
    return words.format(card=cards, parts=cards, deck=DECKS.get(action.get("deck", "")))
