"""The moments at which actions can be used."""

from typing import Any

from engine.abilities.statics import CostChange
from engine.abilities.triggers import Happening
from engine.game import chain, legality, payment
from engine.game.decisions import ASK_AGAIN, PASS, STANDING_PASS, Ask, Flow, RecycleCard, UseText
from engine.game.state import Player, State
from engine.protocol import Decision
from engine.resources import shortfall

_RECYCLE, _WINDOW = Happening.RECYCLE, Ask.WINDOW


def may_act(state: State, player: Player) -> bool:
    """A quick test that spares most windows from being opened. It errs on the side of yes."""
    if player.powers:
        funds = player.resources + player.salvage
        for script, _ in player.powers:
            if not shortfall(script.price, funds):
                return True
        if CostChange in state.statics:
            return True
    return _RECYCLE in state.listeners and bool(player.scrap)


def onlookers_may_act(state: State, active: Player) -> bool:
    """A no is remembered in `state.quiet`."""
    for player in active.onlookers:
        if not player.passing and may_act(state, player):
            return True
    state.quiet = True
    return False


def at_will(state: State, player: Player) -> list[Any]:
    """What a player can do in a window. Recycling alone is offered only if their text rewards it."""
    uses = legality.usable(state, player, payment.funds(state, player)) if player.powers else []
    if player.scrap and (uses or rewards_recycling(state, player.seat)):
        return [*uses, *payment.recycling_options(player.scrap)]
    return uses


def rewards_recycling(state: State, seat: int) -> bool:
    for _, _, standing in state.listeners.get(_RECYCLE, ()):  # noqa: SIM110
        if standing.context.source.owner == seat:
            return True
    return False


def window(state: State, players: list[Player]) -> Flow[None]:
    """Ask the players in order until all have passed since anything happened."""
    position = 0
    while position < len(players):
        player = players[position]
        position += 1
        if player.passing or not (moves := at_will(state, player)):
            continue
        options = [PASS, STANDING_PASS, *moves]
        index = yield Decision(player.seat, _WINDOW, options)
        option = None if index == ASK_AGAIN else options[index]
        if option is STANDING_PASS:
            player.passing = True
        elif option is not PASS:
            yield from take(state, option)
            position = 0


def take(state: State, option: UseText | RecycleCard | None) -> Flow[None]:
    """Make a move that is open at any time. With None, only see to what was changed from outside."""
    if isinstance(option, UseText):
        yield from chain.use(state, *legality.power_for(state, option))
    elif option:
        payment.recycle(state, option.card)
    if state.unsettled:
        yield from chain.settle(state)
