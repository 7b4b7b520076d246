"""Effects that lower, raise and move durability, and destruction."""

from engine.abilities import effects as e
from engine.abilities.measures import AtMost, StatOf, Sum, Tally
from engine.abilities.selectors import DESTROYED, Kind, Stat, This
from engine.game.changes import durability, upkeep
from engine.game.changes.durability import Body, Harm
from engine.game.model.context import Context
from engine.game.model.decisions import Ask, Flow, ask
from engine.game.model.events import BY_EFFECT
from engine.game.model.keywords import Upkeep
from engine.game.model.state import State
from engine.game.model.things import Base, Piece, card_of, on_grid, with_durability
from engine.game.queries import restrictions
from engine.game.queries.prices import MOST_AT_ONCE
from engine.game.queries.prospects import resolves
from engine.game.queries.selection import amount, bodies, select


def _harm(context: Context, cause: Piece | None = None, unpreventable: bool = False) -> Harm:
    return Harm(cause or context.source, BY_EFFECT, context.link, context, unpreventable)


def _can_lose(state: State, effect: e.Lose | e.Divide, context: Context) -> bool:
    victims = bodies(state, effect.who, context)
    if not state.guarded:
        return bool(victims)
    return any(not restrictions.is_immune(state, body, context.source, False) for body in victims)


@resolves(e.Lose, if_=_can_lose)
def lose(state: State, effect: e.Lose, context: Context) -> None:
    cause = None
    if type(effect.source) is not This:
        cause = next(filter(None, map(card_of, select(state, effect.source, context))), None)
    size, harm = effect.amount, _harm(context, cause, effect.unpreventable)
    match size:
        case AtMost(whole, Sum((StatOf(Stat.DURABILITY, None), int(less)))):
            size, harm.floor = whole, -less  # It holds of what is lost after Plating and replacements.
    losses = []
    for victim in bodies(state, effect.who, context):
        losses.append((victim, amount(state, size, context, victim)))
    durability.lose(state, losses, harm)


def _can_regain(state: State, effect: e.Regain | e.Divide, context: Context) -> bool:
    return any(restrictions.room_to_regain(state, body) > 0 for body in bodies(state, effect.who, context))


@resolves(e.Regain, if_=_can_regain)
def regain(state: State, effect: e.Regain, context: Context) -> None:
    repairs = [
        (body, amount(state, effect.amount, context, body)) for body in bodies(state, effect.who, context)
    ]
    _repair(state, repairs, context)


def _repair(state: State, repairs: list[tuple[Body, int]], context: Context) -> None:
    for body, points in repairs:
        context.count(Tally.REGAINED, durability.regain(state, body, points, context.source))


@resolves(e.SetDurability, if_=lambda state, effect, context: bodies(state, effect.who, context))
def set_durability(state: State, effect: e.SetDurability, context: Context) -> None:
    levels = [
        (body, amount(state, effect.amount, context, body)) for body in bodies(state, effect.who, context)
    ]
    for body, level in levels:
        durability.set_to(state, body, min(level, restrictions.durability_cap(state, body)), context.source)


def _can_divide(state: State, effect: e.Divide, context: Context) -> bool:
    return (_can_regain if effect.repairs else _can_lose)(state, effect, context)


@resolves(e.Divide, if_=_can_divide)
def divide(state: State, effect: e.Divide, context: Context) -> Flow[None]:
    """All of it is shared out, as far as `most` allows."""
    left, shares = min(amount(state, effect.amount, context), MOST_AT_ONCE), []
    things = bodies(state, effect.who, context)
    limits = [
        effect.most if effect.most and body.kind in (effect.most_for or Kind) else MOST_AT_ONCE
        for body in things
    ]
    for place, body in enumerate(things):
        largest = max(min(left, limits[place]), 0)
        least = min(max(left - sum(limits[place + 1 :]), 0), largest)
        question = context.question(context.seat, effect, about=body)
        share = yield from ask(context.seat, Ask.NUMBER, list(range(least, largest + 1)), question)
        shares.append((body, share))
        left -= share
    if effect.repairs:
        _repair(state, shares, context)
    else:
        durability.lose(state, shares, _harm(context))


def _can_transfer(state: State, effect: e.Transfer, context: Context) -> bool:
    return bool(bodies(state, effect.giver, context) and bodies(state, effect.taker, context))


@resolves(e.Transfer, if_=_can_transfer)
def transfer(state: State, effect: e.Transfer, context: Context) -> Flow[None]:
    for giver, taker in zip(
        bodies(state, effect.giver, context), bodies(state, effect.taker, context), strict=False
    ):
        most = min(amount(state, effect.amount, context), giver.durability, MOST_AT_ONCE)
        if effect.up_to:
            most = max(min(most, restrictions.room_to_regain(state, taker)), 0)
            most = yield from ask(
                context.seat,
                Ask.NUMBER,
                list(range(most + 1)),
                context.question(context.seat, effect, about=taker),
            )
        before = giver.durability
        durability.lose(state, [(giver, most)], _harm(context))
        _repair(state, [(body, before - giver.durability) for body in with_durability([taker])], context)


@resolves(e.Fight, if_=lambda state, effect, context: len(on_grid(select(state, effect.pair, context))) > 1)
def fight(state: State, effect: e.Fight, context: Context) -> None:
    match on_grid(select(state, effect.pair, context)):
        case [one, other]:
            durability.lose(state, [(one, other.traits.weapons), (other, one.traits.weapons)], _harm(context))


@resolves(e.Exchange, if_=lambda state, effect, context: len(bodies(state, effect.pair, context)) > 1)
def exchange(state: State, effect: e.Exchange, context: Context) -> None:
    match bodies(state, effect.pair, context):
        case [one, other]:
            for body, level in ((one, other.durability), (other, one.durability)):
                durability.set_to(
                    state, body, min(level, restrictions.durability_cap(state, body)), context.source
                )


@resolves(
    e.Destroy,
    if_=lambda state, effect, context: restrictions.destructible(state, select(state, effect.what, context)),
)
def destroy(state: State, effect: e.Destroy, context: Context) -> None:
    things = select(state, effect.what, context)
    context.remember(
        DESTROYED, durability.destroy(state, restrictions.destructible(state, things), context.source)
    )
    for base in things:
        if isinstance(base, Base) and base.durability > 0:
            durability.lower(state, base, base.durability, context.source, BY_EFFECT)


@resolves(Upkeep)
def keywords_of_upkeep(state: State, effect: Upkeep, context: Context) -> None:
    upkeep.resolve(state, upkeep.due(state.active))
