"""Where a bot would have picked otherwise, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bots.drafter.picking import weigh
from engine.building.strengths import Leaning, Strengths, belongs
from engine.cards import Card, Faction

NOTICEABLE = 0.15
"""The share of its own choice's score by which a bot must prefer it. Anything less is a matter of taste."""


class Difference(NamedTuple):
    preferred: int
    """An index into the packet."""
    reason: str


def review(
    packet: Sequence[Card], taken: int, picks: Sequence[Card], picks_each: int, strengths: Strengths
) -> Difference | None:
    """`picks` are those made before this one."""
    scores, leaning = weigh(packet, picks, picks_each, strengths)
    best = scores.index(max(scores))
    if scores[best] - scores[taken] <= NOTICEABLE * scores[best]:
        return None
    return Difference(best, _why(packet[best], packet[taken], leaning if picks else None, strengths))


def _why(better: Card, taken: Card, leaning: Leaning | None, strengths: Strengths) -> str:
    if strengths.worth(better) > strengths.worth(taken) + 1:
        if better in strengths.ratings and taken in strengths.ratings:
            gap = 100 * (strengths.ratings[better] - strengths.ratings[taken])
            return f"It is rated {gap:.1f} points of win rate higher."
        return "Its stats and text give more for its cost."
    if leaning and belongs(better, leaning) and not belongs(taken, leaning):
        factions = " and ".join(faction.title() for faction in Faction if faction.letter in leaning)
        return f"Your picks so far were mostly {factions}, and it fits them."
    if better.is_opener and not taken.is_opener:
        return "You were short of free cards with income."
    return "It is likelier to fit the arsenal that your picks were making."
