"""Effects on resources, and payments that text asks for."""

from engine.abilities import effects as e
from engine.abilities.selectors import Tally
from engine.game.changes import payment
from engine.game.flow import chain, prospects
from engine.game.model.decisions import Ask, Flow, ask
from engine.game.model.log import record
from engine.game.model.state import Context, Player, State
from engine.game.queries import measures, selection
from engine.resources import CREDITS, LETTERS, without

ANY = "?"
MOST_AT_ONCE = 100
"""Text that doubles resources would otherwise grow them past what can be counted."""


def add(state: State, effect: e.AddResources, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.who, context):
        times = min(measures.amount(state, effect.times, context, player.thing), MOST_AT_ONCE)
        yield from _gain(state, player, effect.letters * times, effect, context)


def _gain(state: State, player: Player, letters: str, effect: e.Effect, context: Context) -> Flow[str]:
    while ANY in letters:
        letter = yield from ask(
            player.seat, Ask.RESOURCE, list(LETTERS), context.question(player.seat, effect)
        )
        letters = letters.replace(ANY, letter, 1)
    if gained := payment.gain(state, player, letters):
        record(state, "gain", player.seat, resources=gained)
    return gained


def _drain(state: State, player: Player, letters: str) -> None:
    if letters:
        player.resources = without(player.resources, letters)
        record(state, "drain", player.seat, resources=letters)


def lose(state: State, effect: e.LoseResources, context: Context) -> Flow[None]:
    for player in selection.players(state, effect.who, context):
        kept = ""
        if effect.letters is not None:
            kept = without(player.resources, effect.letters.replace(CREDITS, ""))
            for _ in range(min(effect.letters.count(CREDITS), len(kept))):
                question = context.question(player.seat, effect)
                kept = without(
                    kept, (yield from ask(player.seat, Ask.RESOURCE, list(dict.fromkeys(kept)), question))
                )
        lost = without(player.resources, kept)
        _drain(state, player, lost)
        context.tallies[Tally.RESOURCES_LOST] = context.tallies.get(Tally.RESOURCES_LOST, 0) + len(lost)


def change_generated(state: State, effect: e.ChangeGenerated, context: Context) -> Flow[None]:
    """The resources have been added already, so those that are still there are exchanged."""
    event = context.event
    if event is None or event.actor is None:
        return
    player = state.players[event.actor]
    wanted = "".join(letter for letter in event.letters if effect.only in ("", letter))
    old = without(wanted, without(wanted, player.resources))
    seat = context.source.owner
    new = ""
    for _ in old:
        options = list(LETTERS if effect.to == ANY else effect.to)
        new += yield from ask(seat, Ask.RESOURCE, options, context.question(seat, effect))
    if new != old:
        _drain(state, player, old)
        event.letters = without(event.letters, old) + (yield from _gain(state, player, new, effect, context))


def pay(state: State, effect: e.Pay, context: Context) -> Flow[None]:
    costs = measures.price_forms(state, effect.price, context)
    paid = False
    for payer in selection.players(state, effect.who, context):
        if not payment.can_pay(state, payer, costs):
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
