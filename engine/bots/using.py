"""What using an action, a reaction or an ability gains."""

from collections.abc import Iterable
from typing import Any

from engine.abilities.selectors import Kind
from engine.bots import budget, deploying, shortcuts
from engine.bots import weights as w
from engine.bots.appraisal import Appraiser, Spending
from engine.bots.budget import Move
from engine.bots.outlook import Outlook
from engine.bots.profiles import Text, profile_of
from engine.game.model.decisions import UseText
from engine.resources import LETTERS

_REACTION = Kind.REACTION


def text_of(option: UseText) -> Text:
    return profile_of(option.card.blueprint).texts[id(option.ability)]


def offers(
    outlook: Outlook, options: Iterable[tuple[int, Any]], spending: Spending | None = None
) -> list[Move]:
    """Those of these numbered options that use a text, and gain more than it is worth unused."""
    moves: list[Move] = []
    for index, option in options:
        if type(option) is UseText:
            text = text_of(option)
            if (gain := weigh(outlook, option, text, spending)) > 0.0:
                moves.append((gain, option.price, index, (), text))
    return moves


def weigh(outlook: Outlook, option: UseText, text: Text, spending: Spending | None) -> float:
    if text.needs_opponent and outlook.is_race:
        return 0.0
    card, price = option.card, option.price
    outlook.price = price
    gain = shortcuts.add_up(text.shortcuts, outlook, card, card.lane) if text.shortcuts else None
    if gain is None:
        gain = Appraiser(outlook, spending).using(card, text, price, option.cue)
    gain -= text.keep + w.SPENDING * len(price)
    if gain > 0.0 and not text.script.is_card and not option.cue:
        gain -= w.TEDIUM * (1 + outlook.view.times_used(option))
    return gain


def spending(appraiser: Appraiser, price: str, added: str) -> float:
    """The most that the ships and structures in hand gain once a price is paid and resources are added."""
    view, outlook = appraiser.view, appraiser.outlook
    if not view.may_deploy:
        return 0.0
    funds = view.funds(outlook.me.seat) + added
    cards = [piece for piece in view.hand if piece.blueprint.is_deployed]
    moves = (deploying.rushing if outlook.prey else deploying.offers)(outlook, cards)
    choices = [funds.replace("?", letter) for letter in LETTERS] if "?" in funds else [funds]
    at_hand = len(outlook.me.resources) + len(added)
    return max(budget.best_plan(moves, choice, at_hand, price)[0] for choice in choices)
