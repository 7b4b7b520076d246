import json
import re
from datetime import timedelta
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.test import Client
from django.utils import timezone

from fi_site.accounts.models import SiteSettings, User
from fi_site.accounts.tasks import clear_abandoned_guests
from fi_site.jobs.models import Job

pytestmark = pytest.mark.django_db

NEW_ACCOUNT = {"username": "pilot", "password1": "quiet nebula", "password2": "quiet nebula"}


@pytest.fixture
def guest(sign_in):
    client = sign_in("guest-1", is_guest=True)
    client.job = Job.objects.create(kind="anything", owner=client.user)
    return client


def signed_in_as(client):
    return client.get("/").context["user"]


def test_a_guest_becomes_an_account_and_keeps_everything(guest):
    guest.post("/account/sign-up/", NEW_ACCOUNT)

    user = signed_in_as(guest)
    assert (user.username, user.is_guest) == ("pilot", False)
    assert user.jobs.get() == guest.job


def test_signing_in_moves_a_guests_things_into_the_account(guest, sign_in):
    account = sign_in("pilot").user

    guest.post("/account/sign-in/", {"username": "Pilot", "password": "correct horse"})

    assert signed_in_as(guest) == account
    assert account.jobs.get() == guest.job
    assert not User.objects.filter(is_guest=True).exists()


@pytest.mark.parametrize(("target", "reached"), [("/cards/", "/cards/"), ("//elsewhere.invalid/", "/")])
def test_signing_up_leads_on_only_to_this_site(client, target, reached):
    assert client.post(f"/account/sign-up/?next={target}", NEW_ACCOUNT).url == reached


def test_the_owner_link_works_once(client, sign_in):
    link = f"/account/owner/{SiteSettings.load().owner_token}/"

    client.post(link, NEW_ACCOUNT)

    assert signed_in_as(client).is_superuser
    assert sign_in("latecomer").post(link).status_code == 404


def test_the_owner_can_close_sign_up(owner, client):
    owner.post("/account/site/", {"save": ""})

    assert client.post("/account/sign-up/", NEW_ACCOUNT).status_code == 403
    assert not User.objects.filter(username="pilot").exists()


def test_guessing_passwords_is_cut_short(client, sign_in):
    sign_in("pilot")
    guess = {"username": "pilot", "password": "wrong"}

    # Twice the limit, in case the limit's window turns over meanwhile.
    statuses = [client.post("/account/sign-in/", guess).status_code for _ in range(21)]

    assert statuses[:10] == [200] * 10
    assert 429 in statuses


def reset_password_through(client, text):
    form = client.get(re.search(r"/account/reset/[\w/-]+", text).group()).url
    client.post(form, {"new_password1": "a new nebula", "new_password2": "a new nebula"})


def test_the_owner_can_hand_out_a_reset_link(owner, client, sign_in):
    sign_in("pilot")

    reset_password_through(client, owner.post("/account/site/", {"username": "pilot"}).text)

    assert client.login(username="pilot", password="a new nebula")


def test_a_password_can_be_reset_by_email(client, sign_in, settings, mailoutbox):
    settings.SENDS_EMAIL = True
    sign_in("pilot", email="pilot@example.org")

    client.post("/account/forgot/", {"email": "pilot@example.org"})
    reset_password_through(client, mailoutbox[0].body)

    assert client.login(username="pilot", password="a new nebula")


def test_without_email_the_page_says_whom_to_ask(client):
    assert "Ask its owner" in client.get("/account/forgot/").text


def test_a_user_can_download_their_data(sign_in):
    response = sign_in("pilot").get("/account/download/")

    assert json.loads(ZipFile(BytesIO(response.getvalue())).read("account.json"))["username"] == "pilot"


def test_a_user_can_delete_their_data(guest):
    guest.post("/account/delete/")

    assert not User.objects.exists()
    assert not Job.objects.exists()


def test_the_only_owner_cannot_leave(owner):
    assert "only owner" in owner.post("/account/delete/").text
    assert User.objects.exists()


def test_only_guests_who_stay_away_are_cleared(sign_in, settings):
    long_ago = timezone.localdate() - timedelta(days=settings.GUEST_DAYS + 1)
    sign_in("gone", is_guest=True, last_seen=long_ago)
    sign_in("account", last_seen=long_ago)
    sign_in("back", is_guest=True, last_seen=long_ago).get("/")

    clear_abandoned_guests()

    assert set(User.objects.values_list("username", flat=True)) == {"account", "back"}


def test_creating_things_too_quickly_is_refused_even_for_a_guest_who_drops_the_cookie(settings):
    settings.CREATE_RATE = "2/h"

    statuses = [Client().post("/arsenals/new/").status_code for _ in range(5)]

    assert statuses[:2] == [302, 302]
    assert 429 in statuses
