"""The seven steps of a turn."""

from collections.abc import Callable

from engine.runestones.cards import BASIC_DECKS, Deck, When
from engine.runestones.decisions import PASS, Ask, Option, Script, Verb, ask, discards_from
from engine.runestones.state import STARTING_POWER, Player, State, Step
from engine.runestones.stones import Parts, Stone, assemblies
from engine.runestones.timing import offer_effects, play_effect, playable_effects, resolve_queue

MOST_ROUNDS = 60


def play_rounds(state: State) -> Script[None]:
    """Play on from the state's step. Returns only when the rounds run out."""
    steps = list(Step)
    while state.round <= MOST_ROUNDS:
        player = state.players[state.active]
        for step in steps[steps.index(state.step) :]:
            if player.conceded:
                break
            state.step = step
            yield from _STEPS[step](state, player) or ()
            yield from resolve_queue(state)
            if step is not Step.TIDY_UP:
                yield from offer_effects(state)
                yield from resolve_queue(state)
        _pass_turn(state)


def _begin(state: State, player: Player) -> None:
    state.record("turn", player.seat, round=state.round)
    state.announce(When.TURN_BEGINS, player)


def _empower(state: State, player: Player) -> None:
    for stone in player.stones:
        state.charge(stone, stone.parts.static.charge)
    if player.holdings.total_power < STARTING_POWER:
        state.gain(player, 1)


def _draw(state: State, player: Player) -> Script[None]:
    while state.drawn < state.draws:
        chosen = yield from _move(state, player, Ask.DRAW, _draws(state, player))
        if chosen.verb is Verb.PASS:
            return
        if chosen.deck:
            state.drawn += 1
            state.pay(player, chosen.price)
            state.draw(player, chosen.deck)
        yield from resolve_queue(state)


def _draws(state: State, player: Player) -> list[Option]:
    prices = dict.fromkeys(Deck, 0) | {Deck.ADVANCED: player.holdings.advanced_price}
    draws = [
        Option(Verb.DRAW, deck=deck, price=price)
        for deck, price in prices.items()
        if state.can_draw(deck) and price <= player.power
    ]
    return draws if any(map(state.can_draw, BASIC_DECKS)) else [PASS, *draws]


def _dispel(state: State, player: Player) -> Script[None]:
    while True:
        stones = {stone.number: stone for stone in player.stones}
        options = [PASS, *(Option(Verb.DISPEL, stone=number, seat=player.seat) for number in stones)]
        chosen = yield from _move(state, player, Ask.DISPEL, options)
        if chosen.verb is Verb.PASS:
            return
        if chosen.stone:
            state.dispel(stones[chosen.stone])
        yield from resolve_queue(state)


def _enchant(state: State, player: Player) -> Script[None]:
    while True:
        chosen = yield from _move(state, player, Ask.ENCHANT, [PASS, *_creations(state, player)])
        if chosen.verb is Verb.PASS:
            return
        if chosen.parts:
            _create(state, player, chosen.parts, chosen.price)
        yield from resolve_queue(state)


def _creations(state: State, player: Player) -> list[Option]:
    holdings = player.holdings
    if state.created >= holdings.creations:
        return []
    return [
        Option(Verb.CREATE, parts=parts, price=holdings.stone_price(parts))
        for parts in assemblies(player.hand)
        if holdings.can_create(parts)
    ]


def _create(state: State, player: Player, parts: Parts, price: int) -> None:
    for card in parts:
        player.hand.remove(card)
    player.power -= price
    state.created += 1
    state.stones_made += 1
    player.stones.append(Stone(state.stones_made, player.seat, parts, price))
    state.record("create", player.seat, parts=[card.name for card in parts], amount=price)
    state.announce(When.CREATE, player)


def _end(state: State, player: Player) -> None:
    state.announce(When.TURN_ENDS, player)


def _tidy_up(state: State, player: Player) -> Script[None]:
    while len(player.hand) > player.holdings.hand_limit:
        chosen = yield from ask(player, Ask.DISCARD, discards_from(player))
        assert chosen.card is not None
        state.discard(player, chosen.card)
        yield from resolve_queue(state)


def _move(state: State, player: Player, kind: Ask, options: list[Option]) -> Script[Option]:
    """Ask for the step's own move. An Effect may be played instead, and then the step asks again."""
    chosen = yield from ask(player, kind, options + playable_effects(state, player))
    if chosen.verb is Verb.PLAY:
        yield from play_effect(state, player, chosen)
    return chosen


def _pass_turn(state: State) -> None:
    for player in state.players:
        if player.conceded:
            _clear_away(state, player)
        player.effects_played = 0
        for stone in player.stones:
            stone.triggered = False
    state.active = (state.active + 1) % len(state.players)
    state.round += state.active == 0
    state.step, state.drawn, state.created = Step.BEGINNING, 0, 0


def _clear_away(state: State, player: Player) -> None:
    for card in [*player.hand, *(card for stone in player.stones for card in stone.parts)]:
        state.discards[card.deck].append(card)
    state.pool += player.holdings.total_power
    player.power, player.hand, player.stones = 0, [], []


_STEPS: dict[Step, Callable[[State, Player], Script[None] | None]] = {
    Step.BEGINNING: _begin,
    Step.EMPOWER: _empower,
    Step.DRAW: _draw,
    Step.DISPEL: _dispel,
    Step.ENCHANTMENT: _enchant,
    Step.END: _end,
    Step.TIDY_UP: _tidy_up,
}
