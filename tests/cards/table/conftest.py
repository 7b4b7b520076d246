import pytest

from tests.cards.table.seating import Table, skiffs


@pytest.fixture
def ada(sign_in):
    return sign_in("ada")


@pytest.fixture
def bob(sign_in):
    return sign_in("bob")


@pytest.fixture
def practice(ada):
    return Table((ada, skiffs()), ("greedy", skiffs("Raider")))


@pytest.fixture
def duel(ada, bob):
    return Table((ada, skiffs()), (bob, skiffs("Raider")))
