"""Choices: the targets announced with an action or reaction, and whatever is chosen as text resolves."""

from collections.abc import Sequence
from itertools import combinations, filterfalse

from engine.abilities.ability import Effect
from engine.abilities.effects import Destroy
from engine.abilities.selectors import DESTROYED, YOU, Chosen, Named
from engine.game.model.context import Context
from engine.game.model.decisions import Ask, Flow
from engine.game.model.script import Binding, Script
from engine.game.model.state import Player, State
from engine.game.model.things import ARSENAL, GRID, HAND, Link, Piece, Thing, in_view
from engine.game.queries import restrictions, selection
from engine.game.queries.selection import select
from engine.protocol import Decision

_TARGET = Ask.TARGET
Picks = dict[int, list[Thing]]


def _valid(state: State, choice: Chosen, script: Script, context: Context) -> list[Thing]:
    """What can be targeted. Whatever the text destroys first is no longer there for a later target."""
    things = select(state, choice.among, context)
    if gone := context.names.get(DESTROYED.name):
        things = [*filterfalse(gone.__contains__, things)]
    if state.wards:
        return restrictions.targetable(state, things, script.kind, state.players[context.seat])
    return things


def _suppose(state: State, step: Named | Destroy, context: Context) -> None:
    if isinstance(step, Named):
        select(state, step, context)
    else:
        context.remember(DESTROYED, select(state, step.what, context))


def can_announce(state: State, script: Script, context: Context, picks: Picks) -> bool:
    """Whether `picks` are valid and can be completed with all the other compulsory targets."""
    if picks or not script.independent:
        return _completes(state, script, context.fork(), picks, 0)
    for choice in script.targets:
        if not choice.up_to and len(_valid(state, choice, script, context)) < choice.count:
            return False
    return True


def _completes(state: State, script: Script, context: Context, picks: Picks, index: int) -> bool:
    steps = script.announcement
    while not isinstance(choice := steps[index], Chosen):
        _suppose(state, choice, context)
        index += 1
    valid = _valid(state, choice, script, context)
    if picked := picks.get(id(choice), []):
        if any(thing not in valid for thing in picked):
            return False
        valid = [thing for thing in valid if thing not in picked]
    needed = 0 if choice.up_to else choice.count - len(picked)
    if choice is steps[-1]:
        return len(valid) >= needed
    gone = context.names.get(DESTROYED.name, [])
    for more in combinations(valid, needed):
        context.picks[id(choice)] = [*picked, *more]
        context.names[DESTROYED.name] = gone
        if _completes(state, script, context, picks, index + 1):
            return True
    return False


def candidates(state: State, script: Script, context: Context, picks: Picks, choice: Chosen) -> list[Thing]:
    """What can be added to the picks for one choice, leaving the other targets possible."""
    picked = picks.get(id(choice), [])
    if script.independent:
        return [thing for thing in _valid(state, choice, script, context) if thing not in picked]
    supposed = context.fork()
    supposed.picks = dict(picks)
    for step in script.announcement:
        if step is choice:
            break
        if not isinstance(step, Chosen):
            _suppose(state, step, supposed)
    things = [thing for thing in _valid(state, choice, script, supposed) if thing not in picked]
    return [t for t in things if can_announce(state, script, context, picks | {id(choice): [*picked, t]})]


def announce(state: State, script: Script, context: Context) -> Flow[Picks]:
    picks: Picks = {}
    seat = context.seat
    for choice in script.targets:
        picked = picks[id(choice)] = []
        effect = script.askers[id(choice)]
        while len(picked) < choice.count:
            if script.independent and not picked:
                things = _valid(state, choice, script, context)
            else:
                things = candidates(state, script, context, picks, choice)
            thing = yield from _pick(seat, things, choice, len(picked), effect, context)
            if thing is None:
                break
            picked.append(thing)
    return picks


def _pick(
    seat: int, things: list[Thing], choice: Chosen, picked: int, effect: Effect, context: Context
) -> Flow[Thing | None]:
    options: list[Thing | None] = [None, *things] if choice.up_to or not things else [*things]
    if not choice.up_to and len(things) <= choice.count - picked:
        return options[0]
    if len(options) == 1:
        return options[0]
    return options[(yield Decision(seat, _TARGET, options, context.question(seat, effect, choice)))]


def settle_choices(
    state: State, effect: Effect, bindings: tuple[Binding, ...], context: Context
) -> Flow[None]:
    """Make an effect's choices and bind its names. A target that is no longer valid is skipped."""
    link = context.link
    for binding in bindings:
        if isinstance(binding, Named):
            select(state, binding, context)
        elif link and link.script and id(binding) in link.picks:
            picked = link.picks[id(binding)]
            if not (link.script.is_plain and _undisturbed(state, picked, context)):
                picked = [*filter(_valid(state, binding, link.script, context).__contains__, picked)]
            context.picks[id(binding)] = picked
        else:
            context.picks[id(binding)] = yield from _choose(state, binding, effect, context)


def _undisturbed(state: State, targets: list[Thing], context: Context) -> bool:
    """Whether targets from a plain pool are surely still valid, which is quicker told than the pool."""
    someone_left = len(state.players[context.seat].others) + 1 < len(state.players)
    if state.statics or state.wards or someone_left or DESTROYED.name in context.names:
        return False
    for thing in targets:
        if type(thing) is Link or (type(thing) is Piece and thing.pile is not GRID):
            return False
    return True


def _choose(state: State, choice: Chosen, effect: Effect, context: Context) -> Flow[list[Thing]]:
    """Each chooser picks. Where there are several, each picks among their own."""
    things = select(state, choice.among, context)
    if state.wards and choice.chooser is YOU and context.script:
        # What the user picks under an "if" or a "may" is announced late, but is no less protected.
        things = _unwarded(state, things, context.script, state.players[context.seat])
    choosers = selection.players(state, choice.chooser, context)
    if len(things) == len(choosers) == 1 and type(things[0]) is not Piece and not choice.up_to:
        return [*things]  # The only opponent, or their base.
    picked: list[Thing] = []
    for chooser in choosers:
        left = _own(things, chooser) if len(choosers) > 1 else list(things)
        show_to(state, chooser.seat, left)
        for count in range(choice.count):
            chosen = yield from _pick(chooser.seat, left, choice, count, effect, context)
            if chosen is None:
                break
            left.remove(chosen)
            picked.append(chosen)
    return picked


def _unwarded(state: State, things: list[Thing], script: Script, user: Player) -> list[Thing]:
    return [t for t in things if restrictions.can_target(state, t, script.kind, user) or not in_view(t)]


def _own(things: list[Thing], chooser: Player) -> list[Thing]:
    return [thing for thing in things if thing.owner == chooser.seat]


def show_to(state: State, seat: int, things: Sequence[Thing]) -> None:
    """Hidden cards that a seat picks from get new ids, which trace nothing."""
    for thing in things:
        if isinstance(thing, Piece) and (
            thing.pile is ARSENAL or (thing.pile is HAND and thing.owner != seat)
        ):
            state.renumber(thing)
