"""Effects on hands, arsenals and scrap piles."""

from engine.abilities import effects as e
from engine.abilities.selectors import CAUSE, DRAWN, KeywordName, Selector, Zone
from engine.abilities.statics import Deed
from engine.game.changes import characteristics, payment, sending, triggers, zones
from engine.game.flow import chain, drawing, targets
from engine.game.model.context import Context
from engine.game.model.decisions import Ask, Flow, Question, ask
from engine.game.model.events import BURYING, BY_EFFECT, EXTRA_DRAW, ON_DENY, ON_PREDICT, Occurrence
from engine.game.model.keywords import CHEAP_REPAIRS, StayScrapped
from engine.game.model.layers import OF_PILES
from engine.game.model.log import record, ref, secret_ref
from engine.game.model.state import Player, State
from engine.game.model.things import ARSENAL, GRID, REMOVED, Link, Piece, as_seen_by
from engine.game.queries import restrictions
from engine.game.queries.prices import MOST_AT_ONCE
from engine.game.queries.prospects import resolves
from engine.game.queries.selection import amount, players, select
from engine.protocol import Decision, random_stream

_BURY = Ask.BURY
_PEEKS = {e.Predict: ON_PREDICT, e.Deny: ON_DENY}


def _can_draw(state: State, effect: e.Draw, context: Context) -> bool:
    return any(restrictions.may_draw(state, player) for player in players(state, effect.who, context))


@resolves(e.Draw, if_=_can_draw)
def draw(state: State, effect: e.Draw, context: Context) -> Flow[None]:
    for player in players(state, effect.who, context):
        for _ in range(min(amount(state, effect.amount, context, player.thing), MOST_AT_ONCE)):
            if drawn := (yield from drawing.draw(state, player, EXTRA_DRAW)):
                context.remember(DRAWN, drawn)


def _can_peek(state: State, effect: e.Predict | e.Deny, context: Context) -> bool:
    whose = effect.who if isinstance(effect, e.Predict) else effect.whom
    return any(player.arsenal for player in players(state, whose, context))


@resolves(e.Predict, if_=_can_peek)
def predict(state: State, effect: e.Predict, context: Context) -> Flow[None]:
    for player in players(state, effect.who, context):
        yield from _peek(state, player.seat, player, effect, context)


@resolves(e.Deny, if_=_can_peek)
def deny(state: State, effect: e.Deny, context: Context) -> Flow[None]:
    for player in players(state, effect.whom, context):
        yield from _peek(state, context.seat, player, effect, context)


def _peek(state: State, seat: int, owner: Player, effect: e.Predict | e.Deny, context: Context) -> Flow[None]:
    if state.replacers and (happening := _PEEKS[type(effect)]) in state.replacers:
        event = yield from chain.propose(state, Occurrence(happening, owner.thing, context.source, seat))
        if event.cancelled:
            return
    buried = False
    if owner.arsenal:
        piece = owner.arsenal[-1]
        state.renumber(piece)
        seen = secret_ref(piece) if state.recording else None
        ability = context.script.ability if context.script else None
        question = Question(as_seen_by(seat, context.source), ability, effect, None, piece)
        buried = bool((yield Decision(seat, _BURY, (False, True), question)))
        if buried:
            zones.move(state, piece, ARSENAL)
        if seat == owner.seat:
            owner.known.add(piece.position)
        if seen:
            record(state, "peek", seat, {"card": seen}, whose=owner.seat, buried=buried)
    if state.listeners and (happening := _PEEKS[type(effect)]) in state.listeners:
        triggers.emit(
            state, Occurrence(happening, owner.thing, context.source, seat, how=BURYING if buried else "")
        )


def _names_something(state: State, effect: e.Send | e.Recycle | e.Reveal, context: Context) -> bool:
    return bool(select(state, effect.what, context))


@resolves(e.Reveal, if_=_names_something)
def reveal(state: State, effect: e.Reveal, context: Context) -> None:
    pieces = [thing for thing in select(state, effect.what, context) if isinstance(thing, Piece)]
    for piece in pieces:
        if piece.pile is ARSENAL and (piece.owner == context.seat or not effect.private):
            state.players[piece.owner].known.add(piece.position)
    cards = [ref(piece) for piece in pieces]
    if cards and effect.private:
        record(state, "reveal", context.seat, {"cards": cards})
    elif cards:
        record(state, "reveal", context.seat, cards=cards)


@resolves(e.Send, if_=_names_something)
def send(state: State, effect: e.Send, context: Context) -> Flow[None] | None:
    pieces = []
    for thing in select(state, effect.what, context):
        if isinstance(thing, Link) and (thing.script is None or thing.script.is_card):
            thing = thing.source
        if (
            isinstance(thing, Piece)
            and thing.pile is not REMOVED
            and not _is_pinned(state, thing, effect.to, context)
        ):
            pieces.append(thing)
    if effect.ordered_by is not None and len(pieces) > 1:
        return _send_in_order(state, effect, effect.ordered_by, pieces, context)
    how = KeywordName.CHEAP_REPAIRS if context.script is CHEAP_REPAIRS else BY_EFFECT
    for piece in pieces:
        sending.send(state, piece, effect.to, context.source, how)
    return None


def _is_pinned(state: State, piece: Piece, to: Zone, context: Context) -> bool:
    return (
        to is Zone.HAND
        and piece.pile is GRID
        and restrictions.is_pinned(state, Deed.BE_RETURNED, piece, context)
    )


def _send_in_order(
    state: State, effect: e.Send, chooser: Selector, pieces: list[Piece], context: Context
) -> Flow[None]:
    seat = next((player.seat for player in players(state, chooser, context)), context.seat)
    targets.show_to(state, seat, pieces)
    ordered = []
    while pieces:
        different = [*{piece.blueprint: piece for piece in pieces}.values()]
        ordered.append((yield from ask(seat, Ask.TARGET, different, context.question(seat, effect))))
        pieces.remove(ordered[-1])
    for piece in reversed(ordered) if effect.to is Zone.TOP else ordered:
        sending.send(state, piece, effect.to, context.source)


@resolves(StayScrapped)
def stay_scrapped(state: State, effect: StayScrapped, context: Context) -> None:
    causes = [thing for thing in context.names[CAUSE.name] if isinstance(thing, Piece)]
    sending.scrapped(state, context.source, causes[0] if causes else None)


@resolves(e.Recycle, if_=_names_something)
def recycle(state: State, effect: e.Recycle, context: Context) -> None:
    for piece in select(state, effect.what, context):
        if isinstance(piece, Piece) and piece in restrictions.recyclable(state, state.players[piece.owner]):
            payment.recycle(state, piece)


@resolves(e.Shuffle)
def shuffle(state: State, effect: e.Shuffle, context: Context) -> None:
    for player in players(state, effect.who, context):
        random_stream(state.seed, "shuffle", player.seat, state.turn, state.steps).shuffle(player.arsenal)
        player.known.clear()
        record(state, "shuffle", player.seat)
    if OF_PILES in state.volatile:
        characteristics.refresh(state)
