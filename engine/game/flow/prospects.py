"""Looks at effects before they happen: would they do anything, and can they be done in full?"""

from collections.abc import Callable
from typing import Any

from engine.abilities import effects as e
from engine.abilities.effects import Effect, Effects
from engine.abilities.selectors import Chosen, Named
from engine.abilities.statics import Indestructible
from engine.game.changes import payment
from engine.game.model.script import Lines
from engine.game.model.state import Context, State
from engine.game.model.things import ASIDE, GRID, REMOVED, Link, Piece, Thing, on_grid
from engine.game.queries import measures, selection, statics


def would_act(state: State, lines: Lines, context: Context) -> bool:
    """False only when it is certain that nothing would happen."""
    if context.script and context.script.bindings:
        context = context.fork()
    return _any_acts(state, sum(lines, ()), context)


def _any_acts(state: State, effects: Effects, context: Context) -> bool:
    for effect in effects:
        if type(effect) is e.OrFail and not can_do_in_full(state, effect.effects, context):
            return False
        _bind_names(state, effect, context)
        if _acts(state, effect, context):
            return True
    return False


def _bind_names(state: State, effect: Effect, context: Context) -> None:
    for binding in context.script.bindings.get(id(effect), ()) if context.script else ():
        if isinstance(binding, Named):
            selection.select(state, binding, context)
        else:
            context.picks.pop(id(binding), None)


def _acts(state: State, effect: Effect, context: Context) -> bool:
    test = _ACTS.get(type(effect))
    return test is None or bool(test(state, effect, context))


def _inner(state: State, effect: e.May | e.OrFail, context: Context) -> bool:
    return _any_acts(state, effect.effects, context)


def _if(state: State, effect: e.If, context: Context) -> bool:
    return _any_acts(state, effect.then, context) or _any_acts(state, effect.otherwise, context)


def _pay(state: State, effect: e.Pay, context: Context) -> bool:
    costs = measures.price_forms(state, effect.price, context)
    payers = selection.players(state, effect.who, context)
    return any(payment.can_pay(state, payer, costs) for payer in payers) and (
        not effect.then or _any_acts(state, effect.then, context)
    )


def _draw(state: State, effect: e.Draw, context: Context) -> bool:
    return any(statics.may_draw(state, player) for player in selection.players(state, effect.who, context))


def _peek(state: State, effect: e.Predict | e.Deny, context: Context) -> bool:
    whose = effect.who if isinstance(effect, e.Predict) else effect.whom
    return any(player.arsenal for player in selection.players(state, whose, context))


def _add_resources(state: State, effect: e.AddResources, context: Context) -> bool:
    return any(statics.may_gain(state, player) for player in selection.players(state, effect.who, context))


def _lose(state: State, effect: e.Lose, context: Context) -> bool:
    bodies = selection.bodies(state, effect.who, context)
    if not state.altered:
        return bool(bodies)
    return any(not statics.is_immune(state, body, context.source, False) for body in bodies)


def _regain(state: State, effect: e.Regain, context: Context) -> bool:
    bodies = selection.bodies(state, effect.who, context)
    return any(body.durability < statics.durability_cap(state, body) for body in bodies)


def _destroy(state: State, effect: e.Destroy, context: Context) -> bool:
    return bool(destructible(state, selection.select(state, effect.what, context)))


def _names_something(state: State, effect: e.Send | e.Recycle | e.Reveal, context: Context) -> bool:
    return bool(selection.select(state, effect.what, context))


def _lasting(state: State, effect: e.Lasting, context: Context) -> bool:
    return statics.covers_latecomers(effect.rule) or bool(selection.select(state, effect.rule.who, context))


def _deploy(state: State, effect: e.Deploy, context: Context) -> bool:
    return any(can_deploy(state, card, effect.free) for card in selection.select(state, effect.what, context))


def _swap(state: State, effect: e.Swap, context: Context) -> bool:
    return len(on_grid(selection.select(state, effect.pair, context))) > 1


def _move(state: State, effect: e.Move, context: Context) -> bool:
    pieces = on_grid(selection.select(state, effect.what, context))
    return any(None in state.players[piece.owner].row_of(piece) for piece in pieces)


def _fail(state: State, effect: e.Fail, context: Context) -> bool:
    things = selection.select(state, effect.what, context)
    return any(not (isinstance(thing, Link) and thing.failed) for thing in things)


def _redirect_attack(state: State, effect: e.RedirectAttack, context: Context) -> bool:
    link = context.event.link if context.event else None
    things = selection.select(state, effect.to, context)
    return link is not None and any(thing not in link.targets for thing in things)


_ACTS: dict[type, Callable[[State, Any, Context], object]] = {
    e.May: _inner,
    e.OrFail: _inner,
    e.Provided: lambda state, effect, context: can_do_in_full(state, effect.first, context),
    e.If: _if,
    e.Pay: _pay,
    e.Choose: lambda state, effect, context: False,
    e.ForEach: lambda state, effect, context: selection.select(state, effect.things, context),
    e.Draw: _draw,
    e.Predict: _peek,
    e.Deny: _peek,
    e.AddResources: _add_resources,
    e.Lose: _lose,
    e.Regain: _regain,
    e.Destroy: _destroy,
    e.Send: _names_something,
    e.Recycle: _names_something,
    e.Reveal: _names_something,
    e.Lasting: _lasting,
    e.Deploy: _deploy,
    e.Swap: _swap,
    e.Move: _move,
    e.Fail: _fail,
    e.RedirectAttack: _redirect_attack,
}
"""Whether an effect has anything to act on. One that is not here always has."""


def destructible(state: State, things: list[Thing]) -> list[Piece]:
    pieces = on_grid(things)
    if Indestructible in state.statics:
        return [piece for piece in pieces if not statics.applying(state, Indestructible, piece)]
    return pieces


def can_deploy(state: State, thing: Thing, free: bool) -> bool:
    if (
        not isinstance(thing, Piece)
        or not thing.blueprint.is_deployed
        or thing.pile in (GRID, ASIDE, REMOVED)
    ):
        return False
    owner = state.players[thing.owner]
    return owner.alive and (free or payment.can_pay(state, owner, (statics.cost(state, thing),)))


def can_do_in_full(state: State, effects: Effects, context: Context) -> bool:
    """For "in order to" and "or this fails": every choice has enough candidates, and every step acts."""
    context = context.fork()
    for effect in effects:
        _bind_names(state, effect, context)
        for choice in context.script.bindings.get(id(effect), ()) if context.script else ():
            if isinstance(choice, Chosen) and not choice.up_to and _too_few(state, choice, context):
                return False
        if not isinstance(effect, e.Choose) and not _acts(state, effect, context):
            return False
    return True


def _too_few(state: State, choice: Chosen, context: Context) -> bool:
    things = selection.select(state, choice.among, context)
    if context.link and id(choice) in context.link.picks:
        things = [thing for thing in things if thing in context.link.picks[id(choice)]]
    return len(things) < choice.count
