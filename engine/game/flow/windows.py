"""The moments at which actions can be used."""

from engine.abilities.statics import CostChange
from engine.abilities.triggers import Limit
from engine.game.changes import payment, zones
from engine.game.flow import chain, legality
from engine.game.model.decisions import ASK_AGAIN, Ask, Flow, RecycleCard, UseText
from engine.game.model.events import ON_RECYCLE
from engine.game.model.menu import PASSES, Menu
from engine.game.model.state import Player, State
from engine.game.queries import prices, restrictions

_WINDOW, _WHEN_DEPLOYING = Ask.WINDOW, Limit.WHEN_DEPLOYING


def may_act(state: State, players: list[Player]) -> bool:
    """A quick test that spares most windows from being opened. It errs on the side of yes.

    It always covers the onlookers, so a no is remembered in `state.quiet`.
    """
    for player in players:
        if player.powers and not player.passing:
            means = len(player.resources + player.salvage)
            for script, _ in player.powers:
                if len(script.price) <= means:
                    return True
            if CostChange in state.statics:
                return True
    if ON_RECYCLE in state.listeners:
        for player in players:
            if player.scrap and not player.passing and rewards_recycling(state, player.seat):
                return True
    state.quiet = True
    return False


def at_will(state: State, player: Player) -> Menu | None:
    """What a player can do in a window, if anything. Recycling alone counts only if their text rewards it."""
    funds = prices.funds(state, player)
    uses = legality.usable(state, player, funds) if player.powers else ()
    if uses or (ON_RECYCLE in state.listeners and player.scrap and rewards_recycling(state, player.seat)):
        menu = Menu(player.seat, _WINDOW, funds, uses, restrictions.recyclable(state, player))
        return menu if menu.count > 2 else None
    return None


def rewards_recycling(state: State, seat: int) -> bool:
    for _, _, standing in state.listeners.get(ON_RECYCLE, ()):  # noqa: SIM110
        if standing.context.seat == seat:
            return True
    return False


def window(state: State, players: list[Player]) -> Flow[None]:
    """Ask the players in order until all have passed since anything happened."""
    position = 0
    while position < len(players):
        player = players[position]
        position += 1
        if (
            player.passing
            or not (player.powers or ON_RECYCLE in state.listeners)
            or not (menu := at_will(state, player))
        ):
            continue
        index = yield menu
        if index in PASSES:
            player.passing = PASSES[index].standing
        else:
            yield from take(state, player, None if index == ASK_AGAIN else menu.option(index))
            position = 0


def take(state: State, player: Player, option: UseText | RecycleCard | None) -> Flow[None]:
    """Make a move that is open at any time. With None, only see to what was changed from outside."""
    if isinstance(option, UseText):
        script, standing = legality.power_for(player, option)
        context = legality.reading(state, script, standing, player.seat)
        if script.limits and _WHEN_DEPLOYING in script.limits:
            state.deployed = True
        if standing.left:
            zones.wear(state, standing)
        yield from chain.use(state, script, context)
    elif option:
        payment.recycle(state, option.card)
    if state.unsettled:
        yield from chain.settle(state)
