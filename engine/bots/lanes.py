"""What a card is worth in each lane, given what it would face there."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import compress, product

from engine.bots import weights as w
from engine.bots.outlook import LAST_LANE, Outlook, keenness, last_point, ramp
from engine.bots.profiles import Profile, profile_of
from engine.game.rules import LANES
from engine.game.things import Piece

_Prospect = tuple[float, float, float]
"""Worth kept and destroyed; the damage that gets through to the enemy; and the damage that comes back."""
_Front = tuple[int, Piece | None, Profile | None, int, float, float, float]
"""A lane and our ship there; the enemy ship and its durability; the worth of a point that passes it, and of
one that passes our ship; and the worth of the lane as it is."""
NEVER = -100 * w.WIN
"""The gain of a lane that is out of the question."""
_ALL_ROUNDS = sum(w.ROUNDS)
_EMPTY_LANES = {empty: [*compress(range(LANES), empty)] for empty in product((False, True), repeat=LANES)}


@lru_cache(maxsize=1 << 15)
def fight(ours: Profile, left: int, theirs: Profile | None, enemy_left: int, waits: bool) -> _Prospect:
    """The next rounds of one lane, if nothing else happened. We strike first, unless our ship `waits`."""
    most, enemy_most = left, enemy_left
    worth, through, back = ours.at(left), 0.0, 0.0
    balance = _balance(ours, left, theirs, enemy_left)
    for weight in w.ROUNDS:
        if left > 0 and not waits:
            left, enemy_left, passed = _attack(ours, left, theirs, enemy_left)
            through += weight * passed
        waits = False
        if theirs and enemy_left > 0:
            enemy_left, left = _upkeep(theirs, enemy_left, enemy_most, ours, left)
            enemy_left, left, passed = _attack(theirs, enemy_left, ours, left)
            back += weight * passed
        if left > 0:
            left, enemy_left = _upkeep(ours, left, most, theirs, enemy_left)
        before, balance = balance, _balance(ours, left, theirs, enemy_left)
        worth += weight * (balance - before)
    return worth, through, back


def _balance(ours: Profile, left: int, theirs: Profile | None, enemy_left: int) -> float:
    # Text that loses the game with its ship must steer the choice of lane without forbidding every lane.
    return max(ours.at(left), -w.TYPICAL_SHIP) - (theirs.at(enemy_left) if theirs else 0.0)


def _attack(ship: Profile, left: int, blocker: Profile | None, blocker_left: int) -> tuple[int, int, int]:
    if blocker is None or blocker_left <= 0:
        return left, blocker_left, ship.weapons
    loss = max(ship.weapons - blocker.plating, 0)
    return left - (max(blocker.retaliate - ship.plating, 0) if loss else 0), blocker_left - loss, ship.bombard


def _upkeep(ship: Profile, left: int, most: int, enemy: Profile | None, enemy_left: int) -> tuple[int, int]:
    weakening = max(ship.weaken - enemy.plating, 0) if enemy else 0
    return min(left + ship.regenerate, most), enemy_left - weakening


class Lanes:
    """One seat's four lanes, at one decision.

    A card replaces another only in a full row, and only the weakest, unless the search is `thorough`.
    """

    __slots__ = ("_fronts", "_outlook", "_ramp", "_slack", "_thorough")

    def __init__(self, outlook: Outlook, thorough: bool = False, slack: float = w.REPLACING_SLACK) -> None:
        self._outlook = outlook
        self._fronts: list[_Front] = []
        self._ramp = ramp(len(outlook.me.income))
        self._thorough = thorough
        self._slack = slack

    def _slots(self, row: Sequence[Piece | None]) -> Sequence[int]:
        if self._thorough:
            return range(LANES)
        a, b, c, d = row
        return _EMPTY_LANES[a is None, b is None, c is None, d is None] or [row.index(min(row, key=_held))]

    def _survey(self) -> list[_Front]:
        outlook = self._outlook
        me, sides = outlook.me, outlook.view.sides
        for lane in self._slots(me.ships):
            side, opposite = sides[me.facing[lane]], LAST_LANE - lane
            if side.structures[opposite] is None:
                forward = keenness(side) * last_point(side.base.durability + 1)
            else:
                forward = w.STRUCTURE_POINT
            if (enemy := side.ships[opposite]) is None:
                theirs, enemy_left, backward, now = None, 0, 0.0, 0.0
            else:
                theirs, enemy_left = profile_of(enemy.blueprint), enemy.durability
                backward = outlook.own_point() if me.structures[lane] is None else w.STRUCTURE_POINT
                now = -theirs.weapons * _ALL_ROUNDS * backward
            if (ship := me.ships[lane]) is not None:
                ours = profile_of(ship.blueprint)
                worth, through, back = fight(ours, ship.durability, theirs, enemy_left, False)
                now = worth + through * forward - back * backward - ours.replaced + ours.income * self._ramp
            self._fronts.append((lane, ship, theirs, enemy_left, forward, backward, now))
        return self._fronts

    def deploying(self, profile: Profile, besides: float) -> list[float]:
        """The gain, lane by lane, of deploying a card there. `besides` is added to each."""
        besides += profile.income * self._ramp
        gains = [NEVER, NEVER, NEVER, NEVER]
        if profile.is_ship:
            waits = profile.slow or not self._outlook.view.has_combat
            for lane, ship, theirs, enemy_left, forward, backward, now in self._fronts or self._survey():
                if ship is None or self._may_replace(ship, profile):
                    worth, through, back = fight(profile, profile.durability, theirs, enemy_left, waits)
                    gains[lane] = besides + worth + through * forward - back * backward - now
            return gains
        structures = self._outlook.me.structures
        for lane in self._slots(structures):
            if (occupant := structures[lane]) is None:
                gains[lane] = besides + self._structure(profile, profile.durability, lane)
            elif self._may_replace(occupant, profile):
                old = profile_of(occupant.blueprint)
                lost = self._structure(old, occupant.durability, lane) + old.income * self._ramp - old.replaced
                gains[lane] = besides + self._structure(profile, profile.durability, lane) - lost
        return gains

    def _may_replace(self, occupant: Piece, newcomer: Profile) -> bool:
        return _held(occupant) <= newcomer.total - newcomer.keep + self._slack

    def placing(self, piece: Piece) -> list[float]:
        """The worth, lane by lane, of having a deployed card there rather than nothing."""
        assert self._thorough
        profile = profile_of(piece.blueprint)
        if not profile.is_ship:
            return [self._structure(profile, piece.durability, lane) for lane in range(LANES)]
        worths = []
        for _, _, theirs, enemy_left, forward, backward, _ in self._fronts or self._survey():
            worth, through, back = fight(profile, piece.durability, theirs, enemy_left, False)
            unblocked = theirs.weapons * _ALL_ROUNDS if theirs else 0.0
            worths.append(worth + through * forward + (unblocked - back) * backward)
        return worths

    def _structure(self, profile: Profile, durability: int, lane: int) -> float:
        """A structure is safest behind a ship, but in an open lane it spares the base."""
        worth = profile.presence + profile.per_point * durability
        outlook = self._outlook
        enemy = outlook.view.sides[outlook.facing[lane]].ships[LAST_LANE - lane]
        ship = outlook.me.ships[lane]
        if enemy is None:
            return worth * (0.8 if profile.aims else 1.0) + (w.SHELTER if ship else 0.0)
        weapons = enemy.card.weapons
        if ship:
            return worth + w.SHELTER * ship.durability / (ship.durability + 2 * weapons)
        lost = worth - profile.at(durability - max(weapons - profile.plating, 0))
        return worth + weapons * outlook.own_point() - w.EXPOSURE * lost + profile.retaliate


def _held(piece: Piece | None) -> float:
    """What is lost by replacing it, before its lane is taken into account."""
    assert piece is not None
    profile = profile_of(piece.blueprint)
    return profile.presence + profile.per_point * piece.durability - profile.replaced
