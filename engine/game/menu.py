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

    __slots__ = ("cards", "first_card", "first_use", "may_draw", "scrap", "uses")

    def __init__(self, may_draw: bool, cards: list[Piece], uses: list[UseText], scrap: list[Piece]) -> None:
        self.may_draw = may_draw
        self.cards = cards
        self.uses = uses
        self.scrap = scrap
        self.first_card = 3 if may_draw else 2
        self.first_use = self.first_card + LANES * len(cards)

    def __len__(self) -> int:
        return self.first_use + len(self.uses) + len(self.scrap)

    def __getitem__(self, index: Any) -> Any:
        if type(index) is slice or index < 0:
            return [*self][index]
        if index < self.first_card:
            return _OPENING[index]
        if index < self.first_use:
            return DeployCard(*self.deployment(index))
        place = index - self.first_use
        return self.uses[place] if place < len(self.uses) else RecycleCard(self.scrap[place - len(self.uses)])

    def __iter__(self) -> Iterator[Any]:
        return map(self.__getitem__, range(len(self)))

    def __repr__(self) -> str:
        return repr([*self])

    def deployment(self, index: int) -> tuple[Piece, int]:
        """The card and the lane of the option at `index`."""
        place = index - self.first_card
        return self.cards[place // LANES], place % LANES

    def deploying(self, piece: Piece, lane: int) -> int:
        """The index of that option."""
        return self.first_card + LANES * self.cards.index(piece) + lane

    def recycling(self, piece: Piece) -> int:
        return self.first_use + len(self.uses) + self.scrap.index(piece)
