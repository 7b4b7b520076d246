"""The opposing cards that beat an arsenal.

As for ratings, a card counts in a duel if the shuffle put it early, which the play cannot influence.
"""

from collections.abc import Sequence
from math import sqrt
from typing import Any

from engine.simulation.deals import Deal, Entrant
from engine.simulation.ratings import early_cards
from engine.simulation.statistics import Z, rate
from engine.simulation.tally import Tally

MOST = 6
_FEWEST_GAMES = 30


def count(tally: Tally, deal: Deal, place: int, won: bool) -> None:
    early = early_cards(deal.setup.start(deal.seed, deal.first))[1]
    tally[f"met {place}"].update([*early, ""])
    tally[f"survived {place}"].update([*early, ""] if won else ())


def worst(tally: Tally, entrants: Sequence[Entrant]) -> list[dict[str, Any]]:
    """Those with which an opponent wins more, by more than luck would explain for one card."""
    found = []
    for place, entrant in enumerate(entrants):
        met, survived = tally[f"met {place}"], tally[f"survived {place}"]
        for name, games in met.items():
            others = met[""] - games
            if min(games, others) >= _FEWEST_GAMES:
                with_it, without = rate(survived[name], games), rate(survived[""] - survived[name], others)
                surely = without["value"] - with_it["value"] - Z * sqrt(0.25 / games + 0.25 / others)
                threat = {"name": name, "arsenal": entrant.name, "win_rate": with_it, "otherwise": without}
                found += [(-surely, name, place, threat)] if surely > 0 else []
    return [each[3] for each in sorted(found, key=lambda each: each[:3])[:MOST]]
