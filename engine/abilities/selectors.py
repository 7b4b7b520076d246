"""Selectors name things, and tests narrow them.

A thing is a card, a base, a player, or an action or reaction in use. Every selector gives a list of things.
Where a player is needed a thing stands for its owner; where a base is needed a player stands for theirs.

Back-references are explicit. The compiler wraps the antecedent in `Named` and writes `That` for the pronoun:

    Choose a ship / Its owner draws a card
    Choose(Named("ship", Chosen(Every(SHIPS)))), Draw(OwnerOf(That("ship")))

The game binds a few names itself: see `SUBJECT` and its neighbours below.
"""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from engine.cards import Faction


class Kind(StrEnum):
    SHIP = "ship"
    STRUCTURE = "structure"
    ACTION = "action"
    REACTION = "reaction"
    ADD_ON = "add-on"
    BASE = "base"
    PLAYER = "player"


Kinds = frozenset[Kind]
SHIPS = frozenset({Kind.SHIP})
STRUCTURES = frozenset({Kind.STRUCTURE})
BASES = frozenset({Kind.BASE})
ACTIONS = frozenset({Kind.ACTION})
REACTIONS = frozenset({Kind.REACTION})
ADD_ONS = frozenset({Kind.ADD_ON})
CARDS = SHIPS | STRUCTURES | ACTIONS | REACTIONS | ADD_ONS


class Zone(StrEnum):
    IN_PLAY = "in play"
    """Deployed cards, bases, and actions or reactions in use."""
    HAND = "hand"
    SCRAP = "scrap pile"
    TOP = "top of the arsenal"
    BOTTOM = "bottom of the arsenal"
    REMOVED = "removed"


class KeywordName(StrEnum):
    SLOW = "slow"
    BOMBARD = "bombard"
    SPREAD_SHOT = "spread shot"
    WEAKEN = "weaken"
    RETALIATE = "retaliate"
    PLATING = "plating"
    REGENERATE = "regenerate"
    REPAIR = "repair"
    CHEAP_REPAIRS = "cheap repairs"


class Selector:
    __slots__ = ()


class Test:
    """True or false of one thing."""

    __slots__ = ()


class Quantity:
    """A number that is worked out when it is needed."""

    __slots__ = ()


class Condition:
    __slots__ = ()


Amount = int | Quantity


# Selectors


@dataclass(frozen=True, slots=True)
class This(Selector):
    """The card whose text this is."""


class Players(Selector, StrEnum):
    """Players who are still in the game, in turn order starting with you."""

    YOU = "you"
    OPPONENTS = "opponents"
    """All of them, so "an opponent" is `Chosen(OPPONENTS)`."""
    EVERYONE = "everyone"
    FACING_YOU = "facing you"
    ACTIVE = "active"
    """Whoever's turn it is."""


THIS = This()
YOU, OPPONENTS, EVERYONE = Players.YOU, Players.OPPONENTS, Players.EVERYONE
ANY_NUMBER = 99
"""As the count of a choice."""


@dataclass(frozen=True, slots=True)
class Every(Selector):
    """All things of these kinds that `owner` has in a zone: "all enemy ships" is `Every(SHIPS, OPPONENTS)`.

    "Your base" is `Every(BASES, YOU)` and "its owner's base" is `Every(BASES, That(…))`.
    `Zone.TOP` and `Zone.BOTTOM` hold one card each. A card that is being played is no longer in hand.
    """

    kinds: Kinds
    owner: Selector = EVERYONE
    zone: Zone = Zone.IN_PLAY


@dataclass(frozen=True, slots=True)
class TopCards(Selector):
    """The top `count` cards of `owner`'s arsenal."""

    owner: Selector = YOU
    count: Amount = 1


@dataclass(frozen=True, slots=True)
class TopUntil(Selector):
    """The cards of your arsenal from the top down to the first that passes a test, or else all of them."""

    test: Test


@dataclass(frozen=True, slots=True)
class Where(Selector):
    """Those of `things` that pass every test. "Another" is the test `Not(Among(THIS))`."""

    things: Selector
    tests: tuple[Test, ...]


@dataclass(frozen=True, slots=True)
class Joined(Selector):
    """ "X and Y". A choice of "X or Y" is `Chosen(Joined(…))`."""

    parts: tuple[Selector, ...]


@dataclass(frozen=True, slots=True)
class Chosen(Selector):
    """`count` different things that `chooser` picks; all of them if there are too few.

    The game decides whether this is a target. It is when you choose among things in play, in an action or
    reaction, outside `May`, `If`, `OneOf`, `ForEach`, `Grant`, `Later` and an optional `Pay`.
    In a trigger or a static rule write no `Chosen`: "one of your ships" is `Every(SHIPS, YOU)` there.
    """

    among: Selector
    count: int = 1
    up_to: bool = False
    chooser: Selector = YOU


@dataclass(frozen=True, slots=True)
class Facing(Selector):
    """The enemy thing of these kinds in the lane of `of`, whatever stands between ("facing", "in front of").

    Of several kinds it is the nearest that is there, unless `all`.
    """

    kinds: Kinds
    of: Selector = THIS
    all: bool = False


@dataclass(frozen=True, slots=True)
class Behind(Selector):
    """The nearest thing of these kinds behind `of`, on its own side: a structure, then the base."""

    kinds: Kinds
    of: Selector = THIS


@dataclass(frozen=True, slots=True)
class Ahead(Selector):
    """The ship in the lane of the structure `of`, on its own side."""

    of: Selector = THIS


@dataclass(frozen=True, slots=True)
class Adjacent(Selector):
    """The cards of these kinds in the lanes next to `of`, on its own side."""

    kinds: Kinds
    of: Selector = THIS


@dataclass(frozen=True, slots=True)
class Attached(Selector):
    """The card that this add-on is behind, or last was."""

    kinds: Kinds = SHIPS | STRUCTURES


@dataclass(frozen=True, slots=True)
class Occupant(Selector):
    """The card that this one would replace, in the slot that it is being deployed to."""


@dataclass(frozen=True, slots=True)
class InLane(Selector):
    """What stands in the lane that `Name` picked: on your side, or on the side that it faces."""

    kinds: Kinds
    enemy: bool


@dataclass(frozen=True, slots=True)
class Most(Selector):
    """Those of `things` with the highest, or the lowest, of a stat: all that are tied."""

    things: Selector
    stat: Stat
    highest: bool = True


@dataclass(frozen=True, slots=True)
class OwnerOf(Selector):
    things: Selector


@dataclass(frozen=True, slots=True)
class TargetsOf(Selector):
    """The targets of an action or reaction in use."""

    use: Selector


@dataclass(frozen=True, slots=True)
class Named(Selector):
    """`things`, remembered under `name` for the rest of the text."""

    name: str
    things: Selector


@dataclass(frozen=True, slots=True)
class That(Selector):
    """What was remembered under `name`, or nothing.

    A card that has left play still answers for its stats, owner and lane as they last were. It can be sent
    elsewhere from the scrap pile or arsenal, but no longer harmed, repaired or destroyed.
    """

    name: str


SUBJECT = That("subject")
"""What the trigger's event happened to. `Happening` lists the three roles for each event."""
CAUSE = That("cause")
"""The card that brought the event about."""
ACTOR = That("actor")
"""The player who did it. In an action card it starts as the active player ("that opponent")."""
COPIED = That("copied")
"""The cards whose keywords a lasting rule copies."""
DESTROYED = That("destroyed")
"""Everything that this text has destroyed so far, outright or by durability loss."""
DAMAGED = That("damaged")
"""Everything that this text has made lose durability so far."""
DRAWN = That("drawn")
"""The cards that this text has drawn so far."""


# Tests


class Stat(StrEnum):
    COST = "cost"
    """The number of resources in the printed cost."""
    INCOME = "income"
    WEAPONS = "weapons"
    DURABILITY = "durability"
    """What remains; for a card that has left play, what remained just before."""
    MAX_DURABILITY = "maximum durability"
    MISSING_DURABILITY = "missing durability"
    PRINTED_WEAPONS = "printed weapons"
    SHIPS = "ships"
    """This and those below are a player's."""
    STRUCTURES = "structures"
    HAND = "cards in hand"
    SCRAP = "cards in scrap pile"
    ARSENAL = "cards in arsenal"
    RESOURCES = "resources"


PLAYER_STATS = frozenset({Stat.SHIPS, Stat.STRUCTURES, Stat.HAND, Stat.SCRAP, Stat.ARSENAL, Stat.RESOURCES})


class Comparison(StrEnum):
    LESS = "<"
    AT_MOST = "<="
    EQUAL = "=="
    AT_LEAST = ">="
    MORE = ">"


@dataclass(frozen=True, slots=True)
class OfKind(Test):
    kinds: Kinds


@dataclass(frozen=True, slots=True)
class OfFaction(Test):
    faction: Faction


@dataclass(frozen=True, slots=True)
class OwnedBy(Test):
    players: Selector


@dataclass(frozen=True, slots=True)
class Among(Test):
    things: Selector


@dataclass(frozen=True, slots=True)
class StatIs(Test):
    """ "It can go into your scrap pile" is `StatIs(Stat.INCOME, Comparison.AT_LEAST, 1)`."""

    stat: Stat
    comparison: Comparison
    amount: Amount


@dataclass(frozen=True, slots=True)
class WithKeyword(Test):
    """With None, any keyword."""

    name: KeywordName | None
    printed: bool = False


@dataclass(frozen=True, slots=True)
class WithStatus(Test):
    status: str


@dataclass(frozen=True, slots=True)
class FacingPlayer(Test):
    """A card whose lane faces `player`, or the base or player that one of `player`'s lanes faces."""

    player: Selector = YOU


@dataclass(frozen=True, slots=True)
class Targeting(Test):
    """An action or reaction with a target among `things`, or with any target."""

    things: Selector | None = None


@dataclass(frozen=True, slots=True)
class Not(Test):
    test: Test


@dataclass(frozen=True, slots=True)
class AnyOf(Test):
    tests: tuple[Test, ...]


THIS_IN_SCRAP = Where(Every(CARDS, YOU, Zone.SCRAP), (Among(THIS),))
"""Text that speaks of this works from the scrap pile."""
