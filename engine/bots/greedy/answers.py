"""Answers the questions that need no trial: where plain harm falls, what to bury, and how to pay."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.abilities import effects as e
from engine.bots.estimate import shortcuts
from engine.bots.estimate.outlook import Outlook
from engine.bots.estimate.profiles import profile_of
from engine.bots.evaluation import weights as w
from engine.bots.trial.trying import is_among_own_cards, signature
from engine.game.model.decisions import Ask, Question, RecycleCard
from engine.game.model.keywords import CHEAP_REPAIRS
from engine.protocol import Decision
from engine.resources import CREDITS, in_order, shortfall, without

Scores = list[float]
"""One for each option. The first of the highest is taken."""
Chooser = Callable[[Outlook, Decision], int | None]


def obvious(outlook: Outlook, decision: Decision) -> int | None:
    if outlook.answers and (answer := outlook.answers.pop(signature(decision), None)) is not None:
        return answer
    chooser = _CHOOSERS.get(decision.kind)
    return chooser(outlook, decision) if chooser else None


def _aim(outlook: Outlook, decision: Decision) -> int | None:
    options, question = decision.options, decision.subject
    if (aim := outlook.aims.pop(id(question.choice), None)) and aim in options:
        return options.index(aim)
    outlook.refresh()
    if question.choice is None and isinstance(question.effect, e.Send) and options[0]:
        return max(
            range(len(options)),
            key=lambda at: outlook.stakes[options[at].owner] * outlook.appeal(options[at]),
        )
    if not (options[0] and question.choice):
        return None
    better = profile_of(question.source.blueprint).tastes.get(id(question.choice))
    if better is not None and is_among_own_cards(decision):
        appeals = [*map(outlook.appeal, options)]
        return appeals.index(max(appeals) if better else min(appeals))
    scores = shortcuts.aiming(outlook, question.effect, question.choice, question.source, options)
    return scores.index(max(scores)) if scores else None


def _repair(outlook: Outlook, decision: Decision) -> int | None:
    """Cheap repairs are for a card that is better than an unknown one, and than its income."""
    if (question := decision.subject).ability is not CHEAP_REPAIRS.ability:
        return None
    return int(outlook.appeal(question.source) / 2 > w.RECYCLING * len(question.source.blueprint.income))


def _bury(outlook: Outlook, decision: Decision) -> int:
    piece = decision.subject.about
    return decision.options.index(outlook.stakes[piece.owner] * outlook.appeal(piece) < 0.0)


def _usefulness(outlook: Outlook, resources: str, question: Question) -> float:
    """How near these resources come to paying for the rest of the hand."""
    resources = in_order(resources)
    total = 0.0
    for piece in outlook.view.hand:
        if piece is not question.source and (cost := piece.blueprint.cost):
            total += profile_of(piece.blueprint).total * 0.3 ** len(shortfall(cost, resources))
            total += 0.01 * sum(letter in cost for letter in resources if letter != CREDITS)
    return total


def _payment(outlook: Outlook, ways: Sequence[str], question: Question) -> Scores:
    funds = outlook.view.funds(outlook.me.seat)
    return [_usefulness(outlook, without(funds, way), question) for way in ways]


def _resource(outlook: Outlook, letters: Sequence[str], question: Question) -> Scores:
    held = outlook.me.resources
    if isinstance(question.effect, e.LoseResources):
        return [_usefulness(outlook, without(held, letter), question) for letter in letters]
    if isinstance(question.effect, e.ChangeGenerated):
        held = without(held, question.effect.only)
    return [_usefulness(outlook, held + letter, question) for letter in letters]


def _recycle(outlook: Outlook, options: Sequence[RecycleCard], question: Question) -> Scores:
    """Waste no income, and leave the best cards where text can bring them back."""
    missing = len(shortfall(question.price, outlook.me.resources))
    scores = []
    for option in options:
        profile = profile_of(option.card.blueprint)
        wasted = profile.income - missing
        scores.append(-100.0 * wasted - profile.total if wasted > 0 else -profile.total)
    return scores


def _by(score: Callable[[Outlook, Sequence[Any], Question], Scores]) -> Chooser:
    def choose(outlook: Outlook, decision: Decision) -> int:
        outlook.refresh()
        scores = score(outlook, decision.options, decision.subject)
        return scores.index(max(scores))

    return choose


_CHOOSERS: dict[str, Chooser] = {
    Ask.TARGET: _aim,
    Ask.MAY: _repair,
    Ask.BURY: _bury,
    Ask.PAYMENT: _by(_payment),
    Ask.RESOURCE: _by(_resource),
    Ask.RECYCLE: _by(_recycle),
}
