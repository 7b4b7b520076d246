"""Where a player tries parts against each other before paying for them."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from urllib.parse import urlencode

from django.utils.translation import gettext, ngettext

from engine.runestones.card_set import BY_NAME
from engine.runestones.cards import PART_KINDS, Card, completed_runes
from engine.runestones.stones import Holdings, Parts, assemblies

PART_SEPARATOR = "|"


def named_cards(names: Iterable[str]) -> list[Card]:
    return [BY_NAME[name] for name in names if name in BY_NAME]


class Bench:
    def __init__(self, wanted: Iterable[Card], hand: Sequence[Card], holdings: Holdings) -> None:
        self.hand, self.holdings = hand, holdings
        by_kind = {card.kind: card for card in wanted if card in hand}
        self.slots = {kind: by_kind.get(kind) for kind in PART_KINDS}
        self.cards = [card for card in self.slots.values() if card]
        self.parts = Parts(*self.cards) if len(self.cards) == len(PART_KINDS) else None

    @property
    def query(self) -> str:
        return urlencode([("part", card.name) for card in self.cards])

    @property
    def aim(self) -> str:
        return PART_SEPARATOR.join(card.name for card in self.cards)

    def toggled(self, card: Card) -> "Bench":
        cards = (
            [held for held in self.cards if held is not card] if card in self.cards else [*self.cards, card]
        )
        return Bench(cards, self.hand, self.holdings)

    @property
    def clashes(self) -> list[tuple[Card, Card]]:
        neighbours = pairwise(self.slots.values())
        return [
            (left, right) for left, right in neighbours if left and right and not completed_runes(left, right)
        ]

    def would_clash(self, card: Card) -> bool:
        return any(card in pair for pair in Bench([*self.cards, card], self.hand, self.holdings).clashes)

    @property
    def price(self) -> int:
        return self.holdings.stone_price(self.parts) if self.parts else 0

    @property
    def is_ready(self) -> bool:
        return self.parts is not None and self.holdings.can_create(self.parts)

    @property
    def verdict(self) -> str:
        if self.clashes:
            return gettext("{} and {} complete no rune.").format(
                *(card.shown_name for card in self.clashes[0])
            )
        if self.parts is None:
            count = len(list(assemblies(self.hand)))
            if not count:
                return gettext("Your hand makes no runestone yet.")
            return ngettext(
                "Your hand can make {count} runestone. Pick three parts.",
                "Your hand can make {count} runestones. Pick three parts.",
                count,
            ).format(count=count)
        if not self.holdings.has_room:
            return gettext("It costs {price}, and you must dispel a runestone to make room.").format(
                price=self.price
            )
        if not self.is_ready:
            return gettext("It costs {price}, and you have {power} unspent.").format(
                price=self.price, power=self.holdings.power
            )
        return gettext("It connects, and costs {price}.").format(price=self.price)
