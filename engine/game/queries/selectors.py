"""What each selector names."""

from collections.abc import Callable
from typing import Any

from engine.abilities import selectors as s
from engine.abilities.effects import Naming
from engine.abilities.selectors import Kind, Players, Selector, Zone
from engine.game.model import seating
from engine.game.model.context import Context
from engine.game.model.state import Player, State
from engine.game.model.things import HAND, SHIP, STRUCTURE, Link, Piece, Thing
from engine.game.queries.measures import stat
from engine.game.queries.selection import READERS, amount, passes, players, reads, select

_IN_PLAY, _SCRAP, _BASE = Zone.IN_PLAY, Zone.SCRAP, Kind.BASE


@reads(s.Every)
def every(state: State, selector: s.Every, context: Context) -> list[Thing]:
    kinds = selector.kinds
    owners = players(state, selector.owner, context)
    if selector.zone is not _IN_PLAY:
        return _in_piles(owners, selector, context)
    found: list[Thing] = []
    for owner in owners:
        if SHIP in kinds:
            found += filter(None, owner.ships)
        if STRUCTURE in kinds:
            found += filter(None, owner.structures)
        if owner.attached and Kind.ADD_ON in kinds:
            found += owner.attached
        if _BASE in kinds and owner.base not in found:
            found.append(owner.base)
    if state.chain and not kinds.isdisjoint(_USES):
        found += _in_use(state, owners, kinds)
    if context.spared and context.spared in found:
        found.remove(context.spared)
    return found


def _in_piles(owners: list[Player], selector: s.Every, context: Context) -> list[Thing]:
    cards = [card for owner in owners for card in _pile(owner, selector.zone, context)]
    being_played = context.source if context.source.pile is HAND else None
    return [card for card in cards if card.kind in selector.kinds and card is not being_played]


def _in_use(state: State, owners: list[Player], kinds: s.Kinds) -> list[Thing]:
    return [
        use for use in state.chain if use.script and use.kind in kinds and state.players[use.owner] in owners
    ]


_USES = s.ACTIONS | s.REACTIONS


def _pile(owner: Player, zone: Zone, context: Context) -> list[Piece]:
    if zone is _SCRAP:
        return owner.scrap
    if zone is Zone.REMOVED:
        return owner.removed
    if zone is Zone.HAND:
        return owner.hand if context.viewer in (None, owner.seat) else []
    if context.viewer is not None:
        return []
    return owner.arsenal[-1:] if zone is Zone.TOP else owner.arsenal[:1]


@reads(Players)
def _seats(state: State, selector: Selector, context: Context) -> list[Thing]:
    seats: list[Thing] = []
    for player in players(state, selector, context):
        seats.append(player.thing)
    return seats


@reads(s.TopCards)
def _top_cards(state: State, selector: s.TopCards, context: Context) -> list[Thing]:
    if context.viewer is not None:
        return []
    owners = players(state, selector.owner, context)
    count = max(amount(state, selector.count, context), 0)
    return [piece for owner in owners for piece in owner.arsenal[: -count - 1 : -1]]


@reads(s.TopUntil)
def _top_until(state: State, selector: s.TopUntil, context: Context) -> list[Thing]:
    found: list[Thing] = []
    for piece in reversed(state.players[context.seat].arsenal) if context.viewer is None else ():
        found.append(piece)
        if passes(state, (selector.test,), piece, context):
            break
    return found


@reads(s.Where)
def _where(state: State, selector: s.Where, context: Context) -> list[Thing]:
    things = select(state, selector.things, context)
    for test in selector.tests:
        things = _passing(state, test, things, context)
    return things


def _passing(state: State, test: s.Test, things: list[Thing], context: Context) -> list[Thing]:
    reader, kept = READERS[type(test)], []
    for thing in things:
        if reader(state, test, context, thing):
            kept.append(thing)
    return kept


@reads(s.Joined)
def _joined(state: State, selector: s.Joined, context: Context) -> list[Thing]:
    return list(dict.fromkeys(thing for part in selector.parts for thing in select(state, part, context)))


@reads(s.Chosen)
def _chosen(state: State, selector: s.Chosen, context: Context) -> list[Thing]:
    picked = context.picks.get(id(selector))
    return select(state, selector.among, context) if picked is None else picked


@reads(s.Named)
def _named(state: State, selector: s.Named, context: Context) -> list[Thing]:
    things = context.names[selector.name] = select(state, selector.things, context)
    return things


def _facing(state: State, selector: s.Facing, piece: Piece) -> list[Thing]:
    enemy, lane = seating.across(state, piece)
    faced: list[Thing] = []
    for thing in (enemy.ships[lane], enemy.structures[lane], enemy.base, enemy.thing):
        if thing and thing.kind in selector.kinds:
            faced.append(thing)
            if not selector.all:
                break
    return faced


def _behind(state: State, selector: s.Behind, piece: Piece) -> list[Thing]:
    backing: list[Thing] = [thing for thing in seating.behind(state, piece) if thing.kind in selector.kinds]
    return backing[:1]


def _ahead(state: State, selector: s.Ahead, piece: Piece) -> list[Thing]:
    ship = state.players[piece.owner].ships[piece.lane]
    return [ship] if ship and piece.kind is STRUCTURE else []


def _adjacent(state: State, selector: s.Adjacent, piece: Piece) -> list[Thing]:
    cards = state.players[piece.owner].deployed()
    return [card for card in cards if abs(card.lane - piece.lane) == 1 and card.kind in selector.kinds]


_AROUND: dict[type, Callable[[State, Any, Piece], list[Thing]]] = {
    s.Facing: _facing,
    s.Behind: _behind,
    s.Ahead: _ahead,
    s.Adjacent: _adjacent,
}


@reads(*_AROUND)
def _by_lane(
    state: State, selector: s.Facing | s.Behind | s.Ahead | s.Adjacent, context: Context
) -> list[Thing]:
    found: list[Thing] = []
    for piece in select(state, selector.of, context):
        if type(piece) is Piece and piece.lane >= 0 and state.players[piece.owner].alive:
            found += _AROUND[type(selector)](state, selector, piece)
    return [*dict.fromkeys(found)] if len(found) > 1 else found


@reads(s.TargetsOf)
def _targets_of(state: State, selector: s.TargetsOf, context: Context) -> list[Thing]:
    uses = select(state, selector.use, context)
    return list(dict.fromkeys(target for use in uses if isinstance(use, Link) for target in use.targets))


@reads(s.This)
def _this(state: State, selector: s.This, context: Context) -> list[Thing]:
    return [context.source]


@reads(s.That)
def _that(state: State, selector: s.That, context: Context) -> list[Thing]:
    return context.names.get(selector.name, [])


@reads(s.OwnerOf)
def _owners(state: State, selector: s.OwnerOf, context: Context) -> list[Thing]:
    return _seats(state, selector.things, context)


@reads(s.Attached)
def _attached(state: State, selector: s.Attached, context: Context) -> list[Thing]:
    host = context.source.host
    return [host] if host and host.kind in selector.kinds else []


@reads(s.Occupant)
def _occupant(state: State, selector: s.Occupant, context: Context) -> list[Thing]:
    piece = context.source
    occupant = state.players[piece.owner].row_of(piece)[piece.lane] if piece.lane >= 0 else None
    return [occupant] if occupant and occupant is not piece else []


@reads(s.InLane)
def _in_lane(state: State, selector: s.InLane, context: Context) -> list[Thing]:
    you, lane = state.players[context.seat], context.tallies.get(Naming.LANE)
    if lane is None or not you.alive:
        return []
    own = [*filter(None, (row[lane] for row in you.rows))]
    file = seating.file_facing(you, lane) if selector.enemy else own
    return [thing for thing in file if thing.kind in selector.kinds]


@reads(s.Most)
def _most(state: State, selector: s.Most, context: Context) -> list[Thing]:
    values = {thing: stat(state, selector.stat, thing) for thing in select(state, selector.things, context)}
    extreme = (max if selector.highest else min)(values.values(), default=0)
    return [thing for thing, value in values.items() if value == extreme]
