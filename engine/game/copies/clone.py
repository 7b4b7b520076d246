"""A state at a main-phase decision, copied. Nothing is resolving then, so it is all plain data."""

from collections.abc import Mapping
from operator import attrgetter
from typing import Any

from engine.game.changes import texts
from engine.game.model import seating
from engine.game.model.context import Context, Standing
from engine.game.model.events import Occurrence
from engine.game.model.state import Player, State
from engine.game.model.things import Base, Link, Piece

_new, _HOST = object.__new__, attrgetter("host")
_STATE_VALUES = (
    "by_hand",
    "combats",
    "cut_short",
    "deployed",
    "last_id",
    "may_deploy",
    "recalled",
    "rivals",
    "rotation",
    "step",
    "steps",
    "turn",
)
_PLAYER_VALUES = ("alive", "drawn", "income", "losing", "passing", "resources", "salvage", "silent", "turns")
Twins = dict[Any, Any]


def clone(state: State) -> State:
    """The copy records no events."""
    twins: Twins = {None: None}
    for base in state.bases:
        twins[base] = twin_base = Base(base.id, base.seats, base.maximum)
        twin_base.durability = base.durability
    players = [_player(player, twins) for player in state.players]
    twin = State(players, state.rules, state.seed, state.first, False)
    for name in _STATE_VALUES:
        setattr(twin, name, getattr(state, name))
    twin.active = players[state.active.seat]
    twin.extra_turns, twin.skipped_turns, twin.uses = (
        [*state.extra_turns],
        [*state.skipped_turns],
        dict(state.uses),
    )
    twin.altered, twin.shown = [twins[p] for p in state.altered], [twins[p] for p in state.shown]
    twin.shaken = {twins[base]: twins[cause] for base, cause in state.shaken.items()}
    twin.departed = _rekeyed(state.departed, twins)
    twin.history = [_event(event, twins) for event in state.history]
    if state.annals:
        twin.annals = tuple(_event(event, twins) for event in state.annals)
    twin.recall(state.recalled)
    for standing in state.standing:
        texts.index(twin, _standing(standing, twins))
    seating.arrange(twin)
    return twin


def _player(player: Player, twins: Twins) -> Player:
    pieces = []
    for piece in player.pieces:
        twins[piece] = copy = _new(Piece)
        copy.id = piece.id
        copy.kind = piece.kind
        copy.owner = piece.owner
        copy.blueprint = piece.blueprint
        copy.card = piece.card
        copy.traits = piece.traits
        copy.position = piece.position
        copy.pile = piece.pile
        copy.origin = piece.origin
        copy.lane = piece.lane
        copy.durability = piece.durability
        copy.deployed_on = piece.deployed_on
        copy.host = piece.host
        pieces.append(copy)
    for copy in filter(_HOST, pieces):
        copy.host = twins[copy.host]
    twins[player.thing] = player.thing
    twin, twin_of = Player(player.thing, twins[player.base], pieces, player.absent), twins.__getitem__
    for name in _PLAYER_VALUES:
        setattr(twin, name, getattr(player, name))
    for pile, cards in player.piles.items():
        if cards:
            twin.piles[pile] += map(twin_of, cards)
    for row, twin_row in zip(player.rows, twin.rows, strict=True):
        twin_row[:] = map(twin_of, row)
    twin.known = set(player.known)
    return twin


def _standing(standing: Standing, twins: Twins) -> Standing:
    context = standing.context
    names = {}
    for name, things in context.names.items():
        names[name] = [*map(twins.__getitem__, things)]
    twin = Standing(
        Context(twins[context.source], names, context.script), standing.parts, standing.timed, standing.since
    )
    twin.muted = standing.muted
    if standing.timed:
        twin.context.seat, twin.context.tallies = context.seat, dict(context.tallies)
        twin.seats, twin.owner, twin.left = standing.seats, standing.owner, standing.left
        if standing.things is not None:
            twin.things = [*map(twins.__getitem__, standing.things)]
            twin.amounts = _rekeyed(standing.amounts, twins)
    return twin


def _rekeyed(amounts: Mapping[Any, int], twins: Twins) -> dict[Any, int]:
    return {twins[thing]: amount for thing, amount in amounts.items()}


def _event(event: Occurrence, twins: Twins) -> Occurrence:
    subject = event.subject
    subject = Link(subject.kind, twins[subject.source]) if isinstance(subject, Link) else twins[subject]
    return Occurrence(
        event.happening,
        subject,
        twins[event.cause],
        event.actor,
        event.amount,
        event.letters,
        event.how,
        event.zone,
        turn=event.turn,
    )
