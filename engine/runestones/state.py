"""The whole game as plain data, and the small changes that every rule is made of."""

from dataclasses import dataclass, field
from enum import StrEnum, auto
from typing import Any

from engine.protocol import Event, random_stream
from engine.runestones.cards import Card, Deck, When
from engine.runestones.stones import Holdings, Stone

STARTING_POWER = 5


class Step(StrEnum):
    BEGINNING = auto()
    EMPOWER = auto()
    DRAW = auto()
    DISPEL = auto()
    ENCHANTMENT = auto()
    END = auto()
    TIDY_UP = "tidy up"


@dataclass(slots=True)
class Player:
    seat: int
    power: int = STARTING_POWER
    hand: list[Card] = field(default_factory=list)
    stones: list[Stone] = field(default_factory=list)
    effects_played: int = 0
    conceded: bool = False

    @property
    def holdings(self) -> Holdings:
        return Holdings(self.power, len(self.hand), self.stones, self.conceded)


@dataclass(slots=True)
class State:
    seed: int | str
    players: list[Player]
    decks: dict[Deck, list[Card]]
    """The top card of a deck or a discard pile is its last."""
    discards: dict[Deck, list[Card]]
    pool: int
    every_chance: bool = True
    """False spares the players the chances to play an Effect at which nothing is at stake."""
    round: int = 1
    active: int = 0
    step: Step = Step.BEGINNING
    drawn: int = 0
    created: int = 0
    shuffles: int = 0
    stones_made: int = 0
    queue: list[Stone] = field(default_factory=list)
    resolving: Card | None = None
    """The Effect that has left a hand and not yet reached its discard pile."""
    events: list[Event] | None = None

    def record(
        self, kind: str, seat: int | None, secret: dict[str, Any] | None = None, **details: Any
    ) -> None:
        if self.events is not None:
            self.events.append(Event(kind, seat, details, secret))

    def clockwise(self) -> list[Player]:
        """Those still playing, starting with the one whose turn it is."""
        order = self.players[self.active :] + self.players[: self.active]
        return [player for player in order if not player.conceded]

    @property
    def draws(self) -> int:
        """The cards of this turn's draw step. The game's first turn has one fewer, to pay for going first."""
        return self.players[self.active].holdings.draws - (self.round == 1 and self.active == 0)

    def rivals_of(self, player: Player) -> list[Player]:
        return [other for other in self.clockwise() if other is not player]

    def announce(self, when: When, actor: Player) -> None:
        """Queue the runestones that wait for this."""
        for player in self.clockwise():
            for stone in player.stones:
                if stone.waits_for(when, actor.seat):
                    stone.triggered = True
                    self.queue.append(stone)

    def shuffle(self, deck: Deck) -> None:
        self.shuffles += 1
        random_stream(self.seed, "shuffle", self.shuffles).shuffle(self.decks[deck])

    def can_draw(self, deck: Deck) -> bool:
        return bool(self.decks[deck] or self.discards[deck])

    def stocked(self, deck: Deck) -> list[Card]:
        """The deck, made anew from its discard pile if it was empty."""
        if not self.decks[deck] and self.discards[deck]:
            self.decks[deck], self.discards[deck] = self.discards[deck], []
            self.shuffle(deck)
            self.record("reshuffle", None, deck=deck.value)
        return self.decks[deck]

    def draw(self, player: Player, deck: Deck) -> None:
        if cards := self.stocked(deck):
            player.hand.append(cards.pop())
            self.record("draw", player.seat, {"card": player.hand[-1].name}, deck=deck.value)
            self.announce(When.DRAW, player)
            if deck is Deck.ADVANCED:
                self.announce(When.DRAW_ADVANCED, player)

    def discard(self, player: Player, card: Card) -> None:
        player.hand.remove(card)
        self.discards[card.deck].append(card)
        self.record("discard", player.seat, card=card.name)
        self.announce(When.DISCARD, player)

    def pay(self, player: Player, amount: int) -> None:
        player.power -= amount
        self.pool += amount

    def _from_pool(self, wanted: int) -> int:
        amount = min(wanted, self.pool)
        self.pool -= amount
        return amount

    def gain(self, player: Player, wanted: int) -> None:
        if amount := self._from_pool(wanted):
            player.power += amount
            self.record("gain", player.seat, amount=amount)
            self.announce(When.GAIN, player)

    def charge(self, stone: Stone, wanted: int) -> None:
        if amount := self._from_pool(wanted):
            stone.power += amount
            self.record("charge", stone.seat, amount=amount, card=stone.parts.action.name)

    def dispel(self, stone: Stone) -> None:
        owner = self.players[stone.seat]
        owner.stones.remove(stone)
        owner.power += stone.power
        if stone in self.queue:
            self.queue.remove(stone)
        for card in stone.parts:
            self.discards[card.deck].append(card)
        self.record("dispel", owner.seat, amount=stone.power, card=stone.parts.action.name)
        self.announce(When.DISPEL, owner)
