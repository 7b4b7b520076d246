"""Weaken, Regenerate and Repair, as a turn starts."""

from engine.abilities.selectors import KeywordName
from engine.game.changes import durability
from engine.game.model import seating
from engine.game.model.state import Player, State
from engine.game.model.things import GRID, Piece

_WEAKEN, _REGENERATE, _REPAIR = KeywordName.WEAKEN, KeywordName.REGENERATE, KeywordName.REPAIR


def due(player: Player) -> list[Piece]:
    pieces = []
    for piece in player.ships + player.structures:
        if piece is not None and piece.traits.has_upkeep:
            pieces.append(piece)
    return pieces


def resolve(state: State, pieces: list[Piece]) -> None:
    for piece in pieces:
        traits = piece.traits
        if traits.weaken:
            enemy, lane = seating.across(state, piece)
            if ship := enemy.ships[lane]:
                durability.hit(state, ship, traits.weaken, piece, _WEAKEN)
        if traits.regenerate and piece.pile is GRID:
            durability.regain(state, piece, traits.regenerate, piece, _REGENERATE)
        if traits.repair:
            for ship in state.players[piece.owner].ships:
                if ship and ship is not piece:
                    durability.regain(state, ship, traits.repair, piece, _REPAIR)
