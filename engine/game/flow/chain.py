"""Resolves text: announcing actions and reactions, and all that follows when a line ends."""

from engine.abilities.ability import Effects
from engine.abilities.control import Later
from engine.abilities.measures import Tally
from engine.abilities.selectors import KeywordName
from engine.abilities.statics import CostChange
from engine.game.changes import durability, elimination, payment, replacement, texts, triggers, zones
from engine.game.flow import answers, legality, targets
from engine.game.model.context import Context, Proposal, Standing, Waiting
from engine.game.model.decisions import Flow, Question
from engine.game.model.events import ON_BASE_FALLS, ON_USE, Occurrence, owner_of
from engine.game.model.log import record, ref
from engine.game.model.script import Lines, Script
from engine.game.model.state import State
from engine.game.model.things import ASIDE, GRID, Link
from engine.game.queries import limits, prices
from engine.game.queries.prospects import HANDLERS

_RETALIATE = KeywordName.RETALIATE
_MID_LINE_NESTING = 4
"""A text that resolves in the middle of another's line takes this much more of the stack."""


def use(state: State, script: Script, context: Context) -> Flow[None]:
    """Announce a text, pay for it, let others react, and resolve it unless it fails."""
    source = context.source
    owner = state.players[context.seat]
    price = prices.price_of(state, script, source) if state.regulated else script.price
    if script.is_card and CostChange in state.statics:
        payment.use_up_cost_changes(state, source)
    state.count_use(script, source)

    picks = (yield from targets.announce(state, script, context)) if script.targets else {}
    if price and not payment.pay_if_plain(state, owner, price):
        yield from payment.pay(state, owner, (price,), Question(source, script.ability, price=price))
    id_in_hand = source.id
    if script.is_card:
        owner.played.add(source.card.name)
        zones.move(state, source, ASIDE)
    if state.recording:
        _record_use(state, script, context, price, picks, id_in_hand)
    if script.kind is None:
        yield from run(state, script.lines, context)
        return

    link = context.link = Link(script.kind, source, script, price)
    link.picks, link.names, link.owner = picks, dict(context.names), owner.seat
    link.paid = state.spent if price else ""
    state.chain.append(link)
    if state.unsettled:
        yield from settle(state)
    if ON_USE in state.listeners:
        yield from answer(
            state, triggers.set_off(state, Occurrence(ON_USE, link, source, owner.seat, link=link))
        )
    if not link.failed:
        link.started = True
        yield from run(state, script.lines, context)
    state.chain.pop()
    if state.timed:
        yield from finish(state, link)
    if script.is_card:
        zones.put_away(state, source)


def _record_use(
    state: State, script: Script, context: Context, price: str, picks: targets.Picks, id_in_hand: int
) -> None:
    card, text, seat = ref(context.source), script.ability.text, context.seat
    aimed_at = [ref(thing) for group in picks.values() for thing in group]
    if script.is_card:
        record(state, "play", seat, {"was": id_in_hand}, card=card, price=price, targets=aimed_at)
    elif script.ability.optional:
        record(state, "use", seat, card=card, text=text, price=price, targets=aimed_at)
    elif script.ability.triggers:
        record(state, "trigger", seat, card=card, text=text)


def finish(state: State, link: Link) -> Flow[None]:
    """End whatever lasted until a link had resolved, and do what waited for that."""
    for standing in [standing for standing in state.timed if standing.link is link]:
        standing.context.tallies[Tally.PREVENTED] = link.prevented
        yield from conclude(state, standing)


def conclude(state: State, standing: Standing) -> Flow[None]:
    """A duration is over."""
    if not standing.live:
        return
    texts.end(state, standing)
    if isinstance(standing.timed, Later):
        state.count_step()
        yield from run(state, (standing.timed.effects,), standing.context)
    if standing.holds_card:
        zones.put_away(state, standing.context.source)


def propose(state: State, event: Occurrence) -> Flow[Occurrence]:
    """The event, once every text that would alter it has had its say."""
    yield from answer(state, replacement.propose(state, event))
    yield from run_riders(state)
    return event


def run(state: State, lines: Lines, context: Context) -> Flow[None]:
    owner = state.players[context.seat]
    carry_out = _apply_mid_line if context.script and context.script.replaces else apply
    state.nesting += 1
    for line in lines:
        if context.stopped or not owner.alive:
            break
        yield from carry_out(state, line, context)
        if state.unsettled:
            yield from settle(state)
    state.nesting -= 1


def _apply_mid_line(state: State, effects: Effects, context: Context, with_riders: bool = True) -> Flow[None]:
    """A replacement leaves alone the events that it causes itself."""
    outer = state.replacing
    state.replacing += ((context.script, context.source),)
    state.nesting += _MID_LINE_NESTING
    yield from apply(state, effects, context, with_riders)
    state.nesting -= _MID_LINE_NESTING
    state.replacing = outer


def apply(state: State, effects: Effects, context: Context, with_riders: bool = True) -> Flow[None]:
    """Carry out effects within a line."""
    assert context.script is not None
    choices = context.script.bindings
    for effect in effects:
        if context.stopped:
            return
        if choices and (bindings := choices.get(id(effect))):
            yield from targets.settle_choices(state, effect, bindings, context)
        if flow := HANDLERS[type(effect)](state, effect, context):
            yield from flow
        if (state.riders or state.proposals) and with_riders:
            yield from run_riders(state)


def run_riders(state: State) -> Flow[None]:
    """Text that is part of the line that set it off, so it comes before bases fall and any trigger."""
    while state.riders or state.proposals:
        if state.proposals:
            yield from _decide(state, state.proposals.pop(0))
            continue
        rider = state.riders.pop(0)
        script, context = rider.script, rider.context
        if legality.can_answer(state, script, context):
            state.count_use(script, context.source)
            queued = len(state.riders)
            yield from _apply_mid_line(state, sum(script.lines, ()), context, with_riders=False)
            # Like Bombard, a loss is passed behind once: it does not set off its own text again.
            state.riders[queued:] = [new for new in state.riders[queued:] if new.script is not script]


def _decide(state: State, proposal: Proposal) -> Flow[None]:
    """What the rest of the line has set off waits meanwhile, since that line is not over."""
    held = state.proposals, state.riders, state.waiting, state.retaliations, state.shaken
    state.proposals, state.riders, state.waiting, state.retaliations, state.shaken = [], [], [], [], {}
    yield from answer(state, proposal.offers)
    state.proposals, state.riders = state.proposals + held[0], state.riders + held[1]
    state.waiting, state.retaliations = held[2] + state.waiting, held[3] + state.retaliations
    state.shaken = held[4] | state.shaken
    state.unsettled = True
    proposal.carry_out()


def settle(state: State) -> Flow[None]:
    """The end of a line: players are eliminated first, then Retaliate and the triggers resolve."""
    batch: list[Waiting] = []
    while state.unsettled:
        if state.riders or state.proposals:
            yield from run_riders(state)
        state.unsettled = False
        if state.waiting:
            batch += state.waiting
            state.waiting = []
        retaliations, state.retaliations = state.retaliations, []
        if state.shaken:
            yield from _topple_bases(state)
        if state.has_losers:
            elimination.remove_losers(state)
        for victim, ship, amount in retaliations:
            if ship.pile is GRID:
                durability.hit(state, ship, amount, victim, _RETALIATE)
    if batch:
        yield from answer(state, batch)


def _topple_bases(state: State) -> Flow[None]:
    """Bases at zero or below fall together. Only a reaction to that very event can intervene."""
    state.shaken = {base: cause for base, cause in state.shaken.items() if base.durability <= 0}
    doomed = [
        base for base in state.shaken if base not in state.falling and elimination.is_doomed(state, base)
    ]
    if ON_BASE_FALLS in state.listeners:
        batch = []
        for base in doomed:
            cause = state.shaken[base]
            batch += triggers.set_off(state, Occurrence(ON_BASE_FALLS, base, cause, owner_of(cause)))
        state.falling += doomed
        yield from answer(state, batch)
        state.falling = [base for base in state.falling if base not in doomed]
    for base in doomed:
        if elimination.is_doomed(state, base):
            state.shaken.pop(base, None)
            for seat in base.seats:
                elimination.lose_game(state, state.players[seat], "base")


def answer(state: State, batch: list[Waiting]) -> Flow[None] | tuple[()]:
    """Resolve simultaneous triggers, and offer the reactions."""
    if not batch:
        return ()
    if len(batch) > 1 or not batch[0].script.is_automatic:
        return _answer_in_order(state, batch)
    # One compulsory trigger, which is the usual case, needs no ordering and has nothing to announce.
    (only,) = batch
    script, context, standing = only.script, only.context, only.standing
    source = context.source
    lapsed = not state.players[context.seat].alive or (standing is not None and not standing.live)
    if lapsed or (state.uses and limits.is_used_up(state, script, source)):
        return ()
    state.count_use(script, source)
    if state.recording:
        _record_use(state, script, context, "", {}, 0)
    if standing and standing.left:
        zones.wear(state, standing)
    return run(state, script.lines, context)


def _answer_in_order(state: State, batch: list[Waiting]) -> Flow[None]:
    """Player by player, each in their own order."""
    for player in state.priority():
        own = []
        for waiting in batch:
            if waiting.context.seat == player.seat:
                own.append(waiting)
        while own and (ready := answers.ready(state, player, own)):
            if len(ready) == 1 and not ready[0].script.ability.optional:
                chosen = ready[0]
            elif (picked := (yield from answers.pick(state, player, ready))) is None:
                break
            else:
                chosen = picked
            own.remove(chosen)
            if chosen.script.is_card and chosen.context.event:
                chosen.context.event.closed = True
            zones.wear(state, chosen.standing)
            yield from use(state, chosen.script, chosen.context)
