"""Effects that outlast their line: lasting rules, granted abilities, and effects put off until later."""

from collections.abc import Iterable
from copy import copy

from engine.abilities.ability import Duration
from engine.abilities.compiled import walk
from engine.abilities.control import Grant, Lasting, Later, Timed
from engine.abilities.effects import PreventLoss
from engine.abilities.selectors import COPIED, Every, Named, OwnerOf, Players, Selector, That
from engine.abilities.statics import CopiesKeywords, CostChange, Shown, Static
from engine.game.changes import texts
from engine.game.flow import chain
from engine.game.model.context import Context, Standing
from engine.game.model.decisions import Flow
from engine.game.model.layers import amount_of, covers_latecomers
from engine.game.model.log import record, ref
from engine.game.model.state import State, Step
from engine.game.model.things import ATTACHED, GRID, card_of, in_view
from engine.game.queries import selection
from engine.game.queries.prospects import resolves


def _would_last(state: State, effect: Timed, context: Context) -> bool:
    if not isinstance(effect, Lasting) or covers_latecomers(effect.rule):
        return True
    return bool(selection.select(state, effect.rule.who, context))


@resolves(Lasting, Grant, Later, if_=_would_last)
def begin(state: State, effect: Timed, context: Context) -> Flow[None] | None:
    standing = standing_for(state, effect, context)
    standing.seats = tuple(player.seat for player in selection.players(state, _whose(effect), context))
    standing.left = 0 if isinstance(effect, Later) else effect.uses
    if isinstance(effect, Lasting) and not covers_latecomers(effect.rule):
        _settle_subjects(state, effect.rule, standing, context)
    duration = standing.duration
    if (
        standing.things == []
        or not standing.seats
        or (duration is Duration.WHILE_DEPLOYED and context.source.pile not in (GRID, ATTACHED))
    ):
        return None
    standing.muted = duration is Duration.DURING_NEXT_TURN and not isinstance(effect, Later)
    if duration is Duration.NEXT_COMBAT and state.step in (Step.START, Step.DRAW, Step.MAIN):
        standing.since -= 1  # This turn's combat is still to come.
    if duration is Duration.RESOLUTION:
        link = context.event.link if context.event else None
        if link is None or link not in state.chain:
            return chain.apply(state, effect.effects, context) if isinstance(effect, Later) else None
        standing.link = link
    for share in _by_owner(state, effect, standing, context):
        texts.install(state, share)
    if state.recording:
        affected = [ref(thing) for thing in standing.things or () if in_view(thing)]
        text = context.script.ability.text if context.script else ""
        record(
            state,
            "lasting",
            context.seat,
            card=ref(context.source),
            text=text,
            duration=standing.worded,
            things=affected,
        )
    return None


def _whose(effect: Timed) -> Selector:
    """A rule for all of some players' cards speaks of those players' turns, whatever cards they have now."""
    match effect:
        case Lasting(Static(Named(name, Every(owner=owners))) as rule, whose=OwnerOf(That(named))):
            return owners if name == named and covers_latecomers(rule) else effect.whose
    return effect.whose


def _by_owner(state: State, effect: Timed, standing: Standing, context: Context) -> list[Standing]:
    """ "Their next turn", said of several players' things, comes for each in that player's own turn."""
    if len(standing.seats) < 2 or isinstance(effect.whose, Players):
        return [standing]
    if isinstance(effect, Later):
        theirs = [node for node in walk(effect.whose) if type(node) is That and node in walk(effect.effects)]
        return [_share(standing, seat, theirs) for seat in standing.seats] if theirs else [standing]
    if isinstance(effect, Grant) or any(
        thing.owner not in standing.seats for thing in selection.select(state, effect.rule.who, context)
    ):
        return [standing]
    return [share for seat in standing.seats if (share := _share(standing, seat, ())).things != []]


def _share(standing: Standing, seat: int, names: Iterable[That]) -> Standing:
    """The part that is about one seat's things."""
    share = copy(standing)
    share.owner, share.seats, share.context = seat, (seat,), standing.context.fork()
    if standing.things is not None:
        share.things = [thing for thing in standing.things if thing.owner == seat]
    for that in names:
        named = share.context.names.get(that.name, ())
        share.context.names[that.name] = [thing for thing in named if thing.owner == seat]
    return share


def standing_for(state: State, effect: Timed | PreventLoss, context: Context) -> Standing:
    assert context.script is not None
    _, script, parts = context.script.lasting[id(effect)]
    # The chain will be gone by the time that these names are read, so a link gives way to its card.
    names = {name: [card_of(thing) or thing for thing in things] for name, things in context.names.items()}
    kept = Context(context.source, names, script)
    kept.seat, kept.tallies = context.seat, dict(context.tallies)
    return Standing(kept, parts, effect, state.turn)


def _settle_subjects(state: State, rule: Static, standing: Standing, context: Context) -> None:
    things = [card_of(thing) or thing for thing in selection.select(state, rule.who, context)]
    standing.things = [thing for thing in things if in_view(thing) or isinstance(rule, CostChange | Shown)]
    if isinstance(rule, CopiesKeywords):
        models = map(card_of, selection.select(state, rule.of, context))
        standing.context.names[COPIED.name] = [card for card in models if card]
    if (quantity := amount_of(rule)) is not None:
        standing.amounts = {t: selection.amount(state, quantity, context, t) for t in standing.things}
