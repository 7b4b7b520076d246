"""The cards that an arsenal would do better with, and without."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from engine.building.completing import ROLES, Shape
from engine.building.strengths import Leaning, Strengths, belongs, in_points, is_payable, leaning_of
from engine.cards import Card
from engine.language import gettext, gettext_noop
from engine.resources import CREDITS

MOST = 4
CLEARLY = 1.0
"""By how much a newcomer must beat a card for that card to be a cut."""
_SURPLUS = {
    "dear": gettext_noop("One dear card too many"),
    "cheap": gettext_noop("The arsenal has too little to spend its income on"),
    "modest": gettext_noop("The arsenal has too few dear cards to finish a game with"),
    "ship": gettext_noop("More ships than four lanes can use"),
    "undeployed": gettext_noop("One action or reaction too many"),
    "structure": gettext_noop("More structures than the grid can use"),
}


class Suggestion(NamedTuple):
    card: Card
    reason: str


def earned(arsenal: Sequence[Card]) -> Leaning:
    """The factions that its free cards can start."""
    free = frozenset("".join(card.income for card in arsenal if card.is_opener)) - {CREDITS}
    return free or leaning_of(arsenal)


def suggest(
    arsenal: Sequence[Card], room: Mapping[Card, int], strengths: Strengths, size: int
) -> tuple[list[Suggestion], list[Suggestion]]:
    """What to add, and what to cut. A full arsenal gets only additions that beat one of its cards."""
    shape = Shape(arsenal, strengths, max(size, len(arsenal)), earned(arsenal))
    is_full = len(arsenal) >= size
    wanted = [card for card in room if belongs(card, shape.leaning)]
    if is_full:  # A card that loses games may fill a gap, but is no reason to take another out.
        wanted = [card for card in wanted if strengths.ratings.get(card, 0) >= 0]
    adds = sorted(wanted, key=lambda card: (-shape.gain(card), card.name))[:MOST]
    best = shape.gain(adds[0]) if adds else 0.0
    weighed = []
    for card in dict.fromkeys(arsenal):
        shape.add(card, -1)
        weighed.append((shape.gain(card), card.name, Suggestion(card, _why_cut(shape, card))))
        shape.add(card)
    weighed.sort()
    cuts = [cut for gain, _, cut in weighed[:MOST] if gain < (best - CLEARLY if is_full else 0)]
    if is_full:
        adds = [card for card in adds if shape.gain(card) > weighed[0][0] + CLEARLY]
    return [Suggestion(card, shape.reason(card)) for card in adds if card not in dict(cuts)], cuts


def _why_cut(shape: Shape, card: Card) -> str:
    if not is_payable(card, shape.leaning):
        return gettext("No free card earns what it costs")
    if card.income and set(card.income).isdisjoint(shape.leaning | {CREDITS}):
        return gettext("Its income pays for little here")
    rating = shape.strengths.ratings.get(card)
    if rating is None or rating > -0.01:
        for role in shape.roles_of(card):
            if role in ROLES and shape.has_enough(role):
                return gettext(_SURPLUS[role])
    return (
        gettext("Weak for its cost")
        if rating is None
        else gettext("Rated {points}").format(points=in_points(rating))
    )
