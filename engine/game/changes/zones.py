"""Moves cards, starting and stopping their text. All but the two commonest moves go through `move`."""

from engine.abilities.ability import Duration
from engine.abilities.selectors import Zone
from engine.game.changes import characteristics, texts, triggers
from engine.game.model.blueprint import Pile
from engine.game.model.context import Context, Standing
from engine.game.model.events import ON_LEAVE, ON_MOVE, Occurrence
from engine.game.model.layers import OF_PILES
from engine.game.model.log import record, ref, secret_ref
from engine.game.model.state import Player, State
from engine.game.model.things import ARSENAL, ASIDE, ATTACHED, GRID, HAND, PILES, SCRAP, SCRAP_PILE, Piece
from engine.resources import without

_TOP, _BOTTOM = Zone.TOP, Zone.BOTTOM


def move(state: State, piece: Piece, to: Pile, on_top: bool = False) -> None:
    """A card bound for the grid goes to its `lane`, which must be empty."""
    owner, origin = state.players[piece.owner], piece.pile
    continuous = state.continuous
    if origin is HAND:
        owner.hand.remove(piece)
    elif origin is GRID:
        _leave_grid(state, owner, piece)
    else:
        owner.piles[origin].remove(piece)
        if origin is SCRAP:
            owner.salvage = without(owner.salvage, piece.blueprint.income)
        elif origin is ATTACHED:
            _end_effects_of(state, piece)
    if piece in state.texts:
        texts.withdraw(state, state.texts[piece])
    if origin is HAND or to is ARSENAL or origin is ARSENAL or to is HAND:
        piece.id = state.last_id = state.last_id + 1
    piece.pile = to
    blueprint = piece.blueprint
    if to is GRID:
        owner.rows[blueprint.row][piece.lane] = piece
        owner.income += blueprint.income
        piece.durability = piece.card.durability or 1
        piece.deployed_on = state.turn
    elif to is ARSENAL:
        owner.arsenal.insert(len(owner.arsenal) if on_top else 0, piece)
        if origin is not ARSENAL:
            owner.known.add(piece.position)
    elif to is SCRAP:
        owner.scrap.append(piece)
        owner.salvage += blueprint.income
        state.quiet = False
    else:
        owner.piles[to].append(piece)
    if to in blueprint.parts:
        start_text(state, piece)
    if continuous is not state.continuous or (
        continuous and (OF_PILES in state.volatile or to is GRID or origin is GRID or piece.host)
    ):
        characteristics.refresh(state)
    if origin is GRID and owner.attached:
        _shed_add_ons(state, owner, piece)


def _shed_add_ons(state: State, owner: Player, host: Piece) -> None:
    """They go where a destroyed card would, without being destroyed (house)."""
    for add_on in [add_on for add_on in owner.attached if add_on.host is host]:
        to = destination(add_on, SCRAP_PILE)
        record(state, "move", owner.seat, None, card=ref(add_on), origin=ATTACHED, to=to)
        put(state, add_on, SCRAP_PILE)


def _leave_grid(state: State, owner: Player, piece: Piece) -> None:
    if ON_LEAVE in state.listeners and owner.alive:
        triggers.emit(state, Occurrence(ON_LEAVE, piece, None, piece.owner))
    owner.rows[piece.blueprint.row][piece.lane] = None
    owner.income = without(owner.income, piece.traits.income)
    if piece.traits is not piece.blueprint.traits:
        characteristics.forget(state, piece)
    if state.timed:
        _end_effects_of(state, piece)


def _end_effects_of(state: State, piece: Piece) -> None:
    """Those that it keeps up, and those that are on it."""
    for standing in list(state.timed):
        if standing.context.source is piece and standing.duration is Duration.WHILE_DEPLOYED:
            texts.withdraw(state, standing)
        elif standing.things and piece in standing.things:
            standing.things.remove(piece)
            if not standing.things:
                texts.withdraw(state, standing)


def start_text(state: State, piece: Piece) -> None:
    if state.players[piece.owner].alive:
        texts.index(state, Standing(Context(piece, {}), piece.blueprint.parts[piece.pile]))


def shift(state: State, piece: Piece, lane: int) -> None:
    """Move a deployed card to another lane, changing places with whatever is there."""
    row = state.players[piece.owner].row_of(piece)
    origin = piece.lane
    row[origin], row[lane] = row[lane], piece
    moved = [(card, place) for place in (lane, origin) if (card := row[place])]
    for card, place in moved:
        card.lane = place
        record(state, "shift", card.owner, card=ref(card), lane=place)
    for add_on in state.players[piece.owner].attached:
        add_on.lane = add_on.host.lane if add_on.host else -1
    if state.continuous:
        characteristics.refresh(state)
    for card, _ in moved if ON_MOVE in state.listeners else ():
        triggers.emit(state, Occurrence(ON_MOVE, card, None, card.owner))


def destination(piece: Piece, zone: Zone) -> Zone:
    """A card without income cannot stay in a scrap pile."""
    return _BOTTOM if zone is SCRAP_PILE and not piece.card.income else zone


def put(state: State, piece: Piece, zone: Zone) -> None:
    if zone is SCRAP_PILE:
        move(state, piece, SCRAP if piece.card.income else ARSENAL)
    else:
        move(state, piece, PILES[zone], zone is _TOP)


def take_top(state: State, player: Player) -> Piece:
    """The commonest move of all, so it skips the search that `move` makes."""
    piece = player.arsenal.pop()
    player.hand.append(piece)
    piece.pile = HAND
    piece.durability = piece.card.durability
    piece.id = state.last_id = state.last_id + 1
    if HAND in piece.blueprint.parts:
        start_text(state, piece)
    if state.recording:
        record(state, "draw", player.seat, {"card": secret_ref(piece)})
    if OF_PILES in state.volatile:
        characteristics.refresh(state)
    return piece


def land(state: State, owner: Player, piece: Piece) -> None:
    """The next commonest: from a hand, where its text did nothing, to its lane."""
    blueprint = piece.blueprint
    owner.hand.remove(piece)
    piece.id = state.last_id = state.last_id + 1
    piece.pile = GRID
    owner.rows[blueprint.row][piece.lane] = piece
    owner.income += blueprint.income
    piece.durability = piece.card.durability or 1
    piece.deployed_on = state.turn
    if GRID in blueprint.parts:
        start_text(state, piece)
    if state.continuous:
        characteristics.refresh(state)


def put_away(state: State, piece: Piece) -> None:
    """An action or reaction goes under the arsenal once nothing of it is still to take effect."""
    if (
        piece.pile is ASIDE
        and not piece.blueprint.is_deployed
        and not ((state.timed or state.chain) and _is_held(state, piece))
    ):
        move(state, piece, ARSENAL)


def _is_held(state: State, piece: Piece) -> bool:
    return any(link.source is piece for link in state.chain) or any(
        standing.context.source is piece and standing.holds_card for standing in state.timed
    )


def wear(state: State, standing: Standing | None, uses: int = 1) -> None:
    """Count a use of an effect that lasts for only so many."""
    if standing and standing.left and standing.live:
        standing.left = max(standing.left - uses, 0)
        if not standing.left:
            texts.end(state, standing)
            put_away(state, standing.context.source)
