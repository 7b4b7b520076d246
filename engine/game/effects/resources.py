"""Effects on resources, and payments that text asks for."""

from dataclasses import replace
from itertools import takewhile

from engine.abilities import effects as e
from engine.abilities.ability import Effect
from engine.abilities.control import May
from engine.abilities.measures import Tally
from engine.game.changes import payment, triggers
from engine.game.flow import chain
from engine.game.model.context import Context
from engine.game.model.decisions import Ask, Flow, ask
from engine.game.model.events import ON_GAIN, Occurrence
from engine.game.model.log import record
from engine.game.model.state import Player, State
from engine.game.model.things import Link, card_of
from engine.game.queries import prices, prospects, restrictions, selection
from engine.game.queries.prices import MOST_AT_ONCE
from engine.game.queries.prospects import resolves
from engine.resources import CREDITS, LETTERS, shortfall, without

ANY = "?"
LARGEST_NUMBER = 30
"""That a player may pick, where the text sets no bound."""


def _can_gain(state: State, effect: e.AddResources | e.Collect, context: Context) -> bool:
    return any(
        restrictions.may_gain(state, player) for player in selection.players(state, effect.who, context)
    )


@resolves(e.AddResources, if_=_can_gain)
def add(state: State, effect: e.AddResources, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.who, context):
        times = min(selection.amount(state, effect.times, context, player.thing), MOST_AT_ONCE)
        yield from _gain(state, player, effect.letters * times, effect, context)


def _gain(state: State, player: Player, letters: str, effect: Effect, context: Context) -> Flow[str]:
    while ANY in letters:
        letter = yield from ask(
            player.seat, Ask.RESOURCE, list(LETTERS), context.question(player.seat, effect)
        )
        letters = letters.replace(ANY, letter, 1)
    if gained := payment.gain(state, player, letters):
        record(state, "gain", player.seat, resources=gained)
        if ON_GAIN in state.listeners:
            triggers.emit(state, Occurrence(ON_GAIN, None, context.source, player.seat, len(gained), gained))
    return gained


@resolves(e.Collect, if_=_can_gain)
def collect(state: State, effect: e.Collect, context: Context) -> Flow[None]:
    things = selection.select(state, effect.what, context)
    if effect.refund:
        links = [*state.chain, *(thing for thing in things if isinstance(thing, Link))]
        letters = "".join(
            link.paid for link in dict.fromkeys(links) if link in things or link.source in things
        )
    else:
        letters = "".join(piece.traits.income for piece in map(card_of, things) if piece)
    for player in selection.players(state, effect.who, context):
        yield from _gain(state, player, letters, effect, context)


def _can_multiply(state: State, effect: e.MultiplyResources, context: Context) -> bool:
    players = selection.players(state, effect.who, context)
    return any(player.resources and restrictions.may_gain(state, player) for player in players)


@resolves(e.MultiplyResources, if_=_can_multiply)
def multiply(state: State, effect: e.MultiplyResources, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.who, context):
        more = player.resources * (effect.factor - 1)
        yield from _gain(state, player, more[:MOST_AT_ONCE], effect, context)


def _has_resources(state: State, effect: e.LoseResources, context: Context) -> bool:
    return effect.letters is None or any(
        player.resources for player in selection.players(state, effect.who, context)
    )


def _has_them_all(state: State, effect: e.LoseResources, context: Context) -> bool:
    players = selection.players(state, effect.who, context)
    return any(not shortfall(effect.letters or "", player.resources) for player in players)


def _takes_one_more(effect: e.LoseResources, context: Context) -> Flow[bool]:
    offer = May((replace(effect, letters=CREDITS, up_to=False),))
    return (yield from ask(context.seat, Ask.MAY, (False, True), context.question(context.seat, offer)))


@resolves(e.LoseResources, if_=_has_resources, in_full=_has_them_all)
def lose(state: State, effect: e.LoseResources, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.who, context):
        kept = ""
        if effect.letters is not None:
            kept = without(player.resources, effect.letters.replace(CREDITS, ""))
            for _ in range(min(effect.letters.count(CREDITS), len(kept))):
                seat = context.seat if effect.you_choose else player.seat
                if effect.up_to and not (yield from _takes_one_more(effect, context)):
                    break
                options = list(dict.fromkeys(kept))
                kept = without(
                    kept, (yield from ask(seat, Ask.RESOURCE, options, context.question(seat, effect)))
                )
        lost = without(player.resources, kept)
        payment.drain(state, player, lost)
        context.count(Tally.RESOURCES_LOST, len(lost))
        if effect.you_gain:
            yield from _gain(state, state.players[context.seat], lost, effect, context)


@resolves(e.ChangeGenerated)
def change_generated(state: State, effect: e.ChangeGenerated, context: Context) -> Flow[None]:
    """The resources have been added already, so those that are still there are exchanged."""
    event = context.event
    if event is None or event.actor is None:
        return
    player = state.players[event.actor]
    wanted = "".join(letter for letter in event.letters if effect.only in ("", letter))
    old = without(wanted, without(wanted, player.resources))
    seat = context.seat
    new = ""
    for _ in old if effect.to else ():
        options = list(LETTERS if effect.to == ANY else effect.to)
        new += yield from ask(seat, Ask.RESOURCE, options, context.question(seat, effect))
    if new != old:
        payment.drain(state, player, old)
        event.letters = without(event.letters, old) + (yield from _gain(state, player, new, effect, context))


@resolves(e.PayAny)
def pay_any(state: State, effect: e.PayAny, context: Context) -> Flow[None]:
    payer, most = (
        state.players[context.seat],
        effect.most or (MOST_AT_ONCE if effect.letter else LARGEST_NUMBER),
    )
    counts = [
        *takewhile(lambda count: prices.can_pay(state, payer, (effect.letter * count,)), range(most + 1))
    ]
    count = yield from ask(
        payer.seat, Ask.NUMBER, counts, context.question(payer.seat, effect, price=effect.letter)
    )
    price = effect.letter * count
    yield from payment.pay(state, payer, (price,), context.question(payer.seat, effect, price=price))
    context.tallies[Tally.PAID], context.done = count, count > 0


def _can_buy(state: State, effect: e.Pay, context: Context) -> bool:
    costs = prices.forms_of(state, effect.price, context)
    return any(
        prices.can_pay(state, payer, costs) for payer in selection.players(state, effect.who, context)
    ) and (not effect.then or prospects.any_acts(state, effect.then, context))


@resolves(e.Pay, if_=_can_buy)
def pay(state: State, effect: e.Pay, context: Context) -> Flow[None]:
    costs = prices.forms_of(state, effect.price, context)
    paid = False
    for payer in selection.players(state, effect.who, context):
        if not prices.can_pay(state, payer, costs):
            continue
        question = context.question(payer.seat, effect, price=costs[0])
        if effect.optional:
            if effect.then and not prospects.would_act(state, (effect.then,), context):
                continue
            if not (yield from ask(payer.seat, Ask.MAY, (False, True), question)):
                continue
        yield from payment.pay(state, payer, costs, question)
        paid = True
        break
    if paid:
        yield from chain.apply(state, effect.then, context)
    context.done = paid
