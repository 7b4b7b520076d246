"""The handler of each effect. One that may need a decision is a generator."""

from collections.abc import Callable
from functools import cache
from typing import Any

from engine.abilities import effects as e
from engine.game.changes import keywords
from engine.game.effects import board, cards, control, interference, resources
from engine.game.flow import timed
from engine.game.model.decisions import Flow
from engine.game.model.state import Context, State


@cache
def table() -> dict[type, Callable[[State, Any, Context], Flow[None] | None]]:
    """Made on first use, because the handlers' modules and the chain import one another."""
    return {
        e.Lose: board.lose,
        e.Regain: board.regain,
        e.Destroy: board.destroy,
        e.Swap: board.swap,
        e.Move: board.move,
        e.Deploy: board.deploy,
        keywords.Upkeep: board.upkeep,
        e.Draw: cards.draw,
        e.Predict: cards.predict,
        e.Deny: cards.deny,
        e.Reveal: cards.reveal,
        e.Send: cards.send,
        e.Recycle: cards.recycle,
        e.Shuffle: cards.shuffle,
        keywords.StayScrapped: cards.stay_scrapped,
        e.AddResources: resources.add,
        e.LoseResources: resources.lose,
        e.ChangeGenerated: resources.change_generated,
        e.Pay: resources.pay,
        e.Fail: interference.fail,
        e.PreventLoss: interference.prevent_loss,
        e.Retarget: interference.retarget,
        e.RedirectAttack: interference.redirect_attack,
        e.Choose: control.choose,
        e.May: control.may,
        e.If: control.if_,
        e.OneOf: control.one_of,
        e.Provided: control.provided,
        e.OrFail: control.or_fail,
        e.ForEach: control.for_each,
        e.LoseGame: control.lose_game,
        e.WinGame: control.win_game,
        e.Lasting: timed.begin,
        e.Grant: timed.begin,
        e.Later: timed.begin,
    }
