"""The questions that a game asks, and their options. Where one can decline, that is the first option."""

from collections.abc import Generator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, TypeVar

from engine.abilities.ability import Ability, Effect
from engine.abilities.selectors import Chosen
from engine.abilities.triggers import Happening
from engine.game.model.things import Piece, Thing
from engine.protocol import Decision

T = TypeVar("T")
Flow = Generator[Decision, int, T]
"""A part of the game that may stop for decisions."""

ASK_AGAIN = -1
"""Sent in place of an answer when the game was changed from outside, by hand or by a concession."""


class IllegalMove(ValueError):
    """Its message is a sentence for the player."""


class Ask(StrEnum):
    """The kinds of decision. From TARGET on, the decision's subject is a `Question`."""

    MAIN = "main"
    """PASS (on to combat), STANDING_PASS, SECOND_DRAW, `DeployCard`, `UseText`, `RecycleCard`."""
    ATTACK = "attack"
    """STANDING_PASS (the rest attack from left to right), `AttackWith`, `UseText`, `RecycleCard`."""
    WINDOW = "window"
    """PASS, STANDING_PASS, `UseText`, `RecycleCard`."""
    REACT = "react"
    """PASS, STANDING_PASS, `UseText` with its cue."""
    ORDER = "order"
    """Which of one's waiting triggers is next: `UseText` with its cue."""
    TARGET = "target"
    """A `Thing` to choose, target or not. None, if offered, chooses no more. For a `Send` with no
    choice, the next card to place; the first is the nearest to the top."""
    SLOT = "slot"
    """A lane, for the card that the question is about."""
    PAYMENT = "payment"
    """The resource letters to spend."""
    RECYCLE = "recycle"
    """`RecycleCard`, to meet the question's price or, with no price, to have a card to draw."""
    MAY = "may"
    """False or True."""
    BURY = "bury"
    """Predict and Deny: whether the card that the question is about goes to the bottom (False, True)."""
    RESOURCE = "resource"
    """A resource letter to gain or, if the question's effect is `LoseResources`, to lose."""
    BRANCH = "branch"
    """One of the labels of a `OneOf`, or what a `Name` can name."""
    NUMBER = "number"
    """How many resources to pay, or how much durability goes to the thing that the question is about."""


@dataclass(slots=True)
class Cue:
    """The event that a text answers. A hidden card is left out."""

    happening: Happening
    subject: Thing | None
    cause: Piece | None
    actor: int | None
    amount: int = 0
    would: bool = False
    """It has not happened yet."""


@dataclass(slots=True)
class Question:
    """Who asks, and what for."""

    source: Piece | None
    ability: Ability | None = None
    effect: Effect | None = None
    choice: Chosen | None = None
    about: Thing | None = None
    """The card to place or bury, or the target being changed."""
    price: str = ""
    cue: Cue | None = None


@dataclass(frozen=True, slots=True)
class Pass:
    standing: bool
    """Ask me in no more windows this turn; given in answer to REACT, for no more reactions either."""


@dataclass(frozen=True, slots=True)
class SecondDraw:
    pass


PASS, STANDING_PASS, SECOND_DRAW = Pass(False), Pass(True), SecondDraw()


@dataclass(slots=True)
class DeployCard:
    card: Piece
    lane: int


@dataclass(slots=True)
class UseText:
    """Play an action or reaction card, or use an ability that `card` has or has granted."""

    card: Piece
    ability: Ability
    price: str
    cue: Cue | None = None


@dataclass(slots=True)
class RecycleCard:
    card: Piece


@dataclass(slots=True)
class AttackWith:
    card: Piece


def ask(seat: int, kind: Ask, options: Sequence[T], subject: Any) -> Flow[T]:
    """The option that a seat takes. A single option is not asked."""
    if len(options) == 1:
        return options[0]
    return options[(yield Decision(seat, kind, options, subject))]
