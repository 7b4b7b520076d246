"""Setting a game up, and playing it one decision at a time."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from functools import partial
from itertools import count, repeat, starmap
from random import Random
from typing import Any

from engine.cards import Card
from engine.game import (
    manual,
    vocabulary,  # noqa: F401
)
from engine.game.changes import elimination, zones
from engine.game.copies import snapshot
from engine.game.copies.clone import clone
from engine.game.copies.redeal import Imagine, redeal
from engine.game.flow import opening, turn
from engine.game.model import seating
from engine.game.model.blueprint import blueprint_of
from engine.game.model.decisions import ASK_AGAIN, Ask, IllegalMove, Question
from engine.game.model.log import record
from engine.game.model.state import GameOver, Player, State
from engine.game.model.things import Base, Piece, Seat
from engine.game.rules import MAX_PLAYERS, MIN_PLAYERS, Rules
from engine.game.seats.view import View
from engine.language import gettext
from engine.protocol import Decision, Outcome, random_stream

GOLDFISH = None
"""In place of an arsenal: an opponent that never plays or draws."""
Move = Callable[["Game"], None]  # English: a type.
_MAIN = Ask.MAIN
_AT_REST = (Ask.MAIN, Ask.WINDOW, Ask.ATTACK)


class Setup:
    """The arsenals and rules of any number of games. Seats are in turn order.

    In `rivals` the even seats are one team and the odd seats the other; 0 faces 1, 2 faces 3, and so on.
    With `by_hand`, for people, an action or reaction that is not simulated can be played (to no effect), and
    the main phase always waits for its player.
    """

    def __init__(
        self,
        arsenals: Sequence[Sequence[Card] | None],
        rules: Rules | None = None,
        *,
        rivals: bool = False,
        by_hand: bool = False,
    ) -> None:
        if not MIN_PLAYERS <= len(arsenals) <= MAX_PLAYERS:
            raise ValueError(f"A game needs {MIN_PLAYERS} to {MAX_PLAYERS} players.")
        if rivals and len(arsenals) % 2:
            raise ValueError("Rivals needs two equal teams.")
        self.arsenals = arsenals
        self.rules = rules or Rules()
        self.rivals = rivals
        self.by_hand = by_hand
        sides = 2 if rivals else len(arsenals)
        teams = [tuple(range(side, len(arsenals), sides)) for side in range(sides)]
        self._seats = [Seat(seat + 1, seat) for seat in range(len(arsenals))]
        self._bases = [(len(arsenals) + 1 + t[0], t, self.rules.base_durability * len(t)) for t in teams]
        self.blueprints = [
            None if cards is GOLDFISH else [blueprint_of(card, by_hand) for card in cards]
            for cards in arsenals
        ]
        self.recalls = frozenset().union(*(b.recalls for cards in self.blueprints for b in cards or ()))

    def start(self, seed: int | str, first: int | None = None, *, record: bool = False) -> Game:
        if first is None:
            first = random_stream(seed, "first").randrange(len(self.blueprints))
        return Game(self, self._deal(seed, first, record), origin=partial(self._deal, seed, first, False))

    def _deal(self, seed: int | str, first: int, record: bool) -> State:
        state = self.lay_out(seed, first, record)
        for player in state.players:
            if cards := self.arsenals[player.seat]:
                order = opening.shuffled(cards, self.rules, random_stream(seed, "shuffle", player.seat))
                player.arsenal += map(player.pieces.__getitem__, reversed(order))
                for _ in order[: self.rules.hand_size]:
                    zones.take_top(state, player)
        return state

    def restore(self, saved: dict[str, Any], *, record: bool = False) -> Game:
        """Go on from a snapshot of a game with this set-up. Raises `StaleSnapshot` if that cannot be done."""
        return Game(self, self.load(saved, record), True, partial(self.load, saved))

    def load(self, saved: dict[str, Any], record: bool = False) -> State:
        if saved.get("version") != snapshot.VERSION:
            raise snapshot.StaleSnapshot("This game was saved by another version.")
        state = self.lay_out(saved["seed"], saved["first"], record)
        snapshot.load(state, saved)
        return state

    def lay_out(self, seed: int | str, first: int, record: bool) -> State:
        """The table before any card is dealt."""
        if first not in range(len(self.blueprints)):
            raise ValueError(f"There is no seat {first}.")
        bases = [*starmap(Base, self._bases)]
        players = []
        for thing in self._seats:
            seat = thing.owner
            blueprints = self.blueprints[seat]
            pieces = [*map(Piece, blueprints, repeat(seat), count())] if blueprints else []
            players.append(Player(thing, bases[seat % len(bases)], pieces, blueprints is GOLDFISH))
        state = State(players, self.rules, seed, first, record)
        state.rivals, state.by_hand = self.rivals, self.by_hand
        if self.recalls:
            state.recall(self.recalls)
        seating.arrange(state)
        return state


class Game:
    """One game, on `engine.protocol`."""

    __slots__ = (
        "_flow",
        "_moves",
        "_origin",
        "_rest",
        "_resumed",
        "decision",
        "events",
        "outcome",
        "setup",
        "state",
    )

    def __init__(
        self, setup: Setup, state: State, resumed: bool = False, origin: Callable[[], State] | None = None
    ) -> None:
        """`origin` makes this same state anew."""
        self.setup = setup
        self.state = state
        """Everything, hidden cards included. Players and bots get a `view`."""
        self.events = state.events
        self.decision: Decision | None = None
        self.outcome: Outcome | None = None
        # A generator cannot be copied, so a copy is an earlier state at rest and the moves made since.
        self._origin = origin or partial(clone, clone(state))
        self._resumed = resumed
        self._moves: list[int | Move] = []
        self._rest = -1
        """How many of the moves lead to the latest main-phase decision that one of them answered."""
        self._flow = turn.play(state, resumed)
        self._advance(None)

    def choose(self, index: int) -> None:
        decision = self.decision
        if decision is None or index < 0 or index >= decision.count:
            raise IllegalMove(gettext("That is not one of the options."))
        if decision.kind is _MAIN:
            self._rest = len(self._moves)
        self._moves.append(index)
        try:
            decision = self.decision = self._flow.send(index)
        except GameOver as over:
            self._finish(over.outcome)
        else:
            if self.state.players[decision.seat].absent:
                self._advance(0)

    def _advance(self, answer: Any) -> None:
        """Play on to the next decision of someone who is there to answer it."""
        try:
            decision = self._flow.send(answer)
            while self.state.players[decision.seat].absent:
                decision = self._flow.send(0)
            self.decision = decision
        except GameOver as over:
            self._finish(over.outcome)

    def _finish(self, outcome: Outcome) -> None:
        self.decision, self.outcome = None, outcome
        if self.state.recording:
            record(self.state, "end", None, winners=list(outcome.winners), finished=outcome.finished)

    @property
    def at_rest(self) -> bool:
        """Nothing is resolving, so an effect can be applied by hand."""
        return self.decision is not None and self.decision.kind in _AT_REST

    def apply(self, seat: int, change: manual.Manual) -> None:
        """Apply an effect by hand. The decision is then asked afresh."""
        if not self.at_rest:
            raise IllegalMove(gettext("An effect can be applied by hand only while nothing is resolving."))
        manual.apply(self.state, seat, change)
        self._moves.append(lambda game: game.apply(seat, change))
        self._advance(ASK_AGAIN)

    def alter(self, change: Callable[[State], None]) -> None:
        """Change the state from outside the rules, in such a way that copies of the game are changed too."""
        change(self.state)
        self._moves.append(lambda game: game.alter(change))

    def concede(self, seat: int) -> None:
        """If the game goes on while something is resolving, the player leaves when its line ends."""
        state = self.state
        player = state.players[seat]
        if self.decision is None or not player.alive:
            return
        self._moves.append(lambda game: game.concede(seat))
        player.absent = True
        elimination.lose_game(state, player, "conceded")
        if len({other.base for other in state.players if other.alive and not other.losing}) < 2:
            try:
                elimination.remove_losers(state)
            except GameOver as over:
                self._finish(over.outcome)
        elif self.at_rest:
            self._advance(ASK_AGAIN)
        elif self.decision.seat == seat:
            self._advance(0)

    def view(self, seat: int | None) -> View:
        return View(self, seat)

    def snapshot(self) -> dict[str, Any] | None:
        """Only a main-phase decision can be resumed."""
        return snapshot.save(self.state) if self.decision and self.decision.kind is Ask.MAIN else None

    def clone(self) -> Game:
        """An unrecorded copy at this same decision, whichever it is."""
        self._move_origin_up()
        return self._replayed(self._moves)

    def sample(self, seat: int | None, random: Random, imagine: Imagine | None = None) -> Game:
        """A copy in which all that `seat` cannot see has been dealt again.

        Outside a main-phase decision it is for the seat that decides, since the question stays as it was.
        """
        self._move_origin_up()
        if self._resumed and not self._moves:
            return self._resume(partial(_redealt, self._origin, seat, random.getrandbits(63), imagine))
        return self.sampler(seat, random, imagine)()

    def sampler(self, seat: int | None, random: Random, imagine: Imagine | None = None) -> Callable[[], Game]:
        """Makes the same `sample` as often as it is called, until the next move."""
        decision, seed = self.decision, random.getrandbits(63)
        if decision and decision.kind is _MAIN:
            redeal(dealt := clone(self.state), seat, seed, imagine)
            return partial(self._resume, partial(clone, dealt))
        if decision is None or decision.seat != seat:
            raise ValueError("Only the seat that decides can look ahead from here.")
        cards = _in_sight(decision)

        def deal(state: State) -> None:
            redeal(state, seat, seed, imagine, [state.players[owner].pieces[at] for owner, at in cards])

        def make() -> Game:
            (twin := self.clone()).alter(deal)
            return twin

        return make

    def _resume(self, origin: Callable[[], State]) -> Game:
        return Game(self.setup, origin(), True, origin)

    def _move_origin_up(self) -> None:
        """To the latest main-phase decision, so that no move is replayed more often than it must be."""
        if self.decision and self.decision.kind is _MAIN:
            if self._resumed and not self._moves:
                return
            frozen, self._moves = clone(self.state), []
        elif self._rest > 0 or (self._rest == 0 and not self._resumed):
            frozen, self._moves = self._replayed(self._moves[: self._rest]).state, self._moves[self._rest :]
        else:
            return
        self._origin, self._resumed, self._rest = partial(clone, frozen), True, -1

    def _replayed(self, moves: Sequence[int | Move]) -> Game:
        twin = Game(self.setup, self._origin(), self._resumed, self._origin)
        for move in moves:
            if isinstance(move, int):
                twin.choose(move)
            else:
                move(twin)
        return twin


def _redealt(origin: Callable[[], State], seat: int | None, seed: int, imagine: Imagine | None) -> State:
    redeal(state := origin(), seat, seed, imagine)
    return state


def _in_sight(decision: Decision) -> list[tuple[int, int]]:
    """The cards that a question shows, each as its seat and its place in that seat's list."""
    question = decision.subject
    things = [*decision.options, question.about, question.source] if isinstance(question, Question) else []
    return [(thing.owner, thing.position) for thing in things if isinstance(thing, Piece)]
