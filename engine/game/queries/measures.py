"""What each test, amount and condition comes to."""

import operator
from collections.abc import Callable

from engine.abilities import measures as q
from engine.abilities import selectors as s
from engine.abilities.circumstances import (
    Attacking,
    DeployedFrom,
    InLaneOf,
    IsCard,
    JustDeployed,
    OfNamedKind,
    SharesFaction,
    Threatening,
)
from engine.abilities.compiled import walk
from engine.abilities.effects import Divide, Fight, Lose, Naming
from engine.abilities.selectors import PLAYER_STATS, Comparison, Named, Stat
from engine.cards import LANES, CardType, Faction
from engine.game.model import seating
from engine.game.model.context import Context
from engine.game.model.state import Player, State
from engine.game.model.things import GRID, PILES, Link, Piece, Thing, card_of, on_grid
from engine.game.queries import recollection, selection
from engine.game.queries.selection import (
    READERS,
    amount,
    holds,
    matches,
    owned_by,
    passes,
    players,
    reads,
    select,
)
from engine.resources import NAMES

_COMPARISONS: dict[Comparison, Callable[[int, int], bool]] = {
    Comparison.LESS: operator.lt,
    Comparison.AT_MOST: operator.le,
    Comparison.EQUAL: operator.eq,
    Comparison.AT_LEAST: operator.ge,
    Comparison.MORE: operator.gt,
}
_DURABILITY, _MAX_DURABILITY, _WEAPONS = Stat.DURABILITY, Stat.MAX_DURABILITY, Stat.WEAPONS
_DURABILITIES = (Stat.DURABILITY, Stat.MAX_DURABILITY, Stat.MISSING_DURABILITY)
_HOLDINGS: dict[Stat, Callable[[Player], int]] = {
    Stat.SHIPS: lambda player: LANES - player.ships.count(None),
    Stat.STRUCTURES: lambda player: LANES - player.structures.count(None),
    Stat.HAND: lambda player: len(player.hand),
    Stat.SCRAP: lambda player: len(player.scrap),
    Stat.ARSENAL: lambda player: len(player.arsenal),
    Stat.RESOURCES: lambda player: len(player.resources),
}
NAMEABLE: dict[Naming, tuple[str, ...]] = {
    Naming.CARD_TYPE: tuple(CardType),
    Naming.FACTION: tuple(Faction),
    Naming.RESOURCE: tuple(NAMES.values()),
    Naming.LANE: tuple(f"lane {lane + 1}" for lane in range(LANES)),  # English: it is stored.
}
"""`Name` keeps the index of its pick among the context's tallies."""


def stat(state: State, name: Stat, thing: Thing) -> int:
    piece, owner = card_of(thing), state.players[thing.owner]
    if name in _DURABILITIES:
        maximum = piece.traits.durability if piece else owner.base.maximum
        left = (piece or owner.base).durability
        return maximum if name is _MAX_DURABILITY else max(left if name is _DURABILITY else maximum - left, 0)
    if name in PLAYER_STATS:
        return _HOLDINGS[name](owner)
    if piece is None:
        return 0
    if name is _WEAPONS:
        return piece.traits.weapons if piece.pile is GRID else state.departed.get(piece, piece.card.weapons)
    if name is Stat.COST:
        of_ability = isinstance(thing, Link) and thing.script and not thing.script.is_card
        return len(thing.price if isinstance(thing, Link) and of_ability else piece.card.cost)
    return piece.card.weapons if name is Stat.PRINTED_WEAPONS else len(piece.card.income)


def _factions(things: list[Thing]) -> set[Faction]:
    return {faction for piece in map(card_of, things) if piece for faction in piece.card.factions}


# Tests


@reads(s.Not)
def _not(state: State, test: s.Not, context: Context, thing: Thing) -> bool:
    return not READERS[type(test.test)](state, test.test, context, thing)


@reads(s.AnyOf)
def _any_of(state: State, test: s.AnyOf, context: Context, thing: Thing) -> bool:
    return any(passes(state, (part,), thing, context) for part in test.tests)


@reads(s.Among)
def _among(state: State, test: s.Among, context: Context, thing: Thing) -> bool:
    return matches(state, test.things, thing, context)


@reads(s.OfKind)
def _of_kind(state: State, test: s.OfKind, context: Context, thing: Thing) -> bool:
    return thing.kind in test.kinds


@reads(s.OfFaction)
def _of_faction(state: State, test: s.OfFaction, context: Context, thing: Thing) -> bool:
    return (piece := card_of(thing)) is not None and test.faction in piece.card.factions


@reads(SharesFaction)
def _shares_faction(state: State, test: SharesFaction, context: Context, thing: Thing) -> bool:
    return bool(_factions([thing]) & _factions(select(state, test.things, context)))


@reads(OfNamedKind)
def _of_named_kind(state: State, test: OfNamedKind, context: Context, thing: Thing) -> bool:
    named = [NAMEABLE[what][context.tallies[what]] for what in NAMEABLE if what in context.tallies]
    return (piece := card_of(thing)) is not None and any(
        kind in named for kind in (piece.card.type, *piece.card.factions)
    )


@reads(s.OwnedBy)
def _owned(state: State, test: s.OwnedBy, context: Context, thing: Thing) -> bool:
    return owned_by(state, test.players, thing, context)


@reads(s.StatIs)
def _stat_is(state: State, test: s.StatIs, context: Context, thing: Thing) -> bool:
    return _COMPARISONS[test.comparison](
        stat(state, test.stat, thing), amount(state, test.amount, context, thing)
    )


@reads(s.WithKeyword)
def _with_keyword(state: State, test: s.WithKeyword, context: Context, thing: Thing) -> bool:
    if not isinstance(thing, Piece):
        return False
    keywords = (thing.blueprint.traits if test.printed else thing.traits).keywords
    return test.name in keywords if test.name else bool(keywords)


@reads(s.WithStatus)
def _with_status(state: State, test: s.WithStatus, context: Context, thing: Thing) -> bool:
    return isinstance(thing, Piece) and test.status in thing.traits.statuses


@reads(s.FacingPlayer)
def _facing_player(state: State, test: s.FacingPlayer, context: Context, thing: Thing) -> bool:
    faced = players(state, test.player, context)
    if isinstance(thing, Piece):
        return thing.lane >= 0 and seating.across(state, thing)[0] in faced
    return any(thing is enemy.base or thing is enemy.thing for player in faced for enemy in player.facing)


@reads(s.Targeting)
def _targeting(state: State, test: s.Targeting, context: Context, thing: Thing) -> bool:
    return isinstance(thing, Link) and bool(selection.targets_among(state, test.things, thing, context))


@reads(IsCard)
def _is_card(state: State, test: IsCard, context: Context, thing: Thing) -> bool:
    return not isinstance(thing, Link) or thing.kind is thing.source.kind


@reads(Threatening)
def _threatening(state: State, test: Threatening, context: Context, thing: Thing) -> bool:
    if not (isinstance(thing, Link) and thing.script):
        return False
    reading = Context(thing.source, dict(thing.names), thing.script)
    reading.picks, reading.viewer = dict(thing.picks), context.seat
    for node in walk(thing.script.lines):
        if isinstance(node, Named):
            select(state, node, reading)
        elif isinstance(node, Lose | Fight) or (isinstance(node, Divide) and not node.repairs):
            victims = selection.bodies(state, node.pair if isinstance(node, Fight) else node.who, reading)
            if any(matches(state, test.things, victim, context) for victim in victims):
                return True
    return False


@reads(Attacking)
def _attacking(state: State, test: Attacking, context: Context, thing: Thing) -> bool:
    if state.attack is None or state.attack[0] is not thing:
        return False
    return test.target is None or matches(state, test.target, state.attack[1], context)


@reads(InLaneOf)
def _in_lane_of(state: State, test: InLaneOf, context: Context, thing: Thing) -> bool:
    if not isinstance(thing, Piece) or thing.lane < 0:
        return False
    places = (state.players[thing.owner], thing.lane), seating.across(state, thing)
    if test.beside:
        marks = [
            mark for mark in select(state, test.of, context) if isinstance(mark, Piece) and mark.lane >= 0
        ]
        return any((state.players[m.owner], m.lane + step) in places for m in marks for step in (-1, 1))
    return any(
        (state.players[card.owner], card.lane) in places for card in on_grid(select(state, test.of, context))
    )


@reads(JustDeployed)
def _just_deployed(state: State, test: JustDeployed, context: Context, thing: Thing) -> bool:
    return isinstance(thing, Piece) and thing.deployed_on == state.turn


@reads(DeployedFrom)
def _deployed_from(state: State, test: DeployedFrom, context: Context, thing: Thing) -> bool:
    return isinstance(thing, Piece) and thing.origin is PILES.get(test.zone)


@reads(q.Involved)
def _involved(state: State, test: q.Involved, context: Context, thing: Thing) -> bool:
    return any(
        event.happening is test.happening and thing is (event.cause if test.as_cause else event.subject)
        for event in recollection.events_of(state, test.period, context.seat)
    )


@reads(q.OwnShare)
def _own_share(state: State, test: q.OwnShare, context: Context, thing: Thing) -> bool:
    events = recollection.earlier(state, test.events.trigger, context, test.events.period)
    if test.events.total:
        share = sum(event.amount for event in events if event.subject is thing)
    else:
        share = sum(event.actor == thing.owner for event in events)
    return _COMPARISONS[test.comparison](share, amount(state, test.amount, context, thing))


# Amounts


@reads(q.Count)
def _count(state: State, node: q.Count, context: Context, each: Thing | None) -> int:
    return len(select(state, node.things, context))


@reads(q.Factions)
def _faction_count(state: State, node: q.Factions, context: Context, each: Thing | None) -> int:
    return len(_factions(select(state, node.things, context)))


@reads(q.Extreme)
def _extreme(state: State, node: q.Extreme, context: Context, each: Thing | None) -> int:
    values = (stat(state, node.stat, thing) for thing in select(state, node.things, context))
    return (max if node.highest else min)(values, default=0)


@reads(q.KeywordValue)
def _keyword_value(state: State, node: q.KeywordValue, context: Context, each: Thing | None) -> int:
    things = [each or context.source] if node.things is None else select(state, node.things, context)
    return sum(thing.traits.keywords.get(node.name, 0) for thing in things if isinstance(thing, Piece))


@reads(q.StatOf)
def _stat_of(state: State, node: q.StatOf, context: Context, each: Thing | None) -> int:
    things = [each or context.source] if node.things is None else select(state, node.things, context)
    return sum(stat(state, node.stat, thing) for thing in things)


@reads(q.Tally)
def _tally(state: State, node: q.Tally, context: Context, each: Thing | None) -> int:
    return context.tallies.get(node, 0)


@reads(q.Times)
def _times(state: State, node: q.Times, context: Context, each: Thing | None) -> int:
    return node.factor * amount(state, node.amount, context, each)


@reads(q.Sum)
def _sum(state: State, node: q.Sum, context: Context, each: Thing | None) -> int:
    """No amount of anything is less than none."""
    return max(sum(amount(state, part, context, each) for part in node.parts), 0)


@reads(q.Divided)
def _divided(state: State, node: q.Divided, context: Context, each: Thing | None) -> int:
    return divide(amount(state, node.amount, context, each), node.by, node.round_up)


def divide(number: int, by: int, round_up: bool) -> int:
    return (number + (by - 1) * round_up) // by


@reads(q.AtMost)
def _at_most(state: State, node: q.AtMost, context: Context, each: Thing | None) -> int:
    return min(amount(state, node.amount, context, each), amount(state, node.most, context, each))


@reads(q.Happened)
def _happened(state: State, node: q.Happened, context: Context, each: Thing | None) -> int:
    events = recollection.earlier(state, node.trigger, context, node.period)
    return sum(event.amount for event in events) if node.total else len(events)


# Conditions


@reads(q.Exists)
def _exists(state: State, condition: q.Exists, context: Context) -> bool:
    return bool(select(state, condition.things, context))


@reads(q.Done)
def _done(state: State, condition: q.Done, context: Context) -> bool:
    return context.done


@reads(q.Unless)
def _unless(state: State, condition: q.Unless, context: Context) -> bool:
    return not holds(state, condition.condition, context)


@reads(q.AllOf)
def _all_of(state: State, condition: q.AllOf, context: Context) -> bool:
    return all(holds(state, part, context) for part in condition.conditions)


@reads(q.Compare)
def _compare(state: State, condition: q.Compare, context: Context) -> bool:
    left, right = amount(state, condition.left, context), amount(state, condition.right, context)
    return _COMPARISONS[condition.comparison](left, right)
