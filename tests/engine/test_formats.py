from dataclasses import replace

import pytest

from engine.cards import Card, CardType, Rarity
from engine.formats import Format, check

SKIFF = Card("Skiff", CardType.SHIP, income="T")
FLAGSHIP = Card("Flagship", CardType.SHIP, rarity=Rarity.PINNACLE, cost="TTTTT")
ACE = Card("Ace", CardType.SHIP, rarity=Rarity.RENOWNED, cost="TT")


def singles(count):
    return {Card(f"Drone {n}", CardType.SHIP, income="X"): 1 for n in range(count)}


def codes(findings):
    return [finding.code for finding in findings]


@pytest.mark.parametrize("format", [Format.PREPARED, Format.RIVALS])
def test_thirty_cards_with_two_of_a_card_and_one_of_a_rare_are_legal(format):
    legality = check(format, singles(27) | {SKIFF: 2, FLAGSHIP: 1})

    assert legality.legal
    assert not legality.warnings


def test_every_problem_is_listed_with_its_cards_and_its_fix():
    problems = check(Format.PREPARED, {SKIFF: 5, FLAGSHIP: 2, ACE: 3}).problems

    assert [(problem.code, problem.cards, problem.fix) for problem in problems] == [
        ("too_few_cards", (), "Add 20 more."),
        ("too_many_rare_copies", (ACE,), "Remove 2 copies."),
        ("too_many_rare_copies", (FLAGSHIP,), "Remove 1 copy."),
        ("too_many_copies", (SKIFF,), "Remove 3 copies."),
    ]


def test_reserves_do_not_count_towards_the_minimum():
    assert codes(check(Format.PREPARED, singles(29), {SKIFF: 2}).problems) == ["too_few_cards"]


def test_copies_are_counted_by_name_across_releases():
    reprint = replace(SKIFF, key=2)

    (problem,) = check(Format.PREPARED, singles(30) | {SKIFF: 2, reprint: 1}).problems

    assert (problem.cards, problem.excess) == ((SKIFF, reprint), 1)


def test_standard_only_refuses_a_rare_in_the_main_arsenal_and_warns_of_one_in_the_reserves():
    legality = check(Format.STANDARD, singles(30) | {ACE: 1}, {FLAGSHIP: 1})

    assert codes(legality.problems) == ["rare_not_allowed"]
    assert codes(legality.warnings) == ["reserves_over_limit"]


def test_singleton_needs_fifty_different_cards():
    assert check(Format.SINGLETON, singles(49) | {ACE: 1}).legal
    assert codes(check(Format.SINGLETON, singles(47) | {SKIFF: 2}).problems) == [
        "too_few_cards",
        "too_many_copies",
    ]


def test_architect_limits_copies_by_the_picks_alone():
    picks = singles(30) | {FLAGSHIP: 3, SKIFF: 1}

    assert check(Format.ARCHITECT, singles(27) | {FLAGSHIP: 3}, picks=picks).legal
    problems = check(Format.ARCHITECT, singles(27) | {SKIFF: 2, ACE: 1}, picks=picks).problems
    assert [problem.fact for problem in problems] == [
        "Ace is not among your picks.",
        "Skiff has 2 copies, but you drafted 1.",
    ]


def test_passing_a_copy_limit_only_with_the_reserves_is_a_warning():
    legality = check(Format.PREPARED, singles(28) | {SKIFF: 2}, {SKIFF: 1})

    assert legality.legal
    assert [(warning.code, warning.excess) for warning in legality.warnings] == [("reserves_over_limit", 1)]


def test_a_rare_printing_in_the_reserves_never_makes_the_arsenal_illegal():
    assert check(Format.PREPARED, singles(28) | {SKIFF: 2}, {replace(SKIFF, rarity=Rarity.RENOWNED): 1}).legal


def test_an_arsenal_without_a_free_card_with_income_is_legal_with_a_warning():
    legality = check(Format.PREPARED, {replace(card, cost="X"): 1 for card in singles(30)}, {SKIFF: 1})

    assert legality.legal
    assert codes(legality.warnings) == ["no_free_income"]
