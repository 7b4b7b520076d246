from collections import Counter
from random import Random
from statistics import correlation, mean

import pytest

from engine.bots.estimate import shortcuts
from engine.bots.estimate.outlook import Outlook
from engine.bots.greedy import Greedy, using
from engine.bots.greedy.trials import trial_of
from engine.bots.trial.trying import Move, copy_of
from engine.game.game import Setup
from engine.game.model.decisions import Ask
from tests.engine.card_tables import STARTER_ARSENALS, starter_arsenal


def main_phases(seats, rivals, games):
    """From games in which the seats often hold back, so that actions meet many boards."""
    for seed in range(games):
        arsenals = map(starter_arsenal, Random(seed).sample(STARTER_ARSENALS, seats))
        game = Setup([*arsenals], rivals=rivals).start(seed)
        while decision := game.decision:
            view = game.view(decision.seat)
            if decision.kind is Ask.MAIN:
                yield view, decision
            idle = decision.kind in (Ask.MAIN, Ask.WINDOW) and not decision.cards
            game.choose(0 if idle else Greedy().choose(view, decision))


@pytest.mark.parametrize(("seats", "rivals"), [(2, False), (3, False), (4, True)])
def test_the_quick_estimate_agrees_with_the_trial(seats, rivals):
    compared, pairs = Counter(), []
    for view, menu in main_phases(seats, rivals, games=20 // seats):
        for index, option in enumerate(menu.uses, menu.first_use):
            text, outlook, card = using.text_of(option), Outlook(view, menu.seat, allowance=1), option.card
            quickly = shortcuts.estimate(text, outlook, card, card.lane)
            if quickly is not None and 0 < quickly < 50:
                ignored = (copy_of(card),) if text.script.is_card else ()
                tried = trial_of(outlook).of(index, Move(copy_of(card), ignored)).gain
                compared[card.card.name] += 1
                pairs += [(quickly, tried)] if abs(tried) < 50 else []

    assert len(compared) >= 8
    assert correlation(*zip(*pairs, strict=True)) > 0.75
    assert mean(abs(quickly - tried) for quickly, tried in pairs) < 3
