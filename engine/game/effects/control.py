"""Choices, and effects around other effects."""

from engine.abilities import effects as e
from engine.abilities.ability import Effects
from engine.abilities.compiled import walk
from engine.abilities.control import ForEach, If, May, OneOf, OrFail, Provided, Repeat
from engine.abilities.selectors import Named
from engine.game.effects import unresolved
from engine.game.flow import chain
from engine.game.model.context import Context
from engine.game.model.decisions import Ask, Flow, ask
from engine.game.model.log import record, ref
from engine.game.model.state import State
from engine.game.model.things import Thing
from engine.game.queries import prospects, selection
from engine.game.queries.measures import NAMEABLE
from engine.game.queries.prices import MOST_AT_ONCE
from engine.game.queries.prospects import resolves


def _inner(state: State, effect: May | OrFail | Repeat, context: Context) -> bool:
    return prospects.any_acts(state, effect.effects, context)


def _either_branch(state: State, effect: If, context: Context) -> bool:
    return prospects.any_acts(state, effect.then, context) or prospects.any_acts(
        state, effect.otherwise, context
    )


@resolves(e.Name)
def name(state: State, effect: e.Name, context: Context) -> Flow[None]:
    options, seat = NAMEABLE[effect.what], context.seat
    named = yield from ask(seat, Ask.BRANCH, [*map(str, options)], context.question(seat, effect))
    context.tallies[effect.what] = options.index(named)
    record(state, "name", seat, card=ref(context.source), what=effect.what, named=named)


@resolves(e.Choose, if_=lambda state, effect, context: False)
def choose(state: State, effect: e.Choose, context: Context) -> None:
    """Choices are made before any effect is applied, so nothing is left to do."""


@resolves(May, if_=_inner)
def may(state: State, effect: May, context: Context) -> Flow[None]:
    accepted = False
    for player in selection.players(state, effect.who, context):
        if prospects.would_act(state, (effect.effects,), context):
            accepted = yield from ask(
                player.seat, Ask.MAY, (False, True), context.question(player.seat, effect)
            )
        if accepted:
            yield from chain.apply(state, effect.effects, context)
            break
    context.done = accepted


@resolves(If, if_=_either_branch)
def if_(state: State, effect: If, context: Context) -> Flow[None]:
    branch = effect.then if selection.holds(state, effect.condition, context) else effect.otherwise
    return chain.apply(state, branch, context)


@resolves(OneOf)
def one_of(state: State, effect: OneOf, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.who, context)[:1]:
        branches = dict(zip(effect.labels, effect.branches, strict=True))
        acting = [label for label in branches if prospects.would_act(state, (branches[label],), context)]
        picked: list[str] = []
        while len(picked) < effect.count < len(acting) + len(picked):
            picked.append(
                (yield from ask(player.seat, Ask.BRANCH, [*acting], context.question(player.seat, effect)))
            )
            acting.remove(picked[-1])
        for label in branches:
            if label in (picked or acting):
                yield from chain.apply(state, branches[label], context)


@resolves(Provided, if_=lambda state, effect, context: prospects.can_do_in_full(state, effect.first, context))
def provided(state: State, effect: Provided, context: Context) -> Flow[None]:
    done = yield from _in_full(state, effect.first, context)
    if done:
        yield from chain.apply(state, effect.then, context)
    context.done = done


@resolves(OrFail, if_=_inner)
def or_fail(state: State, effect: OrFail, context: Context) -> Flow[None]:
    if not (yield from _in_full(state, effect.effects, context)):
        unresolved.fail_itself(state, context)


def _in_full(state: State, effects: Effects, context: Context) -> Flow[bool]:
    """Do all of it or none. A payment or a "may" inside can still be declined."""
    if not prospects.can_do_in_full(state, effects, context):
        return False
    for effect in effects:
        context.done = True
        yield from chain.apply(state, (effect,), context)
        if not context.done:
            return False
    return True


@resolves(ForEach, if_=lambda state, effect, context: selection.select(state, effect.things, context))
def for_each(state: State, effect: ForEach, context: Context) -> Flow[None]:
    rounds: dict[str, list[Thing]] = {
        node.name: [] for node in walk(effect.effects) if isinstance(node, Named)
    }
    things = selection.select(state, effect.things, context)
    for thing in things:
        context.names.update({name: [] for name in rounds} | {effect.name: [thing]})
        yield from chain.apply(state, effect.effects, context)
        for name, gathered in rounds.items():
            gathered += [each for each in context.names[name] if each not in gathered]
    context.names.update(rounds | {effect.name: things})


@resolves(Repeat, if_=_inner)
def repeat_(state: State, effect: Repeat, context: Context) -> Flow[None]:
    for _ in range(min(selection.amount(state, effect.times, context), MOST_AT_ONCE)):
        state.count_step()
        yield from chain.apply(state, effect.effects, context)
