"""How likely a seat is to win an imagined game, told from the position alone."""

from math import exp, log

from engine.bots.estimate.lanes import fight
from engine.bots.estimate.outlook import Outlook
from engine.bots.estimate.profiles import profile_of
from engine.game.game import Game
from engine.game.model.things import Piece
from engine.game.seats.view import View

# Log-odds, from a logistic fit to the results of duels between greedy bots.
_BASE, _DOOMED = 2.433, -3.12
_SHIP, _SHIP_WORTH, _WEAPONS = 0.205, 0.023, 0.059
_STRUCTURE, _STRUCTURE_WORTH = 0.279, 0.052
_IN_HAND, _HAND_WORTH, _PLAYS_NEXT = 0.135, 0.022, 0.006
_UNOPPOSED, _GETS_THROUGH, _STOPPED = 0.068, 0.087, 0.051
_UPSET = 0.02
"""While a game lasts, neither winning nor losing is less likely than this."""
_UNDECIDED = 0.3
"""What a draw or an unfinished game counts for."""


def _strength(view: View, seat: int) -> float:
    outlook = Outlook(view, seat)
    side, is_next = outlook.me, view.active == seat
    strength = _BASE * log(1 + max(side.base.durability, 0) / 2)
    strength += _DOOMED * (not is_next and outlook.threat() >= side.base.durability)
    for ship, (faced, opposite) in zip(side.ships, outlook.fronts, strict=True):
        if ship:
            worth = profile_of(ship.blueprint).at(ship.durability)
            strength += _SHIP + _SHIP_WORTH * worth + _WEAPONS * ship.traits.weapons
            strength += _initiative(ship, faced.ships[opposite]) if is_next else 0.0
    for structure in filter(None, side.structures):
        strength += _STRUCTURE + _STRUCTURE_WORTH * profile_of(structure.blueprint).at(structure.durability)
    funds = len(side.income) + len(side.scrap)
    for piece in view.hand:
        worth = profile_of(piece.blueprint).total * 0.7 ** max(len(piece.card.cost) - funds, 0)
        strength += _IN_HAND + (_HAND_WORTH + _PLAYS_NEXT * is_next) * worth
    return strength


def _initiative(ship: Piece, enemy: Piece | None) -> float:
    """What striking first in its lane adds."""
    ours = profile_of(ship.blueprint)
    if enemy is None:
        return _UNOPPOSED * ours.weapons
    theirs, left = profile_of(enemy.blueprint), min(enemy.durability, ours.outlasted_by)
    _, through, stopped = fight(ours, ship.durability, theirs, left, False)
    return _GETS_THROUGH * through + _STOPPED * (stopped - 2 * theirs.weapons)


def chance_of_winning(game: Game, seat: int) -> float:
    if game.outcome:
        winners = game.outcome.winners
        return float(seat in winners) if winners else _UNDECIDED
    table = game.view(None)
    strengths: dict[tuple[int, ...], float] = {}
    for side in table.sides:
        if side.alive:
            team = side.base.seats
            share = _strength(game.view(side.seat), side.seat) / len(team)
            strengths[team] = strengths.get(team, 0.0) + share
    best = max(strengths.values())
    odds = {team: exp(strength - best) for team, strength in strengths.items()}
    if (own := odds.get(table.sides[seat].base.seats)) is None:
        return 0.0
    return _UPSET + (1 - 2 * _UPSET) * own / sum(odds.values())
