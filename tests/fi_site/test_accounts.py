import json
import re
from datetime import timedelta
from importlib import import_module
from io import BytesIO
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.contrib.auth.base_user import AbstractBaseUser
from django.contrib.sessions.backends.db import SessionStore
from django.contrib.sessions.models import Session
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


def test_guessing_one_password_is_cut_short_while_others_at_that_address_sign_in(client, sign_in):
    for name in ("pilot", "gunner"):
        sign_in(name)

    def attempt(name, password):
        return Client().post("/account/sign-in/", {"username": name, "password": password}).status_code

    assert [attempt(name, "wrong") for name in ["pilot", " Pilot"] * 6] == [200] * 10 + [429] * 2
    assert attempt("pilot", "correct horse") == 429
    assert [attempt("gunner", "correct horse") for _ in range(12)] == [302] * 12


def test_trying_many_names_from_one_address_is_cut_short(client, settings):
    settings.ADDRESS_RATE = "3/h"

    guesses = [client.post("/account/sign-in/", {"username": name, "password": "x"}) for name in "abcd"]

    assert [guess.status_code for guess in guesses] == [200, 200, 200, 429]


def test_a_new_secret_key_keeps_a_guest_signed_in(client, settings):
    arsenal = client.post("/arsenals/new/").url

    settings.SECRET_KEY = "another key"

    assert client.get(arsenal).status_code == 200


def test_the_upgrade_keeps_good_sessions_and_guests_whatever_the_key(sign_in, settings):
    clients = {name: sign_in(name, is_guest=name == "guest") for name in ("account", "reset", "guest")}
    for name, each in clients.items():
        settings.SECRET_KEY = "an earlier key" if name == "guest" else "the key"
        data = dict(each.session) | {"_auth_user_hash": AbstractBaseUser.get_session_auth_hash(each.user)}
        Session.objects.filter(pk=each.session.session_key).update(session_data=SessionStore().encode(data))
    User.objects.filter(username="reset").update(password="changed")
    settings.SECRET_KEY = "the key"

    import_module("fi_site.accounts.migrations.0002_unsigned_sessions").unsign(apps, None)

    assert [name for name, each in clients.items() if signed_in_as(each).pk] == ["account", "guest"]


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

    assert statuses == [302, 302, 429, 429, 429]
