"""What things cost, and whether a player can pay."""

from collections import Counter

from engine.abilities.effects import Naming
from engine.abilities.measures import CanAfford, Price, PriceTimes
from engine.abilities.statics import CostChange, Deed, SpendsAs
from engine.game.model.context import Context
from engine.game.model.script import Script
from engine.game.model.state import Player, State
from engine.game.model.things import Link, Piece
from engine.game.queries import restrictions, selection
from engine.game.queries.selection import reads
from engine.resources import CREDITS, LETTERS, discounted, in_order, shortfall, with_stand_in, without

_RECYCLE = Deed.RECYCLE
MOST_AT_ONCE = 100
"""Text that doubles resources would otherwise grow them past what can be counted."""


def cost(state: State, piece: Piece, lane: int = -1) -> str:
    """It is worked out on demand rather than kept, because it can depend on the slot."""
    total = piece.blueprint.cost
    if CostChange not in state.statics:
        return total
    less, last = "", piece.lane
    piece.lane = lane
    if not (changes := restrictions.applying(state, CostChange, piece)):
        piece.lane = last
        return total
    least, is_free = 0, False
    for change, standing in changes:
        times = min(selection.amount(state, change.times, standing.context, piece), MOST_AT_ONCE)
        total, less = total + change.more * times, less + change.less * times
        is_free |= change.free
        if change.least > least:
            least = change.least
    piece.lane = last
    while len(left := discounted(total, less)) < least and len(left) < len(total):
        less = less[:-1]
    return "" if is_free else left


def price_of(state: State, script: Script, source: Piece) -> str:
    return cost(state, source) if script.is_card and not script.is_unpaid else script.price


class Rationed(str):
    """The largest funds that a limit on recycling allows. Other cards would give the `alternatives`."""

    alternatives: tuple[str, ...]


def hauls(player: Player, cards: int) -> list[tuple[str, ...]]:
    """The incomes that recycling so many cards could bring, each combination once."""
    found: list[tuple[str, ...]] = [()]
    unseen = len(player.scrap)
    for income, copies in Counter(piece.blueprint.income for piece in player.scrap).items():
        unseen -= copies
        found = [
            haul + (income,) * taken
            for haul in found
            for taken in range(copies, -1, -1)
            if cards - unseen <= len(haul) + taken <= cards
        ]
    return found


def funds(state: State, player: Player) -> str:
    """What a player could spend, recycling included, in no order."""
    if state.regulated:
        if not restrictions.may_gain(state, player):
            return player.resources
        if _RECYCLE in state.statics and (left := restrictions.recycles_left(state, player)) < len(
            player.scrap
        ):
            alternatives = tuple(player.resources + "".join(haul) for haul in hauls(player, left))
            largest = Rationed(max(alternatives, key=len))
            largest.alternatives = alternatives
            return largest
    return player.resources + player.salvage


def converted(state: State, player: Player, price: str, available: str) -> str:
    """`available`, with spare resources turned into those that a price lacks, where text allows it."""
    for rule, standing in restrictions.applying(state, SpendsAs, player.thing):
        named = LETTERS[standing.context.tallies.get(Naming.RESOURCE, -1)]
        have, need = (named if letter == "?" else letter for letter in (rule.have, rule.need))
        for lacking in shortfall(price, available).replace(CREDITS, ""):
            spare = in_order(without(available, price.replace(CREDITS, "")))
            usable = [letter for letter in spare if have in ("", letter)]
            if usable and need in ("", lacking):
                available = in_order(without(available, usable[-1]) + lacking)
    return available


def lacking(state: State, player: Player, price: str, available: str) -> str:
    if type(available) is Rationed:
        return min((lacking(state, player, price, each) for each in available.alternatives), key=len)
    if (missing := shortfall(price, available)) and SpendsAs in state.statics:
        return shortfall(price, converted(state, player, price, available))
    return missing


def covers(state: State, player: Player, available: str, price: str) -> bool:
    """Most prices are told by their size, or found whole among what is available."""
    return price in available or (
        len(price) <= len(available) and not lacking(state, player, price, available)
    )


def can_pay(state: State, player: Player, forms: tuple[str, ...]) -> bool:
    available = funds(state, player)
    for form in forms:  # noqa: SIM110
        if covers(state, player, available, form):
            return True
    return False


def forms_of(state: State, price: Price, context: Context) -> tuple[str, ...]:
    """The costs of which any one pays this price."""
    if isinstance(price, str):
        return (price,)
    if isinstance(price, PriceTimes):
        return (in_order(price.letters * min(selection.amount(state, price.times, context), MOST_AT_ONCE)),)
    things = selection.select(state, price.thing, context)
    total = "".join(
        thing.price if isinstance(thing, Link) else thing.card.cost
        for thing in things
        if isinstance(thing, Link | Piece)
    )
    return with_stand_in(total, price.wild) if things else ()


@reads(CanAfford)
def _can_afford(state: State, condition: CanAfford, context: Context) -> bool:
    forms = forms_of(state, condition.price, context)
    return any(can_pay(state, player, forms) for player in selection.players(state, condition.who, context))
