"""What Actions and Effects do."""

from collections.abc import Callable, Sequence

from engine.runestones.cards import BASIC_DECKS, Card, Deck, Do
from engine.runestones.decisions import PASS, Ask, Option, Script, Verb, ask, discards_from
from engine.runestones.state import Player, State
from engine.runestones.stones import Stone


def perform(state: State, player: Player, card: Card) -> Script[None]:
    assert isinstance(card.rule, Do)
    yield from _DEEDS[card.rule](state, player, card) or ()


def can_play(state: State, player: Player, card: Card) -> bool:
    """An Effect that is aimed at a runestone needs one to aim at."""
    if card.rule is Do.CANCEL:
        return bool(state.queue) and not state.queue[0].warded
    return card.rule not in (Do.DRAIN, Do.SHATTER) or bool(_exposed_stones(state, player))


def _exposed_stones(state: State, player: Player) -> list[Stone]:
    return [stone for rival in state.rivals_of(player) for stone in rival.stones if not stone.warded]


def _choose_stone(
    player: Player, card: Card, stones: Sequence[Stone], *others: Option
) -> Script[Stone | None]:
    options = [*others, *(Option(Verb.CHOOSE, stone=stone.number, seat=stone.seat) for stone in stones)]
    chosen = yield from ask(player, Ask.RESOLVE, options, card)
    return next((stone for stone in stones if stone.number == chosen.stone), None)


def _choose_rival(state: State, player: Player, card: Card) -> Script[Player]:
    options = [Option(Verb.CHOOSE, seat=rival.seat) for rival in state.rivals_of(player)]
    chosen = yield from ask(player, Ask.RESOLVE, options, card)
    assert chosen.seat is not None
    return state.players[chosen.seat]


def _discard(state: State, player: Player, card: Card, *others: Option) -> Script[bool]:
    chosen = yield from ask(player, Ask.RESOLVE, [*others, *discards_from(player)], card)
    if chosen.card:
        state.discard(player, chosen.card)
    return chosen.card is not None


def _gain(state: State, player: Player, card: Card) -> None:
    state.gain(player, card.amount)


def _draw(state: State, player: Player, card: Card) -> Script[None]:
    for _ in range(card.amount):
        options = [Option(Verb.DRAW, deck=deck) for deck in BASIC_DECKS if state.can_draw(deck)]
        if deck := (yield from ask(player, Ask.RESOLVE, options, card)).deck:
            state.draw(player, deck)


def _delve(state: State, player: Player, card: Card) -> None:
    for _ in range(card.amount):
        state.draw(player, Deck.ADVANCED)


def _seek(state: State, player: Player, card: Card) -> Script[None]:
    deck = state.stocked(Deck.ADVANCED)
    seen = deck[-card.amount :]
    options = [Option(Verb.TAKE, found) for found in dict.fromkeys(seen)]
    if kept := (yield from ask(player, Ask.RESOLVE, options, card)).card:
        seen.remove(kept)
        deck[:] = [*seen, *deck[: -card.amount], kept]
        state.draw(player, Deck.ADVANCED)


def _sift(state: State, player: Player, card: Card) -> Script[None]:
    yield from _draw(state, player, card)
    yield from _discard(state, player, card)


def _sell(state: State, player: Player, card: Card) -> Script[None]:
    if (yield from _discard(state, player, card, PASS)):
        state.gain(player, card.amount)


def _recall(state: State, player: Player, card: Card) -> Script[None]:
    options = [Option(Verb.TAKE, pile[-1]) for pile in state.discards.values() if pile]
    if taken := (yield from ask(player, Ask.RESOLVE, options, card)).card:
        player.hand.append(state.discards[taken.deck].pop())
        state.record("recall", player.seat, card=taken.name)


def _charge(state: State, player: Player, card: Card) -> Script[None]:
    if stone := (yield from _choose_stone(player, card, player.stones)):
        state.charge(stone, card.amount)


def _charge_all(state: State, player: Player, card: Card) -> None:
    for stone in player.stones:
        state.charge(stone, card.amount)


def _tap(state: State, player: Player, card: Card) -> Script[None]:
    if stone := (yield from _choose_stone(player, card, [own for own in player.stones if own.power], PASS)):
        amount = min(card.amount, stone.power)
        stone.power -= amount
        player.power += amount
        state.record("tap", player.seat, amount=amount, card=stone.parts.action.name)


def _steal(state: State, player: Player, card: Card) -> Script[None]:
    rival = yield from _choose_rival(state, player, card)
    amount = min(card.amount, rival.power)
    rival.power -= amount
    player.power += amount
    state.record("steal", player.seat, amount=amount, rival=rival.seat)


def _raid(state: State, player: Player, card: Card) -> Script[None]:
    rival = yield from _choose_rival(state, player, card)
    for _ in range(card.amount):
        yield from _discard(state, rival, card)


def _drain(state: State, player: Player, card: Card) -> Script[None]:
    if stone := (yield from _choose_stone(player, card, _exposed_stones(state, player))):
        amount = min(card.amount, stone.power)
        stone.power -= amount
        state.pool += amount
        state.record("drain", player.seat, amount=amount, rival=stone.seat, card=stone.parts.action.name)


def _shatter(state: State, player: Player, card: Card) -> Script[None]:
    if stone := (yield from _choose_stone(player, card, _exposed_stones(state, player))):
        state.dispel(stone)


def _cancel(state: State, player: Player, card: Card) -> None:
    stone = state.queue.pop(0)
    state.record("cancel", player.seat, rival=stone.seat, card=stone.parts.action.name)


_DEEDS: dict[Do, Callable[[State, Player, Card], Script[None] | None]] = {
    Do.GAIN: _gain,
    Do.DRAW: _draw,
    Do.DELVE: _delve,
    Do.SEEK: _seek,
    Do.SIFT: _sift,
    Do.SELL: _sell,
    Do.RECALL: _recall,
    Do.CHARGE: _charge,
    Do.CHARGE_ALL: _charge_all,
    Do.TAP: _tap,
    Do.STEAL: _steal,
    Do.RAID: _raid,
    Do.DRAIN: _drain,
    Do.SHATTER: _shatter,
    Do.CANCEL: _cancel,
}
