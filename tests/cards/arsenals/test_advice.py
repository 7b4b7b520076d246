from dataclasses import replace

import pytest

from cards.arsenals.advice import advise
from cards.arsenals.analysis import Analysis
from cards.arsenals.contents import Contents, Line
from cards.arsenals.drawing import odds_by_turn, sample_draws
from engine.cards import Card, CardType
from engine.game.rules import Rules

SKIFF = Card("Skiff", CardType.SHIP, income="T")
CRUISER = Card("Cruiser", CardType.SHIP, cost="TT", income="T")
SPORE = Card("Spore", CardType.SHIP, cost="O", income="O")
BAZAAR = Card("Bazaar", CardType.STRUCTURE, cost="X", income="O")


def advice_on(cards):
    return {finding.code: finding for finding in advise(cards, Rules())}


def test_a_sound_economy_gets_no_advice():
    assert not advice_on({SKIFF: 10, CRUISER: 20})


def test_income_that_must_pay_for_itself_pays_for_nothing():
    finding = advice_on({SKIFF: 10, CRUISER: 18, SPORE: 2})["unpayable"]

    assert finding.cards == (SPORE,)
    assert "no essence income" in finding.fact


def test_income_that_other_resources_can_buy_counts():
    assert "unpayable" not in advice_on({SKIFF: 10, CRUISER: 16, SPORE: 2, BAZAAR: 2})


def test_credits_do_not_pay_a_faction_cost():
    assert advice_on({replace(SKIFF, income="X"): 10, CRUISER: 20})["unpayable"].cards == (CRUISER,)


def test_a_cost_above_all_the_income_cannot_be_paid():
    assert "too little oil" in advice_on({SKIFF: 1, CRUISER: 1})["unpayable"].fact


@pytest.mark.parametrize(
    ("cards", "code"),
    [
        ({SKIFF: 3, CRUISER: 27}, "few_free_income"),
        ({SKIFF: 10, replace(BAZAAR, cost=""): 1, replace(SPORE, income="T"): 15, CRUISER: 4}, "lopsided"),
        ({SKIFF: 10, CRUISER: 18, replace(SKIFF, income="P"): 2}, "idle_income"),
        ({replace(SKIFF, type=CardType.STRUCTURE): 30}, "no_ships"),
    ],
)
def test_each_weakness_gets_its_own_advice(cards, code):
    assert list(advice_on(cards)) == [code]


def test_the_figures_count_every_copy():
    analysis = Analysis({SKIFF: 2, CRUISER: 3, replace(BAZAAR, cost="XXXXXXXT"): 1})

    assert [sum(copies.values()) for _, copies in analysis.curve] == [2, 0, 3, 0, 0, 0, 1]
    assert analysis.types[:2] == [("Ships", {"neutral": 5}), ("Structures", {"neutral": 1})]
    assert [(each.name, each.income, each.cost, each.free_sources) for each in analysis.resources] == [
        ("oil", 5, 7, 2),
        ("essence", 1, 0, 0),
        ("credits", 0, 7, 0),
    ]


def test_a_near_certainty_is_not_shown_as_one():
    turns = odds_by_turn({SKIFF: 15, CRUISER: 15}, {CRUISER}, 1, Rules())

    assert (turns[9].percent, turns[10].with_second_draws) == (99.9, 100)


def test_a_sample_hand_holds_an_opener_and_stays_the_same_as_turns_are_drawn(skiff, mule):
    contents = Contents([Line(skiff, 1), Line(mule, 29)])

    for seed in range(10):
        hand, drawn = sample_draws(contents, Rules(), seed, turns=2)
        assert skiff.revision in hand
        assert (len(hand), len(drawn)) == (6, 2)
        assert sample_draws(contents, Rules(), seed, turns=0) == (hand, [])
