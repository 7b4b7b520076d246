"""Conditions, as the clause after “if”."""

from engine.abilities.measures import (
    AllOf,
    CanAfford,
    Compare,
    Count,
    Done,
    Exists,
    Happened,
    Unless,
)
from engine.abilities.selectors import (
    BASES,
    THIS_IN_SCRAP,
    YOU,
    Among,
    Comparison,
    Condition,
    Every,
    Joined,
    Most,
    Occupant,
    Players,
    That,
    This,
    Where,
    Zone,
)
from engine.text.grammar.conditions import YOUR_TURN
from engine.text.render.measures import price, quantity
from engine.text.render.things import (
    BOUNDS,
    is_described,
    kinds,
    nominal,
    one,
    things,
    trait,
    unwrapped,
)
from engine.text.render.writer import (
    Clause,
    Writer,
    a,
    writes,
)


def condition(w: Writer, node: Condition, holds: bool = True) -> str:
    if node == YOUR_TURN:
        return f"it is {'' if holds else 'not '}your turn"
    return str(w(node, holds))


@writes(Unless)
def _unless(w: Writer, node: Unless, holds: bool) -> str:
    return condition(w, node.condition, not holds)


@writes(AllOf)
def _all_of(w: Writer, node: AllOf, holds: bool) -> str:
    return (" and " if holds else " or ").join(condition(w, part, holds) for part in node.conditions)


@writes(Done)
def _done(w: Writer, node: Done, holds: bool) -> str:
    return str(Clause(w.decider, "do" if holds else "do not"))


@writes(CanAfford)
def _can_afford(w: Writer, node: CanAfford, holds: bool) -> str:
    return f"{things(w, node.who)} {'can' if holds else 'cannot'} afford {price(w, node.price)}"


@writes(Exists)
def _exists(w: Writer, node: Exists, holds: bool) -> str:
    base, tests = unwrapped(node.things)
    match base, tests:
        case _ if node.things == THIS_IN_SCRAP and holds:
            return f"this {w.card_type} is in your scrap pile"
        case Occupant(), _:
            replaced = one(w, Where(Every(kinds(w, base)), tuple(tests)))
            return f"this {w.card_type} {'replaces' if holds else 'does not replace'} {replaced}"
        case Every(_, Players.EVERYONE), [Among(That() | This() as card)]:
            return f"{things(w, card)} is {'still' if holds else 'no longer'} deployed"
        case Every(every, Players.YOU), _ if every == BASES:
            pass
        case _ if is_described(node.things) or isinstance(base, Joined):
            if (
                isinstance(base, Every)
                and (base.owner, base.zone) == (YOU, Zone.IN_PLAY)
                and not isinstance(node.things, Most)
            ):
                yours = nominal(w, node.things, not holds, with_owner=False, last="or")
                return f"you control {a(yours)}" if holds else f"you control no {yours}"
            described = nominal(w, node.things, False)
            return f"there is {a(described)}" if holds else f"there is no {described}"
    said = " and ".join(str(Clause(who := things(w, base), who.own(trait(w, test)))) for test in tests)
    said = said or f"there is {a(nominal(w, base, False))}"
    return said if holds else f"it is not so that {said}"


@writes(Compare)
def _compare(w: Writer, node: Compare, holds: bool) -> str:
    match node:
        case Compare(
            Count(selector), Comparison.EQUAL | Comparison.AT_LEAST as relation, 0 | 1 as number
        ) if is_described(selector) and (relation is Comparison.EQUAL) == (number == 0):
            return _exists(w, Exists(selector), holds == bool(number))
        case Compare(Happened(total=False), Comparison.AT_LEAST, 1) if not holds:
            return _compare(w, Compare(node.left, Comparison.EQUAL, 0), True)
        case Compare(Count(selector), relation, int(number)) if (
            is_described(selector) and holds and number > 1
        ):
            return f"there are {BOUNDS[relation]} {number} {nominal(w, selector, True)}"
    said = f"{quantity(w, node.left)} is {BOUNDS[node.comparison]} {quantity(w, node.right)}"
    return said if holds else f"it is not so that {said}"
