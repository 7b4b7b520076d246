"""The whole of a game, as plain data."""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum

from engine.abilities.effects import Effect, Grant, Later
from engine.abilities.selectors import Chosen, Condition, That
from engine.abilities.statics import Static
from engine.abilities.triggers import Happening, Trigger
from engine.game.model.blueprint import Parts, Timed
from engine.game.model.decisions import Cue, Question
from engine.game.model.script import Script
from engine.game.model.things import (
    ARSENAL,
    ASIDE,
    HAND,
    REMOVED,
    SCRAP,
    SHIP,
    Base,
    Link,
    Piece,
    Seat,
    Thing,
    as_seen_by,
)
from engine.game.rules import LANES, Rules
from engine.protocol import Event, Outcome

_DRAW = Happening.DRAW
_NO_AMOUNTS: Mapping[Thing, int] = {}


class Step(StrEnum):
    START = "start"
    DRAW = "draw"
    """Income and the first draw."""
    MAIN = "main"
    COMBAT = "combat"
    END = "end"


class GameOver(Exception):
    """Unwinds whatever was resolving."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


class Player:
    __slots__ = (
        "absent",
        "alive",
        "arsenal",
        "aside",
        "base",
        "drawn",
        "facing",
        "facing_seats",
        "hand",
        "income",
        "known",
        "losing",
        "onlookers",
        "opponents",
        "others",
        "passing",
        "pieces",
        "piles",
        "powers",
        "removed",
        "resources",
        "salvage",
        "scrap",
        "seat",
        "ships",
        "silent",
        "structures",
        "thing",
        "turns",
    )

    def __init__(self, thing: Seat, base: Base, pieces: list[Piece], absent: bool) -> None:
        self.seat = thing.owner
        self.thing = thing
        self.base = base
        self.pieces = pieces
        """All their cards, in the order of their list."""
        self.absent = absent
        """A goldfish, or someone who has conceded: never asked."""
        self.arsenal: list[Piece] = []
        """The top card is the last."""
        self.hand: list[Piece] = []
        self.aside: list[Piece] = []
        self.scrap: list[Piece] = []
        self.removed: list[Piece] = []
        self.piles = {
            ARSENAL: self.arsenal,
            HAND: self.hand,
            ASIDE: self.aside,
            SCRAP: self.scrap,
            REMOVED: self.removed,
        }
        self.ships: list[Piece | None] = [None] * LANES
        self.structures: list[Piece | None] = [None] * LANES
        self.known: set[int] = set()
        """The positions of the cards that they saw go into their arsenal."""
        self.resources = ""
        self.income = self.salvage = ""
        """The income printed on their deployed cards, and on those of their scrap pile."""
        self.alive = True
        self.losing = ""
        """Why they lose when this line ends."""
        self.turns = 0
        self.drawn = 0
        """Cards drawn this turn."""
        self.passing = self.silent = False
        """A standing pass for windows, and for reactions."""
        self.powers: list[tuple[Script, Standing]] = []
        self.others: list[Player] = []
        """Everyone else who is in the game, in turn order from the next player."""
        self.onlookers: list[Player] = []
        """The others, without a goldfish."""
        self.opponents: list[Player] = []
        self.facing: list[Player] = []
        """By lane."""
        self.facing_seats: list[int] = []

    def row_of(self, piece: Piece) -> list[Piece | None]:
        return self.ships if piece.kind is SHIP else self.structures

    def deployed(self) -> list[Piece]:
        return [*filter(None, self.ships + self.structures)]


@dataclass(slots=True, eq=False)
class Occurrence:
    """An event that some text was waiting for."""

    happening: Happening
    subject: Thing | None
    cause: Piece | None
    actor: int | None
    amount: int = 0
    letters: str = ""
    """The resources spent, generated or recycled."""
    link: Link | None = None
    closed: bool = False
    """No reaction card can be played to it, or no further one."""


class Context:
    """What one reading of a text knows: its card, its event, its choices and what it has done."""

    __slots__ = (
        "done",
        "event",
        "link",
        "names",
        "picks",
        "script",
        "source",
        "spared",
        "stopped",
        "tallies",
        "trigger",
        "viewer",
    )

    def __init__(self, source: Piece, names: dict[str, list[Thing]], script: Script | None = None) -> None:
        self.source = source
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
        twin.spared, twin.viewer, twin.done = self.spared, self.viewer, self.done
        return twin

    def remember(self, name: That, things: Sequence[Thing]) -> None:
        if earlier := self.names.get(name.name):
            self.names[name.name] = earlier + [thing for thing in things if thing not in earlier]
        else:
            self.names[name.name] = list(things)

    def cue(self, seat: int) -> Cue | None:
        if (event := self.event) is None:
            return None
        hidden = event.happening is _DRAW and event.actor != seat
        subject = None if hidden else event.subject and as_seen_by(seat, event.subject)
        cause = event.cause and as_seen_by(seat, event.cause)
        return Cue(event.happening, subject, cause, event.actor, event.amount)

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

    __slots__ = ("amounts", "context", "live", "parts", "since", "things", "timed")

    def __init__(self, context: Context, parts: Parts, timed: Timed | None = None, since: int = 0) -> None:
        self.context = context
        self.parts = parts
        self.timed = timed
        self.since = since
        self.things: list[Thing] | None = None
        """What a lasting rule applies to, if that was settled when it began."""
        self.amounts: Mapping[Thing, int] = _NO_AMOUNTS
        self.live = True

    @property
    def holds_card(self) -> bool:
        """It is yet to take effect, so the action that it comes from stays in view."""
        return isinstance(self.timed, Grant | Later)


@dataclass(slots=True, eq=False)
class Waiting:
    """A text that has been set off and has not resolved."""

    script: Script
    context: Context
    standing: Standing | None
    """It lapses if this stops working."""


class State:
    __slots__ = (
        "active",
        "altered",
        "attacked",
        "bases",
        "by_hand",
        "chain",
        "deployed",
        "events",
        "falling",
        "first",
        "has_losers",
        "last_id",
        "listeners",
        "losses_matter",
        "may_deploy",
        "nesting",
        "players",
        "quiet",
        "recording",
        "recycling_matters",
        "repriced",
        "retaliations",
        "riders",
        "rivals",
        "rules",
        "seed",
        "shaken",
        "standing",
        "statics",
        "step",
        "steps",
        "texts",
        "timed",
        "turn",
        "unsettled",
        "uses",
        "waiting",
        "weighing",
    )

    def __init__(
        self, players: list[Player], rules: Rules, seed: int | str, first: int, recording: bool
    ) -> None:
        self.players = players
        self.bases = [player.base for player in players if player.base.owner == player.seat]
        self.rules = rules
        self.seed = seed
        self.first = first
        self.rivals = self.by_hand = False
        self.recording = recording
        self.events: list[Event] = []
        self.last_id = 2 * len(players)

        self.turn = 0
        self.active = players[first]
        self.step = Step.START
        self.may_deploy = True
        self.deployed = False
        """The active player chose to deploy this turn, and so gave up the second draw."""
        self.quiet = False
        """None of the others has a move. Whatever gives a player resources, scrap or text clears it."""
        self.attacked: list[Piece] = []
        self.uses: dict[tuple[int, Script], int] = {}
        """This turn, by the id of the card."""
        self.steps = self.nesting = 0

        self.standing: list[Standing] = []
        """In the order in which they began. The indexes below and each player's powers are built from it."""
        self.texts: dict[Piece, Standing] = {}
        """Each card's own."""
        self.timed: list[Standing] = []
        """The effects that outlast their line."""
        self.statics: dict[type, list[tuple[Static, Condition | None, Standing]]] = {}
        self.listeners: dict[Happening, list[tuple[Trigger, Script, Standing]]] = {}
        # What the indexes come to, for the questions that every move asks.
        self.altered = False
        """A static rule may be changing weapons, keywords, attacks or losses from what is printed."""
        self.repriced = False
        """Or costs."""
        self.losses_matter = recording
        """A loss may be altered, answered or recorded."""
        self.recycling_matters = False
        self.weighing: list[tuple[int, Standing]] = []
        """The static rules being worked out, so that one that depends on itself does not count."""

        self.chain: list[Link] = []
        self.unsettled = False
        """Something below, or a player who is losing, must be seen to when this line ends."""
        self.has_losers = False
        self.riders: list[Waiting] = []
        self.shaken: dict[Base, Piece | None] = {}
        """Bases at zero or below, with the card that last hit them."""
        self.falling: list[Base] = []
        self.retaliations: list[tuple[Piece, Piece, int]] = []
        self.waiting: list[Waiting] = []

    def __del__(self) -> None:
        """Players refer to one another. Parting them frees a game at once, without the cycle collector."""
        for player in self.players:
            player.others = player.onlookers = player.opponents = player.facing = []

    def renumber(self, piece: Piece) -> None:
        piece.id = self.last_id = self.last_id + 1

    def priority(self) -> list[Player]:
        """From the next player round to the active one."""
        active = self.active
        return [*active.others, active] if active.alive else active.others
