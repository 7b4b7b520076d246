import pytest

from cards.arsenals.contents import Line
from cards.arsenals.storing import create_list
from tests.cards.arsenals.fleet import add_cards


@pytest.fixture
def player(sign_in):
    return sign_in()


@pytest.fixture
def skiff(db):
    return add_cards({"name": "Ember Skiff", "name_fr": "Esquif de braise"})[0]


@pytest.fixture
def mule(db):
    return add_cards({"name": "Iron Mule", "cost": "T"})[0]


@pytest.fixture
def fleet(player, skiff):
    """The player's own arsenal, which holds two Ember Skiffs."""
    return create_list(player.user, "Fleet", [Line(skiff, 2)])
