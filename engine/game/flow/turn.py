"""The order of play: turns, and the steps of a turn."""

from typing import Any

from engine.abilities.effects import Duration
from engine.abilities.statics import CannotGainResources
from engine.abilities.triggers import Happening
from engine.game.changes import keywords, payment, triggers, zones
from engine.game.flow import chain, combat, deployment, legality, timed
from engine.game.flow.windows import at_will, may_act, take, window
from engine.game.model.decisions import (
    ASK_AGAIN,
    SECOND_DRAW,
    STANDING_PASS,
    Ask,
    AttackWith,
    Flow,
    Pass,
)
from engine.game.model.log import record
from engine.game.model.menu import Menu
from engine.game.model.state import Context, GameOver, Occurrence, Player, State, Step, Waiting
from engine.game.model.things import Piece
from engine.game.queries import statics
from engine.game.rules import LANES
from engine.protocol import Decision
from engine.resources import in_order

_START, _DRAW, _MAIN, _COMBAT, _END = Step
_TURN_START, _TURN_END = Happening.TURN_START, Happening.TURN_END
_GENERATE, _ATTACK = Happening.GENERATE, Happening.ATTACK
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
            if combat.has_combat(state):
                yield from _combat(state, player)
        resumed = False
        state.step = _END
        if not (state.quiet and player.passing) and may_act(state, state.players):
            yield from window(state, state.priority())
        if state.timed or state.recording or _TURN_END in state.listeners:
            yield from _end(state, player)


def _next_turn(state: State) -> None:
    if state.turn >= state.rules.max_turns:
        raise GameOver(chain.UNFINISHED)
    if state.turn:
        state.active = state.active.others[0]
    state.turn += 1
    state.active.turns += 1
    state.may_deploy = True
    state.deployed = state.quiet = False
    state.steps = 0
    state.attacked, state.uses = [], {}
    for player in state.players:
        player.drawn = 0
        player.passing = player.silent = False
    if state.recording:
        record(state, "turn", state.active.seat, turn=state.turn, own_turn=state.active.turns)


def _start(state: State, player: Player) -> Flow[None]:
    state.step = _START
    if state.timed:
        yield from timed.expire(state, (Duration.UNTIL_YOUR_TURN,))
    if _TURN_START in state.listeners:
        triggers.emit(state, Occurrence(_TURN_START, None, None, player.seat))
    if not player.absent and (pieces := keywords.with_upkeep(state, player)):
        if state.waiting:
            state.waiting.append(Waiting(keywords.UPKEEP, Context(pieces[0], {}, keywords.UPKEEP), None))
        else:
            keywords.upkeep(state, pieces)
    if state.unsettled:
        yield from chain.settle(state)
    if may_act(state, state.players):
        yield from window(state, state.priority())
    if player.absent:
        return

    state.step = _DRAW
    unspent, player.resources = player.resources, in_order(player.income)
    if CannotGainResources in state.statics or state.recording or _GENERATE in state.listeners:
        _announce_income(state, player, unspent)
        if state.unsettled:
            yield from chain.settle(state)
    if state.turn > 1 or state.rules.first_player_draws:
        if not player.arsenal:
            yield from payment.refill_arsenal(state, player)
        zones.draw(state, player)
        if state.unsettled:
            yield from chain.settle(state)
    player.passing = False


def _announce_income(state: State, player: Player, unspent: str) -> None:
    """Text may forbid it, or answer it."""
    player.resources = ""
    gained = payment.gain(state, player, player.income)
    if state.recording:
        record(state, "income", player.seat, resources=player.resources, unspent=unspent)
    if gained and _GENERATE in state.listeners:
        for piece in player.deployed():
            if letters := piece.blueprint.income:
                triggers.emit(state, Occurrence(_GENERATE, piece, None, player.seat, letters=letters))


def _main(state: State, player: Player, resumed: bool) -> Flow[None]:
    state.step = _MAIN
    while True:
        if state.unsettled:
            yield from chain.settle(state)
        if not (state.quiet or resumed) and may_act(state, player.onlookers):
            yield from window(state, player.others)
        if not player.alive:
            return
        funds = payment.funds(state, player) if state.statics else player.resources + player.salvage
        cards = legality.deployable(state, player, funds) if state.may_deploy else ()
        may_draw = not state.deployed and state.may_deploy and statics.may_draw(state, player)
        uses = legality.usable(state, player, funds) if player.powers else ()
        if not (cards or player.scrap or may_draw or uses or state.by_hand or resumed):
            return
        resumed = False
        menu = Menu(player.seat, _ASK_MAIN, funds, uses, [*player.scrap], cards, may_draw)
        index = yield menu
        if menu.first_card <= index < menu.first_use:
            place = index - menu.first_card
            piece, lane = cards[place // LANES], place % LANES
            price = statics.cost(state, piece) if state.repriced else piece.blueprint.cost
            state.deployed = True
            if rest := deployment.deploy(state, piece, lane, price):
                yield from rest
            continue
        option = None if index == ASK_AGAIN else menu.option(index)
        if type(option) is Pass:
            player.passing = option.standing
            return
        if option is SECOND_DRAW:
            yield from _second_draw(state, player)
        else:
            yield from take(state, option)


def _second_draw(state: State, player: Player) -> Flow[None]:
    state.may_deploy = False
    record(state, "second_draw", player.seat)
    if Happening.SECOND_DRAW in state.listeners:
        event = Occurrence(Happening.SECOND_DRAW, None, None, player.seat)
        yield from chain.answer(state, triggers.set_off(state, event))
    if not player.arsenal:
        yield from payment.refill_arsenal(state, player)
    zones.draw(state, player)


def _combat(state: State, player: Player) -> Flow[None]:
    state.step = _COMBAT
    ships = combat.attackers(state, player)
    while ships:
        if not state.quiet and may_act(state, player.onlookers):
            yield from window(state, player.others)
            if not (ships := combat.attackers(state, player)):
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
                yield from take(state, option)
                ships = combat.attackers(state, player)
                continue
        state.attacked.append(ship)
        ships.remove(ship)
        eventful = state.altered
        heeded = _ATTACK in state.listeners or _ATTACK in ship.blueprint.own_triggers
        if heeded and (answers := combat.answers_to_attack(state, ship)):
            yield from combat.contested_attack(state, ship, answers)
            eventful = True
        else:
            combat.strike(state, ship)
        if state.unsettled:
            yield from chain.settle(state)
            eventful = True
        if eventful:
            ships = combat.attackers(state, player)


def _attack_options(state: State, player: Player, ships: list[Piece]) -> list[Any]:
    options = [STANDING_PASS, *map(AttackWith, ships)]
    menu = at_will(state, player) if may_act(state, state.players) else None
    return options + menu.options[menu.first_use :] if menu else options


def _end(state: State, player: Player) -> Flow[None]:
    if _TURN_END in state.listeners and player.alive:
        yield from chain.answer(
            state, triggers.set_off(state, Occurrence(_TURN_END, None, None, player.seat))
        )
    if state.timed:
        yield from timed.expire(state, (Duration.TURN, Duration.NEXT_TURN))
    if state.recording:
        record(state, "turn_end", player.seat, unspent=player.resources, hand=len(player.hand))
