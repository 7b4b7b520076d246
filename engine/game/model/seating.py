"""Who faces whom, and what stands in a lane."""

from engine.cards import LANES
from engine.game.model.state import Player, State
from engine.game.model.things import SHIP, Base, Piece

_LAST_LANE = LANES - 1


def arrange(state: State) -> None:
    """Work out turn order and facing, at the start and after each elimination."""
    players = state.players
    for player in players:
        seat = player.seat
        player.others, player.onlookers, player.opponents = [], [], []
        for other in players[seat + 1 :] + players[:seat]:
            if other.alive:
                player.others.append(other)
                if not other.absent:
                    player.onlookers.append(other)
                if other.base is not player.base:
                    player.opponents.append(other)
        if state.rivals:
            player.facing = [players[seat ^ 1]] * LANES
        elif player.others:
            left, right = player.others[0], player.others[-1]
            if not state.rules.play_passes_left:
                left, right = right, left
            player.facing = [left, left, right, right]
        player.facing_seats[:] = [other.seat for other in player.facing]


def across(state: State, piece: Piece) -> tuple[Player, int]:
    """The player whom a card's lane faces, and that lane's number on their side."""
    return state.players[piece.owner].facing[piece.lane], _LAST_LANE - piece.lane


def in_the_way(state: State, piece: Piece) -> Piece | Base:
    """What a ship hits: the enemy ship in its lane, else the structure, else the base."""
    enemy = state.players[piece.owner].facing[piece.lane]
    lane = _LAST_LANE - piece.lane
    return enemy.ships[lane] or enemy.structures[lane] or enemy.base


def behind(state: State, piece: Piece) -> list[Piece | Base]:
    """Nearest first, on the card's own side."""
    owner = state.players[piece.owner]
    structure = owner.structures[piece.lane] if piece.kind is SHIP else None
    return [structure, owner.base] if structure else [owner.base]


def file_facing(player: Player, lane: int) -> list[Piece | Base]:
    """What stands across from a lane, nearest first."""
    enemy = player.facing[lane]
    return [*filter(None, (row[_LAST_LANE - lane] for row in enemy.rows)), enemy.base]


def ships_facing(player: Player) -> list[Piece]:
    return [ship for lane, enemy in enumerate(player.facing) if (ship := enemy.ships[_LAST_LANE - lane])]
