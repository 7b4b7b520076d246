"""What has happened earlier: in this turn, or as far back as a player's last."""

from collections.abc import Sequence

from engine.abilities.measures import Period
from engine.abilities.triggers import Trigger
from engine.game.model.context import Context
from engine.game.model.events import ON_TURN_END, Occurrence
from engine.game.model.state import State
from engine.game.queries.selection import fits

_THIS_TURN = Period.THIS_TURN


def _turn_ends(state: State) -> dict[int | None, int]:
    """By seat, where in the annals each player's last turn ended."""
    return {
        event.actor: at
        for at, event in enumerate(state.annals)
        if event.happening is ON_TURN_END and event.amount < state.turn
    }


def last_turn_end(state: State, seat: int) -> int:
    """The start of the annals, if the player has had no turn."""
    return _turn_ends(state).get(seat, 0)


def events_of(state: State, period: Period, seat: int) -> Sequence[Occurrence]:
    if period is _THIS_TURN:
        return state.history
    if period is Period.SINCE_YOUR_TURN:
        return state.annals[last_turn_end(state, seat) :]
    turns = {actor: state.annals[at].amount for actor, at in _turn_ends(state).items()}
    is_yours = period is Period.YOUR_LAST_TURN
    return [event for event in state.annals if event.turn == turns.get(seat if is_yours else event.actor)]


def earlier(
    state: State, trigger: Trigger, context: Context, period: Period = _THIS_TURN
) -> list[Occurrence]:
    """The events that a trigger describes."""
    events = events_of(state, period, context.seat)
    return [e for e in events if e.happening is trigger.happening and fits(state, e, trigger, context)]
