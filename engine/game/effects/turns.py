"""Effects on the order of play, and those that end the game."""

from engine.abilities import effects as e
from engine.abilities.effects import TurnChange
from engine.game.changes import elimination
from engine.game.model.context import Context
from engine.game.model.log import record
from engine.game.model.state import Player, State
from engine.game.queries import selection
from engine.game.queries.prospects import resolves


def _whom(state: State, effect: e.ChangeTurn, context: Context) -> list[Player]:
    at_any_time = effect.change in (TurnChange.EXTRA_TURN, TurnChange.SKIPPED_TURN)
    return [
        player
        for player in selection.players(state, effect.who, context)
        if at_any_time or player is state.active
    ]


@resolves(e.ChangeTurn, if_=_whom)
def change_turn(state: State, effect: e.ChangeTurn, context: Context) -> None:
    for player in _whom(state, effect, context):
        match effect.change:
            case TurnChange.EXTRA_TURN:
                state.extra_turns.append(player.seat)
            case TurnChange.SKIPPED_TURN:
                state.skipped_turns.append(player.seat)
            case TurnChange.EXTRA_COMBAT:
                state.combats += 1
            case TurnChange.END:
                state.cut_short = True
        record(state, "turn_change", player.seat, change=effect.change)


@resolves(e.LoseGame)
def lose_game(state: State, effect: e.LoseGame, context: Context) -> None:
    for player in selection.players(state, effect.who, context):
        elimination.lose_game(state, player, "effect")


@resolves(e.WinGame)
def win_game(state: State, effect: e.WinGame, context: Context) -> None:
    for winner in selection.players(state, effect.who, context):
        for opponent in winner.opponents:
            elimination.lose_game(state, opponent, "effect")
