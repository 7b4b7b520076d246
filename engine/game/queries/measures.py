"""Works out stats, amounts and conditions."""

import operator
from collections.abc import Callable

from engine.abilities import selectors as s
from engine.abilities.selectors import Amount, Comparison, Condition, Price, Stat
from engine.game.changes import payment
from engine.game.model.state import Context, State
from engine.game.model.things import Base, Link, Piece, Thing, card_of
from engine.game.queries import selection, statics
from engine.resources import with_stand_in

_COMPARISONS: dict[Comparison, Callable[[int, int], bool]] = {
    Comparison.LESS: operator.lt,
    Comparison.AT_MOST: operator.le,
    Comparison.EQUAL: operator.eq,
    Comparison.AT_LEAST: operator.ge,
    Comparison.MORE: operator.gt,
}


def compare(left: int, comparison: Comparison, right: int) -> bool:
    return _COMPARISONS[comparison](left, right)


def stat(state: State, name: Stat, thing: Thing) -> int:
    if name is Stat.RESOURCES:
        return len(state.players[thing.owner].resources)
    if name is Stat.COST and isinstance(thing, Link) and thing.script and not thing.script.is_card:
        return len(thing.price)
    body = card_of(thing) or state.players[thing.owner].base
    maximum = body.maximum if isinstance(body, Base) else body.card.durability
    if name is Stat.MAX_DURABILITY:
        return maximum
    if name is Stat.DURABILITY:
        return max(body.durability, 0)
    if name is Stat.MISSING_DURABILITY:
        return max(maximum - body.durability, 0)
    if isinstance(body, Base):
        return 0
    if name is Stat.WEAPONS:
        return statics.weapons(state, body)
    return len(body.card.cost if name is Stat.COST else body.card.income)


def amount(state: State, quantity: Amount, context: Context, each: Thing | None = None) -> int:
    """`each` is the thing that the amount is being applied to."""
    if isinstance(quantity, int):
        return quantity
    match quantity:
        case s.Times():
            return quantity.factor * amount(state, quantity.amount, context, each)
        case s.Count():
            return len(selection.select(state, quantity.things, context))
        case s.StatOf(name, None):
            return stat(state, name, each or context.source)
        case s.StatOf(name, s.Selector() as things):
            return sum(stat(state, name, thing) for thing in selection.select(state, things, context))
        case s.Tally():
            return context.tallies.get(quantity, 0)
    raise TypeError(quantity)


def holds(state: State, condition: Condition, context: Context) -> bool:
    match condition:
        case s.Exists():
            return bool(selection.select(state, condition.things, context))
        case s.Done():
            return context.done
        case s.Unless():
            return not holds(state, condition.condition, context)
        case s.Compare(left, comparison, right):
            return compare(amount(state, left, context), comparison, amount(state, right, context))
        case s.AllOf():
            return all(holds(state, part, context) for part in condition.conditions)
        case s.CanAfford():
            costs = price_forms(state, condition.price, context)
            return any(
                payment.can_pay(state, p, costs) for p in selection.players(state, condition.who, context)
            )
    raise TypeError(condition)


def price_forms(state: State, price: Price, context: Context) -> tuple[str, ...]:
    """The costs of which any one pays this price."""
    if isinstance(price, str):
        return (price,)
    things = selection.select(state, price.thing, context)
    cost = "".join(
        thing.price if isinstance(thing, Link) else thing.card.cost
        for thing in things
        if isinstance(thing, Link | Piece)
    )
    return with_stand_in(cost, price.wild) if things else ()
