"""Effects on the event that a text answers, before it has happened."""

from engine.abilities import effects as e
from engine.abilities.effects import Alteration
from engine.abilities.measures import Tally
from engine.game.model.context import Context
from engine.game.model.events import ON_ATTACK, ON_LOSS, ON_REGAIN, ON_SCRAP
from engine.game.model.state import State
from engine.game.queries import selection
from engine.game.queries.prospects import resolves
from engine.game.rules import LARGEST_AMOUNT


def _is_open(state: State, effect: Alteration, context: Context) -> bool:
    return context.event is not None and not context.event.cancelled


@resolves(e.Adjust, if_=_is_open)
def adjust(state: State, effect: e.Adjust, context: Context) -> None:
    if event := context.event:
        context.tallies[Tally.EVENT] = event.amount
        new = max(selection.amount(state, effect.amount, context, event.subject), 0)
        if new > event.amount or not event.unpreventable:
            context.count(Tally.PREVENTED, max(event.amount - new, 0))
            event.amount = min(new, LARGEST_AMOUNT)


@resolves(e.Cancel, if_=_is_open)
def cancel(state: State, effect: e.Cancel, context: Context) -> None:
    if (event := context.event) and not event.unpreventable:
        event.cancelled = True
        context.count(Tally.PREVENTED, event.amount)


def _can_redirect(state: State, effect: e.Redirect, context: Context) -> bool:
    event = context.event
    return event is not None and any(
        thing is not event.subject for thing in selection.select(state, effect.to, context)
    )


@resolves(e.Redirect, if_=_can_redirect)
def redirect(state: State, effect: e.Redirect, context: Context) -> None:
    event, bodies = context.event, selection.bodies(state, effect.to, context)
    if (
        event
        and bodies
        and (
            event.happening is ON_ATTACK
            or (context.trigger and context.trigger.would and event.happening in (ON_LOSS, ON_REGAIN))
        )
    ):
        event.subject = bodies[0]
        if event.happening is ON_ATTACK and event.link:
            event.link.picks = {0: [bodies[0]]}


@resolves(e.Divert, if_=_is_open)
def divert(state: State, effect: e.Divert, context: Context) -> None:
    if context.event and context.event.happening is ON_SCRAP:
        context.event.zone = effect.to
