"""Resolves text: announcing actions and reactions, and all that follows when a line ends."""

from engine.abilities.effects import Effects
from engine.abilities.triggers import Happening
from engine.game.changes import elimination, keywords, payment, triggers, zones
from engine.game.effects import handlers
from engine.game.flow import legality, prospects, targets
from engine.game.model.decisions import PASS, STANDING_PASS, Ask, Flow, Question, UseText
from engine.game.model.log import record, ref
from engine.game.model.script import Lines, Script
from engine.game.model.state import Context, GameOver, Occurrence, Player, State, Waiting
from engine.game.model.things import ARSENAL, ASIDE, Link, Piece
from engine.game.rules import MAX_NESTING, MAX_STEPS_PER_TURN
from engine.protocol import Decision, Outcome

UNFINISHED = Outcome((), finished=False)
_USE = Happening.USE


def count_step(state: State) -> None:
    state.steps += 1
    if state.steps > MAX_STEPS_PER_TURN or state.nesting > MAX_NESTING:
        raise GameOver(UNFINISHED)


def _count_use(state: State, script: Script, source: Piece) -> None:
    count_step(state)
    key = source.id, script
    state.uses[key] = state.uses.get(key, 0) + 1


def use(state: State, script: Script, context: Context) -> Flow[None]:
    """Announce a text, pay for it, let others react, and resolve it unless it fails."""
    source = context.source
    owner = state.players[source.owner]
    price = legality.price_of(state, script, source)
    _count_use(state, script, source)

    picks = (yield from targets.announce(state, script, context)) if script.targets else {}
    if price and not payment.pay_if_plain(state, owner, price):
        yield from payment.pay(state, owner, (price,), Question(source, script.ability, price=price))
    id_in_hand = source.id
    if script.is_card:
        zones.move(state, source, ASIDE)
    if state.recording:
        _record_use(state, script, source, price, picks, id_in_hand)
    if script.kind is None:
        yield from run(state, script.lines, context)
        return

    link = context.link = Link(script.kind, source, script, price)
    link.picks, link.names = picks, dict(context.names)
    state.chain.append(link)
    if state.unsettled:
        yield from settle(state)
    if _USE in state.listeners:
        yield from answer(
            state, triggers.set_off(state, Occurrence(_USE, link, source, owner.seat, link=link))
        )
    if not link.failed:
        link.started = True
        yield from run(state, script.lines, context)
    state.chain.pop()
    if script.is_card:
        put_away(state, source)


def _record_use(
    state: State, script: Script, source: Piece, price: str, picks: targets.Picks, id_in_hand: int
) -> None:
    card, text = ref(source), script.ability.text
    aimed_at = [ref(thing) for group in picks.values() for thing in group]
    if script.is_card:
        record(state, "play", source.owner, {"was": id_in_hand}, card=card, price=price, targets=aimed_at)
    elif script.ability.optional:
        record(state, "use", source.owner, card=card, text=text, price=price, targets=aimed_at)
    elif script.ability.triggers:
        record(state, "trigger", source.owner, card=card, text=text)


def put_away(state: State, piece: Piece) -> None:
    """An action or reaction goes under the arsenal once nothing of it is still to take effect."""
    for standing in state.timed:
        if standing.context.source is piece and standing.holds_card:
            return
    if piece.pile is ASIDE:
        zones.move(state, piece, ARSENAL)


def run(state: State, lines: Lines, context: Context) -> Flow[None]:
    owner = state.players[context.source.owner]
    state.nesting += 1
    for line in lines:
        if context.stopped or not owner.alive:
            break
        yield from apply(state, line, context)
        if state.unsettled:
            yield from settle(state)
    state.nesting -= 1


def apply(state: State, effects: Effects, context: Context, with_riders: bool = True) -> Flow[None]:
    """Carry out effects within a line."""
    assert context.script is not None
    choices = context.script.bindings
    for effect in effects:
        if context.stopped:
            return
        if choices and (bindings := choices.get(id(effect))):
            yield from targets.settle_choices(state, effect, bindings, context)
        if flow := handlers.table()[type(effect)](state, effect, context):
            yield from flow
        if state.riders and with_riders:
            yield from run_riders(state)


def run_riders(state: State) -> Flow[None]:
    """Text that is part of the line that set it off, so it comes before bases fall and any trigger."""
    while state.riders:
        rider = state.riders.pop(0)
        script, context = rider.script, rider.context
        if legality.can_answer(state, script, context):
            _count_use(state, script, context.source)
            queued = len(state.riders)
            yield from apply(state, sum(script.lines, ()), context, with_riders=False)
            # Like Bombard, a loss is passed behind once: it does not set off its own text again.
            state.riders[queued:] = [new for new in state.riders[queued:] if new.script is not script]


def settle(state: State) -> Flow[None]:
    """The end of a line: players are eliminated first, then Retaliate and the triggers resolve."""
    batch: list[Waiting] = []
    while state.unsettled:
        if state.riders:
            yield from run_riders(state)
        state.unsettled = False
        batch += state.waiting
        state.waiting = []
        retaliations, state.retaliations = state.retaliations, []
        if state.shaken:
            yield from elimination.topple_bases(state)
        if state.has_losers:
            elimination.remove_losers(state)
        if retaliations:
            keywords.retaliate(state, retaliations)
    if batch:
        yield from answer(state, batch)


def answer(state: State, batch: list[Waiting]) -> Flow[None] | tuple[()]:
    """Resolve simultaneous triggers, and offer the reactions."""
    if len(batch) != 1 or not batch[0].script.is_automatic:
        return _answer_in_order(state, batch)
    # One compulsory trigger, which is the usual case, needs no ordering and has nothing to announce.
    script, context, standing = batch[0].script, batch[0].context, batch[0].standing
    source = context.source
    lapsed = not state.players[source.owner].alive or (standing is not None and not standing.live)
    if lapsed or (state.uses and legality.is_used_up(state, script, source)):
        return ()
    _count_use(state, script, source)
    if state.recording:
        _record_use(state, script, source, "", {}, 0)
    return run(state, script.lines, context)


def _answer_in_order(state: State, batch: list[Waiting]) -> Flow[None]:
    """Player by player, each in their own order."""
    for player in state.priority() if batch else ():
        own = []
        for waiting in batch:
            if waiting.context.source.owner == player.seat:
                own.append(waiting)
        while own and (ready := _ready(state, player, own)):
            if len(ready) == 1 and not ready[0].script.ability.optional:
                chosen = ready[0]
            elif (picked := (yield from _pick(state, player, ready))) is None:
                break
            else:
                chosen = picked
            own.remove(chosen)
            if chosen.script.is_card and chosen.context.event:
                chosen.context.event.closed = True
            yield from use(state, chosen.script, chosen.context)


def _ready(state: State, player: Player, own: list[Waiting]) -> list[Waiting]:
    """Those that can resolve now."""
    ready = []
    for waiting in own if player.alive else ():
        script, context = waiting.script, waiting.context
        event = context.event
        lapsed = waiting.standing is not None and not waiting.standing.live
        declined = script.ability.optional and (player.silent or player.absent)
        too_late = event is not None and (
            (script.is_card and event.closed)
            or (script.ability.optional and event.link is not None and event.link.failed)
        )
        if not (lapsed or declined or too_late) and legality.can_answer(state, script, context):
            ready.append(waiting)
    return _worth_asking(state, ready) if len(ready) > 1 else ready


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


def _pick(state: State, player: Player, ready: list[Waiting]) -> Flow[Waiting | None]:
    options = [
        UseText(
            waiting.context.source,
            waiting.script.ability,
            legality.price_of(state, waiting.script, waiting.context.source),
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
