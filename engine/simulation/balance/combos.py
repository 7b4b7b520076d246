"""Cards that loop, or win before the game has begun."""

# English: the words here are keys of the tally, which no reader sees.

from collections.abc import Collection
from dataclasses import replace
from itertools import combinations
from typing import Any

from engine.game.game import Game
from engine.simulation.blind_spots import cards_of_loop, has_looped
from engine.simulation.deals import Deal, has_won
from engine.simulation.ratings import Duel
from engine.simulation.statistics import rate
from engine.simulation.tally import Tally

EARLY_TURN = 3
"""The starter arsenals win on their sixth or seventh."""
LOOPS_TRACED = 3
PROBED = 25
"""One game in so many is also played at random."""
OFTEN = 0.05
MOST_NAMED = 8
_FEWEST_WINS = 5


def count_combos(tally: Tally, duel: Duel, number: int, studied: Collection[str]) -> None:
    _count_loop(tally, duel.deal, duel.game)
    if number % PROBED == 0:
        # Greedy steers clear of a loop that it can foresee, and a careless player does not.
        careless = duel.deal._replace(entrants=[replace(each, bot="random") for each in duel.deal.entrants])
        _count_loop(tally, careless, careless.play())
    for seat, side in enumerate(duel.game.view(None).sides):
        tally["games"]["seats"] += 1
        tally["dealt"].update(duel.early[seat])
        tally["played"].update(side.played)
        if has_won(duel.game, seat) and side.turns <= EARLY_TURN:
            tally["games"]["won early"] += 1
            played = _real(duel.early[seat].intersection(side.played))
            for group in (*combinations(played, 1), *combinations(played, 2)):
                tally["won early"]["\n".join(group)] += any(name in studied for name in group)


def _count_loop(tally: Tally, deal: Deal, game: Game) -> None:
    if has_looped(game):
        tally["games"]["looped"] += 1
        if tally["games"]["looped"] <= LOOPS_TRACED and (names := _real(cards_of_loop(deal))):
            tally["loops"]["\n".join(names)] += 1


def _real(names: Collection[str]) -> list[str]:
    return sorted(name for name in names if not name.startswith("\t"))


def loops(tally: Tally) -> list[list[str]]:
    found = sorted(tally["loops"].items(), key=lambda item: (-item[1], item[0]))
    return [names.split("\n") for names, _ in found[:MOST_NAMED]]


def early_wins(tally: Tally) -> list[dict[str, Any]]:
    """A pair is named only if it wins early far more often than either of its cards."""
    rates = {}
    for group, wins in sorted(tally["won early"].items()):
        if wins >= _FEWEST_WINS:
            together = tally["won together"][group] + tally["lost together"][group]
            rates[group] = rate(wins, max(tally["dealt"][group], together, wins))
    found = []
    for group, estimate in sorted(rates.items(), key=lambda item: -item[1]["low"]):
        names = group.split("\n")
        alone = max((rates[name]["value"] for name in names if name in rates and name != group), default=0)
        others = tally["games"]["won early"] - tally["won early"][group]
        usual = max(others, 0) / max(tally["games"]["seats"] - estimate["games"], 1)
        if estimate["low"] > max(OFTEN, 2 * usual, 2 * alone):
            found.append({"cards": names, "rate": estimate["value"]})
    return found[:MOST_NAMED]
