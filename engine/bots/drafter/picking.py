"""Which card of a packet to keep."""

from collections.abc import Callable, Sequence
from functools import lru_cache, partial
from math import exp
from random import Random
from typing import NamedTuple

from engine.building.completing import OPENERS_WANTED
from engine.building.strengths import LEANINGS, UNRATED, Leaning, Strengths
from engine.cards import Card
from engine.draft.packets import Packets, Turn
from engine.draft.plan import Plan

Picker = Callable[[Sequence[Card], Sequence[Card], int], int]
"""From a packet, the seat's picks so far and how many it gets in all: an index into the packet."""

_CANDIDATES = [leaning for leaning in LEANINGS if len(leaning) <= 2]
FILLER = 3.0
"""A card worth less than this will hardly make the arsenal, so it pulls towards no faction."""
FOCUS = {1: 1.25, 2: 1.0}
"""One faction pays its costs more surely than two."""
OPEN_MINDEDNESS = 6.0
OPENER_HASTE = 1.3
"""Free income is gathered this much ahead of the rest, in case the last packets have none."""
SHORTAGE_BONUS = 1.5
MOST_SHORTAGE = 6


class _Fit(NamedTuple):
    """A card as one leaning sees it."""

    worth: float
    pull: float
    opens: bool


def choose(
    packet: Sequence[Card], picks: Sequence[Card], picks_each: int, strengths: Strengths = UNRATED
) -> int:
    scores = weigh(packet, picks, picks_each, strengths)[0]
    return scores.index(max(scores))


def picker_by(strengths: Strengths) -> Picker:
    return partial(choose, strengths=strengths)


def weigh(
    packet: Sequence[Card], picks: Sequence[Card], picks_each: int, strengths: Strengths
) -> tuple[list[float], Leaning]:
    """Each card over every choice of factions, by how likely the picks so far make it, and the likeliest."""
    held = [_fits(card, strengths) for card in picks]
    offered = [_fits(card, strengths) for card in packet]
    pulls = [
        FOCUS[len(leaning)] * sum(fits[at].pull for fits in held) for at, leaning in enumerate(_CANDIDATES)
    ]
    due = OPENERS_WANTED * min(1, OPENER_HASTE * (len(picks) + 1) / picks_each)
    scores = [0.0] * len(packet)
    for at, pull in enumerate(pulls):
        likelihood = exp((pull - max(pulls)) / OPEN_MINDEDNESS)
        shortage = min(max(due - sum(fits[at].opens for fits in held), 0), MOST_SHORTAGE)
        for index, fits in enumerate(offered):
            scores[index] += likelihood * (fits[at].worth + SHORTAGE_BONUS * shortage * fits[at].opens)
    return scores, _CANDIDATES[pulls.index(max(pulls))]


def choose_place(deal: Sequence[Card], packets: Packets, turn: Turn, picker: Picker = choose) -> int:
    """Shows a picker only what its seat may see of the deal."""
    packet = [deal[place] for place in turn.places]
    picks = [deal[place] for place in packets.taken[turn.seat]]
    return turn.places[picker(packet, picks, packets.plan.picks_each)]


def draft_table(
    pool: Sequence[Card], plan: Plan, random: Random, pickers: Sequence[Picker] = ()
) -> list[list[Card]]:
    """A whole draft, giving each seat's picks in order. Every seat is this bot unless `pickers` says."""
    deal, packets = random.sample(pool, plan.cards), Packets(plan)
    while turns := packets.turns():
        for turn in turns:
            packets.pick(
                turn.seat, choose_place(deal, packets, turn, pickers[turn.seat] if pickers else choose)
            )
    return [[deal[place] for place in taken] for taken in packets.taken]


@lru_cache(maxsize=10_000)
def _fits(card: Card, strengths: Strengths) -> list[_Fit]:
    fits = []
    for leaning in _CANDIDATES:
        worth = max(strengths.for_drafts.worth_in(card, leaning), 0)
        fits.append(
            _Fit(worth, max(worth - FILLER, 0), card.is_opener and not leaning.isdisjoint(card.income))
        )
    return fits
