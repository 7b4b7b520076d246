"""Answers the questions that come up while a text resolves or a price is paid."""

from collections.abc import Callable, Sequence
from typing import Any

from engine.abilities import effects as e
from engine.abilities.ability import Effects
from engine.abilities.control import May
from engine.abilities.selectors import Zone
from engine.bots import deploying, interference, lanes, shortcuts
from engine.bots.appraisal import Appraiser
from engine.bots.outlook import Outlook
from engine.bots.profiles import profile_of
from engine.game.model.context import Context
from engine.game.model.decisions import Ask, Question, RecycleCard
from engine.game.model.keywords import CHEAP_REPAIRS
from engine.game.model.things import GRID, Link, Piece
from engine.protocol import Decision
from engine.resources import CREDITS, in_order, shortfall, without

Scores = list[float]
"""One for each option. The first of the highest is taken."""
Chooser = Callable[[Outlook, Decision], int]


def _text(a: Appraiser, question: Question) -> tuple[Effects, Context]:
    """All of the text that asks. What has happened already counts alike for every option."""
    assert question.source is not None
    assert question.effect is not None
    text = profile_of(question.source.blueprint).texts.get(id(question.ability))
    return text.effects if text else (question.effect,), a.reading(question.source, text, question.cue)


def _whole_or_part(a: Appraiser, question: Question, score: Callable[[Effects, Context], Scores]) -> Scores:
    """Judge by the whole text, unless that no longer leads to the question."""
    effects, reading = _text(a, question)
    scores = score(effects, reading)
    if question.effect and max(scores) - min(scores) < 0.1 and effects != (question.effect,):
        return score((question.effect,), reading)
    return scores


def _aim(outlook: Outlook, decision: Decision) -> int:
    options, question = decision.options, decision.subject
    if (aim := outlook.aims.pop(id(question.choice), None)) and aim in options:
        return options.index(aim)
    outlook.refresh()
    scores = _target(outlook, options, question)
    return scores.index(max(scores))


def _target(outlook: Outlook, options: Sequence[Any], question: Question) -> Scores:
    effect, choice, source = question.effect, question.choice, question.source
    if choice is None and not isinstance(effect, e.Retarget):
        return [0.0] * len(options)
    if choice is None:
        return _new_target(Appraiser(outlook), options, question)
    assert source is not None
    if options[0] and (scores := shortcuts.aiming(outlook, effect, choice, source, options)):
        return scores
    a = Appraiser(outlook)
    if options[0] and (type(effect) is e.Destroy or (type(effect) is e.Lose and type(effect.amount) is int)):
        return a.each_of(options, choice, (effect,), _text(a, question)[1])
    return _whole_or_part(
        a,
        question,
        lambda effects, reading: [a.supposing(choice, [o] if o else [], effects, reading) for o in options],
    )


def _new_target(a: Appraiser, options: Sequence[Any], question: Question) -> Scores:
    about, effect = question.about, question.effect
    assert isinstance(effect, e.Retarget)
    if isinstance(about, Link) and about not in [t for link in a.view.chain for t in link.targets]:
        reading = _text(a, question)[1]
        return [interference.retargeting(a, effect, about, old, reading) or 0.0 for old in options]
    links = [link for link in a.view.chain if link.script and about in link.targets and not link.started]
    return [sum(interference.resolving(a, link, about, new) for link in links[-1:]) for new in options]


def _answer(outlook: Outlook, options: Sequence[bool | str], question: Question) -> Scores:
    if question.ability is CHEAP_REPAIRS.ability and question.source:
        return [0.0, outlook.sending(question.source, Zone.TOP)]
    a = Appraiser(outlook)
    effects, reading = _text(a, question)
    if type(question.effect) is May and len(effects) == 1:
        return [0.0, a.effects(question.effect.effects, reading)]

    def score(effects: Effects, reading: Context) -> Scores:
        scores = []
        for option in options:
            a.answers = {id(question.effect): option}
            scores.append(a.effects(effects, reading.fork()))
        return scores

    return _whole_or_part(a, question, score)


def _slot(outlook: Outlook, options: Sequence[int], question: Question) -> Scores:
    piece = question.about
    assert isinstance(piece, Piece)
    if piece.owner != outlook.me.seat:
        return [0.0] * len(options)
    if piece.pile is GRID:
        return lanes.standing(outlook, piece, options)
    return [*deploying.by_lane(outlook, piece, options).values()]


def _bury(outlook: Outlook, decision: Decision) -> int:
    piece = decision.subject.about
    return decision.options.index(outlook.stake(piece.owner) * outlook.appeal(piece) < 0.0)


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


CHOOSERS: dict[str, Chooser] = {
    Ask.TARGET: _aim,
    Ask.MAY: _by(_answer),
    Ask.BRANCH: _by(_answer),
    Ask.NUMBER: lambda outlook, decision: decision.count - 1,
    Ask.SLOT: _by(_slot),
    Ask.BURY: _bury,
    Ask.PAYMENT: _by(_payment),
    Ask.RESOURCE: _by(_resource),
    Ask.RECYCLE: _by(_recycle),
}
