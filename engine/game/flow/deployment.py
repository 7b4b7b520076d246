"""Deploying a ship, a structure or an add-on."""

from engine.abilities.control import OrFail
from engine.abilities.effects import Pay
from engine.abilities.selectors import THIS
from engine.game.changes import payment, triggers
from engine.game.changes.payment import pay_if_plain
from engine.game.changes.zones import land, move
from engine.game.flow import chain
from engine.game.model.context import Context, Waiting
from engine.game.model.decisions import Flow, Question
from engine.game.model.events import ON_DEPLOY, ON_REPLACE, Occurrence
from engine.game.model.log import record, ref
from engine.game.model.script import Lines, Script
from engine.game.model.state import State
from engine.game.model.things import ARSENAL, ASIDE, ATTACHED, GRID, HAND, Link, Piece
from engine.game.queries import prices


def charge(state: State, piece: Piece, lane: int) -> str:
    """The price of a card that is now being deployed."""
    price = prices.cost(state, piece, lane)
    payment.use_up_cost_changes(state, piece)
    return price


def deploy(state: State, piece: Piece, lane: int, price: str, paid: bool = False) -> Flow[None] | tuple[()]:
    """Most deployments are over at once. One that may need a decision gives the flow that finishes it."""
    owner, blueprint = state.players[piece.owner], piece.blueprint
    if not paid:
        state.count_step()
        owner.played.add(piece.card.name)
        if price and not pay_if_plain(state, owner, price):
            return _pay_and_deploy(state, piece, lane, price)
    piece.lane, piece.origin = lane, piece.pile
    if state.unsettled or blueprint.entry_tests or (ON_DEPLOY in state.listeners and _can_be_stopped(state)):
        return _deploy_in_steps(state, piece, price, contested=True)
    if piece.host or owner.rows[blueprint.row][lane] is not None:
        return _deploy_in_steps(state, piece, price, contested=False)
    id_in_hand = piece.id
    if piece.pile is HAND and HAND not in blueprint.parts:
        land(state, owner, piece)
    else:
        move(state, piece, GRID)
    if state.recording:
        _record_play(state, piece, price, id_in_hand)
        record(state, "deploy", piece.owner, card=ref(piece), lane=lane)
    if ON_DEPLOY in state.listeners or ON_DEPLOY in blueprint.own_triggers:
        return _answer_arrival(state, Occurrence(ON_DEPLOY, piece, None, piece.owner))
    return ()


def _pay_and_deploy(state: State, piece: Piece, lane: int, price: str) -> Flow[None]:
    yield from payment.pay(state, state.players[piece.owner], (price,), Question(piece, price=price))
    yield from deploy(state, piece, lane, price, paid=True)


def _record_play(state: State, piece: Piece, price: str, id_in_hand: int) -> None:
    secret = {"was": id_in_hand}
    record(state, "play", piece.owner, secret, card=ref(piece), price=price, targets=[], lane=piece.lane)


def _deploy_in_steps(state: State, piece: Piece, price: str, contested: bool) -> Flow[None]:
    id_in_hand = piece.id
    move(state, piece, ASIDE)
    if state.recording:
        _record_play(state, piece, price, id_in_hand)
    event = Occurrence(ON_DEPLOY, piece, None, piece.owner)
    rest_of_text: list[tuple[Lines, Context]] = []
    stopped = contested and not (yield from _gets_through(state, piece, price, event, rest_of_text))
    if stopped or (piece.host and piece.host.pile is not GRID):
        if piece.pile is ASIDE:
            move(state, piece, ARSENAL)
        return
    if ON_REPLACE in state.replacers and (occupant := state.players[piece.owner].row_of(piece)[piece.lane]):
        yield from chain.propose(state, Occurrence(ON_REPLACE, occupant, piece, piece.owner))
        if piece.pile is not ASIDE:
            return
    _take_slot(state, piece)
    if state.unsettled:
        yield from chain.settle(state)
    for lines, context in rest_of_text:
        yield from chain.run(state, lines, context)
    if ON_DEPLOY in state.listeners or ON_DEPLOY in piece.blueprint.own_triggers:
        yield from _answer_arrival(state, event)


def _answer_arrival(state: State, event: Occurrence) -> Flow[None] | tuple[()]:
    """The newcomer's own text comes first."""
    own, others = [], []
    for waiting in triggers.set_off(state, event):
        if waiting.context.source is event.subject:
            own.append(waiting)
        elif not waiting.script.stops_others:
            others.append(waiting)
    return _answer_both(state, own, others) if own and others else chain.answer(state, own or others)


def _answer_both(state: State, first: list[Waiting], then: list[Waiting]) -> Flow[None]:
    yield from chain.answer(state, first)
    yield from chain.answer(state, then)


def _can_be_stopped(state: State) -> bool:
    for _, script, _ in state.listeners[ON_DEPLOY]:  # noqa: SIM110
        if script.stops_others:
            return True
    return False


def _gets_through(
    state: State, piece: Piece, price: str, event: Occurrence, rest_of_text: list[tuple[Lines, Context]]
) -> Flow[bool]:
    """Whatever can make the deployment fail: others' text first, so that a failure costs nothing more."""
    link = event.link = Link(piece.kind, piece, price=price)
    link.paid = state.spent if price else ""
    state.chain.append(link)
    if state.unsettled:
        yield from chain.settle(state)
    yield from chain.answer(state, [w for w in triggers.set_off(state, event) if w.script.stops_others])
    for script, before, after in piece.blueprint.entry_tests:
        if not link.failed:
            context = triggers.answering(state, event, script, Context(piece, {}))
            context.link = link
            context.spared = state.players[piece.owner].row_of(piece)[piece.lane]
            yield from chain.run(state, _with_price(script, before), context)
            context.link = context.spared = None
            rest_of_text.append((after, context))
    state.chain.pop()
    if state.timed:
        yield from chain.finish(state, link)
    return not link.failed and piece.pile is ASIDE


def _with_price(script: Script, lines: Lines) -> Lines:
    """Text that can make its own card fail cannot be declined, so a price on it is one more condition."""
    price = script.ability.price
    return ((OrFail((Pay(price),)),), *lines) if price else lines


def _take_slot(state: State, piece: Piece) -> None:
    replacement = None
    if occupant := state.players[piece.owner].row_of(piece)[piece.lane]:
        replacement = Occurrence(ON_REPLACE, occupant, piece, piece.owner)
        if state.recording:
            record(state, "replace", piece.owner, card=ref(occupant), by=ref(piece))
        if ON_REPLACE in state.listeners:
            triggers.emit(state, replacement)
        move(state, occupant, ARSENAL)
    if piece.host:
        piece.lane, piece.deployed_on = piece.host.lane, state.turn
    move(state, piece, ATTACHED if piece.host else GRID)
    if state.recording:
        behind = {"host": ref(piece.host)} if piece.host else {}
        record(state, "deploy", piece.owner, None, card=ref(piece), lane=piece.lane, **behind)
    if replacement and ON_REPLACE in state.listeners:
        _tell_newcomer(state, piece, replacement)


def _tell_newcomer(state: State, piece: Piece, replacement: Occurrence) -> None:
    """For "when this ship replaces …": its text was not yet at work when the other card left."""
    for waiting in triggers.set_off(state, replacement):
        trigger, standing = waiting.context.trigger, waiting.standing
        if standing and standing is state.texts.get(piece) and trigger and trigger.cause == THIS:
            state.waiting.append(waiting)
            state.unsettled = True
