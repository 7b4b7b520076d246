"""When effects that outlast their line begin to work, and when they end."""

from engine.abilities.ability import Duration
from engine.abilities.control import Lasting, Later
from engine.abilities.statics import ExtraAttacks
from engine.game.flow import chain
from engine.game.model.context import Standing
from engine.game.model.decisions import Flow
from engine.game.model.state import State

AT_START = (Duration.UNTIL_YOUR_TURN,)
AT_INCOME = (Duration.NEXT_INCOME,)
AT_END = (Duration.TURN, Duration.NEXT_TURN, Duration.DURING_NEXT_TURN, Duration.NEXT_COMBAT)


def _is_their_turn(state: State, standing: Standing) -> bool:
    return state.active.seat in standing.seats and standing.since < state.turn


def wake(state: State) -> None:
    """What waits for somebody's next turn works only on that turn."""
    for standing in state.timed:
        if standing.duration is Duration.DURING_NEXT_TURN:
            standing.muted = not _is_their_turn(state, standing)


def _due(state: State, durations: tuple[Duration, ...]) -> list[Standing]:
    return [
        standing
        for standing in state.timed
        if (duration := standing.duration) in durations
        and (duration is Duration.TURN or _is_their_turn(state, standing))
    ]


def expire(state: State, durations: tuple[Duration, ...]) -> Flow[None]:
    """What was put off happens first, while the rules that end with it still hold."""
    while due := _due(state, durations):
        later = [standing for standing in due if isinstance(standing.timed, Later)][:1]
        for standing in later or due:
            if standing.duration is Duration.DURING_NEXT_TURN and len(standing.seats) > 1:
                standing.seats = tuple(seat for seat in standing.seats if seat != state.active.seat)
            else:
                yield from chain.conclude(state, standing)
        if state.unsettled:
            yield from chain.settle(state)


def spend_extra_attacks(state: State) -> Flow[None]:
    """A ship that has attacked again does not do so once more in the turn's next combat."""
    for standing in [*state.timed]:
        match standing.timed:
            case Lasting(ExtraAttacks(just_once=True)) if any(
                state.attacked.count(ship) > 1 and (standing.things is None or ship in standing.things)
                for ship in state.attacked
            ):
                yield from chain.conclude(state, standing)
