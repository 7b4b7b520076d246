"""Files and pages to print."""

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import reverse
from django.views.decorators.http import require_GET, require_POST

from cards.proxies.jobs import print_lists
from drafts.events import handouts, pools
from drafts.events.access import hosted, visit
from drafts.events.forms import TopUpForm
from drafts.events.views.answers import download, go_to
from fi_site.accounts.guests import creator
from fi_site.errors import Refused


@require_POST
def print_arsenals(request: HttpRequest, token: str) -> HttpResponse:
    state = hosted(request, token)
    arsenals = handouts.handed_in(state, with_bots="bots" in request.POST)
    lists = {name: {revision.pk: n for revision, n in cards.items()} for name, cards in arsenals.items()}
    return go_to(request, print_lists(creator(request), state.event.name, lists).get_absolute_url())


def top_up(request: HttpRequest, token: str) -> HttpResponse:
    state = hosted(request, token)
    form = TopUpForm(request.user, request.POST or None, state.event.pool_size)
    if form.is_valid():
        try:
            extras = pools.top_up_on_paper(state.event, form.cleaned_data["pool"], creator(request))
            return redirect(f"{reverse('proxies:shop')}?arsenal={extras.slug}")
        except Refused as refusal:
            form.add_error("pool", str(refusal))
    context = {"event": state.event, "form": form, "missing": handouts.seating(state).missing}
    return render(request, "drafts/events/top_up.html", context)


@require_GET
def pull_list(request: HttpRequest, token: str) -> HttpResponse:
    state = hosted(request, token)
    arsenals = handouts.handed_in(state, with_bots="bots" in request.GET)
    context = {
        "event": state.event,
        "arsenals": [(name, handouts.slip(cards), cards.total()) for name, cards in arsenals.items()],
        "tables": handouts.pull_tables(arsenals),
    }
    shape = "slips" if "slips" in request.GET else "pulls"
    if "pdf" in request.GET:
        return download(handouts.as_pdf(shape, context), state.event.name, f"{shape}.pdf")
    return render(request, "drafts/events/pull_list.html", context | {"shape": shape})


@require_GET
def standings_csv(request: HttpRequest, token: str) -> HttpResponse:
    state = visit(request, token).state
    return download(handouts.standings_csv(state), state.event.name, "standings.csv")


@require_GET
def standings_pdf(request: HttpRequest, token: str) -> HttpResponse:
    state = visit(request, token).state
    context = {
        "event": state.event,
        "is_over": state.is_over,
        "rows": handouts.standings_rows(state),
        "rounds": [(state.title_of(matches), matches) for matches in state.rounds],
    }
    return download(handouts.as_pdf("standings", context), state.event.name, "standings.pdf")
