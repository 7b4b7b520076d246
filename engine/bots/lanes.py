"""What a card is worth in each lane, given what it would face there."""

from functools import lru_cache

from engine.bots import weights as w
from engine.bots.outlook import LAST_LANE, Outlook, ramp
from engine.bots.profiles import Profile, profile_of
from engine.game.things import Piece

_Prospect = tuple[float, float, float]
"""Worth kept and destroyed; the damage that gets through to the enemy; and the damage that comes back."""
_Front = tuple[Profile | None, int, float, float, float, int]
"""The enemy ship and its durability; the worth of a point that passes it, and of one that passes our ship;
and the worth of the lane, and the income of our ship, as they are."""


@lru_cache(maxsize=1 << 15)
def fight(ours: Profile | None, left: int, theirs: Profile | None, enemy_left: int, waits: bool) -> _Prospect:
    """The next rounds of one lane, if nothing else happened. We strike first, unless our ship `waits`."""
    most, enemy_most = left, enemy_left
    balance = _balance(ours, left, theirs, enemy_left)
    worth, through, back = ours.at(left) if ours else 0.0, 0.0, 0.0
    for weight in w.ROUNDS:
        if ours and left > 0 and not waits:
            left, enemy_left, passed = _attack(ours, left, theirs, enemy_left)
            through += weight * passed
        waits = False
        if theirs and enemy_left > 0:
            enemy_left, left = _upkeep(theirs, enemy_left, enemy_most, ours, left)
            enemy_left, left, passed = _attack(theirs, enemy_left, ours, left)
            back += weight * passed
        if ours and left > 0:
            left, enemy_left = _upkeep(ours, left, most, theirs, enemy_left)
        before, balance = balance, _balance(ours, left, theirs, enemy_left)
        worth += weight * (balance - before)
    return worth, through, back


def _balance(ours: Profile | None, left: int, theirs: Profile | None, enemy_left: int) -> float:
    # Text that loses the game with its ship must steer the choice of lane without forbidding every lane.
    return (max(ours.at(left), -w.TYPICAL_SHIP) if ours else 0.0) - (theirs.at(enemy_left) if theirs else 0.0)


def _attack(ship: Profile, left: int, blocker: Profile | None, blocker_left: int) -> tuple[int, int, int]:
    if blocker is None or blocker_left <= 0:
        return left, blocker_left, ship.weapons
    loss = max(ship.weapons - blocker.plating, 0)
    return left - (max(blocker.retaliate - ship.plating, 0) if loss else 0), blocker_left - loss, ship.bombard


def _upkeep(ship: Profile, left: int, most: int, enemy: Profile | None, enemy_left: int) -> tuple[int, int]:
    weakening = max(ship.weaken - enemy.plating, 0) if enemy else 0
    return min(left + ship.regenerate, most), enemy_left - weakening


class Lanes:
    """One seat's four lanes, at one decision."""

    __slots__ = ("_fronts", "_me", "_no_combat", "_own_point", "_ramp")

    def __init__(self, outlook: Outlook) -> None:
        me = self._me = outlook.me
        sides = outlook.view.sides
        self._no_combat = not outlook.view.has_combat
        self._own_point = own_point = outlook.own_base_point()
        self._fronts: list[_Front] = []
        income, faced, base_point = 0, -1, 0.0
        for lane, seat in enumerate(outlook.facing):
            if seat != faced:
                faced, side = seat, sides[seat]
                base_point = outlook.enemy_base_point(side)
            forward = w.STRUCTURE_POINT if side.structures[LAST_LANE - lane] else base_point
            backward = own_point
            if structure := me.structures[lane]:
                backward = w.STRUCTURE_POINT
                income += len(structure.card.income)
            if enemy := side.ships[LAST_LANE - lane]:
                theirs, enemy_left = profile_of(enemy.blueprint), enemy.durability
            else:
                theirs, enemy_left = None, 0
            if ship := me.ships[lane]:
                ours = profile_of(ship.blueprint)
                earns = ours.income
                income += earns
                worth, through, back = fight(ours, ship.durability, theirs, enemy_left, False)
                worth -= ours.replaced
            else:
                earns = 0
                worth, through, back = fight(None, 0, theirs, enemy_left, False)
            now = worth + through * forward - back * backward
            self._fronts.append((theirs, enemy_left, forward, backward, now, earns))
        self._ramp = ramp(income)

    def deploying(self, profile: Profile, besides: float) -> list[float]:
        """The gain, lane by lane, of deploying a card there. `besides` is added to each."""
        durability, per_income = profile.durability, self._ramp
        besides += profile.income * per_income
        gains = []
        if profile.is_ship:
            waits = profile.slow or self._no_combat
            for theirs, enemy_left, forward, backward, now, earns in self._fronts:
                worth, through, back = fight(profile, durability, theirs, enemy_left, waits)
                gains.append(besides + worth + through * forward - back * backward - now - earns * per_income)
            return gains
        for lane, occupant in enumerate(self._me.structures):
            gain = besides + self._structure(profile, durability, lane)
            if occupant:
                old = profile_of(occupant.blueprint)
                gain += (
                    old.replaced - old.income * per_income - self._structure(old, occupant.durability, lane)
                )
            gains.append(gain)
        return gains

    def placing(self, piece: Piece) -> list[float]:
        """The worth, lane by lane, of having a deployed card there rather than nothing."""
        profile = profile_of(piece.blueprint)
        if not profile.is_ship:
            return [self._structure(profile, piece.durability, lane) for lane in range(LAST_LANE + 1)]
        worths = []
        for theirs, enemy_left, forward, backward, _, _ in self._fronts:
            worth, through, back = fight(profile, piece.durability, theirs, enemy_left, False)
            unblocked = fight(None, 0, theirs, enemy_left, False)[2]
            worths.append(worth + through * forward + (unblocked - back) * backward)
        return worths

    def _structure(self, profile: Profile, durability: int, lane: int) -> float:
        """A structure is safest behind a ship, but in an open lane it spares the base."""
        worth = profile.presence + profile.per_point * durability
        theirs = self._fronts[lane][0]
        ship = self._me.ships[lane]
        if theirs is None:
            return worth * (0.8 if profile.aims else 1.0) + (w.SHELTER if ship else 0.0)
        if ship:
            return worth + w.SHELTER * ship.durability / (ship.durability + 2 * theirs.weapons)
        lost = worth - profile.at(durability - max(theirs.weapons - profile.plating, 0))
        return worth + theirs.weapons * self._own_point - w.EXPOSURE * lost + profile.retaliate
