"""Effects that players apply by hand, for text that is not simulated. Triggers answer them as usual."""

from dataclasses import dataclass

from engine.abilities.selectors import Zone
from engine.cards import LANES
from engine.game.changes import characteristics, durability, sending, zones
from engine.game.changes.durability import Harm
from engine.game.model.decisions import IllegalMove
from engine.game.model.log import record, ref
from engine.game.model.state import Player, State
from engine.game.model.things import GRID, Base, Piece
from engine.language import gettext
from engine.resources import LETTERS, in_order, without

LARGEST_CHANGE = 99


@dataclass(frozen=True, slots=True)
class ChangeDurability:
    thing: int
    """The id of a deployed card or a base."""
    amount: int


@dataclass(frozen=True, slots=True)
class ChangeResources:
    seat: int
    letter: str
    amount: int


@dataclass(frozen=True, slots=True)
class DrawCard:
    seat: int


@dataclass(frozen=True, slots=True)
class MoveCard:
    card: int
    """The id of a card that is deployed, in a scrap pile, removed, or in the mover's own hand."""
    to: Zone
    lane: int = 0
    """For `Zone.IN_PLAY`: an empty slot of the card's owner."""


Manual = ChangeDurability | ChangeResources | DrawCard | MoveCard


def apply(state: State, seat: int, change: Manual) -> None:
    """Nothing is changed if it raises `IllegalMove`."""
    mover = _player(state, seat)
    state.quiet = False
    match change:
        case ChangeDurability():
            _change_durability(state, mover, change)
        case ChangeResources():
            _change_resources(state, mover, change)
        case DrawCard():
            player = _player(state, change.seat)
            if not player.arsenal:
                raise IllegalMove(gettext("That arsenal is empty."))
            record(state, "manual", seat, what="draw")
            zones.take_top(state, player)
        case MoveCard():
            _move(state, mover, change)
    characteristics.refresh(state)


def _player(state: State, seat: int) -> Player:
    if seat not in range(len(state.players)) or not state.players[seat].alive:
        raise IllegalMove(gettext("That player is not in the game."))
    return state.players[seat]


def _check_amount(amount: int) -> None:
    if not 0 < abs(amount) <= LARGEST_CHANGE:
        raise IllegalMove(
            gettext("A change must be from 1 to {largest_change}, up or down.").format(
                largest_change=LARGEST_CHANGE
            )
        )


def _change_durability(state: State, mover: Player, change: ChangeDurability) -> None:
    _check_amount(change.amount)
    bodies: list[Piece | Base] = [piece for player in state.players for piece in player.deployed()]
    bodies += [player.base for player in state.players if player.alive]
    body = next((body for body in bodies if body.id == change.thing), None)
    if body is None:
        raise IllegalMove(gettext("Only a deployed card or a base has durability to change."))
    record(state, "manual", mover.seat, what="durability")
    if change.amount < 0:
        durability.take(state, [(body, -change.amount)], Harm(None, "hand"))
    else:
        durability.raise_by(state, body, change.amount, None)


def _change_resources(state: State, mover: Player, change: ChangeResources) -> None:
    _check_amount(change.amount)
    player = _player(state, change.seat)
    if change.letter not in tuple(LETTERS):
        raise IllegalMove(gettext("There is no such resource."))
    if player.resources.count(change.letter) < -change.amount:
        raise IllegalMove(gettext("There are not that many of that resource to take away."))
    letters = change.letter * abs(change.amount)
    adding = change.amount > 0
    player.resources = in_order(player.resources + letters) if adding else without(player.resources, letters)
    record(state, "manual", mover.seat, what="resources")
    record(state, "gain" if adding else "drain", player.seat, resources=letters)


def _move(state: State, mover: Player, change: MoveCard) -> None:
    in_view = [
        card for p in state.players if p.alive for card in p.deployed() + p.attached + p.scrap + p.removed
    ]
    piece = next((card for card in in_view + mover.hand if card.id == change.card), None)
    if piece is None:
        raise IllegalMove(gettext("That card cannot be moved."))
    if change.to != Zone.IN_PLAY:
        record(state, "manual", mover.seat, what="move")
        sending.send(state, piece, Zone(change.to), None)
        return
    row = state.players[piece.owner].row_of(piece)
    if not piece.blueprint.is_deployed or change.lane not in range(LANES) or row[change.lane]:
        raise IllegalMove(
            gettext("Only a ship or a structure can go on the grid, and only into an empty slot.")
        )
    record(state, "manual", mover.seat, what="move")
    if piece.pile is GRID:
        zones.shift(state, piece, change.lane)
    else:
        piece.lane = change.lane
        zones.move(state, piece, GRID)
        record(state, "deploy", piece.owner, card=ref(piece), lane=piece.lane)
