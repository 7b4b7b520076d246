"""What a card is worth in each lane, given what it would face there."""

from functools import lru_cache

from engine.bots import weights as w
from engine.bots.outlook import LAST_LANE, Outlook, keenness, last_point, ramp
from engine.bots.profiles import Profile, profile_of
from engine.game.things import Piece

_Prospect = tuple[float, float, float]
"""Worth kept and destroyed; the damage that gets through to the enemy; and the damage that comes back."""
_Front = tuple[Profile | None, int, float, float, float]
"""The enemy ship and its durability; the worth of a point that passes it, and of one that passes our ship;
and the worth of the lane as it is."""
NEVER = -100 * w.WIN
"""The gain of a lane that is out of the question."""
_ALL_ROUNDS = sum(w.ROUNDS)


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
    """One seat's four lanes, at one decision."""

    __slots__ = ("_fronts", "_me", "_outlook", "_own_point", "_ramp", "slack")

    def __init__(self, outlook: Outlook) -> None:
        self._outlook = outlook
        me = self._me = outlook.me
        self._fronts: list[_Front | None] = [None, None, None, None]
        self._own_point = last_point(me.base.durability - outlook.threat())
        self._ramp = ramp(len(me.income))
        self.slack = w.WIN if outlook.prey else w.REPLACING_SLACK

    def _survey(self, lane: int) -> _Front:
        me, outlook, opposite = self._me, self._outlook, LAST_LANE - lane
        side = outlook.view.sides[outlook.facing[lane]]
        if side.structures[opposite]:
            forward = w.STRUCTURE_POINT
        else:
            forward = keenness(side) * last_point(side.base.durability + 1)
        backward = w.STRUCTURE_POINT if me.structures[lane] else self._own_point
        if enemy := side.ships[opposite]:
            theirs, enemy_left = profile_of(enemy.blueprint), enemy.durability
        else:
            theirs, enemy_left = None, 0
        if ship := me.ships[lane]:
            ours = profile_of(ship.blueprint)
            worth, through, back = fight(ours, ship.durability, theirs, enemy_left, False)
            now = worth + through * forward - back * backward - ours.replaced + ours.income * self._ramp
        else:
            now = -theirs.weapons * _ALL_ROUNDS * backward if theirs else 0.0
        front = self._fronts[lane] = theirs, enemy_left, forward, backward, now
        return front

    def deploying(self, profile: Profile, besides: float) -> list[float]:
        """The gain, lane by lane, of deploying a card there. `besides` is added to each."""
        besides += profile.income * self._ramp
        most_replaced = profile.total - profile.keep + self.slack
        waits = profile.slow or not self._outlook.view.has_combat
        gains = [NEVER, NEVER, NEVER, NEVER]
        for lane, occupant in enumerate(self._me.ships if profile.is_ship else self._me.structures):
            if occupant:
                old = profile_of(occupant.blueprint)
                if old.presence + old.per_point * occupant.durability - old.replaced > most_replaced:
                    continue
            if profile.is_ship:
                theirs, enemy_left, forward, backward, now = self._fronts[lane] or self._survey(lane)
                worth, through, back = fight(profile, profile.durability, theirs, enemy_left, waits)
                gains[lane] = besides + worth + through * forward - back * backward - now
            else:
                gains[lane] = besides + self._structure(profile, profile.durability, lane)
                if occupant:
                    lost = self._structure(old, occupant.durability, lane) + old.income * self._ramp
                    gains[lane] += old.replaced - lost
        return gains

    def placing(self, piece: Piece) -> list[float]:
        """The worth, lane by lane, of having a deployed card there rather than nothing."""
        profile = profile_of(piece.blueprint)
        if not profile.is_ship:
            return [self._structure(profile, piece.durability, lane) for lane in range(LAST_LANE + 1)]
        worths = []
        for lane, front in enumerate(self._fronts):
            theirs, enemy_left, forward, backward, _ = front or self._survey(lane)
            worth, through, back = fight(profile, piece.durability, theirs, enemy_left, False)
            unblocked = theirs.weapons * _ALL_ROUNDS if theirs else 0.0
            worths.append(worth + through * forward + (unblocked - back) * backward)
        return worths

    def _structure(self, profile: Profile, durability: int, lane: int) -> float:
        """A structure is safest behind a ship, but in an open lane it spares the base."""
        worth = profile.presence + profile.per_point * durability
        outlook = self._outlook
        enemy = outlook.view.sides[outlook.facing[lane]].ships[LAST_LANE - lane]
        ship = self._me.ships[lane]
        if enemy is None:
            return worth * (0.8 if profile.aims else 1.0) + (w.SHELTER if ship else 0.0)
        weapons = enemy.card.weapons
        if ship:
            return worth + w.SHELTER * ship.durability / (ship.durability + 2 * weapons)
        lost = worth - profile.at(durability - max(weapons - profile.plating, 0))
        return worth + weapons * self._own_point - w.EXPOSURE * lost + profile.retaliate
