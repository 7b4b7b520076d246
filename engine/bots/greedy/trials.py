"""Sets up trials on copies of the game in hand, for whatever the quick estimate cannot tell."""

from collections.abc import Callable
from functools import partial
from random import Random

from engine.bots.estimate.outlook import Outlook
from engine.bots.estimate.profiles import profile_of
from engine.bots.evaluation.position import Judge
from engine.bots.greedy.answers import obvious
from engine.bots.imagination import Imagination
from engine.bots.trial.trying import Trial, copy_of
from engine.game.game import Game
from engine.game.model.things import Piece
from engine.protocol import Decision


def trial_of(outlook: Outlook) -> Trial:
    """For the present decision. Every copy has the same imagined deal."""
    if outlook.trial is None:
        view, prey = outlook.view, outlook.prey.owner if outlook.prey else None
        assert view.decision is not None
        seen = [*view.hand, *view.shown, *(view.decision.options if view.decision.subject else ())]
        for side in view.sides:
            seen += (*side.ships, *side.structures, *side.scrap)
        known = {copy_of(piece) for piece in seen if isinstance(piece, Piece)}
        imagine = None if outlook.catalog is None else Imagination(view, outlook.catalog)
        sample: Callable[[], Game] = view.sampler(Random(view.turn), imagine)

        def copy() -> Game:
            outlook.copies += 1
            return sample()

        judge = Judge(outlook.me.seat, profile_of, known, outlook.keenness, prey)
        outlook.trial = Trial(copy, judge, partial(_obvious, outlook.me.seat, prey))
    return outlook.trial


def outlook_in(game: Game, seat: int, prey: int | None) -> Outlook:
    """On a copy, of which no further copy is made."""
    outlook = Outlook(game.view(seat), seat)
    outlook.prey = None if prey is None else outlook.view.sides[prey].base
    return outlook


def _obvious(seat: int, prey: int | None, game: Game, decision: Decision) -> int | None:
    return obvious(outlook_in(game, decision.seat, prey if decision.seat == seat else None), decision)
