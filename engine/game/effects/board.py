"""Effects on deployed cards and bases."""

from engine.abilities import effects as e
from engine.abilities.selectors import DAMAGED, DESTROYED, Tally, This
from engine.game.changes import durability, keywords, zones
from engine.game.changes.durability import EFFECT
from engine.game.flow import deployment, prospects
from engine.game.model.decisions import Ask, Flow, ask
from engine.game.model.state import Context, State
from engine.game.model.things import Base, Piece, card_of, on_grid
from engine.game.queries import measures, selection, statics
from engine.game.rules import LANES


def lose(state: State, effect: e.Lose, context: Context) -> None:
    cause = context.source
    if type(effect.source) is not This:
        cause = next(filter(None, map(card_of, selection.select(state, effect.source, context))), cause)
    prevented = context.link is not None and context.link.harmless
    losses, victims = [], []
    for victim in selection.bodies(state, effect.who, context):
        amount = effect.amount
        if not isinstance(amount, int):
            amount = measures.amount(state, amount, context, victim)
        if taken := durability.loss_taken(
            state, victim, amount, cause, EFFECT, prevented, effect.unpreventable
        ):
            losses.append((victim, taken))
            victims.append(victim)
    lost, wrecked = durability.lower_together(state, losses, cause, EFFECT)
    if context.script is None or context.script.looks_back:
        context.tallies[Tally.DURABILITY_LOST] = context.tallies.get(Tally.DURABILITY_LOST, 0) + lost
        context.remember(DAMAGED, victims)
    if wrecked:
        context.remember(DESTROYED, wrecked)


def regain(state: State, effect: e.Regain, context: Context) -> None:
    bodies = selection.bodies(state, effect.who, context)
    amounts = [measures.amount(state, effect.amount, context, body) for body in bodies]
    for body, amount in zip(bodies, amounts, strict=True):
        durability.regain(state, body, amount, context.source)


def destroy(state: State, effect: e.Destroy, context: Context) -> None:
    things = selection.select(state, effect.what, context)
    pieces = prospects.destructible(state, things)
    durability.destroy(state, pieces, context.source)
    context.remember(DESTROYED, pieces)
    for base in things:
        if isinstance(base, Base) and base.durability > 0:
            durability.lower(state, base, base.durability, context.source, EFFECT)


def upkeep(state: State, effect: keywords.Upkeep, context: Context) -> None:
    keywords.upkeep(state, keywords.with_upkeep(state, state.active))


def swap(state: State, effect: e.Swap, context: Context) -> None:
    match on_grid(selection.select(state, effect.pair, context)):
        case [one, other] if one.kind is other.kind and one.owner == other.owner:
            zones.shift(state, one, other.lane)


def move(state: State, effect: e.Move, context: Context) -> Flow[None]:
    seat = context.source.owner
    for piece in on_grid(selection.select(state, effect.what, context)):
        row = state.players[piece.owner].row_of(piece)
        lanes = [lane for lane, occupant in enumerate(row) if occupant is None]
        if effect.to is not None:
            marks = selection.select(state, effect.to, context)
            lanes = [mark.lane for mark in marks if isinstance(mark, Piece) and mark.lane in lanes][:1]
        if lanes:
            lane = yield from ask(seat, Ask.SLOT, lanes, context.question(seat, effect, about=piece))
            zones.shift(state, piece, lane)


def deploy(state: State, effect: e.Deploy, context: Context) -> Flow[None]:
    for piece in selection.select(state, effect.what, context):
        if isinstance(piece, Piece) and prospects.can_deploy(state, piece, effect.free):
            question = context.question(piece.owner, effect, about=piece)
            lane = yield from ask(piece.owner, Ask.SLOT, list(range(LANES)), question)
            state.nesting += 1
            price = "" if effect.free else statics.cost(state, piece)
            yield from deployment.deploy(state, piece, lane, price) or ()
            state.nesting -= 1
