"""What a card is worth in a lane, given what it would face there."""

from collections.abc import Sequence
from functools import lru_cache

from engine.bots.estimate.outlook import Outlook
from engine.bots.estimate.profiles import Profile, profile_of
from engine.bots.evaluation import weights as w
from engine.bots.evaluation.position import last_point
from engine.bots.evaluation.weights import STRUCTURE_POINT

_ALL_ROUNDS, _LATER_ROUNDS = sum(w.ROUNDS), sum(w.ROUNDS[1:])


def placing(
    outlook: Outlook, profile: Profile, durability: int, lanes: Sequence[int], waits: bool
) -> list[float]:
    """The worth, in each of these lanes, of having this card there rather than nothing."""
    if not profile.is_ship:
        return _building(outlook, profile, durability, lanes)
    worths, faced = [], None
    for lane in lanes:
        side, opposite = outlook.fronts[lane]
        if side is not faced:
            faced, base_point = side, outlook.keenness * last_point(side.base.durability + 1)
        enemy = side.ships[opposite]
        if enemy is None:
            worth = profile.presence + profile.per_point * durability
            through = profile.weapons * (_LATER_ROUNDS if waits else _ALL_ROUNDS)
        else:
            theirs = profile_of(enemy.blueprint)
            left = enemy.durability
            if left > profile.outlasted_by:
                left = profile.outlasted_by
            worth, through, stopped = fight(profile, durability, theirs, left, waits)
            worth += stopped * (
                outlook.own_point(theirs.weapons) if outlook.me.structures[lane] is None else STRUCTURE_POINT
            )
        worths.append(
            worth + through * (base_point if side.structures[opposite] is None else STRUCTURE_POINT)
        )
    return worths


def _building(outlook: Outlook, profile: Profile, durability: int, lanes: Sequence[int]) -> list[float]:
    """A structure is safest behind a ship, but in an open lane it spares the base."""
    worth = profile.presence + profile.per_point * durability
    unfaced = worth * 0.8 if profile.aims else worth
    worths = []
    for lane in lanes:
        side, opposite = outlook.fronts[lane]
        ship, enemy = outlook.me.ships[lane], side.ships[opposite]
        if enemy is None:
            worths.append(unfaced if ship is None else unfaced + w.SHELTER)
        elif ship is not None:
            worths.append(worth + w.SHELTER * ship.durability / (ship.durability + 2 * enemy.card.weapons))
        else:
            weapons = enemy.card.weapons
            lost = worth - profile.at(durability - max(weapons - profile.traits.plating, 0))
            worths.append(
                worth + weapons * outlook.own_point(weapons) - w.EXPOSURE * lost + profile.traits.retaliate
            )
    return worths


@lru_cache(maxsize=1 << 15)
def fight(
    ours: Profile, left: int, theirs: Profile, enemy_left: int, waits: bool
) -> tuple[float, float, float]:
    """The next rounds of one lane, if nothing else happened. We strike first, unless our ship `waits`.

    It gives the worth kept and destroyed, the damage that gets through, and the enemy's that is stopped.
    """
    most, enemy_most = left, enemy_left
    worth, through, stopped = ours.at(left), 0.0, 0.0
    balance = _balance(ours, left, theirs, enemy_left)
    for weight in w.ROUNDS:
        if left > 0 and not waits:
            left, enemy_left, passed = _attack(ours, left, theirs, enemy_left)
            through += weight * passed
        waits, passed = False, 0
        if enemy_left > 0:
            enemy_left, left = _upkeep(theirs, enemy_left, enemy_most, ours, left)
            enemy_left, left, passed = _attack(theirs, enemy_left, ours, left)
        stopped += weight * (theirs.weapons - passed)
        if left > 0:
            left, enemy_left = _upkeep(ours, left, most, theirs, enemy_left)
        before, balance = balance, _balance(ours, left, theirs, enemy_left)
        worth += weight * (balance - before)
    return worth, through, stopped


def _balance(ours: Profile, left: int, theirs: Profile, enemy_left: int) -> float:
    # Text that loses the game with its ship must steer the choice of lane without forbidding every lane.
    return max(ours.at(left), -w.TYPICAL_SHIP) - theirs.at(enemy_left)


def _attack(ship: Profile, left: int, blocker: Profile, blocker_left: int) -> tuple[int, int, int]:
    if blocker_left <= 0:
        return left, blocker_left, ship.weapons
    if ship.weapons > blocker.traits.plating:
        blocker_left -= ship.weapons - blocker.traits.plating
        if blocker.traits.retaliate > ship.traits.plating:
            left -= blocker.traits.retaliate - ship.traits.plating
    return left, blocker_left, ship.traits.bombard


def _upkeep(ship: Profile, left: int, most: int, enemy: Profile, enemy_left: int) -> tuple[int, int]:
    if ship.traits.regenerate:
        left = min(left + ship.traits.regenerate, most)
    if ship.traits.weaken > enemy.traits.plating:
        enemy_left -= ship.traits.weaken - enemy.traits.plating
    return left, enemy_left
