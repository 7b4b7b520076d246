"""What text can name: cards, bases, players, and whatever is on the chain.

Views hand these out to be read. Only the rules change them.
"""

from __future__ import annotations

from typing import TypeVar

from engine.abilities.selectors import Kind, Zone
from engine.game.model.blueprint import Blueprint, Pile
from engine.game.model.script import Script
from engine.game.model.traits import NO_TRAITS

T = TypeVar("T")

# Plain names, because looking a member up in its enumeration is slow on Python 3.11.
SHIP, STRUCTURE = Kind.SHIP, Kind.STRUCTURE
ARSENAL, HAND, ASIDE, GRID, SCRAP, REMOVED, ATTACHED = Pile
HIDDEN = (ARSENAL, HAND)
SCRAP_PILE = Zone.SCRAP
PILES = {Zone.HAND: HAND, Zone.SCRAP: SCRAP, Zone.TOP: ARSENAL, Zone.BOTTOM: ARSENAL, Zone.REMOVED: REMOVED}


class Thing:
    __slots__ = ("id", "kind", "owner")

    id: int
    """A card gets a new one whenever it enters or leaves a hidden pile, so no id traces a hidden card."""
    kind: Kind
    owner: int


class Seat(Thing):
    """A player, as a target."""

    __slots__ = ()

    def __init__(self, id: int, seat: int) -> None:
        self.id, self.kind, self.owner = id, Kind.PLAYER, seat


class Base(Thing):
    """In Rivals a team shares one, whose `owner` is the first of its `seats`."""

    __slots__ = ("durability", "maximum", "seats")
    traits = NO_TRAITS

    def __init__(self, id: int, seats: tuple[int, ...], durability: int) -> None:
        self.id, self.kind, self.owner = id, Kind.BASE, seats[0]
        self.seats = seats
        self.durability = self.maximum = durability


class Piece(Thing):
    """One copy of a card. Out of play, it keeps its last lane and durability for text that refers back."""

    __slots__ = (
        "blueprint",
        "card",
        "deployed_on",
        "durability",
        "host",
        "lane",
        "origin",
        "pile",
        "position",
        "traits",
    )

    def __init__(self, blueprint: Blueprint, owner: int, position: int) -> None:
        self.id = 0
        self.kind = blueprint.kind
        self.owner = owner
        self.blueprint = blueprint
        self.card = blueprint.card
        self.traits = blueprint.traits
        self.position = position
        """In its owner's list."""
        self.pile = self.origin = ARSENAL
        """`origin` is the pile that it was last deployed from."""
        self.lane = -1
        self.durability = self.card.durability
        self.deployed_on = 0
        self.host: Piece | None = None
        """Of an add-on."""

    def __repr__(self) -> str:
        return f"<{self.card.name} #{self.id}>"


class Link(Thing):
    """Something unresolved: an action, a reaction or, with no script, a deployment or an attack."""

    __slots__ = ("failed", "names", "paid", "picks", "prevented", "price", "script", "source", "started")

    def __init__(self, kind: Kind, source: Piece, script: Script | None = None, price: str = "") -> None:
        self.id, self.kind, self.owner = source.id, kind, source.owner
        self.source = source
        self.script = script
        self.price = price
        self.picks: dict[int, list[Thing]] = {}
        """The targets, by the identity of the node that asked for them."""
        self.names: dict[str, list[Thing]] = {}
        """What its text knew when the targets were announced."""
        self.paid = ""
        """The resources that were spent on it."""
        self.prevented = 0
        self.started = self.failed = False

    @property
    def targets(self) -> list[Thing]:
        """Without any that has since gone into a hand or an arsenal."""
        things = [thing for group in self.picks.values() for thing in group]
        return [thing for thing in things if not (isinstance(thing, Piece) and thing.pile in HIDDEN)]


def as_seen_by(seat: int, thing: T) -> T | Piece:
    """Text can still name a card that is now hidden. Others get a likeness, which cannot trace it."""
    if isinstance(thing, Piece) and thing.owner != seat and thing.pile in HIDDEN:
        likeness = Piece(thing.blueprint, thing.owner, thing.position)
        likeness.lane, likeness.durability = thing.lane, thing.durability
        return likeness
    return thing


def card_of(thing: Thing) -> Piece | None:
    if isinstance(thing, Link):
        return thing.source
    return thing if isinstance(thing, Piece) else None


def on_grid(things: list[Thing]) -> list[Piece]:
    return [thing for thing in things if isinstance(thing, Piece) and thing.pile is GRID]


def with_durability(things: list[Thing]) -> list[Piece | Base]:
    return [t for t in things if isinstance(t, Base) or (isinstance(t, Piece) and t.pile is GRID)]


def in_view(thing: Thing) -> bool:
    return not isinstance(thing, Piece) or thing.pile in (GRID, ASIDE, ATTACHED)
