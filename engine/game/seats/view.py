"""What one seat may know. A view reads the live game when asked, and never gives a hidden card."""

from __future__ import annotations

from collections.abc import Collection, Mapping, Sequence
from operator import attrgetter
from random import Random
from typing import Any, NamedTuple, Protocol

from engine.abilities.ability import Ability
from engine.abilities.control import Timed
from engine.abilities.measures import Tally
from engine.abilities.selectors import ACTOR, CAUSE, SUBJECT, KeywordName
from engine.game.changes import durability
from engine.game.copies.redeal import Imagine
from engine.game.flow import combat, targets, windows
from engine.game.flow.combat import has_combat
from engine.game.model.context import Context
from engine.game.model.decisions import Cue, UseText
from engine.game.model.events import BY_ATTACK, BY_EFFECT, ON_LOSS, ON_RECYCLE
from engine.game.model.layers import OF_ATTACK
from engine.game.model.script import Script
from engine.game.model.seating import in_the_way
from engine.game.model.state import Player, State, Step
from engine.game.model.things import Base, Link, Piece, Thing, in_view
from engine.game.queries import prices, restrictions
from engine.game.rules import Rules
from engine.game.seats import advice
from engine.protocol import Decision, Event, Outcome

_END = Step.END

Blow = tuple[Piece, Piece | Base, int]
"""A ship, what its weapons would hit as things stand, and what that would lose."""


def _live(path: str) -> Any:
    """A read-only attribute that follows the game. Bots read these so often that a method would show."""
    return property(attrgetter(path))


class Viewed(Protocol):
    state: State
    decision: Decision | None
    outcome: Outcome | None

    def sample(self, seat: int | None, random: Random, imagine: Imagine | None = None) -> Any: ...

    def sampler(self, seat: int | None, random: Random, imagine: Imagine | None = None) -> Any: ...


class Ongoing(NamedTuple):
    """An effect that outlasts its text."""

    seat: int
    name: str
    """Of the card that it came from."""
    ability: Ability
    effect: Timed
    duration: str
    """In words, as said to `seat`."""
    things: Sequence[Thing]


class Side:
    """What everyone can see of one player."""

    __slots__ = (
        "_player",
        "add_ons",
        "base",
        "facing",
        "is_goldfish",
        "played",
        "removed",
        "scrap",
        "seat",
        "ships",
        "structures",
        "waiting",
    )

    def __init__(self, player: Player) -> None:
        self._player = player
        self.seat = player.seat
        self.is_goldfish = player.absent and not player.pieces
        self.base = player.base
        self.facing: Sequence[int] = player.facing_seats
        """The seat that each lane faces. Lane i faces that seat's lane 3 − i."""
        self.ships: Sequence[Piece | None] = player.ships
        """By lane, from their left."""
        self.structures: Sequence[Piece | None] = player.structures
        self.add_ons: Sequence[Piece] = player.attached
        """Each is behind its `host`."""
        self.scrap: Sequence[Piece] = player.scrap
        self.played: Collection[str] = player.played
        """The names of the cards that they have played."""
        self.removed: Sequence[Piece] = player.removed
        self.waiting: Sequence[Piece] = player.aside
        """Cards being played, and actions that are yet to take effect."""

    id: int = _live("_player.thing.id")
    """The id of the player as a target."""
    alive: bool = _live("_player.alive")
    resources: str = _live("_player.resources")
    income: str = _live("_player.income")
    """What their deployed cards will give."""
    turns: int = _live("_player.turns")
    """How many they have begun."""

    @property
    def hand_size(self) -> int:
        return len(self._player.hand)

    @property
    def arsenal_size(self) -> int:
        return len(self._player.arsenal)

    @property
    def opponents(self) -> list[int]:
        return [player.seat for player in self._player.opponents]


class View:
    __slots__ = ("_game", "_state", "hand", "seat", "sides")

    def __init__(self, game: Viewed, seat: int | None) -> None:
        self._game = game
        self._state: State = game.state
        self.seat = seat
        self.sides = [*map(Side, game.state.players)]
        self.hand: Sequence[Piece] = () if seat is None else game.state.players[seat].hand

    # The game

    rules: Rules = _live("_state.rules")
    turn: int = _live("_state.turn")
    """Counting everyone's turns, from 1."""
    active: int = _live("_state.active.seat")
    step: Step = _live("_state.step")
    may_deploy: bool = _live("_state.may_deploy")
    """The active player has not taken the second draw."""
    chain: Sequence[Link] = _live("_state.chain")
    """The last resolves first."""
    shown: Sequence[Piece] = _live("_state.shown")
    """The cards in hands and on top of arsenals that text keeps in everyone's view."""
    outcome: Outcome | None = _live("_game.outcome")

    @property
    def has_combat(self) -> bool:
        return has_combat(self._state)

    @property
    def heeds_recycling(self) -> bool:
        """Some text of this seat's waits for a card to be recycled."""
        return (
            ON_RECYCLE in self._state.listeners
            and self.seat is not None
            and windows.rewards_recycling(self._state, self.seat)
        )

    @property
    def ongoing(self) -> list[Ongoing]:
        return [
            Ongoing(
                source.owner,
                source.card.name,
                script.ability,
                s.timed,
                s.worded,
                list(filter(in_view, s.things or ())),
            )
            for s in self._state.timed
            if isinstance(s.timed, Timed) and (script := s.context.script) and (source := s.context.source)
        ]

    @property
    def deciding(self) -> int | None:
        """The seat that the game is waiting for."""
        return self._game.decision.seat if self._game.decision else None

    @property
    def decision(self) -> Decision | None:
        """The pending decision, if it is this seat's."""
        return self._game.decision if self.deciding == self.seat else None

    def events(self, start: int = 0) -> list[Event]:
        return [event.seen_by(self.seat) for event in self._state.events[start:]]

    def sample(self, random: Random, imagine: Imagine | None = None) -> Any:
        """A `Game` to look ahead in, at this same decision, with hidden cards and randomness dealt again.

        It takes the other players' lists as known, unless `imagine` says what their unseen cards are.
        """
        return self._game.sample(self.seat, random, imagine)

    def sampler(self, random: Random, imagine: Imagine | None = None) -> Any:
        """A function that makes the same `sample` as often as it is called, until the next move."""
        return self._game.sampler(self.seat, random, imagine)

    # Cards as they now are: see also `Piece.traits`

    def weapons(self, piece: Piece) -> int:
        return piece.traits.weapons

    def keywords(self, piece: Piece) -> Mapping[KeywordName, int]:
        return piece.traits.keywords

    def statuses(self, piece: Piece) -> list[str]:
        return sorted(piece.traits.statuses)

    def cost(self, piece: Piece, lane: int = -1) -> str:
        return prices.cost(self._state, piece, lane) if self._state.regulated else piece.blueprint.cost

    def durability_cap(self, thing: Piece | Base) -> int:
        return restrictions.durability_cap(self._state, thing)

    def funds(self, seat: int) -> str:
        """What a player could spend, recycling included."""
        return prices.funds(self._state, self._state.players[seat])

    def loss(self, victim: Piece | Base, amount: int, cause: Piece, by_weapons: bool = False) -> int:
        """What is left of a loss after Plating and any text that alters it unasked."""
        state = self._state
        if state.guarded or ON_LOSS in state.replacers:
            return durability.foreseen(state, victim, amount, cause, BY_ATTACK if by_weapons else BY_EFFECT)
        amount -= victim.traits.plating
        return amount if amount > 0 else 0

    def attackers(self) -> list[Piece]:
        """The ships still to attack this turn, from the active player's left."""
        state = self._state
        return combat.attackers(state, state.active) if state.step is not _END and has_combat(state) else []

    def blows(self, ships: list[Piece] | None = None) -> list[Blow]:
        """By default, those of the `attackers`."""
        state, blows = self._state, []
        if ships is None:
            ships = self.attackers()
        if state.guarded or ON_LOSS in state.replacers or OF_ATTACK in state.volatile:
            for ship in ships:
                if blow := combat.foresee(state, ship):
                    blows.append((ship, *blow))
            return blows
        for ship in ships:
            target = in_the_way(state, ship)
            loss = ship.traits.weapons - target.traits.plating
            blows.append((ship, target, loss if loss > 0 else 0))
        return blows

    # Before a move

    def why_not(self, piece: Piece) -> str | None:
        """Why a card in hand cannot be played, or no ability of a deployed one used; None if it can."""
        return advice.why_not(self._state, self.decision, piece)

    def would_fail(self, piece: Piece, lane: int | None = None) -> bool:
        """Whether a card in hand could not meet its own "or this fails"."""
        return advice.would_fail(self._state, piece, lane)

    def targets(self, option: UseText) -> list[Thing]:
        """What the first target of an action or reaction could be."""
        script = option.card.blueprint.script_of(option.ability)
        if script is None or not script.targets:
            return []
        context = self._reading(option.card, option.cue)
        if script.ability.for_anyone and self.seat is not None:
            context.seat = self.seat
        return targets.candidates(self._state, script, context, {}, script.targets[0])

    def times_used(self, option: UseText) -> int:
        """This turn."""
        script = option.card.blueprint.script_of(option.ability)
        return self._state.uses.get((option.card.id, script), 0) if script else 0

    def can_target(self, thing: Thing, source: Piece, script: Script | None) -> bool:
        state = self._state
        if script is None or not state.wards:
            return True
        return restrictions.can_target(state, thing, script.kind, state.players[source.owner])

    def _reading(self, source: Piece, cue: Cue | None) -> Context:
        """Of a card's text, which reaches no hidden card."""
        state = self._state
        context = Context(source, {ACTOR.name: [state.active.thing]})
        context.viewer = -1 if self.seat is None else self.seat
        if cue:
            context.names[SUBJECT.name] = [cue.subject] if cue.subject else []
            context.names[CAUSE.name] = [cue.cause] if cue.cause else []
            context.names[ACTOR.name] = [] if cue.actor is None else [state.players[cue.actor].thing]
            context.tallies[Tally.EVENT] = cue.amount
        return context
