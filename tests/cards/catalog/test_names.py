from datetime import date

import pytest

from cards.catalog.models import Card, Origin
from cards.catalog.names import Names
from tests.cards.catalog.making import card, own_release, release

pytestmark = pytest.mark.django_db


def find(visitor, name, hint=""):
    return Names(visitor, [name]).find(name, hint)


@pytest.mark.parametrize(
    "typed", ["pilot's  élan", "PILOT’S ELAN", "coeur de l'eclaireur", "\u200bPilot's Élan "]
)
def test_a_name_is_found_however_it_is_typed(typed):
    wanted = card("Pilot’s Élan", name_fr="Cœur de l’éclaireur")

    assert find(None, typed) == wanted


def test_a_name_means_ones_own_card_then_the_newest_official_one_then_the_rest(user):
    in_order = [
        card("Echo", own_release(user)),
        card("Echo", release("New", Origin.OFFICIAL, date=date(2025, 1, 1))),
        card("Echo", release("Old", Origin.OFFICIAL, date=date(2024, 1, 1))),
        card("Echo", release("Fan", Origin.TABLE)),
        card("Echo", release("Starter", Origin.STARTER)),
    ]

    for wanted in in_order:
        assert find(user, "echo") == wanted
        Card.objects.filter(pk=wanted.pk).update(retired=True)


def test_a_release_chooses_between_namesakes_and_an_unknown_one_is_ignored():
    old, new = card("Echo", release("Old")), card("Echo", release("New"))

    assert (find(None, "Echo", "OLD"), find(None, "Echo", "M21")) == (old, new)


def test_somebody_elses_custom_card_answers_only_to_its_address(user):
    secret = card("Secret Weapon", own_release(user))

    assert find(None, "Secret Weapon") is None
    assert find(None, "Secret Weapon", "Homebrew") is None
    assert Names(None, []).suggest("Secret Weapn") == []
    assert find(None, "Secret Weapon", secret.slug) == secret


def test_the_hint_that_an_export_adds_leads_back_to_the_same_card(user):
    alone = card("Alone")
    cards = [
        card("Echo", release("A")),
        card("Echo", release("A", Origin.OFFICIAL)),
        card("Echo", own_release(user)),
    ]
    names = Names(None, ["Echo", "Alone"])

    assert names.release_hint(alone) == ""
    assert [names.find("Echo", names.release_hint(each)) for each in cards] == cards


def test_a_near_miss_is_suggested_in_the_language_it_was_typed_in():
    card("Ember Skiff", name_fr="Esquif de braise")
    card("Rail Battery")
    names = Names(None, [])

    assert names.suggest("Embre Skif") == ["Ember Skiff"]
    assert names.suggest("esquif de brase") == ["Esquif de braise"]
