"""Players leave, and the game ends."""

from engine.abilities.ability import Duration
from engine.game.changes import characteristics, texts, zones
from engine.game.model import seating
from engine.game.model.log import record
from engine.game.model.state import GameOver, Player, State
from engine.game.model.things import REMOVED, Base
from engine.game.queries import restrictions
from engine.protocol import Outcome


def is_doomed(state: State, base: Base) -> bool:
    return base.durability <= 0 and not restrictions.survives(state, base)


def lose_game(state: State, player: Player, reason: str) -> None:
    """They leave when the line ends, together with anyone else who loses by it."""
    player.losing = player.losing or reason
    state.unsettled = state.has_losers = True


def remove_losers(state: State) -> None:
    state.has_losers = False
    losers = [player for player in state.players if player.losing and player.alive]
    if not losers:
        return
    for player in losers:
        player.alive = False
        record(state, "eliminated", player.seat, reason=player.losing)
    standing = {player.base for player in state.players if player.alive}
    if len(standing) < 2:
        raise GameOver(Outcome(standing.pop().seats if standing else ()))
    for player in losers:
        _clear_away(state, player)
    seating.arrange(state)
    characteristics.refresh(state)


def _clear_away(state: State, player: Player) -> None:
    """Their cards leave without setting anything off, and so does whatever waited for their turn."""
    for standing in list(state.standing):
        source = standing.context.source
        awaited = (
            standing.duration is not Duration.TURN
            and standing.seats
            and not any(state.players[seat].alive for seat in standing.seats)
        )
        if source.owner == player.seat or awaited:
            texts.withdraw(state, standing)
            if awaited:
                zones.put_away(state, source)
    for piece in player.attached + player.deployed() + player.aside + player.scrap:
        zones.move(state, piece, REMOVED)
    player.resources = ""
    player.absent = True
