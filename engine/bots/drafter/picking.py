"""Which card of a packet to keep."""

from collections.abc import Callable, Sequence
from math import exp
from random import Random

from engine.bots.drafter.leanings import LEANINGS, OPENERS_WANTED, Leaning, worth_in
from engine.cards import Card
from engine.draft.packets import Packets, Turn
from engine.draft.plan import Plan

Picker = Callable[[Sequence[Card], Sequence[Card], int], int]
"""From a packet, the seat's picks so far and how many it gets in all: an index into the packet."""

_CANDIDATES = [leaning for leaning in LEANINGS if len(leaning) <= 2]
FILLER = 4.0
"""A card worth less than this will hardly make the arsenal, so it pulls towards no faction."""
FOCUS = {1: 1.25, 2: 1.0}
"""One faction pays its costs more surely than two."""
OPEN_MINDEDNESS = 8.0
SHORTAGE_BONUS = 1.5
MOST_SHORTAGE = 6


def choose(packet: Sequence[Card], picks: Sequence[Card], picks_each: int) -> int:
    """Weighs each card over every choice of factions, by how likely the picks so far make that choice."""
    odds = _odds(picks)
    due = OPENERS_WANTED * min(1, 1.3 * (len(picks) + 1) / picks_each)
    scores = [0.0] * len(packet)
    for leaning, weight in odds.items():
        shortage = min(max(due - sum(_opens(card, leaning) for card in picks), 0), MOST_SHORTAGE)
        for index, card in enumerate(packet):
            bonus = SHORTAGE_BONUS * shortage * _opens(card, leaning)
            scores[index] += weight * max(worth_in(card, leaning) + bonus, 0)
    return scores.index(max(scores))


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


def _odds(picks: Sequence[Card]) -> dict[Leaning, float]:
    """Leanings that the picks have left far behind are dropped."""
    pulls = {
        leaning: FOCUS[len(leaning)] * sum(max(worth_in(card, leaning) - FILLER, 0) for card in picks)
        for leaning in _CANDIDATES
    }
    best = max(pulls.values())
    weights = {leaning: exp((pull - best) / OPEN_MINDEDNESS) for leaning, pull in pulls.items()}
    return {leaning: weight for leaning, weight in weights.items() if weight > 0.01}


def _opens(card: Card, leaning: Leaning) -> bool:
    return card.is_opener and not leaning.isdisjoint(card.income)
