"""Effects on hands, arsenals and scrap piles."""

from engine.abilities import effects as e
from engine.abilities.selectors import CAUSE, DRAWN
from engine.abilities.triggers import Happening
from engine.game.changes import keywords, payment, triggers, zones
from engine.game.model.decisions import Ask, Flow, Question
from engine.game.model.log import record, ref, secret_ref
from engine.game.model.state import Context, Occurrence, Player, State
from engine.game.model.things import ARSENAL, REMOVED, SCRAP, Link, Piece, as_seen_by
from engine.game.queries import measures, selection
from engine.protocol import Decision, random_stream

_BURY, _PREDICT, _DENY = Ask.BURY, Happening.PREDICT, Happening.DENY


def draw(state: State, effect: e.Draw, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.who, context):
        for _ in range(measures.amount(state, effect.amount, context, player.thing)):
            yield from payment.refill_arsenal(state, player)
            if (piece := zones.draw(state, player)) is None:
                break
            context.remember(DRAWN, [piece])


def predict(state: State, effect: e.Predict, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.who, context):
        yield from _peek(state, player.seat, player, effect, context)


def deny(state: State, effect: e.Deny, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.whom, context):
        yield from _peek(state, context.source.owner, player, effect, context)


def _peek(state: State, seat: int, owner: Player, effect: e.Predict | e.Deny, context: Context) -> Flow[None]:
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
    happening = _PREDICT if isinstance(effect, e.Predict) else _DENY
    if happening in state.listeners:
        triggers.emit(state, Occurrence(happening, owner.thing, context.source, seat))


def reveal(state: State, effect: e.Reveal, context: Context) -> None:
    pieces = [thing for thing in selection.select(state, effect.what, context) if isinstance(thing, Piece)]
    cards = [ref(piece) for piece in pieces]
    if cards and effect.private:
        record(state, "reveal", context.source.owner, {"cards": cards})
    elif cards:
        record(state, "reveal", context.source.owner, cards=cards)


def send(state: State, effect: e.Send, context: Context) -> None:
    for thing in selection.select(state, effect.what, context):
        if isinstance(thing, Link) and thing.script and thing.script.is_card:
            thing = thing.source
        if isinstance(thing, Piece) and thing.pile is not REMOVED:
            zones.send(state, thing, effect.to, context.source)


def stay_scrapped(state: State, effect: keywords.StayScrapped, context: Context) -> None:
    causes = [thing for thing in context.names[CAUSE.name] if isinstance(thing, Piece)]
    zones.scrapped(state, context.source, causes[0] if causes else None)


def recycle(state: State, effect: e.Recycle, context: Context) -> None:
    for piece in selection.select(state, effect.what, context):
        if isinstance(piece, Piece) and piece.pile is SCRAP:
            payment.recycle(state, piece)


def shuffle(state: State, effect: e.Shuffle, context: Context) -> None:
    for player in selection.players(state, effect.who, context):
        random_stream(state.seed, "shuffle", player.seat, state.turn, state.steps).shuffle(player.arsenal)
        player.known.clear()
        record(state, "shuffle", player.seat)
