from engine.runestones.cards import Card, Deck
from engine.runestones.state import State, Step
from engine.runestones.stones import Holdings, Stone


class View:
    """What one seat may know: its own hand, and the table. It hands out copies only."""

    __slots__ = ("_state", "seat")

    def __init__(self, state: State, seat: int | None) -> None:
        self._state = state
        self.seat = seat

    @property
    def hand(self) -> tuple[Card, ...]:
        return () if self.seat is None else tuple(self._state.players[self.seat].hand)

    @property
    def seats(self) -> range:
        return range(len(self._state.players))

    def holdings(self, seat: int) -> Holdings:
        player = self._state.players[seat]
        return player.holdings._replace(stones=[stone.copy() for stone in player.stones])

    def deck_size(self, deck: Deck) -> int:
        return len(self._state.decks[deck])

    def discards(self, deck: Deck) -> tuple[Card, ...]:
        return tuple(self._state.discards[deck])

    @property
    def queue(self) -> list[Stone]:
        return [stone.copy() for stone in self._state.queue]

    @property
    def pool(self) -> int:
        return self._state.pool

    @property
    def round(self) -> int:
        return self._state.round

    @property
    def active(self) -> int:
        return self._state.active

    @property
    def step(self) -> Step:
        return self._state.step

    @property
    def draws_left(self) -> int:
        return self._state.draws - self._state.drawn
