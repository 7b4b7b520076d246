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
    prey, use, seat = outlook.prey.owner if outlook.prey else None, text.use, me.seat
    if outlook.prey and not (text.reach or use.unblocks):
        return 0.0
    # What gained nothing waits longer each time for its next trial, unless the game hangs on it.
    is_early = use.lasts and isinstance(menu := view.decision, Menu) and bool(menu.cards)
    moment = text, step, prey, is_early
    refusals, due = outlook.refused.get(moment, (0, 0))
    if view.turn < due and not (option.cue and refusals < _PATIENCE):
        return 0.0
    is_safe = not (use.harms_base and me.base.durability <= w.WARY)
    is_safe &= not (use.draws and outlook.drawing(me, w.FEW_CARDS) <= 0)
    is_sure = text.is_sure and is_safe and not outlook.prey and outlook.allowance < w.THOROUGH
    # A text that no sparring table set off is rare, and nothing else is known of it.
    tries = not is_sure and (outlook.may_try or (outlook.allowance and not use.gains))
    if not (tries or (is_safe and text.expected > text.keep)) or _is_futile(outlook, option, text):
        return 0.0
    if not tries:
        return text.expected
    habits = profile_of(card.blueprint).lesson.habits
    spending = partial(_spending, seat, prey) if use.pays and in_main and not option.cue else None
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


def _is_futile(outlook: Outlook, option: UseText, text: Text) -> bool:
    """Whether it would fail, or has no target of a sort that pays."""
    script, view = text.script, outlook.view
    if script.is_card and view.would_fail(option.card):
        return True
    first = script.targets and id(script.targets[0])
    wanted = [sort for asker, sort in profile_of(option.card.blueprint).lesson.habits if asker == first]
    return bool(wanted) and not any(
        sort_of(thing, outlook.me.seat) in wanted for thing in view.targets(option)
    )


def _is_timely(outlook: Outlook, text: Text) -> bool:
    """Whether a text is worth a trial outside its owner's main phase."""
    view = outlook.view
    if view.active in outlook.me.base.seats:
        return bool(text.script.limits) and view.step is Step.START
    if view.step is Step.COMBAT:
        return text.use.defends or outlook.in_danger()
    return text.use.at_their_start and view.step is Step.START


def _spending(seat: int, prey: int | None, game: Game) -> float:
    return _best_deployments(outlook_in(game, seat, prey))


def _best_deployments(outlook: Outlook) -> float:
    """The most that the ships and structures in hand gain with the resources that there are."""
    view, me, allowance = outlook.view, outlook.me, outlook.allowance
    if not view.may_deploy:
        return 0.0
    cards = [piece for piece in view.hand if piece.blueprint.is_deployed]
    outlook.allowance = 0  # Some of them cannot be paid for, so they cannot be tried.
    moves = (deploying.rushing if outlook.prey else deploying.offers)(outlook, cards)
    outlook.allowance = allowance
    return budget.best_plan(moves, view.funds(me.seat), len(me.resources))[0]
