"""Deals again whatever a seat cannot see, in a way that does not depend on how it lay."""

from collections.abc import Callable, Collection, Sequence
from operator import attrgetter
from random import Random

from engine.game.changes import characteristics, texts, zones
from engine.game.model.blueprint import Blueprint, Pile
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
        piles = [player.arsenal] if own else [player.arsenal, player.hand]
        places = [
            (pile, index)
            for pile in piles
            for index, piece in enumerate(pile)
            if piece not in fixed and not (own and piece.position in player.known)
        ]
        unseen = sorted((pile[index] for pile, index in places), key=attrgetter("position"))
        random.shuffle(unseen)
        for piece in unseen:
            if piece in state.texts:
                texts.withdraw(state, state.texts[piece])
        if not own:
            player.known.clear()
            if imagine and unseen:
                _suppose(state, unseen, imagine(player.seat, len(unseen), random))
        for (pile, index), piece in zip(places, unseen, strict=True):
            pile[index] = piece
            _lay(state, piece, HAND if pile is player.hand else ARSENAL)
    if state.volatile:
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
    piece.id, piece.lane, piece.durability, piece.deployed_on = 0, -1, piece.card.durability, 0
    if pile is HAND:
        state.renumber(piece)
        if HAND in piece.blueprint.parts:
            zones.start_text(state, piece)
