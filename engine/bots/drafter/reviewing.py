"""Where a bot would have picked otherwise, and why."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.bots.drafter.picking import weigh
from engine.building.strengths import Leaning, Strengths, belongs
from engine.cards import Card, Faction
from engine.language import all_of, gettext, number
from engine.terms import term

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
            return gettext("It is rated {gap} points of win rate higher.").format(gap=number(gap, ".1f"))
        return gettext("Its stats and text give more for its cost.")
    if leaning and belongs(better, leaning) and not belongs(taken, leaning):
        factions = all_of(term(faction) for faction in Faction if faction.letter in leaning)
        return gettext("Your picks so far were mostly {factions}, and it fits them.").format(
            factions=factions
        )
    if better.is_opener and not taken.is_opener:
        return gettext("You were short of free cards with income.")
    return gettext("It is likelier to fit the arsenal that your picks were making.")
