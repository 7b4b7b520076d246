"""Text in the course of a game: being read, at work, or waiting to resolve."""

from __future__ import annotations

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.abilities.ability import Duration, Effect
from engine.abilities.control import Grant, Lasting, Later, Timed
from engine.abilities.effects import PreventLoss
from engine.abilities.selectors import Chosen, That
from engine.abilities.triggers import Trigger
from engine.game.model.blueprint import Parts
from engine.game.model.decisions import Cue, Question
from engine.game.model.events import ON_DRAW, Occurrence
from engine.game.model.script import Script
from engine.game.model.things import Link, Piece, Thing, as_seen_by

_NO_AMOUNTS: Mapping[Thing, int] = {}


class Context:
    """What one reading of a text knows: its card, its event, its choices and what it has done."""

    __slots__ = (
        "done",
        "event",
        "link",
        "names",
        "picks",
        "script",
        "seat",
        "source",
        "spared",
        "stopped",
        "tallies",
        "trigger",
        "viewer",
    )

    def __init__(self, source: Piece, names: dict[str, list[Thing]], script: Script | None = None) -> None:
        self.source = source
        self.seat = source.owner
        """The text's "you"."""
        self.names = names
        self.script = script
        self.picks: dict[int, list[Thing]] = {}
        self.tallies: dict[str, int] = {}
        self.event: Occurrence | None = None
        self.trigger: Trigger | None = None
        self.link: Link | None = None
        self.spared: Piece | None = None
        """The card about to be replaced, which on-deploy text cannot give up."""
        self.viewer: int | None = None
        """Set when a seat is only imagining the text, and so must not reach hidden cards."""
        self.done = self.stopped = False

    def fork(self) -> Context:
        """A copy to try things in."""
        twin = Context(self.source, dict(self.names), self.script)
        twin.picks, twin.tallies = dict(self.picks), dict(self.tallies)
        twin.event, twin.trigger, twin.link = self.event, self.trigger, self.link
        twin.spared, twin.viewer, twin.done, twin.seat = self.spared, self.viewer, self.done, self.seat
        return twin

    def remember(self, name: That, things: Sequence[Thing]) -> None:
        if earlier := self.names.get(name.name):
            self.names[name.name] = earlier + [thing for thing in things if thing not in earlier]
        else:
            self.names[name.name] = list(things)

    def count(self, tally: str, amount: int) -> None:
        self.tallies[tally] = self.tallies.get(tally, 0) + amount

    def cue(self, seat: int) -> Cue | None:
        if (event := self.event) is None:
            return None
        hidden = event.happening is ON_DRAW and event.actor != seat
        subject = None if hidden else event.subject and as_seen_by(seat, event.subject)
        cause = event.cause and as_seen_by(seat, event.cause)
        would = self.trigger is not None and self.trigger.would
        return Cue(event.happening, subject, cause, event.actor, event.amount, would)

    def question(
        self,
        seat: int,
        effect: Effect | None,
        choice: Chosen | None = None,
        about: Thing | None = None,
        price: str = "",
    ) -> Question:
        ability = self.script.ability if self.script else None
        return Question(as_seen_by(seat, self.source), ability, effect, choice, about, price, self.cue(seat))


class Standing:
    """Text that is at work: a card's own in its present pile, or an effect that outlasts its line."""

    __slots__ = (
        "amounts",
        "context",
        "left",
        "link",
        "live",
        "muted",
        "owner",
        "parts",
        "seats",
        "since",
        "things",
        "timed",
    )

    def __init__(
        self, context: Context, parts: Parts, timed: Timed | PreventLoss | None = None, since: int = 0
    ) -> None:
        self.context = context
        self.parts = parts
        self.timed = timed
        self.since = since
        self.things: list[Thing] | None = None
        """What a lasting rule applies to, if that was settled when it began."""
        self.amounts: Mapping[Thing, int] = _NO_AMOUNTS
        self.seats: tuple[int, ...] = ()
        """Whose turn its duration speaks of."""
        self.owner: int | None = None
        """If set, a lasting rule is for this seat's things alone."""
        self.link: Link | None = None
        """It ends when this has resolved."""
        self.left = 0
        """If set, the uses after which it ends."""
        self.live = True
        self.muted = False
        """Its card has lost its text, or it waits for a later turn."""

    @property
    def holds_card(self) -> bool:
        """It is yet to take effect, so the action that it comes from stays in view."""
        return isinstance(self.timed, (Grant, Later))

    @property
    def worded(self) -> str:
        """Its duration, as events and views state it."""
        if self.left:
            return (
                "until it is used up"
                if self.duration is Duration.FOREVER
                else f"{self.duration}, or until it is used up"
            )
        return (
            str(self.duration)
            if self.seats in ((), (self.context.seat,))
            else self.duration.replace("your", "their")
        )

    @property
    def duration(self) -> Duration:
        if isinstance(self.timed, (Lasting, Grant)):
            return self.timed.duration
        return self.timed.when if isinstance(self.timed, Later) else Duration.RESOLUTION


@dataclass(slots=True, eq=False)
class Waiting:
    """A text that has been set off and has not resolved."""

    script: Script
    context: Context
    standing: Standing | None
    """It lapses if this stops working."""


class Proposal(NamedTuple):
    """An event that is held up until players have decided whether to alter it."""

    offers: list[Waiting]
    carry_out: Callable[[], object]


Listener = tuple[Trigger, Script, Standing]
