"""Losing and regaining durability, and destruction."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import partial
from itertools import filterfalse

from engine.abilities.measures import Tally
from engine.abilities.selectors import CAUSE, DAMAGED, DESTROYED, KeywordName
from engine.abilities.statics import Deed, LossCap, Unpreventable
from engine.game.changes import characteristics, replacement, sending, triggers, zones
from engine.game.changes.zones import put
from engine.game.model.context import Context, Waiting
from engine.game.model.events import (
    BY_ATTACK,
    BY_EFFECT,
    ON_DESTROY,
    ON_LOSS,
    ON_REGAIN,
    ON_SCRAP,
    Occurrence,
    owner_of,
)
from engine.game.model.keywords import CHEAP_REPAIRS
from engine.game.model.layers import OF_DURABILITY
from engine.game.model.log import record, ref
from engine.game.model.state import State
from engine.game.model.things import (
    ATTACHED,
    GRID,
    SCRAP,
    SCRAP_PILE,
    SHIP,
    Base,
    Link,
    Piece,
    Thing,
    with_durability,
)
from engine.game.queries import restrictions

_PLATING, _RETALIATE = KeywordName.PLATING, KeywordName.RETALIATE
_OF_AN_ATTACK = (BY_ATTACK, KeywordName.BOMBARD, KeywordName.SPREAD_SHOT)
_NO_EXCESS: Mapping[Piece, int] = {}
Body = Piece | Base


@dataclass(slots=True)
class Harm:
    """Where some losses come from."""

    cause: Piece | None
    how: str
    link: Link | None = None
    """The action, reaction or attack that they are part of."""
    context: Context | None = None
    """The text that is told what came of them."""
    unpreventable: bool = False
    floor: int = 0
    """If set, they leave a victim at least this much durability."""


def hit(state: State, victim: Body, amount: int, cause: Piece, how: str, link: Link | None = None) -> None:
    """One loss to one thing, with the destruction that it causes."""
    if state.guarded or (state.replacers and (ON_LOSS in state.replacers or ON_DESTROY in state.replacers)):
        lose(state, [(victim, amount)], Harm(cause, how, link))
    elif (amount := amount - victim.traits.plating) > 0:
        taken = lower(state, victim, amount, cause, how)
        if victim.durability <= 0 and type(victim) is Piece:
            _wreck(state, (victim,), cause, how, {victim: amount - taken})


def lose(state: State, losses: Sequence[tuple[Body, int]], harm: Harm) -> None:
    """Losses that happen at once: first "cannot" and Plating, then replacements, then caps."""
    taken = []
    for victim, amount in losses:
        if state.guarded or victim.traits.plating:
            amount = _past_defences(state, victim, amount, harm)
        if amount > 0 and ON_LOSS in state.replacers:
            taken += _propose_loss(state, _proposal(state, victim, amount, harm), harm)
        elif amount > 0:
            taken.append((victim, amount))
    take(state, taken, harm)


def foreseen(state: State, victim: Body, amount: int, cause: Piece | None, how: str) -> int:
    """What a victim would lose, if nobody chose to alter it."""
    harm = Harm(cause, how)
    if (amount := _past_defences(state, victim, amount, harm)) and ON_LOSS in state.replacers:
        event = _proposal(state, victim, amount, harm)
        replacement.propose(state, event, for_real=False)
        amount = 0 if event.cancelled or event.subject is not victim else event.amount
    return restrictions.capped(state, victim, amount) if LossCap in state.statics else amount


def _is_unpreventable(state: State, harm: Harm) -> bool:
    rules = restrictions.applying(state, Unpreventable, harm.cause) if harm.cause else ()
    return harm.unpreventable or any(harm.how in _OF_AN_ATTACK or not rule.attacks_only for rule, _ in rules)


def _past_defences(state: State, victim: Body, amount: int, harm: Harm) -> int:
    if state.guarded and restrictions.is_immune(state, victim, harm.cause, harm.how == BY_ATTACK):
        return 0
    if victim.traits.plating and not (
        _is_unpreventable(state, harm) or restrictions.ignores(state, harm.cause, _PLATING, harm.how)
    ):
        amount -= victim.traits.plating
    return amount if amount > 0 else 0


def _proposal(state: State, victim: Body, amount: int, harm: Harm) -> Occurrence:
    event = Occurrence(
        ON_LOSS, victim, harm.cause, owner_of(harm.cause), amount, how=harm.how, link=harm.link
    )
    event.unpreventable = _is_unpreventable(state, harm)
    return event


def _propose_loss(state: State, event: Occurrence, harm: Harm) -> list[tuple[Body, int]]:
    """What is to be lost now. A loss that somebody must be asked about is taken later in the line."""
    victim = event.subject
    if offers := replacement.propose(state, event):
        replacement.hold(state, offers, lambda: take(state, _as_altered(state, event, victim, harm), harm))
        return []
    return _as_altered(state, event, victim, harm)


def _as_altered(
    state: State, event: Occurrence, intended: Thing | None, harm: Harm
) -> list[tuple[Body, int]]:
    victim = event.subject
    if event.cancelled or event.amount <= 0 or not (isinstance(victim, Body) and with_durability([victim])):
        return []
    if victim is intended:
        return [(victim, event.amount)]
    event.amount = _past_defences(state, victim, event.amount, harm)
    return _propose_loss(state, event, harm) if event.amount else []


def take(state: State, losses: Sequence[tuple[Body, int]], harm: Harm) -> None:
    """Losses that nothing can alter any more."""
    lost, victims, excess = 0, [], {}
    for victim, amount in losses:
        if LossCap in state.statics:
            amount = restrictions.capped(state, victim, amount)
        if harm.floor:
            amount = min(amount, max(victim.durability - harm.floor, 0))
        if amount and victim not in excess:
            lost += (taken := lower(state, victim, amount, harm.cause, harm.how))
            victims.append(victim)
            if victim.durability <= 0 and isinstance(victim, Piece):
                excess[victim] = amount - taken
    wrecked = destroy(state, [*excess], harm.cause, harm.how, excess) if excess else []
    if (context := harm.context) is None:
        return
    if context.script is None or context.script.looks_back:
        context.count(Tally.DURABILITY_LOST, lost)
        context.count(Tally.EXCESS, sum(excess.values()))
        context.remember(DAMAGED, victims)
    if wrecked:
        context.remember(DESTROYED, wrecked)


def lower(state: State, victim: Body, amount: int, cause: Piece | None, how: str) -> int:
    """Take off durability, and say how much there was to take. A card at zero is left to the caller."""
    if type(victim) is Piece:
        if amount > victim.durability:
            amount = victim.durability
        victim.durability -= amount
        if victim.traits.retaliate:
            _provoke(state, victim, cause, how)
    elif type(victim) is Base:
        victim.durability -= amount
        if victim.durability <= 0:
            state.shaken[victim] = cause
            state.unsettled = True
    if state.recording:
        _record_change(state, "loss", victim, cause, amount=amount, how=how)
    if OF_DURABILITY in state.volatile:
        characteristics.refresh(state)
    if ON_LOSS in state.listeners:
        triggers.emit(state, Occurrence(ON_LOSS, victim, cause, owner_of(cause), amount, how=how))
    return amount


def _provoke(state: State, victim: Piece, cause: Piece | None, how: str) -> None:
    """A card with Retaliate strikes back when the line ends."""
    by_a_ship = cause is not None and cause.kind is SHIP and cause is not victim and how != _RETALIATE
    if cause and by_a_ship and not (state.guarded and restrictions.ignores(state, cause, _RETALIATE, how)):
        state.retaliations.append((victim, cause, victim.traits.retaliate))
        state.unsettled = True


def regain(state: State, thing: Body, amount: int, cause: Piece | None, how: str = BY_EFFECT) -> int:
    """Gives what was regained."""
    if ON_REGAIN not in state.replacers or amount <= 0 or restrictions.forbids(state, Deed.REGAIN, thing):
        return _restore(state, thing, amount, cause, how)
    return _propose_repair(state, thing, amount, cause, how)


def _propose_repair(state: State, thing: Body, amount: int, cause: Piece | None, how: str) -> int:
    event = Occurrence(ON_REGAIN, thing, cause, owner_of(cause), amount, how=how)

    def carry_out() -> int:
        bodies = [] if event.cancelled or event.subject is None else with_durability([event.subject])
        return sum(_restore(state, body, event.amount, cause, how) for body in bodies)

    # Nobody is asked to react to a repair that would do nothing.
    has_room = restrictions.room_to_regain(state, thing) > 0
    if offers := [w for w in replacement.propose(state, event) if has_room or not w.script.ability.optional]:
        replacement.hold(state, offers, carry_out)
        return 0
    return carry_out()


def _restore(state: State, thing: Body, amount: int, cause: Piece | None, how: str) -> int:
    room = restrictions.room_to_regain(state, thing)
    if room <= 0 or amount <= 0:
        return 0
    amount = min(amount, room)
    raise_by(state, thing, amount, cause, how)
    return amount


def raise_by(state: State, thing: Body, amount: int, cause: Piece | None, how: str = BY_EFFECT) -> None:
    thing.durability += amount
    if state.recording:
        _record_change(state, "regain", thing, cause, amount=amount)
    if OF_DURABILITY in state.volatile:
        characteristics.refresh(state)
    if ON_REGAIN in state.listeners:
        triggers.emit(state, Occurrence(ON_REGAIN, thing, cause, owner_of(cause), amount, how=how))


def set_to(state: State, thing: Body, amount: int, cause: Piece | None) -> None:
    thing.durability = max(amount, 1)
    if state.recording:
        _record_change(state, "durability", thing, cause)
    if OF_DURABILITY in state.volatile:
        characteristics.refresh(state)


def _record_change(state: State, kind: str, thing: Body, cause: Piece | None, **more: object) -> None:
    record(state, kind, thing.owner, None, thing=ref(thing), left=thing.durability, source=ref(cause), **more)


def destroy(
    state: State,
    pieces: Sequence[Piece],
    cause: Piece | None,
    how: str = BY_EFFECT,
    excess: Mapping[Piece, int] = _NO_EXCESS,
) -> Sequence[Piece]:
    """Gives those that were destroyed."""
    if ON_DESTROY in state.replacers:
        pieces = [*filterfalse(partial(_is_spared, state, cause, how, excess), pieces)]
    _wreck(state, pieces, cause, how, excess)
    return pieces


def _is_spared(
    state: State, cause: Piece | None, how: str, excess: Mapping[Piece, int], piece: Piece
) -> bool:
    """For good or for now. A card that is spared with no durability has 1 (house)."""
    event = Occurrence(ON_DESTROY, piece, cause, owner_of(cause), excess.get(piece, 0), how=how)
    left = piece.durability

    def carry_out() -> None:
        if not event.cancelled and piece.pile in (GRID, ATTACHED):
            piece.durability = min(piece.durability, left)
            _wreck(state, (piece,), cause, how, excess)

    if offers := replacement.propose(state, event):
        replacement.hold(state, offers, carry_out)
    if (offers or event.cancelled) and left <= 0:
        piece.durability = 1
        if OF_DURABILITY in state.volatile:
            characteristics.refresh(state)
    return bool(offers) or event.cancelled


def _wreck(
    state: State, pieces: Sequence[Piece], cause: Piece | None, how: str, excess: Mapping[Piece, int]
) -> None:
    """All at once: each is seen to go by text that the others still have."""
    repairable = []
    for piece in pieces:
        if ON_DESTROY in state.listeners or ON_DESTROY in piece.blueprint.own_triggers:
            triggers.emit(
                state, Occurrence(ON_DESTROY, piece, cause, owner_of(cause), excess.get(piece, 0), how=how)
            )
        if piece.traits.cheap_repairs:
            repairable.append(piece)
    for piece in pieces:
        # Destroyed without income, a card is never on its way to the scrap pile.
        zone = sending.bound_for(state, piece, cause) if state.replacers and piece.card.income else SCRAP_PILE
        if state.recording:
            record(
                state,
                "destroy",
                piece.owner,
                card=ref(piece),
                source=ref(cause),
                to=zones.destination(piece, zone),
            )
        put(state, piece, zone)
        if piece in repairable:
            context = Context(piece, {CAUSE.name: [cause] if cause else []}, CHEAP_REPAIRS)
            state.riders.append(Waiting(CHEAP_REPAIRS, context, None))
            state.unsettled = True
        elif zone is SCRAP_PILE and (ON_SCRAP in state.listeners or SCRAP in piece.blueprint.parts):
            sending.scrapped(state, piece, cause)
