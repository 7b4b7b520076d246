"""What the bots know of a draft's cards, and where one would have picked otherwise than a seat."""

from functools import lru_cache
from typing import NamedTuple

from cards.catalog.models import Revision
from cards.catalog.ratings import strengths_for
from drafts import records
from drafts.models import Draft, Pick, Seat
from drafts.state import Deal, State
from engine.bots.drafter.reviewing import review
from engine.building.strengths import Strengths


class Remark(NamedTuple):
    number: int
    taken: Revision
    preferred: Revision
    reason: str


def strengths_of(state: State) -> Strengths:
    return _strengths(state.deal, state.draft)


@lru_cache(maxsize=64)
def _strengths(deal: Deal, draft: Draft) -> Strengths:
    """Each process reads them once for a draft."""
    return strengths_for(deal.cards, draft.pool.slug if draft.pool else "")


def remarks(state: State, seat: Seat) -> tuple[list[Remark], int]:
    """With the number of picks in which the seat had a choice."""
    cards, found, choices = state.deal.cards, [], 0
    steps = records.steps_of(state, seat)
    for number, step in enumerate(steps, 1):
        places = step.turn.places
        if len(places) > 1 and step.how == Pick.How.PLAYER:
            choices += 1
            if number < len(steps) and _is_same_look(step, steps[number]):
                places = tuple(place for place in places if place != steps[number].place)
            packet, earlier = (
                [cards[place] for place in places],
                [cards[s.place] for s in steps[: number - 1]],
            )
            if other := review(packet, places.index(step.place), earlier, len(steps), strengths_of(state)):
                found.append(
                    Remark(number, step.taken, state.deal.revisions[places[other.preferred]], other.reason)
                )
    return found, choices


def _is_same_look(step: records.Step, following: records.Step) -> bool:
    """In pick-two both cards are kept, so taking the better one second is no mistake."""
    before, after = step.turn, following.turn
    return before.packet == after.packet and len(before.places) == len(after.places) + 1
