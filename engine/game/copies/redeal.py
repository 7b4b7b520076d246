"""Deals again whatever a seat cannot see, in a way that does not depend on how it lay."""

from collections.abc import Callable, Collection, Sequence
from random import Random

from engine.game.changes import characteristics, texts, zones
from engine.game.model.blueprint import Blueprint, Pile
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
        unseen = [piece for piece in player.pieces if piece in hidden]
        for piece in filter(state.texts.__contains__, unseen):
            texts.withdraw(state, state.texts[piece])
        unseen.sort(key=lambda piece: random.random())
        if not own:
            player.known.clear()
            if imagine and unseen:
                _suppose(state, unseen, imagine(player.seat, len(unseen), random))
        for pile, cards in ((ARSENAL, player.arsenal), (HAND, player.hand)):
            for index, old in enumerate(cards):
                if old in hidden:
                    cards[index] = piece = unseen.pop()
                    _lay(state, piece, pile)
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


def _lay(state: State, piece: Piece, pile: Pile) -> None:
    piece.pile = pile
    piece.id = piece.deployed_on = 0
    # Text that is still resolving may refer back to its card as everyone last saw it.
    if not (state.chain and any(link.source is piece for link in state.chain)):
        piece.lane, piece.durability = -1, piece.card.durability
    if pile is HAND:
        state.renumber(piece)
        if HAND in piece.blueprint.parts:
            zones.start_text(state, piece)
