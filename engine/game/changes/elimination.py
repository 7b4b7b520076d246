"""Bases fall, players leave, and the game ends."""

from engine.abilities.triggers import Happening
from engine.game.changes import triggers, zones
from engine.game.flow import chain
from engine.game.model import seating
from engine.game.model.decisions import Flow
from engine.game.model.log import record
from engine.game.model.state import GameOver, Occurrence, Player, State
from engine.game.model.things import REMOVED, Base
from engine.game.queries import statics
from engine.protocol import Outcome


def topple_bases(state: State) -> Flow[None]:
    """Bases at zero or below fall together. Only a reaction to that very event can intervene."""
    state.shaken = {base: cause for base, cause in state.shaken.items() if base.durability <= 0}
    doomed = [base for base in state.shaken if base not in state.falling and _doomed(state, base)]
    if Happening.BASE_FALLS in state.listeners:
        batch = []
        for base in doomed:
            cause = state.shaken[base]
            event = Occurrence(Happening.BASE_FALLS, base, cause, cause.owner if cause else None)
            batch += triggers.set_off(state, event)
        state.falling += doomed
        yield from chain.answer(state, batch)
        state.falling = [base for base in state.falling if base not in doomed]
    for base in doomed:
        if _doomed(state, base):
            state.shaken.pop(base, None)
            for seat in base.seats:
                zones.lose_game(state, state.players[seat], "base")


def _doomed(state: State, base: Base) -> bool:
    return base.durability <= 0 and not statics.survives(state, base)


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


def _clear_away(state: State, player: Player) -> None:
    """Their cards leave without setting anything off."""
    for standing in [s for s in state.standing if s.context.source.owner == player.seat]:
        triggers.withdraw(state, standing)
    for piece in player.deployed() + player.aside + player.scrap:
        zones.move(state, piece, REMOVED)
    player.resources = ""
    player.absent = True
