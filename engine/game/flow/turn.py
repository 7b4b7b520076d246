"""The order of play: turns, and the steps of a turn."""

from typing import Any

from engine.abilities.triggers import Happening
from engine.cards import LANES
from engine.game.changes import characteristics, triggers, upkeep
from engine.game.changes.payment import collect_income
from engine.game.flow import chain, combat, deployment, drawing, durations
from engine.game.flow.combat import attackers, has_combat, make_plain_attacks, strike
from engine.game.flow.deployment import deploy
from engine.game.flow.legality import main_menu
from engine.game.flow.windows import at_will, may_act, take, window
from engine.game.model.context import Context, Waiting
from engine.game.model.decisions import (
    ASK_AGAIN,
    SECOND_DRAW,
    STANDING_PASS,
    Ask,
    AttackWith,
    DeployCard,
    Flow,
)
from engine.game.model.events import (
    EXTRA_DRAW,
    ON_ATTACK,
    ON_ATTACKED,
    ON_COMBAT_END,
    ON_COMBAT_START,
    ON_SECOND_DRAW,
    ON_TURN_END,
    ON_TURN_START,
    TURN_DRAW,
    Occurrence,
)
from engine.game.model.keywords import UPKEEP
from engine.game.model.layers import OF_ATTACK
from engine.game.model.log import record
from engine.game.model.menu import PASSES
from engine.game.model.seating import in_the_way
from engine.game.model.state import UNFINISHED, GameOver, Player, State, Step
from engine.game.model.things import Piece
from engine.protocol import Decision

_START, _DRAW, _MAIN, _COMBAT, _END = Step
_ASK_MAIN, _ASK_ATTACK = Ask.MAIN, Ask.ATTACK


def play(state: State, resumed: bool = False) -> Flow[None]:
    """The whole game, or the rest of one that was saved at a main-phase decision. It ends in `GameOver`."""
    while True:
        if not resumed:
            _next_turn(state)
            yield from _start(state, state.active)
        player = state.active
        if not player.absent:
            yield from _main(state, player, resumed)
            while state.combats and has_combat(state):
                if ON_COMBAT_START in state.listeners:
                    yield from _announce(state, ON_COMBAT_START, player)
                yield from _combat(state, player)
                if ON_COMBAT_END in state.listeners:
                    yield from _announce(state, ON_COMBAT_END, player)
        resumed = False
        state.step = _END
        if not (state.quiet and player.passing) and not state.cut_short and may_act(state, state.players):
            yield from window(state, state.priority())
        if state.timed or state.recording or ON_TURN_END in state.listeners:
            yield from _end(state, player)


def _next_turn(state: State) -> None:
    if state.turn >= state.rules.max_turns:
        raise GameOver(UNFINISHED)
    if state.turn:
        if state.extra_turns or state.skipped_turns:
            state.active = _next_player(state)
        else:
            state.active = state.players[state.rotation].others[0]
            state.rotation = state.active.seat
    state.turn += 1
    state.active.turns += 1
    state.may_deploy = True
    state.deployed = state.quiet = state.cut_short = False
    state.steps, state.combats = 0, 1
    state.attacked = []
    if state.history or state.departed:
        state.history, state.departed = [], {}
    if state.uses:
        uses, state.uses = state.uses, {}
        for key in uses:
            if key[1].is_once_only:
                state.uses[key] = uses[key]
    for player in state.players:
        player.drawn = 0
        player.passing = player.silent = False
    if state.recording:
        record(state, "turn", state.active.seat, turn=state.turn, own_turn=state.active.turns)
    if state.timed:
        durations.wake(state)
    if state.continuous:
        characteristics.begin_turn(state)


def _next_player(state: State) -> Player:
    while state.extra_turns:
        if (player := state.players[state.extra_turns.pop(0)]).alive:
            return player
    while True:
        player = state.players[state.rotation].others[0]
        state.rotation = player.seat
        if player.seat not in state.skipped_turns:
            return player
        state.skipped_turns.remove(player.seat)


def _start(state: State, player: Player) -> Flow[None]:
    state.step = _START
    if state.timed:
        yield from durations.expire(state, durations.AT_START)
    if ON_TURN_START in state.listeners:
        triggers.emit(state, Occurrence(ON_TURN_START, None, None, player.seat))
    if not player.absent and (pieces := upkeep.due(player)):
        if state.waiting:
            state.waiting.append(Waiting(UPKEEP, Context(pieces[0], {}, UPKEEP), None))
        else:
            upkeep.resolve(state, pieces)
    if state.unsettled:
        yield from chain.settle(state)
    if may_act(state, state.players):
        yield from window(state, state.priority())
    if player.absent:
        return

    state.step = _DRAW
    collect_income(state, player)
    if state.unsettled:
        yield from chain.settle(state)
    if state.timed:
        yield from durations.expire(state, durations.AT_INCOME)
    if state.turn > 1 or state.rules.first_player_draws:
        if player.arsenal and not state.replacers:
            drawing.take(state, player, TURN_DRAW)
        else:
            yield from drawing.draw(state, player, TURN_DRAW)
        if state.unsettled:
            yield from chain.settle(state)
    player.passing = False


def _main(state: State, player: Player, resumed: bool) -> Flow[None]:
    state.step = _MAIN
    while True:
        if state.unsettled:
            yield from chain.settle(state)
        if not (state.quiet or resumed) and may_act(state, player.onlookers):
            yield from window(state, player.others)
        if not player.alive or state.cut_short:
            return
        if not (menu := main_menu(state, player, state.by_hand or resumed)):
            return
        resumed = False
        index = yield menu
        if menu.first_card <= index < menu.first_use:
            place = index - menu.first_card
            piece, lane = menu.cards[place // LANES], place % LANES
        elif index in PASSES:
            player.passing = PASSES[index].standing
            return
        elif type(option := None if index == ASK_AGAIN else menu.option(index)) is DeployCard:
            piece, lane = option.card, option.lane
        else:
            yield from _second_draw(state, player) if option is SECOND_DRAW else take(state, player, option)
            continue
        state.deployed = True
        price = deployment.charge(state, piece, lane) if state.regulated else piece.blueprint.cost
        if rest := deploy(state, piece, lane, price):
            yield from rest


def _second_draw(state: State, player: Player) -> Flow[None]:
    state.may_deploy = False
    if state.recording:
        record(state, "second_draw", player.seat)
    if ON_SECOND_DRAW in state.listeners:
        event = Occurrence(ON_SECOND_DRAW, None, None, player.seat)
        yield from chain.answer(state, triggers.set_off(state, event))
        if event.cancelled:
            return
    yield from drawing.draw(state, player, EXTRA_DRAW)


def _combat(state: State, player: Player) -> Flow[None]:
    if state.step is _COMBAT:
        yield from durations.spend_extra_attacks(state)
        state.attacked = []
    state.step = _COMBAT
    state.combats -= 1
    ships = attackers(state, player)
    while ships:
        if not state.quiet and may_act(state, player.onlookers):
            yield from window(state, player.others)
            ships = attackers(state, player)
        if state.quiet and player.passing:
            make_plain_attacks(state, ships)
        if state.cut_short or not ships:
            return
        ship = ships[0]
        if not player.passing and len(options := _attack_options(state, player, ships)) > 2:
            index = yield Decision(player.seat, _ASK_ATTACK, options)
            option = None if index == ASK_AGAIN else options[index]
            if option is STANDING_PASS:
                player.passing = True
            elif type(option) is AttackWith:
                ship = option.card
            else:
                yield from take(state, player, option)
                ships = attackers(state, player)
                continue
        state.attacked.append(ship)
        ships.remove(ship)
        if (
            state.guarded
            or state.replacers
            or OF_ATTACK in state.volatile
            or ON_ATTACK in ship.blueprint.own_triggers
            or (state.listeners and (ON_ATTACK in state.listeners or ON_ATTACKED in state.listeners))
        ):
            yield from combat.attack(state, ship)
        else:
            strike(state, ship, in_the_way(state, ship))
            if not (state.unsettled or state.guarded or state.continuous):
                continue
        if state.unsettled:
            yield from chain.settle(state)
        ships = attackers(state, player)


def _attack_options(state: State, player: Player, ships: list[Piece]) -> list[Any]:
    options = [STANDING_PASS, *map(AttackWith, ships)]
    menu = at_will(state, player) if may_act(state, state.players) else None
    return options + menu.options[menu.first_use :] if menu else options


def _announce(state: State, happening: Happening, player: Player) -> Flow[None]:
    if player.alive:
        yield from chain.answer(
            state, triggers.set_off(state, Occurrence(happening, None, None, player.seat))
        )


def _end(state: State, player: Player) -> Flow[None]:
    if ON_TURN_END in state.listeners:
        yield from _announce(state, ON_TURN_END, player)
    if state.timed:
        yield from durations.expire(state, durations.AT_END)
    if state.recording:
        record(state, "turn_end", player.seat, unspent=player.resources, hand=len(player.hand))
