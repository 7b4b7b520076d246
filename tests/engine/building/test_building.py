from collections import Counter
from random import Random

import pytest

from engine.bots.drafter import choose
from engine.bots.drafter.reviewing import review
from engine.building.affording import chances_on_time
from engine.building.completing import complete, room_in
from engine.building.strengths import Strengths
from engine.building.suggesting import suggest
from engine.formats import Format, check
from engine.game.rules import Rules
from tests.engine.card_tables import starter_arsenal, starter_cards, starter_strengths
from tests.engine.scenario import ship

CATALOG = dict.fromkeys(starter_cards().values(), 2)


@pytest.mark.parametrize("format", [Format.PREPARED, Format.STANDARD, Format.SINGLETON])
@pytest.mark.parametrize("leaning", ["", "T", "IO"])
def test_a_built_arsenal_is_legal_and_can_start_earning(format, leaning):
    built = complete(
        [], room_in([], CATALOG, format), starter_strengths(), format.minimum, frozenset(leaning)
    )

    assert len(built) == format.minimum
    assert check(format, Counter(built)).legal
    assert sum(card.is_opener for card in built) >= 11
    if leaning and format is not Format.SINGLETON:
        assert set("".join(card.cost for card in built)) <= {*leaning, "X"}


def test_kept_cards_stay_and_get_the_income_that_they_need():
    for seed in range(5):
        kept = Random(seed).sample([card for card in CATALOG if card.cost.strip("X")], 2)
        built = complete(kept, room_in(kept, CATALOG, Format.PREPARED), starter_strengths())
        free = "".join(card.income for card in built if card.is_opener)

        assert built[:2] == kept
        assert all(letter in free + "X" for card in kept for letter in card.cost)


def test_a_card_that_nothing_pays_for_is_the_first_cut():
    stranger = starter_cards()["Aurora Lancer"]
    arsenal = [*starter_arsenal("starter-terran")[1:], stranger]

    adds, cuts = suggest(arsenal, room_in(arsenal, CATALOG, Format.PREPARED), starter_strengths(), 30)

    assert cuts[0] == (stranger, "No free card earns what it costs")
    assert all(set(add.card.cost) <= set("TX") for add in adds)


def test_the_chance_of_paying_on_time_follows_the_income():
    opener, cheap, foreign = ship(income="T"), ship(cost="T"), ship(cost="O")

    rich = chances_on_time((opener,) * 20 + (cheap, foreign, ship(cost="TTT")), Rules())
    poor = chances_on_time((opener,) * 3 + (cheap,) * 26 + (ship(cost="TTT"),), Rules())

    assert (rich["T"], rich["O"], rich["TTT"]) == (1, 0, 1)
    assert poor["T"] == 1
    assert 0 < poor["TTT"] < 0.3


def test_a_draft_bot_trusts_a_rating_over_the_stats_and_says_so():
    showy, sound = ship(name="Showy", weapons=5, cost="T"), ship(name="Sound", weapons=4, cost="T")
    rated = Strengths({showy: -0.04, sound: 0.05})

    assert (choose([showy, sound], [], 40), choose([showy, sound], [], 40, rated)) == (0, 1)
    assert review([showy, sound], 0, [], 40, rated) == (1, "It is rated 9.0 points of win rate higher.")
    assert review([showy, sound], 1, [], 40, rated) is None
