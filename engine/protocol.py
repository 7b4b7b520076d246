"""How any game is played, by people, bots, tests and replays alike.

A game offers the next decision and takes one of its options. It emits events, and it gives each seat a
view of what that seat may know.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from random import Random
from typing import Any, NamedTuple, Protocol


@dataclass(slots=True, init=False)
class Decision:
    """A question for one seat. It holds only what that seat may know, and at least two options."""

    seat: int
    kind: str
    options: Sequence[Any]
    count: int
    """Of the options."""
    subject: Any
    """What the question is about, such as the card whose text asks it."""

    def __init__(self, seat: int, kind: str, options: Sequence[Any], subject: Any = None) -> None:
        self.seat = seat
        self.kind = kind
        self.options = options
        self.count = len(options)
        self.subject = subject


class Event(NamedTuple):
    """Something that happened. Its details are plain JSON values."""

    kind: str
    seat: int | None
    details: dict[str, Any]
    secret: dict[str, Any] | None = None
    """Further details that only `seat` may see."""

    def seen_by(self, seat: int | None) -> "Event":
        if self.secret is None:
            return self
        visible = self.details | self.secret if seat == self.seat else self.details
        return Event(self.kind, self.seat, visible)


class Outcome(NamedTuple):
    """No winners is a draw, unless the game was stopped at a bound and so is not `finished`."""

    winners: tuple[int, ...]
    finished: bool = True


class Game(Protocol):
    decision: Decision | None
    """What must be answered next; None once the game is over."""
    outcome: Outcome | None
    events: list[Event]
    """Filled only in a game that was started with `record=True`."""

    def choose(self, index: int) -> None:
        """Take the option at `index` and play on to the next decision."""

    def concede(self, seat: int) -> None: ...

    def view(self, seat: int | None) -> Any:
        """A live, read-only window on what `seat` may know. None is a spectator."""

    def snapshot(self) -> dict[str, Any] | None:
        """The whole game as versioned JSON, or None at a decision from which it cannot be resumed."""


class Bot(Protocol):
    def choose(self, view: Any, decision: Decision) -> int:
        """The index of the option to take."""


def random_stream(*labels: int | str) -> Random:
    """An independent stream for these labels, the same in every process."""
    return Random("/".join(map(str, labels)))


def play_out(game: Game, bots: Sequence[Bot]) -> Outcome:
    """Let one bot per seat answer every decision until the game ends."""
    views = [game.view(seat) for seat in range(len(bots))]
    while (decision := game.decision) is not None:
        seat = decision.seat
        game.choose(bots[seat].choose(views[seat], decision))
    assert game.outcome is not None
    return game.outcome
