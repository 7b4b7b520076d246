from django.http import HttpRequest, HttpResponse
from django.shortcuts import get_object_or_404, redirect, render
from django.views.decorators.http import require_GET, require_POST

from cards.catalog.files.text import storable
from drafts.events import roster
from drafts.events.access import hosted, hosted_league
from drafts.events.forms import LeagueForm
from drafts.events.leagues import Season
from drafts.events.models import League
from fi_site.accounts.guests import creator
from fi_site.forms import cleaned


@require_POST
def new(request: HttpRequest) -> HttpResponse:
    name = cleaned(LeagueForm(request.POST))["name"]
    return redirect(League.objects.create(name=name, host=creator(request)))


@require_GET
def detail(request: HttpRequest, token: str) -> HttpResponse:
    league = get_object_or_404(League, token=token)
    is_host = league.host_id == request.user.pk
    context = {
        "league": league,
        "season": Season(league),
        "is_host": is_host,
        "addable": league.host.events.filter(league=None).order_by("-created") if is_host else [],
    }
    return render(request, "drafts/events/league.html", context)


@require_POST
def add(request: HttpRequest, token: str) -> HttpResponse:
    league = hosted_league(request, token)
    roster.change_settings(hosted(request, storable(request.POST.get("event", ""))).event, {"league": league})
    return redirect(league)


@require_POST
def delete(request: HttpRequest, token: str) -> HttpResponse:
    hosted_league(request, token).delete()
    return redirect("drafts:index")
