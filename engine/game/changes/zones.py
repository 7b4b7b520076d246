"""Moves cards. Every change of pile but a draw goes through `move`, which starts and stops their text."""

from engine.abilities.selectors import Zone
from engine.abilities.triggers import Happening
from engine.game.changes import triggers
from engine.game.model.blueprint import Pile
from engine.game.model.log import record, ref, secret_ref
from engine.game.model.state import Context, Occurrence, Player, Standing, State
from engine.game.model.things import ARSENAL, GRID, HAND, HIDDEN, REMOVED, SCRAP, SHIP, Piece
from engine.game.queries import statics
from engine.resources import without

_PILES = {Zone.HAND: HAND, Zone.SCRAP: SCRAP, Zone.TOP: ARSENAL, Zone.BOTTOM: ARSENAL, Zone.REMOVED: REMOVED}
_TOP, _BOTTOM, _SCRAP_PILE = Zone.TOP, Zone.BOTTOM, Zone.SCRAP
_DRAW, _SCRAP = Happening.DRAW, Happening.SCRAP


def move(state: State, piece: Piece, to: Pile, on_top: bool = False) -> None:
    """A card bound for the grid goes to its `lane`, which must be empty."""
    owner, origin, blueprint = state.players[piece.owner], piece.pile, piece.blueprint
    if piece in state.texts:
        triggers.withdraw(state, state.texts[piece])
    if origin is GRID:
        (owner.ships if piece.kind is SHIP else owner.structures)[piece.lane] = None
        owner.income = without(owner.income, blueprint.income)
        if state.timed:
            _shed_lasting_rules(state, piece)
    else:
        owner.piles[origin].remove(piece)
        if origin is SCRAP:
            owner.salvage = without(owner.salvage, blueprint.income)

    if origin is HAND or to is ARSENAL or origin is ARSENAL or to is HAND:
        piece.id = state.last_id = state.last_id + 1
    piece.pile = to
    if to is GRID:
        (owner.ships if piece.kind is SHIP else owner.structures)[piece.lane] = piece
        owner.income += blueprint.income
        piece.durability = piece.card.durability or 1
        piece.deployed_on = state.turn
    elif to is ARSENAL:
        owner.arsenal.insert(len(owner.arsenal) if on_top else 0, piece)
        if origin is not ARSENAL:
            owner.known.add(piece.position)
    else:
        owner.piles[to].append(piece)
        if to is SCRAP:
            owner.salvage += blueprint.income
            state.quiet = False
    if to in blueprint.parts:
        start_text(state, piece)


def start_text(state: State, piece: Piece) -> None:
    if state.players[piece.owner].alive:
        triggers.install(state, Standing(Context(piece, {}), piece.blueprint.parts[piece.pile]))


def _shed_lasting_rules(state: State, piece: Piece) -> None:
    for standing in list(state.timed):
        if standing.things and piece in standing.things:
            standing.things.remove(piece)
            if not standing.things:
                triggers.withdraw(state, standing)


def shift(state: State, piece: Piece, lane: int) -> None:
    """Move a deployed card to another lane, changing places with whatever is there."""
    row = state.players[piece.owner].row_of(piece)
    origin = piece.lane
    row[origin], row[lane] = row[lane], piece
    for place in (lane, origin):
        if moved := row[place]:
            moved.lane = place
            record(state, "shift", moved.owner, card=ref(moved), lane=place)


def destination(piece: Piece, zone: Zone) -> Zone:
    """A card without income cannot stay in a scrap pile."""
    return _BOTTOM if zone is _SCRAP_PILE and not piece.card.income else zone


def put(state: State, piece: Piece, zone: Zone) -> None:
    zone = destination(piece, zone)
    move(state, piece, _PILES[zone], zone is _TOP)


def send(state: State, piece: Piece, zone: Zone, cause: Piece | None) -> None:
    """Move a card because an effect says so."""
    origin, before = piece.pile, ref(piece)
    put(state, piece, zone)
    details = {"origin": origin, "to": destination(piece, zone)}
    if origin not in HIDDEN:
        record(state, "move", piece.owner, None, card=before, **details)
    elif piece.pile not in HIDDEN:
        record(state, "move", piece.owner, None, card=ref(piece), **details)
    else:
        unseen = origin is piece.pile is ARSENAL
        record(state, "move", piece.owner, None if unseen else {"card": secret_ref(piece)}, **details)
    if zone is Zone.SCRAP:
        scrapped(state, piece, cause)


def scrapped(state: State, piece: Piece, cause: Piece | None) -> None:
    """A card without income went under its arsenal instead, but its own text still sees it sent."""
    passing = None
    if piece.pile is ARSENAL and SCRAP in piece.blueprint.parts and not piece.card.income:
        passing = Standing(Context(piece, {}), piece.blueprint.parts[SCRAP])
        triggers.install(state, passing)
    if _SCRAP in state.listeners:
        triggers.emit(state, Occurrence(_SCRAP, piece, cause, cause.owner if cause else None))
    if passing:
        triggers.withdraw(state, passing)


def draw(state: State, player: Player) -> Piece | None:
    """Having to draw from an empty arsenal loses the game."""
    if (player.absent or state.statics) and not statics.may_draw(state, player):
        return None
    if not player.arsenal:
        lose_game(state, player, "arsenal")
        return None
    piece = take_top(state, player)
    player.drawn += 1
    if _DRAW in state.listeners:
        triggers.emit(state, Occurrence(_DRAW, piece, None, player.seat))
    return piece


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
    return piece


def lose_game(state: State, player: Player, reason: str) -> None:
    """They leave when the line ends, together with anyone else who loses by it."""
    player.losing = player.losing or reason
    state.unsettled = state.has_losers = True
