"""Which of the texts that an event has set off a player is asked about, and in what order."""

from engine.game.flow import legality
from engine.game.model.context import Waiting
from engine.game.model.decisions import PASS, STANDING_PASS, Ask, Flow, UseText
from engine.game.model.events import ON_FAIL
from engine.game.model.state import Player, State
from engine.game.model.things import as_seen_by
from engine.game.queries import prices, prospects
from engine.protocol import Decision


def ready(state: State, player: Player, own: list[Waiting]) -> list[Waiting]:
    """Those that can resolve now."""
    found = []
    for waiting in own if player.alive else ():
        script, context = waiting.script, waiting.context
        event = context.event
        lapsed = waiting.standing is not None and not waiting.standing.live
        declined = script.ability.optional and (player.silent or player.absent)
        too_late = event is not None and (
            (script.is_card and event.closed)
            or (event.cancelled and context.trigger is not None and context.trigger.would)
            or (
                script.ability.optional
                and event.link is not None
                and event.link.failed
                and event.happening is not ON_FAIL
            )
        )
        if not (lapsed or declined or too_late) and legality.can_answer(state, script, context):
            found.append(waiting)
    return _worth_asking(state, found) if len(found) > 1 else found


def _worth_asking(state: State, ready: list[Waiting]) -> list[Waiting]:
    """Without those that would only lengthen the question: copies, and texts that would do nothing."""
    different: dict[object, Waiting] = {}
    for waiting in ready:
        script, context = waiting.script, waiting.context
        subject = context.event.subject if context.event and script.ability.optional else None
        different.setdefault((script, context.event if script.is_card else context.source, subject), waiting)
    if len(different) == 1:
        return ready[:1]
    acting = [
        waiting
        for waiting in different.values()
        if waiting.script.is_card or prospects.would_act(state, waiting.script.lines, waiting.context)
    ]
    return acting or ready[:1]


def pick(state: State, player: Player, ready: list[Waiting]) -> Flow[Waiting | None]:
    options = [
        UseText(
            as_seen_by(player.seat, waiting.context.source),
            waiting.script.ability,
            prices.price_of(state, waiting.script, waiting.context.source),
            waiting.context.cue(player.seat),
        )
        for waiting in ready
    ]
    if not all(waiting.script.ability.optional for waiting in ready):
        return ready[(yield Decision(player.seat, Ask.ORDER, options))]
    offered = [PASS, STANDING_PASS, *options]
    index = yield Decision(player.seat, Ask.REACT, offered)
    if offered[index] is STANDING_PASS:
        player.silent = player.passing = True
    return ready[index - 2] if index >= 2 else None
