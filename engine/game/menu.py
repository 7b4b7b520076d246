"""The options of a main phase."""

from collections.abc import Iterator, Sequence
from typing import Any

from engine.game.decisions import PASS, SECOND_DRAW, STANDING_PASS, DeployCard, RecycleCard, UseText
from engine.game.rules import LANES
from engine.game.things import Piece

_OPENING = (PASS, STANDING_PASS, SECOND_DRAW)


class Menu(Sequence[Any]):
    """The passes, any second draw, each of `cards` in each lane, the `uses`, then recycling each of `scrap`.

    There are dozens, and a bot wants them by card, so an option is made only when it is asked for.
    """

    __slots__ = ("cards", "first_card", "first_scrap", "first_use", "may_draw", "scrap", "size", "uses")

    def __init__(self, may_draw: bool, cards: list[Piece], uses: list[UseText], scrap: list[Piece]) -> None:
        self.may_draw = may_draw
        self.cards = cards
        self.uses = uses
        self.scrap = scrap
        self.first_card = 3 if may_draw else 2
        self.first_use = self.first_card + LANES * len(cards)
        self.first_scrap = self.first_use + len(uses)
        self.size = self.first_scrap + len(scrap)

    def __len__(self) -> int:
        return self.size

    def __getitem__(self, index: Any) -> Any:
        if index < self.first_card:
            return _OPENING[index] if index >= 0 else [*self][index]
        if index < self.first_use:
            place = index - self.first_card
            return DeployCard(self.cards[place // LANES], place % LANES)
        if index < self.first_scrap:
            return self.uses[index - self.first_use]
        return RecycleCard(self.scrap[index - self.first_scrap])

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(self.size))

    def __repr__(self) -> str:
        return repr([*self])

    def deploying(self, piece: Piece, lane: int) -> int:
        """The index of that option."""
        return self.first_card + LANES * self.cards.index(piece) + lane
