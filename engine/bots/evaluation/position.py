"""What an imagined position is worth to a seat."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from functools import lru_cache
from math import log

from engine.bots.evaluation import weights as w
from engine.bots.evaluation.worth import Worth, improvement
from engine.game.game import Game
from engine.game.model.blueprint import Blueprint
from engine.game.model.state import Player

Copy = tuple[int, int]
"""A card's owner and its place in their list, which are the same in every copy of a game."""
_TOP_CARDS = 3


@lru_cache(maxsize=1024)
def base_worth(durability: int) -> float:
    if durability <= 0:
        return w.PERIL * durability
    return w.BASE_LINEAR * durability + w.BASE_LAST_POINTS * log(1 + durability / 2)


@lru_cache(maxsize=1024)
def last_point(durability: int) -> float:
    return base_worth(durability) - base_worth(durability - 1)


@dataclass(slots=True)
class Judge:
    seat: int
    worth_of: Callable[[Blueprint], Worth]
    known: Collection[Copy] = ()
    """The cards that the seat has seen. The others are only imagined, so they all count alike."""
    keenness: float = w.AGGRESSION
    prey: int | None = None
    """The owner of a base that is to fall this turn, whatever it costs."""

    def score(self, game: Game, ignored: Collection[Copy] = ()) -> float:
        state = game.state
        me = state.players[self.seat]
        score = 0.0 if self.prey is None else -w.RUSH * max(state.players[self.prey].base.durability, 0)
        if not me.alive or (game.outcome and not game.outcome.winners):
            return -5 * w.WIN
        if game.outcome:
            return score + w.WIN * len(state.players)
        for player in state.players:
            if not player.alive:
                score += -w.WIN if player.base is me.base else w.WIN
                continue
            holdings = self._cards(player, ignored)
            holdings += len(player.resources) * (w.INCOME if player is state.active else w.SPENDING)
            left, share = player.base.durability, len(player.base.seats)
            if player.base is me.base:
                score += (
                    holdings + base_worth(left - (0 if player is state.active else _threat(player))) / share
                )
            else:
                stake = 1.0 if player in me.facing else w.BYSTANDER
                score -= stake * (holdings + self.keenness * base_worth(left) / share)
        return score

    def _cards(self, player: Player, ignored: Collection[Copy]) -> float:
        seat, known, worth_of = player.seat, self.known, self.worth_of
        total = w.RECYCLING * len(player.salvage)
        for piece in player.ships + player.structures:
            if piece is not None and (seat, piece.position) not in ignored:
                worth, printed = worth_of(piece.blueprint), piece.blueprint.traits
                total += worth.presence + worth.per_point * piece.durability
                if piece.traits is not printed:
                    is_host = any(add_on.host is piece for add_on in player.attached)
                    total += improvement(piece) if is_host else piece.traits.weapons - printed.weapons
        for piece in player.hand:
            if (copy := (seat, piece.position)) not in ignored:
                total += worth_of(piece.blueprint).held if copy in known else w.HELD
        for piece in player.scrap:
            total += w.SCRAPPED * worth_of(piece.blueprint).held
        for depth, piece in enumerate(player.arsenal[: -_TOP_CARDS - 1 : -1], 2):
            if (seat, piece.position) in known:
                total += (worth_of(piece.blueprint).held - w.HELD) / depth
        if player.pieces and (short := w.FEW_CARDS - len(player.arsenal) - len(player.scrap)) > 0:
            total -= 2 * w.CARD * short
        return total


def _threat(player: Player) -> int:
    """The weapons of the enemy ships that nothing blocks."""
    threat = 0
    for lane, enemy in enumerate(player.facing):
        if player.ships[lane] is player.structures[lane] is None and (ship := enemy.ships[-1 - lane]):
            threat += ship.traits.weapons
    return threat
