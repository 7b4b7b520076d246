from collections.abc import Callable

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.views.decorators.http import require_GET, require_POST

from cards.proxies.jobs import print_lists
from drafts import handouts, tournament
from drafts.access import hosted_draft
from drafts.state import State
from drafts.views.answers import done, go_to
from fi_site.accounts.guests import creator


@require_POST
def act(request: HttpRequest, token: str, action: Callable[..., None], **arguments: int) -> HttpResponse:
    action(hosted_draft(request, token), **arguments)
    return done()


@require_POST
def pair(request: HttpRequest, token: str) -> HttpResponse:
    tournament.begin(hosted_draft(request, token), with_bots="bots" in request.POST)
    return done()


@require_POST
def print_arsenals(request: HttpRequest, token: str) -> HttpResponse:
    draft = hosted_draft(request, token)
    arsenals = handouts.handed_in(State(draft), with_bots="bots" in request.POST)
    lists = {name: {revision.pk: n for revision, n in cards.items()} for name, cards in arsenals.items()}
    return go_to(request, print_lists(creator(request), draft.name, lists).get_absolute_url())


@require_GET
def pull_list(request: HttpRequest, token: str) -> HttpResponse:
    draft = hosted_draft(request, token)
    arsenals = handouts.handed_in(State(draft), with_bots="bots" in request.GET)
    totals = {name: cards.total() for name, cards in arsenals.items()}
    context = {"draft": draft, "totals": totals.items(), "factions": handouts.pull_list(arsenals).items()}
    return render(request, "drafts/pull_list.html", context)
