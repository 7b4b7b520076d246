from collections import Counter
from random import Random

import pytest

from engine.bots import shortcuts, using
from engine.bots.appraisal import Appraiser
from engine.bots.greedy import Greedy
from engine.bots.outlook import Outlook
from engine.game.game import Setup
from engine.game.model.menu import Menu
from tests.engine.card_tables import STARTER_ARSENALS, starter_arsenal


def menus(seats, rivals, games):
    """From games in which the seats often hold back, so that actions meet many boards."""
    for seed in range(games):
        random = Random(seed)
        game = Setup([*map(starter_arsenal, random.sample(STARTER_ARSENALS, seats))], rivals=rivals).start(
            seed
        )
        while decision := game.decision:
            view = game.view(decision.seat)
            if isinstance(decision, Menu):
                yield view, decision
            idle = isinstance(decision, Menu) and not decision.cards
            game.choose(0 if idle else Greedy().choose(view, decision))


@pytest.mark.parametrize(("seats", "rivals"), [(2, False), (3, False), (4, True)])
def test_shortcuts_add_up_to_the_full_appraisal(seats, rivals):
    compared = Counter()
    for view, menu in menus(seats, rivals, games=24 // seats):
        for option in menu.uses:
            text, outlook = using.text_of(option), Outlook(view, menu.seat)
            quickly = shortcuts.add_up(text.shortcuts, outlook, option.card, option.card.lane)
            if quickly is not None:
                compared[option.card.card.name] += 1

                assert quickly == pytest.approx(Appraiser(outlook).using(option.card, text))
    assert len(compared) >= 8
