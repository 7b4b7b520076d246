"""Looks at effects before they happen: would they do anything, and can they be done in full?"""

from collections.abc import Sequence

from engine.abilities import effects as e
from engine.abilities.effects import Effect, Effects
from engine.abilities.selectors import Chosen, Named, Selector
from engine.abilities.statics import Indestructible
from engine.game import measures, payment, selection, statics
from engine.game.script import Lines
from engine.game.state import Context, State
from engine.game.things import ASIDE, GRID, REMOVED, Link, Piece, Thing, on_grid


def would_act(state: State, lines: Lines, context: Context) -> bool:
    """False only when it is certain that nothing would happen."""
    context = context.fork()
    return _any_acts(state, sum(lines, ()), context)


def _any_acts(state: State, effects: Effects, context: Context) -> bool:
    for effect in effects:
        if isinstance(effect, e.OrFail) and not can_do_in_full(state, effect.effects, context):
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
    match effect:
        case e.May(inner) | e.OrFail(inner):
            return _any_acts(state, inner, context)
        case e.Provided():
            return can_do_in_full(state, effect.first, context)
        case e.If():
            return _any_acts(state, effect.then, context) or _any_acts(state, effect.otherwise, context)
        case e.Pay():
            costs = measures.price_forms(state, effect.price, context)
            payers = selection.players(state, effect.who, context)
            return any(payment.can_pay(state, payer, costs) for payer in payers) and (
                not effect.then or _any_acts(state, effect.then, context)
            )
        case e.Choose():
            return False
        case e.Draw():
            return any(statics.may_draw(state, p) for p in selection.players(state, effect.who, context))
        case e.Predict(who) | e.Deny(who):
            return any(player.arsenal for player in selection.players(state, who, context))
        case e.AddResources():
            return any(statics.may_gain(state, p) for p in selection.players(state, effect.who, context))
    things = _acted_on(state, effect, context)
    return things is None or bool(things)


def _acted_on(state: State, effect: Effect, context: Context) -> Sequence[Thing] | None:
    """The things that an effect could change; None for an effect that needs none."""

    def named(selector: Selector) -> list[Thing]:
        return selection.select(state, selector, context)

    match effect:
        case e.Lose():
            return [
                t
                for t in selection.bodies(state, effect.who, context)
                if not statics.is_immune(state, t, context.source, False)
            ]
        case e.Regain():
            return [
                t
                for t in selection.bodies(state, effect.who, context)
                if t.durability < statics.durability_cap(state, t)
            ]
        case e.Destroy():
            return destructible(state, named(effect.what))
        case e.Send(what) | e.Recycle(what) | e.Reveal(what) | e.ForEach(what):
            return named(what)
        case e.Lasting():
            return None if statics.covers_latecomers(effect.rule) else named(effect.rule.who)
        case e.Deploy():
            return [piece for piece in named(effect.what) if can_deploy(state, piece, effect.free)]
        case e.Swap():
            return pair if len(pair := on_grid(named(effect.pair))) > 1 else []
        case e.Move():
            return [
                piece
                for piece in on_grid(named(effect.what))
                if None in state.players[piece.owner].row_of(piece)
            ]
        case e.Fail():
            return [thing for thing in named(effect.what) if not (isinstance(thing, Link) and thing.failed)]
        case e.RedirectAttack():
            link = context.event.link if context.event else None
            return [thing for thing in named(effect.to) if link and thing not in link.targets]
    return None


def destructible(state: State, things: list[Thing]) -> list[Piece]:
    return [piece for piece in on_grid(things) if not statics.applies(state, Indestructible, piece)]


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
