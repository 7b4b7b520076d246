"""Looks at effects before they happen: would they do anything, and can they be done in full?

Each effect registers here, from `engine.game.effects`, how it resolves and whether it would act.
"""

from collections.abc import Callable
from typing import Any, TypeVar

from engine.abilities.ability import Effect, Effects
from engine.abilities.control import OrFail
from engine.abilities.effects import Choose
from engine.abilities.selectors import Chosen, Named
from engine.game.model.context import Context
from engine.game.model.decisions import Flow
from engine.game.model.script import Lines
from engine.game.model.state import State
from engine.game.queries import selection

Handler = Callable[[State, Any, Context], Flow[None] | None]
"""One that may need a decision is a generator."""
Prospect = Callable[[State, Any, Context], object]
H = TypeVar("H", bound=Handler)

HANDLERS: dict[type, Handler] = {}
_PROSPECTS: dict[type, Prospect | None] = {}
_IN_FULL: dict[type, Prospect | None] = {}


def resolves(
    *kinds: type[Effect], if_: Prospect | None = None, in_full: Prospect | None = None
) -> Callable[[H], H]:
    """Declare how an effect resolves. `if_` says whether it has anything to act on; without it, it always
    has. `in_full` takes its place when the effect is a price, if a part of it would not do.
    """

    def register(handler: H) -> H:
        for kind in kinds:
            HANDLERS[kind], _PROSPECTS[kind], _IN_FULL[kind] = handler, if_, in_full or if_
        return handler

    return register


def would_act(state: State, lines: Lines, context: Context) -> bool:
    """False only when it is certain that nothing would happen."""
    if context.script and context.script.bindings:
        context = context.fork()
    return any_acts(state, sum(lines, ()), context)


def any_acts(state: State, effects: Effects, context: Context) -> bool:
    for effect in effects:
        if type(effect) is OrFail and not can_do_in_full(state, effect.effects, context):
            return False
        _bind_names(state, effect, context)
        if _acts(_PROSPECTS, state, effect, context):
            return True
    return False


def _bind_names(state: State, effect: Effect, context: Context) -> None:
    for binding in context.script.bindings.get(id(effect), ()) if context.script else ():
        if isinstance(binding, Named):
            selection.select(state, binding, context)
        else:
            context.picks.pop(id(binding), None)


def _acts(prospects: dict[type, Prospect | None], state: State, effect: Effect, context: Context) -> bool:
    prospect = prospects[type(effect)]
    return prospect is None or bool(prospect(state, effect, context))


def can_do_in_full(state: State, effects: Effects, context: Context) -> bool:
    """For "in order to" and "or this fails": every choice has enough candidates, and every step acts."""
    context = context.fork()
    for effect in effects:
        _bind_names(state, effect, context)
        for choice in context.script.bindings.get(id(effect), ()) if context.script else ():
            if isinstance(choice, Chosen) and not choice.up_to and _too_few(state, choice, context):
                return False
        if not isinstance(effect, Choose) and not _acts(_IN_FULL, state, effect, context):
            return False
    return True


def _too_few(state: State, choice: Chosen, context: Context) -> bool:
    things = selection.select(state, choice.among, context)
    if context.link and id(choice) in context.link.picks:
        things = [thing for thing in things if thing in context.link.picks[id(choice)]]
    return len(things) < choice.count
