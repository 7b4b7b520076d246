"""The event's live pages, and its matches."""

from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import get_object_or_404, render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from cards.arsenals.models import HouseRules
from drafts.events import fragments, online, results
from drafts.events.access import visit
from drafts.events.forms import ResultForm
from drafts.events.fragments import Viewer
from drafts.events.models import Event, Kind
from drafts.events.views.answers import done, go_to, link_to, server_time
from engine.cards import Faction
from fi_site.accounts.guests import creator
from fi_site.errors import Refused
from fi_site.forms import cleaned


@require_GET
@never_cache
def detail(request: HttpRequest, token: str) -> HttpResponse:
    state, me, is_host = visit(request, token)
    invites = is_host and state.event.kind != Kind.DRAFT
    context = {
        "event": state.event,
        "is_host": is_host,
        "live": fragments.render(state, Viewer(request.user.pk)),
        "invitation": link_to(request, state.event.get_absolute_url()) if invites else None,
        "private": link_to(request, me.private_path) if me else None,
        "now": server_time(),
    }
    return render(request, "drafts/events/detail.html", context)


@require_GET
@never_cache
def screen(request: HttpRequest, token: str) -> HttpResponse:
    state = visit(request, token).state
    context = {
        "event": state.event,
        "live": fragments.render(state, Viewer(is_screen=True)),
        "invitation": link_to(request, state.event.get_absolute_url()),
        "now": server_time(),
    }
    return render(request, "drafts/events/screen.html", context)


@require_GET
def stream(request: HttpRequest, token: str, is_screen: bool = False) -> HttpResponseBase:
    viewer = Viewer(is_screen=True) if is_screen else Viewer(request.user.pk)
    return fragments.feed.respond(request, get_object_or_404(Event, token=token).pk, viewer)


@require_POST
def report(request: HttpRequest, token: str, match: int) -> HttpResponse:
    event = get_object_or_404(Event, token=token)
    results.report(event, match, user_id=request.user.pk, **cleaned(ResultForm(request.POST)))
    return go_to(request, event.get_absolute_url()) if "leave" in request.POST else done()


@require_POST
def play(request: HttpRequest, token: str, match: int) -> HttpResponse:
    event = get_object_or_404(Event, token=token)
    return go_to(request, online.sit_down(event, match, creator(request)).get_absolute_url())


@require_GET
@never_cache
def companion(request: HttpRequest, token: str, match: int) -> HttpResponse:
    state, me, is_host = visit(request, token)
    found = state.match(match)
    if found.second is None:
        raise Refused(gettext("A bye has no game to keep score of."))
    sides = list(enumerate(found.players))
    context = {
        "event": state.event,
        "match": found,
        "sides": sides[::-1] if me == found.first else sides,
        "may_report": is_host or me in found.players,
        "base": HouseRules.current().base_durability,
        "factions": list(Faction),
        "live": fragments.render(state, Viewer(is_screen=True)),
        "now": server_time(),
    }
    return render(request, "drafts/events/companion.html", context)
