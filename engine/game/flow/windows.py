"""The moments at which actions can be used."""

from engine.abilities.triggers import Happening
from engine.game.changes import payment
from engine.game.flow import chain, legality
from engine.game.model.decisions import ASK_AGAIN, PASS, STANDING_PASS, Ask, Flow, RecycleCard, UseText
from engine.game.model.menu import Menu
from engine.game.model.state import Player, State

_RECYCLE, _WINDOW = Happening.RECYCLE, Ask.WINDOW


def may_act(state: State, players: list[Player]) -> bool:
    """A quick test that spares most windows from being opened. It errs on the side of yes.

    It always covers the onlookers, so a no is remembered in `state.quiet`.
    """
    for player in players:
        if player.passing:
            continue
        if player.powers:
            means = len(player.resources) + len(player.salvage)
            for script, _ in player.powers:
                if len(script.price) <= means or state.repriced:
                    return True
        if state.recycling_matters and player.scrap:
            return True
    state.quiet = True
    return False


def at_will(state: State, player: Player) -> Menu | None:
    """What a player can do in a window, if anything. Recycling alone counts only if their text rewards it."""
    funds = payment.funds(state, player)
    uses = legality.usable(state, player, funds) if player.powers else ()
    if uses or (state.recycling_matters and player.scrap and rewards_recycling(state, player.seat)):
        return Menu(player.seat, _WINDOW, funds, uses, [*player.scrap])
    return None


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
        if (
            player.passing
            or not (player.powers or state.recycling_matters)
            or not (menu := at_will(state, player))
        ):
            continue
        index = yield menu
        option = None if index == ASK_AGAIN else menu.option(index)
        if option is STANDING_PASS:
            player.passing = True
        elif option is not PASS:
            yield from take(state, option)
            position = 0


def take(state: State, option: UseText | RecycleCard | None) -> Flow[None]:
    """Make a move that is open at any time. With None, only see to what was changed from outside."""
    if isinstance(option, UseText):
        script, context = legality.power_for(state, option)
        yield from chain.use(state, script, context)
    elif option:
        payment.recycle(state, option.card)
    if state.unsettled:
        yield from chain.settle(state)
