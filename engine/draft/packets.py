"""Packets and passing. A card is known here only by its place in the shuffled pool."""

from collections.abc import Iterable, Iterator
from copy import copy
from typing import NamedTuple

from engine.draft.plan import Plan


class IllegalPick(Exception):
    pass


class Pick(NamedTuple):
    seat: int
    place: int


class Turn(NamedTuple):
    """A seat's next pick. The seat, the packet and the number are never the same twice."""

    seat: int
    packet: int
    number: int
    """Counts the seat's picks from 1."""
    places: tuple[int, ...]
    """What is left in the packet."""


class Packets:
    """Packets are cut from the top of the pool, opened by each seat in turn, and passed to the next seat."""

    def __init__(self, plan: Plan, picks: Iterable[Pick] = ()) -> None:
        """`picks` are those already made, in order; they are trusted."""
        self.plan = plan
        self.picks = list(picks)
        self.taken: list[list[int]] = [[] for _ in range(plan.seats)]
        size = plan.packet_size
        self._left = [list(range(start, start + size)) for start in range(0, plan.cards, size)]
        self._queues: list[tuple[int, ...]] | None = None
        for seat, place in self.picks:
            self._move(seat, place)

    def copy(self) -> "Packets":
        twin = copy(self)
        twin.picks = self.picks.copy()
        twin.taken = [places.copy() for places in self.taken]
        twin._left = [places.copy() for places in self._left]
        return twin

    @property
    def is_over(self) -> bool:
        return len(self.picks) == self.plan.cards

    @property
    def round(self) -> int:
        """Counted from 0. A round opens when the one before is gone."""
        return min(len(self.picks) // (self.plan.seats * self.plan.packet_size), self.plan.rounds - 1)

    def cards_left(self, packet: int) -> int:
        return len(self._left[packet])

    def still_to_keep(self, packet: int) -> int:
        """The cards that its holder takes before passing it on."""
        return self.plan.cards_kept - self._gone(packet) % self.plan.cards_kept

    def held_by(self, seat: int) -> tuple[int, ...]:
        """The packets in front of a seat, in the order that they came."""
        if self._queues is None:
            waiting = sorted(self._open(), key=self.cards_left, reverse=True)
            self._queues = [
                tuple(packet for packet in waiting if self._holder(packet) == each)
                for each in range(self.plan.seats)
            ]
        return self._queues[seat]

    def turn(self, seat: int) -> Turn | None:
        held = self.held_by(seat)
        return Turn(seat, held[0], len(self.taken[seat]) + 1, tuple(self._left[held[0]])) if held else None

    def turns(self) -> list[Turn]:
        return [turn for seat in range(self.plan.seats) if (turn := self.turn(seat))]

    def pick(self, seat: int, place: int) -> None:
        turn = self.turn(seat)
        if turn is None or place not in turn.places:
            raise IllegalPick(f"Seat {seat} does not hold that card.")  # English: callers check first
        self.picks.append(Pick(seat, place))
        self._move(seat, place)

    def history(self) -> Iterator[tuple[Turn, int]]:
        """Each pick so far: what the seat saw, and the place that it took."""
        past = Packets(self.plan)
        for seat, place in self.picks:
            packet = place // self.plan.packet_size
            yield Turn(seat, packet, len(past.taken[seat]) + 1, tuple(past._left[packet])), place
            past._move(seat, place)

    def _move(self, seat: int, place: int) -> None:
        self._left[place // self.plan.packet_size].remove(place)
        self.taken[seat].append(place)
        self._queues = None

    def _open(self) -> list[int]:
        first = self.round * self.plan.seats
        unfinished = [packet for packet in range(first, first + self.plan.seats) if self._left[packet]]
        return unfinished if self.plan.all_at_once else unfinished[:1]

    def _holder(self, packet: int) -> int:
        return (packet + self._gone(packet) // self.plan.cards_kept) % self.plan.seats

    def _gone(self, packet: int) -> int:
        return self.plan.packet_size - self.cards_left(packet)
