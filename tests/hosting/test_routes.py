"""Every route, as everybody. A new route with a new parameter fails here until `addresses` can fill it in."""

import re
from itertools import product

import pytest
from django.apps import apps
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from cards.catalog.models import Card
from drafts.events.models import League
from fi_site.jobs.models import Job
from tests.drafts.events.evenings import SETTINGS
from tests.hosting.belongings import MARKUP, SECRET, furnish

PARAMETER = re.compile(r"<(?:\w+:)?(\w+)>")
NO_STREAM = {"title": ""}  # A live page's stream never ends, and carries only parts of that page.
ARSENAL_FIELDS = ("arsenal", "pool", "other", "with", "opponents", "bot_arsenal", "limited_by")
# The first three would end the walk, and the last rightly fails without a worker.
TESTED_ELSEWHERE = {"/account/sign-out/", "/account/delete/", "/admin/logout/", "/healthz"}
PRIVATE_APPS = ("arsenals", "catalog", "drafts", "events", "jobs", "playtests", "proxies", "table")


def routes(resolver=None, prefix="/"):
    for entry in (resolver or get_resolver()).url_patterns:
        route = prefix + str(entry.pattern).replace("^api/+", "api/")
        if isinstance(entry, URLResolver):
            yield from routes(entry, route)
        elif "(?P<" not in route:  # The admin's catch-alls.
            yield route


def addresses(things):
    last = {name: path.strip("/").rpartition("/")[2] for name, path in things.items()}
    card = Card.objects.get(release__slug=last["release"])
    anything = dict.fromkeys(["uidb64", "secret", "faction", "motif", "seed", "signed", "digest"], ("x",))
    numbers = dict.fromkeys(
        ["number", "match", "seat_id", "player_id", "id", "object_id", "content_type_id"], (1,)
    )
    values = anything | numbers | {"uuid": [card.uuid], "card": [card.uuid], "card_slug": [card.slug]}
    values |= {"shape": ["text", "csv", "json"], "language": ["fr", "x"], "key": [last["arsenal"]]}
    by_section = {
        "/cards/": {"slug": [last["release"], card.slug]},
        "/import/": {"slug": [last["release"]]},
        "/jobs/": {"token": Job.objects.values_list("token", flat=True)[:1]},
        "/playtests/": {"token": [last["report"]]},
        "/print/": {"token": [last["print"]]},
        "/drafts/events/": {"token": [last["event"]]},
        "/drafts/leagues/": {"token": [last["league"]]},
        "/drafts/": {"token": [last["draft"]]},
        "/play/": {"token": [last["game"]]},
        "/studio/": {"slug": [last["release"], last["arsenal"]]},
        "/runestones/": {"token": [last["runestones game"], last["runestones simulation"]]},
    }
    for route in routes():
        known = values | {"slug": [last["arsenal"]], "token": ["x"]}
        known |= next((more for section, more in by_section.items() if route.startswith(section)), {})
        for filled in product(*(known[name] for name in PARAMETER.findall(route))):
            yield PARAMETER.sub("{}", route).format(*filled)


def stored_rows():
    models = [model for app in PRIVATE_APPS for model in apps.get_app_config(app).get_models()]
    return {model: set(map(repr, model._base_manager.values_list())) for model in models}


def body_of(response):
    return response.getvalue().decode(errors="replace")


@pytest.fixture
def keeper(starter, sign_in, run_jobs, settings):
    """A user with private things, and every address that could lead to them."""
    settings.CREATE_RATE = "10000/m"
    client = sign_in("keeper")

    def post(path, fields):
        response = client.post(path, fields)
        assert response.status_code < 400, response.text
        return response.get("Location")

    client.things = furnish(post, run_jobs)
    client.things["league"] = post("/drafts/leagues/new/", {"name": MARKUP})
    event = SETTINGS | {"name": MARKUP, "names": f"{MARKUP[-30:]}\nBo", "league": League.objects.get().pk}
    client.things["event"] = post("/drafts/events/new/prepared/", event)
    post(f"{client.things['event']}pairings/", {})
    client.addresses = list(addresses(client.things))
    return client


def test_every_route_keeps_private_things_private_and_markup_harmless(keeper, sign_in, owner):
    assert len(keeper.addresses) > 150
    assert SECRET in keeper.get(keeper.things["arsenal"]).text
    others = {
        "stranger": Client(),
        "guest": sign_in("guest", is_guest=True),
        "other": sign_in(),
        "owner": owner,
    }

    faults = [f"keeper: {fault}" for fault in walk_own_pages(keeper)]
    for name, visitor in others.items():
        faults += [
            f"{name}: {fault}" for fault in walk_as_outsider(visitor, keeper, is_owner=name == "owner")
        ]
    faults += walk_without_csrf_token(keeper)

    assert not faults, "\n".join(faults)


def walk_own_pages(keeper):
    for address in keeper.addresses:
        response = keeper.get(address, NO_STREAM)
        if "default-src 'self'" not in response["Content-Security-Policy"]:
            yield f"{address} has no security policy"
        if "html" in response.get("Content-Type", "") and MARKUP[-11:] in body_of(response):
            yield f"{address} shows markup unescaped"


def walk_as_outsider(visitor, keeper, is_owner):
    """Each address is tried with the private arsenal named in every field that could take it."""
    slug = keeper.things["arsenal"].split("/")[2]
    naming = dict.fromkeys(ARSENAL_FIELDS, slug)
    before = stored_rows()
    with transaction.atomic():
        for address in sorted(set(keeper.addresses) - TESTED_ELSEWHERE):
            in_admin = address.startswith("/admin/")
            responses = [visitor.get(address, naming | NO_STREAM)]
            if not (in_admin and is_owner):  # The owner may indeed delete a user there.
                responses.append(visitor.post(address, naming, query_params=NO_STREAM))
            for response in responses:
                status = response.status_code
                if status >= 500:
                    yield f"{address} answers {status}"
                if SECRET in body_of(response):
                    yield f"{address} tells the secret"
                if (status < 400 and slug in address) or (status == 200 and in_admin and not is_owner):
                    yield f"{address} is open"
        after = stored_rows()
        yield from (f"changed {model.__name__} rows" for model in before if not before[model] <= after[model])
        transaction.set_rollback(True)


def walk_without_csrf_token(keeper):
    forger = Client(enforce_csrf_checks=True)
    forger.force_login(keeper.user)
    for address in keeper.addresses:
        # The API reads no session and changes nothing.
        if not address.startswith("/api/") and forger.post(address).status_code != 403:
            yield f"{address} takes a forged form"
