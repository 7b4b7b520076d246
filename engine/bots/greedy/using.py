"""What using an action, a reaction or an ability gains."""

from collections.abc import Iterable
from functools import partial
from typing import Any

from engine.bots.estimate import shortcuts
from engine.bots.estimate.outlook import Outlook
from engine.bots.estimate.profiles import Text, profile_of
from engine.bots.evaluation import weights as w
from engine.bots.greedy import budget, deploying
from engine.bots.greedy.budget import Move
from engine.bots.greedy.trials import outlook_in, trial_of
from engine.bots.trial import trying
from engine.bots.trial.lessons import lesson_of
from engine.bots.trial.trying import copy_of, sort_of
from engine.game.game import Game
from engine.game.model.decisions import UseText
from engine.game.model.menu import Menu
from engine.game.model.state import Step

_MAIN = Step.MAIN
_PATIENCE = 3
"""After so many trials in vain, a reaction is tried only once a turn."""


def text_of(option: UseText) -> Text:
    return profile_of(option.card.blueprint).texts[id(option.ability)]


def menace(outlook: Outlook, menu: Menu) -> int:
    """The most that this turn might take from a base, if nothing stood in the way."""
    total = 0
    for ship in outlook.me.ships:
        if ship is not None:
            total += ship.traits.weapons + ship.traits.bombard
    for piece in menu.cards:
        total += profile_of(piece.blueprint).menace
    if menu.uses:
        for option in menu.uses:
            total += text_of(option).reach
    return total


def offers(outlook: Outlook, options: Iterable[tuple[int, Any]]) -> list[Move]:
    """Those of these numbered options that use a text, and gain more than it is worth unused."""
    moves: list[Move] = []
    for index, option in options:
        if type(option) is UseText:
            text = text_of(option)
            if (gain := weigh(outlook, index, option, text)) > 0.0:
                moves.append((gain, option.price, index, (), text))
    return moves


def weigh(outlook: Outlook, index: int, option: UseText, text: Text) -> float:
    card, price = option.card, option.price
    if outlook.is_race:
        if text.needs_opponent is None:
            use = lesson_of(card.blueprint, alone=True).uses.get(id(option.ability))
            text.needs_opponent = (
                text.script.kind is not None and not option.cue and (use is None or use.usual < 0.1)
            )
        if text.needs_opponent:
            return 0.0
    outlook.price, outlook.cue = price, option.cue
    if (gain := shortcuts.estimate(text, outlook, card, card.lane)) is None:
        gain = _tried(outlook, index, option, text)
    gain -= text.keep + w.SPENDING * len(price)
    if gain > 0.0 and not text.script.is_card and not option.cue:
        gain -= w.TEDIUM * (1 + outlook.view.times_used(option))
    return gain


def _tried(outlook: Outlook, index: int, option: UseText, text: Text) -> float:
    """Before its price and the loss of its card."""
    view, card, me = outlook.view, option.card, outlook.me
    step = view.step
    in_main = step is _MAIN and view.active == me.seat
    if not (option.cue or in_main or _is_timely(outlook, text)):
        return 0.0
    prey = outlook.prey.owner if outlook.prey else None
    # What gained nothing waits longer each time for its next trial, unless the game hangs on it.
    is_early = text.lasts and isinstance(menu := view.decision, Menu) and bool(menu.cards)
    moment = text, step, prey, is_early
    refusals, due = outlook.refused.get(moment, (0, 0))
    is_waiting = view.turn < due and not (option.cue and refusals < _PATIENCE)
    if is_waiting and outlook.may_try and not text.is_sure:
        return 0.0  # As below, but before the dearer questions.
    if text.script.is_card and view.would_fail(card):
        return 0.0
    if outlook.prey and not (text.reach or text.unblocks):
        return 0.0
    is_safe = me.base.durability > w.WARY or not text.harms_base
    if text.is_sure and is_safe and not outlook.prey and outlook.drawing(me, w.FEW_CARDS) > 0:
        return text.usual
    habits, seat = profile_of(card.blueprint).habits, me.seat
    if habits and text.script.targets:
        first = id(text.script.targets[0])
        wanted = [sort for asker, sort in habits if asker == first]
        if wanted and not any(sort_of(target, seat) in wanted for target in view.targets(option)):
            return 0.0
    if not outlook.may_try:
        return text.worst if is_safe else 0.0
    if is_waiting:
        return 0.0
    spending = partial(_spending, seat, prey) if text.pays and in_main and not option.cue else None
    ignored = (copy_of(card),) if text.script.is_card else ()
    result = trial_of(outlook).of(index, trying.Move(copy_of(card), ignored, spending, habits=habits))
    gain = result.gain + w.SPENDING * len(option.price) - (_best_deployments(outlook) if spending else 0.0)
    if result.drew and text.script.is_card:
        gain -= max(w.HELD - text.keep, 0.0)  # The first card that it draws only takes its place.
    if gain > text.keep + w.SPENDING * len(option.price):
        outlook.answers |= result.answers
    else:
        wait = 0 if outlook.prey or option.cue or outlook.in_danger() else refusals * len(view.sides)
        outlook.refused[moment] = refusals + 1, view.turn + 1 + wait
    return gain


def _is_timely(outlook: Outlook, text: Text) -> bool:
    """Whether a text is worth a trial outside its owner's main phase."""
    view = outlook.view
    if view.active in outlook.me.base.seats:
        return bool(text.script.limits) and view.step is Step.START
    if view.step is Step.COMBAT:
        return text.defends or outlook.in_danger()
    return text.at_their_start and view.step is Step.START


def _spending(seat: int, prey: int | None, game: Game) -> float:
    return _best_deployments(outlook_in(game, seat, prey))


def _best_deployments(outlook: Outlook) -> float:
    """The most that the ships and structures in hand gain with the resources that there are."""
    view, me, tries = outlook.view, outlook.me, outlook.tries
    if not view.may_deploy:
        return 0.0
    cards = [piece for piece in view.hand if piece.blueprint.is_deployed]
    outlook.tries = False  # Some of them cannot be paid for, so they cannot be tried.
    moves = (deploying.rushing if outlook.prey else deploying.offers)(outlook, cards)
    outlook.tries = tries
    return budget.best_plan(moves, view.funds(me.seat), len(me.resources))[0]
