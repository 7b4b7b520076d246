"""Deals again whatever a seat cannot see, in a way that does not depend on how it lay."""

from collections.abc import Callable, Collection, Sequence
from itertools import compress, count
from random import Random

from engine.game.changes import characteristics, texts, zones
from engine.game.flow.opening import by_lot
from engine.game.model.blueprint import Blueprint
from engine.game.model.layers import OF_PILES
from engine.game.model.state import State
from engine.game.model.things import ARSENAL, HAND, Piece

Imagine = Callable[[int, int, Random], Sequence[Blueprint]]
"""For another seat and the number of its unseen cards, what to suppose that they are."""


def redeal(
    state: State,
    seat: int | None,
    seed: int,
    imagine: Imagine | None = None,
    in_sight: Collection[object] = (),
) -> None:
    """Cards `in_sight` stay where they are, as do those that the seat saw go into its own arsenal."""
    random = Random(seed)
    state.seed = random.getrandbits(63)
    fixed = {*state.shown, *in_sight}
    for player in state.players:
        own = player.seat == seat
        hidden = {*player.arsenal, *(() if own else player.hand)} - fixed
        if own:
            hidden -= {player.pieces[position] for position in player.known}
        unseen = [*filter(hidden.__contains__, player.pieces)]
        for piece in filter(state.texts.__contains__, unseen):
            texts.withdraw(state, state.texts[piece])
        unseen = [*map(unseen.__getitem__, by_lot(len(unseen), random))]
        if not own:
            player.known.clear()
            if imagine and unseen:
                _suppose(state, unseen, imagine(player.seat, len(unseen), random))
        _forget(state, unseen)
        for pile, cards in ((ARSENAL, player.arsenal), (HAND, player.hand)):
            for index in compress(count(), map(hidden.__contains__, cards)):
                cards[index] = piece = unseen.pop()
                piece.pile = pile
                if pile is HAND:
                    _hold(state, piece)
    if OF_PILES in state.volatile:
        characteristics.refresh(state)


def _suppose(state: State, pieces: list[Piece], blueprints: Sequence[Blueprint]) -> None:
    for piece, blueprint in zip(pieces, blueprints, strict=True):
        piece.blueprint, piece.card, piece.kind, piece.traits = (
            blueprint,
            blueprint.card,
            blueprint.kind,
            blueprint.traits,
        )
        if blueprint.recalls:
            state.recall(blueprint.recalls)


def _forget(state: State, pieces: list[Piece]) -> None:
    """Text that is still resolving may refer back to its card as everyone last saw it."""
    resolving = [link.source for link in state.chain]
    for piece in pieces:
        piece.id = piece.deployed_on = 0
        if piece not in resolving:
            piece.lane, piece.durability = -1, piece.card.durability


def _hold(state: State, piece: Piece) -> None:
    state.renumber(piece)
    if HAND in piece.blueprint.parts:
        zones.start_text(state, piece)
