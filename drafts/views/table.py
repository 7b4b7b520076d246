"""The draft's live page, and picking on it."""

from django.contrib import messages
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.shortcuts import render
from django.utils.translation import gettext
from django.views.decorators.cache import never_cache
from django.views.decorators.http import require_GET, require_POST

from drafts import fragments, hosting, picking
from drafts.access import own_seat, visit
from drafts.events.access import usual_nickname
from drafts.events.views import room
from drafts.events.views.answers import done, link_to, server_time
from drafts.forms import ChoiceForm, SortForm
from drafts.models import Status
from drafts.state import State
from fi_site.forms import cleaned


@require_GET
@never_cache
def detail(request: HttpRequest, token: str) -> HttpResponse:
    found = visit(request, token)
    if found.draft.event_id:
        if not found.seat and found.draft.removed.filter(pk=request.user.pk or 0).exists():
            messages.warning(request, gettext("The host removed you from this draft. A bot has your seat."))
        return room.detail(request, token)
    live = fragments.render(State(found.draft), found.viewer)
    context = {
        "draft": found.draft,
        "is_host": found.viewer.is_host,
        "live": live,
        "picks": [(region, html) for region, html in live.items() if region.startswith("picks-")],
        "invitation": link_to(request, found.draft.get_absolute_url())
        if found.draft.status == Status.LOBBY
        else None,
        "private": link_to(request, found.seat.get_absolute_url()) if found.seat else None,
        "nickname": usual_nickname(request),
        "now": server_time(),
    }
    return render(request, "drafts/detail.html", context)


@require_GET
def events(request: HttpRequest, token: str) -> HttpResponseBase:
    found = visit(request, token)
    return fragments.feed.respond(request, found.draft.pk, found.viewer)


@require_POST
def pick(request: HttpRequest, token: str) -> HttpResponse:
    picking.pick(own_seat(request, token), ChoiceForm(request.POST).choice())
    return done()


@require_POST
def select(request: HttpRequest, token: str) -> HttpResponse:
    picking.select(own_seat(request, token), ChoiceForm(request.POST).choice())
    return done()


@require_POST
def sort(request: HttpRequest, token: str) -> HttpResponse:
    picking.sort(own_seat(request, token), **cleaned(SortForm(request.POST)))
    return done()


@require_GET
def suggestion(request: HttpRequest, token: str) -> HttpResponse:
    place = picking.suggestion(own_seat(request, token))
    return render(request, "drafts/live/suggestion.html", {"place": place})


@require_POST
def come_back(request: HttpRequest, token: str) -> HttpResponse:
    seat = own_seat(request, token)
    hosting.hand_back(seat.draft, seat.pk)
    return done()
