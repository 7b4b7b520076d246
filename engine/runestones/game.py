from typing import Any, Self

from engine.protocol import Decision, Event, Outcome
from engine.runestones import snapshot
from engine.runestones.card_set import cards_of
from engine.runestones.cards import Deck
from engine.runestones.decisions import Ask
from engine.runestones.state import Player, State
from engine.runestones.stones import Stone
from engine.runestones.timing import Won
from engine.runestones.turn import play_rounds
from engine.runestones.view import View

PLAYERS = range(2, 5)
POOL_A_PLAYER = 20
OPENING_HAND = {Deck.RED_WHITE: 4, Deck.GREEN_BLACK: 2}


def deal(players: int, seed: int | str, every_chance: bool = True) -> State:
    if players not in PLAYERS:
        raise ValueError(f"Runestones is for {PLAYERS[0]} to {PLAYERS[-1]} players.")
    state = State(
        seed,
        [Player(seat) for seat in range(players)],
        decks={deck: cards_of(deck) for deck in Deck},
        discards={deck: [] for deck in Deck},
        pool=POOL_A_PLAYER * players,
        every_chance=every_chance,
    )
    for deck in Deck:
        state.shuffle(deck)
        for player in state.players:
            player.hand += [state.decks[deck].pop() for _ in range(OPENING_HAND.get(deck, 0))]
    return state


class Runestones:
    """A game, as `engine.protocol.Game` describes it."""

    def __init__(self, state: State, record: bool = False) -> None:
        self.state = state
        self.events: list[Event] = []
        self.decision: Decision | None = None
        self.outcome: Outcome | None = None
        self.winning_stone: Stone | None = None
        state.events = self.events if record else None
        self._script = play_rounds(state)
        self._play_on(None)

    @classmethod
    def start(cls, players: int, seed: int | str, record: bool = False, every_chance: bool = True) -> Self:
        return cls(deal(players, seed, every_chance), record)

    @classmethod
    def restore(cls, saved: dict[str, Any], record: bool = False) -> Self:
        return cls(snapshot.load(saved), record)

    def choose(self, index: int) -> None:
        if self.decision is None or not 0 <= index < len(self.decision.options):
            raise ValueError(f"There is no option {index}.")
        self._play_on(index)

    def concede(self, seat: int) -> None:
        """Their cards and power are cleared away when the turn ends."""
        if self.decision is None or self.state.players[seat].conceded:
            return
        self.state.players[seat].conceded = True
        self.state.record("concede", seat)
        last, *others = self.state.clockwise()
        if not others:
            self.state.record("win", last.seat)
            self._finish(Outcome((last.seat,)))
        elif self.decision.seat == seat:
            self._play_on(0)

    def view(self, seat: int | None) -> View:
        return View(self.state, seat)

    def snapshot(self) -> dict[str, Any] | None:
        if self.decision and self.decision.kind in (Ask.DRAW, Ask.DISPEL, Ask.ENCHANT):
            return snapshot.save(self.state)
        return None

    def _play_on(self, index: int | None) -> None:
        try:
            self.decision = next(self._script) if index is None else self._script.send(index)
        except Won as won:
            self.winning_stone = won.stone
            self.state.record("win", won.stone.seat, card=won.stone.parts.action.name)
            self._finish(Outcome((won.stone.seat,)))
        except StopIteration:
            self.state.record("unfinished", None)
            self._finish(Outcome((), finished=False))

    def _finish(self, outcome: Outcome) -> None:
        self.decision, self.outcome = None, outcome
