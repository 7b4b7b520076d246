"""The queue of triggers, and the chances to play Effects."""

from engine.runestones.actions import can_play, perform
from engine.runestones.cards import Boon, Kind, When
from engine.runestones.decisions import PASS, Ask, Option, Script, Verb, ask
from engine.runestones.state import Player, State
from engine.runestones.stones import Stone

EFFECTS_A_TURN = 5
"""With a thin deck, Effects that draw and Effects that pay could otherwise feed each other for ever."""


class Won(Exception):
    def __init__(self, stone: Stone) -> None:
        self.stone = stone


def playable_effects(state: State, player: Player) -> list[Option]:
    effects = [card for card in player.hand if card.kind is Kind.EFFECT]
    if not effects or player.effects_played >= EFFECTS_A_TURN:
        return []
    price = player.holdings.effect_price
    return [
        Option(Verb.PLAY, card, price=price(card))
        for card in dict.fromkeys(effects)
        if price(card) <= player.power and can_play(state, player, card)
    ]


def play_effect(state: State, player: Player, option: Option) -> Script[None]:
    """An Effect resolves at once, ahead of anything in the queue."""
    card = option.card
    assert card is not None
    player.hand.remove(card)
    player.effects_played += 1
    state.pay(player, option.price)
    state.record("play", player.seat, card=card.name, amount=option.price)
    state.resolving = card
    yield from perform(state, player, card)
    state.resolving = None
    state.discards[card.deck].append(card)
    state.announce(When.PLAY, player)


def offer_effects(state: State) -> Script[None]:
    """Go round the table, and round again after each Effect, until everyone passes."""
    while True:
        for player in state.clockwise():
            if _is_worth_asking(state, player) and (effects := playable_effects(state, player)):
                chosen = yield from ask(player, Ask.RESPOND, [PASS, *effects])
                if chosen.verb is Verb.PLAY:
                    yield from play_effect(state, player, chosen)
                    break
        else:
            return


def _is_worth_asking(state: State, player: Player) -> bool:
    """A rival is about to win or to attack, or the player's own win is about to fall short."""
    if state.every_chance or not state.queue:
        return state.every_chance
    stone = state.queue[0]
    action, wins_now = stone.parts.action, state.players[stone.seat].holdings.would_win(stone)
    return action.wins and not wins_now if stone.seat == player.seat else wins_now or action.hostile


def resolve_queue(state: State) -> Script[None]:
    while state.queue:
        yield from offer_effects(state)
        if state.queue:
            yield from _fire(state, state.queue.pop(0))


def _fire(state: State, stone: Stone) -> Script[None]:
    owner, action = state.players[stone.seat], stone.parts.action
    if owner.conceded:
        return
    if not action.wins:
        state.record("fire", owner.seat, card=action.name)
        for _ in range(2 if stone.parts.static.rule is Boon.ECHO else 1):
            yield from perform(state, owner, action)
    elif owner.holdings.would_win(stone):
        raise Won(stone)
    else:
        progress = owner.holdings.progress(stone)
        state.record("short", owner.seat, card=action.name, amount=progress, needed=action.amount)
