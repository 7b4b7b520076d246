"""The whole of a game, as plain data."""

from __future__ import annotations

from enum import StrEnum

from engine.abilities.selectors import Condition
from engine.abilities.statics import Deed, Static, Untargetable
from engine.abilities.triggers import Happening
from engine.cards import LANES
from engine.game.model.context import Listener, Proposal, Standing, Waiting
from engine.game.model.events import Occurrence
from engine.game.model.layers import Continuous, Fact
from engine.game.model.script import Script
from engine.game.model.things import (
    ARSENAL,
    ASIDE,
    ATTACHED,
    HAND,
    REMOVED,
    SCRAP,
    Base,
    Link,
    Piece,
    Seat,
)
from engine.game.rules import MAX_NESTING, MAX_STEPS_PER_TURN, Rules
from engine.protocol import Event, Outcome


class Step(StrEnum):
    START = "start"
    DRAW = "draw"
    """Income and the first draw."""
    MAIN = "main"
    COMBAT = "combat"
    END = "end"


_START = Step.START
_STEADY: frozenset[Fact] = frozenset()


class GameOver(Exception):
    """Unwinds whatever was resolving."""

    def __init__(self, outcome: Outcome) -> None:
        self.outcome = outcome


UNFINISHED = Outcome((), finished=False)
Restrictions = dict[type | Deed, list[tuple[Static, Condition | None, Standing]]]


class Player:
    __slots__ = (
        "absent",
        "alive",
        "arsenal",
        "aside",
        "attached",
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
        "played",
        "powers",
        "removed",
        "resources",
        "rows",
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
        self.attached: list[Piece] = []
        self.piles = {
            ARSENAL: self.arsenal,
            HAND: self.hand,
            ASIDE: self.aside,
            SCRAP: self.scrap,
            REMOVED: self.removed,
            ATTACHED: self.attached,
        }
        self.ships: list[Piece | None] = [None] * LANES
        self.structures: list[Piece | None] = [None] * LANES
        self.rows = (self.ships, self.structures)
        self.known: set[int] = set()
        """The positions of the cards that they saw go into their arsenal."""
        self.played: set[str] = set()
        """The names of the cards that they have played. A copy of the game starts with none."""
        self.resources = ""
        self.income = self.salvage = ""
        """The income of their deployed cards, and of those in their scrap pile."""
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
        """An add-on takes no slot, so all of its row is empty."""
        return self.rows[piece.blueprint.row] if piece.blueprint.is_deployed else [None] * LANES

    def deployed(self) -> list[Piece]:
        return [*filter(None, self.ships + self.structures)]


class State:
    __slots__ = (
        "active",
        "altered",
        "annals",
        "attack",
        "attacked",
        "bases",
        "by_hand",
        "chain",
        "combats",
        "continuous",
        "cut_short",
        "departed",
        "deployed",
        "events",
        "extra_turns",
        "falling",
        "first",
        "guarded",
        "has_losers",
        "history",
        "last_id",
        "listeners",
        "may_deploy",
        "nesting",
        "players",
        "proposals",
        "quiet",
        "recalled",
        "recording",
        "regulated",
        "replacers",
        "replacing",
        "retaliations",
        "riders",
        "rivals",
        "rotation",
        "rules",
        "seed",
        "shaken",
        "shown",
        "skipped_turns",
        "spent",
        "standing",
        "statics",
        "step",
        "steps",
        "texts",
        "timed",
        "turn",
        "unsettled",
        "uses",
        "volatile",
        "waiting",
        "wards",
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
        self.rotation = first
        """The seat whose turn it is, or was before an extra turn."""
        self.extra_turns: list[int] = []
        self.skipped_turns: list[int] = []
        self.combats = 1
        """Those that this turn has yet to finish."""
        self.cut_short = False
        self.step = _START
        self.may_deploy = True
        self.deployed = False
        """The active player chose to deploy this turn, and so gave up the second draw."""
        self.quiet = False
        """None of the others has a move. Whatever gives a player resources, scrap or text clears it."""
        self.attacked: list[Piece] = []
        self.attack: tuple[Piece, Piece | Base] | None = None
        """The ship that is attacking, and what it is about to hit."""
        self.spent = ""
        """The resources of the latest payment."""
        self.recalled: frozenset[Happening] = frozenset()
        """The kinds of event that some card of this game looks back on."""
        self.history: list[Occurrence] = []
        """This turn's events of those kinds."""
        self.annals: tuple[Occurrence, ...] = ()
        """Those from each player's last turn on, if turn ends are recalled. An end's amount is its turn."""
        self.uses: dict[tuple[int, Script], int] = {}
        """This turn, by the id of the card."""
        self.steps = self.nesting = 0

        self.standing: list[Standing] = []
        """In the order in which they began. The indexes below and each player's powers are built from it."""
        self.texts: dict[Piece, Standing] = {}
        """Each card's own."""
        self.timed: list[Standing] = []
        """The effects that outlast their line."""
        self.statics: Restrictions = {}
        """The restrictions, by kind or, for a `Cannot`, by deed. No index has a key with nothing at work."""
        self.guarded = self.regulated = False
        """Whether any of them bears on attacks and losses, and any on moves and their prices."""
        self.wards: Restrictions = {}
        """Those on targets. They are the commonest, and nothing but the choice of a target heeds them."""
        self.listeners: dict[Happening, list[Listener]] = {}
        self.replacers: dict[Happening, list[Listener]] = {}
        self.continuous: list[tuple[Continuous, Standing]] = []
        """In the order of their layers."""
        self.volatile = _STEADY
        """What they depend on: characteristics are refreshed after every change to any of these."""
        self.altered: list[Piece] = []
        """The cards whose characteristics are not those printed."""
        self.departed: dict[Piece, int] = {}
        """The weapons that such cards had as they left the grid this turn."""
        self.shown: list[Piece] = []

        self.chain: list[Link] = []
        self.unsettled = False
        """Something below, or a player who is losing, must be seen to when this line ends."""
        self.has_losers = False
        self.riders: list[Waiting] = []
        self.proposals: list[Proposal] = []
        self.replacing: tuple[tuple[Script | None, Piece], ...] = ()
        """The texts that are acting in an event's place, with their cards."""
        self.shaken: dict[Base, Piece | None] = {}
        """Bases at zero or below, with the card that last hit them."""
        self.falling: list[Base] = []
        self.retaliations: list[tuple[Piece, Piece, int]] = []
        self.waiting: list[Waiting] = []

    def __del__(self) -> None:
        """Players refer to one another. Parting them frees a game at once, without the cycle collector."""
        for player in self.players:
            player.others = player.onlookers = player.opponents = player.facing = []

    def recall(self, happenings: frozenset[Happening]) -> None:
        self.recalled |= happenings
        for happening in happenings:
            self.listeners.setdefault(happening, [])

    def restrictions(self, kind: type) -> Restrictions:
        """The index that holds this kind."""
        return self.wards if kind is Untargetable else self.statics

    def count_step(self) -> None:
        self.steps += 1
        if self.steps > MAX_STEPS_PER_TURN or self.nesting > MAX_NESTING:
            raise GameOver(UNFINISHED)

    def count_use(self, script: Script, source: Piece) -> None:
        self.count_step()
        key = source.id, script
        self.uses[key] = self.uses.get(key, 0) + 1

    def renumber(self, piece: Piece) -> None:
        piece.id = self.last_id = self.last_id + 1

    def priority(self) -> list[Player]:
        """From the next player round to the active one."""
        active = self.active
        return [*active.others, active] if active.alive else active.others
