"""Reads selectors and tests against the state. Nothing here asks a question or changes the game."""

from collections.abc import Callable
from operator import attrgetter
from typing import Any

from engine.abilities import selectors as s
from engine.abilities.selectors import Kind, Players, Selector, Test, Zone
from engine.game.model import seating
from engine.game.model.state import Context, Player, State
from engine.game.model.things import GRID, HAND, SHIP, STRUCTURE, Base, Link, Piece, Seat, Thing, card_of
from engine.game.queries import measures, statics

_YOU, _OPPONENTS, _EVERYONE, _FACING_YOU, _ACTIVE = Players
_BASE_OF = attrgetter("base")
_CARDS = Piece | Link
_IN_PLAY, _BASE = Zone.IN_PLAY, Kind.BASE


def select(state: State, selector: Selector, context: Context) -> list[Thing]:
    """The things that a selector names. A choice that has not been made names all its candidates."""
    return _SELECT[type(selector)](state, selector, context)


def players(state: State, selector: Selector, context: Context) -> list[Player]:
    """The players who are named, or who own what is."""
    you = state.players[context.source.owner]
    if selector is _YOU:
        return [you] if you.alive else []
    if selector is _OPPONENTS:
        return you.opponents
    if selector is _EVERYONE:
        return [you, *you.others] if you.alive else you.others
    return _other_players(state, selector, you, context)


def _other_players(state: State, selector: Selector, you: Player, context: Context) -> list[Player]:
    if selector is _FACING_YOU:
        return [player for player in you.others if player in you.facing]
    if selector is _ACTIVE:
        return [state.active] if state.active.alive else []
    owners = []
    for thing in select(state, selector, context):
        if (owner := _owner(state, thing, you)).alive and owner not in owners:
            owners.append(owner)
    return owners


def bodies(state: State, selector: Selector, context: Context) -> list[Piece | Base]:
    """Whatever is named that has durability. A player stands for their base."""
    found: list[Piece | Base] = []
    for thing in _SELECT[type(selector)](state, selector, context):
        if type(thing) is Seat:
            thing = state.players[thing.owner].base
        if (type(thing) is Base or (type(thing) is Piece and thing.pile is GRID)) and thing not in found:
            found.append(thing)
    return found


def _owner(state: State, thing: Thing, you: Player) -> Player:
    """Of those who share a base, it is you or the player opposite."""
    if isinstance(thing, Base) and state.rivals:
        return you if thing is you.base else you.facing[0]
    return state.players[thing.owner]


def matches(state: State, selector: Selector, thing: Thing, context: Context) -> bool:
    """Whether a selector describes a thing, wherever that thing now is."""
    if type(selector) is s.This:
        return thing is context.source or (type(thing) is Link and thing.source is context.source)
    if selector is _YOU and type(thing) is Seat:
        return thing.owner == context.source.owner
    if type(selector) is s.Every:
        return thing.kind in selector.kinds and _owned_by(state, selector.owner, thing, context)
    if type(selector) is Players:
        return not isinstance(thing, _CARDS) and _owned_by(state, selector, thing, context)
    return _matches_compound(state, selector, thing, context)


def _matches_compound(state: State, selector: Selector, thing: Thing, context: Context) -> bool:
    match selector:
        case s.Where(things, tests):
            return matches(state, things, thing, context) and _passes_all(state, tests, thing, context)
        case s.Joined(parts):
            return any(matches(state, part, thing, context) for part in parts)
        case s.Named(name, things):
            if found := matches(state, things, thing, context):
                context.names[name] = [thing]
            return found
    return thing in select(state, selector, context)


def _owned_by(state: State, owners: Selector, thing: Thing, context: Context) -> bool:
    if type(thing) is Base:
        return thing in map(_BASE_OF, players(state, owners, context))
    if owners is _YOU:
        return thing.owner == context.source.owner
    return state.players[thing.owner] in players(state, owners, context)


def every(state: State, selector: s.Every, context: Context) -> list[Thing]:
    kinds = selector.kinds
    owners = players(state, selector.owner, context)
    if selector.zone is not _IN_PLAY:
        return _in_piles(owners, selector, context)
    found: list[Thing] = []
    for owner in owners:
        for piece in owner.ships if SHIP in kinds else ():
            if piece is not None:
                found.append(piece)
        for piece in owner.structures if STRUCTURE in kinds else ():
            if piece is not None:
                found.append(piece)
        if _BASE in kinds and owner.base not in found:
            found.append(owner.base)
    if not kinds.isdisjoint(_USES):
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


def exists(state: State, selector: s.Every, context: Context) -> bool:
    """Whether `every` would find anything. For deployed cards it stops at the first."""
    kinds = selector.kinds
    if selector.zone is not _IN_PLAY or context.spared or not kinds <= _ON_GRID:
        return bool(every(state, selector, context))
    for owner in players(state, selector.owner, context):
        if (SHIP in kinds and any(owner.ships)) or (STRUCTURE in kinds and any(owner.structures)):
            return True
    return False


_USES = s.ACTIONS | s.REACTIONS
_ON_GRID = frozenset({SHIP, STRUCTURE})


def _pile(owner: Player, zone: Zone, context: Context) -> list[Piece]:
    if zone is Zone.SCRAP:
        return owner.scrap
    if zone is Zone.REMOVED:
        return owner.removed
    if zone is Zone.HAND:
        return owner.hand if context.viewer in (None, owner.seat) else []
    if context.viewer is not None:
        return []
    return owner.arsenal[-1:] if zone is Zone.TOP else owner.arsenal[:1]


def _seats(state: State, selector: Selector, context: Context) -> list[Thing]:
    seats: list[Thing] = []
    for player in players(state, selector, context):
        seats.append(player.thing)
    return seats


def _top_cards(state: State, selector: s.TopCards, context: Context) -> list[Thing]:
    if context.viewer is not None:
        return []
    owners = players(state, selector.owner, context)
    return [piece for owner in owners for piece in owner.arsenal[: -selector.count - 1 : -1]]


def _where(state: State, selector: s.Where, context: Context) -> list[Thing]:
    things = select(state, selector.things, context)
    return [thing for thing in things if _passes_all(state, selector.tests, thing, context)]


def _joined(state: State, selector: s.Joined, context: Context) -> list[Thing]:
    return list(dict.fromkeys(thing for part in selector.parts for thing in select(state, part, context)))


def _chosen(state: State, selector: s.Chosen, context: Context) -> list[Thing]:
    picked = context.picks.get(id(selector))
    return select(state, selector.among, context) if picked is None else picked


def _named(state: State, selector: s.Named, context: Context) -> list[Thing]:
    things = context.names[selector.name] = select(state, selector.things, context)
    return things


def _by_lane(
    state: State, selector: s.Facing | s.Behind | s.Ahead | s.Adjacent, context: Context
) -> list[Thing]:
    found: list[Thing] = []
    for piece in select(state, selector.of, context):
        if isinstance(piece, Piece) and piece.lane >= 0 and state.players[piece.owner].alive:
            found += [thing for thing in _around(state, selector, piece) if thing not in found]
    return found


def _around(state: State, selector: s.Facing | s.Behind | s.Ahead | s.Adjacent, piece: Piece) -> list[Thing]:
    owner = state.players[piece.owner]
    if isinstance(selector, s.Facing):
        enemy, lane = seating.across(state, piece)
        file = (enemy.ships[lane], enemy.structures[lane], enemy.base, enemy.thing)
        faced: list[Thing] = [thing for thing in file if thing and thing.kind in selector.kinds]
        return faced if selector.all else faced[:1]
    if isinstance(selector, s.Behind):
        backing: list[Thing] = [t for t in seating.behind(state, piece) if t.kind in selector.kinds]
        return backing[:1]
    if isinstance(selector, s.Ahead):
        ship = owner.ships[piece.lane]
        return [ship] if ship and piece.kind is STRUCTURE else []
    return [c for c in owner.deployed() if abs(c.lane - piece.lane) == 1 and c.kind in selector.kinds]


def _targets_of(state: State, selector: s.TargetsOf, context: Context) -> list[Thing]:
    uses = select(state, selector.use, context)
    return list(dict.fromkeys(target for use in uses if isinstance(use, Link) for target in use.targets))


_SELECT: dict[type, Callable[[State, Any, Context], list[Thing]]] = {
    s.This: lambda state, selector, context: [context.source],
    s.That: lambda state, selector, context: context.names.get(selector.name, []),
    Players: _seats,
    s.OwnerOf: lambda state, selector, context: _seats(state, selector.things, context),
    s.Every: every,
    s.TopCards: _top_cards,
    s.Where: _where,
    s.Joined: _joined,
    s.Chosen: _chosen,
    s.Named: _named,
    s.Facing: _by_lane,
    s.Behind: _by_lane,
    s.Ahead: _by_lane,
    s.Adjacent: _by_lane,
    s.TargetsOf: _targets_of,
}


def _passes_all(state: State, tests: tuple[Test, ...], thing: Thing, context: Context) -> bool:
    for test in tests:  # noqa: SIM110
        if not _passes(state, test, thing, context):
            return False
    return True


def _passes(state: State, test: Test, thing: Thing, context: Context) -> bool:
    match test:
        case s.Not():
            return not _passes(state, test.test, thing, context)
        case s.Among():
            return matches(state, test.things, thing, context)
        case s.OfFaction():
            return (piece := card_of(thing)) is not None and piece.card.faction is test.faction
        case s.StatIs():
            bound = measures.amount(state, test.amount, context, thing)
            return measures.compare(measures.stat(state, test.stat, thing), test.comparison, bound)
        case s.OfKind():
            return thing.kind in test.kinds
        case s.OwnedBy():
            return _owned_by(state, test.players, thing, context)
        case s.WithKeyword():
            return isinstance(thing, Piece) and test.name in thing.blueprint.keywords
        case s.WithStatus():
            return test.status in statics.statuses(state, thing)
        case s.FacingPlayer():
            return any(_faces(state, thing, player) for player in players(state, test.player, context))
        case s.Targeting():
            return isinstance(thing, Link) and bool(targets_among(state, test.things, thing, context))
        case s.AnyOf():
            return any(_passes(state, part, thing, context) for part in test.tests)
    raise TypeError(test)


def _faces(state: State, thing: Thing, player: Player) -> bool:
    if isinstance(thing, Piece):
        return thing.lane >= 0 and seating.across(state, thing)[0] is player
    return any(thing is enemy.base or thing is enemy.thing for enemy in player.facing)


def targets_among(state: State, wanted: Selector | None, link: Link, context: Context) -> list[Thing]:
    return [target for target in link.targets if wanted is None or matches(state, wanted, target, context)]
