"""Effects that move, deploy and send cards into an attack."""

from engine.abilities import effects as e
from engine.abilities.selectors import Kind, Selector
from engine.abilities.statics import Deed
from engine.game.changes import zones
from engine.game.flow import combat, deployment
from engine.game.model import seating
from engine.game.model.context import Context
from engine.game.model.decisions import Ask, Flow, ask
from engine.game.model.state import State
from engine.game.model.things import ASIDE, ATTACHED, GRID, REMOVED, SHIP, Piece, Thing, on_grid
from engine.game.queries import prices, restrictions
from engine.game.queries.prices import MOST_AT_ONCE
from engine.game.queries.prospects import resolves
from engine.game.queries.selection import amount, select
from engine.resources import discounted, in_order


def _movable(state: State, selector: Selector, context: Context) -> list[Piece]:
    pieces = on_grid(select(state, selector, context))
    return [piece for piece in pieces if not restrictions.is_pinned(state, Deed.BE_MOVED, piece, context)]


@resolves(e.Swap, if_=lambda state, effect, context: len(_movable(state, effect.pair, context)) > 1)
def swap(state: State, effect: e.Swap, context: Context) -> None:
    match _movable(state, effect.pair, context):
        case [one, other] if one.kind is other.kind and one.owner == other.owner:
            zones.shift(state, one, other.lane)


def _can_move(state: State, effect: e.Move, context: Context) -> bool:
    return any(
        None in state.players[piece.owner].row_of(piece) for piece in _movable(state, effect.what, context)
    )


@resolves(e.Move, if_=_can_move)
def move(state: State, effect: e.Move, context: Context) -> Flow[None]:
    seat = context.seat
    for piece in _movable(state, effect.what, context):
        row = state.players[piece.owner].row_of(piece)
        lanes = [lane for lane, occupant in enumerate(row) if occupant is None]
        if effect.to is not None:
            lanes = _lanes_of(state, effect.to, piece.owner, lanes, context)
        if effect.adjacent:
            lanes = [lane for lane in lanes if abs(lane - piece.lane) == 1]
        if lanes:
            lane = yield from ask(seat, Ask.SLOT, lanes, context.question(seat, effect, about=piece))
            zones.shift(state, piece, lane)


def _lanes_of(state: State, marks: Selector, seat: int, lanes: list[int], context: Context) -> list[int]:
    """The first of a seat's lanes that one of the marks is in, or faces."""
    cards = [mark for mark in select(state, marks, context) if isinstance(mark, Piece) and mark.lane >= 0]
    marked = [card.lane if card.owner == seat else seating.across(state, card)[1] for card in cards]
    return [lane for lane in marked if lane in lanes][:1]


def _offers(state: State, effect: e.Deploy, thing: Thing, context: Context) -> dict[int, str]:
    """The lanes where a card can be deployed, each with its price."""
    owner = state.players[thing.owner]
    if not (isinstance(thing, Piece) and thing.card.type.stays_in_play and owner.alive):
        return {}
    if thing.pile in (GRID, ASIDE, REMOVED, ATTACHED):
        return {}
    lanes = restrictions.open_lanes(state, thing)
    if effect.empty_slot:
        lanes = [lane for lane in lanes if owner.row_of(thing)[lane] is None]
    if thing.kind is Kind.ADD_ON:
        hosts = _hosts(state, effect, thing, context)
        lanes = [lane for lane in lanes if any(host.lane == lane for host in hosts)]
    elif effect.slot_of is not None:
        lanes = _lanes_of(state, effect.slot_of, owner.seat, lanes, context)
    less = effect.less * min(amount(state, effect.times, context), MOST_AT_ONCE)
    costs = {lane: "" if effect.free else prices.cost(state, thing, lane) for lane in lanes}
    offers = {lane: in_order(discounted(cost + effect.more, less)) for lane, cost in costs.items()}
    return {lane: price for lane, price in offers.items() if prices.can_pay(state, owner, (price,))}


def _hosts(state: State, effect: e.Deploy, add_on: Piece, context: Context) -> list[Piece]:
    """Only an add-on's own text says what it goes behind."""
    marks = select(state, effect.slot_of, context) if effect.slot_of and add_on is context.source else []
    return [host for host in on_grid(marks) if host.owner == add_on.owner]


def _can_deploy(state: State, effect: e.Deploy, context: Context) -> bool:
    return any(_offers(state, effect, thing, context) for thing in select(state, effect.what, context))


@resolves(e.Deploy, if_=_can_deploy)
def deploy(state: State, effect: e.Deploy, context: Context) -> Flow[None]:
    for piece in select(state, effect.what, context):
        if isinstance(piece, Piece) and (offers := _offers(state, effect, piece, context)):
            lane = yield from ask(
                piece.owner, Ask.SLOT, [*offers], context.question(piece.owner, effect, about=piece)
            )
            if piece.kind is Kind.ADD_ON:
                piece.host = next(h for h in _hosts(state, effect, piece, context) if h.lane == lane)
            if not effect.free:
                deployment.charge(state, piece, lane)
            state.nesting += 1
            yield from deployment.deploy(state, piece, lane, offers[lane]) or ()
            state.nesting -= 1


def _able_ships(state: State, effect: e.Strike, context: Context) -> list[Piece]:
    ships = [piece for piece in on_grid(select(state, effect.who, context)) if piece.kind is SHIP]
    return [ship for ship in ships if restrictions.attacks_allowed(state, ship)]


@resolves(e.Strike, if_=_able_ships)
def strike(state: State, effect: e.Strike, context: Context) -> Flow[None]:
    for ship in _able_ships(state, effect, context):
        if ship.pile is GRID:
            state.count_step()
            yield from combat.attack(state, ship)
