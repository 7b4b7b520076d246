import pytest


@pytest.fixture
def designer(sign_in):
    return sign_in("designer")


@pytest.fixture
def user(designer):
    return designer.user
