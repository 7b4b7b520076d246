"""The decision of a main phase, or of a window."""

from collections.abc import Sequence
from typing import Any

from engine.cards import LANES
from engine.game.model.decisions import (
    PASS,
    SECOND_DRAW,
    STANDING_PASS,
    Ask,
    DeployCard,
    RecycleCard,
    UseText,
)
from engine.game.model.things import Piece
from engine.protocol import Decision

PASSES = {0: PASS, 1: STANDING_PASS}
"""By their index in every menu."""
_OPENING = (*PASSES.values(), SECOND_DRAW)


class Menu(Decision):
    """Its options are the passes, any second draw, each of `cards` in each lane, the `uses`, recycling
    each of `scrap`, and the `placements`. There are dozens and a bot wants them by card, so they are listed
    only on demand.
    """

    __slots__ = (
        "_listed",
        "cards",
        "first_card",
        "first_use",
        "funds",
        "may_draw",
        "placements",
        "scrap",
        "uses",
    )
    subject = None

    def __init__(
        self,
        seat: int,
        kind: Ask,
        funds: str,
        uses: Sequence[UseText],
        scrap: Sequence[Piece],
        cards: Sequence[Piece] = (),
        may_draw: bool = False,
        placements: Sequence[DeployCard] = (),
    ) -> None:
        self.seat = seat
        self.kind = kind
        self.funds = funds
        """What the seat could spend, recycling included."""
        self.uses = uses
        self.scrap = scrap
        self.cards = cards
        self.may_draw = may_draw
        self.placements = placements
        """For the cards that cannot go in every lane at one price."""
        count = self.first_card = 3 if may_draw else 2
        if cards:
            count += LANES * len(cards)
        self.first_use = count
        if uses or placements:
            count += len(uses) + len(placements)
        self.count = count + len(scrap)
        self._listed: list[Any] | None = None

    @property
    def options(self) -> list[Any]:  # type: ignore[override]
        if self._listed is None:
            self._listed = [*map(self.option, range(self.count))]
        return self._listed

    def option(self, index: int) -> Any:
        if index < self.first_card:
            return _OPENING[index]
        if index < self.first_use:
            place, lane = divmod(index - self.first_card, LANES)
            return DeployCard(self.cards[place], lane)
        place = index - self.first_use
        if place < len(self.uses):
            return self.uses[place]
        place -= len(self.uses)
        return (
            RecycleCard(self.scrap[place])
            if place < len(self.scrap)
            else self.placements[place - len(self.scrap)]
        )

    def deploying(self, piece: Piece, lane: int) -> int:
        """The index of that option."""
        return self.first_card + LANES * self.cards.index(piece) + lane

    def recycling(self, piece: Piece) -> int:
        return self.first_use + len(self.uses) + self.scrap.index(piece)
