"""Effects around other effects, and the ones that end the game."""

from engine.abilities import effects as e
from engine.abilities.compiled import walk
from engine.abilities.selectors import Named
from engine.game.changes import zones
from engine.game.effects import interference
from engine.game.flow import chain, prospects
from engine.game.model.decisions import Ask, Flow, ask
from engine.game.model.state import Context, State
from engine.game.model.things import Thing
from engine.game.queries import measures, selection


def choose(state: State, effect: e.Choose, context: Context) -> None:
    """Choices are made before any effect is applied, so nothing is left to do."""


def may(state: State, effect: e.May, context: Context) -> Flow[None]:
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


def if_(state: State, effect: e.If, context: Context) -> Flow[None]:
    branch = effect.then if measures.holds(state, effect.condition, context) else effect.otherwise
    return chain.apply(state, branch, context)


def one_of(state: State, effect: e.OneOf, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.who, context)[:1]:
        branches = dict(zip(effect.labels, effect.branches, strict=True))
        acting = [label for label in branches if prospects.would_act(state, (branches[label],), context)]
        if acting:
            label = yield from ask(player.seat, Ask.BRANCH, acting, context.question(player.seat, effect))
            yield from chain.apply(state, branches[label], context)


def provided(state: State, effect: e.Provided, context: Context) -> Flow[None]:
    done = yield from _in_full(state, effect.first, context)
    if done:
        yield from chain.apply(state, effect.then, context)
    context.done = done


def or_fail(state: State, effect: e.OrFail, context: Context) -> Flow[None]:
    if not (yield from _in_full(state, effect.effects, context)):
        interference.fail_itself(state, context)


def _in_full(state: State, effects: e.Effects, context: Context) -> Flow[bool]:
    """Do all of it or none. A payment or a "may" inside can still be declined."""
    if not prospects.can_do_in_full(state, effects, context):
        return False
    for effect in effects:
        context.done = True
        yield from chain.apply(state, (effect,), context)
        if not context.done:
            return False
    return True


def for_each(state: State, effect: e.ForEach, context: Context) -> Flow[None]:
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


def lose_game(state: State, effect: e.LoseGame, context: Context) -> None:
    for player in selection.players(state, effect.who, context):
        zones.lose_game(state, player, "effect")


def win_game(state: State, effect: e.WinGame, context: Context) -> None:
    for winner in selection.players(state, effect.who, context):
        for opponent in winner.opponents:
            zones.lose_game(state, opponent, "effect")
