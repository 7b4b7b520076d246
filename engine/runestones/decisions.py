"""The questions that the game asks, and their answers."""

from collections.abc import Generator, Sequence
from enum import StrEnum, auto
from typing import NamedTuple, TypeVar

from engine.protocol import Decision
from engine.runestones.cards import Card, Deck
from engine.runestones.state import Player
from engine.runestones.stones import Parts

Result = TypeVar("Result")
Script = Generator[Decision, int, Result]
"""A piece of the rules. It yields decisions and is sent the index of each answer."""


class Ask(StrEnum):
    DRAW = auto()
    DISPEL = auto()
    ENCHANT = auto()
    RESPOND = auto()
    DISCARD = auto()
    RESOLVE = auto()
    """A choice that a card calls for. The card is the decision's subject."""


class Verb(StrEnum):
    PASS = auto()
    DRAW = auto()
    DISPEL = auto()
    CREATE = auto()
    PLAY = auto()
    DISCARD = auto()
    TAKE = auto()
    CHOOSE = auto()


class Option(NamedTuple):
    verb: Verb
    card: Card | None = None
    deck: Deck | None = None
    parts: Parts | None = None
    stone: int | None = None
    seat: int | None = None
    price: int = 0


PASS = Option(Verb.PASS)


def ask(player: Player, kind: Ask, options: Sequence[Option], subject: Card | None = None) -> Script[Option]:
    """Nobody is asked about a single option, or once they have conceded. No options is a pass."""
    if len(options) < 2 or player.conceded:
        return options[0] if options else PASS
    return options[(yield Decision(player.seat, kind, options, subject))]


def discards_from(player: Player) -> list[Option]:
    return [Option(Verb.DISCARD, card) for card in dict.fromkeys(player.hand)]
