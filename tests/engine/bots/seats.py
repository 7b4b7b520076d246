"""Lets a bot take a seat of a scenario."""

from engine.bots.greedy import Greedy
from engine.game.model.decisions import Ask


def plays_turn(chair, bot=None):
    """The bot plays this seat to the end of the turn. Everyone else declines whatever they can."""
    table, bot, turn = chair.table, bot or Greedy(), chair.view.turn
    while table.decision and chair.view.turn == turn:
        table.game.choose(bot.choose(chair.view, table.decision) if chair.is_asked else 0)


def answers(chair):
    """Greedy answers for as long as this seat is asked about the present event."""
    table, bot = chair.table, Greedy()
    assert chair.is_asked
    while chair.is_asked and table.decision.kind not in (Ask.MAIN, Ask.WINDOW, Ask.ATTACK):
        table.game.choose(bot.choose(chair.view, table.decision))
