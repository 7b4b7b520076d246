"""When, and how often, a text may be used."""

from engine.abilities.triggers import Limit
from engine.game.model.script import Script
from engine.game.model.state import Player, State, Step
from engine.game.model.things import Piece

_TIMES = {
    Limit.YOUR_TURN: (True, set(Step)),
    Limit.BEFORE_ATTACKING: (True, set(Step) - {Step.END}),
    Limit.YOUR_TURN_START: (True, {Step.START}),
    Limit.WHEN_DEPLOYING: (True, {Step.MAIN}),
    Limit.MAIN_PHASE: (True, {Step.MAIN}),
    Limit.OPPONENTS_TURN: (False, set(Step)),
    Limit.OPPONENTS_TURN_START: (False, {Step.START}),
}
"""Whether each limit wants the user's own turn or an opponent's, and at which steps."""
_BEFORE_ATTACKING, _WHEN_DEPLOYING = Limit.BEFORE_ATTACKING, Limit.WHEN_DEPLOYING


def untimely(state: State, script: Script, player: Player) -> Limit | None:
    """The first of a text's limits that rules out the present moment."""
    own_turn, opponents_turn = player is state.active, player.base is not state.active.base
    for limit in script.limits:
        is_own, steps = _TIMES[limit]
        if not (own_turn if is_own else opponents_turn) or state.step not in steps:
            return limit
        if (limit is _BEFORE_ATTACKING and state.attacked) or (
            limit is _WHEN_DEPLOYING and not state.may_deploy
        ):
            return limit
    return None


def is_used_up(state: State, script: Script, source: Piece) -> bool:
    return state.uses.get((source.id, script), 0) >= script.uses_a_turn
