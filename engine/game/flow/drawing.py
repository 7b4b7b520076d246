"""Drawing a card."""

from engine.game.changes import elimination, payment, triggers
from engine.game.changes.zones import take_top
from engine.game.flow import chain
from engine.game.model.decisions import Flow
from engine.game.model.events import ON_DRAW, Occurrence
from engine.game.model.state import Player, State
from engine.game.model.things import Piece
from engine.game.queries import restrictions


def draw(state: State, player: Player, how: str) -> Flow[list[Piece]]:
    """One draw, which text may turn into more or none."""
    count, drawn = 1, []
    if ON_DRAW in state.replacers and restrictions.may_draw(state, player):
        event = yield from chain.propose(state, Occurrence(ON_DRAW, None, None, player.seat, 1, how=how))
        count = 0 if event.cancelled else event.amount
    for _ in range(count):
        if not player.arsenal:
            yield from payment.refill_arsenal(state, player)
        if (piece := take(state, player, how)) is None:
            break
        drawn.append(piece)
    return drawn


def take(state: State, player: Player, how: str) -> Piece | None:
    """A draw that nothing can alter any more. Having to draw from an empty arsenal loses the game."""
    if (player.absent or state.regulated) and not restrictions.may_draw(state, player):
        return None
    if not player.arsenal:
        elimination.lose_game(state, player, "arsenal")
        return None
    piece = take_top(state, player)
    player.drawn += 1
    if ON_DRAW in state.listeners:
        triggers.emit(state, Occurrence(ON_DRAW, piece, None, player.seat, 1, how=how))
    return piece
