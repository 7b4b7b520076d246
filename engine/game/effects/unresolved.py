"""Effects on what is still on the chain: failure, prevention and changed targets."""

from engine.abilities import effects as e
from engine.abilities.compiled import walk
from engine.abilities.selectors import Chosen, Selector, Targeting, This
from engine.abilities.statics import Deed
from engine.game.changes import texts, triggers
from engine.game.effects.lasting import standing_for
from engine.game.flow import targets
from engine.game.model.context import Context
from engine.game.model.decisions import Ask, Flow, ask
from engine.game.model.events import ON_FAIL, Occurrence
from engine.game.model.log import record, ref
from engine.game.model.state import State
from engine.game.model.things import ASIDE, Link, Piece, Thing
from engine.game.queries import restrictions, selection
from engine.game.queries.prospects import resolves


def _unresolved(state: State, selector: Selector, context: Context) -> list[Link]:
    """A card stands for its deployment or its attack, and so does what it is attacking."""
    things = selection.select(state, selector, context)
    event = context.event
    return [
        link
        for link in state.chain
        if not (link.started or link.failed)
        and (
            link in things
            or (link.script is None and link.source in things)
            or (
                event is not None
                and link is event.link
                and (event.subject in things or event.cause in things)
            )
        )
    ]


def _could_fail(state: State, effect: e.Fail, context: Context) -> bool:
    things = selection.select(state, effect.what, context)
    return any(not (isinstance(thing, Link) and thing.failed) for thing in things)


@resolves(e.Fail, if_=_could_fail)
def fail(state: State, effect: e.Fail, context: Context) -> None:
    links = [] if isinstance(effect.what, This) else _unresolved(state, effect.what, context)
    if isinstance(effect.what, This) or context.link in links:
        fail_itself(state, context)
    for link in links:
        if not _cannot_fail(state, link):
            _fail(state, link, context.source)


def _cannot_fail(state: State, link: Link) -> bool:
    if link.script:
        return restrictions.forbids(state, Deed.FAIL, link)
    return any(restrictions.forbids(state, deed, link.source) for deed in (Deed.FAIL, Deed.FAIL_TO_DEPLOY))


def fail_itself(state: State, context: Context) -> None:
    context.stopped = True
    if context.link:
        _fail(state, context.link, context.source)


def _fail(state: State, link: Link, cause: Piece) -> None:
    if not link.failed:
        link.failed = True
        record(state, "fail", link.owner, card=ref(link))
        if ON_FAIL in state.listeners and (link.script or link.source.pile is ASIDE):
            triggers.emit(
                state,
                Occurrence(ON_FAIL, link if link.script else link.source, cause, cause.owner, link=link),
            )


@resolves(e.PreventLoss)
def prevent_loss(state: State, effect: e.PreventLoss, context: Context) -> None:
    for link in _unresolved(state, effect.what, context):
        shield = standing_for(state, effect, context)
        shield.link = link
        texts.install(state, shield)
        record(
            state, "prevent", link.owner, card=ref(link), in_part=effect.left != 0 or effect.to is not None
        )


@resolves(e.Retarget)
def retarget(state: State, effect: e.Retarget, context: Context) -> Flow[None]:
    context.done = False
    seat = context.seat
    for link in _unresolved(state, effect.use, context):
        if link.script is None:
            continue
        changeable = _changeable(state, link, context)
        swaps = {
            target: (choice, _alternatives(state, effect, link, choice, target, context))
            for choice in link.script.targets
            for target in link.picks[id(choice)]
            if target in changeable
        }
        if effect.how is not e.Retargeting.OWNER_CHOOSES:
            needed = 2 if effect.how is e.Retargeting.OWNER_CHOOSES_OF_TWO else 1
            swaps = {target: swap for target, swap in swaps.items() if len(swap[1]) >= needed}
        if not swaps:
            continue
        old = yield from ask(seat, Ask.TARGET, list(swaps), context.question(seat, effect, about=link))
        choice, alternatives = swaps[old]
        if alternatives:
            new = yield from _pick_new(effect, link, old, alternatives, context)
            link.picks[id(choice)] = [new if thing is old else thing for thing in link.picks[id(choice)]]
            record(state, "retarget", link.owner, card=ref(link), old=ref(old), new=ref(new))
            context.done = True


def _changeable(state: State, link: Link, context: Context) -> list[Thing]:
    """The targets that the reaction's trigger spoke of."""
    wanted = next((node.things for node in walk(context.trigger) if isinstance(node, Targeting)), None)
    return selection.targets_among(state, wanted, link, context)


def _alternatives(
    state: State, effect: e.Retarget, link: Link, choice: Chosen, old: Thing, context: Context
) -> list[Thing]:
    """Other valid targets, which leave the action's other conditions true."""
    assert link.script is not None
    others = link.picks | {id(choice): [thing for thing in link.picks[id(choice)] if thing is not old]}
    announced = Context(link.source, dict(link.names), link.script)
    announced.seat = link.owner
    return [
        thing
        for thing in targets.candidates(state, link.script, announced, others, choice)
        if thing is not old
        and (thing.kind is old.kind or not effect.same_kind)
        and (thing.owner == old.owner or not effect.same_owner)
        and (effect.to is None or selection.matches(state, effect.to, thing, context))
    ]


def _pick_new(
    effect: e.Retarget, link: Link, old: Thing, things: list[Thing], context: Context
) -> Flow[Thing]:
    seat = context.seat
    question = context.question(seat, effect, about=old)
    if effect.how is e.Retargeting.YOU_CHOOSE:
        return (yield from ask(seat, Ask.TARGET, things, question))
    if effect.how is e.Retargeting.OWNER_CHOOSES_OF_TWO and len(things) > 2:
        first = yield from ask(seat, Ask.TARGET, things, question)
        second = yield from ask(seat, Ask.TARGET, [thing for thing in things if thing is not first], question)
        things = [first, second]
    return (yield from ask(link.owner, Ask.TARGET, things, context.question(link.owner, effect, about=old)))
