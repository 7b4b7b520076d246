from concurrent.futures import ThreadPoolExecutor

import pytest
from django.test import Client

from cards.arsenals.models import Arsenal

FORM = {"csrfmiddlewaretoken": "from one page"}


def test_the_double_of_a_first_form_gets_the_same_arsenal_and_the_same_guest(db):
    first, double = Client(), Client()

    led_to = first.post("/arsenals/new/", FORM).url

    assert double.post("/arsenals/new/", FORM).url == led_to
    assert double.get(led_to).status_code == 200
    assert first.post("/arsenals/new/", {"csrfmiddlewaretoken": "from another page"}).url != led_to
    assert Arsenal.objects.count() == 2


def test_a_form_that_was_refused_can_be_sent_again(client, db, settings):
    settings.CREATE_RATE = "0/m"
    assert client.post("/arsenals/new/", FORM).status_code == 429

    settings.CREATE_RATE = "9/m"

    assert client.post("/arsenals/new/", FORM).status_code == 302


def test_forms_and_edits_that_arrive_at_once_are_taken_once_and_in_order(site):
    visitor = site.visitor()
    visitor.post("/arsenals/new/")
    form = {"csrfmiddlewaretoken": visitor.cookies["shipyard_csrf"]}
    with ThreadPoolExecutor(8) as threads:
        (path,) = set(threads.map(lambda _: visitor.post("/arsenals/new/", data=form).url.path, range(4)))

        def rename(number):
            order = {"X-Once": str(number)} | ({"X-After": str(number - 1)} if number else {})
            return visitor.post(f"{path}details/", data={"name": f"Take {number}"}, headers=order).status_code

        statuses = list(threads.map(rename, [3, 3, 2, 2, 1, 1, 0, 0]))

    assert sorted(statuses) == [200] * 4 + [208] * 4
    assert 'value="Take 3"' in visitor.get(path).text


@pytest.mark.parametrize(("name", "says"), [(None, "signed out"), ("other", "signed in since")])
def test_a_page_made_for_somebody_else_does_nothing_and_says_why(sign_in, client, name, says):
    made_for = sign_in().user.pk

    response = (sign_in(name) if name else client).post("/arsenals/new/", {"visitor": made_for})

    assert (response.status_code, says in response.text) == (401, True)
    assert not Arsenal.objects.exists()
