"""How likely a seat is to win an imagined game, told from the position alone."""

from math import exp, log

from engine.bots.estimate.outlook import LAST_LANE
from engine.bots.estimate.profiles import profile_of
from engine.game.game import Game
from engine.game.seats.view import View

# Log-odds, from a logistic fit to the results of duels between greedy bots.
_SHIP_WORTH, _STRUCTURE_WORTH, _HAND_WORTH = 0.025, 0.043, 0.029
_DEPLOYED = 0.153
_WEAPONS, _DOOMED_WEAPONS = 0.128, -0.044
_BASE = 1.917
_NEXT_TO_MOVE = 0.67
_UNDECIDED = 0.3
"""What a draw or an unfinished game counts for."""


def _strength(view: View, seat: int) -> float:
    side = view.sides[seat]
    strength = _BASE * log(1 + max(side.base.durability, 0) / 2) + _NEXT_TO_MOVE * (view.active == seat)
    for lane, faced in enumerate(side.facing):
        if ship := side.ships[lane]:
            profile = profile_of(ship.blueprint)
            strength += _DEPLOYED + _SHIP_WORTH * profile.at(ship.durability) + _WEAPONS * profile.weapons
            enemy = view.sides[faced].ships[LAST_LANE - lane]
            if enemy and enemy.card.weapons >= ship.durability:
                strength += _DOOMED_WEAPONS * (profile.weapons + 1)
        if structure := side.structures[lane]:
            worth = profile_of(structure.blueprint).at(structure.durability)
            strength += _DEPLOYED + _STRUCTURE_WORTH * worth
    funds = len(side.income) + len(side.scrap)
    for piece in view.hand:
        nearness = 0.7 ** max(len(piece.card.cost) - funds, 0)
        strength += _HAND_WORTH * profile_of(piece.blueprint).total * nearness
    return strength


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
    return odds.get(table.sides[seat].base.seats, 0.0) / sum(odds.values())
