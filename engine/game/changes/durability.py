"""Losing and regaining durability, and destruction."""

from collections.abc import Sequence

from engine.abilities.selectors import Zone
from engine.abilities.statics import Unpreventable
from engine.abilities.triggers import Happening
from engine.game.changes import keywords, triggers, zones
from engine.game.model.log import record, ref
from engine.game.model.state import Occurrence, State
from engine.game.model.things import ARSENAL, SCRAP, Base, Piece
from engine.game.queries import statics

ATTACK, EFFECT = "attack", "effect"
_LOSS, _REGAIN, _DESTROY = Happening.LOSS, Happening.REGAIN, Happening.DESTROY


def loss_taken(
    state: State,
    victim: Piece | Base,
    amount: int,
    cause: Piece | None,
    how: str,
    prevented: bool = False,
    unpreventable: bool = False,
) -> int:
    """What is left of a loss after immunity, prevention and Plating."""
    if state.altered:
        if statics.is_immune(state, victim, cause, how == ATTACK):
            return 0
        unpreventable = unpreventable or (cause is not None and statics.applies(state, Unpreventable, cause))
    if not unpreventable:
        if prevented:
            return 0
        if type(victim) is Piece:
            amount -= (statics.traits(state, victim) if state.altered else victim.blueprint.traits).plating
    return amount if amount > 0 else 0


def lower(state: State, victim: Piece | Base, amount: int, cause: Piece | None, how: str) -> int:
    """Take off durability, and say how much there was to take. A card at zero is left to the caller."""
    if isinstance(victim, Piece):
        if amount > victim.durability:
            amount = victim.durability
        traits = statics.traits(state, victim) if state.altered else victim.blueprint.traits
        victim.durability -= amount
        if traits.retaliate:
            keywords.provoke(state, victim, cause, how, traits.retaliate)
    else:
        victim.durability -= amount
        if victim.durability <= 0:
            state.shaken[victim] = cause
            state.unsettled = True
    if state.recording:
        _record_change(state, "loss", victim, amount, cause, how=how)
    if _LOSS in state.listeners:
        triggers.emit(state, Occurrence(_LOSS, victim, cause, cause.owner if cause else None, amount))
    return amount


def hit(
    state: State, victim: Piece | Base, amount: int, cause: Piece, how: str, prevented: bool = False
) -> None:
    """One loss to one thing, with the destruction that it causes."""
    if state.losses_matter or prevented or (type(victim) is Piece and victim.blueprint.traits.minds_losses):
        amount = loss_taken(state, victim, amount, cause, how, prevented)
    elif victim.durability > amount:
        victim.durability -= amount  # It survives, and nothing cares: most hits.
        return
    if amount > 0:
        lower(state, victim, amount, cause, how)
        if victim.durability <= 0 and isinstance(victim, Piece):
            destroy(state, (victim,), cause)


def lower_together(
    state: State, losses: Sequence[tuple[Piece | Base, int]], cause: Piece | None, how: str
) -> tuple[int, list[Piece]]:
    """Losses that happen at once. Gives the durability lost and the cards destroyed."""
    lost, wrecked = 0, []
    for victim, amount in losses:
        if amount:
            lost += lower(state, victim, amount, cause, how)
            if victim.durability <= 0 and isinstance(victim, Piece):
                wrecked.append(victim)
    if wrecked:
        destroy(state, wrecked, cause)
    return lost, wrecked


def regain(state: State, thing: Piece | Base, amount: int, cause: Piece | None) -> None:
    room = statics.durability_cap(state, thing) - thing.durability
    if room > 0 and amount > 0:
        raise_by(state, thing, min(amount, room), cause)


def raise_by(state: State, thing: Piece | Base, amount: int, cause: Piece | None) -> None:
    thing.durability += amount
    if state.recording:
        _record_change(state, "regain", thing, amount, cause)
    if _REGAIN in state.listeners:
        triggers.emit(state, Occurrence(_REGAIN, thing, cause, cause.owner if cause else None, amount))


def _record_change(
    state: State, kind: str, thing: Piece | Base, amount: int, cause: Piece | None, **more: str
) -> None:
    details = {"thing": ref(thing), "amount": amount, "left": thing.durability, "source": ref(cause)}
    record(state, kind, thing.owner, None, **details, **more)


def destroy(state: State, pieces: Sequence[Piece], cause: Piece | None) -> None:
    """All at once: each is seen to go by text that the others still have."""
    repairable = []
    for piece in pieces:
        if _DESTROY in state.listeners or _DESTROY in piece.blueprint.own_triggers:
            triggers.emit(state, Occurrence(_DESTROY, piece, cause, cause.owner if cause else None))
        if (statics.traits(state, piece) if state.altered else piece.blueprint.traits).cheap_repairs:
            repairable.append(piece)
    for piece in pieces:
        if state.recording:
            to = zones.destination(piece, Zone.SCRAP)
            record(state, "destroy", piece.owner, card=ref(piece), source=ref(cause), to=to)
        zones.move(state, piece, SCRAP if piece.card.income else ARSENAL)
        if piece in repairable:
            keywords.offer_cheap_repairs(state, piece, cause)
        else:
            zones.scrapped(state, piece, cause)
