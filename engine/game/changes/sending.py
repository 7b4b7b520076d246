"""Cards that an effect or their destruction sends somewhere."""

from engine.abilities.selectors import Zone
from engine.game.changes import replacement, texts, triggers, zones
from engine.game.model.blueprint import Pile
from engine.game.model.context import Context, Standing
from engine.game.model.events import BY_EFFECT, ON_SCRAP, ON_SEND, Occurrence, owner_of
from engine.game.model.log import record, ref, secret_ref
from engine.game.model.state import State
from engine.game.model.things import ARSENAL, HIDDEN, PILES, SCRAP, SCRAP_PILE, Piece


def send(state: State, piece: Piece, zone: Zone, cause: Piece | None, how: str = BY_EFFECT) -> None:
    origin, before = piece.pile, ref(piece) if state.recording else None
    if zone is SCRAP_PILE:
        zone = bound_for(state, piece, cause)
    if ON_SEND in state.listeners:
        triggers.emit(state, Occurrence(ON_SEND, piece, cause, owner_of(cause), how=how, zone=zone))
    zones.put(state, piece, zone)
    if state.recording:
        _record_move(state, piece, origin, before, zone)
    if zone is SCRAP_PILE:
        scrapped(state, piece, cause)


def _record_move(state: State, piece: Piece, origin: Pile, before: object, zone: Zone) -> None:
    details = {"origin": origin, "to": zones.destination(piece, zone)}
    if origin not in HIDDEN:
        record(state, "move", piece.owner, None, card=before, **details)
    elif piece.pile not in HIDDEN:
        record(state, "move", piece.owner, None, card=ref(piece), **details)
    else:
        unseen = origin is piece.pile is ARSENAL
        record(state, "move", piece.owner, None if unseen else {"card": secret_ref(piece)}, **details)


def bound_for(state: State, piece: Piece, cause: Piece | None) -> Zone:
    """Where a card on its way to the scrap pile goes. If a player is to decide, it waits there."""
    if ON_SCRAP not in state.replacers:
        return SCRAP_PILE
    event = Occurrence(ON_SCRAP, piece, cause, owner_of(cause), zone=SCRAP_PILE)
    offers = replacement.propose(state, event)
    zone = event.zone or SCRAP_PILE

    def carry_out() -> None:
        if event.zone and event.zone is not zone and piece.pile is PILES[zones.destination(piece, zone)]:
            send(state, piece, event.zone, cause)

    if offers:
        replacement.hold(state, offers, carry_out)
    return zone


def scrapped(state: State, piece: Piece, cause: Piece | None) -> None:
    """A card without income went under its arsenal instead, but its own text still sees it sent."""
    passing = None
    if piece.pile is ARSENAL and SCRAP in piece.blueprint.parts and not piece.card.income:
        passing = Standing(Context(piece, {}), piece.blueprint.parts[SCRAP])
        texts.index(state, passing)
    if ON_SCRAP in state.listeners:
        triggers.emit(state, Occurrence(ON_SCRAP, piece, cause, owner_of(cause)))
    if passing:
        texts.withdraw(state, passing)
