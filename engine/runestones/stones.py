"""Runestones, and what they allow their owner."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import NamedTuple

from engine.runestones.cards import PART_KINDS, Boon, Card, Goal, When, Who, completed_runes

HAND_LIMIT = 7
STONE_LIMIT = 3
CREATIONS_A_TURN = 1
DRAWS_A_TURN = 2
ADVANCED_PRICE = 2


class Parts(NamedTuple):
    trigger: Card
    action: Card
    static: Card

    @property
    def connect(self) -> bool:
        return bool(completed_runes(self.trigger, self.action) and completed_runes(self.action, self.static))

    @property
    def runes(self) -> int:
        return len(completed_runes(self.trigger, self.action)) + len(
            completed_runes(self.action, self.static)
        )


@dataclass(slots=True)
class Stone:
    number: int
    seat: int
    parts: Parts
    power: int
    triggered: bool = False
    """A runestone triggers once a turn at most, which is what ends every loop."""

    @property
    def warded(self) -> bool:
        return self.parts.static.rule is Boon.WARD

    def waits_for(self, when: When, actor: int) -> bool:
        trigger = self.parts.trigger
        if trigger.rule is not when or self.triggered:
            return False
        return trigger.who is not (Who.RIVAL if actor == self.seat else Who.YOU)

    def copy(self) -> "Stone":
        return Stone(self.number, self.seat, self.parts, self.power, self.triggered)


class Holdings(NamedTuple):
    """What everyone can see of a player."""

    power: int
    cards: int
    stones: Sequence[Stone]
    conceded: bool = False

    def boon(self, boon: Boon) -> int:
        return sum(stone.parts.static.amount for stone in self.stones if stone.parts.static.rule is boon)

    @property
    def total_power(self) -> int:
        return self.power + sum(stone.power for stone in self.stones)

    @property
    def hand_limit(self) -> int:
        return HAND_LIMIT + self.boon(Boon.HAND)

    @property
    def stone_limit(self) -> int:
        return STONE_LIMIT + self.boon(Boon.ROOM)

    @property
    def has_room(self) -> bool:
        return len(self.stones) < self.stone_limit

    @property
    def creations(self) -> int:
        return CREATIONS_A_TURN + self.boon(Boon.CREATIONS)

    @property
    def draws(self) -> int:
        return DRAWS_A_TURN + self.boon(Boon.DRAWS)

    @property
    def advanced_price(self) -> int:
        return _discounted(ADVANCED_PRICE, self.boon(Boon.CHEAP_ADVANCED))

    def stone_price(self, parts: Parts) -> int:
        return _discounted(sum(card.cost for card in parts), self.boon(Boon.CHEAP_STONES))

    def can_create(self, parts: Parts) -> bool:
        return self.has_room and self.stone_price(parts) <= self.power and parts.connect

    def effect_price(self, card: Card) -> int:
        return _discounted(card.cost, self.boon(Boon.CHEAP_EFFECTS))

    def progress(self, stone: Stone) -> int:
        """What the winning Action of this runestone measures."""
        match stone.parts.action.rule:
            case Goal.HOARD:
                return self.power
            case Goal.BRIM:
                return stone.power
            case Goal.LIBRARY:
                return self.cards
            case Goal.CIRCLE:
                return len(self.stones)
            case Goal.HARMONY:
                return sum(other.parts.runes for other in self.stones)
        return 0

    def would_win(self, stone: Stone) -> bool:
        return stone.parts.action.wins and self.progress(stone) >= stone.parts.action.amount


def _discounted(cost: int, discount: int) -> int:
    return max(cost - discount, min(cost, 1))


def assemblies(hand: Iterable[Card]) -> Iterator[Parts]:
    """Each distinct runestone that these cards could make, whatever it costs."""
    distinct = dict.fromkeys(hand)
    triggers, actions, statics = ([card for card in distinct if card.kind is kind] for kind in PART_KINDS)
    for action in actions:
        bases = [static for static in statics if completed_runes(action, static)]
        for trigger in triggers:
            if completed_runes(trigger, action):
                yield from (Parts(trigger, action, static) for static in bases)
