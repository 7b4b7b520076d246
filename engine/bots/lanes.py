"""What a card is worth in each lane, given what it would face there."""

from functools import lru_cache

from engine.bots import weights as w
from engine.bots.outlook import LAST_LANE, Outlook, ramp
from engine.bots.profiles import Profile, profile_of
from engine.game.things import Piece

_Prospect = tuple[float, float, float]
"""Worth kept and destroyed; the damage that gets through to the enemy; and the damage that comes back."""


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

    __slots__ = ("_fronts", "_outlook", "_own_point", "_ramp", "_ships")

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        me, sides = outlook.me, outlook.view.sides
        self._own_point = own_point = outlook.own_base_point()
        self._fronts: list[tuple[Profile | None, int, float, float]] = []
        """The enemy ship and its durability, and the worth of a point that passes it and that passes ours."""
        self._ships: list[float] = []
        """The worth of each lane with the ship that is there now."""
        income, faced, base_point = 0, -1, 0.0
        for lane, seat in enumerate(outlook.facing):
            side = sides[seat]
            if seat != faced:
                faced, base_point = seat, outlook.enemy_base_point(side)
            enemy, ship, structure = side.ships[LAST_LANE - lane], me.ships[lane], me.structures[lane]
            theirs, enemy_left = (profile_of(enemy.blueprint), enemy.durability) if enemy else (None, 0)
            forward = w.STRUCTURE_POINT if side.structures[LAST_LANE - lane] else base_point
            backward = w.STRUCTURE_POINT if structure else own_point
            self._fronts.append((theirs, enemy_left, forward, backward))
            if structure:
                income += len(structure.card.income)
            if ship:
                ours = profile_of(ship.blueprint)
                income += ours.income
                worth, through, back = fight(ours, ship.durability, theirs, enemy_left, False)
            else:
                worth, through, back = fight(None, 0, theirs, enemy_left, False)
            self._ships.append(worth + through * forward - back * backward)
        self._ramp = ramp(income)

    def deploying(self, profile: Profile, durability: int) -> list[float]:
        """The gain, lane by lane, of deploying a card there, apart from its on-deploy text."""
        me = self._outlook.me
        gains = self._with_ship(profile, durability) if profile.is_ship else self._with(profile, durability)
        new_income = profile.income * self._ramp
        for lane, occupant in enumerate(me.ships if profile.is_ship else me.structures):
            gains[lane] += new_income
            if occupant:
                old = profile_of(occupant.blueprint)
                gains[lane] += old.replaced - old.income * self._ramp
                if not profile.is_ship:
                    gains[lane] -= self._structure(old, occupant.durability, lane)
        return gains

    def placing(self, piece: Piece) -> list[float]:
        """The worth, lane by lane, of having a deployed card there rather than nothing."""
        profile = profile_of(piece.blueprint)
        if not profile.is_ship:
            return self._with(profile, piece.durability)
        worths = []
        for theirs, enemy_left, forward, backward in self._fronts:
            worth, through, back = fight(profile, piece.durability, theirs, enemy_left, False)
            unblocked = fight(None, 0, theirs, enemy_left, False)[2]
            worths.append(worth + through * forward + (unblocked - back) * backward)
        return worths

    def _with_ship(self, profile: Profile, durability: int) -> list[float]:
        waits = profile.slow or not self._outlook.view.has_combat
        gains = []
        for (theirs, enemy_left, forward, backward), now in zip(self._fronts, self._ships, strict=True):
            worth, through, back = fight(profile, durability, theirs, enemy_left, waits)
            gains.append(worth + through * forward - back * backward - now)
        return gains

    def _with(self, structure: Profile, durability: int) -> list[float]:
        return [self._structure(structure, durability, lane) for lane in range(LAST_LANE + 1)]

    def _structure(self, profile: Profile, durability: int, lane: int) -> float:
        """A structure is safest behind a ship, but in an open lane it spares the base."""
        worth = profile.at(durability)
        theirs = self._fronts[lane][0]
        ship = self._outlook.me.ships[lane]
        if theirs is None:
            return worth * (0.8 if profile.aims else 1.0) + (w.SHELTER if ship else 0.0)
        if ship:
            return worth + w.SHELTER * ship.durability / (ship.durability + 2 * theirs.weapons)
        lost = worth - profile.at(durability - max(theirs.weapons - profile.plating, 0))
        return worth + theirs.weapons * self._own_point - w.EXPOSURE * lost + profile.retaliate
