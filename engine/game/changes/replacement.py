"""Replacement effects. An event is proposed, and each text that says "would" alters it at most once.

Those that need no decision apply at once, in the order of `Script.rank`. The others are offered afterwards.
"""

from collections.abc import Callable
from typing import Any

from engine.abilities.measures import Tally
from engine.game.changes import triggers, zones
from engine.game.model.context import Context, Proposal, Standing, Waiting
from engine.game.model.events import Occurrence
from engine.game.model.log import record, ref
from engine.game.model.script import Script
from engine.game.model.state import State
from engine.game.queries import limits, selection
from engine.game.queries.prospects import HANDLERS


def propose(state: State, event: Occurrence, *, for_real: bool = True) -> list[Waiting]:
    """Alter an event in place, and give the texts that must still be asked about it.

    An event that has been cancelled, or has gone to another subject, is not altered further.
    """
    offers, subject = [], event.subject
    for trigger, script, standing in state.replacers.get(event.happening, ()):
        key = script, standing
        if key in event.altered_by or standing.link not in (None, event.link) or not standing.live:
            continue
        if state.replacing and (script.aftermath or script, standing.context.source) in state.replacing:
            continue
        if not triggers.heeds(state, event, trigger, standing):
            continue
        context = triggers.answering(state, event, script, standing.context, trigger)
        if not script.alterations:
            event.altered_by += (key,)
            offers.append(Waiting(script, context, standing))
        elif _may_apply(state, script, context):
            event.altered_by += (key,)
            _alter(state, event, Waiting(script, context, standing), for_real)
            if event.cancelled or event.subject is not subject:
                return []
    return offers


def hold(state: State, offers: list[Waiting], carry_out: Callable[[], object]) -> None:
    """The event waits, within its line, until the offers have been answered."""
    state.proposals.append(Proposal(offers, carry_out))
    state.unsettled = True


def _may_apply(state: State, script: Script, context: Context) -> bool:
    condition = script.ability.condition
    return not (
        (limits.is_used_up(state, script, context.source) and not script.ability.absorbs)
        or limits.untimely(state, script, state.players[context.seat])
    ) and (condition is None or selection.holds(state, condition, context))


def _account(state: State, script: Script, standing: Standing) -> tuple[dict[Any, int], object]:
    """Where to count what a text absorbs this turn. One that a card grants twice absorbs twice."""
    if standing.timed:
        return standing.context.tallies, f"absorbed:{state.turn}"
    return state.uses, (standing.context.source.id, script)


def _alter(state: State, event: Occurrence, text: Waiting, for_real: bool) -> None:
    script, context, standing = text.script, text.context, text.standing
    assert standing is not None
    if absorbs := script.ability.absorbs:
        account, key = _account(state, script, standing)
        absorbed = account.get(key, 0)
    context.tallies[Tally.SHIELD] = absorbs - absorbed if absorbs else standing.left
    before = event.amount, event.subject, event.zone
    for effect in script.alterations:
        HANDLERS[type(effect)](state, effect, context)
    if not for_real or (before == (event.amount, event.subject, event.zone) and not event.cancelled):
        return
    state.count_use(script, context.source)
    if absorbs:
        account[key] = absorbed + before[0] - event.amount
    if standing.link:
        standing.link.prevented += context.tallies.get(Tally.PREVENTED, 0)
    elif state.recording:
        record(state, "instead", context.seat, card=ref(context.source), text=script.ability.text)
    if script.aftermath:
        context.script = script.aftermath
        state.riders.append(Waiting(script.aftermath, context, None))
        state.unsettled = True
    zones.wear(state, standing, before[0] - event.amount if script.is_shield else 1)
