"""What a noun phrase means, with all that is needed to check its use and to refer back to it."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import Any

from engine.abilities.measures import Involved
from engine.abilities.selectors import (
    BASES,
    EVERYONE,
    OPPONENTS,
    SHIPS,
    STRUCTURES,
    THIS,
    YOU,
    Adjacent,
    Attached,
    Chosen,
    Every,
    Joined,
    Kind,
    Kinds,
    Most,
    OwnerOf,
    Selector,
    Stat,
    Test,
    That,
    Where,
    Zone,
)
from engine.abilities.triggers import Happening
from engine.text.parser import Refusal
from engine.text.tree import find, holds

PLAYERS = frozenset({Kind.PLAYER})
DEPLOYED = SHIPS | STRUCTURES
DURABLE = DEPLOYED | BASES
USES = frozenset({Kind.ACTION, Kind.REACTION})

_DEPARTURES = (Happening.DESTROY, Happening.REPLACE, Happening.RECYCLE)


class Side(Enum):
    MINE = auto()
    ENEMY = auto()
    ANY = auto()


@dataclass(frozen=True)
class Things:
    kinds: Kinds
    source: Selector | None = None
    """Where they come from, if not simply from `owner` and `zone`."""
    owner: "Things | None" = None
    zone: Zone | None = None
    """None until the text, or the verb, says where."""
    tests: tuple[Test, ...] = ()
    parts: tuple["Things", ...] = ()
    """Of "X and Y" or, with a count, of "X or Y"."""
    side: Side = Side.ANY

    count: int | None = None
    """How many are to be chosen; None for all of them."""
    up_to: bool = False
    chooser: Selector | None = None
    plural: bool = False
    """The noun is plural, so that it is "them" and not "it"."""
    many: bool = False
    """There may be several, even if the noun is singular: "each ship"."""
    other: bool = False
    """Said with "other", which is yet to be resolved."""
    besides: tuple[Selector, ...] = ()
    """What that "other" left out, which the next "other" leaves out too."""
    bare: bool = False
    """A plural with no word for how many, or whose."""
    one_by_one: bool = False
    """Said with "each"."""

    extreme: tuple[Stat, bool] | None = None
    """Only those with the highest (True) or the lowest of this stat."""

    roles: frozenset[str] = frozenset()
    """What happened to them, as in "the destroyed ship"."""
    gone: bool = False
    """They have left play."""
    salient: bool = True
    """A pronoun can mean them."""
    rival: "Things | None" = None
    """What else a pronoun could mean here: the verb decides."""
    side_assumed: bool = False
    targets: "Things | None" = None
    """What an action is said to target."""

    def but(self, **changes: Any) -> "Things":
        twin = object.__new__(Things)  # Ten times as fast as `replace`, and it is called at every word.
        twin.__dict__.update(self.__dict__, **changes)
        return twin

    def where(self, *tests: Test) -> "Things":
        return self.but(tests=self.tests + tests)

    @property
    def is_player(self) -> bool:
        return self.kinds == PLAYERS

    @property
    def in_play(self) -> bool:
        return self.zone in (None, Zone.IN_PLAY)

    @property
    def is_one_of_two(self) -> bool:
        """Of the two cards that an event is between."""
        return self.rival is not None and self.kinds | self.rival.kinds <= DEPLOYED

    @property
    def is_reference(self) -> bool:
        """They are settled already, so they need neither a choice nor a name."""
        source = self.source.things if isinstance(self.source, OwnerOf) and not self.many else self.source
        return (isinstance(source, That | Attached) or source in (THIS, YOU)) and not (
            self.count or self.tests or self.other or self.extreme
        )

    @property
    def selector(self) -> Selector:
        """All that fit the description."""
        self.refuse_count()
        if self.parts:
            things: Selector = Joined(tuple(part.selector for part in self.parts))
        elif self.source is not None:
            things = self.source
        else:
            if self.in_play and any(test.happening in _DEPARTURES for test in find(self.tests, Involved)):
                raise Refusal("Such a card is no longer in play.")
            owner = self.owner.selector if self.owner else EVERYONE
            things = Every(self.kinds, owner, self.zone or Zone.IN_PLAY)
        things = Where(things, self.tests) if self.tests else things
        return Most(things, *self.extreme) if self.extreme else things

    def refuse_count(self) -> None:
        """Where nothing is chosen, "a ship" can stand for any ship, but "two ships" would lose its number."""
        if any(each and (each.count or 1) > 1 for each in (self, self.owner)):
            raise Refusal("It is not clear how many are meant.")

    def any_one(self) -> "Things":
        """With "a" taken for "any", and not for a choice."""
        self.refuse_count()
        return self.but(count=None)

    def owners(self) -> "Things":
        return Things(PLAYERS, OwnerOf(self.selector), side=self.side, many=self.many)

    def bases(self) -> "Things":
        return Things(BASES, owner=self, side=self.side, many=self.many)

    def player(self) -> Selector:
        """As the subject of something that only a player does."""
        for candidate in (self, self.rival):
            if candidate and candidate.is_player:
                return candidate.selector
        raise Refusal("Only a player can do this.")

    def deployed(self, kinds: Kinds = DEPLOYED, prefer: Side = Side.ANY) -> "Things":
        """As something in play of these kinds; of a pronoun's two meanings, the one on the preferred side."""
        fitting = [
            candidate
            for candidate in (self, self.rival)
            if candidate and candidate.kinds <= kinds and candidate.in_play and not candidate.gone
        ]
        if not fitting:
            raise _not_in_play(kinds)
        if prefer is not Side.ANY:
            fitting.sort(key=lambda candidate: (candidate.side is Side.MINE) != (prefer is Side.MINE))
        if prefer is Side.ENEMY and fitting[0].side_assumed:
            raise Refusal("It is not clear whose ship this is: say “your” or “enemy”.")
        return fitting[0]

    def in_role(self, *roles: str) -> "Things | None":
        """Of a pronoun's two meanings, the one that such a thing happened to."""
        return next((each for each in (self, self.rival) if each and each.roles.intersection(roles)), None)

    def acted_upon(self) -> "Things":
        """For a verb that is no help: after "when this ship attacks a ship", "it" is the other ship."""
        acts = self.side is Side.MINE and self.roles & {"attacking", "destroying"}
        if acts and self.rival and not self.rival.is_player:
            return self.rival.but(rival=self.but(rival=None))
        return self

    def one_victim(self) -> Selector:
        """As what an attack or a loss is turned to. Of two neighbours, you choose."""
        victim = self.deployed(DURABLE)
        if victim.many:
            raise Refusal("It is not clear which one is meant.")
        if holds(victim.selector, Adjacent) and not holds(victim.selector, Chosen):
            return Chosen(victim.selector)
        return victim.selector

    def durable(self, prefer: Side) -> "Things":
        """As something that has durability. A player stands for their base."""
        return self.bases() if self.is_player else self.deployed(DURABLE, prefer)


def _not_in_play(kinds: Kinds) -> Refusal:
    if kinds == SHIPS:
        return Refusal("This needs a ship that is in play.")
    if kinds == DEPLOYED:
        return Refusal("This needs a ship or structure that is in play.")
    if kinds == DURABLE:
        return Refusal("This needs a ship or structure or base that is in play.")
    return Refusal("This needs another type of card, and one that is in play.")


ME = Things(PLAYERS, YOU, side=Side.MINE)
ENEMIES = Things(PLAYERS, OPPONENTS, side=Side.ENEMY, many=True)


def joined(parts: tuple[Things, ...]) -> Things:
    sides = {part.side for part in parts}
    zones = {part.zone for part in parts}
    if len({part.in_play for part in parts}) > 1 or len({part.is_player for part in parts}) > 1:
        raise Refusal("These things cannot be treated alike.")
    return Things(
        frozenset().union(*(part.kinds for part in parts)),
        parts=parts,
        zone=zones.pop() if len(zones) == 1 else parts[0].zone,
        side=sides.pop() if len(sides) == 1 else Side.ANY,
        gone=any(part.gone for part in parts),
    )
