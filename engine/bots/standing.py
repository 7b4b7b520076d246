"""How likely a seat is to win an imagined game, told from the position alone."""

from math import exp
from operator import mul

from engine.bots import weights as w
from engine.bots.outlook import LAST_LANE, base_worth
from engine.bots.profiles import profile_of
from engine.game.game import Game
from engine.game.view import View

# A logistic fit of `features` to the results of games between greedy bots.
_WEIGHTS = (0.011, 0.069, 0.144, 0.3, -0.103, 0.027, 0.014, 0.015, 0.032)
_MOVING = 0.48
"""Having the next move."""


def features(view: View, seat: int) -> tuple[float, ...]:
    """Of the seat whose view this is."""
    side = view.sides[seat]
    ships = structures = hand = 0.0
    income = unblocked = weapons = 0
    for lane, enemy in enumerate(side.facing):
        if ship := side.ships[lane]:
            profile = profile_of(ship.blueprint)
            ships += profile.at(ship.durability)
            income += profile.income
            weapons += profile.weapons
            unblocked += 0 if view.sides[enemy].ships[LAST_LANE - lane] else profile.weapons
        if structure := side.structures[lane]:
            profile = profile_of(structure.blueprint)
            structures += profile.at(structure.durability)
            income += profile.income
    funds = income + len(side.scrap)
    for piece in view.hand:
        hand += profile_of(piece.blueprint).total * 0.7 ** max(len(piece.card.cost) - funds, 0)
    base = base_worth(side.base.durability)
    scrap = min(len(side.scrap), 4)
    return (
        ships,
        structures,
        base,
        weapons,
        unblocked,
        hand,
        len(view.hand),
        scrap,
        min(income, w.ENOUGH_INCOME),
    )


def chance_of_winning(game: Game, seat: int) -> float:
    if game.outcome:
        winners = game.outcome.winners
        return float(seat in winners) if winners else 0.3
    table = game.view(None)
    strengths: dict[tuple[int, ...], float] = {}
    for side in table.sides:
        if side.alive:
            strength = sum(map(mul, _WEIGHTS, features(game.view(side.seat), side.seat)))
            team = side.base.seats
            strengths[team] = strengths.get(team, 0.0) + (
                strength + _MOVING * (side.seat == table.active)
            ) / len(team)
    best = max(strengths.values())
    odds = {team: exp(strength - best) for team, strength in strengths.items()}
    return odds.get(table.sides[seat].base.seats, 0.0) / sum(odds.values())
